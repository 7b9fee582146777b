// The stack inside someone else's loop. It needs only greenroom::flow; here the "engine" is a terminal.
#include <greenroom/flow/fixed_step.hpp>
#include <greenroom/flow/stack.hpp>

#include <iostream>

namespace {

using namespace gr::literals;

/// Your own base class says what input and drawing are.
struct Screen : gr::flow::Scene {
    using Scene::Scene;
    virtual void key(char /*key*/) {}
    virtual void draw(std::ostream& out) const = 0;
};

struct Pause : Screen {
    explicit Pause(gr::flow::Stack& stack) : Screen(stack, {.draw_below = true}) {}
    void key(char /*key*/) override { close(); }
    void draw(std::ostream& out) const override { out << " (paused)"; }
};

struct GameOver : Screen {
    explicit GameOver(gr::flow::Stack& stack) : Screen(stack) {
        after(1s, [this] { close(); });
    }
    void draw(std::ostream& out) const override { out << "Time is up"; }
};

struct Level : Screen {
    int left = 4;

    explicit Level(gr::flow::Stack& stack) : Screen(stack) {
        start([this]() -> gr::Task {
            for (; left > 0; --left) co_await gr::wait(1s);
            replace<GameOver>();
        });
    }
    void key(char key) override {
        if (key == 'p') push<Pause>();
    }
    void draw(std::ostream& out) const override { out << "Time left: " << left; }
};

} // namespace

int main() {
    gr::flow::Stack stack;
    gr::FixedStep step(100ms, 10);
    stack.push<Level>();

    for (const char key : std::string_view("..pp...")) { // a frame a second, and the key pressed in each
        if (key != '.') stack.dispatch([&](gr::flow::Scene& top) { static_cast<Screen&>(top).key(key); });
        const auto [count, each] = step.advance(1s);
        for (int i = 0; i < count; ++i) stack.tick(each);
        if (stack.finished()) break;

        stack.draw(step.alpha(), [](const gr::flow::Scene& scene, double /*alpha*/) {
            static_cast<const Screen&>(scene).draw(std::cout);
        });
        std::cout << '\n';
    }
}
