// All that a match learns of the network. It is what a replay keeps in the network's place.
#pragma once

#include "terms.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace gr::net {

/// Players are yet to come. Both are 0 for a guest who has had no answer.
struct Gathering {
    Seat present = 0;
    Seat players = 0;

    bool operator==(const Gathering&) const = default;
};

struct Begun {
    Seat seat = 0;
    Seat players = 0;
    MatchTick delay = 0;
    std::uint64_t seed = 0;

    bool operator==(const Begun&) const = default;
};

/// The next tick can be played.
struct Ready {
    /// By seat.
    std::array<Moves, most_players> moves{};

    bool operator==(const Ready&) const = default;
};

/// It cannot, for want of that player's moves.
struct Stalled {
    Seat seat = 0;
    bool paused = false;

    bool operator==(const Stalled&) const = default;
};

using News = std::variant<Gathering, Begun, Ready, Stalled, Ending>;

[[nodiscard]] std::string write_news(const News& news);
[[nodiscard]] std::optional<News> read_news(std::string_view bytes);

} // namespace gr::net
