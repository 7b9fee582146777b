// Puts a world's entities into a save, and brings them back.
#pragma once

#include <greenroom/save/saved.hpp>
#include <greenroom/world/world.hpp>

#include <map>
#include <string>
#include <vector>

namespace gr {

/// Entities as a save holds them. Make it a member of the struct that you save.
struct Snapshot {
    /// By the names that they are kept under. One that the entity has lost is null.
    using Components = std::map<std::string, Json>;

    /// The entities that have keys: those that live, and those that no longer do.
    ///@{
    std::map<std::string, Components> placed;
    std::vector<std::string> gone;
    ///@}
    /// The living entities that have none.
    std::vector<Components> added;

    GREENROOM_SAVED(placed, gone, added)
};

/// Knows which of a world's entities and components go into a save. To go on from one, build the world as at its
/// start, and then `restore`.
class Keeper {
public:
    /// The world must outlive it. Position, Motion and Character are kept from the start.
    explicit Keeper(World& world);

    /// Keeps a component, which has GREENROOM_SAVED or is empty. The members that it does not name stay as the world
    /// was built. An Entity is no use in a save: keep its key.
    template <class Component>
    void keep(std::string name) {
        const Kind kind{&is_in<Component>, &take_from<Component>, &put_into<Component>};
        require(kinds_.emplace(std::move(name), kind).second, "two components are kept under one name");
    }

    /// Keeps an entity that is there whenever the world is built, as a map's object is, once it has its components. The
    /// key is how a save knows it; entities that share one are told apart by their order.
    void track(Entity entity, const std::string& key);
    /// Keeps an entity that came about in play, which `restore` makes again from its kept components alone.
    void track(Entity entity);

    /// The tracked entities as they are now. It is a copy, which later steps leave alone.
    [[nodiscard]] Snapshot snapshot() const;

    /// Removes the entities that were gone, gives the others their components, and returns those that it had to make,
    /// for the game to give them sprites and bodies. The map may have changed since: a key or a component that only one
    /// side knows is passed over. After an error, the world is partly restored.
    [[nodiscard]] Result<std::vector<Entity>> restore(const Snapshot& snapshot);

private:
    struct Kind {
        bool (*has)(const entt::registry&, Entity);
        Json (*take)(const entt::registry&, Entity);
        void (*put)(entt::registry&, Entity, const Json&);
    };

    struct Placed {
        Entity entity;
        /// The names of the kept components that it was built with.
        std::vector<std::string> had;
    };

    template <class Component>
    static bool is_in(const entt::registry& registry, Entity entity) {
        return registry.all_of<Component>(entity);
    }

    template <class Component>
    static Json take_from(const entt::registry& registry, Entity entity) {
        if constexpr (std::is_empty_v<Component>) {
            return true;
        } else {
            return registry.get<Component>(entity);
        }
    }

    template <class Component>
    static void put_into(entt::registry& registry, Entity entity, const Json& saved) {
        if (saved.is_null()) {
            registry.remove<Component>(entity);
        } else if constexpr (std::is_empty_v<Component>) {
            registry.emplace_or_replace<Component>(entity);
        } else {
            saved.get_to(registry.get_or_emplace<Component>(entity));
        }
    }

    [[nodiscard]] Snapshot::Components take(const Placed& placed) const;
    Result<> put(Entity entity, std::string_view key, const Snapshot::Components& components);

    World* world_;
    std::map<std::string, Kind> kinds_;
    std::map<std::string, std::vector<Placed>> placed_;
    std::vector<Entity> added_;
};

namespace detail {

template <>
struct Serializer<Position> {
    static void to_json(Json& json, const Position& position);
    static void from_json(const Json& json, Position& position);
};

template <>
struct Serializer<Motion> {
    static void to_json(Json& json, const Motion& motion);
    static void from_json(const Json& json, Motion& motion);
};

/// Only whether it is on a ladder. Its handling is the game's, and its intent the player's.
template <>
struct Serializer<Character> {
    static void to_json(Json& json, const Character& character);
    static void from_json(const Json& json, Character& character);
};

} // namespace detail
} // namespace gr
