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

Stack& Scene::nest() { return of(flow::Scene::nest(std::make_unique<Stack>(*context_->services_, 0))); }

bool Scene::interrupted() {
    if (open_pause_) open_pause_();
    return open_pause_ != nullptr;
}

Result<float> Scene::poll_load() {
    // The game stands still only for its outermost stack, so a nested one must not take time that could vary.
    const bool patient = context_->services_->loads_in_background && stack().owner() == nullptr;
    for (; assets_checked_ < assets_.size(); ++assets_checked_) {
        const AnyAsset& asset = assets_[assets_checked_];
        if (patient && !asset.settled())
            return static_cast<float>(assets_checked_) / static_cast<float>(assets_.size());
        if (const Result<> loaded = asset.wait(); !loaded) return fail(loaded.error());
    }
    if (std::exchange(prepared_, true)) return 1.0F;
    return prepare().and_then([this] { return poll_load(); }); // it may have asked for more files
}

void Scene::tick(Seconds elapsed) {
    if (in_front_) input_.begin_tick([this](const InputEvent& event) { return handle(event); });
    update({elapsed, input_});
}

bool Scene::receive(const InputEvent& event) {
    bool consumed = input_.receive(event, [this](const InputEvent& own) {
        if (handle(own)) return true;
        const bool pausing = pause_action_ && own.pressed(*pause_action_);
        if (pausing) open_pause_();
        return pausing;
    });
    for (std::size_t i = 0; i < nested().size() && !consumed; ++i) consumed = of(*nested()[i]).deliver(event);
    return consumed;
}

} // namespace gr
