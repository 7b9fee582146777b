#include "hands.hpp"
#include "replay/fingerprints.hpp"
#include "replay/outlet.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"

#include <greenroom/playtest/run.hpp>

#include <algorithm>

namespace gr::playtest {

class Run::Parts {
public:
    Parts(Config config, Plan plan) : config_(std::move(config)), plan_(std::move(plan)), pace_(config_.step) {}

    Result<> begin() {
        if (plan_.replay) {
            require(!plan_.data, "a replay must not be given the player's data folder");
            plan_.start.options = std::exchange(plan_.start, plan_.replay->start()).options;
            if (plan_.start.game != config_.name) {
                return fail("{}: this is a replay of '{}', not of '{}'", plan_.replay->name(), plan_.start.game,
                            config_.name);
            }
            describe(*plan_.replay);
        }
        plan_.start.game = config_.name;
        if (plan_.data) plan_.start.files = plan_.data->files();
        if (plan_.keep_in) kept_file_ = make_room_for_run(*plan_.keep_in);
        skip_to_ = plan_.until;
        return start_game();
    }

private:
    friend Run;

    void describe(const Replay& replay) {
        if (!replay.start().note.empty()) log_.info("{}: {}", replay.name(), replay.start().note);
        if (replay.ending() == Replay::Ending::whole) return;
        const bool cut = replay.ending() == Replay::Ending::cut;
        log_.warn("{}: {} after tick {}. It is played as far as it is whole{}, and checked up to tick {}",
                  replay.name(),
                  cut ? "the replay is cut short" : "the replay is unfinished: its game crashed or its end was cut off",
                  replay.ticks(), cut ? "" : " and a second more", replay.checked_ticks());
    }

    Result<> start_game() {
        if (const Result<> opened = open_recording(); !opened) return opened;
        if (plan_.replay) playback_.emplace(*plan_.replay, plan_.goes_on || plan_.until);
        live_ = !playback_;
        questions_ = 0;

        Launch launch = plan_.launch();
        launch.seed = plan_.start.seed;
        launch.language = plan_.start.language;
        launch.system_languages = plan_.start.system_languages;
        keeps_saves_ = plan_.data.has_value();
        launch.data = plan_.data ? *std::exchange(plan_.data, std::nullopt) : DataFolder::in_memory(plan_.start.files);
        launch.ask_outside = [this](FunctionRef<std::string()> question) { return ask_outside(question); };
        waits_for_loads_ = !launch.loads_in_background;
        launch.loads_in_background |= playback_.has_value();
        if (recorder_ || playback_) watch(launch);
        game_.emplace(config_, std::move(launch));
        if (live_) game_->connect_window(window_);
        return {};
    }

    void watch(Launch& launch) {
        fingerprints_.emplace(launch.assets);
        launch.on_file = [this](const Path& file) { fingerprints_->add(file); };
        launch.on_stimulus = [this](const Stimulus& stimulus) {
            if (recorder_) recorder_->add(stimulus);
        };
        launch.on_tick = [this, also = std::move(launch.on_tick)](const Game& game) {
            state_.read(game);
            take_fingerprints();
            if (recorder_) recorder_->add(state_);
            if (playback_) playback_->check(state_, game);
            if (also) also(game);
        };
    }

    Result<> open_recording() {
        history_.clear();
        if (plan_.record) {
            Result<Outlet> opened = Outlet::open(*plan_.record);
            if (!opened) return fail(opened.error());
            asked_for_ = std::move(*opened);
        }
        if (kept_file_) {
            Result<Outlet> opened = Outlet::open(*kept_file_);
            if (opened) kept_ = std::move(*opened);
            if (!opened) log_.warn("this run is not kept: {}", opened.error().message);
        }
        if (plan_.rewindable) history_.reserve(std::size_t{1} << 20);
        if (asked_for_ || kept_ || plan_.rewindable)
            recorder_.emplace(plan_.start, [this](std::string_view bytes) { store(bytes); });
        return {};
    }

    void store(std::string_view bytes) {
        if (plan_.rewindable) history_ += bytes;
        if (const Result<> written = asked_for_ ? asked_for_->write(bytes) : Result<>(); !written && !failure_)
            failure_ = {Exit::bad_input, written.error().message};
        if (const Result<> written = kept_ ? kept_->write(bytes) : Result<>(); !written)
            log_.warn("{}", written.error().message);
    }

    std::string ask_outside(FunctionRef<std::string()> question) {
        const std::uint64_t number = questions_++;
        std::string answer;
        if (playback_) {
            answer = playback_->answer(number);
        } else if (live_ && !plan_.isolated) {
            answer = question();
        }
        if (recorder_ && !answer.empty()) recorder_->add(record::Answer{number, answer});
        return answer;
    }

    void take_fingerprints() {
        for (const auto& [name, checksum] : fingerprints_->take()) {
            if (recorder_) recorder_->add(record::AssetRead{name, checksum});
            if (!playback_) continue;
            const auto recorded = plan_.replay->assets().find(name);
            if (recorded != plan_.replay->assets().end() && recorded->second != checksum)
                log_.warn("{}: the asset {} has changed since this was recorded", plan_.replay->name(), name);
        }
    }

    void play_back() {
        const bool more = playback_->advance(*game_);
        const std::optional<Stop>& failure = playback_->failure();
        if (failure && plan_.until && failure->exit == Exit::check_failed) {
            log_.warn("{}", failure->message);
        } else if (failure) {
            failure_ = failure;
        }
        if (more || failure_) return;

        take_fingerprints();
        const Replay& replay = *plan_.replay;
        if (plan_.until) {
            log_.warn("{}: it ends at tick {}, before tick {}", replay.name(), game_->stack().ticks(), *plan_.until);
        } else if (replay.ending() == Replay::Ending::whole) {
            log_.info("{}: all {} ticks are as recorded", replay.name(), game_->stack().ticks());
        }
        playback_.reset();
        if (plan_.until || plan_.goes_on) go_live();
    }

    /// Does what `until` or a rewind asked for, if that is still to do.
    bool skip() {
        if (!skip_to_) return false;
        const std::uint64_t goal = *std::exchange(skip_to_, std::nullopt);
        while (playback_ && !failure_ && game_->stack().ticks() < goal) play_back();
        if (playback_ && !failure_ && plan_.until == goal) go_live();

        sounds_.assign_range(game_->context().audio().take_commands());
        std::erase_if(sounds_, [](const SoundCommand& command) {
            const auto* const start = std::get_if<StartVoice>(&command);
            return start != nullptr && !start->options.loop;
        });
        return true;
    }

    void go_live() {
        game_->finish_loading();
        playback_.reset();
        live_ = true;
        game_->connect_window(window_);
        if (!plan_.by_hand) return;
        log_.info("playing on from tick {}; saves and settings are not written to the disk", game_->stack().ticks());
        for (const Event& event : hands_.take_over(game_->context().devices())) game_->handle(event);
    }

    void rewind(std::uint64_t tick) {
        require(plan_.rewindable, "this run was not planned to be rewindable");
        recorder_.reset();
        playback_.reset();
        game_.reset();
        if (live_) {
            plan_.replay = Replay::parse(std::move(history_), "the run so far").value();
            plan_.until = tick;
        }
        skip_to_ = tick;
        ++rewinds_;
        if (const Result<> started = start_game(); !started) throw std::runtime_error(started.error().message);
        skip();
    }

    /// A game that plays back is launched to load in the background, whatever the plan says.
    void settle() {
        if (waits_for_loads_) game_->finish_loading();
    }

    Config config_;
    Plan plan_;
    Log log_{plan_.launch().log};
    std::function<void(const WindowCommand&)> window_;
    Hands hands_;
    /// The ticks of a replay are counted off here, and not by the game.
    FixedStep pace_;
    std::vector<SoundCommand> sounds_;
    std::optional<Stop> failure_;
    std::optional<std::uint64_t> skip_to_;
    std::uint64_t questions_ = 0;
    int rewinds_ = 0;
    bool live_ = false;
    bool keeps_saves_ = false;
    bool waits_for_loads_ = false;

    std::optional<Path> kept_file_;
    std::optional<Outlet> kept_;
    std::optional<Outlet> asked_for_;
    std::string history_;
    State state_;
    std::optional<Fingerprints> fingerprints_;
    std::optional<Recorder> recorder_;
    std::optional<Playback> playback_;
    /// Last, since it calls back into all the rest until it is gone.
    std::optional<Game> game_;
};

Result<Run> Run::begin(Config config, Plan plan) {
    auto parts = std::make_unique<Parts>(std::move(config), std::move(plan));
    return parts->begin().transform([&] { return Run(std::move(parts)); });
}

Run::Run(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

Game& Run::game() const { return *parts_->game_; }

bool Run::live() const { return parts_->live_; }

bool Run::keeps_saves() const { return parts_->keeps_saves_; }

bool Run::over() const { return parts_->failure_ || (!live() && !parts_->playback_); }

const Replay* Run::replay() const { return parts_->playback_ ? &*parts_->plan_.replay : nullptr; }

void Run::handle(const Event& event) {
    parts_->hands_.note(event);
    if (!live()) return;
    game().handle(event);
    parts_->settle();
}

void Run::tick() {
    if (over() || parts_->skip()) return;
    if (!live()) {
        parts_->play_back();
        return;
    }
    game().tick();
    parts_->settle();
}

void Run::frame(Seconds elapsed, FunctionRef<bool()> before_tick) {
    if (over() || parts_->skip()) return;
    if (live()) {
        game().frame(elapsed, before_tick);
        parts_->settle();
        return;
    }
    for (int due = parts_->pace_.advance(elapsed).count; due > 0 && !live() && before_tick(); --due) tick();
}

void Run::draw(Frame& frame) const {
    if (live()) {
        game().draw(frame);
    } else {
        game().draw(frame, parts_->pace_.alpha());
    }
}

void Run::connect_window(std::function<void(const WindowCommand&)> window) {
    parts_->window_ = std::move(window);
    if (live()) game().connect_window(parts_->window_);
}

void Run::take_sounds(FunctionRef<void(std::span<const SoundCommand>)> play) {
    if (!parts_->sounds_.empty()) play(std::exchange(parts_->sounds_, {}));
    play(game().context().audio().take_commands());
}

void Run::rewind(std::uint64_t tick) { parts_->rewind(tick); }

int Run::rewinds() const { return parts_->rewinds_; }

Ending Run::finish() {
    if (parts_->recorder_) {
        parts_->take_fingerprints();
        parts_->recorder_->finish(game());
        parts_->recorder_.reset();
    }
    return parts_->failure_ ? std::unexpected(*parts_->failure_) : Ending();
}

} // namespace gr::playtest
