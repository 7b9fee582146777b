#include "band.hpp"

#include <algorithm>
#include <array>

namespace snake {

using enum Block::Kind;

void Band::share_field_with(Band& newcomer) {
    rival_ = &newcomer;
    newcomer.rival_ = this;
    newcomer.blocks_ = blocks_;
    newcomer.newcomer_ = true;
}

void Band::line_up() {
    length_ = 3;
    heading_ = newcomer_ ? heading::left : heading::right;
    Cell start{std::max(length_ - 1, field_.x / 4), field_.y / (rival_ != nullptr ? 4 : 2)};
    if (newcomer_) start = field_ - Cell{1, 1} - start;
    footprints_.resize(field_.x * field_.y + spare_footprints);
    for (int behind = 0; Cell& footprint : footprints_) footprint = start - heading_ * behind++;
}

void Band::reset() {
    speed_ = 3;
    multiplier_ = 1;
    score_ = steps_ = 0;
    blocks_->clear();
    for (int count = 0; count < most_blocks; ++count) add_block();
}

void Band::advance() {
    missed_steps_ = has_way_out() ? 0 : missed_steps_ + 1;
    if (missed_steps_ > 0) return;
    heading_ = best_way();
    const Cell next = leader() + heading_;
    std::ranges::rotate(footprints_, footprints_.end() - 1);
    footprints_.front() = next;
    ++steps_;
    stepped.emit();
}

Block Band::take_block() {
    const auto found = std::ranges::find(*blocks_, leader(), &Block::cell);
    const Block block = *found;
    blocks_->erase(found);
    return block;
}

void Band::amend(const Block& eaten) {
    const int points = speed_ * multiplier_;
    score_ += points;
    switch (eaten.kind) {
    case recruit: ++length_; break;
    case haste: speed_ = std::min(speed_ + 1, top_speed); break;
    case rest: speed_ = std::max(speed_ - 1, 1); break;
    case gem: ++multiplier_; break;
    }
    ate.emit(eaten, points);
}

void Band::add_block() {
    auto free_cells = std::views::iota(0, field_.x * field_.y) |
                      std::views::transform([this](int index) { return Cell{index % field_.x, index / field_.x}; }) |
                      std::views::filter([this](Cell cell) {
                          return !std::ranges::contains(heroes(), cell) && !has_rival(cell) && !has_block(cell);
                      });
    const auto count = static_cast<int>(std::ranges::distance(free_cells));
    if (count == 0) return;

    constexpr std::array odds{recruit, recruit, haste, haste, rest, gem};
    const Cell cell = *std::ranges::next(free_cells.begin(), random_.below(count));
    blocks_->emplace_back(cell, std::ranges::contains(*blocks_, recruit, &Block::kind) ? random_.pick(odds) : recruit);
}

void Band::refresh() {
    if (length_ == field_.x * field_.y)
        fate_ = Fate::won;
    else
        fate_ = (rival_ != nullptr ? missed_steps_ < patience : has_way_out()) ? Fate::marching : Fate::boxed_in;
}

bool Band::has_block(Cell cell) const { return std::ranges::contains(*blocks_, cell, &Block::cell); }

bool Band::has_rival(Cell cell) const { return rival_ != nullptr && std::ranges::contains(rival_->heroes(), cell); }

int Band::room(Cell way) const {
    const auto in_the_way = heroes().first(length_ - 1); // the last hero steps off as the leader steps on
    const auto open = [&](Cell cell) {
        return gr::Recti::at({}, field_).contains(cell) && !std::ranges::contains(in_the_way, cell) && !has_rival(cell);
    };
    int cells = 0;
    while (open(leader() + way * (cells + 1))) ++cells;
    return cells;
}

Cell Band::best_way() const {
    if (room(heading_) > 0) return heading_;
    return std::ranges::max({heading::right, heading::down, heading::left, heading::up}, {},
                            [this](Cell way) { return room(way); });
}

} // namespace snake
