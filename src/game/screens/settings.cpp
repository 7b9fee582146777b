#include <greenroom/game/screens/controls.hpp>
#include <greenroom/game/screens/settings.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace gr {
namespace {

constexpr std::array text_scales{Preferences::smallest_text_scale, 1.0F, 1.25F, Preferences::largest_text_scale};
/// Window scales are offered up to the height of a 4K display.
constexpr int tallest_window = 2160;

} // namespace

SettingsScene::SettingsScene(Context& game) : MenuScene(game, "Settings"), rows_(&add<ui::Scroll>()) {
    form().panel().narrowest = 26; // so that it keeps its width when the language changes
    Preferences& chosen = game.preferences();
    rows().add<ui::Slider>("Master volume", chosen.master_volume, ui::Range{}, applying());
    rows().add<ui::Slider>("Music volume", chosen.music_volume, ui::Range{}, applying());
    rows().add<ui::Slider>("Effects volume", chosen.effects_volume, ui::Range{}, applying());
    add_window_rows();
    add_text_rows();

    auto& buttons = add<ui::Row>();
    buttons.add<ui::Button>("Controls", [this] { open_controls(); });
    buttons.add<ui::Button>("Back", [this] { back(); });
}

ui::Handler<> SettingsScene::applying() const {
    return [this] { game().apply_preferences(); };
}

void SettingsScene::add_window_rows() {
    Display& display = game().preferences().display;
    const int largest = std::clamp(tallest_window / game().size().y, 1, Preferences::largest_window_scale);
    std::vector<Text> scales{"Automatic"};
    for (int scale = 1; scale <= std::max(largest, display.scale); ++scale)
        scales.push_back(Text::verbatim(format("{}×", scale)));

    rows().add<ui::Toggle>("Full screen", display.fullscreen, applying());
    rows().add<ui::Choice>("Window scale", std::move(scales), display.scale, applying());
    rows().add<ui::Toggle>("Vsync", display.vsync, applying());
}

void SettingsScene::add_text_rows() {
    Preferences& chosen = game().preferences();
    const std::vector<Strings::Language> languages = game().strings().languages();
    std::vector<Text> names;
    for (const auto& [code, name] : languages) {
        if (code == game().strings().language()) language_ = static_cast<int>(names.size());
        names.push_back(Text::verbatim(name));
    }
    auto& language = rows().add<ui::Choice>("Language", std::move(names), language_, [this, &chosen, languages] {
        chosen.language = languages[language_].code;
        game().apply_preferences();
    });
    language.visible = languages.size() > 1;

    std::vector<Text> sizes;
    for (const float scale : text_scales) {
        if (std::abs(scale - chosen.text_scale) < std::abs(text_scales.at(text_size_) - chosen.text_scale))
            text_size_ = static_cast<int>(sizes.size());
        sizes.push_back(Text::verbatim(format("{}%", scale * 100)));
    }
    rows().add<ui::Choice>("Text size", std::move(sizes), text_size_, [this, &chosen] {
        chosen.text_scale = text_scales.at(text_size_);
        game().apply_preferences();
    });
}

void SettingsScene::open_controls() { push<ControlsScene>(); }

} // namespace gr
