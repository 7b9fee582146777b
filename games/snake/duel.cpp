#include "duel.hpp"

namespace snake {

Duel::Duel(gr::Rng random, gr::Vec2i field) : bands_{Band(random.fork(), field), Band(random.fork(), field)} {}

std::array<Turn, 2> Duel::line_up() {
    bands_[0].share_field_with(bands_[1]);
    return {Turn(bands_[0]), Turn(bands_[1])};
}

void Duel::steer(int player, Cell way) {
    if (!outcome_ && band(player).has_way_out()) turns_.at(player).send(band(player), turn::Steer{way});
}

void Duel::update(gr::Seconds elapsed) {
    time_ += elapsed;
    first_ = 1 - first_;
    for (const int player : {first_, 1 - first_}) {
        // Once it is over, only a band that is boxed in has something left to do.
        if (!outcome_ || band(player).boxed_in())
            turns_.at(player).update(band(player), time_ < countdown ? elapsed / 4 : elapsed);
    }
    if (!outcome_) judge();
}

void Duel::judge() {
    const auto& [one, other] = bands_;
    if (one.boxed_in() != other.boxed_in()) {
        outcome_ = Outcome{one.boxed_in() ? 1 : 0, true};
    } else if (one.boxed_in()) {
        outcome_ = Outcome{std::nullopt, true};
    } else if (std::max(one.score(), other.score()) >= goal) {
        outcome_ = one.score() == other.score() ? Outcome() : Outcome{one.score() > other.score() ? 0 : 1};
    }
}

} // namespace snake
