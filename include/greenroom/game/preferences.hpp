#pragma once

#include <greenroom/core/window_command.hpp>

#include <string>

namespace gr {

/// What the player chooses in the settings screen. It is kept in `settings.json`, with the bindings.
struct Preferences {
    static constexpr int largest_window_scale = 16;
    static constexpr float smallest_text_scale = 0.75F;
    static constexpr float largest_text_scale = 1.5F;

    /// From 0 to 1.
    float master_volume = 1;
    float music_volume = 1;
    float effects_volume = 1;
    Display display;
    /// One of `Strings::languages`.
    std::string language = "en";
    float text_scale = 1;

    bool operator==(const Preferences&) const = default;
};

} // namespace gr
