#pragma once

#include <greenroom/core/window_command.hpp>

#include <string>

namespace gr {

/// What the player chooses in the settings screen. It is kept in `settings.json`, with the bindings.
struct Preferences {
    /// The most that the settings file may give for `Display::scale`.
    static constexpr int largest_window_scale = 16;
    /// The range of `text_scale`.
    ///@{
    static constexpr float smallest_text_scale = 0.75F;
    static constexpr float largest_text_scale = 1.5F;
    ///@}

    float master_volume = 1;     ///< from 0 to 1, as the next two are
    float music_volume = 1;      ///< of `bus::music`
    float effects_volume = 1;    ///< of `bus::effects` and `bus::ui`
    Display display;             ///< sent to the window
    std::string language = "en"; ///< one of `Strings::languages`
    float text_scale = 1;        ///< becomes the theme's `text_scale`

    bool operator==(const Preferences&) const = default;
};

} // namespace gr
