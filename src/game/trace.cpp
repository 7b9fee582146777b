#include "trace.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace gr::detail {

std::string trace_line(const flow::TraceEntry& entry, std::uint64_t tick, const std::string& stack) {
    constexpr std::array kinds{"change", "lapsed", "error"};
    nlohmann::ordered_json line{
        {"tick", tick}, {"event", kinds.at(std::to_underlying(entry.kind))}, {"request", entry.request}};
    if (!entry.scene.empty()) line["scene"] = entry.scene;
    if (!entry.asker.empty()) line["asker"] = entry.asker;
    if (!entry.message.empty()) line["message"] = entry.message;
    line["stack"] = stack;
    return line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace gr::detail
