// A game whose scenes and triggers are Lua files. C++ keeps only the actions and the best score.
#include <greenroom/greenroom.hpp>
#include <greenroom/lua/scene.hpp>

namespace {

using gr::Key;
using gr::Pad;

struct Record {
    int best_score = 0;
};

void register_game(gr::lua::Api& api) {
    api.add_scene<gr::SettingsScene>();
    api.add("best_score()", "The most gems that have left the garden.",
            [](const gr::Scene& scene) { return scene.shared<Record>().best_score; });
    api.add("record_score(gems)", "Keeps the score if it is the best.", [](gr::Scene& scene, int gems) {
        int& best = scene.shared<Record>().best_score;
        best = std::max(best, gems);
    });
}

} // namespace

int main(int argc, char** argv) {
    gr::Path annotations;
    const auto start = [&](gr::Context& game) {
        game.stack().share<Record>();
        auto& api = game.stack().share<gr::lua::Api>();
        register_game(api);
        if (annotations.empty()) {
            game.stack().push<gr::lua::File<"title.lua">>();
        } else if (const gr::Result<> written = gr::write_file(annotations, api.annotations()); !written) {
            game.log().error("{}", written.error().message);
        }
    };
    return gr::run(
        argc, argv,
        {.name = "Gem hunt",
         .actions = {gr::Action("left", Key::left, Key::a, Pad::left, Pad::stick_left),
                     gr::Action("right", Key::right, Key::d, Pad::right, Pad::stick_right),
                     gr::Action("up", Key::up, Key::w, Pad::up, Pad::stick_up),
                     gr::Action("down", Key::down, Key::s, Pad::down, Pad::stick_down),
                     gr::Action("pause", Key::escape, Key::p, Pad::start)},
         .options = {{"--annotations", "Write the file that tells an editor of the API", &annotations, true}},
         .start = start});
}
