#include "loading_overlay.hpp"
#include "preferences.hpp"
#include "services.hpp"

#include <greenroom/core/overloaded.hpp>
#include <greenroom/game/menu_scene.hpp>

#include <algorithm>

namespace gr {
namespace {

constexpr std::string_view focus_lost = "focus lost";
constexpr std::string_view minimised = "minimised";
constexpr std::string_view pad_lost = "gamepad lost";

/// The tick that a variable step is measured against, and takes when it is asked for just one.
constexpr Seconds usual_tick = FixedStep().length();

/// What an event does to a cause for holding the scenes.
struct Interruption {
    std::string_view cause;
    bool begins = false;
};

Interruption interruption_by(const Event& event) {
    return std::visit(Overloaded{
                          [](WindowChange change) -> Interruption {
                              if (change == WindowChange::blur || change == WindowChange::focus)
                                  return {focus_lost, change == WindowChange::blur};
                              return {minimised, change == WindowChange::minimise};
                          },
                          [](const PadChanged& change) -> Interruption { return {pad_lost, !change.connected}; },
                          // The player may carry on with another device.
                          [](const ControlChanged& change) -> Interruption { return {change.down ? pad_lost : ""}; },
                          [](const auto&) -> Interruption { return {}; },
                      },
                      event);
}

Result<> load_theme(detail::Services& services, const Path& file) {
    if (file.empty()) return {};
    return services.assets.load<ui::Theme>(file).transform([&](const Asset<ui::Theme>& theme) {
        services.theme_file = theme;
        services.theme.restyle(*theme);
    });
}

/// From the top down, with the scenes inside a scene before it.
void for_each_scene(const flow::Stack& stack, FunctionRef<void(const flow::Scene&)> visit) {
    for (const auto& scene : std::views::reverse(stack.scenes())) {
        for (const auto& inner : scene->nested()) for_each_scene(*inner, visit);
        visit(*scene);
    }
}

} // namespace

Game::Game(Config config, Launch launch) : config_(std::move(config)), step_(config_.step) {
    services_ = std::make_unique<detail::Services>(config_, launch);
    stack_ = std::make_unique<Stack>(*services_, launch.seed);
    services_->root = stack_.get();
    context().set_size(config_.size);
    stack_->on_failure = [this](const Failure& failure) { note_failure(failure); };

    services_->watch_strings();
    const Result<> loaded = load_theme(*services_, config_.theme_file).and_then([&] {
        return detail::load_preferences(*services_, launch);
    });
    if (!loaded) {
        start_error_ = loaded.error();
        return;
    }
    if (config_.update) stack_->clock().every({}, [this] { config_.update(context(), tick_length_); });
    if (config_.start) config_.start(context());
    if (config_.first_scene != nullptr && stack_->finished() && !start_error_) config_.first_scene(*stack_);
    follow_up();
}

Game::~Game() {
    stack_->shut_down();
    services_->take_outcomes(true);
}

void Game::note_failure(const Failure& failure) {
    if (failure.cause == Failure::Cause::cancelled) return;
    if (stack_->scenes().empty()) {
        start_error_ = Error{failure.message};
    } else {
        services_->report("Something went wrong", failure.message);
    }
}

void Game::handle(const Event& event) {
    if (event == Event(WindowChange::close)) {
        stack_->shut_down();
        return;
    }
    if (const auto [cause, begins] = interruption_by(event); begins) {
        interruptions_[cause] = true;
    } else if (!cause.empty()) {
        if (interruptions_.contains(cause)) interruptions_[cause] = false;
        stack_->broadcast([cause](flow::Scene& scene) { scene.lift(cause); });
    }
    services_->devices.apply(event, [this](const InputEvent& input) { return deliver(input); });
    follow_up();
}

bool Game::deliver(const InputEvent& event) {
    if (!stack_->loading()) return stack_->deliver(event);
    const bool cancels = event.pressed(menu::back) && Scene::of(*stack_->incoming()).cancellable_ &&
                         loading_for_ >= detail::loading_overlay_delay;
    if (cancels) stack_->cancel_load();
    return cancels;
}

void Game::follow_up() {
    if (const auto report = std::exchange(services_->unreported, std::nullopt)) {
        // With the stack full there is no room for the dialog, and the log has it all the same.
        if (!finished() && stack_->scenes().size() < flow::Stack::most_scenes)
            stack_->push<Message>(report->heading, Text::verbatim(report->message));
    }
    while (!interruptions_.empty() && stack_->settled()) {
        const auto [cause, lasts] = *interruptions_.begin();
        interruptions_.erase(cause);
        stack_->broadcast([&](flow::Scene& scene) {
            const bool needs_hold = scene.running() ? !Scene::of(scene).interrupted() : scene.held();
            if (needs_hold && lasts) scene.hold(cause);
        });
    }
    if (!services_->window) return;
    const std::optional<Rect> field = form() != nullptr ? form()->text_field() : std::nullopt;
    if (std::exchange(text_field_, field) != field) services_->window(SetTextInput{field});
}

void Game::connect_window(std::function<void(const WindowCommand&)> window) { services_->window = std::move(window); }

void Game::tick() { tick(step_.variable() ? usual_tick : step_.length()); }

void Game::tick(Seconds elapsed) {
    if (finished() || stack_->loading()) return;
    tick_length_ = elapsed;
    services_->devices.advance(elapsed, [this](const InputEvent& input) { return deliver(input); });
    stack_->tick(elapsed);
    services_->notices.advance(elapsed);
    services_->take_outcomes(!services_->loads_in_background);
    follow_up();
}

void Game::frame(Seconds elapsed, FunctionRef<bool()> before_tick) {
    if (stack_->loading()) {
        loading_for_ += elapsed;
        stack_->poll();
        follow_up();
        return;
    }
    loading_for_ = {};
    const auto [count, each] = step_.advance(elapsed);
    const Seconds length = step_.variable() ? std::min(each, usual_tick * step_.most_per_frame()) : each;
    for (int i = 0; i < count && !stack_->loading() && before_tick(); ++i) tick(length);
}

void Game::frame(Seconds elapsed) {
    frame(elapsed, [] { return true; });
}

void Game::set_picture_size(Vec2i pixels) { services_->picture_size = pixels; }

void Game::draw(Frame& frame, double alpha) const {
    Canvas canvas(frame, services_->screen(), services_->typesetter);
    canvas.set_alpha(static_cast<float>(alpha));
    stack_->draw(canvas);
    if (config_.draw) config_.draw(context(), canvas);
    services_->notices.draw(canvas, services_->theme, services_->strings);

    const std::optional<float> progress = stack_->loading();
    const Seconds shown = loading_for_ - detail::loading_overlay_delay;
    if (!progress || shown < Seconds::zero()) return;
    canvas.set_camera(std::nullopt);
    if (config_.draw_loading) {
        config_.draw_loading(canvas, *progress, shown);
    } else {
        detail::draw_loading_overlay(canvas, {services_->theme, services_->typesetter, services_->strings}, *progress,
                                     shown);
    }
}

bool Game::finished() const { return stack_->finished(); }

const ui::Form* Game::form() const {
    const ui::Form* form = nullptr;
    for_each_scene(*stack_, [&](const flow::Scene& scene) {
        if (form == nullptr && Scene::of(scene).in_front_) form = Scene::of(scene).active_form();
    });
    return form;
}

Value Game::value(std::string_view name) const {
    if (name == "stack") return stack_->names();
    if (name == "notice") return services_->notices.showing();
    if (name == "tick") return stack_->ticks();
    if (name == "hash") return format("{:016x}", hash());
    if (name == "focus") {
        const ui::Widget* const focused = form() != nullptr ? form()->focused() : nullptr;
        return focused != nullptr ? focused->label() : "";
    }
    std::optional<Value> found;
    for_each_scene(*stack_, [&](const flow::Scene& scene) {
        for (const Scene::Exposed& exposed : Scene::of(scene).exposed_)
            if (!found && exposed.name == name) found = exposed.value();
    });
    return found.value_or(Value());
}

std::uint64_t Game::hash() const {
    Hasher hasher;
    stack_->hash(hasher);
    value("focus").hash(hasher);
    for_each_scene(*stack_, [&](const flow::Scene& scene) {
        for (const Scene::Exposed& exposed : Scene::of(scene).exposed_) exposed.value().hash(hasher);
    });
    return hasher.value();
}

} // namespace gr
