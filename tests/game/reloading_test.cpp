#include "small_game.hpp"
#include "support/files.hpp"

#include <greenroom/draw/image_file.hpp>
#include <greenroom/platform/renderer.hpp>
#include <greenroom/tiled/map.hpp>

namespace gr::test {
namespace {

struct Stage : Scene {
    Asset<Map> map = load<Map>("map.tmx");
    Asset<Image> sheet = load<Image>("tiles.png");
    Image part;
    int reloads = 0;

    explicit Stage(Context& game) : Scene(game) {
        expose("map", [this] { return format("{} after {}", map->bounds().width, reloads); });
        expose("words", [this] { return tr("Play").words; });
    }
    void enter() override { part = sheet->part({0, 0, 4, 4}); }
    void reloaded() override { ++reloads; }
    void draw(Canvas& canvas) const override { canvas.sprite(part, {0, 0}); }
};

struct Reloading : testing::Test {
    /// Each save is given a later time, whatever the file system's resolution.
    void save(std::string_view name, std::string_view bytes) {
        std::filesystem::last_write_time(folder.write(name, bytes), std::filesystem::file_time_type(++saves * 1h));
    }
    void save_map(int width) {
        save("map.tmx", format(R"(<map orientation="orthogonal" width="{}" height="1" tilewidth="8" tileheight="8">
                                    <tileset firstgid="1" source="tiles.tsx"/></map>)",
                               width));
    }
    void save_image(Color color) { save("tiles.png", encode_png(Bitmap({8, 8}, color)).value()); }
    Color corner() {
        Frame frame;
        game->draw(frame);
        return Renderer::offscreen().value()->capture(frame).value().at(0, 0);
    }

    Reloading() {
        save_map(1);
        save_image(white);
        save("tiles.tsx", tileset);
        save("theme.json", R"({"gap": 3})");
        save("strings/fr.json", R"({"Play": "Jouer"})");
        Config config = starting<Stage>();
        config.theme_file = "theme.json";
        game.emplace(config, Launch{.assets = folder.path(), .language = "fr"});
    }

    static constexpr std::string_view tileset =
        R"(<tileset name="t" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>)";
    TempFolder folder;
    int saves = 0;
    std::optional<Game> game;
};

TEST_F(Reloading, AMapShowsAgainWhenItOrWhatItIsMadeFromIsSaved) {
    EXPECT_FALSE(game->reload_changed_files());
    const Map& old = *game->stack().find<Stage>()->map;
    save_map(2);
    EXPECT_TRUE(game->reload_changed_files());
    play(*game, "expect map 16 after 1");
    EXPECT_EQ(old.bounds().width, 8);

    save("tiles.tsx", tileset);
    game->reload_changed_files();
    save_image(level_color);
    game->reload_changed_files();
    EXPECT_FALSE(game->reload_changed_files());
    play(*game, "expect map 16 after 3");
    EXPECT_EQ(corner(), level_color);
}

TEST_F(Reloading, ABrokenSaveShowsItsErrorAndKeepsTheOldOneUntilItIsMended) {
    for (const std::string_view name : {"tiles.png", "map.tmx", "theme.json", "strings/fr.json"}) {
        save(name, "{ broken");
        game->reload_changed_files();
        play(*game, "wait 3000\nexpect map 8 after 1\nexpect words Jouer");
        EXPECT_TRUE(game->value("notice").text().contains(name)) << game->value("notice").text();
    }
    EXPECT_EQ(corner(), white);
    EXPECT_EQ(game->context().theme().gap, 3);

    save_map(3);
    save("theme.json", R"({"gap": 9})");
    save("strings/fr.json", R"({"Play": "Commencer"})");
    game->reload_changed_files();
    play(*game, "expect map 24 after 2\nexpect words Commencer");
    EXPECT_EQ(game->context().theme().gap, 9);
    EXPECT_FALSE(game->value("notice").text().contains("theme.json"));

    save_image(white);
    save_map(3);
    game->reload_changed_files();
    EXPECT_EQ(game->value("notice").text(), "");
}

} // namespace
} // namespace gr::test
