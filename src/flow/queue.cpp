// The way of a request: it queues, is checked at its turn, loads its scene, and waits for its transition to cover.
#include "callback.hpp"
#include "job_state.hpp"
#include "scene_extras.hpp"

#include <algorithm>
#include <array>

namespace gr::flow {
namespace {

using Kind = Request::Kind;
using Cause = Failure::Cause;

std::string_view verb(Kind kind) {
    constexpr std::array<std::string_view, 6> verbs{"push", "close", "replace", "set", "pop_to", "clear"};
    return verbs[std::to_underlying(kind)];
}

std::string_view subject(const Request& request) {
    return request.kind == Kind::pop_to ? request.extras->target : request.name;
}

Failure refusal(const Request& request, Cause cause, std::string_view why) {
    const std::string_view scene = subject(request);
    return {cause, format("{}{}{} was refused: {}", verb(request.kind), scene.empty() ? "" : " ", scene, why)};
}

Failure endless(const Request& request) {
    return refusal(request, Cause::loop,
                   format("the stack has changed {} times with no tick between", Stack::most_changes));
}

/// Bad data fails the load, whichever way it is reported. A bug is not to be hidden in a dialog.
template <class Step>
Result<float> guarded(const Step& step) {
    try {
        return step();
    } catch (const Bug&) {
        throw;
    } catch (const std::exception& exception) {
        return fail(Error{exception.what()});
    }
}

} // namespace

Outcome Stack::submit(Request&& request) {
    const auto caller = on_trace ? index_of(caller_.scene) : std::nullopt;
    return submit(std::move(request), caller_.scene, caller ? scenes_[*caller]->name_ : std::string_view());
}

Outcome Stack::submit(Request&& request, SceneId asker, std::string_view asker_name) {
    Change change{{std::move(request), {asker, caller_.serial}}};
    if (on_trace) change.order.asker_name = asker_name;

    if (!busy() && !waiting_ && serving()) {
        Outcome outcome;
        call(nobody, [&] { outcome = take_turn(change); });
        return outcome;
    }
    // Once a chain is over the limit its failures must not feed it, so these are not told to the asker.
    if (drawing_ || (busy() && changes_ > most_changes)) {
        const Request& refused = change.order.request;
        Failure failure = drawing_ ? refusal(refused, Cause::busy, "drawing cannot make requests") : endless(refused);
        trace(TraceEntry::Kind::error, change.order, failure.message);
        if (refused.extras && refused.extras->ticket) refused.extras->ticket->done.cancel();
        return std::unexpected(std::move(failure));
    }
    queue_.push_back(std::move(change.order));
    return {};
}

void Stack::holds_changed() {
    holds_changed_ = true;
    if (!busy()) call(nobody, [] {});
}

void Stack::serve_queue() {
    const Callback in_turn(*this, nobody);
    while (true) {
        if (std::exchange(holds_changed_, false)) {
            judge(nullptr);
            changed();
        } else if (!answered_.empty()) {
            for (const Job& done : std::exchange(answered_, {})) detail::JobState::of(done)->end_and_wake();
        } else if (!waiting_ && !queue_.empty()) {
            Change change{take_from_queue()};
            std::ignore = take_turn(change);
        } else {
            return;
        }
    }
}

Stack::Queued Stack::take_from_queue() {
    Queued order = std::move(queue_[next_in_queue_++]);
    if (next_in_queue_ == queue_.size()) {
        queue_.clear();
        next_in_queue_ = 0;
    }
    return order;
}

Outcome Stack::take_turn(Change& change) {
    Request& request = change.order.request;
    const SceneId asker = change.order.asker.scene;
    if (asker != nobody && !index_of(asker)) {
        trace(TraceEntry::Kind::lapsed, change.order);
        discard(change);
        return {};
    }
    change.number = ++changes_;
    if (change.number > most_changes) return refuse(change, endless(request));
    auto kept = plan(change.order);
    if (!kept) return refuse(change, std::move(kept.error()));
    if (!request.make && *kept == scenes_.size()) return {};

    change.kept = *kept;
    // A reveal that no tick has shown yet goes on: this request is part of the same change.
    if (transition_ && transition_->elapsed > Seconds::zero()) transition_.reset();
    return load(change);
}

std::expected<std::size_t, Failure> Stack::plan(const Queued& order) const {
    const Request& request = order.request;
    const auto refused = [&](Cause cause, std::string_view why) {
        return std::unexpected(refusal(request, cause, why));
    };
    switch (request.kind) {
    case Kind::push:
        if (scenes_.size() < most_scenes) return scenes_.size();
        return refused(Cause::depth, format("the stack already holds {} scenes", most_scenes));
    case Kind::close:
    case Kind::replace:
        if (scenes_.empty()) return refused(Cause::empty, "the stack is empty");
        return order.asker.scene == nobody ? scenes_.size() - 1 : *index_of(order.asker.scene);
    case Kind::pop_to:
        for (std::size_t kept = scenes_.size(); kept > 0; --kept)
            if (scenes_[kept - 1]->name_ == subject(request)) return kept;
        return refused(Cause::not_found, format("the stack is {}", scenes_.empty() ? "empty" : names()));
    case Kind::set:
    case Kind::clear: break;
    }
    return 0;
}

Outcome Stack::load(Change& change) {
    Request& request = change.order.request;
    if (request.make) {
        const SceneId id = change.scene ? change.scene->id_ : ++last_serial_;
        const Result<float> progress = guarded([&] {
            const Callback loading(*this, id);
            if (!change.scene) {
                birth_ = {request.name, id, change.kept > 0 ? scenes_[change.kept - 1].get() : nullptr};
                change.scene = request.make(*this);
            }
            return change.scene->poll_load();
        });
        birth_.id = nobody;
        if (!progress) return refuse(change, {Cause::load, progress.error().message});
        change.progress = std::max(change.progress, *progress);
        if (change.progress < 1) {
            waiting_ = std::make_unique<Change>(std::move(change));
            return {};
        }
    }

    if (request.extras && request.extras->transition) {
        transition_.emplace(std::move(*request.extras->transition));
        change.progress = 1;
        waiting_ = std::make_unique<Change>(std::move(change));
        advance_transition(Seconds::zero());
    } else {
        commit(change);
    }
    return {};
}

std::optional<float> Stack::loading() const {
    return waiting_ && waiting_->progress < 1 ? std::optional(waiting_->progress) : std::nullopt;
}

void Stack::poll() {
    require(!busy(), "a stack cannot be polled from one of its own callbacks");
    if (!loading()) return;
    call(nobody, [this] {
        const std::unique_ptr<Change> change = std::move(waiting_);
        changes_ = change->number;
        std::ignore = load(*change);
    });
}

void Stack::cancel_load() {
    if (!loading()) return;
    call(nobody, [this] {
        const std::unique_ptr<Change> change = std::move(waiting_);
        std::ignore = refuse(*change, refusal(change->order.request, Cause::cancelled, "its load was called off"));
    });
}

void Stack::advance_transition(Seconds elapsed) {
    if (!transition_) return;
    transition_->elapsed_before = std::exchange(transition_->elapsed, transition_->elapsed + elapsed);
    if (transition_->progress() < 1) return;

    if (!transition_->revealing) {
        covered();
        transition_->revealing = true;
        transition_->elapsed = transition_->elapsed_before = {};
        commit(*std::exchange(waiting_, nullptr));
    }
    if (transition_->progress() >= 1) transition_.reset();
}

void Stack::discard(Change& change) {
    Request& request = change.order.request;
    if (request.extras && request.extras->ticket) answered_.push_back(request.extras->ticket->done);
    if (change.scene) release(std::move(change.scene));
    const Callback releasing(*this, departed);
    request.make = nullptr;
}

Outcome Stack::refuse(Change& change, Failure failure) {
    trace(TraceEntry::Kind::error, change.order, failure.message);
    discard(change);
    bool handled = false;
    if (const auto asker = index_of(change.order.asker.scene)) {
        const Callback told(*this, change.order.asker.scene);
        handled = scenes_[*asker]->failed(failure);
    }
    if (!handled) report(failure);
    return std::unexpected(std::move(failure));
}

void Stack::report(const Failure& failure) const {
    if (on_failure) {
        on_failure(failure);
    } else if (owner_ != nullptr) {
        owner_->stack_->report(failure);
    }
}

void Stack::trace(TraceEntry::Kind kind, const Queued& order, std::string_view message) const {
    if (on_trace) on_trace({kind, verb(order.request.kind), subject(order.request), order.asker_name, message});
}

} // namespace gr::flow
