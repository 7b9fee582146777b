#include "news.hpp"

#include "coding.hpp"

namespace gr::net {

void fields(auto& io, Gathering& gathering) { io(gathering.present, gathering.players); }

void fields(auto& io, Begun& begun) {
    io.up_to(begun.seat, Seat{most_players - 1});
    io.up_to(begun.players, most_players);
    io(begun.delay, begun.seed);
}

void fields(auto& io, Ready& ready) {
    for (Moves& moves : ready.moves) io(moves);
}

void fields(auto& io, Stalled& stalled) {
    io.up_to(stalled.seat, Seat{most_players - 1});
    io.up_to(stalled.paused, true);
}

std::string write_news(const News& news) {
    std::string bytes;
    encode(bytes, news);
    return bytes;
}

std::optional<News> read_news(std::string_view bytes) { return decode<News>(bytes); }

} // namespace gr::net
