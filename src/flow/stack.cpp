// How time, input and drawing reach the scenes. queue.cpp decides on requests, and lifecycle.cpp carries them out.
#include "callback.hpp"
#include "scene_extras.hpp"

#include <algorithm>
#include <ranges>

namespace gr::flow {

float TransitionState::progress(double alpha) const {
    const Seconds length = revealing ? transition.reveal : transition.cover;
    const Seconds passed = elapsed_before + (elapsed - elapsed_before) * alpha;
    return passed + time_tolerance >= length ? 1 : static_cast<float>(passed / length);
}

Stack::Stack(std::uint64_t seed) : seed_(seed) {}

Stack::~Stack() { shut_down(); }

void Stack::OwnClock::call(FunctionRef<void()> callback) { stack->call(nobody, callback); }

void Stack::call(SceneId scene, FunctionRef<void()> callback) {
    // The outer stack must not remove this one's scene from under it either.
    const auto enclosed = [&] {
        if (!busy()) changes_ = 0;
        {
            const Callback running(*this, scene);
            callback();
        }
        if (!busy() && serving() && has_work()) serve_queue();
    };
    if (owner_ != nullptr && !owner_->stack_->busy()) {
        owner_->call(enclosed);
    } else {
        enclosed();
    }
}

bool Stack::tick(Seconds elapsed) {
    require(!busy(), "a stack cannot be ticked from one of its own callbacks");
    poll();
    if (loading()) return false;

    call(nobody, [&] {
        ++ticks_;
        clock_.advance(elapsed);
        for (const auto& scene : scenes_) {
            if (waiting_ || !scene->running_) continue;
            scene->still_ = scene->stalled_;
            if (scene->stalled_) continue;
            act_as(scene->id_);
            const Seconds scaled = scene->advance(elapsed);
            scene->tick(scaled);
            scene->for_each_nested([&](Stack& inner) { inner.tick(scaled); });
        }
        advance_transition(elapsed);
    });
    return true;
}

Scene* Stack::listener() const { return !waiting_ && top() != nullptr && top()->running_ ? top() : nullptr; }

void Stack::dispatch(FunctionRef<void(Scene&)> deliver) {
    require(!busy(), "a stack cannot be given input from one of its own callbacks");
    if (Scene* const scene = listener()) call(scene->id_, [&] { deliver(*scene); });
}

void Stack::broadcast(FunctionRef<void(Scene&)> deliver) {
    call(nobody, [&] {
        for (const auto& scene : scenes_) call(scene->id_, [&] { deliver(*scene); });
    });
}

void Stack::draw(double alpha, FunctionRef<void(const Scene&, double)> draw_scene) const {
    struct Drawing {
        bool& flag;
        bool before = std::exchange(flag, true);
        ~Drawing() { flag = before; }
    } const drawing{drawing_};

    std::size_t lowest = scenes_.empty() ? 0 : scenes_.size() - 1;
    while (lowest > 0 && scenes_[lowest]->options_.draw_below) --lowest;
    for (const auto& scene : scenes().subspan(lowest)) draw_scene(*scene, scene->still_ || waiting_ ? 1 : alpha);
}

std::string Stack::names() const {
    std::string joined;
    for (const auto& scene : scenes_) joined.append(scene == scenes_.front() ? "" : ">").append(scene->name_);
    return joined;
}

Phase Stack::phase() const {
    for (const auto& scene : std::views::reverse(scenes_)) {
        const Phase phase = scene->options_.phase;
        if (phase != Phase::none) return phase == Phase::playing && !scene->running_ ? Phase::paused : phase;
    }
    return Phase::none;
}

Rng Stack::stream_for(std::string_view name) {
    return Rng(Hasher().add(seed_).add(name).add(streams_made_[std::string(name)]++).value());
}

std::optional<std::size_t> Stack::index_of(SceneId scene) const {
    for (std::size_t index = scenes_.size(); index-- > 0;)
        if (scenes_[index]->id_ == scene) return index;
    return std::nullopt;
}

} // namespace gr::flow
