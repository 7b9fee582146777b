#include "draw_scenes.hpp"

#include <greenroom/core/hash.hpp>
#include <greenroom/core/rng.hpp>

#include <cstdlib>
#include <functional>

namespace bench {
namespace {

constexpr int tile = 16;

/// Paints a part of the last sheet with noise, where `solid` says so, and returns its number.
std::uint32_t add_part(Scene& scene, gr::Recti area, const std::function<bool(int x, int y)>& solid) {
    gr::Rng rng(scene.parts.size());
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (solid(x, y))
                scene.sheets.back().at(area.x + x, area.y + y) = gr::rgb(static_cast<std::uint32_t>(rng.next()));
        }
    }
    scene.parts.push_back({static_cast<int>(scene.sheets.size()) - 1, area});
    return static_cast<std::uint32_t>(scene.parts.size()) - 1;
}

bool everywhere(int /*x*/, int /*y*/) { return true; }
bool in_disc(int x, int y) { return (2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15) < tile * tile; }

gr::Vec2 moving_point(gr::Rng& rng, gr::Vec2i size, int frame) {
    const int x = (rng.below(size.x) + frame * rng.between(1, 3)) % (size.x - tile);
    const int y = (rng.below(size.y) + frame * rng.between(1, 3)) % (size.y - tile);
    return gr::Vec2(gr::Vec2i{x, y});
}

} // namespace

Scene crowd_scene(gr::Vec2i size, int count, Scene::Style style, int images) {
    Scene scene{.logical_size = size, .style = style};
    for (int image = 0; image < images; ++image) {
        scene.sheets.emplace_back(gr::Vec2i{tile, tile});
        add_part(scene, {0, 0, tile, tile}, in_disc);
    }
    for (int frame = 0; frame < 2; ++frame) {
        gr::Rng rng(1);
        Scene::Sprites& sprites = scene.poses.emplace_back();
        for (int i = 0; i < count; ++i) {
            sprites.push_back({.at = moving_point(rng, size, frame), .image = static_cast<std::uint32_t>(i % images)});
            if (style != Scene::Style::turning) continue;
            sprites.back().tint = gr::rgb(static_cast<std::uint32_t>(rng.next())).faded(rng.between(0.5F, 1.0F));
            sprites.back().scale = rng.between(0.5F, 2.0F);
            sprites.back().degrees = rng.between(0.0F, 360.0F) + static_cast<float>(frame);
        }
    }
    return scene;
}

Scene packed_by_hand(Scene scene) {
    gr::Bitmap atlas({tile * static_cast<int>(scene.sheets.size()), tile});
    for (auto& [sheet, area] : scene.parts) {
        area.x = sheet * tile;
        for (int y = 0; y < tile; ++y) std::copy_n(&scene.sheets[sheet].at(0, y), tile, &atlas.at(area.x, y));
        sheet = 0;
    }
    scene.sheets = {atlas};
    return scene;
}

Scene pixel_art_scene() {
    constexpr gr::Vec2i size{640, 360};
    Scene scene{.logical_size = size, .window_size = size * 3, .hud = true, .sheets = {gr::Bitmap({768, 760})}};
    const std::uint32_t sky = add_part(scene, {0, 0, 640, 360}, everywhere);
    add_part(scene, {0, 360, 640, 240}, [](int x, int y) { return y > std::abs(x % 320 - 160); });
    add_part(scene, {0, 600, 640, 160}, [](int x, int y) { return y > std::abs(x % 160 - 80); });
    const std::size_t first_tile = scene.parts.size();
    for (int i = 0; i < 3 * 8; ++i) // eight for each layer; the front one's let the rest show through
        add_part(scene, {640 + i % 8 * tile, i / 8 * tile, tile, tile}, i < 16 ? everywhere : in_disc);
    const std::uint32_t hero = add_part(scene, {640, 64, tile, tile}, in_disc);

    for (int frame = 0; frame < 24; ++frame) {
        Scene::Sprites& sprites = scene.poses.emplace_back();
        const auto put = [&](int x, int y, std::size_t part) {
            sprites.push_back({.at = gr::Vec2(gr::Vec2i{x, y}), .image = static_cast<std::uint32_t>(part)});
        };
        const int scroll = 3 * frame + 5;
        for (int depth = 0; depth < 3; ++depth) {
            for (int x = -(scroll * depth / 4 % size.x); x < size.x; x += size.x)
                put(x, size.y - scene.parts[sky + depth].area.height, sky + depth);
        }
        for (int layer = 0; layer < 3; ++layer) {
            for (int y = 0; y < size.y; y += tile) {
                for (int x = -(scroll % tile); x < size.x; x += tile) {
                    gr::Rng cell(gr::Hasher().add(layer).add(x + scroll).add(y).value());
                    if (cell.below(10) < 6 - 2 * layer) put(x, y, first_tile + (8 * layer + cell.below(8)));
                }
            }
        }
        gr::Rng rng(1);
        for (int i = 0; i < 200; ++i) sprites.push_back({.at = moving_point(rng, size, frame), .image = hero});
        for (int heart = 0; heart < 5; ++heart) put(8 + 17 * heart, 8, hero);
    }
    return scene;
}

} // namespace bench
