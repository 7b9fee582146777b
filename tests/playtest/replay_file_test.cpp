#include "dice.hpp"
#include "playtest/replay/record.hpp"

namespace gr::test {
namespace {

using playtest::Replay;

/// It has every kind of record but those of a cancelled load and a reload.
constexpr std::string_view varied_play = "down Right\nwait 30\ntap Space\ntap K\nwait 70\ntype 名\nmouse 3.5 4\ntap O\n"
                                         "pad connect\ntap pad:south\nwait 1\ntap F\ntap Escape\nchoose Resume\n"
                                         "window blur\nwait 1200";

struct ReplayFile : Dice {
    ReplayFile() {
        folder.write("words.txt", "alpha");
        hash = record(varied_play);
        bytes = read_file(file).value();
    }

    static std::string refusal(std::string bytes) {
        return Replay::parse(std::move(bytes), "x.replay").error_or(Error()).message;
    }

    /// The same records, some changed, with checksums that hold.
    [[nodiscard]] std::string forged(FunctionRef<void(playtest::Record&)> change) const {
        const Replay honest = Replay::parse(bytes, "honest").value();
        std::string out = bytes.substr(0, bytes.size() - honest.records().size());
        for (playtest::ByteReader in(honest.records()); auto entry = playtest::read_entry(in);) {
            change(entry->record);
            playtest::write_entry(out, *entry);
            const bool ends = std::holds_alternative<playtest::record::End>(entry->record);
            if (ends || std::holds_alternative<playtest::record::States>(entry->record))
                playtest::ByteWriter(out).fixed(playtest::checksum(out), playtest::checksum_bytes);
            if (ends) out += playtest::end_mark;
        }
        return out;
    }

    std::uint64_t hash;
    std::string bytes;
};

TEST_F(ReplayFile, OneOfFormat1PlaysWhole) {
    file = Path(FIXTURES) / "dice-1.replay";
    playtest::Run run = play_back();
    EXPECT_TRUE(run.finish());
    EXPECT_EQ(run.game().hash(), hash);
    EXPECT_TRUE(log.contains("all 1302 ticks are as recorded"));
}

TEST_F(ReplayFile, WhatIsNoReplayOrNewerOrAnotherGamesIsRefusedByName) {
    EXPECT_EQ(refusal(""), "x.replay: it is empty, and so no replay");
    EXPECT_EQ(refusal("wait 1\ntap Space\n"), "x.replay: this is not a replay");
    EXPECT_TRUE(refusal("GRREPLAY\x02").starts_with("x.replay: it is a replay of format 2"));
    const auto run = playtest::Run::begin({.name = "Chess"}, {.replay = Replay::parse(bytes, "x.replay").value()});
    EXPECT_EQ(run.error().message, "x.replay: this is a replay of 'Dice', not of 'Chess'");
}

TEST_F(ReplayFile, NoChangeOfAByteGoesUnnoticed) {
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        for (const int flip : {0x01, 0x80, 0xff}) {
            std::string damaged = bytes;
            damaged[at] = static_cast<char>(damaged[at] ^ flip);
            EXPECT_TRUE(refusal(damaged).starts_with("x.replay: ")) << at;
        }
    }
    EXPECT_TRUE(refusal(bytes + "\n").contains("damaged"));
}

TEST_F(ReplayFile, OneThatIsCutPlaysAsFarAsItIsWhole) {
    std::uint64_t reached = 0;
    for (std::size_t size = 1; size < bytes.size(); ++size) {
        Result<Replay> cut = Replay::parse(bytes.substr(0, size), "x.replay");
        if (!cut) {
            EXPECT_EQ(reached, 0) << cut.error().message;
            continue;
        }
        EXPECT_NE(cut->ending(), Replay::Ending::whole);
        EXPECT_GE(cut->ticks(), reached);
        if (std::exchange(reached, cut->ticks()) == cut->ticks() && size % 500 != 0) continue;
        log.clear();
        playtest::Run run = play_back({.replay = std::move(*cut)});
        EXPECT_TRUE(run.finish());
        EXPECT_GE(run.game().stack().ticks(), reached);
        EXPECT_TRUE(log.contains(format("after tick {}. It is played as far as it is whole", reached))) << log;
    }
    EXPECT_EQ(reached, 1302);
}

TEST_F(ReplayFile, AForgedHighScoreFails) {
    ASSERT_EQ(forged([](playtest::Record&) {}), bytes);
    rules.meddle = [](Table& table, const Tick& tick) { table.score += tick.input.pressed(roll) ? 1000 : 0; };
    record(varied_play);
    rules.meddle = nullptr;
    EXPECT_TRUE(verdict().contains("tick 31: score is"));

    const auto one_more_roll = [](playtest::Record& record) {
        if (auto* const key = std::get_if<playtest::record::KeyChanged<true>>(&record))
            key->code = Control(Key::space).code;
    };
    write_file(file, forged(one_more_roll)).value();
    EXPECT_EQ(play_back().finish().error().exit, playtest::Exit::check_failed);
}

TEST_F(ReplayFile, NonsenseWithGoodChecksumsEndsInAVerdict) {
    Rng random(3);
    playtest::Packer packer(1);
    for (int round = 0; round < 60; ++round) {
        const auto garble = [&](playtest::Record& record) {
            auto* const states = std::get_if<playtest::record::States>(&record);
            if (states == nullptr || states->ticks != 1200) return;
            std::string plain = playtest::unpack(states->packed).value();
            plain[random.below(round % 2 == 0 ? 40 : static_cast<int>(plain.size()))] =
                static_cast<char>(random.next());
            plain.pop_back();
            states->packed = packer.pack(plain);
        };
        write_file(file, forged(garble)).value();
        EXPECT_NE(verdict(), "");
    }
}

} // namespace
} // namespace gr::test
