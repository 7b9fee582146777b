// The state of a game on every tick, in a few bytes each.
//
// Ticks with the same parts make a segment, which has a column for each part. A number is stored as the change in its
// change, which is 0 for a counter or a steady fall, and a text only when it changes.
#pragma once

#include <greenroom/game/game.hpp>
#include <greenroom/playtest/detail/bytes.hpp>

#include <optional>
#include <span>

namespace gr::playtest {

/// A Reading that owns its text.
struct Part {
    /// In the order of Reading's alternatives.
    enum class Type : std::uint8_t { text, flag, integer, single, dual, digest };

    std::string name;
    Type type = Type::text;
    std::uint64_t bits = 0;
    std::string text;

    bool operator==(const Part&) const = default;
};

/// The parts of a game at one moment. It keeps its memory from tick to tick.
class State {
public:
    void read(const Game& game);
    [[nodiscard]] std::span<const Part> parts() const { return std::span(parts_).first(count_); }

private:
    std::vector<Part> parts_;
    std::size_t count_ = 0;
};

/// Whether the part of that name only stands for something, so that its number would mean nothing to a reader.
[[nodiscard]] inline bool is_digest(std::string_view name) {
    return name == "clocks" || name == "random" || name == "world";
}

/// What differs, in words, if anything does. Parts that were not recorded do not count.
[[nodiscard]] std::optional<std::string> difference(std::span<const Part> now, std::span<const Part> recorded);

class StateWriter {
public:
    void add(std::span<const Part> parts);
    /// Since the last `take`.
    [[nodiscard]] std::uint32_t ticks() const { return ticks_; }
    /// Packed, and valid until the next call.
    [[nodiscard]] std::string_view take();

private:
    struct Column {
        Part last;
        std::uint64_t change = 0;
        std::string bytes;
    };

    void end_segment();

    std::vector<Column> columns_;
    std::uint32_t ticks_in_segment_ = 0;
    std::uint32_t ticks_ = 0;
    std::string segments_;
    /// Those of the last `take`, which the next are packed against.
    std::string earlier_;
    Packer packer_{9};
};

class StateReader {
public:
    StateReader() = default;
    StateReader(const StateReader&) = delete;
    StateReader& operator=(const StateReader&) = delete;

    /// Each block in its turn, since it was packed against the one before.
    [[nodiscard]] Result<> open(std::string_view packed);
    /// Moves on by a tick. False if there is none, or it makes no sense.
    [[nodiscard]] bool next();
    [[nodiscard]] std::span<const Part> parts() const { return parts_; }

private:
    struct Column {
        std::uint64_t change = 0;
        ByteReader bytes;
    };

    std::string segments_;
    ByteReader unread_;
    std::vector<Part> parts_;
    std::vector<Column> columns_;
    std::uint32_t ticks_in_segment_ = 0;
};

} // namespace gr::playtest
