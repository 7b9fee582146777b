#pragma once

#include <greenroom/flow/stack.hpp>

#include <gtest/gtest.h>

#include <functional>
#include <string>

namespace gr::test {

using namespace gr::literals;

inline constexpr Seconds step{1.0 / 60};

/// Words in the order they happened.
class Diary {
public:
    void add(std::string_view word) { text_.append(text_.empty() ? "" : " ").append(word); }
    /// What was added since the last call.
    std::string take() { return std::exchange(text_, {}); }

private:
    std::string text_;
};

/// A scene that writes each callback into the shared Diary, and does what the test tells it.
class Probe : public flow::Scene {
public:
    using Reply = int;
    using Script = std::function<void(Probe&)>;

    Probe(flow::Stack& stack, SceneOptions options = {}, const Script& on_load = {}) : Scene(stack, options) {
        note("load");
        if (on_load) on_load(*this);
    }
    ~Probe() override { note("release"); }

    void note(std::string_view what) const { shared<Diary*>()->add(format("{}.{}", name(), what)); }
    using Scene::nest;
    using Scene::stall;

    Script on_enter;
    Script on_tick;
    std::function<Result<float>()> on_poll;

private:
    Result<float> poll_load() override { return on_poll ? on_poll() : 1.0F; }
    void enter() override {
        note("enter");
        if (on_enter) on_enter(*this);
    }
    void pause() override { note("pause"); }
    void resume() override { note("resume"); }
    void leave() override { note("leave"); }
    void tick(Seconds /*elapsed*/) override {
        if (on_tick) on_tick(*this);
    }
    bool failed(const Failure& failure) override {
        note(format("failed({})", failure.message));
        return true;
    }
};

struct A : Probe {
    using Probe::Probe;
};
struct B : Probe {
    using Probe::Probe;
};
struct C : Probe {
    using Probe::Probe;
};

inline constexpr SceneOptions opaque{};
inline constexpr SceneOptions overlay{.draw_below = true};
inline constexpr SceneOptions live_overlay{.draw_below = true, .run_below = true};

struct StackTest : testing::Test {
    template <class T>
    T& push(SceneOptions options = {}, const Probe::Script& on_load = {}) {
        stack->push<T>(options, on_load);
        diary.take();
        return *stack->find<T>();
    }
    void tick(int count = 1) const {
        for (int i = 0; i < count; ++i) stack->tick(step);
    }
    /// Runs the script once, in the scene's next tick.
    void during_tick(Probe& scene, const Probe::Script& script) const {
        scene.after(0s, [&] { script(scene); });
        tick();
    }

    void start_afresh(std::uint64_t seed = 0) {
        stack = std::make_unique<flow::Stack>(seed);
        stack->share<Diary*>(&diary);
    }
    StackTest() { start_afresh(); }

    Diary diary;
    std::unique_ptr<flow::Stack> stack;
};

} // namespace gr::test
