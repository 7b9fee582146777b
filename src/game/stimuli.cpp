// How events, ticks, loads and writes move a game on, in an order that does not depend on the machine.
#include "loading_overlay.hpp"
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

bool closes(const Event& event) { return event == Event(WindowChange::close); }

} // namespace

void Game::handle(const Event& event) {
    if (stack_->loading() && !closes(event)) {
        missed_.push_back(event);
        if (cancels_load(event)) apply(stimulus::LoadCancelled{load_steps_});
    } else {
        apply(event);
    }
    catch_up();
}

bool Game::cancels_load(const Event& event) const {
    const auto* const change = std::get_if<ControlChanged>(&event);
    return change != nullptr && change->down && loading_for_ >= detail::loading_overlay_delay &&
           Scene::of(*stack_->incoming()).cancellable_ && context().bindings().does(change->control, menu::back);
}

void Game::tick() { tick(usual_tick); }

void Game::tick(Seconds elapsed) {
    if (finished() || stack_->loading()) return;
    apply(stimulus::TickDue{step_.variable() ? elapsed : step_.length()});
    if (DataFolder& data = services_->data; data.writing())
        end_writes(services_->writes_in_background ? data.poll() : data.flush());
    catch_up();
}

void Game::frame(Seconds elapsed, FunctionRef<bool()> before_tick) {
    if (stack_->loading()) {
        loading_for_ += elapsed;
        stack_->poll(); // for its progress
        catch_up();
        return;
    }
    loading_for_ = {};
    const auto [count, each] = step_.advance(elapsed);
    for (int i = 0; i < count && !stack_->loading() && before_tick(); ++i) tick(each);
}

void Game::frame(Seconds elapsed) {
    frame(elapsed, [] { return true; });
}

void Game::repeat(const Stimulus& stimulus) {
    if (const auto* const ended = std::get_if<stimulus::WritesEnded>(&stimulus)) {
        std::vector<WriteOutcome> outcomes;
        for (const Result<>& result : ended->results)
            if (services_->data.writing()) outcomes.push_back(services_->data.end_next_write(result));
        end_writes(outcomes);
        return;
    }
    const auto* const cancelled = std::get_if<stimulus::LoadCancelled>(&stimulus);
    while (stack_->loading() && (cancelled == nullptr || load_steps_ < cancelled->after)) go_on_loading();
    apply(stimulus);
}

void Game::apply(const Stimulus& stimulus) {
    const detail::LoadsStop stopping(*services_);
    load_steps_ = 0;
    if (services_->on_stimulus) services_->on_stimulus(stimulus);
    std::visit(Overloaded{
                   [&](const Event& event) { take_event(event, true); },
                   [&](const stimulus::Missed& missed) { take_event(missed.event, false); },
                   [&](const stimulus::TickDue& due) { run_tick(due.length); },
                   [&](const stimulus::LoadCancelled&) { stack_->cancel_load(); },
                   [](const auto&) {},
               },
               stimulus);
    follow_up();
    if (services_->on_tick && std::holds_alternative<stimulus::TickDue>(stimulus)) services_->on_tick(*this);
}

void Game::take_event(const Event& event, bool heard) {
    if (closes(event)) {
        missed_.clear();
        stack_->shut_down();
        return;
    }
    if (const auto [cause, begins] = interruption_by(event); begins) {
        interruptions_[cause] = true;
    } else if (!cause.empty()) {
        if (interruptions_.contains(cause)) interruptions_[cause] = false;
        stack_->broadcast([cause](flow::Scene& scene) { scene.lift(cause); });
    }
    services_->devices.apply(event, [&](const InputEvent& input) { return heard && stack_->deliver(input); });
}

void Game::run_tick(Seconds length) {
    if (finished()) return;
    tick_length_ = step_.variable() ? std::min(length, usual_tick * step_.most_per_frame()) : step_.length();
    services_->devices.advance(tick_length_, [this](const InputEvent& input) { return stack_->deliver(input); });
    stack_->tick(tick_length_);
    services_->notices.advance(tick_length_);
    for (const Error& problem : services_->data.settings().take_problems()) services_->setting_problem(problem.message);
}

void Game::end_writes(std::span<const WriteOutcome> outcomes) {
    if (outcomes.empty()) return;
    const detail::LoadsStop stopping(*services_);
    if (services_->on_stimulus) {
        stimulus::WritesEnded ended;
        for (const WriteOutcome& outcome : outcomes) ended.results.push_back(outcome.result);
        services_->on_stimulus(ended);
    }
    services_->announce(outcomes);
    follow_up();
}

void Game::go_on_loading() {
    const detail::LoadsStop stopping(*services_);
    ++load_steps_;
    services_->load_may_go_on = true;
    stack_->poll();
    follow_up();
}

void Game::finish_loading() {
    while (stack_->loading()) go_on_loading();
}

void Game::catch_up() {
    while (true) {
        if (stack_->loading()) {
            if (services_->loads_in_background && Scene::of(*stack_->incoming()).assets_in() < 1) return;
            go_on_loading();
        } else if (!missed_.empty()) {
            const stimulus::Missed next{std::move(missed_.front())};
            missed_.pop_front();
            apply(next);
        } else {
            return;
        }
    }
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
    const ui::Form* const active = form();
    const std::optional<Rect> field = active != nullptr ? active->text_field() : std::nullopt;
    if (std::exchange(text_field_, field) != field) services_->window(SetTextInput{field});
}

} // namespace gr
