#pragma once

#include <greenroom/draw/typesetter.hpp>
#include <greenroom/game/game.hpp>
#include <greenroom/input/devices.hpp>

namespace gr::detail {

/// What one game's scenes share. It outlives them all.
struct Services {
    Services(const Config& config, Launch launch)
        : log(std::move(launch.log)),
          assets(launch.assets),
          audio(assets, log, config.size, launch.audible),
          theme(config.theme),
          size(config.size),
          background(config.background),
          trace(std::move(launch.trace)),
          loads_in_background(launch.loads_in_background),
          actions(config.actions) {}

    [[nodiscard]] Screen screen() const { return {size, picture_size.value_or(size), background}; }

    Log log;
    Assets assets;
    Audio audio;
    Devices devices;
    Typesetter typesetter;
    ui::Theme theme;
    Vec2i size;
    std::optional<Vec2i> picture_size;
    Color background;
    std::function<void(std::string_view)> trace;
    bool loads_in_background;
    std::vector<Action> actions;
    std::function<void(const WindowCommand&)> window;
    Stack* root = nullptr;
};

} // namespace gr::detail
