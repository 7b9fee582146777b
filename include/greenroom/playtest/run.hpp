#pragma once

#include <greenroom/game/game.hpp>
#include <greenroom/playtest/replay.hpp>
#include <greenroom/playtest/stop.hpp>

#include <functional>
#include <memory>
#include <optional>

namespace gr::playtest {

/// What a Run is to do.
struct Plan {
    /// Gives the game its assets, log and so on, again for each rewind. The run fills in what `start` has.
    std::function<Launch()> launch = [] { return Launch(); };
    /// A replay's own takes its place, but for the options, which whoever sets them knows best. The run fills in the
    /// game's name.
    Start start;
    /// The player's folder, in place of `start.files`. It must not be given with a replay.
    std::optional<DataFolder> data;

    /// The file to record to. If it cannot be written, the run fails.
    std::optional<Path> record;
    /// A folder that keeps the last few runs. If it cannot be written, the log says so.
    std::optional<Path> keep_in;
    /// Keeps the recording in memory too, which `rewind` needs.
    bool rewindable = false;

    /// Played back and checked before anything else.
    std::optional<Replay> replay;
    /// Skips silently to this tick of the replay, and goes live there. A difference is then only a warning.
    std::optional<std::uint64_t> until;
    /// Goes live at the end of the replay. If not, the run is then over.
    bool goes_on = false;

    /// A person plays: when the run goes live, the game lets go of what the replay was holding.
    bool by_hand = false;
    /// Nothing is told to the outside world, or asked of it.
    bool isolated = false;
};

/// A game that is recorded, or played back and checked, or both. It is driven as a Game is.
class Run {
public:
    /// Fails if the replay is another game's, or the recording cannot be begun.
    [[nodiscard]] static Result<Run> begin(Config config, Plan plan);

    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;
    /// Without `finish`, the recording is left unfinished, as by a crash.
    ~Run();

    /// The reference outlasts a rewind; those to its parts do not. Move it on through the run alone.
    [[nodiscard]] Game& game() const;
    /// Events and ticks come from the caller, and not from a replay.
    [[nodiscard]] bool live() const;
    /// Saves go to the plan's folder. Without one, and after a rewind, they stay in memory.
    [[nodiscard]] bool keeps_saves() const;
    /// The replay has ended with nothing to follow it, or the run has failed.
    [[nodiscard]] bool over() const;

    /// What is being played back, if anything.
    [[nodiscard]] const Replay* replay() const;

    /// Until the run is live, the game gets no event.
    void handle(const Event& event);
    /// One tick, live or played back.
    void tick();
    /// The ticks that are due, for as long as `before_tick` gives true.
    void frame(Seconds elapsed, FunctionRef<bool()> before_tick);
    /// Between the last two ticks, as far as the frames have come.
    void draw(Frame& frame) const;

    /// The window gets commands only while the run is live.
    void connect_window(std::function<void(const WindowCommand&)> window);
    /// Of what was skipped, only music and other loops are left.
    void take_sounds(FunctionRef<void(std::span<const SoundCommand>)> play);

    /// Starts the game again and plays it to that tick. From then on, its saves are in memory.
    void rewind(std::uint64_t tick);
    /// When this changes, the sounds of the earlier game must be stopped.
    [[nodiscard]] int rewinds() const;

    /// Ends the recording, and tells how the run went.
    [[nodiscard]] Ending finish();

private:
    class Parts;
    explicit Run(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace gr::playtest
