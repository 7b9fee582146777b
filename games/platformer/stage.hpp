// Reads a Tiled map's markup into plain values, so that a mistake in it fails the load and not the play.
#pragma once

#include <greenroom/tiled/map.hpp>
#include <greenroom/world/sprite.hpp>
#include <greenroom/world/terrain.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

/// The mark of the terrain's cells that hurt.
inline constexpr std::uint8_t hazard_mark = 1;

enum class Role { prop, player, enemy, item, exit, story };

/// An object of the map that takes part in the game.
struct Thing {
    const gr::tiled::Object* object = nullptr;
    Role role = Role::prop;
    /// Relative to its feet.
    gr::Rect collider;
    /// None if the map can draw it.
    std::optional<gr::Sprite> sprite;
    int health = 1;
    bool gravity = false;
    bool solid = false;
    bool hazard = false;
    /// The map that an exit leads to, relative to this one's folder. Without one, it wins the game.
    std::optional<gr::Path> next_level;
    /// What a story says, in English, and who says it.
    std::string_view text;
    std::string_view speaker;
    /// The files of its own sounds, by what they are for.
    std::map<std::string, std::string, std::less<>> sounds;
};

struct Stage {
    [[nodiscard]] static gr::Result<Stage> load(gr::Assets& assets, const gr::Path& file);

    gr::Asset<gr::Map> map;
    /// A map of one object of each name, which lends its art and traits to objects that have no tile.
    gr::Asset<gr::Map> cast;
    /// The value of `map` that the rest points into. If an edit breaks the markup, `map` moves on and this stays.
    const gr::Map* source = nullptr;
    gr::Terrain terrain;
    Thing player;
    std::vector<Thing> others;
};
