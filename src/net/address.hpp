#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/net/venue.hpp>

#include <cstdint>

namespace gr::net {

struct Address {
    /// A machine's name or number.
    std::string name;
    std::uint16_t port = 0;

    /// Where the venue listens or calls. It takes the spaces, and the full-width colon and stops, that players type.
    [[nodiscard]] static Result<Address> of(const Venue& venue);
    /// As a guest would type it.
    [[nodiscard]] std::string text() const;
};

/// This machine's number on the local network, as far as it can tell without asking the network; or else its name.
[[nodiscard]] std::string own_name();

} // namespace gr::net
