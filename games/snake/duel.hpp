// The rules for two: both bands on one field, in a race for points. Like Band, it knows nothing of keys or drawing.
#pragma once

#include "turn.hpp"

#include <array>
#include <optional>

namespace snake {

class Duel {
public:
    static constexpr int goal = 100;
    /// The bands begin at a walk, while the players find them.
    static constexpr gr::Seconds countdown{2.4};

    struct Outcome {
        /// Nothing for a draw.
        std::optional<int> winner;
        /// And not by points.
        bool by_boxing_in = false;
    };

    explicit Duel(gr::Rng random, gr::Vec2i field = Band::default_field);
    Duel(const Duel&) = delete;
    Duel& operator=(const Duel&) = delete;

    void steer(int player, Cell way);
    void update(gr::Seconds elapsed);

    [[nodiscard]] auto& band(this auto& self, int player) { return self.bands_.at(player); }
    [[nodiscard]] const Turn& turn(int player) const { return turns_.at(player); }
    [[nodiscard]] gr::Seconds time() const { return time_; }
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }

private:
    [[nodiscard]] std::array<Turn, 2> line_up();
    void judge();

    std::array<Band, 2> bands_;
    std::array<Turn, 2> turns_ = line_up();
    gr::Seconds time_{};
    /// Who gets a cell that both step for in one tick. It changes with every tick.
    int first_ = 0;
    std::optional<Outcome> outcome_;
};

} // namespace snake
