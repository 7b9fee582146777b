// What can be read off a game: its values, and the parts of its hash.
#include "services.hpp"

#include <greenroom/game/scene.hpp>
#include <greenroom/ui/form.hpp>

#include <cmath>

namespace gr {
namespace {

/// As "Level[Map]>Pause", with the stacks inside a scene in brackets.
void outline(const flow::Stack& stack, std::string& text) {
    for (const auto& scene : stack.scenes()) {
        text.append(scene == stack.scenes().front() ? "" : ">").append(scene->name());
        for (const auto& inner : scene->nested()) {
            text += '[';
            outline(*inner, text);
            text += ']';
        }
    }
}

} // namespace

void Game::for_each_scene(FunctionRef<void(const Scene&)> visit) const {
    const auto walk = [&](this const auto& self, const flow::Stack& stack) -> void {
        for (const auto& scene : std::views::reverse(stack.scenes())) {
            for (const auto& inner : scene->nested()) self(*inner);
            visit(Scene::of(*scene));
        }
    };
    walk(*stack_);
}

const ui::Form* Game::form() const {
    const ui::Form* form = nullptr;
    for_each_scene([&](const Scene& scene) {
        if (form == nullptr && scene.in_front_) form = scene.active_form();
    });
    return form;
}

std::string_view Game::focus() const {
    const ui::Form* const active = form();
    const ui::Widget* const focused = active != nullptr ? active->focused() : nullptr;
    return focused != nullptr ? focused->label() : "";
}

Value Game::value(std::string_view name) const {
    if (name == "stack") return stack_->names();
    if (name == "focus") return std::string(focus());
    if (name == "notice") return std::string(services_->notices.showing());
    if (name == "tick") return stack_->ticks();
    if (name == "hash") return format("{:016x}", hash());
    std::optional<Value> found;
    for_each_scene([&](const Scene& scene) {
        for (const Scene::ExposedValue& exposed : scene.exposed_)
            if (!found && exposed.name == name) found = exposed.value().owned();
    });
    return found.value_or(Value());
}

void Game::read_state(FunctionRef<void(std::string_view, const Reading&)> visit) const {
    // Sums, since they grow evenly and so pack well in a replay. Their weights keep two scenes from trading places.
    double clocks = 0;
    std::uint64_t random = 0;
    Hasher world;
    std::uint64_t weight = 1;
    for_each_scene([&](const Scene& scene) {
        clocks += scene.now().count() * 1e6 * static_cast<double>(weight);
        random += scene.random_state().value_or(0) * weight;
        weight += 2;
        world.add(scene.world_.value());
    });
    outline_.clear();
    outline(*stack_, outline_);

    visit("stack", std::string_view(outline_));
    visit("clocks", std::int64_t{std::llround(clocks)});
    visit("random", static_cast<std::int64_t>(random));
    visit("world", Digest{world.value()});
    visit("focus", focus());
    for_each_scene([&](const Scene& scene) { scene.read_exposed(visit); });
}

std::uint64_t Game::hash() const {
    Hasher hasher;
    read_state([&](std::string_view, const Reading& reading) { add(hasher, reading); });
    return hasher.value();
}

} // namespace gr
