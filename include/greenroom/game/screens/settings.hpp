#pragma once

#include <greenroom/game/menu_scene.hpp>

namespace gr {

/// Volumes, the window, the language and the size of text: `push<gr::SettingsScene>()`. A change applies at once and
/// is stored. The language is offered only if the game has more than one.
class SettingsScene : public MenuScene {
public:
    /// In traces, scripts and `pop_to`, for a derived scene too.
    static constexpr std::string_view scene_name = "Settings";

    /// Its rows edit `Context::preferences` in place.
    explicit SettingsScene(Context& game);

protected:
    /// For settings of your own: `rows().add<gr::ui::Toggle>("Screen shake", shake)`.
    [[nodiscard]] ui::Container& rows() const { return *rows_; }
    /// Pushes a ControlsScene.
    virtual void open_controls();

private:
    void add_window_rows();
    void add_text_rows();
    /// Applies and stores the preferences.
    [[nodiscard]] ui::Handler<> applying() const;

    ui::Container* rows_;
    int language_ = 0;
    int text_size_ = 0;
};

} // namespace gr
