#include "services.hpp"
#include "trace.hpp"

#include <greenroom/game/scene.hpp>
#include <greenroom/game/transitions.hpp>

namespace gr {

Stack::Stack(detail::Services& services, std::uint64_t seed) : flow::Stack(seed), context_(services, *this) {
    if (!services.trace) return;
    on_trace = [this, &services](const flow::TraceEntry& entry) {
        services.trace(detail::trace_line(entry, services.root->ticks(), names()));
    };
}

Stack::~Stack() { shut_down(); }

bool Stack::deliver(const InputEvent& event) {
    bool consumed = false;
    dispatch([&](flow::Scene& top) { consumed = Scene::of(top).receive(event); });
    return consumed;
}

void Stack::changed() {
    const bool reachable = owner() == nullptr || Scene::of(*owner()).in_front_;
    for (const auto& each : scenes()) {
        Scene& scene = Scene::of(*each);
        context_.services_->started = true;
        scene.in_front_ = reachable && &scene == top() && scene.running();
        if (!scene.in_front_) scene.input_.cover();
        scene.sounds_.set_paused(!scene.running());
        for (const auto& inner : scene.nested()) Scene::of(*inner).changed();
    }
}

void Stack::covered() {
    draw_into(before_, [this](Canvas& canvas) { draw_scenes(canvas, 1); });
    before_.own_sprites();
}

void Stack::draw_scenes(Canvas& canvas, float alpha) const {
    flow::Stack::draw(alpha, [&](const flow::Scene& scene, double scene_alpha) {
        canvas.set_camera(std::nullopt);
        canvas.set_alpha(static_cast<float>(scene_alpha));
        Scene::of(scene).draw(canvas);
    });
    canvas.set_camera(std::nullopt);
    canvas.set_alpha(alpha);
}

void Stack::draw_play(Canvas& canvas) const {
    const flow::Scene* chosen = nullptr;
    for (const auto& scene : scenes())
        if (chosen == nullptr || scene->options().phase == Phase::playing) chosen = scene.get();
    if (chosen != nullptr) Scene::of(*chosen).draw(canvas);
}

void Stack::draw_into(Frame& frame, FunctionRef<void(Canvas&)> paint) const {
    Screen screen = context_.services_->screen();
    if (owner() != nullptr) screen.background = transparent;
    Canvas canvas(frame, screen, context_.typesetter());
    paint(canvas);
}

void Stack::draw(Canvas& canvas) const {
    const auto* const look = transition() ? std::any_cast<TransitionLook>(&transition()->transition.look) : nullptr;
    if (look == nullptr) {
        before_.lists.clear();
        draw_scenes(canvas, canvas.alpha());
        return;
    }
    draw_into(now_, [&](Canvas& inner) { draw_scenes(inner, canvas.alpha()); });
    const bool revealing = transition()->revealing;
    canvas.set_camera(std::nullopt);
    (*look)(canvas, {revealing ? before_ : now_, now_, revealing, transition()->progress(canvas.alpha())});
}

void Stack::draw(Canvas& canvas, const Rect& area) const {
    draw_into(inset_, [&](Canvas& inner) {
        inner.set_alpha(canvas.alpha());
        draw(inner);
    });
    canvas.picture(inset_, area);
}

} // namespace gr
