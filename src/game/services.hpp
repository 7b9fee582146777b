#pragma once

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
          assets(launch.assets),
          audio(assets, log, config.size, launch.audible),
          data(launch.data ? std::move(*launch.data) : DataFolder::in_memory()),
          strings(launch.assets / "strings", [this](const Error& error) { log.warn("{}", error.message); }),
          theme(config.theme),
          size(config.size),
          background(config.background),
          trace(std::move(launch.trace)),
          loads_in_background(launch.loads_in_background),
          actions(config.actions),
          capture(std::move(launch.capture)) {
        add_fallback_font(launch.fonts);
    }

    void add_fallback_font(const Path& folder);

    [[nodiscard]] Screen screen() const { return {size, picture_size.value_or(size), background}; }

    /// Logs an error, and has it shown in a dialog once the stack is at rest.
    void report(const Text& heading, const std::string& message);
    /// Tells the player and the game how writes ended, and what was wrong with the settings.
    void take_outcomes(bool wait);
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
    bool loads_in_background;
    std::vector<Action> actions;
    std::function<void(const WindowCommand&)> window;
    std::function<Result<Bitmap>(const Frame&)> capture;
    Signal<WriteOutcome> written;
    /// The writes that get a notice.
    std::set<WriteId> announced;
    std::optional<Report> unreported;
    Stack* root = nullptr;
};

} // namespace gr::detail
