#include "preferences.hpp"
#include "services.hpp"

#include <greenroom/input/prompt.hpp>

namespace gr {

void detail::Services::add_fallback_font(const Path& folder) {
    std::error_code missing;
    if (!std::filesystem::is_directory(folder, missing)) return;
    typesetter.set_spare_font(folder / "spare.ttf");
    const Result<Font> regular = Font::load(assets, folder / "fallback.ttf");
    const Result<Font> bold = Font::load(assets, folder / "fallback-bold.ttf");
    if (regular && bold)
        typesetter.add_fallback(*regular, *bold);
    else
        log.warn("{}", (regular ? bold : regular).error().message);
}

Stack& Context::stack() const { return *services_->root; }

Clock& Context::clock() const { return stack().clock(); }

Assets& Context::assets() const { return services_->assets; }

Audio& Context::audio() const { return services_->audio; }

Log& Context::log() const { return services_->log; }

Bindings& Context::bindings() const { return services_->devices.bindings; }

ui::Theme& Context::theme() const { return services_->theme; }

Typesetter& Context::typesetter() const { return services_->typesetter; }

const Strings& Context::strings() const { return services_->strings; }

void Context::notify(const Text& text) const { services_->notices.add(text); }

Preferences& Context::preferences() const { return services_->preferences; }

void Context::apply_preferences() const { detail::store_preferences(*services_); }

const Vec2i& Context::size() const { return services_->size; }

void Context::set_size(Vec2i size) const {
    require(size.x > 0 && size.y > 0, "the screen must be at least one pixel wide and high");
    services_->size = size;
}

std::span<const Action> Context::actions() const { return services_->actions; }

Devices& Context::devices() const { return services_->devices; }

std::string Context::prompt(const Action& action) const { return gr::prompt(devices(), action); }

void Context::rumble(float strength, Seconds duration, PlayerId player) const {
    const auto seats = devices().pads.seats();
    const bool on_keyboard = player == 0 && seats.size() == 1 && !devices().pad_in_hand();
    if (player >= 0 && player < std::ssize(seats) && seats[player].pad && !on_keyboard)
        send(Rumble{*seats[player].pad, strength, duration});
}

void Context::send(const WindowCommand& command) const {
    if (services_->window) services_->window(command);
}

void Context::tell_outside(FunctionRef<void()> deed) const {
    std::ignore = ask_outside([&] {
        deed();
        return std::string();
    });
}

std::string Context::ask_outside(FunctionRef<std::string()> question) const {
    return services_->ask_outside ? services_->ask_outside(question) : question();
}

void Context::quit(std::optional<Transition> transition) const { stack().clear(std::move(transition)); }

} // namespace gr
