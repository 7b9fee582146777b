#include "replay.hpp"

#include <greenroom/playtest/replay.hpp>

#include <nlohmann/json.hpp>

#include <array>
#include <ranges>

namespace tool {

gr::Result<std::string> replay_info(const gr::Path& file) {
    return gr::playtest::Replay::read(file).transform([](const gr::playtest::Replay& replay) {
        constexpr std::array endings{"whole", "unfinished", "cut"};
        const gr::playtest::Start& start = replay.start();
        const nlohmann::ordered_json info{
            {"game", start.game},       {"seed", start.seed},
            {"options", start.options}, {"files", std::views::keys(start.files) | std::ranges::to<std::vector>()},
            {"ticks", replay.ticks()},  {"ending", endings.at(std::to_underlying(replay.ending()))},
            {"note", start.note}};
        return info.dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
    });
}

} // namespace tool
