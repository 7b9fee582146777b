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

/// `why` is for a load, which knows best.
[[gnu::cold]] Failure refusal(const Stack& stack, const Request& request, Cause cause, std::string_view why = {}) {
    const auto because = [&](std::string_view reason) {
        const std::string_view scene = subject(request);
        return Failure{cause,
                       format("{}{}{} was refused: {}", verb(request.kind), scene.empty() ? "" : " ", scene, reason)};
    };
    switch (cause) {
    case Cause::cancelled: return because("its load was called off");
    case Cause::empty: return because("the stack is empty");
    case Cause::not_found: return because("the stack is " + (stack.scenes().empty() ? "empty" : stack.names()));
    case Cause::depth: return because(format("the stack already holds {} scenes", Stack::most_scenes));
    case Cause::loop:
        return because(format("the stack has changed {} times with no tick between", Stack::most_changes));
    case Cause::busy: return because("drawing cannot make requests");
    case Cause::load: break;
    }
    return {cause, std::string(why)};
}

} // namespace

Stack::Waiting::Waiting(Change&& begun)
    : request(std::move(begun.request)),
      change{request, begun.asker, begun.kept, std::move(begun.scene), nullptr, begun.progress, begun.number} {}

[[gnu::flatten]] Outcome Stack::submit(Request& request, SceneId asker) {
    const bool enclosed = owner_ == nullptr || (serving() && owner_->stack_->busy() && !in_draw());
    if (busy() || waiting_ || !enclosed) return submit_indirectly(request, asker);

    Change change{request, {asker}};
    changes_ = 0;
    {
        const Callback in_turn(*this, nobody);
        take_turn(change);
    }
    if (has_work()) serve_queue();
    if (change.failure) return std::unexpected(std::move(*change.failure));
    return {};
}

[[gnu::noinline]] Outcome Stack::submit_indirectly(Request& request, SceneId asker) {
    if (!busy() && !waiting_ && serving() && !in_draw()) { // the outer stack must not remove this one in mid-change
        Outcome outcome;
        owner_->call([&] { outcome = submit(request, asker); });
        return outcome;
    }
    if (const auto index = on_trace ? index_of(asker) : std::nullopt)
        request.more().asker_name = scenes_[*index]->name_;
    // Once a chain is over the limit its failures must not feed it, so these are not told to the asker.
    if (in_draw() || (busy() && changes_ > most_changes)) {
        Failure failure = refusal(*this, request, in_draw() ? Cause::busy : Cause::loop);
        trace(TraceEntry::Kind::error, request, failure.message);
        if (request.extras && request.extras->ticket) request.extras->ticket->done.cancel();
        return std::unexpected(std::move(failure));
    }
    queue_.emplace_back(std::move(request), Caller{asker, caller_.serial});
    return {};
}

[[gnu::noinline]] void Stack::holds_changed() {
    holds_changed_ = true;
    if (!busy()) call(nobody, [] {});
}

[[gnu::noinline]] void Stack::serve_queue() {
    const Callback in_turn(*this, nobody);
    while (true) {
        if (std::exchange(holds_changed_, false)) {
            judge(nullptr);
            changed();
        } else if (!answered_.empty()) {
            for (const Job& done : std::exchange(answered_, {})) detail::JobState::of(done)->end_and_wake();
        } else if (!waiting_ && !queue_.empty()) {
            Queued next = take_from_queue();
            Change change{next.request, next.asker};
            take_turn(change);
        } else {
            return;
        }
    }
}

Stack::Queued Stack::take_from_queue() {
    Queued next = std::move(queue_[next_in_queue_++]);
    if (next_in_queue_ == queue_.size()) {
        queue_.clear();
        next_in_queue_ = 0;
    }
    return next;
}

void Stack::take_turn(Change& change) {
    if (change.asker.scene != nobody && !index_of(change.asker.scene)) {
        lapse(change);
    } else if (plan(change)) {
        if (!change.request.make && change.kept == scenes_.size()) {
            --changes_; // there is nothing to do
            return;
        }
        // A reveal that no tick has shown yet goes on: this request is part of the same change.
        if (transition_ && transition_->elapsed > Seconds::zero()) transition_.reset();
        load(change);
    }
}

bool Stack::plan(Change& change) {
    const auto unless = [&](bool wrong, Cause cause) {
        if (wrong) refuse(change, cause);
        return !wrong;
    };
    change.number = ++changes_;
    if (!unless(change.number > most_changes, Cause::loop)) return false;

    switch (change.request.kind) {
    case Kind::push: change.kept = scenes_.size(); return unless(change.kept == most_scenes, Cause::depth);
    case Kind::close:
    case Kind::replace:
        change.kept = change.asker.scene == nobody ? scenes_.size() - 1 : *index_of(change.asker.scene);
        return unless(scenes_.empty(), Cause::empty);
    case Kind::pop_to:
        change.kept = scenes_.size();
        while (change.kept > 0 && scenes_[change.kept - 1]->name_ != subject(change.request)) --change.kept;
        return unless(change.kept == 0, Cause::not_found);
    case Kind::set:
    case Kind::clear: break;
    }
    return true;
}

void Stack::load(Change& change) {
    if (change.request.make && !load_scene(change)) return;
    if (change.request.extras && change.request.extras->transition) {
        begin_transition(change);
    } else {
        commit(change);
    }
}

bool Stack::load_scene(Change& change) {
    // Bad data fails the load, whichever way it is reported. A bug is not to be hidden in a dialog.
    const Result<float> progress = [&]() -> Result<float> {
        try {
            act_as(change.scene ? change.scene->id_ : ++last_serial_);
            if (!change.scene) {
                birth_ = {change.request.name, caller_.scene,
                          change.kept > 0 ? scenes_[change.kept - 1].get() : nullptr};
                change.scene = change.request.make(*this);
            }
            return change.scene->poll_load();
        } catch (const Bug&) {
            throw;
        } catch (const std::exception& exception) {
            birth_ = {};
            return fail(Error{exception.what()});
        }
    }();
    if (!progress) {
        refuse(change, Cause::load, progress.error().message);
        return false;
    }
    if (*progress >= 1) return true;
    change.progress = std::max(change.progress, *progress);
    waiting_ = std::make_unique<Waiting>(std::move(change));
    return false;
}

std::optional<float> Stack::loading() const {
    return waiting_ && waiting_->change.progress < 1 ? std::optional(waiting_->change.progress) : std::nullopt;
}

void Stack::poll() {
    require(!busy(), "a stack cannot be polled from one of its own callbacks");
    if (!loading()) return;
    call(nobody, [this] {
        changes_ = waiting_->change.number;
        load(std::exchange(waiting_, nullptr)->change);
    });
}

void Stack::cancel_load() {
    if (loading()) call(nobody, [this] { refuse(std::exchange(waiting_, nullptr)->change, Cause::cancelled); });
}

[[gnu::noinline]] void Stack::begin_transition(Change& change) {
    transition_.emplace(std::move(*change.request.extras->transition));
    change.progress = 1;
    waiting_ = std::make_unique<Waiting>(std::move(change));
    advance_transition(Seconds::zero());
}

void Stack::advance_transition(Seconds elapsed) {
    if (!transition_) return;
    transition_->elapsed_before = std::exchange(transition_->elapsed, transition_->elapsed + elapsed);
    if (transition_->progress() < 1) return;

    if (!transition_->revealing) {
        covered();
        transition_->revealing = true;
        transition_->elapsed = transition_->elapsed_before = {};
        commit(std::exchange(waiting_, nullptr)->change);
    }
    if (transition_->progress() >= 1) transition_.reset();
}

void Stack::discard(Change& change) {
    Request& request = change.request;
    if (request.extras && request.extras->ticket) answered_.push_back(request.extras->ticket->done);
    if (change.scene) release(std::move(change.scene));
    act_as(departed);
    request.make = nullptr;
}

[[gnu::noinline]] void Stack::lapse(Change& change) {
    trace(TraceEntry::Kind::lapsed, change.request);
    discard(change);
}

[[gnu::noinline]] void Stack::refuse(Change& change, Cause cause, std::string_view why) {
    change.failure = std::make_unique<Failure>(refusal(*this, change.request, cause, why));
    trace(TraceEntry::Kind::error, change.request, change.failure->message);
    discard(change);
    if (const auto asker = index_of(change.asker.scene)) {
        act_as(change.asker.scene);
        if (scenes_[*asker]->failed(*change.failure)) return;
    }
    act_as(nobody);
    report(*change.failure);
}

void Stack::report(const Failure& failure) const {
    if (on_failure) {
        on_failure(failure);
    } else if (owner_ != nullptr) {
        owner_->stack_->report(failure);
    }
}

[[gnu::noinline]] void Stack::trace(TraceEntry::Kind kind, const Request& request, std::string_view message) const {
    if (!on_trace) return;
    const std::string_view asker = request.extras ? request.extras->asker_name : std::string_view();
    on_trace({kind, verb(request.kind), subject(request), asker, message});
}

} // namespace gr::flow
