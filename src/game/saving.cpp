// What the player sees of saves: thumbnails, and how reads and writes went.
#include "services.hpp"

#include <greenroom/draw/image_file.hpp>
#include <greenroom/game/scene.hpp>

namespace gr {

Saves& Context::saves() const { return services_->data.saves(); }

Settings& Context::settings() const { return services_->data.settings(); }

Signal<WriteOutcome>& Context::written() const { return services_->written; }

std::string Context::thumbnail() const {
    if (!services_->capture) return {};
    constexpr int width = 160;
    Screen screen = services_->screen();
    screen.pixels = {width, std::max(1, width * screen.size.y / screen.size.x)};
    Frame frame;
    {
        Canvas canvas(frame, screen, typesetter());
        stack().draw_play(canvas);
    }
    // A save is worth having without its picture.
    return services_->capture(frame).and_then(encode_png).value_or("");
}

WriteId Context::announce(WriteId write) const {
    services_->announced.insert(write);
    return write;
}

void Context::tell_of_recovery(const Error& damage) const {
    log().warn("{}", damage.message);
    notify("The save was damaged, so the one before it was loaded.");
}

void Context::tell_of_unreadable(const Error& error) const { services_->report("Could not load", error.message); }

namespace detail {

void Services::setting_problem(const std::string& message) {
    log.warn("{}", message);
    notices.add("Part of settings.json could not be used. The log says which.");
}

void Services::announce(std::span<const WriteOutcome> outcomes) {
    for (const WriteOutcome& outcome : outcomes) {
        const bool awaited = announced.erase(outcome.id) > 0;
        if (outcome.result) {
            if (awaited) notices.add("Saved");
        } else if (outcome.kind == WriteOutcome::Kind::settings) {
            log.warn("{}", outcome.result.error().message);
            notices.add("The settings could not be saved.");
        } else {
            report("Could not save", outcome.result.error().message);
        }
        written.emit(outcome);
    }
}

void Services::report(const Text& heading, const std::string& message) {
    log.error("{}", message);
    if (!unreported) unreported = {heading, message};
}

} // namespace detail
} // namespace gr
