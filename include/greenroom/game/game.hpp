#pragma once

#include <greenroom/core/event.hpp>
#include <greenroom/core/function_ref.hpp>
#include <greenroom/game/config.hpp>
#include <greenroom/game/stimulus.hpp>
#include <greenroom/game/value.hpp>

#include <cstdint>
#include <deque>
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
    /// Every scene's random stream follows from it.
    std::uint64_t seed = 0;
    /// Where relative paths of assets start.
    Path assets;
    /// The folder of fallback.ttf and fallback-bold.ttf, if the build has cut them for the game's translations.
    Path fonts;
    /// The folder of what the build has made of the shaders among the assets. Without it, none is drawn with.
    Path shaders;
    /// Gets the messages of `Context::log`. Without it, they go nowhere.
    Log::Sink log;
    /// Gets a line of JSON for each change of the stack, lapsed request and error.
    std::function<void(std::string_view)> trace;
    /// Frames go on while a scene loads. Otherwise a request waits for its files.
    bool loads_in_background = false;
    /// Ticks go on while a save is written. Otherwise each ends on the tick that asked for it, however slow the disk.
    bool writes_in_background = false;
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

    /// Hears of each stimulus before it has any effect. This and the next three are what recording needs.
    std::function<void(const Stimulus&)> on_stimulus;
    /// Called as each tick ends.
    std::function<void(const Game&)> on_tick;
    /// Hears of each file that an asset was made from, on the thread that loaded it.
    Assets::FileListener on_file;
    /// Answers `Context::ask_outside`. By default the question is simply asked.
    std::function<std::string(FunctionRef<std::string()> question)> ask_outside;
};

/// A whole game with no window: events go in, and frames come out. It is a function of its seed and its events.
class Game {
public:
    /// Starts loading the first scene.
    explicit Game(Config config, Launch launch = {});
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Gives the event to the scenes now. During a load no scene hears it, and it counts once that is over.
    void handle(const Event& event);

    /// From now on, what the game asks of its window goes here.
    void connect_window(std::function<void(const WindowCommand&)> window);

    /// Runs one tick, unless a scene is loading.
    void tick();
    /// Runs the ticks that are due after a frame of this length. `before_tick` may refuse the rest of them.
    void frame(Seconds elapsed, FunctionRef<bool()> before_tick);
    /// The same, with every tick that is due.
    void frame(Seconds elapsed);

    /// Does again what `Launch::on_stimulus` heard of in another run. The game must load in the background, and have
    /// its data in memory.
    void repeat(const Stimulus& stimulus);
    /// Waits for the files of the scenes that are loading, until none is.
    void finish_loading();

    /// Takes in the assets and string tables that have changed on the disk, and says whether there were any. The error
    /// of a broken one is shown, and the old one stays. A run in a window calls this a few times a second.
    bool reload_changed_files();

    /// The size of the pictures that `draw` makes. By default, the logical size.
    void set_picture_size(Vec2i pixels);
    /// Has worlds draw their collision shapes too, as the inspector does.
    void show_colliders(bool shown);
    /// Between the last two ticks, as far as the frames so far have come.
    void draw(Frame& frame) const { draw(frame, step_.alpha()); }
    /// With an alpha of 1, exactly as of the last tick.
    void draw(Frame& frame, double alpha) const;

    /// Draws a frame for nobody, and tells of each text in it that cannot be read whole, or that the language lacks.
    void proofread(FunctionRef<void(std::string_view)> on_clipped,
                   FunctionRef<void(std::string_view)> on_untranslated) const;

    /// The stack is empty, or the window was closed.
    [[nodiscard]] bool finished() const;
    /// Why the first scene never came, if it did not.
    [[nodiscard]] const std::optional<Error>& start_error() const { return start_error_; }

    /// `stack`, `focus`, `notice`, `tick`, `hash`, or what the highest scene exposes by that name. Empty if there is
    /// none.
    [[nodiscard]] Value value(std::string_view name) const;
    /// Tells each part of the state by name: `stack`, `clocks`, `random`, `world`, `focus` and every exposed value.
    void read_state(FunctionRef<void(std::string_view, const Reading&)> visit) const;
    /// Of all those parts.
    [[nodiscard]] std::uint64_t hash() const;
    /// The widgets that have the input, if any.
    [[nodiscard]] const ui::Form* form() const;

    /// From the top down, with the scenes inside a scene before it.
    void for_each_scene(FunctionRef<void(const Scene&)> visit) const;

    /// The one that the scenes of the outermost stack get.
    [[nodiscard]] Context& context() const { return stack_->context(); }
    /// The outermost one.
    [[nodiscard]] Stack& stack() const { return *stack_; }
    /// As the game was made with it. Later changes of size or theme show only in the context.
    [[nodiscard]] const Config& config() const { return config_; }

private:
    void tick(Seconds elapsed);
    /// Every stimulus goes through here, but for the ends of writes in a live run.
    void apply(const Stimulus& stimulus);
    void take_event(const Event& event, bool heard);
    void run_tick(Seconds length);
    void end_writes(std::span<const WriteOutcome> outcomes);
    [[nodiscard]] bool cancels_load(const Event& event) const;
    /// Waits for the files that the load has stopped for, and goes on until it ends or needs more.
    void go_on_loading();
    /// Goes on with loads as far as their files are in, and then with the events that were missed meanwhile.
    void catch_up();
    [[nodiscard]] std::string_view focus() const;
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
    /// How often `go_on_loading` has run since the last stimulus.
    std::uint32_t load_steps_ = 0;
    std::deque<Event> missed_;
    std::optional<Error> start_error_;
    std::optional<Rect> text_field_;
    /// Causes that the scenes have yet to hear of, and whether each still lasts.
    std::map<std::string_view, bool> interruptions_;
    /// Only to keep its memory from tick to tick.
    mutable std::string outline_;
};

} // namespace gr
