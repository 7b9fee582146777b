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

/// For a mouse or a finger.
constexpr gr::Rect pause_button{610, 8, 22, 22};

} // namespace

Level::Level(gr::Context& game, Progress from, Autosave autosave)
    : Scene(game, {.phase = gr::Phase::playing}),
      start_(std::move(from)),
      autosave_(autosave),
      stage_(load<Stage>(gr::to_path(start_.level))),
      items_(load<gr::Image>("items.png")),
      puff_(load<gr::Image>("puff.png")),
      lens_(load<gr::Shader>("lens.frag")),
      story_(game, load<gr::Image>("portraits.png")) {
    pause_with<Pause>(action::pause, std::cref(*this));
    start([this]() -> gr::Task {
        co_await gr::until([this] { return lost(); });
        co_await gr::wait(1s);
        push<GameOver>(play_->score(), start_.afresh());
    });

    expose("level", [stem = gr::to_utf8(stage_.file().stem())] { return stem; });
    expose("level.ticks", [this] { return ticks_; });
    expose("hero.x", [this] { return play_->feet().x; });
    expose("hero.y", [this] { return play_->feet().y; });
    expose("hero.state", [this] { return play_->state().name(); });
    expose("hero.jumps", [this] { return play_->hero().jumps(); });
    expose("health", [this] { return play_->hero().health(); });
    expose("score", [this] { return play_->score(); });
    expose("story", [this] { return story_.words(); });
}

Level::~Level() = default;

bool Level::lost() const { return play_->hero().spent(); }

Progress Level::progress() const {
    if (lost()) return start_.afresh();
    return {start_.level, start_.first_score, play_->score(), play_->hero().health(), play_->snapshot()};
}

void Level::save() const { game().save(Progress::slot, progress(), gr::to_utf8(stage_.file().stem())); }

gr::Result<> Level::prepare() { return begin_at(start_); }

gr::Result<> Level::begin_at(const Progress& progress) {
    icons_ = items_->cells({16, 16});
    const Effects effects{.puff = gr::Sprite(gr::Animation(puff_->cells({32, 32}), 60ms)),
                          .sparkle = gr::Sprite(gr::Animation(std::span(icons_).subspan(first_sparkle, 4), 60ms)),
                          .sounds = &sound()};
    auto play = std::make_unique<Play>(*stage_, effects, progress);
    return play->restore(progress.world).transform([&] { play_ = std::move(play); });
}

void Level::enter() {
    game().audio().music("sounds/level.ogg", {.fade = 500ms});
    if (autosave_ == Autosave::yes) save();
}

void Level::reloaded() {
    if (lost()) return;
    if (const gr::Result<> begun = begin_at(progress()); !begun) game().log().error("{}", begun.error().message);
}

bool Level::handle(const gr::InputEvent& event) {
    if (event.kind != gr::InputEvent::Kind::press) return false;
    const bool pausing = event.control == gr::Control(gr::Mouse::left) && pause_button.grown(6).contains(event.pointer);
    if (pausing) push<Pause>(std::cref(*this));
    return pausing;
}

void Level::update(const gr::Tick& tick) {
    ++ticks_;
    const gr::Input& input = tick.input;
    const gr::Intent intent{.move = {input.axis(action::left, action::right), input.axis(action::up, action::down)},
                            .jump_pressed = input.pressed(action::jump),
                            .jump_held = input.held(action::jump)};
    const int health = play_->hero().health();
    const Thing* const exit = play_->step(intent, tick);
    hurt_ = gr::approach(hurt_, 0, 2 * tick.dt());
    if (play_->hero().health() < health) {
        hurt_ = 1;
        game().rumble(0.7F, 250ms);
    }
    story_.update(play_->story().thing, tick.elapsed);
    if (!exit) return;

    if (exit->next_level) {
        const gr::Path next = gr::to_path(start_.level).parent_path() / *exit->next_level;
        const Progress arrival{
            .level = gr::to_utf8(next), .first_score = play_->score(), .health = play_->hero().health()};
        replace<Level>(gr::fade(), arrival, Autosave::yes);
    } else {
        push<Victory>(play_->score());
    }
}

void Level::draw(gr::Canvas& canvas) const {
    play_->draw(canvas);
    canvas.effect(*lens_, {{"shadow", game().theme().backdrop}, {"hurt", hurt_}});

    const Hero& hero = play_->hero();
    for (int i = 0; i < hero.most_health(); ++i)
        canvas.sprite(icons_[i < hero.health() ? full_heart : empty_heart], gr::Vec2(gr::Vec2i{8 + 17 * i, 8}));
    canvas.sprite(icons_[gem_icon], {8, 26});
    draw_lettering(canvas, std::to_string(play_->score()), {28, 34}, {.origin = gr::anchor::left});
    if (stack().top() != this) return;

    const gr::ui::Theme& theme = game().theme();
    canvas.fill(pause_button, theme.panel.faded(0.6F), theme.corner_radius);
    for (const float x : {-3.0F, 3.0F})
        canvas.fill(gr::Rect::around(pause_button.centre() + gr::Vec2{x, 0}, {4, 10}), theme.text, 1);
    story_.draw(canvas);
}
