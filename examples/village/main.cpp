// A game that is seen from above: a map, a bag over a running world, a quest in a dialogue, and a save.
#include <greenroom/greenroom.hpp>
#include <greenroom/world/from_tiled.hpp>
#include <greenroom/world/snapshot.hpp>

using namespace gr::literals;

namespace {

constexpr gr::Action go_left{"left", gr::Key::left, gr::Pad::left, gr::Pad::stick_left};
constexpr gr::Action go_right{"right", gr::Key::right, gr::Pad::right, gr::Pad::stick_right};
constexpr gr::Action go_up{"up", gr::Key::up, gr::Pad::up, gr::Pad::stick_up};
constexpr gr::Action go_down{"down", gr::Key::down, gr::Pad::down, gr::Pad::stick_down};
constexpr gr::Action talk{"talk", gr::Key::space, gr::Pad::south};
constexpr gr::Action open_bag{"bag", gr::Key::i, gr::Pad::north};
constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Pad::start};

constexpr gr::Layers item_layer = 2;
constexpr gr::Layers villager_layer = 4;
constexpr std::string_view slot = "village";

/// Each person has a row of the sheet, with these clips.
constexpr std::string_view walks = R"({"down": {"frames": [0, 1, 0, 2], "duration": 130},
                                       "up":   {"frames": [3, 4, 3, 5], "duration": 130},
                                       "side": {"frames": [6, 7, 6, 8], "duration": 130}})";

struct Item {
    std::string name;
};

struct Villager {
    gr::Speaker speaker;
    std::string says;
    gr::Vec2 home;
    bool strolls = false;
    bool bakes = false;
};

/// How many of each item, by name.
using Items = std::map<std::string, int>;

struct Progress {
    Items bag;
    bool baked = false;
    gr::Snapshot world;

    GREENROOM_SAVED(bag, baked, world)
};

struct Bag : gr::MenuScene {
    Bag(gr::Context& game, const Items& items) : MenuScene(game, "Bag", {.run_below = true}) {
        form().origin = gr::anchor::top_right;
        close_on(open_bag);
        if (items.empty()) label("Nothing yet", gr::ui::Label::Role::note);
        for (const auto& [name, count] : items) {
            auto& row = add<gr::ui::Row>();
            row.add<gr::ui::Picture>(load<gr::Image>(name + ".png"), 2).weight = 0;
            row.add<gr::ui::Label>(gr::Text("{item} × {count}", {{"item", gr::Text(name)}, {"count", count}}));
        }
        button("Close", [this] { close(); });
    }

    /// Without the dimming, since the village goes on.
    void draw(gr::Canvas& canvas) const override { form().draw(canvas); }
};

struct Pause : gr::MenuScene {
    Pause(gr::Context& game, std::function<void()> save) : MenuScene(game, "Paused") {
        close_on(pause_game);
        button("Resume", [this] { close(); });
        button("Save", std::move(save));
        button("Settings", [this] { push<gr::SettingsScene>(); });
        button("Quit to title", [this] { pop_to("Title", gr::fade()); });
    }
};

class Village : public gr::Scene {
public:
    Village(gr::Context& game, Progress progress) : Scene(game), progress_(std::move(progress)) {
        pause_with<Pause>(pause_game, [this] { save(); });
        every(1s, [this] { stroll(); });
        expose("hero.x", [this] { return world_.get<gr::Position>(hero_).now.x; });
        expose("hero.y", [this] { return world_.get<gr::Position>(hero_).now.y; });
        expose("carried",
               [this] { return std::ranges::fold_left(progress_.bag | std::views::values, 0, std::plus()); });
        expose("lying", [this] { return static_cast<int>(world_.registry.view<Item>().size()); });
        expose("baked", [this] { return progress_.baked; });
        expose("away", [this] { // how many villagers have left their places
            return std::ranges::count_if(world_.registry.view<Villager>(), [this](gr::Entity villager) {
                return world_.get<gr::Position>(villager).now != world_.get<Villager>(villager).home;
            });
        });
    }

private:
    gr::Result<> prepare() override {
        world_.map = *map_;
        world_.sort_by_y = true;
        world_.physics.carries = false;

        const gr::tiled::Layer* walls = world_.map.layer("walls");
        if (!walls) return gr::fail("the map has no layer named 'walls'");
        auto terrain = gr::terrain_of(world_.map, *walls);
        if (!terrain) return gr::fail(terrain.error());
        world_.physics.terrain = std::move(*terrain);

        for (const gr::tiled::Object& object : world_.map.objects())
            if (auto placed = place(object); !placed) return placed;
        if (hero_ == gr::no_entity) return gr::fail("the map has no object of the class 'hero'");

        world_.camera.target = hero_;
        world_.camera.zoom = 2;
        world_.camera.bounds = world_.map.bounds();
        if (const auto restored = keeper_.restore(progress_.world); !restored) return gr::fail(restored.error());
        return {};
    }

    /// Makes an entity of an object, by its class. One with no class, such as a tree, is just in the way.
    gr::Result<> place(const gr::tiled::Object& object) {
        if (!object.tile) return {};
        const gr::Entity entity = world_.spawn(object);
        gr::Body body{.box = gr::collider_of(object), .kind = gr::Body::Kind::solid};

        if (object.class_name == "item") {
            body.kind = gr::Body::Kind::trigger;
            body.layers = item_layer;
            world_.set(entity, Item{object.name});
        } else if (object.class_name == "hero") {
            body.kind = gr::Body::Kind::actor;
            body.senses = item_layer;
            hero_ = entity;
        } else if (object.class_name == "villager") {
            body.kind = gr::Body::Kind::crate;
            body.layers = villager_layer;
            world_.set(entity, Villager{.speaker = {object.name, object.tile->image},
                                        .says = object.properties.get<std::string>("says", "Hello!"),
                                        .home = gr::feet_of(object),
                                        .strolls = object.properties.get("strolls", false),
                                        .bakes = object.properties.get("bakes", false)});
        }
        world_.set(entity, body);

        if (entity == hero_ || world_.find<Villager>(entity)) {
            const gr::Recti cell = object.tile->area;
            const gr::Image& sheet = object.tile->sheet;
            const gr::Image row = sheet.part({0, cell.y, sheet.area().width, cell.height});
            const auto clips = gr::Clips::from_rows(row, cell.size(), walks);
            if (!clips) return gr::fail(clips.error());
            world_.set(entity, gr::sprite_of(object, *clips), gr::Motion{});
            walk(entity, {});
        }
        if (body.kind != gr::Body::Kind::solid) keeper_.track(entity, std::to_string(object.id));
        return {};
    }

    void update(const gr::Tick& tick) override {
        const gr::Vec2 way{tick.input.axis(go_left, go_right), tick.input.axis(go_up, go_down)};
        walk(hero_, way / std::max(gr::length(way), 1.F) * 60); // no faster on a slant
        world_.step(tick);

        for (const gr::Contact& contact : world_.physics.contacts())
            if (contact.phase == gr::Contact::Phase::begin) take(contact.other);

        const auto near = world_.physics.bodies_in(world_.box_of(hero_).grown(10), villager_layer);
        listener_ = near.empty() ? gr::no_entity : near.front();
        if (tick.input.pressed(talk) && listener_ != gr::no_entity)
            start(&Village::chat);
        else if (tick.input.pressed(open_bag))
            push<Bag>(progress_.bag);
    }

    void walk(gr::Entity person, gr::Vec2 velocity) {
        world_.get<gr::Motion>(person).velocity = velocity;
        auto& sprite = world_.get<gr::Sprite>(person);
        sprite.set_speed(gr::length(velocity) / 60);
        if (sprite.speed() == 0) {
            sprite.rewind();
            return;
        }
        const std::string_view up_or_down = velocity.y < 0 ? "up" : "down";
        sprite.play(std::abs(velocity.x) >= std::abs(velocity.y) ? "side" : up_or_down);
        sprite.mirrored = velocity.x < 0;
    }

    /// Sends each who strolls towards some place near home.
    void stroll() {
        for (const auto [entity, villager, position] : world_.registry.view<Villager, gr::Position>().each()) {
            const gr::Vec2 goal =
                villager.home + gr::Vec2{random().between(-24.F, 24.F), random().between(-12.F, 12.F)};
            walk(entity, villager.strolls ? goal - position.now : gr::Vec2{});
        }
    }

    void take(gr::Entity item) {
        const std::string& name = world_.get<Item>(item).name;
        ++progress_.bag[name];
        game().notify({"Found: {item}", {{"item", gr::Text(name)}}});
        world_.particles.emit(world_.box_of(item).centre(), {.size = 2, .first_color = gr::rgb(0xfff1b8)});
        world_.remove(item);
    }

    gr::Task chat() {
        const Villager villager = world_.get<Villager>(listener_);
        const auto say = [&](gr::Text words, gr::Choices choices = {}) {
            return open<gr::Dialogue>(villager.speaker, std::move(words), std::move(choices));
        };

        if (villager.bakes && progress_.baked) {
            co_await say("The best pie of the year, thanks to you.");
        } else if (!villager.bakes || !progress_.bag.contains("honey")) {
            co_await say(villager.says);
        } else if (co_await say("Is that [color=gold]honey[/color]? May I?", {"Here you are", "It is mine"}) == 0) {
            if (--progress_.bag["honey"] == 0) progress_.bag.erase("honey");
            ++progress_.bag["pie"];
            progress_.baked = true;
            save();
            co_await say("The fair is saved! The first [color=gold]pie[/color] is yours.");
        }
    }

    void save() {
        progress_.world = keeper_.snapshot();
        game().save(slot, progress_);
    }

    void draw(gr::Canvas& canvas) const override {
        world_.draw(canvas);
        const gr::TextStyle style{.outline = {.width = 2}};
        canvas.text(tr(progress_.baked ? "The fair has its pie" : "Help Mabel the baker"), {12, 8}, style);
        if (stack().top() != this) return;
        canvas.text(tr(listener_ == gr::no_entity ? "[button=bag] Bag" : "[button=talk] Talk"), {12, 30}, style);
    }

    gr::Asset<gr::Map> map_ = load<gr::Map>("village.tmx");
    Progress progress_;
    gr::World world_;
    gr::Keeper keeper_{world_};
    gr::Entity hero_ = gr::no_entity;
    /// The villager who is near enough to talk to.
    gr::Entity listener_ = gr::no_entity;
};

struct Title : gr::MenuScene {
    gr::ui::Button* go_on = nullptr;

    explicit Title(gr::Context& game) : MenuScene(game, "Honey for Mabel") {
        add<gr::ui::Picture>(load<gr::Image>("house.png"));
        go_on = &button("Continue", [this, &game] {
            if (auto progress = game.restore<Progress>(slot)) push<Village>(gr::fade(), std::move(*progress));
        });
        go_on->enabled = game.saves().contains(slot);
        button("New game", [this] { push<Village>(gr::fade(), Progress()); });
        button("Quit", [this] { quit(); });
    }

    void resume() override { go_on->enabled = game().saves().contains(slot); }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Title>(
        argc, argv, {.name = "Village", .actions = {go_left, go_right, go_up, go_down, talk, open_bag, pause_game}});
}
