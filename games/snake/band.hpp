// The rules of Greedy Hero. They know nothing of keys, time or drawing; turn.hpp puts them in order.
#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/flow/signal.hpp>

#include <memory>
#include <span>
#include <vector>

namespace snake {

using Cell = gr::Vec2i;

namespace heading {
inline constexpr Cell right{1, 0};
inline constexpr Cell down{0, 1};
inline constexpr Cell left{-1, 0};
inline constexpr Cell up{0, -1};
} // namespace heading

struct Block {
    enum class Kind { recruit, haste, rest, gem };

    Cell cell;
    Kind kind = Kind::recruit;
};

enum class Fate { marching, boxed_in, won };

/// A line of heroes on a walled field, and the blocks that they are after.
class Band {
public:
    /// One side is even, so there is a round trip through every cell, and a patient player can always win.
    static constexpr gr::Vec2i default_field{16, 13};
    static constexpr int most_blocks = 3;
    static constexpr int top_speed = 9;
    /// Cells that are remembered behind the last hero, who may be drawn still leaving them.
    static constexpr int spare_footprints = 3;

    /// A rival may only be passing, so on a shared field a band is boxed in once it has missed this many steps.
    static constexpr int patience = 5;

    /// The field is at least 4 cells wide.
    explicit Band(gr::Rng random, gr::Vec2i field = default_field) : random_(random), field_(field) {}

    /// Puts the newcomer on this band's field, where each is in the other's way and both are after the same blocks.
    /// Neither has lined up yet, and neither is moved from then on.
    void share_field_with(Band& newcomer);

    /// Three heroes, heading right. A newcomer's come from the other side.
    void line_up();
    /// The score, the attributes and the blocks of a new game.
    void reset();
    void face(Cell way) { heading_ = way; }
    /// One step ahead or, if that is blocked, to the side with more room. None if a rival has closed the last way.
    void advance();
    /// Removes the block under the leader.
    Block take_block();
    /// Scores a block, and adds a follower or changes an attribute.
    void amend(const Block& eaten);
    /// On a free cell, if there is one. There is always a recruit among the blocks, so the field can be filled.
    void add_block();
    /// Works out the fate anew.
    void refresh();

    /// Straight on and straight back are no turns.
    [[nodiscard]] bool is_turn(Cell way) const { return way != heading_ && way != -heading_; }
    [[nodiscard]] bool has_way_out() const { return room(best_way()) > 0; }
    [[nodiscard]] bool on_block() const { return has_block(leader()); }
    [[nodiscard]] bool boxed_in() const { return fate_ == Fate::boxed_in; }
    [[nodiscard]] bool won() const { return fate_ == Fate::won; }
    /// The time between two steps.
    [[nodiscard]] gr::Seconds pace() const { return gr::Seconds(1.0 / (speed_ + 2)); }

    [[nodiscard]] Cell leader() const { return footprints_.front(); }
    /// The leader first.
    [[nodiscard]] std::span<const Cell> heroes() const { return std::span(footprints_).first(length_); }
    /// Where the leader stood so many steps ago, up to `length() + spare_footprints - 1`.
    [[nodiscard]] Cell footprint(int steps_ago) const { return footprints_[steps_ago]; }
    [[nodiscard]] std::span<const Block> blocks() const { return *blocks_; }
    [[nodiscard]] gr::Vec2i field() const { return field_; }
    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int speed() const { return speed_; }
    [[nodiscard]] int multiplier() const { return multiplier_; }
    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] int steps() const { return steps_; }

    gr::Signal<> stepped;
    /// With the points that it gave.
    gr::Signal<Block, int> ate;

private:
    [[nodiscard]] bool has_block(Cell cell) const;
    [[nodiscard]] bool has_rival(Cell cell) const;
    /// How many cells the leader could walk that way.
    [[nodiscard]] int room(Cell way) const;
    [[nodiscard]] Cell best_way() const;

    gr::Rng random_;
    gr::Vec2i field_;
    std::vector<Cell> footprints_;
    std::shared_ptr<std::vector<Block>> blocks_ = std::make_shared<std::vector<Block>>();
    const Band* rival_ = nullptr;
    bool newcomer_ = false;
    Cell heading_;
    Fate fate_ = Fate::marching;
    int length_ = 0;
    int speed_ = 0;
    int multiplier_ = 0;
    int score_ = 0;
    int steps_ = 0;
    int missed_steps_ = 0;
};

} // namespace snake
