#include <greenroom/greenroom.hpp>

using namespace gr::literals;

constexpr gr::Action go_left{"left", gr::Key::left, gr::Pad::left, gr::Pad::stick_left};
constexpr gr::Action go_right{"right", gr::Key::right, gr::Pad::right, gr::Pad::stick_right};
constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Pad::start};

struct Pause : gr::MenuScene {
    explicit Pause(gr::Context& game) : MenuScene(game, "Paused") {
        close_on(pause_game);
        button("Resume", [this] { close(); });
        button("Settings", [this] { push<gr::SettingsScene>(); });
        button("Quit to title", [this] { pop_to("Title", gr::fade()); });
    }
};

class Level : public gr::Scene {
public:
    explicit Level(gr::Context& game) : Scene(game) {
        pause_with<Pause>(pause_game);
        every(1s, [this] { sparks_.emplace_back(random().between(120.F, 520.F), 0); });
        expose("score", [this] { return score_; });
        expose("lives", [this] { return lives_; });
    }

private:
    void update(const gr::Tick& tick) override {
        hero_.x += 300 * tick.input.axis(go_left, go_right) * tick.dt();
        hero_.x = std::clamp(hero_.x, 16.F, 624.F);

        for (gr::Vec2& spark : sparks_) spark.y += 150 * tick.dt();
        if (std::erase_if(sparks_, [this](gr::Vec2 spark) { return gr::length(spark - hero_) < 28; }) > 0) catch_one();
        if (std::erase_if(sparks_, [](gr::Vec2 spark) { return spark.y > 380; }) > 0) miss_one();
    }

    void catch_one() {
        ++score_;
        sound().play("chime.ogg");
        size_ = 1.6F;
        tween(size_, 1, 300ms, gr::ease::out_quad);
    }

    void miss_one() {
        if (--lives_ == 0) start(&Level::game_over);
    }

    gr::Task game_over() {
        if (co_await open<gr::Confirm>("Game over", "Play again?") == gr::Answer::yes) {
            replace<Level>(gr::fade());
        } else {
            close(gr::fade());
        }
    }

    void draw(gr::Canvas& canvas) const override {
        for (const gr::Vec2 spark : sparks_)
            canvas.sprite(*glow_, spark, {.origin = gr::anchor::centre, .tint = gr::rgb(0x8ff0ff)});
        canvas.sprite(*firefly_, hero_, {.origin = gr::anchor::centre, .scale = {size_, size_}});
        canvas.text(tr({"Score {score}, lives {lives}", {{"score", score_}, {"lives", lives_}}}), {12, 8});
    }

    gr::Asset<gr::Image> firefly_ = load<gr::Image>("hero.png");
    gr::Asset<gr::Image> glow_ = load<gr::Image>("glow.png");
    gr::Vec2 hero_{320, 320};
    std::vector<gr::Vec2> sparks_;
    float size_ = 1;
    int score_ = 0;
    int lives_ = 3;
};

struct Title : gr::MenuScene {
    explicit Title(gr::Context& game) : MenuScene(game, "Sparks") {
        button("Play", [this] { push<Level>(gr::fade()); });
        button("Quit", [this] { quit(); });
    }
};

int main(int argc, char** argv) {
    return gr::run<Title>(
        argc, argv, {.name = "Sparks", .background = gr::rgb(0x171a38), .actions = {go_left, go_right, pause_game}});
}
