#pragma once

#include <greenroom/core/error.hpp>

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <optional>
#include <string>

namespace gr::test {

/// A UDP socket on a free port of 127.0.0.1. It reaches no other address.
class Loopback {
public:
    struct Datagram {
        int port = 0;
        std::string bytes;
    };

    Loopback() {
        fcntl(socket_, F_SETFD, FD_CLOEXEC);
        sockaddr_in own = place_of(0);
        socklen_t size = sizeof(own);
        require(bind(socket_, generic(own), size) == 0 && getsockname(socket_, generic(own), &size) == 0,
                "no free port");
        port_ = ntohs(own.sin_port);
    }
    ~Loopback() { close(socket_); }
    Loopback(const Loopback&) = delete;
    Loopback& operator=(const Loopback&) = delete;

    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] int descriptor() const { return socket_; }

    void send(const Datagram& datagram) const {
        sockaddr_in to = place_of(datagram.port);
        sendto(socket_, datagram.bytes.data(), datagram.bytes.size(), 0, generic(to), sizeof(to));
    }
    /// It does not wait.
    [[nodiscard]] std::optional<Datagram> receive() const {
        std::array<char, 2048> bytes{};
        sockaddr_in from{};
        socklen_t size = sizeof(from);
        const ssize_t length = recvfrom(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT, generic(from), &size);
        if (length < 0) return std::nullopt;
        return Datagram{ntohs(from.sin_port), std::string(bytes.data(), length)};
    }

private:
    static sockaddr_in place_of(int port) {
        sockaddr_in place{};
        place.sin_family = AF_INET;
        place.sin_port = htons(static_cast<std::uint16_t>(port));
        place.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        return place;
    }
    static sockaddr* generic(sockaddr_in& place) { return reinterpret_cast<sockaddr*>(&place); }

    int socket_ = socket(AF_INET, SOCK_DGRAM, 0);
    int port_ = 0;
};

} // namespace gr::test
