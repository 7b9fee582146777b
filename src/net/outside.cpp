#include "outside.hpp"

#include "identity.hpp"

#include <random>

namespace gr::net {
namespace {

/// How long a run without a window sleeps for a tick. From then on its ticks go by in real time, so its script ends.
constexpr Seconds patience = Session::silence_limit + Seconds(2);
constexpr Seconds patience_at_first = Session::calling_limit;

/// The first byte of the answer to `open`.
constexpr char opened = '+';
constexpr char refused = '-';

constexpr Ending no_line{Ending::Cause::replayed};

Result<Line> open_line(const Venue& venue, const Identity& identity, int most, std::uint64_t seed) {
    if (!venue.mistake.empty()) return fail(Error{venue.mistake});
    if (venue.delay < 0 || std::cmp_greater(venue.delay, most_delay))
        return fail("a delay is from 0 to {} ticks, and not {}", most_delay, venue.delay);
    if (venue.role == Venue::Role::guest)
        return Line::open(venue, Session::guest(identity, static_cast<Seat>(most), std::random_device()() | 1));
    return Line::open(venue,
                      Session::host(identity, static_cast<Seat>(venue.players.value_or(most)), venue.delay, seed));
}

} // namespace

Result<std::string> Outside::open(const Venue& venue, const Lineup& lineup, const Program& program,
                                  std::uint64_t seed) {
    const std::string answer = game_->ask_outside([&] {
        const Identity identity = identify(program, lineup, game_->strings().folder().parent_path());
        Result<Line> line = open_line(venue, identity, lineup.players, seed);
        if (!line) return refused + line.error().message;
        line_ = std::move(*line);
        game_->log().info("{} {}", venue.role == Venue::Role::host ? "hosting on" : "joining", line_->address());
        return opened + line_->address();
    });
    std::string words = answer.substr(answer.empty() ? 0 : 1);
    if (answer.starts_with(refused)) return fail(Error{std::move(words)});
    return words;
}

News Outside::news(bool begun, Seconds tick_length, FunctionRef<bool()> wait) {
    const std::string answer = game_->ask_outside([&] {
        if (!line_) return write_news(no_line);
        line_->use([&](Session& session) { session.attend(tick_length, false); });
        const Seconds long_wait = begun ? patience : patience_at_first;
        News news;
        patient_ =
            line_->wait(!wait()    ? Seconds()
                        : patient_ ? long_wait
                                   : tick_length,
                        [&](const Session& session) {
                            news = session.news(begun);
                            return !std::holds_alternative<Gathering>(news) && !std::holds_alternative<Stalled>(news);
                        });
        return news == last_ ? std::string() : write_news(news);
    });
    last_ = read_news(answer).value_or(last_);
    return last_;
}

Ending Outside::news_in_pause(Seconds tick_length) {
    const std::optional<News> news = read_news(game_->ask_outside([&] {
        if (!line_) return write_news(no_line);
        Ending ending;
        line_->use([&](Session& session) {
            session.attend(tick_length, true);
            ending = session.ending();
        });
        return ending ? write_news(ending) : std::string();
    }));
    return news && std::holds_alternative<Ending>(*news) ? std::get<Ending>(*news) : Ending();
}

void Outside::played(std::uint32_t hash, Moves moves) {
    game_->tell_outside([&] {
        if (line_) line_->use([&](Session& session) { session.played(hash, moves); });
    });
}

} // namespace gr::net
