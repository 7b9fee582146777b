// The format of a replay, which docs/replays.md describes. Files that were written with it must go on opening.
#pragma once

#include <greenroom/game/stimulus.hpp>
#include <greenroom/playtest/detail/bytes.hpp>
#include <greenroom/playtest/replay.hpp>

#include <optional>
#include <variant>

namespace gr::playtest {

inline constexpr std::string_view file_mark = "GRREPLAY";
/// The last bytes of a whole file. They tell one that is damaged from one that is cut.
inline constexpr std::string_view end_mark = "GREND";
inline constexpr int checksum_bytes = 4;
/// A record is written at least this often, so an unfinished run went on for fewer ticks after its last.
inline constexpr std::uint8_t most_ticks_between_records = 60;

namespace record {

struct Idle {};
/// Short forms of the commonest events.
template <bool Down>
struct KeyChanged {
    std::uint16_t code = 0;
};
/// The next event is a stimulus::Missed.
struct MissedNext {};
/// Holds for the ticks that follow.
struct TickLength {
    double seconds = 0;
};
/// To the question of this number that the game asked the outside world. Empty ones are left out.
struct Answer {
    std::uint64_t number = 0;
    std::string_view bytes;
};
struct AssetRead {
    std::string_view name;
    std::uint32_t checksum = 0;
};
/// The state after each tick since the last of these. The checksum of the file so far follows it.
struct States {
    std::uint32_t ticks = 0;
    std::string_view packed;
};
/// The state that the run ended in, unless it was loading. The checksum and the end mark follow it.
struct End {
    std::string_view packed;
};

} // namespace record

/// A record's tag is its place here, so new ones go last.
using Record = std::variant<record::Idle, record::KeyChanged<false>, record::KeyChanged<true>, ControlChanged,
                            AxisMoved, WheelTurned, PointerMoved, TextEntered, PadChanged, WindowChange,
                            record::MissedNext, record::TickLength, stimulus::WritesEnded, stimulus::LoadCancelled,
                            stimulus::FilesReloaded, record::Answer, record::AssetRead, record::States, record::End>;

struct Entry {
    /// Ticks that began since the record before.
    std::uint8_t ticks_before = 0;
    Record record;
};

void write_start(std::string& out, const Start& start);
[[nodiscard]] Result<Start> read_start(std::string_view packed);

void write_entry(std::string& out, const Entry& entry);
/// Also passes over the checksum and the mark that follow some records. Nothing at the end, or on a fault.
[[nodiscard]] std::optional<Entry> read_entry(ByteReader& in);

[[nodiscard]] Record to_record(const Event& event);
[[nodiscard]] std::optional<Event> to_event(const Record& record);

} // namespace gr::playtest
