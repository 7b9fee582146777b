#include "level.hpp"

#include "actions.hpp"
#include "menus.hpp"
#include "play.hpp"

using namespace gr::literals;

namespace {

// Cells of items.png.
constexpr std::size_t gem_icon = 0;
constexpr std::size_t first_sparkle = 12;
constexpr std::size_t full_heart = 18;
constexpr std::size_t empty_heart = 19;

} // namespace

Level::Level(gr::Context& game, const gr::Path& file, Progress progress)
    : Scene(game, {.phase = gr::Phase::playing}),
      stage_(load<Stage>(file)),
      items_(load<gr::Image>("items.png")),
      puff_(load<gr::Image>("puff.png")),
      progress_(progress) {
    pause_with<Pause>(action::pause, Attempt{file, progress.score});

    expose("level", [stem = gr::to_utf8(file.stem())] { return stem; });
    expose("level.ticks", [this] { return ticks_; });
    expose("hero.x", [this] { return play_->feet().x; });
    expose("hero.y", [this] { return play_->feet().y; });
    expose("hero.state", [this] { return play_->state().name(); });
    expose("hero.jumps", [this] { return play_->hero().jumps(); });
    expose("health", [this] { return play_->hero().health(); });
    expose("score", [this] { return play_->score(); });
}

Level::~Level() = default;

gr::Result<> Level::prepare() {
    icons_ = items_->cells({16, 16});
    const Effects effects{.puff = gr::Sprite(gr::Animation(puff_->cells({32, 32}), 60ms)),
                          .sparkle = gr::Sprite(gr::Animation(std::span(icons_).subspan(first_sparkle, 4), 60ms))};
    play_ = std::make_unique<Play>(*stage_, effects, progress_);

    start([this]() -> gr::Task {
        co_await gr::until([this] { return play_->hero().spent(); });
        co_await gr::wait(800ms);
        push<GameOver>(Attempt{stage_.file(), progress_.score});
    });
    return {};
}

void Level::update(const gr::Tick& tick) {
    ++ticks_;
    const gr::Input& input = tick.input;
    const gr::Intent intent{.move = {input.axis(action::left, action::right), input.axis(action::up, action::down)},
                            .jump_pressed = input.pressed(action::jump),
                            .jump_held = input.held(action::jump)};
    const Thing* const exit = play_->step(intent, tick.elapsed);
    if (!exit) return;
    if (exit->next_level)
        replace<Level>(gr::fade(), *exit->next_level, Progress{play_->score(), play_->hero().health()});
    else
        push<Victory>(play_->score());
}

void Level::draw(gr::Canvas& canvas) const {
    play_->draw(canvas);

    const Hero& hero = play_->hero();
    for (int i = 0; i < hero.most_health(); ++i)
        canvas.sprite(icons_[i < hero.health() ? full_heart : empty_heart], gr::Vec2(gr::Vec2i{8 + 17 * i, 8}));
    canvas.sprite(icons_[gem_icon], {8, 26});
    draw_lettering(canvas, std::to_string(play_->score()), {28, 34}, {.origin = gr::anchor::left});
}
