#include "preferences.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gr::detail {
namespace {

struct Volume {
    std::string_view key;
    float Preferences::* value;
};

constexpr std::array volumes{Volume{"volume.master", &Preferences::master_volume},
                             Volume{"volume.music", &Preferences::music_volume},
                             Volume{"volume.effects", &Preferences::effects_volume}};

std::string key_of(const Action& action) { return format("controls.{}", action.name()); }

std::vector<std::string> names_of(std::span<const Control> controls) {
    std::vector<std::string> names;
    for (const Control control : controls) names.push_back(name_of(control));
    return names;
}

/// So that the file says 0.7, and not what a float makes of it.
double tidy(float value) { return std::round(value * 1000.0) / 1000; }

void load_binding(Services& services, const Action& action) {
    const std::vector<std::string> defaults = names_of(action.defaults());
    const auto known = [](std::string_view name) { return find_control(name).has_value(); };
    const std::vector<std::string> names = services.data.settings().list(key_of(action), defaults, known);
    if (names == defaults) return;
    std::vector<Control> controls;
    controls.reserve(names.size());
    for (const std::string& name : names) controls.push_back(*find_control(name));

    const auto has = [&](Device device) { return std::ranges::contains(controls, device, &Control::device); };
    if (std::ranges::contains(menu::all, action) && !(has(Device::keyboard) && has(Device::pad))) {
        services.setting_problem(format("settings.json: {}: menus need a key and a gamepad button", key_of(action)));
        const bool has_key = has(Device::keyboard);
        const bool has_button = has(Device::pad);
        for (const Control control : action.defaults())
            if (!(control.device == Device::pad ? has_button : has_key)) controls.push_back(control);
    }
    services.devices.bindings.bind(action, std::move(controls));
}

/// Defaults are not stored, so that a later version of the game can change them.
void store_binding(Services& services, const Action& action) {
    const std::span<const Control> controls = services.devices.bindings.controls(action);
    if (std::ranges::equal(controls, services.stored_bindings.controls(action))) return;
    if (std::ranges::equal(controls, action.defaults())) {
        services.data.settings().reset(key_of(action));
    } else {
        services.data.settings().set(key_of(action), names_of(controls));
    }
}

/// The launch's, else the player's, else the system's, else English.
Result<> load_language(Services& services, const Launch& launch) {
    Strings& strings = services.strings;
    if (!launch.language.empty()) return strings.set_language(launch.language);
    if (const std::string stored = services.data.settings().text("language", ""); !stored.empty()) {
        const Result<> chosen = strings.set_language(stored);
        if (chosen) return {};
        services.setting_problem("settings.json: language: " + chosen.error().message);
    }
    for (const std::string& code : launch.system_languages)
        if (strings.set_language(code)) break;
    return {};
}

void apply(Services& services) {
    const Preferences& chosen = services.preferences;
    services.audio.set_volume(bus::master, chosen.master_volume);
    services.audio.set_volume(bus::music, chosen.music_volume);
    services.audio.set_volume(bus::effects, chosen.effects_volume);
    services.audio.set_volume(bus::ui, chosen.effects_volume);
    services.theme.text_scale = chosen.text_scale;
    services.stored_preferences = chosen;
    services.stored_bindings = services.devices.bindings;
    if (services.window) services.window(chosen.display);
}

} // namespace

Result<> load_preferences(Services& services, const Launch& launch) {
    const Settings& settings = services.data.settings();
    Preferences& chosen = services.preferences;
    const auto load = [&](std::string_view key, float& value, float least, float most) {
        value = static_cast<float>(settings.number(key, value, least, most));
    };
    for (const auto& [key, value] : volumes) load(key, chosen.*value, 0, 1);
    load("text_scale", chosen.text_scale, Preferences::smallest_text_scale, Preferences::largest_text_scale);
    Display& display = chosen.display;
    display.fullscreen = settings.flag("window.fullscreen", display.fullscreen);
    display.scale = settings.integer("window.scale", display.scale, 0, Preferences::largest_window_scale);
    display.vsync = settings.flag("window.vsync", display.vsync);

    for (const Action& action : menu::all) load_binding(services, action);
    for (const Action& action : services.actions) load_binding(services, action);
    apply(services);
    return load_language(services, launch).transform([&] { chosen.language = services.strings.language(); });
}

void store_preferences(Services& services) {
    Settings& settings = services.data.settings();
    Preferences& chosen = services.preferences;
    // A language that came from the command line or from the system is not the player's choice.
    if (chosen.language != services.strings.language()) {
        const Result<> set = services.strings.set_language(chosen.language);
        require(set.has_value(), "the preferences name a language that the game lacks");
        settings.set("language", chosen.language = services.strings.language());
    }
    const Preferences& stored = services.stored_preferences;
    const auto store = [&](std::string_view key, auto now, auto before) {
        if (now != before) settings.set(key, now);
    };
    for (const auto& [key, value] : volumes) store(key, tidy(chosen.*value), tidy(stored.*value));
    store("text_scale", tidy(chosen.text_scale), tidy(stored.text_scale));
    store("window.fullscreen", chosen.display.fullscreen, stored.display.fullscreen);
    store("window.scale", chosen.display.scale, stored.display.scale);
    store("window.vsync", chosen.display.vsync, stored.display.vsync);

    for (const Action& action : menu::all) store_binding(services, action);
    for (const Action& action : services.actions) store_binding(services, action);
    apply(services);
}

} // namespace gr::detail
