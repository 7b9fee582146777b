#pragma once

#include <greenroom/game/menu_scene.hpp>
#include <greenroom/ui/dialogue_box.hpp>

#include <vector>

namespace gr {

/// What the player can answer in a Dialogue.
using Choices = std::vector<Text>;

/// Someone speaks at the bottom of the screen, while the scene below shows and waits.
///
///     co_await open<gr::Dialogue>(gran, "There you are!");
///     if (co_await open<gr::Dialogue>(gran, "Soup?", gr::Choices{"Yes, please", "Later"}) == 0) ...
///
/// Confirm or a click goes on, and the choices come after the last page. Back closes it with no reply.
class Dialogue : public MenuScene {
public:
    /// The choice, counted from 0. It is 0 if there were none.
    using Reply = int;

    /// A long text is split into pages. Scripts can read it, untranslated, as `dialogue`.
    Dialogue(Context& game, Speaker speaker, Text text, Choices choices = {});

protected:
    /// For its speed and size.
    [[nodiscard]] ui::DialogueBox& box() const { return *box_; }

    bool handle(const InputEvent& event) override;
    /// Types the text out. An override must call this.
    void update(const Tick& tick) override { form().update(tick.elapsed); }
    /// Unlike other menus, it does not dim what is below.
    void draw(Canvas& canvas) const override;

private:
    ui::DialogueBox* box_;
};

} // namespace gr
