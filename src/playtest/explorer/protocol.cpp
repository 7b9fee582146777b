#include "protocol.hpp"

#include <nlohmann/json.hpp>

namespace gr::playtest {

using Json = nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fault, kind, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, begins, seed, language, replay, note, lines, picture)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sighting, stacks, scenes, ticks, settled, line_failed, widgets, sliders, place,
                                   distance, stage, live_scenes, live_assets, faults, dead, keys, buttons, languages,
                                   width, height, start_error)

namespace {

std::string line_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

} // namespace

std::string to_line(const Order& order) { return line_of(order); }
std::string to_line(const Sighting& sighting) { return std::string(answer_mark) + line_of(sighting); }
Order parse_order(std::string_view line) { return Json::parse(line); }
Sighting parse_sighting(std::string_view line) { return Json::parse(line); }

std::optional<Fault> fault_in_trace(std::string_view line) {
    const Json entry = Json::parse(line);
    if (entry["event"] != "error") return std::nullopt;
    std::string message = entry.value("message", "");
    const bool refused = message.starts_with(entry.value("request", "")) && message.contains(" was refused: ");
    return Fault{refused ? Fault::Kind::refused_request : Fault::Kind::failed_load, std::move(message)};
}

} // namespace gr::playtest
