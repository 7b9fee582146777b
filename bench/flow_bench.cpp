// flow.push_pop: one push and one close on a stack that holds a level, beside the least that any stack could do:
// allocate a scene with the same data, make the same virtual calls (load, pause, enter, leave, resume), and delete it.
// Its sizes are the number of scenes beneath.
// flow.timers: one tick of a scene with 100,000 timers waiting, beside one with 100. In both, one fires every tick.
#include "harness.hpp"
#include "sizes.hpp"
#include "suites.hpp"

#include <greenroom/flow/stack.hpp>

#include <memory>

namespace bench {
namespace {

using namespace gr::literals;

constexpr int rounds = 200'000;

struct Bare {
    virtual ~Bare() = default;
    virtual gr::Result<float> poll_load() = 0;
    virtual void enter() = 0;
    virtual void pause() = 0;
    virtual void resume() = 0;
    virtual void leave() = 0;
};

template <class Base>
struct Counting final : Base {
    template <class... Context>
    explicit Counting(long& count, Context&... context) : Base(context...), calls(&count) {}
    Counting(gr::flow::Stack& stack, long* count) : Counting(*count, stack) {}

    gr::Result<float> poll_load() override {
        ++*calls;
        return 1.0F;
    }
    void enter() override { ++*calls; }
    void pause() override { ++*calls; }
    void resume() override { ++*calls; }
    void leave() override { ++*calls; }

    long* calls;
};

using Ours = Counting<gr::flow::Scene>;

/// Hides the scene's type, as a stack in a library would, so that the calls stay virtual.
std::unique_ptr<Bare> make_bare(long& calls) {
    Bare* volatile const hidden = new Counting<Bare>(calls);
    return std::unique_ptr<Bare>(hidden);
}

void push_pop(Runner& runner, int depth) {
    const std::string name = sized("flow.push_pop", depth, 1);
    if (!runner.wants(name)) return;
    long our_calls = 0;
    gr::flow::Stack stack;
    for (int i = 0; i < depth; ++i) stack.push<Ours>(&our_calls);
    const auto ours = [&] {
        for (int i = 0; i < rounds; ++i) {
            stack.push<Ours>(&our_calls);
            stack.close();
        }
    };

    long bare_calls = our_calls;
    const std::unique_ptr<Bare> level = make_bare(bare_calls);
    const auto bare = [&] {
        for (int i = 0; i < rounds; ++i) {
            std::unique_ptr<Bare> menu = make_bare(bare_calls);
            if (!menu->poll_load()) return;
            level->pause();
            menu->enter();
            menu->leave();
            menu.reset();
            level->resume();
        }
    };

    runner.measure({.name = name,
                    .unit = "ns/pair",
                    .ours = [&] { return nanoseconds(Clock::cpu, ours) / rounds; },
                    .peers = {{"bare allocation and calls", [&] { return nanoseconds(Clock::cpu, bare) / rounds; }}}});
    gr::require(our_calls == bare_calls, "the two sides made different numbers of calls");
}

class Timers {
public:
    explicit Timers(int waiting) {
        stack_.push<gr::flow::Scene>();
        for (int i = 0; i < waiting; ++i) stack_.top()->after(1000h + stack_.top()->random().below(1000) * 1s, [] {});
        stack_.top()->every(step, [this] { ++fired_; });
    }

    double nanoseconds_a_tick() {
        fired_ = 0;
        const double total = nanoseconds(Clock::cpu, [&] {
            for (int i = 0; i < rounds; ++i) stack_.tick(step);
        });
        gr::require(fired_ == rounds, "a timer did not fire on every tick");
        return total / rounds;
    }

private:
    static constexpr gr::Seconds step{1.0 / 64};
    gr::flow::Stack stack_;
    int fired_ = 0;
};

void timers(Runner& runner, int waiting) {
    const std::string name = sized("flow.timers", waiting, 100'000);
    if (!runner.wants(name)) return;
    Timers many(waiting);
    Timers few(100);
    runner.measure({.name = name,
                    .unit = "ns/tick",
                    .ours = [&] { return many.nanoseconds_a_tick(); },
                    .peers = {{"ours with 100 timers", [&] { return few.nanoseconds_a_tick(); }}}});
}

void run(Runner& runner) {
    for (const int depth : {1, 10, 100}) push_pop(runner, depth);
    for (const int waiting : {10'000, 100'000, 1'000'000}) timers(runner, waiting);
}

} // namespace

Suite flow_suite() { return {.name = "flow", .benchmarks = {"flow.push_pop", "flow.timers"}, .run = run}; }

} // namespace bench
