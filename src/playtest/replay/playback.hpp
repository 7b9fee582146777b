#pragma once

#include "record.hpp"
#include "states.hpp"

#include <greenroom/playtest/stop.hpp>

namespace gr::playtest {

/// Feeds a game from a replay, and checks it against the states on record.
class Playback {
public:
    /// The replay must outlive it. For a game that `goes_on` after it, it ends just before the window was closed.
    Playback(const Replay& replay, bool goes_on);

    /// Plays up to the end of the next tick. False if the replay is over instead.
    bool advance(Game& game);
    /// After each tick.
    void check(const State& state, const Game& game);
    /// What the outside world said to the question of this number.
    [[nodiscard]] std::string_view answer(std::uint64_t number);

    /// The first difference, or damage. Nothing is checked after it.
    [[nodiscard]] const std::optional<Stop>& failure() const { return failure_; }

private:
    [[nodiscard]] std::optional<Stimulus> read_stimulus();
    template <class T>
    [[nodiscard]] bool comes() const {
        return next_ && std::holds_alternative<T>(*next_);
    }
    void repeat_next(Game& game);
    void check_end(const Game& game);
    void compare(const State& state, std::string_view when, const Game& game);
    void note_damage(std::string_view why, const Game& game);

    const Replay* replay_;
    bool goes_on_;
    /// Each kind of record is needed at another time, so each has its own place in the file.
    ByteReader stimuli_;
    ByteReader states_;
    ByteReader answers_;

    std::optional<Entry> entry_;
    Seconds tick_length_{};
    bool missed_ = false;
    /// The ticks that an unfinished run may have had after its last record.
    int ticks_beyond_;
    std::optional<Stimulus> next_;

    StateReader recorded_;
    std::uint32_t ticks_in_block_ = 0;
    std::optional<record::Answer> answer_;
    std::optional<std::uint64_t> reloaded_at_;
    std::optional<Stop> failure_;
};

} // namespace gr::playtest
