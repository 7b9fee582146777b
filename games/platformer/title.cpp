#include "title.hpp"

#include "level.hpp"
#include "menus.hpp"
#include "words.hpp"

#include <cmath>

using namespace gr::literals;
using Role = gr::ui::Label::Role;

Title::Title(gr::Context& game)
    : MenuScene(game, {}, {.phase = gr::Phase::title}),
      backdrop_(load<gr::Map>("title.tmx")),
      actors_(load<gr::Image>("actors.png")),
      high_score_(high_score(game)) {
    form().origin = {0.88F, 0.5F};
    form().panel().widest = 10;
    bool saved = false;
    for (const gr::Slot& slot : game.saves().list<Progress>()) {
        saved = saved || slot.readable();
        if (slot.readable()) continue;
        game.log().warn("{}", slot.problem);
        const bool newer = slot.state == gr::SlotState::newer;
        label(newer ? "The save is from a newer version of the game." : "The save is damaged.", Role::warning);
    }

    button("Continue", [this, &game] {
        if (auto progress = game.restore<Progress>(Progress::slot)) set<Level>(gr::fade(), *std::move(progress));
    }).enabled = saved;
    button("New game", [this] { set<Level>(gr::fade(), Progress{}); });
    button("Levels", [this] { push<Levels>(); });
    button("Settings", [this] { push<gr::SettingsScene>(); });
    button("Help", [this] { push<Help>(); });
    button("Quit", [this] { quit(); });
    expose("high_score", [this] { return high_score_; });
}

gr::Result<> Title::prepare() {
    run_ = gr::Animation(actors_->part({0, 32, 192, 32}).cells({32, 32}), 90ms);
    return {};
}

void Title::enter() { game().audio().music("sounds/title.ogg", {.fade = 500ms}); }

void Title::draw(gr::Canvas& canvas) const {
    draw_backdrop(canvas);
    if (stack().top() != this) return;
    draw_lettering(canvas, tr("Hopper"), {200, 110},
                   {.size = 64, .color = game().theme().accent, .origin = gr::anchor::centre});
    if (high_score_ > 0)
        draw_lettering(canvas, tr(high_score_text(high_score_)), {200, 170},
                       {.size = 16, .origin = gr::anchor::centre});
    form().draw(canvas);
}

void Title::draw_backdrop(gr::Canvas& canvas) const {
    constexpr double speed = 60;
    const gr::Seconds time = now(canvas.alpha());
    const gr::Rect map = backdrop_->bounds();
    const auto scroll = static_cast<float>(time.count() * speed);
    canvas.set_camera(gr::Camera{{scroll + canvas.size().x / 2, map.centre().y + 24}});

    // The images repeat by themselves; the ground is laid end to end.
    const float lap = std::floor(scroll / map.width) * map.width;
    for (const gr::tiled::Layer& layer : backdrop_->layers) {
        if (layer.repeat_x)
            backdrop_->draw(canvas, layer);
        else
            for (const float x : {lap, lap + map.width}) backdrop_->draw(canvas, layer, {.at = {x, 0}});
    }
    canvas.set_camera({});
    canvas.sprite(run_.frame_at(time), {200, 301}, {.origin = gr::anchor::bottom});
}

Levels::Levels(gr::Context& game) : MenuScene(game, "Levels") {
    for (const auto& [name, map] :
         {std::pair("Meadow", "meadow.tmx"), {"Cavern", "cavern.tmx"}, {"Summit", "summit.tmx"}})
        button(name, [this, map] { set<Level>(gr::fade(), Progress{map}); });
    button("Back", [this] { back(); });
}

Help::Help(gr::Context& game) : MenuScene(game, "Help") {
    auto& page = add<gr::ui::Scroll>();
    for (const auto& [deed, controls] : {std::pair("Run", "[button=left] / [button=right]"),
                                         {"Climb", "[button=up] / [button=down]"},
                                         {"Jump (hold for higher)", "[button=jump]"},
                                         {"Drop through a ledge", "[button=down] + [button=jump]"},
                                         {"Pause", "[button=pause]"}}) {
        auto& row = page.add<gr::ui::Row>();
        row.add<gr::ui::Label>(deed).origin = gr::anchor::left;
        row.add<gr::ui::Label>(controls).origin = gr::anchor::right;
    }
    for (const char* rule : {"Land on an enemy for 10 points. A gem is worth 5.",
                             "Enemies and spikes cost a heart, and fruit gives one back.",
                             "Lose every heart, or fall into a pit, and the game is over."})
        page.add<gr::ui::Label>(rule, Role::note).origin = gr::anchor::left;
    button("Back", [this] { back(); });
}
