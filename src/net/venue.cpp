#include <greenroom/net/venue.hpp>

namespace gr::net {

std::vector<Option> Options::all() {
    return {
        {"--host", "host a match on this UDP port", &host_, true},
        {"--bind", "the address to host on (default: every IPv4 address of this machine)", &bind_, true},
        {"--join", "join the match at ADDRESS:PORT", &join_, true},
        {"--delay", "the host's input delay in ticks (default: as the network needs)", &delay_, true},
    };
}

std::optional<Venue> Options::venue(const Context& game) const {
    const std::string role = game.ask_outside([this]() -> std::string {
        return !host_.empty() ? "host" : !join_.empty() ? "join" : "";
    });
    if (role.empty()) return std::nullopt;
    if (role == "join") return Venue{.role = Venue::Role::guest, .address = join_};
    Venue venue = hosting();
    venue.port = host_;
    if (!join_.empty()) venue.mistake = "--host and --join cannot be given together";
    return venue;
}

Venue Options::hosting() const { return {.role = Venue::Role::host, .address = bind_, .delay = delay_}; }

} // namespace gr::net
