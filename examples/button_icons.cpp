// [button=ACTION] shows what to press. Pick up a gamepad, or change the controls, and it follows.
#include <greenroom/greenroom.hpp>

namespace {

constexpr gr::Action jump{"jump", gr::Key::space, gr::Pad::south};
constexpr gr::Action duck{"duck", gr::Key::down, gr::Pad::down};
constexpr gr::Action attack{"attack", gr::Key::x, gr::Pad::west};

struct Tutorial : gr::MenuScene {
    explicit Tutorial(gr::Context& game) : MenuScene(game, "How to play") {
        label("Press [button=jump] to jump, and [button=duck] + [button=attack] to sweep.");
        button("Controls", [this] { push<gr::ControlsScene>(); });
        expose("jump", [&game] { return game.prompt(jump); });
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Tutorial>(argc, argv, {.name = "Button icons", .actions = {jump, duck, attack}});
}
