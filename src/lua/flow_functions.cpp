// Requests, transitions and time.
#include "call.hpp"
#include "traceback.hpp"

#include <greenroom/game/transitions.hpp>

namespace gr::lua::detail {
namespace {

using When = Function::When;
using Kind = flow::Request::Kind;

bool is_file(std::string_view scene) { return scene.size() > 4 && same_name(scene.substr(scene.size() - 4), ".lua"); }

const GameScene& game_scene(const Api& api, std::string_view name) {
    const auto found = std::ranges::find(api.scenes(), name, &GameScene::name);
    if (found == api.scenes().end())
        throw std::runtime_error(
            gr::format("\"{}\" is neither a .lua file nor a scene that the game registered", name));
    return *found;
}

/// A call that may begin with a transition.
struct Asked {
    explicit Asked(const Call& call) {
        if (const auto* const given = call[1].find_handle<Transition>()) transition = *given;
        first = transition ? 2 : 1;
    }

    std::optional<Transition> transition;
    /// The argument after it.
    int first;
};

flow::Request request_for(const Call& call, Kind kind) {
    Asked asked(call);
    const std::string_view scene = call[asked.first].text();
    flow::Request request = request_to_push(call.machine.api, scene, call.data_from(asked.first + 1));
    request.kind = kind;
    return std::move(request).with(std::move(asked.transition));
}

template <Kind kind>
void ask(Call& call) {
    call.machine.host.stack().submit(request_for(call, kind));
}

TaskOf<Data> reply_on(std::shared_ptr<flow::Ticket> ticket, Data (*reply)(const std::any&)) {
    co_await ticket->done;
    co_return reply(ticket->reply);
}

void open(Call& call) {
    flow::Request request = request_for(call, Kind::push);
    const std::string_view scene = call[Asked(call).first].text();
    const auto ticket = request.more().ticket = std::make_shared<flow::Ticket>(gr::detail::open_ended_job());
    call.machine.host.stack().submit(std::move(request));
    call.wait_for(reply_on(ticket, is_file(scene) ? reply_of<lua::Scene> : game_scene(call.machine.api, scene).reply));
}

void close(Call& call) {
    Asked asked(call);
    flow::Request request{Kind::close};
    if (call[asked.first]) request.more().reply = call[asked.first].data();
    call.machine.host.stack().submit(std::move(request).with(std::move(asked.transition)));
}

void pop_to(Call& call) {
    Asked asked(call);
    const std::string_view scene = call[asked.first].text();
    call.machine.host.pop_to(is_file(scene) ? scene_name_for(scene) : std::string(scene), std::move(asked.transition));
}

void quit(Call& call) { call.machine.host.quit(Asked(call).transition); }

constexpr double usual_transition = 0.3;

void make_fade(Call& call) { call.give_handle(fade(call[1].duration(usual_transition), call[2].color(black))); }

void make_cross_fade(Call& call) { call.give_handle(cross_fade(call[1].duration(usual_transition))); }

template <Transition (*make)(Seconds, Direction), Direction usual>
void make_moving(Call& call) {
    using enum Direction;
    const Direction direction =
        call[2] ? call[2].one_of<Direction>({{"left", left}, {"right", right}, {"up", up}, {"down", down}}) : usual;
    call.give_handle(make(call[1].duration(usual_transition), direction));
}

void now(Call& call) {
    const Canvas* const canvas = call.machine.canvas;
    call.give(call.machine.host.now(canvas != nullptr ? canvas->alpha() : 1).count());
}

void wait_for_time(Call& call) { call.wait_for(time_passing(call.machine.host, call[1].duration())); }

void after(Call& call) {
    const Seconds delay = call[1].duration();
    call.give_handle(call.machine.own(call.machine.host.after(delay, call[2].function())));
}

void every(Call& call) {
    const Seconds period = call[1].duration();
    call.give_handle(call.machine.own(call.machine.host.every(period, call[2].function())));
}

void start(Call& call) {
    std::ignore = call[1].function();
    call.give_handle(call.machine.start(call.lua, lua_gettop(call.lua) - 1));
}

void run_file(Call& call) {
    call.machine.push_file(call.lua, call[1].file());
    lua_replace(call.lua, 1);
    call.next = Call::Next::call;
}

void run_module(Call& call) {
    const std::string file = to_utf8(call[1].file());
    std::string cycle;
    for (const std::string& running : running_files(call.lua))
        if (running == file || !cycle.empty()) cycle.append(running).append(" > ");
    if (!cycle.empty()) throw std::runtime_error(gr::format("files need each other in a cycle: {}{}", cycle, file));
    run_file(call);
}

const Job& job_of(const Call& call) { return call[1].handle<Job>("a job"); }
void cancel_job(Call& call) { job_of(call).cancel(); }
void job_active(Call& call) { call.give(job_of(call).active()); }
void wait_for_job(Call& call) { call.wait_for(end_of(job_of(call))); }

constexpr std::string_view request_signature = "(transition: gr.Transition, scene: gr.SceneName, ...: any)";
constexpr std::string_view moving_signature =
    R"((seconds?: number, direction?: "left"|"right"|"up"|"down"): gr.Transition)";

constexpr Function functions[]{
    {"gr.push", request_signature, "Puts a scene on top. It gets copies of the further arguments.", ask<Kind::push>,
     When::playing, request_cost},
    {"gr.replace", request_signature, "Puts a scene in place of this one and those above it.", ask<Kind::replace>,
     When::playing, request_cost},
    {"gr.set", request_signature, "Puts a scene in place of the whole stack.", ask<Kind::set>, When::playing,
     request_cost},
    {"gr.open", "(transition: gr.Transition, scene: gr.SceneName, ...: any): any",
     "Pushes a scene, waits until it has gone, and gives what it closed with.", open, When::waiting, request_cost},
    {"gr.close", "(transition: gr.Transition, result?: any)", "Removes this scene and those above it.", close,
     When::playing, request_cost},
    {"gr.pop_to", "(transition: gr.Transition, scene: gr.SceneName)", "Removes the scenes above that one.", pop_to,
     When::playing, request_cost},
    {"gr.quit", "(transition: gr.Transition)", "Ends the game.", quit, When::playing, request_cost},

    {"gr.fade", "(seconds?: number, color?: integer): gr.Transition", "Out to a colour, and in again.", make_fade},
    {"gr.cross_fade", "(seconds?: number): gr.Transition", "The old scenes dissolve into the new.", make_cross_fade},
    {"gr.slide", moving_signature, "The new scenes push the old ones out.", make_moving<slide, Direction::left>},
    {"gr.wipe", moving_signature, "An edge crosses the screen.", make_moving<wipe, Direction::right>},

    {"gr.now", "(): number", "The seconds that the scene has run. While drawing, they are between ticks.", now,
     When::always, quick_cost},
    {"gr.wait", "(seconds?: number): number", "Waits, at least until the next tick, and gives the seconds that passed.",
     wait_for_time, When::waiting, quick_cost},
    {"gr.after", "(seconds: number, callback: function): gr.Job", "Calls back once.", after},
    {"gr.every", "(seconds: number, callback: function): gr.Job", "Calls back once a period. 0 means every tick.",
     every},
    {"gr.start", "(task: function, ...: any): gr.Job", "Calls a function that may wait, and does not wait for it.",
     start},
    {"gr.run", "(file: string, ...: any): any", "Calls another Lua file as a function, which may wait.", run_file,
     When::playing, request_cost},
    {"Job:cancel", "()", "Ends the timer or task.", cancel_job},
    {"Job:active", "(): boolean", "Neither finished nor cancelled.", job_active, When::always, quick_cost},
    {"Job:wait", "()", "Waits until it has ended.", wait_for_job, When::waiting},
};

} // namespace

std::span<const Function> flow_functions() { return functions; }

const Function module_loader{"require", "", "", run_module, When::playing, request_cost};

TaskOf<Data> time_passing(const Clock& clock, Seconds time) {
    const Seconds before = clock.now();
    co_await gr::wait(time);
    co_return (clock.now() - before).count();
}

TaskOf<Data> end_of(Job job) {
    co_await job;
    co_return Data();
}

flow::Request request_to_push(const Api& api, std::string_view scene, std::vector<Data> arguments) {
    if (!is_file(scene)) return game_scene(api, scene).push(arguments);

    // The text of the name has to last as long as the request, and then the scene.
    struct Name {
        std::shared_ptr<const std::string> text;
    } const name{std::make_shared<std::string>(scene_name_for(scene))};
    flow::Request request = RequestMaker().push<lua::Scene>(among_assets(scene), std::move(arguments));
    request.name = *name.text;
    request.make = [name, make = std::move(request.make)](flow::Stack& stack) mutable {
        std::unique_ptr<flow::Scene> made = make(stack);
        made->share<Name>(name);
        return made;
    };
    return request;
}

} // namespace gr::lua::detail
