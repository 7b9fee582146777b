// Two Snake processes, with a relay between them that delays, reorders and drops their packets.
#include "loopback.hpp"
#include "support/files.hpp"

#include <greenroom/core/rng.hpp>

#include <gtest/gtest.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <functional>
#include <map>

extern char** environ; // NOLINT(*-non-const-global-variables): some systems declare it nowhere

namespace gr::test {
namespace {

using namespace std::chrono_literals;
using Time = std::chrono::steady_clock;

#ifdef NDEBUG
constexpr int long_match = 10'000;
#else
constexpr int long_match = 600;
#endif

/// A headless Snake that plays a script. It is killed if it outlasts the test.
class Snake {
public:
    Snake(std::string_view script, std::vector<std::string> options) {
        options.insert(options.begin(), {SNAKE, "--headless", "--script", folder.write("script", script)});
        std::vector<char*> words(options.size() + 1);
        std::ranges::transform(options, words.begin(), [](std::string& word) { return word.data(); });
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output_.c_str(), O_WRONLY, 0);
        require(posix_spawn(&process_, SNAKE, &files, nullptr, words.data(), environ) == 0, "Snake did not start");
        posix_spawn_file_actions_destroy(&files);
    }
    ~Snake() { kill(); }
    Snake(const Snake&) = delete;
    Snake& operator=(const Snake&) = delete;

    void kill() {
        if (ended()) return;
        ::kill(process_, SIGKILL);
        ended(0);
    }
    bool ended(int how = WNOHANG) { return ended_ = ended_ || waitpid(process_, &status_, how) == process_; }
    [[nodiscard]] bool passed() { return ended(0) && status_ == 0; }
    [[nodiscard]] std::string printed() const { return read_file(output_).value(); }

    TempFolder folder;

private:
    Path output_ = folder.write("output", "");
    pid_t process_ = 0;
    int status_ = 0;
    bool ended_ = false;
};

/// Each way, it loses 5% of the packets and holds the others for 100 to 130 ms.
struct ThroughARelay : testing::Test {
    /// False if a minute goes by first.
    bool relay_until(const std::function<bool()>& done) {
        for (const Time::time_point limit = Time::now() + 60s; !done();) {
            if (Time::now() > limit) return false;
            pollfd waiting{relay.descriptor(), POLLIN, 0};
            poll(&waiting, 1, 4);
            while (std::optional<Loopback::Datagram> datagram = relay.receive()) {
                if (datagram->port != host_port) guest_port = datagram->port;
                datagram->port = datagram->port == host_port ? guest_port : host_port;
                if (!random.chance(0.05F)) held.emplace(Time::now() + 1ms * random.between(100, 130), *datagram);
            }
            for (; !held.empty() && held.begin()->first <= Time::now(); held.erase(held.begin()))
                relay.send(held.begin()->second);
        }
        return true;
    }

    [[nodiscard]] std::vector<std::string> hosting(int delay) const {
        return {"--host", std::to_string(host_port), "--bind", "127.0.0.1", "--delay", std::to_string(delay)};
    }
    [[nodiscard]] std::vector<std::string> joining() const { return {"--join", format("127.0.0.1:{}", relay.port())}; }

    Loopback relay;
    int host_port = Loopback().port();
    int guest_port = 0;
    Rng random{1};
    std::multimap<Time::time_point, Loopback::Datagram> held;
};

/// Turns at random, and takes every rematch.
std::string restless(std::uint64_t seed) {
    constexpr std::array keys{"Up", "Down", "Left", "Right", "Return"};
    Rng random(seed);
    std::string script = "until Board\n";
    for (int tick = 0; tick < long_match; tick += 20) script += format("tap {}\nwait 20\n", random.pick(keys));
    return script;
}

TEST_F(ThroughARelay, TwoSnakesPlayToTheSameHashAndEachReplayHolds) {
    // A match covers one delay of ticks in each trip, so the longest delay keeps the test short.
    const std::string report = "print match.tick match.hash steps score blue.score wins blue.wins stack\n";
    const TempFolder replays;
    const auto recording = [&](std::vector<std::string> options, std::string_view file) {
        options.insert(options.end(), {"--record", replays / file});
        return options;
    };
    Snake guest(restless(1) + report, recording(joining(), "guest"));
    Snake host(restless(2) + report, recording(hosting(120), "host"));
    ASSERT_TRUE(relay_until([&] { return host.ended() && guest.ended(); }));

    EXPECT_TRUE(host.passed() && guest.passed());
    EXPECT_EQ(host.printed(), guest.printed());
    EXPECT_TRUE(host.printed().starts_with(format("match.tick={}\n", long_match))) << host.printed();
    EXPECT_TRUE(host.printed().ends_with("stack=Board\n")) << host.printed();
    for (const std::string_view file : {"host", "guest"}) {
        Snake replay(report, {"--replay", replays / file});
        EXPECT_TRUE(replay.passed());
        EXPECT_EQ(replay.printed(), host.printed());
    }
}

TEST_F(ThroughARelay, KillingOneShowsTheOtherADialogWithinFiveSeconds) {
    Snake host("until Disconnected\n print stack\n choose OK\n until Title", hosting(0));
    Snake guest("wait 30\n print match.tick\n wait 100000", joining());
    ASSERT_TRUE(relay_until([&] { return !guest.printed().empty(); }));
    guest.kill();
    const Time::time_point killed = Time::now();
    ASSERT_TRUE(relay_until([&] { return !host.printed().empty(); }));
    EXPECT_LT(Time::now() - killed, 5s);
    EXPECT_EQ(host.printed(), "stack=Board>Disconnected\n");
    EXPECT_TRUE(host.passed());
}

} // namespace
} // namespace gr::test
