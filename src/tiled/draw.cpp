#include "shapes.hpp"

#include <greenroom/draw/canvas.hpp>
#include <greenroom/tiled/map.hpp>

namespace gr {
namespace tiled {
namespace {

/// Draws one layer. Its places are the layer's own, which `shift` takes to the canvas's.
struct Painter {
    Canvas& canvas;
    const Map& map;
    const Layer& layer;
    const DrawOptions& options;
    Vec2 shift;
    Rect view = canvas.visible().moved(-shift);
    Color tint = layer.tint.faded(layer.opacity);

    /// `degrees` turns it about the middle of the box.
    void tile(const PlacedTile& shown, const Rect& box, float degrees, Color color) const {
        const Image& image = shown->frame_at(options.time).image;
        if (image.empty()) return;
        if (shown.flip == Flip::none && degrees == 0 && color == white && box.size() == image.size())
            return canvas.sprite(image, box.corner() + shift);

        const Vec2 size = has(shown.flip, Flip::diagonal) ? transposed(image.size()) : image.size();
        const Vec2 origin = degrees == 0 ? anchor::top_left : anchor::centre;
        canvas.sprite(
            image, box.corner() + box.size() * origin + shift,
            {.origin = origin, .scale = box.size() / size, .degrees = degrees, .tint = color, .flip = shown.flip});
    }

    void cell(Vec2i place, Cell content) const {
        if (!content) return;
        const PlacedTile shown = map.tile(content);
        if (!shown) return;
        const Rect box = image_box(shown, map.grid.box(place));
        if (box.overlaps(shown.degrees == 0 ? view : view.grown(box.width + box.height)))
            tile(shown, box, shown.degrees, tint);
    }

    /// The area that a cell's box has to touch for its tile to be able to show.
    [[nodiscard]] Rect within_reach() const {
        const Vec2 cell_size(map.grid.cell_size);
        Rect area = view;
        for (const auto& [first_gid, tileset] : map.tilesets) {
            const Vec2 size = tileset->drawn_at_cell_size ? cell_size : Vec2(tileset->tile_size);
            const float side = std::max(size.x, size.y); // either way round, after a diagonal flip
            const Vec2 over{std::max(side - cell_size.x, 0.0F), std::max(side - cell_size.y, 0.0F)};
            Rect reached = Rect::at(view.corner() - Vec2{over.x, 0}, view.size() + over);
            if (map.grid.orientation == Orientation::hexagonal) reached = reached.grown(side / 2);
            // The offset is scaled with the tile, and a collection's smallest tile may be one pixel.
            const Vec2 most_scale = tileset->drawn_at_cell_size ? cell_size : Vec2{1, 1};
            area = joined(area, joined(reached, reached.moved(-tileset->offset * most_scale)));
        }
        return area;
    }

    /// From left to right, those of the columns that are wanted.
    void row(const Recti& block, int y, const auto& wanted) const {
        std::array<Cell, 64> room;
        for (int x = block.x; x < block.right();) {
            const auto run = std::span(room).first(std::min<std::size_t>(room.size(), block.right() - x));
            layer.cells.get_row({x, y}, run);
            for (const Cell content : run) {
                if (wanted(x)) cell({x, y}, content);
                ++x;
            }
        }
    }

    void rows(const Recti& block, RenderOrder order) const {
        const bool upwards = order == RenderOrder::right_up || order == RenderOrder::left_up;
        const bool rightwards = order == RenderOrder::right_down || order == RenderOrder::right_up;
        for (int n = 0; n < block.height; ++n) {
            const int y = upwards ? block.bottom() - 1 - n : block.y + n;
            if (rightwards) {
                row(block, y, [](int) { return true; });
            } else {
                for (int x = block.right() - 1; x >= block.x; --x) cell({x, y}, layer.cells.at({x, y}));
            }
        }
    }

    /// In each row, the columns that are shifted down lie in front.
    void half_rows(const Recti& block) const {
        for (int y = block.y; y < block.bottom(); ++y) {
            for (const bool low : {false, true}) row(block, y, [&](int x) { return map.grid.shifted(x) == low; });
        }
    }

    /// The rows of an isometric picture are the map's diagonals.
    void diagonals(const Recti& block) const {
        for (int sum = block.x + block.y; sum < block.right() + block.bottom() - 1; ++sum) {
            const int end = std::min(block.right(), sum - block.y + 1);
            for (int x = std::max(block.x, sum - block.bottom() + 1); x < end; ++x)
                cell({x, sum - x}, layer.cells.at({x, sum - x}));
        }
    }

    void cells() const {
        const Recti block = map.grid.cells_near(within_reach()).clipped(layer.cells.bounds());
        if (block.empty()) return;
        switch (map.grid.orientation) {
        case Orientation::orthogonal:
        case Orientation::oblique: return rows(block, map.grid.render_order);
        case Orientation::isometric: return diagonals(block);
        case Orientation::staggered:
        case Orientation::hexagonal:
            return map.grid.stagger_x ? half_rows(block) : rows(block, RenderOrder::right_down);
        }
    }

    void object(const Object& each) const {
        const bool shows = each.tile || (each.text && options.text);
        if (!shows || !each.visible || (options.skip && options.skip(each))) return;
        const Color color = tint.faded(each.opacity);
        if (each.tile) {
            const Vec2 swing = turned(each.box.centre(), each.position, each.degrees) - each.box.centre();
            return tile(each.tile, each.box.moved(swing), each.degrees + each.tile.degrees, color);
        }
        const Text& text = *each.text;
        canvas.text(text.words, each.box.corner() + each.box.size() * text.alignment + shift,
                    {.size = text.size,
                     .color = text.color * color,
                     .origin = text.alignment,
                     .wrap_width = text.wrap ? each.box.width : 0,
                     .bold = text.bold});
    }

    void objects() const {
        layer.objects.for_each_in(view, [this](const Object& each) { object(each); });
    }

    void image() const {
        if (layer.image.empty()) return;
        const Vec2 size = layer.image.size();
        const auto copies = [](bool repeat, float from, float to, float length) {
            return repeat ? std::pair(floor_to_int(from / length), floor_to_int(to / length)) : std::pair(0, 0);
        };
        const auto [left, right] = copies(layer.repeat_x, view.x, view.right(), size.x);
        const auto [top, bottom] = copies(layer.repeat_y, view.y, view.bottom(), size.y);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                const auto box = Rect::at(Vec2(Vec2i{x, y}) * size, size);
                if (box.overlaps(view)) canvas.sprite(layer.image, box.corner() + shift, {.tint = tint});
            }
        }
    }
};

} // namespace
} // namespace tiled

void Map::draw(Canvas& canvas, const tiled::DrawOptions& options) const {
    for (const tiled::Layer& each : layers) draw(canvas, each, options);
}

void Map::draw(Canvas& canvas, const tiled::Layer& layer, const tiled::DrawOptions& options) const {
    if (!layer.visible || layer.opacity <= 0) return;
    Vec2 shift = options.at + (layer.offset - layer.objects.offset());
    if (options.parallax)
        shift += (canvas.visible().centre() - options.at - parallax_origin) * (Vec2{1, 1} - layer.parallax);

    const tiled::Painter painter{canvas, *this, layer, options, shift};
    switch (layer.kind) {
    case tiled::Layer::Kind::tiles: return painter.cells();
    case tiled::Layer::Kind::objects: return painter.objects();
    case tiled::Layer::Kind::image: return painter.image();
    case tiled::Layer::Kind::group: return;
    }
}

} // namespace gr
