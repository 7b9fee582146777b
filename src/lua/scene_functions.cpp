// What only a file that is a scene has: callbacks, exposed values, a menu and input.
#include "call.hpp"
#include "copying.hpp"
#include "sandbox.hpp"

namespace gr::lua::detail {
namespace {

using When = Function::When;

Machine& scene_machine(const Call& call) {
    if (!call.machine.is_scene()) throw std::runtime_error("only a file that is a scene can call it");
    return call.machine;
}

void check_count(std::size_t count, std::string_view what) {
    if (count > most_of_each) throw std::runtime_error(gr::format("there can be at most {} {}", most_of_each, what));
}

const Action& action_in(const Call& call, int index) {
    const std::string_view name = call[index].text();
    for (const std::span<const Action> actions : {call.game().actions(), std::span<const Action>(menu::all)})
        if (const auto found = std::ranges::find(actions, name, &Action::name); found != actions.end()) return *found;
    call[index].refuse("the name of an action in the game's Config, or of a menu's");
}

void keep(Call& call) {
    Machine& machine = scene_machine(call);
    if (machine.declared.kept) throw std::runtime_error("a scene keeps only one table");
    machine.declared.kept = call[1].table();
    push_keys_in_order(call.lua, 1);
    machine.declared.first_keys = Ref(call.lua, -1);
    lua_settop(call.lua, 1);
    for (const auto& [key, value] : machine.inherited().as<Data::Table>().value_or(Data::Table())) {
        push_data(call.lua, key);
        push_data(call.lua, value);
        lua_rawset(call.lua, 1);
    }
    call.give_top();
}

void expose(Call& call) {
    Machine& machine = scene_machine(call);
    check_count(machine.declared.exposed.size() + 1, "exposed values");
    machine.declared.exposed[std::string(call[1].text())] = call[2].function();
    machine.show_declared();
}

void pause_with(Call& call) {
    Machine& machine = scene_machine(call);
    const Action& action = action_in(call, 1);
    auto request = [&api = machine.api, scene = std::string(call[2].text()), arguments = call.data_from(3)] {
        return request_to_push(api, scene, arguments);
    };
    std::ignore = request(); // so that a wrong name is an error of this line
    machine.declared.pause_action = action;
    machine.declared.open_pause = [&stack = machine.host.stack(), request] { stack.submit(request()); };
}

void add_widget(const Call& call, std::move_only_function<void(ui::Container&)> add) {
    Machine& machine = scene_machine(call);
    check_count(++machine.declared.widget_count, "widgets");
    machine.declared.widgets.push_back(std::move(add));
    machine.show_declared();
}

template <ui::Label::Role role>
void label(Call& call) {
    add_widget(call, [text = Text(call[1].text())](ui::Container& panel) { panel.add<ui::Label>(text, role); });
}

void button(Call& call) {
    add_widget(call, [text = Text(call[1].text()), pressed = call[2].function()](ui::Container& panel) mutable {
        panel.add<ui::Button>(text, std::move(pressed));
    });
}

/// Adds a widget that edits a value, which its handler owns. `make` gets the panel, the name, the value and that.
template <class T>
void add_field(const Call& call, T first, Ref changed, const auto& make) {
    add_widget(call, [name = Text(call[1].text()), first, changed = std::move(changed),
                      make](ui::Container& panel) mutable {
        const auto value = std::make_shared<T>(first);
        // Lua counts options from 1.
        const auto tell = [](const Ref& script, T now) { script({std::same_as<T, int> ? Data(now + 1) : Data(now)}); };
        make(panel, name, *value, [value, tell, changed = std::move(changed)] { tell(changed, *value); });
    });
}

void toggle(Call& call) {
    add_field(call, call[2].truth(), call[3].function(), [](ui::Container& panel, Text name, bool& on, auto changed) {
        panel.add<ui::Toggle>(std::move(name), on, std::move(changed));
    });
}

void slider(Call& call) {
    add_field(call, call[2].real(), call[3].function(),
              [](ui::Container& panel, Text name, float& value, auto changed) {
                  panel.add<ui::Slider>(std::move(name), value, ui::Range(), std::move(changed));
              });
}

void choice(Call& call) {
    const std::vector<Text> options = call[2].options();
    const int first = call[3].integer(1, static_cast<int>(options.size())) - 1;
    add_field(call, first, call[4].function(), [options](ui::Container& panel, Text name, int& chosen, auto changed) {
        panel.add<ui::Choice>(std::move(name), options, chosen, std::move(changed));
    });
}

void clear(Call& call) { scene_machine(call).clear_menu(); }
void close_on(Call& call) { scene_machine(call).declared.close_action = action_in(call, 1); }

template <bool (Input::*question)(const Action&, Input::Who) const>
void ask_input(Call& call) {
    const Action& action = action_in(call, 1);
    const Input* const input = scene_machine(call).input();
    call.give(input != nullptr && (input->*question)(action, {}));
}

void axis(Call& call) {
    const Action& negative = action_in(call, 1);
    const Action& positive = action_in(call, 2);
    const Input* const input = scene_machine(call).input();
    call.give(input != nullptr ? input->axis(negative, positive) : 0);
}

void pointer(Call& call) {
    const Input* const input = scene_machine(call).input();
    const Vec2 at = input != nullptr ? input->pointer() : Vec2();
    call.give(at.x);
    call.give(at.y);
}

constexpr std::string_view question = "(action: string): boolean";

constexpr Function functions[]{
    {"scene.enter", "(fun())?", "Called when the scene is on the stack, and again after a reload."},
    {"scene.update", "(fun(dt: number))?", "Called on each tick, with its length in seconds."},
    {"scene.draw", "(fun(alpha: number))?", "Must change nothing. `alpha` is how far the frame is between two ticks."},
    {"scene.pause", "(fun())?", "Called when the scene stops running."},
    {"scene.resume", "(fun())?", "Called when it runs again."},
    {"scene.leave", "(fun())?", "Called before the scene goes."},
    {"scene.back", "(fun())?", "Called for Back in a menu, in place of closing it."},
    {"scene.draw_below", "boolean?", "The scene below shows through. By default, true for a menu."},
    {"scene.run_below", "boolean?", "The scene below goes on running."},
    {"scene.phase", R"("title"|"playing"|"paused"|"game_over"|nil)", "What the game is doing meanwhile."},
    {"scene.keep", "(state: T): T", "Gives the table back. After a reload, it has the plain data that it had before.",
     keep},
    {"scene.expose", "(name: string, value: fun(): any)", "Gives play tests a value, and adds it to the game's hash.",
     expose},
    {"scene.pause_with", "(action: string, scene: gr.SceneName, ...: any)",
     "Pushes that scene when the player presses the action, leaves the window or loses the gamepad.", pause_with},

    {"menu.heading", "(text: string)", "A scene with any widget is a menu.", label<ui::Label::Role::heading>},
    {"menu.label", "(text: string)", "Text that wraps.", label<ui::Label::Role::body>},
    {"menu.button", "(text: string, pressed: function)", "Its function may wait.", button},
    {"menu.toggle", "(name: string, on: boolean, changed: fun(on: boolean))", "On or off.", toggle},
    {"menu.slider", "(name: string, value: number, changed: fun(value: number))", "From 0 to 1.", slider},
    {"menu.choice", "(name: string, options: string[], chosen: integer, changed: fun(chosen: integer))",
     "One of several options.", choice},
    {"menu.clear", "()", "Removes every widget. A new one with the same text gets the focus back.", clear},
    {"menu.close_on", "(action: string)", "Makes an action do what Back does.", close_on},

    {"input.pressed", question, "True in one tick for each press.", ask_input<&Input::pressed>, When::always,
     quick_cost},
    {"input.held", question, "Whether it is down now.", ask_input<&Input::held>, When::always, quick_cost},
    {"input.released", question, "Whether it was let go since the last tick.", ask_input<&Input::released>,
     When::always, quick_cost},
    {"input.axis", "(negative: string, positive: string): number", "From -1 to 1.", axis, When::always, quick_cost},
    {"input.pointer", "(): number, number", "In logical pixels.", pointer, When::always, quick_cost},
};

} // namespace

std::span<const Function> scene_functions() { return functions; }

} // namespace gr::lua::detail
