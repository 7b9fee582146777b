#pragma once

#include <greenroom/core/error.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gr {

namespace detail {
class DataStore;
struct SaveCodec;
/// If the compiler calls this incomplete, include <greenroom/save/saved.hpp> where the struct is declared.
template <class T>
struct SaveCodecOf;
} // namespace detail

/// Tells which write a WriteOutcome is about. A data folder's writes count from 1.
enum class WriteId : std::uint64_t {};

/// The name that the ready-made screens know an autosave by.
inline constexpr std::string_view autosave_slot = "autosave";
/// In UTF-8. A write under a longer name, or an empty one, fails.
inline constexpr std::size_t most_slot_name_bytes = 72;

/// What a list of slots shows of a save.
struct SaveLabel {
    std::string summary;   ///< a line for the player, such as "Caves, 12 gems"
    std::string thumbnail; ///< any bytes, such as a small PNG
};

/// What a check of a slot's files found.
enum class SlotState {
    fine,      ///< the save itself is sound
    recovered, ///< the save is damaged, and its last good copy stands in
    damaged,   ///< there is no good copy
    newer,     ///< a later version of the game wrote it
};

/// What is known of a save without reading its data.
struct Slot {
    std::string name;                  ///< what `read` and `remove` take
    SlotState state = SlotState::fine; ///< fine for a save that is still being written
    std::string problem;               ///< empty when fine
    std::string summary;               ///< from its SaveLabel; empty if it is damaged
    std::string thumbnail;             ///< likewise
    /// For display only, since clocks are often wrong. A save in memory, or one still being written, has none.
    std::optional<std::chrono::sys_seconds> time;

    /// Whether it has a good copy that this version of the game knows. Its data may still not fit the struct.
    [[nodiscard]] bool readable() const { return state == SlotState::fine || state == SlotState::recovered; }
};

/// What reading a slot gives.
template <class T>
struct Loaded {
    T data; ///< migrated to the struct's present version
    /// Set if `data` is from the last good copy: what is wrong with the save itself. Tell the player.
    std::optional<Error> recovered;
};

/// Slots, each holding one of the game's structs (see saved.hpp). A slot's name is any text, and never a path.
class Saves {
public:
    /// For the DataFolder, whose `saves` gives a game its own.
    explicit Saves(detail::DataStore& store) : store_(&store) {}

    /// Takes a copy and returns; reads see it at once. The data folder reports how the write ended.
    /// It fails on a slot that is newer than this game. A damaged save is put aside, not overwritten.
    template <class T>
    WriteId write(std::string_view slot, T data, SaveLabel label = {}) {
        return write(slot, detail::SaveCodecOf<T>::codec, std::make_shared<const T>(std::move(data)), std::move(label));
    }

    /// Migrates an older save. Fails if the slot is empty, newer than this game, or damaged with no good copy.
    template <class T>
    [[nodiscard]] Result<Loaded<T>> read(std::string_view slot) const {
        Loaded<T> loaded{};
        auto recovered = read(slot, detail::SaveCodecOf<T>::codec, &loaded.data);
        if (!recovered) return fail(std::move(recovered).error());
        loaded.recovered = std::move(*recovered);
        return loaded;
    }

    /// The last one written comes first, whatever the clock said. Checks each save without parsing its data.
    template <class T>
    [[nodiscard]] std::vector<Slot> list() const {
        return list(detail::SaveCodecOf<T>::version);
    }
    /// For code that knows the struct's `save_version` but not the struct.
    [[nodiscard]] std::vector<Slot> list(int save_version) const;

    /// The slot that "Continue" opens: the last one written that is readable.
    template <class T>
    [[nodiscard]] std::optional<Slot> latest() const {
        for (Slot& slot : list<T>())
            if (slot.readable()) return std::move(slot);
        return std::nullopt;
    }

    /// Whether the slot holds a save, readable or not.
    [[nodiscard]] bool contains(std::string_view slot) const;

    /// Empties a slot, in turn with the writes. A save that cannot be read is put aside, not deleted.
    template <class T>
    WriteId remove(std::string_view slot) {
        return remove(slot, detail::SaveCodecOf<T>::version);
    }
    /// For code that knows the struct's `save_version` but not the struct.
    WriteId remove(std::string_view slot, int save_version);

    /// Slots of their own, for what "Continue" must not find: `saves.group("records").write("best", scores)`.
    /// The name is 1 to 16 of the letters a to z. The usual group is "game".
    [[nodiscard]] Saves group(std::string_view name) const;

private:
    WriteId write(std::string_view slot, const detail::SaveCodec& codec, std::shared_ptr<const void> data,
                  SaveLabel label);
    Result<std::optional<Error>> read(std::string_view slot, const detail::SaveCodec& codec, void* data) const;

    detail::DataStore* store_;
    std::string group_ = "game";
};

} // namespace gr
