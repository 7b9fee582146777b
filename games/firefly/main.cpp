// Hold one button to rise and let go to sink. Each gap is a point, and each spark is three.
#include <greenroom/greenroom.hpp>
#include <greenroom/save/saved.hpp>

using namespace gr::literals;

constexpr const char* title = "Firefly";
constexpr gr::Action rise{"rise", gr::Key::space, gr::Mouse::left, gr::Pad::south};
constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Pad::start};
constexpr gr::Color gold = gr::rgb(0xffd97a);

struct Record {
    int best = 0;
    GREENROOM_SAVED(best)
};

/// The picture has three layers, one under another. The nearer one is, the faster it passes.
void draw_night(gr::Canvas& canvas, const gr::Image& night, float distance) {
    for (int layer = 0; layer < 3; ++layer) {
        const float x = -std::fmod(distance * 0.2F * static_cast<float>(layer), 640.F);
        for (const float left : {x, x + 640}) canvas.sprite(night.part({0, 360 * layer, 640, 360}), {left, 0});
    }
}

struct Pause : gr::MenuScene {
    explicit Pause(gr::Context& game) : MenuScene(game, "Paused") {
        button("Resume", [this] { close(); });
        button("Settings", [this] { push<gr::SettingsScene>(); });
        button("Quit to title", [this] { pop_to("Title", gr::fade()); });
    }
};

struct GameOver : gr::MenuScene {
    using Reply = bool; // whether to try again
    GameOver(gr::Context& game, int score, int best) : MenuScene(game, score > best ? "A new record!" : "Game over") {
        label(gr::Text("Score {score}, best {best}", {{"score", score}, {"best", std::max(score, best)}}));
        button("Retry", [this] { close_with(true); });
        button("Quit to title", [this] { close(); });
    }
};

/// While a menu covers it, it is not ticked, and that is the pause.
class Flight : public gr::Scene {
public:
    explicit Flight(gr::Context& game) : Scene(game) {
        if (game.saves().contains("record")) record_ = game.restore<Record>("record").value_or(Record());
        pause_with<Pause>(pause_game);
        expose("score", [this] { return score_; }); // for play tests
        expose("best", [this] { return record_.best; });
    }

private:
    struct Gate {
        gr::Rect gap;
        gr::Vec2 spark;
        bool passed = false, gathered = false;
    };

    void update(const gr::Tick& tick) override {
        before_ = at_;
        if (at_.x == 0 && !tick.input.pressed(rise)) return; // it waits for the first press
        speed_.x = gr::approach(speed_.x, 280, 2 * tick.dt());
        speed_.y = gr::approach(speed_.y, tick.input.held(rise) ? -230 : 230, 700 * tick.dt());
        at_ += speed_ * tick.dt();
        trail_.pop_back();
        trail_.insert(trail_.begin(), before_);
        bool crashed = at_.y < 0 || at_.y > 360;
        for (Gate& gate : gates_) {
            if (gate.gap.right() < at_.x - 300) gate = gate_at(gate.gap.x + 4 * 240);
            if (gr::length(gate.spark - at_) < 22 && !std::exchange(gate.gathered, true)) win(3, 1.5F);
            if (at_.x > gate.gap.right() && !std::exchange(gate.passed, true)) win(1, 1);
            crashed = crashed || (at_.x > gate.gap.x && !gate.passed && !gate.gap.contains(at_));
        }
        if (crashed) start(&Flight::end);
    }

    Gate gate_at(float x) {
        const float top = random().between(60.F, 170.F);
        return {{x, top, 52, std::max(150 - x / 100, 84.F)}, {x + 146, random().between(90.F, 270.F)}};
    }

    void win(int points, float pitch) {
        score_ += points;
        sound().play("chime.ogg", {.pitch = pitch});
        tween(shine_ = 2, 1, 400ms);
    }

    gr::Task end() {
        game().audio().play("bump.ogg"); // the game's sound, which the menu does not pause
        if (score_ > record_.best) game().save("record", Record{score_});
        const bool again = (co_await open<GameOver>(score_, record_.best)).value_or(false);
        again ? replace<Flight>(gr::fade()) : close(gr::fade());
    }

    void draw(gr::Canvas& canvas) const override {
        const gr::Vec2 at = gr::mix(before_, at_, canvas.alpha()); // smooth on any display
        const auto glow = [&](gr::Vec2 place, float size, gr::Color color) {
            canvas.sprite(*glow_, place, {.origin = gr::anchor::centre, .scale = {size, size}, .tint = color});
        };
        draw_night(canvas, *night_, at.x);
        canvas.set_camera(gr::Camera{.centre = {at.x + 160, 180}});
        for (const Gate& gate : gates_) {
            canvas.sprite(*pillar_, gate.gap.corner(), {.scale = {1, -1}});
            canvas.sprite(*pillar_, {gate.gap.x, gate.gap.bottom()});
            if (!gate.gathered) glow(gate.spark, 0.6F, gr::rgb(0x8ff0ff));
        }
        for (float size = 0.5F; const gr::Vec2 place : trail_) glow(place, size *= 0.94F, gold.faded(0.5F));
        glow(at, shine_, gold);
        canvas.sprite(*hero_, at, {.origin = gr::anchor::centre, .degrees = speed_.y / 8});
        canvas.set_camera({});
        const gr::TextStyle style{.size = 24, .color = gold, .origin = gr::anchor::top, .bold = true};
        canvas.text(std::to_string(score_), {320, 12}, style);
        if (at.x == 0) canvas.text(tr({"Hold {key} to rise", {{"key", game().prompt(rise)}}}), {240, 90}, style);
    }

    gr::Asset<gr::Image> night_ = load<gr::Image>("night.png"), pillar_ = load<gr::Image>("pillar.png");
    gr::Asset<gr::Image> hero_ = load<gr::Image>("hero.png"), glow_ = load<gr::Image>("glow.png");
    gr::Vec2 at_{0, 180}, before_ = at_, speed_{150, 0};
    std::vector<gr::Vec2> trail_ = std::vector(24, at_);
    std::array<Gate, 4> gates_{gate_at(300), gate_at(540), gate_at(780), gate_at(1020)};
    float shine_ = 1;
    int score_ = 0;
    Record record_;
};

struct Title : gr::MenuScene {
    gr::Asset<gr::Image> night = load<gr::Image>("night.png");
    explicit Title(gr::Context& game) : MenuScene(game, gr::Text::verbatim(title)) {
        button("Play", [this] { push<Flight>(gr::fade()); });
        button("Settings", [this] { push<gr::SettingsScene>(); });
        button("Quit", [this] { quit(gr::fade()); });
    }
    void draw(gr::Canvas& canvas) const override {
        draw_night(canvas, *night, 40 * static_cast<float>(now(canvas.alpha()).count()));
        form().draw(canvas);
    }
};

int main(int argc, char** argv) {
    const gr::ui::Theme theme{.panel = gr::rgb(0x171a38), .control = gr::rgb(0x2a2f5c), .accent = gold};
    return gr::run<Title>(argc, argv, {.name = title, .theme = theme, .actions = {rise, pause_game}});
}
