#pragma once

#include <greenroom/game/menu_scene.hpp>
#include <greenroom/save/saves.hpp>

namespace gr {

/// What a slot is being picked for. An empty one can be picked only to save.
enum class SlotUse { save, load };

/// Lets the player pick a slot, and replies with its name. The saving or loading is the opener's:
///
///     if (auto slot = co_await open<gr::SaveSlotsScene>(gr::SlotUse::load, game().saves().list<Progress>())) ...
///
/// It offers the slots "1" to `count`, labelled "Slot 1" and so on, and for loading also any others that hold a save.
/// It asks before a save is overwritten, and never replies with a slot that cannot be used.
class SaveSlotsScene : public MenuScene {
public:
    /// The slot's name, for `Context::save` or `Context::restore`. Back gives no reply.
    using Reply = std::string;
    /// In traces, scripts and `pop_to`, for a derived scene too.
    static constexpr std::string_view scene_name = "SaveSlots";

    /// `saves` is what `Saves::list` gives. The focus starts on the first of them that can be read.
    SaveSlotsScene(Context& game, SlotUse use, const std::vector<Slot>& saves, int count = 3);

private:
    Task pick(std::string name, std::optional<SlotState> state);

    SlotUse use_;
};

} // namespace gr
