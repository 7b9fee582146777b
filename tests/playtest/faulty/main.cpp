// A game with a fault of each kind that the explorer reports.
#include <greenroom/greenroom.hpp>

#include <csignal>
#include <thread>

using namespace gr::literals;

namespace {

constexpr gr::Action jump{"jump", gr::Key::space, gr::Pad::south};

struct Pause : gr::MenuScene {
    explicit Pause(gr::Context& game) : MenuScene(game, "Paused") {
        button("Resume", [this] { close(); });
        button("Quit", [this] { pop_to("Title"); });
    }
};

struct Level : gr::Scene {
    explicit Level(gr::Context& game) : Scene(game) { pause_with<Pause>(gr::menu::back); }

    void update(const gr::Tick& tick) override { jumps += static_cast<int>(tick.input.pressed(jump)); }
    bool interrupted() override {
        if (jumps >= 2) std::raise(SIGSEGV); // crash
        return Scene::interrupted();
    }
    void draw(gr::Canvas& canvas) const override { canvas.text(tr("Jumps"), {625, 8}); } // clipped_text

    int jumps = 0;
};

/// It shows, and only a pointer could use it.
struct Link : gr::ui::Button {
    using Button::Button;
    [[nodiscard]] bool takes_focus() const override { return false; }
};

struct Options;

struct Help : gr::MenuScene {
    explicit Help(gr::Context& game) : MenuScene(game, "Help") {
        label("Press Space to jump.");                  // untranslated_text
        button("Options", [this] { push<Options>(); }); // growth, since this should go back
    }
};

struct Options : gr::MenuScene {
    explicit Options(gr::Context& game) : MenuScene(game, "Options") {
        toggle("Sound", sound_on);
        button("Reset", [this] { gr::require(sound_on, "the sound is off"); }); // assertion
        slider("Speed", speed, {0, 100, 1}, [this] { gr::require(speed > 0, "the speed is zero"); });
        button("Help", [this] { push<Help>(); });
    }

    bool sound_on = true;
    float speed = 80;
};

struct Gallery : gr::MenuScene {
    explicit Gallery(gr::Context& game) : MenuScene(game) { load<gr::Image>("missing.png"); } // failed_load
};

struct Credits : gr::MenuScene {
    explicit Credits(gr::Context& game) : MenuScene(game, "Credits") {
        add<Link>("Website", [] {}); // unreachable_widget
        button("Skip", [] {
            while (true) std::this_thread::sleep_for(1s); // hang
        });
    }
};

struct Records : gr::MenuScene {
    explicit Records(gr::Context& game) : MenuScene(game, "Records") {
        button("Reset", [this] { push<gr::Confirm>("Reset"); });
    }
    void back() override {} // no_way_out
};

struct Extras : gr::MenuScene {
    explicit Extras(gr::Context& game) : MenuScene(game, "Extras") {
        button("Gallery", [this] { push<Gallery>(); });
        button("Credits", [this] { push<Credits>(); });
        button("Records", [this] { push<Records>(); });
        button("Skip", [] {});
        button("Skip", [this] { sound().play("missing.ogg"); }); // failed_load, under a label that is used twice
    }
};

struct Title : gr::MenuScene {
    explicit Title(gr::Context& game) : MenuScene(game) {
        button("Play", [this] { push<Level>(gr::fade()); });
        button("Options", [this] { push<Options>(); });
        button("Extras", [this] { push<Extras>(); });
        button("Quit", [this] { quit(); });
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Title>(argc, argv, {.name = "Faulty", .actions = {jump}}); }
