#pragma once

#include "session.hpp"

#include <greenroom/core/error.hpp>
#include <greenroom/net/venue.hpp>

#include <memory>

namespace gr::net {

/// A session on a UDP socket, in real time. A thread of its own keeps it alive while the game does not tick: during a
/// load, in the inspector's pause, or while a script waits for its next line.
class Line {
public:
    [[nodiscard]] static Result<Line> open(const Venue& venue, Session session);

    Line(Line&&) noexcept;
    Line& operator=(Line&&) noexcept;
    /// Leaves the match, and stays a moment until the peers have the last moves.
    ~Line();

    /// What a guest should type to get here, or has typed.
    [[nodiscard]] const std::string& address() const;

    /// Lends the session, and then sends what has become due.
    void use(FunctionRef<void(Session&)> deed);
    /// Sleeps until the condition holds, or for so long. Returns whether it does.
    bool wait(Seconds most, FunctionRef<bool(const Session&)> condition);

private:
    class Parts;
    explicit Line(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace gr::net
