#include "screen.hpp"
#include "support/files.hpp"

#include <greenroom/draw/image_file.hpp>

namespace gr::ui {
namespace {

struct Themes : OnScreen {
    Themes() { write_png(folder.write("art/plate.png", ""), Bitmap({12, 10}, white)).value(); }
    Result<Theme> load(std::string_view json) { return Theme::load(assets, folder.write("art/theme.json", json)); }

    test::TempFolder folder;
    Assets assets;
};

TEST_F(Themes, AFileSetsWhatItNamesAndFindsFilesBesideItself) {
    const Path sound = folder.write("art/click.wav", "");
    const Result<Theme> loaded = load("\xEF\xBB\xBF"
                                      R"({"accent": "#FF8000", "dim": "#00000080", "gap": 3, // tight
        "control_size": [50, 20], "click_sound": "click.wav",
        "button_pictures": {"normal": {"image": "plate.png", "border": [1, 2, 3, 4]}}})");
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_EQ(loaded->accent, rgb(0xff8000));
    EXPECT_EQ(loaded->dim, (Color{0, 0, 0, 128}));
    EXPECT_EQ(loaded->gap, 3);
    EXPECT_EQ(loaded->control_size, (Vec2{50, 20}));
    EXPECT_EQ(loaded->click_sound, sound);
    EXPECT_EQ(loaded->button_pictures.normal.border, (NineSlice::Border{1, 2, 3, 4}));
    EXPECT_EQ(loaded->text, Theme().text);

    theme.text_scale = 1.5F;
    theme.restyle(*loaded);
    EXPECT_EQ(theme.control_height(), 30);
}

TEST_F(Themes, ABadValueIsNamedWithItsFileAndPlace) {
    const std::pair<const char*, const char*> cases[] = {
        {R"({"accent": "green"})", R"("accent": expected a colour, "#rrggbb" or "#rrggbbaa", not "green")"},
        {R"({"accent": "#12345g"})", R"("accent": expected a colour)"},
        {R"({"acent": 1})", R"("acent": no such name)"},
        {R"({"text_size": 0})", R"("text_size": expected a number from 1 to 1000, not 0)"},
        {R"({"gap": 1e300})", R"("gap": expected a number from 0 to 1000)"},
        {R"({"control_size": [1]})", R"("control_size": expected [width, height])"},
        {R"({"focus_sound": "gone.ogg"})", "gone.ogg: no such file"},
        {R"({"panel_picture": {"border": 1}})", R"("panel_picture": "image" is missing)"},
        {R"({"panel_picture": {"image": "plate.png", "border": 5}})", "no middle in an image of 12x10"},
        {R"({"button_pictures": {"normal": {"image": "theme.json"}}})", R"("button_pictures": "normal": "image": )"},
        {"{\n\"gap\" 3}", "line 2"},
        {"{\"gap\": 3, // wide\n\"padding\": 4,\n}", "line 3: there is a comma before the closing bracket"},
        {"[]", "expected an object"},
    };
    for (const auto& [json, cause] : cases) {
        const std::string message = load(json).error_or(Error{}).message;
        EXPECT_TRUE(message.starts_with(to_utf8(folder / "art/theme.json")) && message.contains(cause)) << message;
    }
}

TEST_F(Themes, ANineSliceKeepsItsCornersAndCoversItsArea) {
    Frame frame;
    {
        Canvas canvas(frame, {screen}, typesetter);
        NineSlice{assets.request<Image>(folder / "art/plate.png"), {3}}.draw(canvas, {10, 20, 100, 40});
    }
    const std::vector<Quad>& quads = frame.lists.back().quads;
    ASSERT_EQ(quads.size(), 9);
    const auto area_of = [](const Quad& q) {
        return Rect{q.left, q.top, snap(q.right - q.left), snap(q.bottom - q.top)};
    };
    EXPECT_EQ(area_of(quads[0]), (Rect{10, 20, 3, 3}));
    EXPECT_EQ(area_of(quads[4]), (Rect{13, 23, 94, 34}));
    EXPECT_EQ(area_of(quads[8]), (Rect{107, 57, 3, 3}));
    EXPECT_EQ(quads[4].source.size(), (BasicVec2<std::uint16_t>{6, 4}));
}

TEST_F(Themes, APictureButtonShowsThePictureOfItsState) {
    const auto plain = [] { return Image(std::make_shared<Texture>(Bitmap({30, 20}, white)), {0, 0, 30, 20}); };
    const ButtonPictures pictures{{plain()}, {plain()}, {plain()}, {plain()}};
    add(panel, "other");
    auto& button = panel.add<PictureButton>("go", pictures, Handler<>());
    const auto shows = [&](const NineSlice& picture) {
        return std::ranges::contains(draw().lists.back().batches, picture.image->texture(), &Batch::texture);
    };
    EXPECT_TRUE(shows(pictures.normal));
    EXPECT_EQ(button.area().size(), (Vec2{30, 20}));
    send(PointerMoved{button.area().centre()});
    EXPECT_TRUE(shows(pictures.hover));
    send(ControlChanged{Mouse::left, true});
    EXPECT_TRUE(shows(pictures.pressed));
    button.enabled = false;
    EXPECT_TRUE(shows(pictures.disabled));
}

} // namespace
} // namespace gr::ui
