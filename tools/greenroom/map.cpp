#include "map.hpp"

#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/platform/renderer.hpp>
#include <greenroom/tiled/map.hpp>

namespace tool {
namespace {

using gr::tiled::Layer;

/// On an infinite map, the chunks that hold a tile.
gr::Rect used_pixels(const gr::Map& map) {
    if (!map.grid.infinite) return map.bounds();
    constexpr int side = gr::tiled::Cells::chunk_side;
    std::optional<gr::Recti> used;
    for (const Layer& layer : map.layers) {
        layer.cells.for_each([&](gr::Vec2i place, gr::tiled::Cell) {
            const gr::Recti chunk{place.x & -side, place.y & -side, side, side};
            used = joined(used.value_or(chunk), chunk);
        });
    }
    return used ? map.grid.box(*used) : map.bounds();
}

/// The grid under every layer's offset: what Tiled's own export shows.
gr::Rect whole_map(const gr::Map& map) {
    const gr::Rect grid = used_pixels(map);
    gr::Rect all = grid;
    for (const Layer& layer : map.layers) {
        if (layer.kind != Layer::Kind::group) all = joined(all, grid.moved(layer.offset));
    }
    const gr::Vec2 corner{std::floor(all.x), std::floor(all.y)};
    return gr::Rect::at(corner, gr::Vec2{std::ceil(all.right()), std::ceil(all.bottom())} - corner);
}

} // namespace

gr::Result<std::string> map_info(const gr::Path& file) {
    return gr::Map::load_without_images(file).transform([](const gr::Map& map) {
        std::size_t cells = 0;
        for (const Layer& layer : map.layers) cells += layer.cells.count();
        return gr::format(
            R"({{"orientation": "{}", "width": {}, "height": {}, "tile_layers": {}, "objects": {}, "cells": {}}})",
            name(map.grid.orientation), map.grid.size.x, map.grid.size.y,
            std::ranges::count(map.layers, Layer::Kind::tiles, &Layer::kind), std::ranges::distance(map.objects()),
            cells);
    });
}

gr::Result<gr::Bitmap> map_picture(const gr::Path& file, const RenderOptions& options) {
    gr::Assets assets;
    const gr::Result<gr::Map> map = gr::Map::load(assets, file);
    if (!map) return gr::fail(map.error());

    const gr::Rect view = options.view ? gr::Rect(*options.view) : whole_map(*map);
    const int most = gr::ImageLimits().most_pixels_a_side;
    if (view.empty() || std::max(view.width, view.height) > static_cast<float>(most)) {
        return gr::fail("{}: the picture would be {:.0f} by {:.0f} pixels, but a side has to be from 1 to {}; choose "
                        "another rectangle with --view",
                        gr::to_utf8(file), view.width, view.height, most);
    }

    gr::Frame frame;
    gr::Typesetter typesetter;
    {
        gr::Canvas canvas(frame, {.size = gr::Vec2i(view.size()), .background = gr::transparent}, typesetter);
        map->draw(canvas, {.at = -view.corner(), .parallax = false, .text = options.text});
    }
    return gr::Renderer::offscreen().and_then([&](const auto& renderer) { return renderer->capture(frame); });
}

} // namespace tool
