#pragma once

#include "keycaps.hpp"
#include "notices.hpp"

#include <greenroom/assets/file_watch.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/game/game.hpp>
#include <greenroom/input/devices.hpp>

#include <set>

namespace gr::detail {

/// What one game's scenes share. It outlives them all.
struct Services {
    Services(const Config& config, Launch& launch)
        : log(std::move(launch.log)),
          assets(launch.assets, launch.on_file),
          audio(assets, log, config.size, launch.audible),
          data(launch.data ? std::move(*launch.data) : DataFolder::in_memory()),
          strings(launch.assets / "strings", [this](const Error& error) { log.warn("{}", error.message); }),
          theme(config.theme),
          size(config.size),
          background(config.background),
          trace(std::move(launch.trace)),
          loads_in_background(launch.loads_in_background),
          writes_in_background(launch.writes_in_background),
          on_stimulus(std::move(launch.on_stimulus)),
          on_tick(std::move(launch.on_tick)),
          ask_outside(std::move(launch.ask_outside)),
          actions(config.actions),
          capture(std::move(launch.capture)) {
        add_fallback_font(launch.fonts);
        assets.shared<ShaderFolders>() = {launch.assets, launch.shaders};
        typesetter.keycap_for = Keycaps(devices, strings, actions);
    }

    void add_fallback_font(const Path& folder);

    [[nodiscard]] Screen screen() const { return {size, picture_size.value_or(size), background, colliders}; }

    /// Logs an error, and has it shown in a dialog once the stack is at rest.
    void report(const Text& heading, const std::string& message);
    /// Tells the player and the game how writes ended.
    void announce(std::span<const WriteOutcome> outcomes);
    void setting_problem(const std::string& message);
    void watch_strings();

    struct Report {
        Text heading;
        std::string message;
    };

    Log log;
    Assets assets;
    Audio audio;
    DataFolder data;
    Strings strings;
    FileWatch string_files;
    Result<> strings_reloaded;
    Preferences preferences;
    /// As they were last read or written, so that only what the player changes is written.
    Preferences stored_preferences;
    Bindings stored_bindings;
    Notices notices;
    Devices devices;
    Typesetter typesetter;
    ui::Theme theme;
    Asset<ui::Theme> theme_file;
    Vec2i size;
    std::optional<Vec2i> picture_size;
    Color background;
    std::function<void(std::string_view)> trace;
    bool colliders = false;
    bool loads_in_background;
    bool writes_in_background;
    /// A scene that needs files leaves its load for the game to go on with. If not, its request waits for them.
    bool loads_stop = loads_in_background;
    bool load_may_go_on = false;
    std::function<void(const Stimulus&)> on_stimulus;
    std::function<void(const Game&)> on_tick;
    std::function<std::string(FunctionRef<std::string()>)> ask_outside;
    std::vector<Action> actions;
    std::function<void(const WindowCommand&)> window;
    std::function<Result<Bitmap>(const Frame&)> capture;
    Signal<WriteOutcome> written;
    /// The writes that get a notice.
    std::set<WriteId> announced;
    std::optional<Report> unreported;
    Stack* root = nullptr;
    /// A scene has entered.
    bool started = false;
};

/// While one lives, loads stop as they do in the background. So a run takes the same course with a window and without.
class LoadsStop {
public:
    explicit LoadsStop(Services& services) : flag_(&services.loads_stop), before_(std::exchange(*flag_, true)) {}
    ~LoadsStop() { *flag_ = before_; }
    LoadsStop(const LoadsStop&) = delete;
    LoadsStop& operator=(const LoadsStop&) = delete;

private:
    bool* flag_;
    bool before_;
};

} // namespace gr::detail
