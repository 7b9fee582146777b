#pragma once

#include <greenroom/game/config.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gr::net {

/// Where the players of a match are. Making one opens nothing: the match does that.
struct Venue {
    /// This machine's part in the match.
    enum class Role {
        together, ///< all play at this machine
        host,     ///< listens for the others
        guest,    ///< calls a host
    };

    /// With `together`, no socket is opened.
    Role role = Role::together;
    /// The host's own address to listen on, by default all of IPv4; or what the guest calls, as "192.168.1.20",
    /// "attic.local:7777" or "[::1]:7777".
    std::string address;
    /// A guest uses it if the address has none.
    std::string port = "7777";
    /// How many play, if that is fewer than the match has room for. A guest takes the host's number.
    std::optional<int> players;
    /// The ticks from a press to its effect, up to 120. At 0 the host measures the network and chooses.
    int delay = 0;
    /// If not empty, the match fails to load with this message.
    std::string mistake;
};

/// `--host PORT`, `--bind ADDRESS`, `--join ADDRESS:PORT` and `--delay TICKS`. It must outlive the game.
class Options {
public:
    /// For `Config::options`. They are local, so no replay can make a game open a socket.
    [[nodiscard]] std::vector<Option> all();

    /// The match that the command line asks for, if it does. A replay gets the role that its run had.
    [[nodiscard]] std::optional<Venue> venue(const Context& game) const;
    /// For hosting from a menu, with `--bind` and `--delay`.
    [[nodiscard]] Venue hosting() const;

private:
    std::string host_;
    std::string bind_;
    std::string join_;
    int delay_ = 0;
};

} // namespace gr::net
