#include "address.hpp"

#include <greenroom/core/number.hpp>

#ifndef _WIN32
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace gr::net {
namespace {

std::string tidied(std::string text) {
    for (const auto& [typed, meant] :
         {std::pair<std::string_view, std::string_view>{"：", ":"}, {"。", "."}, {" ", ""}})
        for (std::size_t at = 0; (at = text.find(typed)) != std::string::npos;) text.replace(at, typed.size(), meant);
    return text;
}

} // namespace

Result<Address> Address::of(const Venue& venue) {
    std::string name = tidied(venue.address);
    std::string port = venue.port;
    const bool hosting = venue.role == Venue::Role::host;
    // An IPv6 address has colons of its own, and goes in brackets if a port follows.
    if (const std::size_t colon = name.rfind(':');
        !hosting && (std::ranges::count(name, ':') == 1 || name.contains("]:"))) {
        port = name.substr(colon + 1);
        name.resize(colon);
    }
    if (name.starts_with('[') && name.ends_with(']')) name = name.substr(1, name.size() - 2);

    const std::optional<std::uint16_t> number = to_number<std::uint16_t>(port);
    if (number.value_or(0) == 0) return fail("a port is a number from 1 to 65535, and not '{}'", port);
    if (name.empty() && !hosting) return fail("the host's address is missing, as in 192.168.1.20:{}", port);
    return Address{name.empty() ? "0.0.0.0" : name, *number};
}

std::string Address::text() const {
    return name.contains(':') ? gr::format("[{}]:{}", name, port) : gr::format("{}:{}", name, port);
}

std::string own_name() {
#ifdef _WIN32
    if (const char* const name = std::getenv("COMPUTERNAME")) return name;
#else
    ifaddrs* first = nullptr;
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> all(getifaddrs(&first) == 0 ? first : nullptr, freeifaddrs);
    for (const ifaddrs* each = all.get(); each != nullptr; each = each->ifa_next) {
        const bool usable = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
        if (!usable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(), text.size());
        return text.data();
    }
#endif
    return "localhost";
}

} // namespace gr::net
