// The rules of the stack, written as plainly as they can be, and a random game to play on both them and the real thing.
#pragma once

#include <greenroom/core/rng.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

namespace gr::test::model {

enum class Verb { push, close, replace, set, pop_to, hold, lift };

struct Ask {
    Verb verb;
    /// The scene that it brings. All else about that scene follows from this number.
    int scene;
};

inline bool brings(Verb verb) { return verb == Verb::push || verb == Verb::replace || verb == Verb::set; }
inline std::string_view name_of(int scene) { return std::string_view("ABC").substr(scene % 3, 1); }
inline bool trait(int scene, int which, int percent) { return Rng(scene * 16 + which).below(100) < percent; }
inline bool runs_below(int scene) { return trait(scene, 0, 50); }
inline bool draws_below(int scene) { return trait(scene, 1, 50); }
inline bool fails(int scene) { return trait(scene, 2, 15); }
/// How many polls its load takes.
inline int load_polls(int scene) { return trait(scene, 3, 20) ? 3 : 1; }

/// Records callbacks, and decides what each asks for. Two sides that get the same callbacks get the same decisions.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : rng_(seed) {}

    std::vector<Ask> callback(int scene, std::string_view what) {
        note(scene, what);
        std::vector<Ask> asks;
        while (rng_.chance(asks.empty() ? 0.1F : 0.5F)) asks.push_back(ask());
        return asks;
    }
    Ask ask() {
        using enum Verb;
        constexpr std::array verbs{push,    push,    push, push,   push, close, close,
                                   replace, replace, set,  pop_to, hold, lift,  lift};
        return {rng_.pick(verbs), ++scenes_};
    }
    void note(int scene, std::string_view what) { log.push_back(format("{}.{}", scene, what)); }

    std::vector<std::string> log;

private:
    Rng rng_;
    int scenes_ = 0;
};

class Model {
public:
    explicit Model(std::uint64_t seed) : dice(seed) {}

    void from_outside(Ask ask) {
        if (ask.verb == Verb::hold || ask.verb == Verb::lift) {
            if (!stack_.empty()) set_held(stack_.back().id, ask.verb == Verb::hold);
        } else {
            queue_.push_back({ask, outside, 0});
        }
        drain();
    }

    void tick() {
        for (const Scene& scene : stack_)
            for (const auto* what : {"timer", "task", "tick"})
                if (scene.running) call(scene.id, what);
        drain();
    }

    void event() {
        if (!stack_.empty() && stack_.back().running) call(stack_.back().id, "event");
        drain();
    }

    void signal() {
        for (const int id : ids()) {
            if (find(id) == stack_.end()) continue;
            call(id, "signal");
            drain();
        }
    }

    void draw() {
        std::size_t lowest = stack_.empty() ? 0 : stack_.size() - 1;
        while (lowest > 0 && draws_below(stack_[lowest].id)) --lowest;
        for (std::size_t i = lowest; i < stack_.size(); ++i) dice.note(stack_[i].id, "draw");
    }

    void quit() { keep_only(0); }

    Dice dice;

private:
    static constexpr int outside = 0;

    struct Scene {
        int id;
        bool running = true;
    };
    struct Request {
        Ask ask;
        int asker;
        int callback;
    };

    std::vector<Scene>::iterator find(int id) { return std::ranges::find(stack_, id, &Scene::id); }
    [[nodiscard]] std::vector<int> ids() const {
        return stack_ | std::views::transform(&Scene::id) | std::ranges::to<std::vector>();
    }
    void set_held(int id, bool held) { held_[id] = held; }

    void call(int id, std::string_view what) {
        ++callbacks_;
        for (const Ask& ask : dice.callback(id, what)) {
            if (ask.verb == Verb::hold || ask.verb == Verb::lift) {
                set_held(id, ask.verb == Verb::hold);
            } else {
                queue_.push_back({ask, id, callbacks_});
            }
        }
    }

    void drain() {
        while (true) {
            while (judge(true)) {
            }
            if (queue_.empty()) return;
            const Request request = queue_.front();
            queue_.pop_front();
            if (request.asker != outside && find(request.asker) == stack_.end()) continue;
            if (!serve(request) && request.asker != outside) call(request.asker, "failed");
        }
    }

    std::optional<std::size_t> scenes_kept(const Request& request) {
        if (request.ask.verb == Verb::push) return stack_.size();
        if (request.ask.verb == Verb::set) return 0;
        if (stack_.empty()) return std::nullopt;
        if (request.ask.verb != Verb::pop_to)
            return request.asker == outside ? stack_.size() - 1 : find(request.asker) - stack_.begin();
        for (std::size_t kept = stack_.size(); kept > 0; --kept)
            if (name_of(stack_[kept - 1].id) == name_of(request.ask.scene)) return kept;
        return std::nullopt;
    }

    bool serve(const Request& request) {
        const auto [verb, id] = request.ask;
        const std::optional<std::size_t> kept = scenes_kept(request);
        if (!kept) return false;
        if (brings(verb)) {
            call(id, "load");
            if (fails(id)) {
                call(id, "release");
                return false;
            }
        }
        if (verb == Verb::close) {
            for (Request& later : queue_)
                if (later.callback == request.callback && later.ask.verb != Verb::close && request.asker != outside)
                    later.asker = *kept > 0 ? stack_[*kept - 1].id : outside;
        }
        keep_only(*kept);
        judge(!brings(verb) || runs_below(id));
        if (brings(verb)) {
            stack_.push_back({id});
            call(id, "enter");
        }
        return true;
    }

    void keep_only(std::size_t kept) {
        for (; stack_.size() > kept; stack_.pop_back()) {
            call(stack_.back().id, "leave");
            call(stack_.back().id, "release");
        }
    }

    /// Returns whether any scene paused or resumed.
    bool judge(bool reached) {
        std::vector<int> pauses;
        std::vector<int> resumes;
        for (Scene& scene : std::views::reverse(stack_)) {
            const bool runs = reached && !held_[scene.id];
            if (scene.running && !runs) pauses.push_back(scene.id);
            if (!scene.running && runs) resumes.insert(resumes.begin(), scene.id);
            scene.running = runs;
            reached = reached && runs_below(scene.id);
        }
        for (const int id : pauses) call(id, "pause");
        for (const int id : resumes) call(id, "resume");
        return !pauses.empty() || !resumes.empty();
    }

    std::vector<Scene> stack_;
    std::deque<Request> queue_;
    std::map<int, bool> held_;
    int callbacks_ = 0;
};

} // namespace gr::test::model
