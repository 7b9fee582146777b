#include "controls.hpp"
#include "notices.hpp"
#include "outside.hpp"

#include <greenroom/net/match_scene.hpp>

#include <algorithm>

namespace gr::net {
namespace {

/// A shorter stall gets no notice.
constexpr Seconds noticeable{0.5};

void check(const Lineup& lineup, int players) {
    require(players >= 2 && players <= lineup.players && lineup.players <= most_players, "a match has 2 to 4 players");
    require(lineup.actions.size() <= most_actions, "a match has at most 32 actions");
    for (const std::vector<Action>& keys : lineup.keys)
        require(keys.size() == lineup.actions.size(), "a player's keys must have an entry for each action");
}

} // namespace

struct MatchScene::State {
    State(const Context& game, const Venue& venue, Lineup all)
        : role(venue.role), players(venue.players.value_or(all.players)), lineup(std::move(all)), outside(game) {}
    ~State() { listening.cancel(); }

    [[nodiscard]] bool online() const { return role != Venue::Role::together; }

    Venue::Role role;
    int players;
    Lineup lineup;
    Outside outside;
    MoveReader reader{lineup};
    /// One for each player at this machine.
    std::vector<MoveWriter> writers;
    std::uint64_t own_seed = 0;
    std::string address;
    Job listening;

    /// Ready lasts until its tick is played.
    News news;
    Seconds stalled_for{};
    std::optional<Begun> begun;
    MatchTick tick = 0;
    Hasher hash;
    /// The tick of the game that played each of the match's latest, by that modulo `memory`.
    std::array<std::uint64_t, memory> game_ticks{};
};

MatchScene::MatchScene(Context& game, const Venue& venue, Lineup lineup, MatchOptions options, const Program& program)
    : Scene(game, {.draw_below = options.draw_below, .run_below = options.run_below, .phase = options.phase}),
      state_(std::make_unique<State>(game, venue, std::move(lineup))) {
    State& state = *state_;
    check(state.lineup, state.players);
    // Until the match has its seed, the stream must be one that is the same for everyone.
    state.own_seed = std::exchange(random(), Rng(0)).next();
    if (state.online()) {
        Result<std::string> address = state.outside.open(venue, state.lineup, program, state.own_seed);
        if (!address) throw std::runtime_error(address.error().message);
        state.address = std::move(*address);
    }
    for (PlayerId seat = 0; seat < (state.online() ? 1 : state.players); ++seat)
        state.writers.emplace_back(state.lineup, game.devices(), state.online() ? std::nullopt : std::optional(seat));
    stall(true);
    state.listening = game.clock().every({}, [this] { listen(); });

    expose("match.tick", [&] { return state.tick; });
    expose("match.hash", [&] { return gr::format("{:08x}", static_cast<std::uint32_t>(state.hash.value())); });
    expose("match.delay", [&] { return state.begun ? Value(state.begun->delay) : Value(); });
    expose("match.player", [this] { return local_player() ? Value(*local_player()) : Value(); });
}

MatchScene::~MatchScene() = default;

int MatchScene::players() const { return state_->players; }

std::optional<PlayerId> MatchScene::local_player() const {
    return state_->online() && state_->begun ? std::optional<PlayerId>(state_->begun->seat) : std::nullopt;
}

std::uint32_t MatchScene::match_tick() const { return state_->tick; }

Text MatchScene::player_name(PlayerId player) const { return {"Player {number}", {{"number", player + 1}}}; }

bool MatchScene::interrupted() { return state_->online() || Scene::interrupted(); }

void MatchScene::listen() {
    State& state = *state_;
    if (stack().incoming() == this) return;
    if (!state.online()) {
        state.begun = Begun{.players = static_cast<Seat>(state.players)};
        state.listening.cancel();
        begin_with(state.own_seed);
        stall(false);
        return;
    }

    const Seconds tick_length = game().clock().now() - game().clock().now(0);
    const auto ask = [&] {
        state.news = state.outside.news(state.begun.has_value(), tick_length, [this] { return !has_window(); });
    };
    if (!running() || stack().incoming() != nullptr) {
        if (const Ending ending = state.outside.news_in_pause(tick_length)) state.news = ending;
    } else if (!std::holds_alternative<Ready>(state.news)) {
        ask();
    }
    if (const auto* const begun = std::get_if<Begun>(&state.news); begun != nullptr && !state.begun) {
        state.players = std::clamp<int>(begun->players, 2, state.lineup.players);
        state.begun = *begun;
        state.begun->seat = static_cast<Seat>(std::min<int>(begun->seat, state.players - 1));
        begin_with(begun->seed);
        ask();
    }

    const bool ready = state.begun && std::holds_alternative<Ready>(state.news);
    stall(!ready);
    state.stalled_for = ready || !running() ? Seconds() : state.stalled_for + tick_length;
    if (!state.begun) state.writers.front().forget(); // what was pressed while waiting is not meant for the match
    if (std::holds_alternative<Ending>(state.news)) break_off();
}

void MatchScene::begin_with(std::uint64_t seed) {
    random() = Rng(seed);
    begin();
}

void MatchScene::break_off() {
    state_->listening.cancel();
    const Ending& ending = std::get<Ending>(state_->news);
    if (ending.cause == Ending::Cause::desync && ending.tick <= state_->tick && state_->tick - ending.tick < memory) {
        game().log().warn("tick {0} of the match is tick {1} of this run: play its replay with --until {1}",
                          ending.tick, state_->game_ticks[ending.tick % memory]);
    }
    game().tell_outside([&] {
        if (ending.cause == Ending::Cause::desync && !has_window())
            game().log().info("a run without a window leaves a replay only with --record or --data-dir");
    });
    pop_to(name());
    push<Disconnected>(ending, player_name(std::min<int>(ending.seat, players() - 1)), state_->address,
                       std::function<void()>([this] { broken_off(); }));
}

bool MatchScene::route_input(const InputEvent& event) {
    for (MoveWriter& writer : state_->writers) writer.note(event);
    return false;
}

void MatchScene::route_tick(const Tick& tick) {
    State& state = *state_;
    Ready here;
    for (std::size_t seat = 0; MoveWriter& writer : state.writers)
        here.moves[seat++] = writer.take(stack().top() == this);
    const Ready all = state.online() ? std::get<Ready>(std::exchange(state.news, Stalled())) : here;

    state.game_ticks[++state.tick % memory] = game().stack().ticks();
    const Input& input = state.reader.play(std::span(all.moves).first(state.players), tick.elapsed,
                                           [this](const InputEvent& event) { return handle(event); });
    update({tick.elapsed, input, tick.world});

    state.hash.add(now().count()).add(random().state()).add(tick.world.value());
    read_exposed([&](std::string_view name, const Reading& reading) {
        if (!name.starts_with("match.")) add(state.hash, reading);
    });
    if (!state.online()) return;
    stall(true);
    state.outside.played(static_cast<std::uint32_t>(state.hash.value()), here.moves.front());
}

void MatchScene::draw_notice(Canvas& canvas) const {
    const State& state = *state_;
    if (!state.online() || stack().top() != this) return;
    if (const auto* const gathering = std::get_if<Gathering>(&state.news))
        draw_gathering(canvas, game(), *gathering, state.role == Venue::Role::host, state.address);
    const auto* const stalled = std::get_if<Stalled>(&state.news);
    if (stalled == nullptr || (!stalled->paused && state.stalled_for < noticeable)) return;
    const Text who = player_name(std::min<int>(stalled->seat, players() - 1));
    draw_plate(canvas, game(), {stalled->paused ? "{player} has paused" : "Waiting for {player}…", {{"player", who}}});
}

} // namespace gr::net
