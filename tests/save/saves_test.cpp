#include "note.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <thread>

namespace gr::test {
namespace {

struct Progress {
    std::string level = "meadow";
    int score = 0;
    std::optional<int> health;
    gr::Vec2 position;
    std::vector<int> collected;

    GREENROOM_SAVED(level, score, health, position, collected)

    static constexpr int save_version = 3;
    static constexpr gr::Migration migrations[] = {
        [](gr::Json& v1) { v1["points"] = v1.at("coins").get<int>() * 100; },
        [](gr::Json& v2) { v2["score"] = v2.at("points"); },
    };
};

struct ProgressV1 {
    int coins = 0;
    GREENROOM_SAVED(coins)
};

struct ProgressV2 {
    double points = 0;
    GREENROOM_SAVED(points)
    static constexpr int save_version = 2;
    static constexpr Migration migrations[] = {[](Json&) {}};
};

/// Tells on which thread it was turned into JSON.
struct Witness {
    std::thread::id* thread = nullptr;
    friend void to_json(Json&, const Witness& witness) { *witness.thread = std::this_thread::get_id(); }
    friend void from_json(const Json&, Witness&) {}
};

const std::string file = "saves/game-a.json"; // NOLINT(bugprone-throwing-static-initialization): test data

std::string names(const std::vector<Slot>& slots) {
    std::string text;
    for (const Slot& slot : slots) text += slot.name + ';';
    return text;
}

/// Slot "a" holds "new", and its last good copy "old".
DataFiles old_and_new() {
    DataFolder folder = DataFolder::in_memory();
    write_note(folder, "a", "old");
    write_note(folder, "a", "new");
    return folder.files();
}

TEST(Saves, OutliveTheGame) {
    const TempFolder temp;
    const Path path = temp / "not/there/yet/";
    const std::string picture("\x89PNG\0\xFF\r\n", 8);
    {
        gr::DataFolder folder = gr::DataFolder::open(path).value();
        gr::Saves& saves = folder.saves();
        Progress progress{"洞穴", 1200, 2, {0.1F, -3}, {4, 7}};
        saves.write("slot 1", progress, {.summary = "Level 2", .thumbnail = picture});
        progress.score = 0;
    }
    DataFolder folder = DataFolder::open(path).value();
    const Saves& saves = folder.saves();
    const gr::Result<gr::Loaded<Progress>> loaded = saves.read<Progress>("slot 1");
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_FALSE(loaded->recovered);
    EXPECT_EQ(Json(loaded->data), Json(Progress{"洞穴", 1200, 2, {0.1F, -3}, {4, 7}}));
    const Slot slot = saves.latest<Progress>().value();
    EXPECT_EQ(slot.summary, "Level 2");
    EXPECT_EQ(slot.thumbnail, picture);
    EXPECT_TRUE(slot.time);
}

TEST(Saves, OfTheFirstFormatStillOpen) {
    DataFolder folder = DataFolder::in_memory({{file, read_file(to_path(GREENROOM_FIXTURES "/save-1.json")).value()}});
    EXPECT_EQ(folder.saves().read<Progress>("a").value().data.score, 1200);
    const Slot slot = folder.saves().latest<Progress>().value();
    EXPECT_EQ(slot.summary, "草地, level 2");
    EXPECT_EQ(slot.thumbnail, "\x89PNG");
    EXPECT_EQ(slot.time->time_since_epoch().count(), 1'800'000'000);
}

TEST(Saves, AreSerialisedOffTheGamesThread) {
    const TempFolder temp;
    DataFolder folder = DataFolder::open(temp.path()).value();
    std::thread::id thread = std::this_thread::get_id();
    const WriteId id = folder.saves().write("a", Witness{&thread});
    std::vector<WriteOutcome> outcomes;
    while ((outcomes = folder.poll()).empty()) std::this_thread::yield();
    EXPECT_EQ(outcomes.at(0).id, id);
    EXPECT_TRUE(outcomes.at(0).result);
    EXPECT_NE(thread, std::this_thread::get_id());
    EXPECT_FALSE(folder.writing());
}

TEST(Saves, V2OlderVersionsAreMigrated) {
    DataFolder folder = DataFolder::in_memory();
    folder.saves().write("one", ProgressV1{7});
    folder.saves().write("two", ProgressV2{250});
    ASSERT_EQ(failures(folder.flush()), "");
    const Progress progress = folder.saves().read<Progress>("one").value().data;
    EXPECT_EQ(progress.score, 700);
    EXPECT_EQ(progress.level, "meadow");
    EXPECT_EQ(progress.health, std::nullopt);
    EXPECT_EQ(folder.saves().read<Progress>("two").value().data.score, 250);
}

TEST(Saves, V2ANewerOneIsRefusedAndLeftAsItIs) {
    DataFolder folder = DataFolder::in_memory(old_and_new());
    folder.saves().write("a", Progress{});
    ASSERT_EQ(failures(folder.flush()), "");
    const DataFiles before = folder.files();

    const std::string message = file + ": it was saved by a newer version of the game";
    EXPECT_EQ(read_note(folder, "a"), message);
    EXPECT_EQ(write_note(folder, "a", "older"), message + '\n');
    EXPECT_EQ(folder.saves().list<Note>().at(0).state, SlotState::newer);
    EXPECT_FALSE(folder.saves().latest<Note>());
    EXPECT_EQ(folder.files(), before);
}

TEST(Saves, DamageAnywhereFallsBackToTheLastGoodCopy) {
    const DataFiles whole = old_and_new();
    const std::string& text = whole.at(file);
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        std::string flipped = text;
        flipped[i] ^= 1;
        for (const std::string& damaged : {flipped, text.substr(0, i)}) {
            DataFiles files = whole;
            files[file] = damaged;
            DataFolder folder = DataFolder::in_memory(files);
            ASSERT_EQ(read_note(folder, "a"), "recovered old") << damaged;
            ASSERT_EQ(folder.saves().list<Note>().at(0).state, SlotState::recovered) << damaged;
        }
    }
}

TEST(Saves, ThatCannotBeReadAreNeverLost) {
    const TempFolder temp;
    temp.write(file, "first");
    temp.write(file + ".bak", "second");
    DataFolder folder = DataFolder::open(temp.path()).value();
    EXPECT_TRUE(read_note(folder, "a").ends_with("a.json: its checksum does not match: it was cut short or changed"));
    EXPECT_EQ(folder.saves().list<Note>().at(0).state, SlotState::damaged);
    for (const char* text : {"one", "two", "three"}) ASSERT_EQ(write_note(folder, "a", text), "");
    temp.write(file, "third");
    EXPECT_EQ(read_note(folder, "a"), "recovered two");
    folder.saves().remove<Note>("a");
    ASSERT_EQ(failures(folder.flush()), "");

    EXPECT_EQ(names(folder.saves().list<Note>()), "");
    EXPECT_EQ(read_file(temp / (file + ".kept-1")), "first");
    EXPECT_EQ(read_file(temp / (file + ".bak.kept-1")), "second");
    EXPECT_EQ(read_file(temp / (file + ".kept-2")), "third");
}

TEST(Saves, SurviveEditorsAndGit) {
    const std::string text = old_and_new().at(file);
    std::string crlf;
    for (const char c : text) crlf += c == '\n' ? "\r\n" : std::string(1, c);
    for (const std::string& variant : {crlf, "\xEF\xBB\xBF" + crlf, text + "\n", text.substr(0, text.size() - 1)}) {
        DataFolder folder = DataFolder::in_memory({{file, variant}});
        EXPECT_EQ(read_note(folder, "a"), "new");
    }
}

TEST(Saves, AValueThatDoesNotFitIsNamed) {
    DataFolder folder = DataFolder::in_memory();
    for (const double points : {1.5, 1e6}) folder.saves().write(format("{}", points), ProgressV2{points});
    EXPECT_EQ(folder.saves().read<Progress>("1.5").error().message,
              "saves/game-1%2E5.json: data of version 2: score: 1.5 is not a whole number that fits");
    EXPECT_EQ(folder.saves().read<Progress>("1e+06").value().data.score, 1'000'000);
}

TEST(Saves, ThatWouldNotReadBackAreNotWritten) {
    DataFolder folder = DataFolder::in_memory(old_and_new(), {.save_bytes = 1000, .nesting = 4});
    folder.saves().write("a", ProgressV2{NAN});
    EXPECT_EQ(failures(folder.flush()), file + ": data of version 2: points: type must be number, but is null\n");
    folder.saves().write("a", Json::parse("[[[[1]]]]"));
    EXPECT_TRUE(failures(folder.flush()).contains("nested over the limit of 4 levels"));
    EXPECT_TRUE(write_note(folder, "a", "\xFF").contains("UTF-8"));
    EXPECT_EQ(write_note(folder, "a", std::string(1000, 'x')), file + ": it is over the limit of 1000 bytes\n");
    EXPECT_EQ(folder.files(), old_and_new());
}

TEST(Saves, SlotNamesAreTextAndNeverPaths) {
    const TempFolder temp;
    DataFolder folder = DataFolder::open(temp / "data").value();
    const std::vector<std::string> slots = {
        "../../up", "a/b",        "a\\b:*?", "..", "NUL",    "slot",     "Slot",
        "%53lot",   "a.json.bak", "存档 ",   "{}", "\n\xFF", "x.kept-1", std::string(72, '?')};
    std::string latest_first;
    for (const std::string& slot : slots) {
        for (int i = 0; i < 2; ++i) ASSERT_EQ(write_note(folder, slot, std::to_string(latest_first.size())), "");
        EXPECT_EQ(read_note(folder, slot), std::to_string(latest_first.size()));
        latest_first.insert(0, slot + ';');
    }
    EXPECT_EQ(names(folder.saves().list<Note>()), latest_first);
    const auto is_no_lock = [](const auto& entry) { return entry.path().filename() != "lock"; }; // as Windows has
    EXPECT_EQ(std::ranges::count_if(std::filesystem::recursive_directory_iterator(temp.path()), is_no_lock),
              2 + 2 * std::ssize(slots));
    EXPECT_EQ(write_note(folder, "", "x"), "the name of a save takes 1 to 72 bytes, not 0\n");
    EXPECT_EQ(write_note(folder, std::string(73, 'x'), "x"), "the name of a save takes 1 to 72 bytes, not 73\n");
}

TEST(Saves, TheOrderOfWritingLastsAcrossRunsAndLeavesOutOtherGroups) {
    DataFolder first = DataFolder::in_memory();
    for (const char* slot : {"b", "c", "a", "c"}) write_note(first, slot, "");
    DataFolder second = DataFolder::in_memory(first.files());
    write_note(second, autosave_slot, "");
    second.saves().group("records").write("a", Note{"best"});
    ASSERT_EQ(failures(second.flush()), "");
    EXPECT_EQ(names(second.saves().list<Note>()), "autosave;c;a;b;");
    EXPECT_EQ(names(second.saves().group("records").list<Note>()), "a;");
    EXPECT_EQ(read_note(second, "a"), "");
}

TEST(Saves, AWaitingWriteStandsUntilItIsReportedToHaveFailed) {
    DataFolder folder = DataFolder::in_memory(old_and_new());
    folder.saves().write("a", Note{"newest"});
    folder.saves().write("b", Note{"other"});
    EXPECT_EQ(read_note(folder, "a"), "newest");
    EXPECT_EQ(names(folder.saves().list<Note>()), "b;a;");
    folder.saves().remove<Note>("b");
    EXPECT_EQ(names(folder.saves().list<Note>()), "a;");
    EXPECT_EQ(read_note(folder, "b"), "saves/game-b.json: there is no such save");

    EXPECT_EQ(failures({folder.end_next_write(fail("the disk is full"))}), "the disk is full\n");
    EXPECT_EQ(read_note(folder, "a"), "new");
    EXPECT_EQ(failures(folder.poll()), "");
    EXPECT_EQ(folder.files(), old_and_new());
}

TEST(DataFolder, IsRefusedToASecondCopyOfTheGame) {
    const TempFolder temp;
    {
        const auto first = DataFolder::open(temp.path());
        EXPECT_EQ(DataFolder::open(temp.path()).error().message,
                  to_utf8(temp.path()) + ": another copy of the game is running and uses this data folder");
    }
    EXPECT_TRUE(DataFolder::open(temp.path()));
    EXPECT_TRUE(DataFolder::open(temp.write("file", "")).error().message.contains("cannot make this the data folder"));
}

} // namespace
} // namespace gr::test
