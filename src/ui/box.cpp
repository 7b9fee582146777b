#include <greenroom/ui/box.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gr::ui {
namespace {

auto visible_in(Widget::Children children) { return children | std::views::filter(&Widget::visible); }

Vec2 largest_of(Widget::Children children, const Look& look, float room) {
    Vec2 largest;
    for (const auto& child : visible_in(children)) {
        const Vec2 size = child->measure(look, room);
        largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
    }
    return largest;
}

} // namespace

Widget& Container::adopt(std::shared_ptr<Widget> child) {
    child->parent_ = this;
    child->index_ = children_.size();
    return *children_.emplace_back(std::move(child));
}

void Container::clear() {
    for (const auto& child : children_) child->parent_ = nullptr;
    children_.clear();
}

void Container::draw(Canvas& canvas, const Look& look) const {
    for (const auto& child : visible_in(shown())) child->draw(canvas, look);
}

Vec2 Column::measure(const Look& look, float room) const {
    Vec2 total{0, -look.theme.gap};
    for (const auto& child : visible_in(children())) {
        const Vec2 size = child->measure(look, room);
        total = {std::max(total.x, size.x), total.y + look.theme.gap + size.y};
    }
    return {total.x, std::max(total.y, 0.0F)};
}

float Column::slack(const Look& look, float room) const {
    float total = 0;
    for (const auto& child : visible_in(children())) total += child->slack(look, room);
    return total;
}

void Column::place(const Look& look, const Rect& area) {
    Widget::place(look, area);
    float excess = Column::measure(look, area.width).y - area.height;
    float spare = excess > 0 ? Column::slack(look, area.width) : 0;
    float y = area.y;
    for (const auto& child : visible_in(children())) {
        const float own = spare > 0 ? child->slack(look, area.width) : 0;
        const float given = own > 0 ? std::min(own, snap(excess * own / spare)) : 0;
        const float height = child->measure(look, area.width).y - given;
        child->place(look, {area.x, y, area.width, height});
        y += height + look.theme.gap;
        excess -= given;
        spare -= own;
    }
}

void Row::share_out(const Look& look, float width, FunctionRef<void(Widget&, float)> each) const {
    const auto fixed = [&](const Widget& child) { return child.weight > 0 ? 0 : child.measure(look, width).x; };
    float free = width + look.theme.gap;
    float weights = 0;
    for (const auto& child : visible_in(children())) {
        free -= fixed(*child) + look.theme.gap;
        weights += child->weight;
    }
    for (const auto& child : visible_in(children()))
        each(*child, child->weight > 0 ? std::max(free * child->weight / weights, 1.0F) : fixed(*child));
}

Vec2 Row::measure(const Look& look, float room) const {
    Vec2 total{-look.theme.gap, 0};
    float unit = 0;
    float weights = 0;
    share_out(look, room, [&](const Widget& child, float width) {
        const Vec2 size = child.measure(look, width);
        total = {total.x + look.theme.gap + (child.weight > 0 ? 0 : size.x), std::max(total.y, size.y)};
        if (child.weight > 0) unit = std::max(unit, size.x / child.weight);
        weights += child.weight;
    });
    return {std::min(std::max(std::ceil(total.x + unit * weights), 0.0F), room), total.y};
}

float Row::slack(const Look& look, float room) const {
    float least = 0;
    share_out(look, room, [&](const Widget& child, float width) {
        least = std::max(least, child.measure(look, width).y - child.slack(look, width));
    });
    return measure(look, room).y - least;
}

void Row::place(const Look& look, const Rect& area) {
    Widget::place(look, area);
    float x = area.x;
    share_out(look, area.width, [&](Widget& child, float width) {
        child.place(look, {x, area.y, width, area.height});
        x += width + look.theme.gap;
    });
}

Grid::Grid(int columns) : columns_(static_cast<std::size_t>(columns)) {
    require(columns > 0, "a grid needs at least one column");
}

Vec2 Grid::extent() const { return Vec2(BasicVec2{columns_, (children().size() + columns_ - 1) / columns_}); }

Vec2 Grid::measure(const Look& look, float room) const {
    if (children().empty()) return {};
    const Vec2 gap{look.theme.gap, look.theme.gap};
    const Vec2 cell = largest_of(children(), look, std::max((room + gap.x) / extent().x - gap.x, 1.0F));
    const Vec2 size = (cell + gap) * extent() - gap;
    return {std::min(size.x, room), size.y};
}

void Grid::place(const Look& look, const Rect& area) {
    Widget::place(look, area);
    const Vec2 gap{look.theme.gap, look.theme.gap};
    for (const auto& child : visible_in(children())) {
        const Vec2 pitch = (area.size() + gap) / extent();
        const Vec2 cell(BasicVec2{child->index() % columns_, child->index() / columns_});
        child->place(look, Rect::at(area.corner() + pitch * cell, pitch - gap));
    }
}

void Anchors::move(const Widget& child, Vec2 origin) {
    require(child.parent() == this, "only a child can be anchored");
    origins_.resize(children().size(), anchor::centre);
    origins_[child.index()] = origin;
}

void Anchors::clear() {
    Container::clear();
    origins_.clear();
}

Vec2 Anchors::measure(const Look& look, float room) const { return {room, largest_of(children(), look, room).y}; }

void Anchors::place(const Look& look, const Rect& area) {
    Widget::place(look, area);
    origins_.resize(children().size(), anchor::centre);
    for (const auto& child : visible_in(children())) {
        const Vec2 wanted = child->measure(look, area.width);
        const Vec2 size{std::min(wanted.x, area.width), std::min(wanted.y, area.height)};
        child->place(look, Rect::at(snap(area.corner() + (area.size() - size) * origins_[child->index()]), size));
    }
}

} // namespace gr::ui
