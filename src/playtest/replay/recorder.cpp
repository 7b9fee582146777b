#include "recorder.hpp"

#include <greenroom/core/overloaded.hpp>

namespace gr::playtest {
namespace {

/// States pack better the more there are, but a crash loses those that are not yet written.
constexpr std::uint32_t ticks_a_block = 1200;

} // namespace

Recorder::Recorder(const Start& start, Sink sink) : sink_(std::move(sink)) {
    write_start(unsent_, start);
    write_checksum();
    flush();
}

Recorder::~Recorder() {
    write_states();
    flush();
}

void Recorder::add(const Stimulus& stimulus) {
    std::visit(Overloaded{
                   [this](const Event& event) { write(to_record(event)); },
                   [this](const stimulus::Missed& missed) {
                       write(record::MissedNext());
                       write(to_record(missed.event));
                   },
                   [this](const stimulus::TickDue& due) {
                       if (std::exchange(tick_length_, due.length) != due.length)
                           write(record::TickLength{due.length.count()});
                       if (++ticks_unwritten_ == most_ticks_between_records) write(record::Idle());
                   },
                   [this](const auto& other) { write(other); },
               },
               stimulus);
    flush();
}

void Recorder::add(const Record& record) {
    write(record);
    flush();
}

void Recorder::add(const State& state) {
    states_.add(state.parts());
    if (states_.ticks() < ticks_a_block) return;
    write_states();
    flush();
}

void Recorder::finish(const Game& game) {
    write_states();
    if (!game.stack().loading()) {
        State last;
        last.read(game);
        states_.add(last.parts());
    }
    write(record::End{states_.take()});
    write_checksum();
    unsent_ += end_mark;
    flush();
}

void Recorder::write(const Record& record) { write_entry(unsent_, {std::exchange(ticks_unwritten_, 0), record}); }

void Recorder::write_states() {
    const std::uint32_t ticks = states_.ticks();
    if (ticks == 0) return;
    write(record::States{ticks, states_.take()});
    write_checksum();
}

void Recorder::write_checksum() { ByteWriter(unsent_).fixed(checksum(unsent_, checksum_), checksum_bytes); }

void Recorder::flush() {
    if (unsent_.empty()) return;
    checksum_ = checksum(unsent_, checksum_);
    sink_(unsent_);
    unsent_.clear();
}

} // namespace gr::playtest
