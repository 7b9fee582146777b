#pragma once

#include "record.hpp"
#include "states.hpp"

#include <functional>

namespace gr::playtest {

/// Writes a replay as the run goes. Each input is out before it has any effect, so a crash leaves its own reproduction.
class Recorder {
public:
    using Sink = std::function<void(std::string_view bytes)>;

    Recorder(const Start& start, Sink sink);
    /// Without `finish`, it leaves an unfinished replay that has all the ticks so far.
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void add(const Stimulus& stimulus);
    void add(const Record& record);
    /// After each tick.
    void add(const State& state);
    /// Nothing may be added after this.
    void finish(const Game& game);

private:
    void write(const Record& record);
    void write_states();
    void write_checksum();
    void flush();

    Sink sink_;
    std::string unsent_;
    std::uint32_t checksum_ = 0;
    std::uint8_t ticks_unwritten_ = 0;
    std::optional<Seconds> tick_length_;
    StateWriter states_;
};

} // namespace gr::playtest
