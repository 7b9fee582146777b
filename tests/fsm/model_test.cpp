// Random charts, driven at random, against a model that walks a table of rules at run time.
#include <greenroom/core/rng.hpp>
#include <greenroom/fsm/machine.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>

namespace {

using namespace gr::fsm;

// Every chart has this tree, where 0 is the chart itself: 1(2(3 4) 5(6 7) 8) 9(10 11) 12.
constexpr std::array parents{0, 0, 1, 2, 2, 1, 5, 5, 1, 0, 9, 9, 0};
constexpr std::array names{"", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"};
constexpr int state_count = parents.size();
constexpr int rules_each = 3;

enum Kind { red, green, automatic, timed };

struct Plan {
    int number;
    int source;
    Kind kind;
    int target; // 0 to stay
    History history;
    gr::Seconds delay;
};

constexpr Plan plan_of(int seed, int source, int index) {
    const int number = source * rules_each + index;
    gr::Rng rng(gr::Hasher().add(seed).add(number).value());
    const auto kind = static_cast<Kind>(rng.below(4));
    Plan plan{number,
              source,
              kind,
              rng.between(1, state_count - 1),
              static_cast<History>(rng.below(3)),
              gr::Seconds(rng.between(1, 8) / 8.0)};
    if (kind < automatic && rng.chance(0.3F)) plan.target = 0;
    if (index == 0) plan = {number, source, red, source % (state_count - 1) + 1}; // so that every state is reachable
    return plan;
}

/// What has happened so far, which is also where guards get their answers.
struct Trace {
    std::string text;
    gr::Hasher hash;

    void note(const char* what, int number, int marks) {
        text += gr::format("{}{}:{} ", what, number, marks);
        hash.add(number).add(marks);
    }
    [[nodiscard]] bool dice(int salt, unsigned sides) const { return gr::Hasher(hash).add(salt).value() % sides == 0; }
    [[nodiscard]] bool allows(const Plan& plan) const { return dice(plan.number, plan.kind < automatic ? 2 : 6); }
    [[nodiscard]] bool echoes(Kind kind) const { return dice(-1 - kind, 6); }
};

template <int Id>
struct Node {
    int marks = 0;
};
struct Red {};
struct Green {};

template <int Seed, int Source, int Index>
constexpr auto rule() {
    static constexpr Plan plan = plan_of(Seed, Source, Index);
    using Target = Node<plan.target == 0 ? Source : plan.target>;
    const auto start = [] {
        if constexpr (plan.kind == red) return on<Red>();
        if constexpr (plan.kind == green) return on<Green>();
        if constexpr (plan.kind == automatic) return Rule<detail::Automatic>{};
        if constexpr (plan.kind == timed) return after(plan.delay);
    }();
    const auto staying =
        start.when([](const Trace& trace) { return trace.allows(plan); })
            .then([](Trace& trace, Node<Source>& from, Target& to, Sender<Red> send_red, Sender<Green> send_green) {
                trace.note("rule", plan.number, from.marks);
                to.marks += 100;
                if (trace.echoes(green)) send_green();
                if (trace.echoes(red)) send_red();
            });
    if constexpr (plan.target == 0)
        return staying;
    else
        return staying.template resume<Target>(plan.history);
}

template <int Seed, int Id>
constexpr auto node(auto... children) {
    return state<Node<Id>>(names[Id], on_entry([](Trace& trace, Node<Id>& own) { trace.note("in", Id, own.marks++); }),
                           on_exit([](Trace& trace, Node<Id>& own) { trace.note("out", Id, own.marks++); }),
                           on_update([](Trace& trace, Node<Id>& own) { trace.note("update", Id, own.marks++); }),
                           rule<Seed, Id, 0>(), rule<Seed, Id, 1>(), rule<Seed, Id, 2>(), children...);
}

template <int S>
constexpr auto random_chart = chart<Trace>(
    node<S, 1>(node<S, 2>(node<S, 3>(), node<S, 4>()), node<S, 5>(node<S, 6>(), node<S, 7>()), node<S, 8>()),
    node<S, 9>(node<S, 10>(), node<S, 11>()), node<S, 12>());

class Model {
public:
    Trace trace;

    explicit Model(int seed) : seed_(seed) {
        descend(History::none);
        settle();
    }

    [[nodiscard]] int leaf() const { return active_.back(); }

    bool send(Kind kind) {
        elapsed_ = late_ = {};
        if (!offer(kind)) return false;
        settle();
        return true;
    }

    void update(gr::Seconds elapsed) {
        elapsed_ = elapsed;
        late_ = {};
        for (const int state : active_) age_[state] += elapsed;
        settle();
        for (const int state : active_) trace.note("update", state, marks_[state]++);
        elapsed_ = late_ = {};
        settle();
    }

private:
    static std::vector<int> path_to(int state) {
        std::vector<int> path;
        for (; state != 0; state = parents[state]) path.insert(path.begin(), state);
        return path;
    }

    void settle() {
        while (true) {
            if (offer(automatic)) continue;
            if (queue_.empty()) return;
            offer(queue_.front());
            queue_.pop_front();
        }
    }

    bool offer(Kind kind) {
        for (const int state : active_ | std::views::reverse) {
            for (int index = 0; index < rules_each; ++index) {
                const Plan plan = plan_of(seed_, state, index);
                const gr::Seconds overdue = age_[state] - plan.delay;
                const bool due = kind == automatic && plan.kind == timed && overdue >= gr::Seconds{};
                if ((!due && plan.kind != kind) || !trace.allows(plan)) continue;
                if (due) late_ = overdue < elapsed_ ? overdue : gr::Seconds{};
                plan.target == 0 ? act(plan, state) : move(plan);
                return true;
            }
        }
        return false;
    }

    void act(const Plan& plan, int target) {
        trace.note("rule", plan.number, marks_[plan.source]);
        marks_[target] += 100;
        for (const Kind kind : {green, red})
            if (trace.echoes(kind)) queue_.push_back(kind);
    }

    void move(const Plan& plan) {
        const std::vector<int> way = path_to(plan.target);
        const std::vector<int> around = path_to(parents[plan.target]);
        const std::vector<int> source = path_to(plan.source);
        const auto kept = static_cast<std::size_t>(std::ranges::mismatch(around, source).in1 - around.begin());

        while (active_.size() > kept) {
            const int state = active_.back();
            active_.pop_back();
            trace.note("out", state, marks_[state]++);
            last_child_[parents[state]] = state;
        }
        for (const int state : way | std::views::drop(kept)) marks_[state] = 0;
        act(plan, plan.target);
        for (int state = 0; state < state_count; ++state)
            if (!std::ranges::contains(way, state)) marks_[state] = 0;
        for (const int state : way | std::views::drop(kept)) enter(state);
        descend(plan.history);
    }

    void descend(History history) {
        const int parent = active_.empty() ? 0 : leaf();
        if (parent + 1 == state_count || parents[parent + 1] != parent) return;
        enter(history != History::none && last_child_[parent] != 0 ? last_child_[parent] : parent + 1);
        descend(history == History::deep ? History::deep : History::none);
    }

    void enter(int state) {
        active_.push_back(state);
        age_[state] = late_;
        trace.note("in", state, marks_[state]++);
    }

    int seed_;
    std::vector<int> active_;
    std::deque<Kind> queue_;
    std::array<int, state_count> marks_{};
    std::array<int, state_count> last_child_{};
    std::array<gr::Seconds, state_count> age_{};
    gr::Seconds elapsed_{};
    gr::Seconds late_{};
};

template <class Subject>
Subject saved_and_restored(const Subject& machine) {
    std::map<std::string_view, int> marks;
    machine.visit([&](std::string_view name, const auto& data) { marks[name] = data.marks; });
    Subject restored = Subject::restore(machine.save()).value();
    restored.visit([&](std::string_view name, auto& data) { data.marks = marks.at(name); });
    return restored;
}

template <int Seed>
void compare_with_model() {
    Trace trace;
    Machine<random_chart<Seed>> machine(trace);
    Model model(Seed);
    gr::Rng rng(Seed);
    std::array<bool, state_count> visited{};
    for (int round = 0; round < 3000; ++round) {
        const gr::Seconds elapsed(rng.below(12) / 16.0);
        switch (rng.below(4)) {
        case 0: ASSERT_EQ(machine.send(trace, Red{}), model.send(red)); break;
        case 1: ASSERT_EQ(machine.send(trace, std::variant<Red, Green>(Green{})), model.send(green)); break;
        case 2: machine = saved_and_restored(machine); break;
        default: machine.update(trace, elapsed); model.update(elapsed);
        }
        ASSERT_EQ(std::exchange(trace.text, ""), std::exchange(model.trace.text, "")) << "in round " << round;
        ASSERT_EQ(machine.id(), model.leaf());
        visited[machine.id()] = true;
    }
    EXPECT_EQ(std::ranges::count(visited, true), 8) << "every leaf should have been rested in";
}

TEST(Model, AgreesOnRandomCharts) {
    compare_with_model<1>();
    compare_with_model<2>();
}

} // namespace
