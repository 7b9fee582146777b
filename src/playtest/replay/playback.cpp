#include "playback.hpp"

#include <greenroom/core/overloaded.hpp>

namespace gr::playtest {
namespace {

template <class Kind>
std::optional<Kind> find_next(ByteReader& in) {
    while (const std::optional<Entry> entry = read_entry(in))
        if (const auto* const found = std::get_if<Kind>(&entry->record)) return *found;
    return std::nullopt;
}

} // namespace

Playback::Playback(const Replay& replay, bool goes_on)
    : replay_(&replay),
      goes_on_(goes_on),
      stimuli_(replay.records()),
      states_(stimuli_),
      answers_(stimuli_),
      ticks_beyond_(replay.ending() == Replay::Ending::unfinished ? most_ticks_between_records : 0) {
    next_ = read_stimulus();
    answer_ = find_next<record::Answer>(answers_);
}

std::optional<Stimulus> Playback::read_stimulus() {
    using Found = std::optional<Stimulus>;
    while (entry_ || (entry_ = read_entry(stimuli_))) {
        if (entry_->ticks_before > 0) {
            --entry_->ticks_before;
            return stimulus::TickDue{tick_length_};
        }
        const Record record = std::exchange(entry_, std::nullopt)->record;
        if (std::optional<Event> event = to_event(record))
            return std::exchange(missed_, false) ? Stimulus(stimulus::Missed{*event}) : Stimulus(*event);
        Found found = std::visit(
            Overloaded{
                [this](const record::MissedNext&) { return missed_ = true, Found(); },
                [this](const record::TickLength& length) { return tick_length_ = Seconds(length.seconds), Found(); },
                []<class T>(const T& other) {
                    if constexpr (std::constructible_from<Stimulus, std::in_place_type_t<T>, T>) return Found(other);
                    return Found();
                },
            },
            record);
        if (found) return found;
    }
    if (ticks_beyond_ == 0) return std::nullopt;
    --ticks_beyond_;
    return stimulus::TickDue{tick_length_};
}

void Playback::repeat_next(Game& game) {
    if (comes<stimulus::FilesReloaded>() && !reloaded_at_) reloaded_at_ = game.stack().ticks();
    game.repeat(*std::exchange(next_, read_stimulus()));
}

bool Playback::advance(Game& game) {
    while (next_ && !comes<stimulus::TickDue>()) {
        if (goes_on_ && comes<Event>() && std::get<Event>(*next_) == Event(WindowChange::close)) return false;
        repeat_next(game);
    }
    if (!next_) {
        game.finish_loading();
        check_end(game);
        return false;
    }
    repeat_next(game);
    while (comes<stimulus::WritesEnded>()) repeat_next(game);
    if (!comes<stimulus::LoadCancelled>()) game.finish_loading();
    return true;
}

void Playback::check(const State& state, const Game& game) {
    if (failure_) return;
    if (ticks_in_block_ == 0) {
        const std::optional<record::States> block = find_next<record::States>(states_);
        if (!block) return; // the last ticks of an unfinished run
        ticks_in_block_ = block->ticks;
        if (const Result<> opened = recorded_.open(block->packed); !opened) note_damage(opened.error().message, game);
    }
    --ticks_in_block_;
    if (!recorded_.next()) note_damage("its states make no sense", game);
    compare(state, "at", game);
}

void Playback::check_end(const Game& game) {
    const std::optional<record::End> end = find_next<record::End>(states_);
    if (!end || !recorded_.open(end->packed) || !recorded_.next()) return;
    State state;
    state.read(game);
    compare(state, "at its end, after", game);
}

void Playback::compare(const State& state, std::string_view when, const Game& game) {
    const std::optional<std::string> parts = failure_ ? std::nullopt : difference(state.parts(), recorded_.parts());
    if (!parts) return;
    std::string message = gr::format("{}: the run differs from its recording {} tick {}: {}", replay_->name(), when,
                                     game.stack().ticks(), *parts);
    if (reloaded_at_) message += gr::format(". Assets were edited as it was recorded, from tick {}", *reloaded_at_);
    failure_ = {Exit::check_failed, std::move(message)};
}

void Playback::note_damage(std::string_view why, const Game& game) {
    if (failure_) return;
    failure_ = {Exit::bad_input,
                gr::format("{}: the replay is damaged at tick {}: {}", replay_->name(), game.stack().ticks(), why)};
}

std::string_view Playback::answer(std::uint64_t number) {
    while (answer_ && answer_->number < number) answer_ = find_next<record::Answer>(answers_);
    return answer_ && answer_->number == number ? answer_->bytes : "";
}

} // namespace gr::playtest
