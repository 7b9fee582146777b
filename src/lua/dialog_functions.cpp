// The ready-made dialogs that a script can wait for.
#include "call.hpp"

#include <greenroom/game/screens/dialogue.hpp>

namespace gr::lua::detail {
namespace {

using When = Function::When;

struct Awaited {
    /// The scene whose own file waits. Null for a cutscene.
    const gr::Scene* by;
};

template <class Dialog>
struct AwaitedDialog final : Dialog, Awaited {
    static constexpr std::string_view scene_name = flow::scene_name_of<Dialog>();

    template <class... Args>
    AwaitedDialog(Context& game, Awaited awaited, Args... args) : Dialog(game, std::move(args)...), Awaited(awaited) {}
};

template <class Dialog, class... Args>
auto open_dialog(const Machine& machine, Args... args) {
    const Awaited awaited{machine.is_scene() ? &machine.host : nullptr};
    return machine.host.open<AwaitedDialog<Dialog>>(awaited, std::move(args)...);
}

TaskOf<Data> answer_to(const Machine& machine, Text question, Text detail) {
    co_return co_await open_dialog<Confirm>(machine, std::move(question), std::move(detail)) == Answer::yes;
}

TaskOf<Data> reading_of(const Machine& machine, Text heading, Text text) {
    co_await open_dialog<Message>(machine, std::move(heading), std::move(text));
    co_return Data();
}

TaskOf<Data> choice_in(const Machine& machine, Speaker speaker, Text text, Choices choices) {
    const std::optional<int> chosen = co_await open_dialog<Dialogue>(machine, speaker, text, choices);
    co_return chosen ? Data(*chosen + 1) : Data();
}

Speaker speaker_in(const Argument& speaker) {
    if (!speaker.is_table()) return {speaker.words()};
    const Argument portrait = speaker["portrait"];
    return {speaker["name"].words(), portrait ? portrait.handle<ImageHandle>("an image").image() : Image()};
}

void say(Call& call) {
    const Text text = call[2].text();
    const Choices choices = call[3] ? call[3].options() : Choices();
    call.wait_for(choice_in(call.machine, speaker_in(call[1]), text, choices));
}

void confirm(Call& call) { call.wait_for(answer_to(call.machine, call[1].text(), call[2].words())); }
void message(Call& call) { call.wait_for(reading_of(call.machine, call[1].text(), call[2].words())); }
void translate(Call& call) { call.give(call.machine.host.tr(call[1].text()).words); }

constexpr Function functions[]{
    {"gr.say", "(speaker: string|gr.Speaker, text: string, choices?: string[]): integer?",
     "Waits for the dialogue box. Gives the choice, from 1, or 1 if there were none, or nil after Back.", say,
     When::waiting, request_cost},
    {"Speaker.name", "string?", ""},
    {"Speaker.portrait", "gr.Image?", ""},
    {"gr.confirm", "(question: string, detail?: string): boolean", "Asks, and waits for Yes or No.", confirm,
     When::waiting, request_cost},
    {"gr.message", "(heading: string, text?: string)", "Tells the player something, and waits for OK.", message,
     When::waiting, request_cost},
    {"gr.tr", "(text: string): string",
     "The words in the player's language, without markup. Menus and dialogs translate by themselves.", translate,
     When::always, quick_cost},
};

} // namespace

std::span<const Function> dialog_functions() { return functions; }

void close_dialogs_of(const gr::Scene& scene) {
    const auto scenes = scene.stack().scenes();
    const auto lowest = std::ranges::find_if(scenes, [&](const auto& each) {
        const auto* const awaited = dynamic_cast<const Awaited*>(each.get());
        return awaited != nullptr && awaited->by == &scene;
    });
    if (lowest != scenes.end()) (*lowest)->close();
}

} // namespace gr::lua::detail
