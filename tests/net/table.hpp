// Sessions that play a toy match over an imaginary network, in imaginary time.
#pragma once

#include "../../src/net/session.hpp"

#include <greenroom/core/rng.hpp>

#include <deque>
#include <functional>
#include <map>
#include <vector>

namespace gr::test {

using namespace gr::literals;

inline constexpr Seconds match_tick{1.0 / 60};
inline constexpr net::Identity same_game{1, 2, 3};

/// Of each packet, each way.
struct Weather {
    Seconds delay{};
    /// At most this much is added, so packets overtake one another.
    Seconds jitter{};
    float loss = 0;
    float doubling = 0;
};

inline constexpr Weather poor{100ms, 20ms, 0.05F};

class Table {
public:
    struct Machine {
        net::Session session;
        Seconds since{};
        /// The chance of a move in a tick. Two moves are a press and its release.
        float restlessness = 0.15F;
        bool paused = false;
        /// It neither sends nor hears.
        bool dead = false;
        net::MatchTick leaves_after = ~0U;
        /// Its game goes its own way in this tick.
        net::MatchTick errs_at = 0;

        net::News news;
        std::optional<net::Begun> begun;
        std::vector<net::Moves> made;
        std::vector<net::Ready> played;
        Hasher hash;
        /// With the 28 that IPv4 and UDP add to each packet.
        std::size_t bytes_sent = 0;

        [[nodiscard]] net::Ending ending() const {
            return std::holds_alternative<net::Ending>(news) ? std::get<net::Ending>(news) : net::Ending();
        }
    };

    explicit Table(net::Seat players = 2, Weather weather = {}, std::uint64_t seed = 1, net::MatchTick delay = 0)
        : weather_(weather), random_(seed) {
        machines.emplace_back(net::Session::host(same_game, players, delay, seed));
    }

    Machine& join(const net::Identity& identity = same_game) {
        return machines.emplace_back(net::Session::guest(identity, net::most_players, token_of(machines.size())), now_);
    }
    Table& fill(int players = 2) {
        while (std::ssize(machines) < players) join();
        return *this;
    }
    [[nodiscard]] static net::Token token_of(std::size_t guest) { return static_cast<net::Token>(1000 + guest); }

    void run(Seconds time) {
        for (const Seconds end = now_ + time; now_ < end; now_ += match_tick / 2, ++beats_) {
            while (!flying_.empty() && flying_.begin()->first <= now_) {
                const Flight flight = std::move(flying_.extract(flying_.begin()).mapped());
                deliver(flight.from, flight.to, flight.bytes);
            }
            for (std::size_t index = 0; index < machines.size(); ++index) {
                Machine& machine = machines[index];
                if (machine.dead) continue;
                if ((beats_ + index) % 2 == 0) tick(machine);
                machine.session.advance(now_ - machine.since, Sender{this, index});
            }
        }
    }

    /// A machine's address is its index. What is sent to one that is not there is dropped.
    void deliver(std::size_t from, std::size_t to, std::string_view bytes) {
        if (to >= machines.size() || machines[to].dead) return;
        const std::string address = to == 0 ? std::to_string(from) : "";
        machines[to].session.receive(now_ - machines[to].since, address, bytes, Sender{this, to});
    }

    /// The host first.
    std::deque<Machine> machines;
    /// Sees each packet that is sent.
    std::function<void(std::size_t from, std::string_view bytes)> on_packet;

private:
    struct Flight {
        std::size_t from;
        std::size_t to;
        std::string bytes;
    };

    struct Sender {
        Table* table;
        std::size_t from;

        void operator()(std::string_view address, std::string_view bytes) const { table->send(from, address, bytes); }
    };

    void send(std::size_t from, std::string_view address, std::string_view bytes) {
        if (on_packet) on_packet(from, bytes);
        machines[from].bytes_sent += bytes.size() + 28;
        const std::size_t to = address.empty() ? 0 : std::stoul(std::string(address));
        for (int copies = random_.chance(weather_.doubling) ? 2 : 1; copies > 0; --copies) {
            if (random_.chance(weather_.loss)) continue;
            flying_.emplace(now_ + weather_.delay + weather_.jitter * random_.unit(),
                            Flight{from, to, std::string(bytes)});
        }
    }

    void tick(Machine& machine) {
        if (machine.played.size() >= machine.leaves_after) {
            machine.session.leave();
            machine.dead = machine.session.parted();
            return;
        }
        machine.session.attend(match_tick, machine.paused);
        if (machine.paused) return;
        machine.news = machine.session.news(machine.begun.has_value());
        if (const auto* const begun = std::get_if<net::Begun>(&machine.news)) machine.begun = *begun;
        const auto* const ready = std::get_if<net::Ready>(&machine.news);
        if (ready == nullptr) return;

        machine.played.push_back(*ready);
        for (const net::Moves moves : ready->moves) machine.hash.add(moves);
        if (machine.played.size() == machine.errs_at) machine.hash.add(1);
        machine.made.push_back(random_.chance(machine.restlessness) ? random_.between(1, 15) : 0);
        machine.session.played(static_cast<std::uint32_t>(machine.hash.value()), machine.made.back());
    }

    Weather weather_;
    Rng random_;
    Seconds now_{};
    std::size_t beats_ = 0;
    std::multimap<Seconds, Flight> flying_;
};

} // namespace gr::test
