// The screens that every game needs: a splash, settings, controls and save slots, and a menu of your own.
#include <greenroom/greenroom.hpp>
#include <greenroom/save/saved.hpp>

namespace {

constexpr gr::Action jump{"jump", gr::Key::space, gr::Pad::south};
constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Key::p, gr::Pad::start};

struct Hero {
    std::string name = "Pip";
    int colour = 0;
    float size = 0.5F;
    bool shadow = true;
    int jumps = 0;

    GREENROOM_SAVED(name, colour, size, shadow, jumps)
};

struct Wardrobe : gr::MenuScene {
    Wardrobe(gr::Context& game, Hero& hero) : MenuScene(game, "Your hero") {
        add<gr::ui::TextField>("Name", hero.name).most_characters = 24;
        choice("Colour", {"Gold", "Coral", "Sky"}, hero.colour);
        slider("Size", hero.size);
        toggle("Shadow", hero.shadow);
        button("Back", [this] { close(); });
    }
};

struct Pause : gr::MenuScene {
    Pause(gr::Context& game, Hero& hero) : MenuScene(game, "Paused", {.phase = gr::Phase::paused}) {
        button("Resume", [this] { close(); });
        button("Your hero", [this, &hero] { push<Wardrobe>(std::ref(hero)); });
        button("Save", [this, &game, &hero]() -> gr::Task {
            if (const auto slot = co_await open<gr::SaveSlotsScene>(gr::SlotUse::save, game.saves().list<Hero>()))
                game.save(*slot, hero, hero.name);
        });
        button("Settings", [this] { push<gr::SettingsScene>(); });
        button("Quit to title", [this]() -> gr::Task {
            if (co_await open<gr::Confirm>("Quit to title?") == gr::Answer::yes) pop_to("Title", gr::fade());
        });
    }
};

class Level : public gr::Scene {
public:
    Level(gr::Context& game, Hero hero) : Scene(game, {.phase = gr::Phase::playing}), hero_(std::move(hero)) {
        pause_with<Pause>(pause_game, std::ref(hero_));
        expose("name", [this] { return hero_.name; });
        expose("jumps", [this] { return hero_.jumps; });
    }

private:
    void update(const gr::Tick& tick) override {
        if (tick.input.pressed(jump)) {
            ++hero_.jumps;
            rise_ = 400;
        }
        rise_ -= 1200 * tick.dt();
        height_ = std::max(height_ + rise_ * tick.dt(), 0.0F);
    }

    void draw(gr::Canvas& canvas) const override {
        constexpr std::array colours{gr::rgb(0xffc857), gr::rgb(0xff7a6b), gr::rgb(0x8fd3ff)};
        const float radius = 12 + 40 * hero_.size;
        canvas.cover(gr::rgb(0x2d5d8c));
        canvas.fill({0, 270, 640, 90}, gr::rgb(0x3f8f5a));
        if (hero_.shadow) canvas.fill(gr::Rect::around({320, 284}, {2 * radius, 10}), gr::black.faded(0.3F), 5);
        canvas.circle({320, 284 - radius - height_}, radius, colours.at(hero_.colour));
    }

    Hero hero_;
    float height_ = 0;
    float rise_ = 0;
};

struct Title : gr::MenuScene {
    explicit Title(gr::Context& game) : MenuScene(game, "Shell", {.phase = gr::Phase::title}) {
        button("New game", [this] { push<Level>(gr::fade(), Hero()); });
        button("Load", [this, &game]() -> gr::Task {
            const auto slot = co_await open<gr::SaveSlotsScene>(gr::SlotUse::load, game.saves().list<Hero>());
            if (const auto hero = slot ? game.restore<Hero>(*slot) : std::nullopt) push<Level>(gr::fade(), *hero);
        });
        button("Settings", [this] { push<gr::SettingsScene>(); });
        button("Quit", [this] { close(); });
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run(argc, argv, gr::with_splash<Title>({.name = "Shell", .actions = {jump, pause_game}}));
}
