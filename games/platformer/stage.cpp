#include "stage.hpp"

#include <greenroom/save/saved.hpp>
#include <greenroom/world/from_tiled.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace {

using gr::tiled::Object;
using gr::tiled::Properties;

constexpr int hero_health = 3;
constexpr int most_health = 99;

gr::Result<gr::Block> read_block(const gr::tiled::Tile& tile) {
    using enum gr::Block::Shape;
    const Properties& traits = tile.properties;
    gr::Block block{.ladder = traits.get<bool>("ladder"),
                    .marks = traits.get<bool>("hazard") ? hazard_mark : std::uint8_t{}};
    if (traits.get<bool>("unisolid")) block.shape = one_way;
    if (traits.get<bool>("solid")) block.shape = solid;

    const std::string_view edges = traits.get("slope", "");
    if (edges.empty()) return block;
    constexpr std::array slopes{"0_1", "1_0", "0_2", "2_1", "1_2", "2_0"};
    constexpr std::array<std::uint8_t, 3> heights{0, gr::Block::full, gr::Block::full / 2};
    if (!std::ranges::contains(slopes, edges))
        return gr::fail("the slope '{}' is none of 0_1, 1_0, 0_2, 2_1, 1_2 and 2_0", edges);
    block.shape = slope;
    block.left = heights[edges.front() - '0'];
    block.right = heights[edges.back() - '0'];
    return block;
}

Role role_of(std::string_view tag) {
    if (tag == "player") return Role::player;
    if (tag == "enemy") return Role::enemy;
    return tag == "item" ? Role::item : Role::prop;
}

/// A path in a `sound` property starts at the folder that holds it, or at one of the two above: the game's root.
gr::Path find_sound(const gr::Path& folder, const gr::Path& file) {
    for (const char* up : {".", "..", "../.."}) {
        std::error_code missing;
        if (std::filesystem::exists(folder / up / file, missing)) return folder / up / file;
    }
    return folder / file;
}

gr::Result<> read_sounds(const Properties& traits, Thing& thing) {
    const std::string_view text = traits.get("sound", "");
    if (text.empty()) return {};
    const gr::Json files = gr::Json::parse(text, nullptr, false);
    if (!files.is_object() || !std::ranges::all_of(files, &gr::Json::is_string))
        return gr::fail("its sound is not a JSON object of names and paths");
    for (const auto& [name, file] : files.get<std::map<std::string, std::string>>())
        thing.sounds[name] = gr::to_utf8(find_sound(*traits.find("sound")->folder, gr::to_path(file)));
    return {};
}

gr::Result<Thing> read_story(const Object& object) {
    const std::string_view text = object.properties.get("text", "");
    if (text.empty()) return gr::fail("a story needs a property named 'text'");
    return Thing{.object = &object,
                 .role = Role::story,
                 .collider = object.bounds.moved(-gr::feet_of(object)),
                 .text = text,
                 .speaker = object.properties.get("speaker", "")};
}

/// Reads the objects of one map.
class ThingReader {
public:
    ThingReader(const gr::Map& map, const gr::Map& cast) : map_(&map), cast_(&cast) {}

    /// Nothing for an object that means nothing to the game.
    gr::Result<std::optional<Thing>> read(const Object& object) {
        if (object.class_name == "story") return read_story(object);
        if (object.name == "win" || object.properties.get("tag", "") == "next_level") return read_exit(object);
        const Object* const stock = cast_->object(object.name);
        if (!object.tile && !stock) return std::nullopt;

        const Object& model = object.tile ? object : *stock;
        const Properties traits = stock ? object.properties.over(stock->properties) : object.properties;
        Thing thing{.object = &object,
                    .role = role_of(traits.get("tag", "")),
                    .collider = gr::collider_of(model),
                    .health = traits.get("health", traits.get("tag", "") == "player" ? hero_health : 1),
                    .gravity = traits.get<bool>("gravity"),
                    .solid = traits.get<bool>("solid"),
                    .hazard = traits.get<bool>("hazard")};
        const bool fights = thing.role == Role::player || thing.role == Role::enemy;
        if (fights && (thing.health < 1 || thing.health > most_health))
            return gr::fail("its health is {}, not from 1 to {}", thing.health, most_health);
        if (const gr::Result<> sounds = read_sounds(traits, thing); !sounds) return gr::fail(sounds.error());

        const gr::Result<gr::Clips> clips = clips_of(model);
        if (!clips) return gr::fail("its animation: {}", clips.error().message);
        if (thing.role != Role::prop || thing.gravity || clips->first()) thing.sprite = gr::sprite_of(model, *clips);
        if (!thing.sprite && !thing.solid && !thing.hazard) return std::nullopt;
        return thing;
    }

private:
    [[nodiscard]] gr::Result<Thing> read_exit(const Object& object) const {
        Thing exit{&object, Role::exit, object.bounds.moved(-gr::feet_of(object))};
        if (object.properties.get("tag", "") != "next_level") return exit;
        if (object.name.empty()) return gr::fail("a next_level needs the name of the map that it leads to");
        exit.next_level = gr::to_path(object.name).concat(map_->file.extension().native());
        return exit;
    }

    gr::Result<gr::Clips> clips_of(const Object& object) {
        const std::string_view json = object.properties.get("animation", "");
        if (json.empty()) return gr::Clips{};
        const auto [known, fresh] = clips_.try_emplace({object.tile.tile, json});
        if (fresh) known->second = gr::Clips::from_rows(object.tile->sheet, object.tile->area.size(), json);
        return known->second;
    }

    const gr::Map* map_;
    const gr::Map* cast_;
    /// A thousand gems share one set of clips.
    std::map<std::pair<const gr::tiled::Tile*, std::string_view>, gr::Result<gr::Clips>> clips_;
};

} // namespace

gr::Result<Stage> Stage::load(gr::Assets& assets, const gr::Path& file) {
    const auto map = assets.load<gr::Map>(file);
    if (!map) return gr::fail(map.error());
    const auto cast = assets.load<gr::Map>("cast.tmx");
    if (!cast) return gr::fail(cast.error());
    Stage stage{*map, *cast, &**map};

    const std::string name = gr::to_utf8(file);
    const auto main = std::ranges::find_if(stage.map->layers, [](const gr::tiled::Layer& layer) {
        return layer.name == "main" && layer.kind == gr::tiled::Layer::Kind::tiles;
    });
    if (main == stage.map->layers.end())
        return gr::fail("{}: there is no tile layer named 'main', so nothing to stand on", name);
    auto terrain = gr::terrain_of(*stage.map, *main, [](const gr::tiled::Tile& tile) { return read_block(tile); });
    if (!terrain) return gr::fail(terrain.error());
    stage.terrain = *std::move(terrain);
    stage.terrain.walls = {.left = true, .right = true, .top = true};

    ThingReader reader(*stage.map, *stage.cast);
    for (const Object& object : stage.map->objects()) {
        const auto thing = reader.read(object);
        if (!thing) return gr::fail("{}: object {} '{}': {}", name, object.id, object.name, thing.error().message);
        if (!*thing) continue;
        if ((*thing)->role != Role::player)
            stage.others.push_back(**thing);
        else if (!stage.player.object)
            stage.player = **thing;
    }
    if (!stage.player.object) return gr::fail("{}: there is no object named 'player'", name);
    return stage;
}
