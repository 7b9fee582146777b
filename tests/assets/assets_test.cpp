#include "support/files.hpp"
#include "support/gated.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace gr::test {
namespace {

/// A file of text. One that starts with '@' stands for the file that the rest names.
struct Note {
    std::string text;
    Asset<Note> source;

    static Result<Note> load(Assets& assets, const Path& file) {
        const Result<std::string> text = read_file(file);
        if (!text) return fail(text.error());
        if (*text == "throw") throw std::runtime_error("the loader threw");
        if (!text->starts_with('@')) return Note{*text};
        return assets.load<Note>(file.parent_path() / text->substr(1)).transform([](const Asset<Note>& source) {
            return Note{source->text, source};
        });
    }
};

struct Cache : testing::Test {
    TempFolder folder;
    Assets assets{folder.path()};
    Gate& gate = assets.shared<Gate>();
};

TEST_F(Cache, LoadsAFileOnceHoweverItIsSpelledAndFreesItWithItsLastHolder) {
    const Path file = folder.write("notes/a", "hello");
    folder.write("b", "@notes/a");
    {
        const Asset<Note> first = assets.request<Note>("notes/../notes/./a");
        const Asset<Note> second = assets.load<Note>(file).value();
        EXPECT_EQ(&*first, &*second);
        EXPECT_EQ(&*assets.load<Note>("b").value()->source, &*first);
    }
    gate.may_end.release(); // the worker is past the first file once it has begun another
    const Asset<Gated> marker = assets.request<Gated>("marker");
    gate.begun.acquire();
    EXPECT_EQ(assets.count(), 1U);
}

TEST_F(Cache, AFailureNamesTheFileAndIsTriedAgain) {
    const Asset<Note> gone = assets.request<Note>("a");
    EXPECT_EQ(gone.wait().error().message, to_utf8(folder / "a") + ": cannot open it: No such file or directory");
    EXPECT_THROW(std::ignore = gone->text, std::runtime_error);
    folder.write("a", "mended");
    EXPECT_EQ(assets.request<Note>("a")->text, "mended");

    folder.write("b", "throw");
    EXPECT_EQ(assets.load<Note>("b").error().message, to_utf8(folder / "b") + ": the loader threw");
}

TEST_F(Cache, ACycleIsAnError) {
    folder.write("a", "@b");
    folder.write("b", "@a");
    EXPECT_EQ(assets.request<Note>("a").wait().error().message, to_utf8(folder / "a") + ": it depends on itself");
}

TEST_F(Cache, LoadsInTheBackgroundAndSkipsWhatNobodyWantsAnyMore) {
    const Asset<Gated> first = assets.request<Gated>("first");
    gate.begun.acquire();
    EXPECT_FALSE(first.settled());
    std::ignore = assets.request<Gated>("dropped");
    const Asset<Gated> last = assets.request<Gated>("last");
    gate.may_end.release(3);
    gate.begun.acquire();
    EXPECT_TRUE(last.wait());
    EXPECT_EQ(gate.loads, 2);
}

TEST_F(Cache, BothThreadsCanLoadTheSameFiles) {
    for (int i = 0; i < 200; ++i) folder.write(format("{}", i), i < 20 ? format("note {}", i) : format("@{}", i % 20));
    std::vector<Asset<Note>> notes(200);
    for (int i = 0; i < 200; ++i) notes[i] = assets.request<Note>(format("{}", i));
    for (int i = 199; i >= 0; --i) EXPECT_EQ(notes[i]->text, format("note {}", i % 20));
    EXPECT_EQ(assets.count(), 200U);
}

TEST(Assets, HandlesOutliveTheirCache) {
    const TempFolder folder;
    Asset<Note> loaded;
    std::vector<Asset<Note>> queued(50);
    {
        Assets assets(folder.path());
        loaded = assets.load<Note>(folder.write("a", "kept")).value();
        for (int i = 0; i < 50; ++i) queued[i] = assets.request<Note>(format("gone {}", i));
    }
    EXPECT_EQ(loaded->text, "kept");
    for (const Asset<Note>& note : queued) EXPECT_FALSE(note.wait());
}

} // namespace
} // namespace gr::test
