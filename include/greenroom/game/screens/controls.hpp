#pragma once

#include <greenroom/game/menu_scene.hpp>

namespace gr {

/// Lets the player rebind `Config::actions` and the actions of menus: `push<gr::ControlsScene>()`. Each has a row,
/// labelled by its name with a capital. Scripts can read the line under the rows, untranslated, as `controls.status`.
class ControlsScene : public MenuScene {
public:
    /// In traces, scripts and `pop_to`, for a derived scene too.
    static constexpr std::string_view scene_name = "Controls";

    /// Each change applies at once, and is stored.
    explicit ControlsScene(Context& game);

protected:
    bool handle(const InputEvent& event) override;
    bool interrupted() override;

private:
    class Row;

    void begin_capture(Row& row);
    void capture(const InputEvent& event);
    void end_capture();
    void bind_captured(Control control);
    void clear_row(const Row& row, bool on_pad);
    void reset();
    /// Puts a line under the rows, and brings them up to date.
    void say(Text text, ui::Label::Role role = ui::Label::Role::note);
    void say_how();

    std::vector<Row*> rows_;
    ui::Label* status_ = nullptr;
    /// The row that is waiting for a control.
    Row* capturing_ = nullptr;
    /// The last press that a capture took. Its repeats must not move the focus afterwards.
    std::optional<PressId> captured_press_;
    /// Back went down during the capture. Let go, it ends that; held, it is the control.
    std::optional<PressId> back_press_;
    Job back_timer_;
};

} // namespace gr
