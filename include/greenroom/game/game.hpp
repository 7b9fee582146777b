#pragma once

#include <greenroom/core/event.hpp>
#include <greenroom/core/function_ref.hpp>
#include <greenroom/game/config.hpp>
#include <greenroom/game/value.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace gr {

namespace ui {
class Form;
} // namespace ui

/// What a run gets from whoever starts it.
struct Launch {
    std::uint64_t seed = 0;
    /// Where relative paths of assets start.
    Path assets;
    /// The folder of fallback.ttf and fallback-bold.ttf, if the build has cut them for the game's translations.
    Path fonts;
    Log::Sink log;
    /// Gets a line of JSON for each change of the stack, lapsed request and error.
    std::function<void(std::string_view)> trace;
    /// Frames go on while a scene loads. Otherwise a request waits for its files, and a tick for the saves before
    /// it, so that the run does not depend on the disk's speed.
    bool loads_in_background = false;
    /// Sound commands are kept for `context().audio().take_commands()`. Otherwise they are dropped.
    bool audible = false;
    /// The player's settings and saves. Without it, the run has its own in memory.
    std::optional<DataFolder> data;
    /// In place of the player's choice.
    std::string language;
    /// For a player who has not chosen, best first.
    std::vector<std::string> system_languages;
    /// Turns a frame into pixels, for the thumbnails of saves.
    std::function<Result<Bitmap>(const Frame&)> capture;
};

/// A whole game with no window: events go in, and frames come out. It is a function of its seed and its events.
class Game {
public:
    /// Starts loading the first scene.
    explicit Game(Config config, Launch launch = {});
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void handle(const Event& event);

    /// From now on, what the game asks of its window goes here.
    void connect_window(std::function<void(const WindowCommand&)> window);

    /// Runs one tick, unless a scene is loading.
    void tick();
    /// Runs the ticks that are due after a frame of this length. `before_tick` may refuse the rest of them.
    void frame(Seconds elapsed, FunctionRef<bool()> before_tick);
    void frame(Seconds elapsed);

    /// Takes in the assets and string tables that have changed on the disk, and says whether there were any. The error
    /// of a broken one is shown, and the old one stays. A run in a window calls this a few times a second.
    bool reload_changed_files();

    /// The size of the pictures that `draw` makes. By default, the logical size.
    void set_picture_size(Vec2i pixels);
    /// Between the last two ticks, as far as the frames so far have come.
    void draw(Frame& frame) const { draw(frame, step_.alpha()); }
    /// With an alpha of 1, exactly as of the last tick.
    void draw(Frame& frame, double alpha) const;

    /// The stack is empty, or the window was closed.
    [[nodiscard]] bool finished() const;
    /// Why the first scene never came, if it did not.
    [[nodiscard]] const std::optional<Error>& start_error() const { return start_error_; }

    /// `stack`, `focus`, `notice`, `tick`, `hash`, or what the highest scene exposes by that name. Empty if there is
    /// none.
    [[nodiscard]] Value value(std::string_view name) const;
    /// Of the stack, its clocks and random streams, the focus and every exposed value.
    [[nodiscard]] std::uint64_t hash() const;
    /// The widgets that have the input, if any.
    [[nodiscard]] const ui::Form* form() const;

    [[nodiscard]] Context& context() const { return stack_->context(); }
    [[nodiscard]] Stack& stack() const { return *stack_; }
    [[nodiscard]] const Config& config() const { return config_; }

private:
    void tick(Seconds elapsed);
    bool deliver(const InputEvent& event);
    void note_failure(const Failure& failure);
    /// What has to wait until the stack is at rest: error dialogs, interruptions and text input.
    void follow_up();

    Config config_;
    std::unique_ptr<detail::Services> services_;
    std::unique_ptr<Stack> stack_;
    FixedStep step_;
    /// The length of the tick under way, or of the last.
    Seconds tick_length_{};
    Seconds loading_for_{};
    std::optional<Error> start_error_;
    std::optional<Rect> text_field_;
    /// Causes that the scenes have yet to hear of, and whether each still lasts.
    std::map<std::string_view, bool> interruptions_;
};

} // namespace gr
