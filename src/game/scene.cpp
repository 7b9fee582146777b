#include "services.hpp"

#include <greenroom/game/scene.hpp>

#include <algorithm>

namespace gr {

Scene::Scene(Context& game, SceneOptions options)
    : flow::Scene(*game.home_, options),
      context_(&game),
      input_(game.services_->devices),
      sounds_(game.audio(), game.size()) {}

Context& Scene::context_of(flow::Stack& stack) {
    auto* const whole = dynamic_cast<Stack*>(&stack);
    require(whole != nullptr, "a gr::Scene can only go on a game's stack");
    return whole->context();
}

void Scene::expose(std::string name, std::move_only_function<Value() const> value) {
    exposed_.emplace_back(std::move(name), std::move(value));
}

void Scene::read_exposed(FunctionRef<void(std::string_view, const Reading&)> visit) const {
    for (const ExposedValue& exposed : exposed_) visit(exposed.name, exposed.value().reading());
}

bool Scene::has_window() const { return context_->services_->window != nullptr; }

Stack& Scene::nest() { return of(flow::Scene::nest(std::make_unique<Stack>(*context_->services_, 0))); }

bool Scene::interrupted() {
    if (open_pause_) open_pause_();
    return open_pause_ != nullptr;
}

float Scene::assets_in() const {
    for (std::size_t i = assets_checked_; i < assets_.size(); ++i) {
        if (!assets_[i].settled()) return static_cast<float>(i) / static_cast<float>(assets_.size());
        if (!assets_[i].wait()) break;
    }
    return 1;
}

Result<float> Scene::poll_load() {
    // It stops for its files however soon they come, so that what happens next does not depend on the disk. The game
    // stands still only for its outermost stack, so a nested one must not take time.
    detail::Services& services = *context_->services_;
    if (services.loads_stop && stack().owner() == nullptr && assets_checked_ < assets_.size() &&
        !std::exchange(services.load_may_go_on, false)) {
        const float share = assets_in();
        return share < 1 ? share : 0;
    }
    for (; assets_checked_ < assets_.size(); ++assets_checked_)
        if (const Result<> loaded = assets_[assets_checked_].wait(); !loaded) return fail(loaded.error());
    if (std::exchange(prepared_, true)) return 1.0F;
    return prepare().and_then([this] { return poll_load(); }); // it may have asked for more files
}

void Scene::tick(Seconds elapsed) {
    if (in_front_) input_.begin_tick([this](const InputEvent& event) { return route_input(event); });
    route_tick({elapsed, input_, world_});
}

bool Scene::receive(const InputEvent& event) {
    bool consumed = input_.receive(event, [this](const InputEvent& own) {
        if (route_input(own)) return true;
        const bool pausing = pause_action_ && own.pressed(*pause_action_);
        if (pausing) open_pause_();
        return pausing;
    });
    for (std::size_t i = 0; i < nested().size() && !consumed; ++i) consumed = of(*nested()[i]).deliver(event);
    return consumed;
}

} // namespace gr
