// The instant in which the stack changes: who leaves, pauses, resumes and enters, and in what order.
#include "callback.hpp"
#include "scene_extras.hpp"

namespace gr::flow {

void Stack::commit(Change& change) {
    Request& request = change.request;
    if (request.kind == Request::Kind::close) {
        const auto& extras = scenes_[change.kept]->extras_;
        if (request.extras && extras && extras->ticket) extras->ticket->reply = std::move(request.extras->reply);
        if (!queue_.empty()) pass_on_requests(change.asker, change.kept > 0 ? scenes_[change.kept - 1]->id_ : nobody);
    }

    while (scenes_.size() > change.kept) remove_top();
    judge(change.scene.get());
    if (change.scene) {
        if (request.extras && request.extras->ticket) change.scene->more().ticket = request.extras->ticket;
        enter(std::move(change.scene));
    }
    changed();
    if (on_trace) trace(TraceEntry::Kind::change, request);
}

[[gnu::noinline]] void Stack::pass_on_requests(const Caller& closer, SceneId uncovered) {
    for (Queued& later : std::span(queue_).subspan(next_in_queue_)) {
        const bool same_callback = later.asker.scene == closer.scene && later.asker.serial == closer.serial;
        if (same_callback && closer.scene != nobody && later.request.kind != Request::Kind::close)
            later.asker.scene = uncovered;
    }
}

void Stack::judge(const Scene* arriving) {
    const auto tell_nested = [](Stack& inner) { inner.holds_changed(); };
    const bool reached =
        (arriving == nullptr || arriving->options_.run_below) && (owner_ == nullptr || owner_->running_);
    // On the way down, those that are to resume are linked up for the way back.
    Scene* resuming = nullptr;
    // What lies under a scene that lets nothing run was paused when that scene came.
    for (Scene* scene = top(); scene != nullptr; scene = scene->options_.run_below ? scene->below_ : nullptr) {
        const bool runs = reached && !scene->held();
        if (runs == scene->running_) continue;
        if (runs) {
            scene->next_to_resume_ = std::exchange(resuming, scene);
            continue;
        }
        scene->running_ = false;
        scene->still_ = true;
        scene->for_each_nested(tell_nested);
        act_as(scene->id_);
        scene->pause();
    }
    for (; resuming != nullptr; resuming = resuming->next_to_resume_) {
        resuming->running_ = true;
        act_as(resuming->id_);
        resuming->resume();
        resuming->for_each_nested(tell_nested);
    }
}

void Stack::enter(std::unique_ptr<Scene> arriving) {
    Scene& scene = *scenes_.emplace_back(std::move(arriving));
    act_as(scene.id_);
    scene.life_ = Clock::ClockLife::living;
    scene.running_ = true;
    scene.enter();
    if (scene.agenda_) scene.run_woken();
    scene.for_each_nested([](Stack& inner) { inner.holds_changed(); }); // which also serves what it has queued
    // It enters running, and is paused at once if something holds it.
    holds_changed_ = holds_changed_ || scene.extras_ || owner_ != nullptr;
}

void Stack::remove_top() {
    Scene& scene = *scenes_.back();
    scene.for_each_nested([](Stack& inner) { inner.shut_down(); });
    act_as(scene.id_);
    scene.leave();
    std::unique_ptr<Scene> gone = std::move(scenes_.back());
    scenes_.pop_back();
    release(std::move(gone));
}

void Stack::release(std::unique_ptr<Scene> scene) {
    act_as(departed);
    scene->for_each_nested([](Stack& inner) { inner.shut_down(); });
    scene->stop();
    if (scene->extras_ && scene->extras_->ticket) answered_.push_back(scene->extras_->ticket->done);
    scene.reset();
}

[[gnu::noinline]] void Stack::shut_down() {
    const Callback closing(*this, departed);
    if (waiting_) discard(std::exchange(waiting_, nullptr)->change);
    transition_.reset();
    while (!scenes_.empty()) remove_top();
    clock_.stop();
    while (!queue_.empty()) {
        Queued next = take_from_queue();
        Change lapsed{next.request, next.asker};
        discard(lapsed);
    }
    for (const Job& done : std::exchange(answered_, {})) done.cancel();
}

} // namespace gr::flow
