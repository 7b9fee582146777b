// Two games in this process, each on a thread, over real sockets.
#include "counter.hpp"
#include "loopback.hpp"
#include "support/files.hpp"

#include <greenroom/playtest/run.hpp>

#include <future>

namespace gr::test {
namespace {

using net::Venue;

struct OnLoopback : testing::Test {
    /// What the script prints, and then what the game has logged as warnings.
    [[nodiscard]] std::future<std::string> start(const Config& config, const std::string& script,
                                                 const std::optional<Path>& record = {}) const {
        return std::async(std::launch::async, [=, this] {
            std::string warnings;
            const auto log = [&](Severity severity, std::string_view words) {
                if (severity != Severity::info) warnings.append(words) += '\n';
            };
            const auto launch = [&] { return Launch{.assets = folder / "assets", .log = log}; };
            playtest::Run run = playtest::Run::begin(config, {.launch = launch, .record = record}).value();
            const std::string printed = play(run.game(), script);
            EXPECT_TRUE(run.finish());
            return printed + warnings;
        });
    }

    TempFolder folder;
    int port = Loopback().port();
    Venue host{.role = Venue::Role::host, .address = "127.0.0.1", .port = std::to_string(port), .delay = 3};
    Venue guest{.role = Venue::Role::guest, .address = format("127.0.0.1:{}", port)};
};

TEST_F(OnLoopback, TwoScriptsEndOnTheSameTickAndTheirReplaysNeedNoSocket) {
    const std::string end = "\n wait 100\n expect match.tick 110\n print match.hash order jumps0 jumps1 drawn";
    auto one = start(counting(host), "wait 10\n down Space" + end, folder / "host.replay");
    auto other = start(counting(guest), "wait 10\n tap Down\n tap J" + end, folder / "guest.replay");
    const std::string printed = one.get();
    EXPECT_EQ(other.get(), printed);
    EXPECT_TRUE(printed.contains("order=d1j1j0\njumps0=1/97/0\njumps1=1/0/1\n")) << printed;

    for (Venue venue : {host, guest}) {
        const Path file = folder / (venue.role == Venue::Role::host ? "host.replay" : "guest.replay");
        venue.mistake = "a replay must not open its venue";
        auto run = playtest::Run::begin(counting(venue), {.replay = playtest::Replay::read(file).value()}).value();
        while (!run.over()) run.tick();
        EXPECT_TRUE(run.finish());
        EXPECT_TRUE(printed.starts_with("match.hash=" + run.game().value("match.hash").text() + '\n'));
    }
}

TEST_F(OnLoopback, APauseCostsNeitherPlayerATickOfTheMatch) {
    auto one =
        start(counting(host), "wait 20\n tap Escape\n wait 500\n tap Escape\n wait 20\n print match.tick match.hash");
    auto other = start(counting(guest), "window blur\n wait 40\n print match.tick match.hash");
    const std::string printed = one.get();
    EXPECT_TRUE(printed.starts_with("match.tick=40\n"));
    EXPECT_EQ(other.get(), printed);
}

TEST_F(OnLoopback, ADesyncNamesItsTickToBoth) {
    auto one = start(counting(host), "until Disconnected");
    auto other = start(counting(guest, Program(), 25U), "until Disconnected");
    for (const std::string& said : {one.get(), other.get()})
        EXPECT_TRUE(said.contains("differ from tick 25 of the match") && said.contains(".replay")) << said;
}

TEST_F(OnLoopback, ThoseWhoStayAreToldWhoLeft) {
    auto one = start(counting(host), "until Disconnected");
    EXPECT_EQ(start(counting(guest), "wait 5").get(), "");
    EXPECT_EQ(one.get(), "Player 2 has left.\n");
}

TEST_F(OnLoopback, AHostOutlastsAFloodAndAGuestOfAnotherVersion) {
    const Game hosting(counting(host), {.assets = folder / "assets"});
    const Game second(counting(host), {.assets = folder / "assets"});
    ASSERT_TRUE(second.start_error());
    EXPECT_TRUE(second.start_error()->message.starts_with(format("cannot host on 127.0.0.1:{}: ", port)));

    const Loopback stranger;
    for (int size = 0; size < 9000; size += 9) stranger.send({port, std::string(size, static_cast<char>(size))});
    EXPECT_EQ(start(counting(guest, Program{.version = "2"}), "until Disconnected").get(),
              "The host has another version of the game.\n");
    EXPECT_FALSE(stranger.receive());
}

} // namespace
} // namespace gr::test
