#include "model.hpp"

#include <greenroom/flow/stack.hpp>

#include <gtest/gtest.h>

namespace gr::test::model {
namespace {

/// The real stack, under the same random game as the Model.
class Real {
public:
    explicit Real(std::uint64_t seed) : dice(seed) {}

    void from_outside(Ask ask) {
        carry_out(*stack_, stack_->top(), ask);
        finish_loads();
    }
    void tick() {
        stack_->tick(Seconds(1));
        finish_loads();
    }
    void event() {
        stack_->dispatch([](flow::Scene& top) { static_cast<Actor&>(top).act("event"); });
        finish_loads();
    }
    void signal() {
        std::vector<int> listeners;
        for (const auto& scene : stack_->scenes()) listeners.push_back(static_cast<Actor&>(*scene).id);
        for (const int id : listeners) {
            signal_.emit(id);
            finish_loads();
        }
    }
    void draw() {
        stack_->draw(
            1, [this](const flow::Scene& scene, double) { dice.note(static_cast<const Actor&>(scene).id, "draw"); });
    }
    void quit() { stack_.reset(); }

    Dice dice;

private:
    class Actor : public flow::Scene {
    public:
        Actor(Real& game, int number)
            : Scene(*game.live_, {.draw_below = draws_below(number), .run_below = runs_below(number)}),
              id(number),
              game_(game) {
            act("load");
            every(Seconds(0), [this] { act("timer"); });
            start([this]() -> Task {
                while (true) {
                    co_await next_tick();
                    act("task");
                }
            });
            on(game.signal_, [this](int to) {
                if (to == id) act("signal");
            });
        }
        ~Actor() override { act("release"); }

        void act(std::string_view what) {
            for (const Ask& ask : game_.dice.callback(id, what)) game_.carry_out(*game_.live_, this, ask);
        }

        const int id;

    private:
        Result<float> poll_load() override {
            if (++polls_ < load_polls(id)) return 0.5F;
            return fails(id) ? Result<float>(fail("it fails")) : 1.0F;
        }
        void enter() override { act("enter"); }
        void pause() override { act("pause"); }
        void resume() override { act("resume"); }
        void leave() override { act("leave"); }
        void tick(Seconds /*elapsed*/) override { act("tick"); }
        bool failed(const Failure& /*failure*/) override {
            act("failed");
            return true;
        }

        Real& game_;
        int polls_ = 0;
    };

    void carry_out(flow::Stack& stack, flow::Scene* scene, Ask ask) {
        using Kind = flow::Request::Kind;
        const auto bring = [&](Kind kind) {
            stack.submit({kind, name_of(ask.scene),
                          [this, ask](flow::Stack&) { return std::make_unique<Actor>(*this, ask.scene); }});
        };
        switch (ask.verb) {
        case Verb::push: bring(Kind::push); break;
        case Verb::replace: bring(Kind::replace); break;
        case Verb::set: bring(Kind::set); break;
        case Verb::close: stack.close(); break;
        case Verb::pop_to: stack.pop_to(name_of(ask.scene)); break;
        case Verb::hold:
            if (scene != nullptr) scene->hold("cause");
            break;
        case Verb::lift:
            if (scene != nullptr) scene->lift("cause");
            break;
        }
    }

    void finish_loads() {
        while (stack_->loading()) stack_->poll();
    }

    Signal<int> signal_;
    std::unique_ptr<flow::Stack> stack_ = std::make_unique<flow::Stack>();
    /// Still set while the stack is being destroyed.
    flow::Stack* live_ = stack_.get();
};

template <class Side>
std::vector<std::string> play(std::uint64_t seed) {
    Side side(seed);
    Rng moves(~seed);
    for (int i = 0; i < 60; ++i) {
        switch (moves.below(6)) {
        case 0: side.tick(); break;
        case 1: side.event(); break;
        case 2: side.signal(); break;
        case 3: side.draw(); break;
        default: side.from_outside(side.dice.ask());
        }
    }
    side.quit();
    return side.dice.log;
}

TEST(Model, RandomRequestsFromEveryCallbackGoAsTheRulesSay) {
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const std::vector<std::string> real = play<Real>(seed);
        const std::vector<std::string> expected = play<Model>(seed);
        const auto [got, wanted] = std::ranges::mismatch(real, expected);
        ASSERT_TRUE(got == real.end() && wanted == expected.end())
            << "seed " << seed << ", callback " << got - real.begin() << ": " << (got != real.end() ? *got : "none")
            << " in place of " << (wanted != expected.end() ? *wanted : "none");

        std::map<std::string, std::string> lives;
        for (const std::string& entry : real) {
            const std::string what = entry.substr(entry.find('.') + 1);
            ++seen[what];
            std::string& life = lives[entry.substr(0, entry.find('.'))];
            ASSERT_FALSE(life.ends_with("release")) << entry << " came after the release, with seed " << seed;
            life = what;
        }
        for (const auto& [scene, last] : lives) ASSERT_EQ(last, "release") << scene << " with seed " << seed;
    }
    EXPECT_EQ(seen.size(), 13U);
    for (const auto& [what, count] : seen) EXPECT_GT(count, 500) << what;
}

} // namespace
} // namespace gr::test::model
