#pragma once

#include <greenroom/game/scene.hpp>
#include <greenroom/ui/fields.hpp>
#include <greenroom/ui/form.hpp>
#include <greenroom/ui/widgets.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gr {

/// SceneOptions with a menu's defaults, so that setting one leaves the others as a menu has them.
struct MenuOptions {
    bool draw_below = true;    ///< the scene below shows through, dimmed
    bool run_below = false;    ///< it goes on running, without input
    Phase phase = Phase::none; ///< what the game is doing while this is the highest scene to say so
};

/// A menu for mouse, keyboard and gamepad. It dims and freezes what is below, and Back closes it.
class MenuScene : public Scene {
public:
    /// An empty heading takes no room.
    explicit MenuScene(Context& game, Text heading = {}, MenuOptions options = {});
    ~MenuScene() override;

    [[nodiscard]] const ui::Form* active_form() const override { return &form_; }

protected:
    /// `on_press` may be a coroutine lambda.
    template <class F>
    ui::Button& button(Text text, F on_press) {
        return add<ui::Button>(std::move(text), bind(std::move(on_press)));
    }
    /// Words that take no focus. The role picks their look from the theme.
    ui::Label& label(Text text, ui::Label::Role role = ui::Label::Role::body);

    /// These three edit a value that must outlive them, as a member does, and call back after each change.
    ///@{
    ui::Toggle& toggle(Text name, bool& on, ui::Handler<> on_change = {});
    ui::Slider& slider(Text name, float& value, ui::Range range = {}, ui::Handler<> on_change = {});
    ui::Choice& choice(Text name, std::vector<Text> options, int& chosen, ui::Handler<> on_change = {});
    ///@}

    /// Any other widget, or a row, grid or list of them.
    template <std::derived_from<ui::Widget> W, class... Args>
    W& add(Args&&... args) {
        return form_.panel().add<W>(std::forward<Args>(args)...);
    }

    /// For the focus, the corners of the screen, a theme of its own, and where the panel sits.
    ///@{
    [[nodiscard]] ui::Form& form() { return form_; }
    [[nodiscard]] const ui::Form& form() const { return form_; }
    ///@}

    /// Makes an action do what Back does, as the one that opened a pause menu should.
    void close_on(const Action& action) { back_actions_.push_back(action); }
    /// Puts the focus where it was when a scene of this name last closed. Call it after adding the widgets.
    void remember_focus();

    /// Blurs or greys the scenes below as well as dimming them: `soften_below({.blur = 3, .grey = 0.5F})`.
    void soften_below(const Softening& softening) { softening_ = softening; }

    /// Closes the menu, unless it is the only scene.
    virtual void back();

    bool handle(const InputEvent& event) override;
    /// Dims the scenes below, or fills the screen if none shows, and draws the form. For a backdrop of your own,
    /// draw that and then `form().draw(canvas)`.
    void draw(Canvas& canvas) const override;
    bool interrupted() override { return true; }

private:
    ui::Form form_;
    std::vector<Action> back_actions_{menu::back};
    std::string* remembered_focus_ = nullptr;
    Softening softening_;
};

/// What the player says to a Confirm.
enum class Answer { yes, no };

/// Asks a question: `if (co_await open<gr::Confirm>("Quit?") == gr::Answer::yes) ...`. The focus starts on No, and Back
/// means no.
class Confirm : public MenuScene {
public:
    /// `open` gives nothing if the scene was removed unanswered.
    using Reply = Answer;

    /// The question is the heading. The detail goes under it, and scrolls if it is long.
    Confirm(Context& game, Text question, Text detail = {});

private:
    void back() override { close_with(Answer::no); }
};

/// Tells the player something, and waits for OK.
class Message : public MenuScene {
public:
    /// The text scrolls if it is long.
    Message(Context& game, Text heading, Text text);

private:
    void back() override { close(); }
};

} // namespace gr
