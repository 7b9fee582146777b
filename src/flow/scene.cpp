#include "scene_extras.hpp"

#include <algorithm>

namespace gr::flow {

Scene::Scene(Stack& stack, SceneOptions options)
    : Clock(ClockLife::unborn),
      stack_(&stack),
      below_(stack.birth_.below),
      name_(stack.birth_.name),
      id_(std::exchange(stack.birth_.id, Stack::nobody)),
      options_(options) {
    require(id_ != Stack::nobody, "a scene can only be constructed by a request, such as push<T>()");
}

Scene::~Scene() = default;

void Scene::set_options(SceneOptions options) {
    require(life() == ClockLife::unborn, "a scene's options can only be set while it loads");
    options_ = options;
}

void Scene::hold(std::string_view cause) {
    if (std::ranges::contains(more().holds, cause)) return;
    extras_->holds.emplace_back(cause);
    stack_->holds_changed();
}

void Scene::lift(std::string_view cause) {
    if (extras_ && std::erase(extras_->holds, cause) > 0) stack_->holds_changed();
}

bool Scene::held() const { return extras_ && !extras_->holds.empty(); }

Rng& Scene::random() {
    if (!more().random) extras_->random = stack_->stream_for(name_);
    return *extras_->random;
}

std::optional<std::uint64_t> Scene::random_state() const {
    return extras_ ? extras_->random.transform(&Rng::state) : std::nullopt;
}

std::span<const std::unique_ptr<Stack>> Scene::nested() const {
    return extras_ ? extras_->nested : std::span<const std::unique_ptr<Stack>>();
}

[[gnu::noinline]] void Scene::visit_nested(FunctionRef<void(Stack&)> visit) const {
    // NOLINTNEXTLINE(modernize-loop-convert): by index, since a visit may nest another
    for (std::size_t i = 0; i < extras_->nested.size(); ++i) visit(*extras_->nested[i]);
}

Stack& Scene::nest(std::unique_ptr<Stack> inner) {
    require(inner && inner->finished(), "only an empty stack can be nested");
    inner->owner_ = this;
    inner->seed_ = random().next();
    return *more().nested.emplace_back(std::move(inner));
}

void Scene::submit(Request&& request) {
    require(!stack_->in_draw(), "drawing cannot make requests");
    if (stack_->on_trace) request.more().asker_name = name_;
    stack_->submit(request, id_);
}

void Scene::call(FunctionRef<void()> callback) { stack_->call(id_, callback); }

const SharedData* Scene::data_below() const {
    if (below_ != nullptr) return below_;
    return stack_;
}

Scene::SceneExtras& Scene::more() { return *(extras_ ? extras_ : extras_ = std::make_unique<SceneExtras>()); }

} // namespace gr::flow
