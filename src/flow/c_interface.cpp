#include <greenroom/flow.h>
#include <greenroom/flow/fixed_step.hpp>
#include <greenroom/flow/stack.hpp>

#include <utility>

struct gr_stack {
    gr::FixedStep step;
    /// How many calls of this interface are under way. The last to return carries out a destroy.
    int calls = 0;
    bool doomed = false;

    struct Scenes : gr::flow::Stack {
        using Stack::shut_down;
    } scenes;
};

namespace {

using gr::Failure;
using Kind = gr::flow::Request::Kind;

int code_of(const Failure& failure) {
    switch (failure.cause) {
    case Failure::Cause::empty: return GR_E_EMPTY;
    case Failure::Cause::not_found: return GR_E_NOT_FOUND;
    case Failure::Cause::depth: return GR_E_DEPTH;
    case Failure::Cause::loop: return GR_E_LOOP;
    case Failure::Cause::busy: return GR_E_BUSY;
    case Failure::Cause::load:
    case Failure::Cause::cancelled: break;
    }
    return GR_E_LOAD;
}

int code_of(const gr::flow::Outcome& outcome) { return outcome ? 0 : code_of(outcome.error()); }

/// Calls a callback that may be null, and that may be C++ and throw: C has no way to hear of that but a result.
template <class R, class... Params>
int call(R (*callback)(Params...), std::type_identity_t<Params>... args) noexcept {
    try {
        if constexpr (std::is_void_v<R>) {
            if (callback != nullptr) callback(args...);
            return 0;
        } else {
            return callback != nullptr ? callback(args...) : 0;
        }
    } catch (...) {
        return GR_E_LOAD;
    }
}

/// A scene that was handed over. Wherever it ends up, it is released once.
class Handed {
public:
    explicit Handed(const gr_scene& given) noexcept : scene(given) {}
    Handed(Handed&& other) noexcept : scene(std::exchange(other.scene, {})), name_(std::move(other.name_)) {}
    ~Handed() { call(scene.release, scene.user); }

    std::string_view copy_name() {
        if (scene.name == nullptr) return {};
        name_ = std::make_unique<std::string>(scene.name);
        scene.name = name_->c_str();
        return *name_;
    }

    gr_scene scene;

private:
    std::unique_ptr<std::string> name_;
};

class CScene final : public gr::flow::Scene {
public:
    CScene(gr_stack* owner, Handed&& handed)
        : Scene(owner->scenes, {.draw_below = (handed.scene.flags & GR_DRAW_BELOW) != 0,
                                .run_below = (handed.scene.flags & GR_RUN_BELOW) != 0}),
          owner_(owner),
          handed_(std::move(handed)) {}

    static const gr_scene& of(const Scene& scene) { return static_cast<const CScene&>(scene).handed_.scene; }

private:
    int tell(auto callback, auto... args) {
        return ::call(handed_.scene.*callback, owner_, handed_.scene.user, args...);
    }

    gr::Result<float> poll_load() override {
        if (tell(&gr_scene::load) != 0) return gr::fail("{} failed to load", name());
        return 1.0F;
    }
    void enter() override { tell(&gr_scene::enter); }
    void pause() override { tell(&gr_scene::pause); }
    void resume() override { tell(&gr_scene::resume); }
    void leave() override { tell(&gr_scene::leave); }
    void tick(gr::Seconds elapsed) override { tell(&gr_scene::update, elapsed.count()); }
    bool failed(const Failure& failure) override { return tell(&gr_scene::failed, code_of(failure)) == 0; }

    gr_stack* owner_;
    Handed handed_;
};

/// The body of every function that can call back.
int guarded(gr_stack* stack, gr::FunctionRef<int()> body) noexcept {
    if (stack == nullptr) return GR_E_ARG;
    int result = GR_E_LOAD;
    ++stack->calls;
    try {
        result = body();
        if (stack->doomed && stack->calls == 1) stack->scenes.shut_down();
    } catch (...) {
        result = GR_E_LOAD; // only running out of memory gets here
    }
    if (--stack->calls == 0 && stack->doomed) delete stack;
    return result;
}

int bring(gr_stack* stack, Kind kind, const gr_scene* scene) {
    if (scene == nullptr) return GR_E_ARG;
    Handed handed(*scene);
    return guarded(stack, [&] {
        const std::string_view name = handed.copy_name();
        auto make = [stack, handed = std::move(handed)](gr::flow::Stack&) mutable {
            return std::make_unique<CScene>(stack, std::move(handed));
        };
        return code_of(stack->scenes.submit({kind, name, std::move(make)}));
    });
}

} // namespace

gr_stack* gr_stack_create() { return new (std::nothrow) gr_stack; }

void gr_stack_destroy(gr_stack* stack) {
    guarded(stack, [&] {
        stack->doomed = true;
        return 0;
    });
}

int gr_stack_push(gr_stack* stack, const gr_scene* scene) { return bring(stack, Kind::push, scene); }

int gr_stack_replace(gr_stack* stack, const gr_scene* scene) { return bring(stack, Kind::replace, scene); }

int gr_stack_set(gr_stack* stack, const gr_scene* scene) { return bring(stack, Kind::set, scene); }

int gr_stack_pop(gr_stack* stack) {
    return guarded(stack, [&] { return code_of(stack->scenes.close()); });
}

int gr_stack_pop_to(gr_stack* stack, const char* name) {
    if (name == nullptr) return GR_E_ARG;
    return guarded(stack, [&] { return code_of(stack->scenes.pop_to(name)); });
}

int gr_stack_count(const gr_stack* stack) {
    return stack != nullptr ? static_cast<int>(stack->scenes.scenes().size()) : GR_E_ARG;
}

const gr_scene* gr_stack_current(const gr_stack* stack) {
    return stack != nullptr && stack->scenes.top() != nullptr ? &CScene::of(*stack->scenes.top()) : nullptr;
}

int gr_stack_dispatch(gr_stack* stack, const void* event) {
    return guarded(stack, [&]() -> int {
        if (stack->scenes.busy()) return GR_E_BUSY;
        int result = 0;
        stack->scenes.dispatch([&](const gr::flow::Scene& top) {
            const gr_scene& scene = CScene::of(top);
            result = call(scene.event, stack, scene.user, event);
        });
        return result;
    });
}

int gr_stack_set_step(gr_stack* stack, double seconds, int most_per_frame) {
    if (stack == nullptr || !gr::is_duration(gr::Seconds(seconds)) || most_per_frame < 1) return GR_E_ARG;
    stack->step = gr::FixedStep(gr::Seconds(seconds), most_per_frame);
    return 0;
}

void gr_stack_get_step(const gr_stack* stack, double* seconds, int* most_per_frame) {
    if (stack == nullptr) return;
    if (seconds != nullptr) *seconds = stack->step.length().count();
    if (most_per_frame != nullptr) *most_per_frame = stack->step.most_per_frame();
}

int gr_stack_frame(gr_stack* stack, double elapsed_seconds) {
    if (!gr::is_duration(gr::Seconds(elapsed_seconds))) return GR_E_ARG;
    return guarded(stack, [&]() -> int {
        if (stack->scenes.busy()) return GR_E_BUSY;
        const auto [count, each] = stack->step.advance(gr::Seconds(elapsed_seconds));
        for (int i = 0; i < count && !stack->doomed; ++i) stack->scenes.tick(each);
        if (stack->doomed) return 0;
        stack->scenes.draw(stack->step.alpha(), [&](const gr::flow::Scene& visible, double alpha) {
            const gr_scene& scene = CScene::of(visible);
            call(scene.draw, stack, scene.user, alpha);
        });
        return 0;
    });
}
