// sprites.submit: what it costs the game's thread to hand over one of 100,000 moving 16 px sprites of one texture.
//   Timed in that thread's CPU time, from the first call of a frame to the return of its presentation. Ours goes
//   through Canvas, the upload and SDL_GPU's submit; the driver's own threads do the drawing, as a GPU would. Mesa's
//   OpenGL transforms vertices on the calling thread, so the peers run on its null driver, which does nothing.
//
// frame.pixel_art: the wall time of a whole 640x360 frame, scaled to a 1920x1080 window and presented. It has three
//   parallax images, three layers of tiles and 200 sprites. Each side draws to a small target and scales that once.
//
// Moving the sprites is not timed. Each sample opens a window of its own, so that no side is hidden behind another or
// shares an OpenGL context, and starts timing after a few frames. Every side's picture is checked against ours.

#include "draw_scene.hpp"
#include "suites.hpp"

#include <greenroom/core/rng.hpp>
#include <greenroom/platform/window.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace bench {
namespace {

constexpr gr::Vec2i logical_size{640, 360};
constexpr int tile = 16;

struct Contender {
    std::string name;
    std::function<std::unique_ptr<Side>()> open;
};

/// Paints a part of the sheet with noise, where `solid` says so, and returns its number.
int add_part(Scene& scene, gr::Recti area, const std::function<bool(int x, int y)>& solid) {
    gr::Rng rng(scene.parts.size());
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (solid(x, y)) scene.sheet.at(area.x + x, area.y + y) = gr::rgb(static_cast<std::uint32_t>(rng.next()));
        }
    }
    scene.parts.push_back(area);
    return static_cast<int>(scene.parts.size()) - 1;
}

bool everywhere(int /*x*/, int /*y*/) { return true; }
bool in_disc(int x, int y) { return (2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15) < tile * tile; }

void add_movers(Scene& scene, int count, int part, int frame) {
    gr::Rng rng(1);
    for (int i = 0; i < count; ++i) {
        const int x = (rng.below(logical_size.x) + frame * rng.between(1, 3)) % (logical_size.x - tile);
        const int y = (rng.below(logical_size.y) + frame * rng.between(1, 3)) % (logical_size.y - tile);
        scene.sprites.push_back({gr::Vec2(gr::Vec2i{x, y}), part});
    }
}

/// Sets the scene's sprites for a frame.
using Pose = std::function<void(int frame)>;

Pose paint_pixel_art(Scene& scene) {
    const int sky = add_part(scene, {0, 0, 640, 360}, everywhere);
    add_part(scene, {0, 360, 640, 240}, [](int x, int y) { return y > std::abs(x % 320 - 160); });
    add_part(scene, {0, 600, 640, 160}, [](int x, int y) { return y > std::abs(x % 160 - 80); });
    const int first_tile = static_cast<int>(scene.parts.size());
    for (int i = 0; i < 3 * 8; ++i) // eight for each layer; the front one's let the rest show through
        add_part(scene, {640 + i % 8 * tile, i / 8 * tile, tile, tile}, i < 16 ? everywhere : in_disc);
    const int hero = add_part(scene, {640, 64, tile, tile}, in_disc);

    return [&scene, sky, first_tile, hero](int frame) {
        const auto put = [&](int x, int y, int part) { scene.sprites.push_back({gr::Vec2(gr::Vec2i{x, y}), part}); };
        const int scroll = 3 * frame + 5;
        scene.sprites.clear();
        for (int depth = 0; depth < 3; ++depth) {
            for (int x = -(scroll * depth / 4 % logical_size.x); x < logical_size.x; x += logical_size.x)
                put(x, logical_size.y - scene.parts[sky + depth].height, sky + depth);
        }
        for (int layer = 0; layer < 3; ++layer) {
            for (int y = 0; y < logical_size.y; y += tile) {
                for (int x = -(scroll % tile); x < logical_size.x; x += tile) {
                    gr::Rng cell(gr::Hasher().add(layer).add(x + scroll).add(y).value());
                    if (cell.below(10) < 6 - 2 * layer) put(x, y, first_tile + 8 * layer + cell.below(8));
                }
            }
        }
        add_movers(scene, 200, hero, frame);
    };
}

void check_pictures(const Contender& ours, const std::vector<Contender>& peers) {
    const gr::Bitmap expected = ours.open()->picture();
    const auto alike = [](gr::Color a, gr::Color b) {
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 2;
    };
    for (const Contender& peer : peers) {
        gr::require(std::ranges::equal(peer.open()->picture().pixels, expected.pixels, alike),
                    peer.name + " drew another picture");
    }
}

/// The mean cost of a frame.
double nanoseconds_a_frame(const Contender& contender, const Pose& pose, Clock clock, int frames) {
    constexpr int warm_up = 4;
    const auto side = contender.open();
    double total = 0;
    for (int frame = 0; frame < warm_up + frames; ++frame) {
        pose(frame);
        const double cost = nanoseconds(clock, [&] { side->show(); });
        if (frame >= warm_up) total += cost;
    }
    return total / frames;
}

void run_sprites(Runner& runner) {
    constexpr int count = 100'000;
    Scene scene{logical_size, logical_size, gr::Bitmap({tile, tile})};
    const int ball = add_part(scene, {0, 0, tile, tile}, in_disc);
    const Pose pose = [&](int frame) {
        scene.sprites.clear();
        add_movers(scene, count, ball, frame);
    };
    const Contender ours{"Greenroom", [&] { return greenroom_side(scene, gr::Backend::gpu); }};
    const std::vector<Contender> peers{{"SDL_RenderTexture", [&] { return sdl_side(scene, "opengl"); }},
                                       {"sf::Sprite", [&] { return sfml_side(scene); }}};

    // A process has the null driver or the real one, so the pictures are checked in another.
    if (const pid_t checker = fork(); checker == 0) {
        pose(0);
        check_pictures(ours, peers);
        std::_Exit(0);
    } else {
        int status = -1;
        gr::require(waitpid(checker, &status, 0) == checker && status == 0, "the pictures could not be confirmed");
    }

    const auto sample = [&](const Contender& contender, const char* null_driver) -> Sample {
        return [&, null_driver] {
            setenv("GALLIUM_NOOP", null_driver, 1);
            return nanoseconds_a_frame(contender, pose, Clock::thread_cpu, 3) / count;
        };
    };
    Benchmark benchmark{.name = "sprites.submit",
                        .unit = "ns/sprite",
                        .ours = sample(ours, "0"),
                        .note = "CPU time of the game's thread; the drawing itself is left out",
                        .samples = 5};
    for (const Contender& peer : peers) benchmark.peers.emplace_back(peer.name, sample(peer, "1"));
    runner.measure(benchmark);
}

void run_frame(Runner& runner) {
    Scene scene{logical_size, logical_size * 3, gr::Bitmap({768, 760})};
    const Pose pose = paint_pixel_art(scene);
    const Contender ours{"Greenroom", [&] { return greenroom_side(scene, gr::Backend::automatic); }};
    const std::vector<Contender> peers{{"SFML render texture", [&] { return sfml_side(scene); }},
                                       {"SDL_RenderTexture, opengl", [&] { return sdl_side(scene, "opengl"); }},
                                       {"SDL_RenderTexture, software", [&] { return sdl_side(scene, "software"); }}};
    pose(0);
    check_pictures(ours, peers);

    const auto sample = [&](const Contender& contender) -> Sample {
        return [&] { return nanoseconds_a_frame(contender, pose, Clock::wall, 20) / 1e6; };
    };
    const bool no_gpu = gr::Window::open({}).value().renderer().backend() == gr::Backend::software;
    Benchmark benchmark{.name = "frame.pixel_art",
                        .unit = "ms/frame",
                        .ours = sample(ours),
                        .note = no_gpu ? "software rendering on every side" : "",
                        .samples = 7};
    for (const Contender& peer : peers) benchmark.peers.emplace_back(peer.name, sample(peer));
    runner.measure(benchmark);
}

} // namespace

Suite sprites_suite() {
    return {.name = "sprites",
            .benchmarks = {"sprites.submit"},
            .run = run_sprites,
            .environment = {"SDL_VIDEO_DRIVER=x11"},
            .needs_display = true};
}

Suite frame_suite() {
    return {.name = "frame",
            .benchmarks = {"frame.pixel_art"},
            .run = run_frame,
            .environment = {"SDL_VIDEO_DRIVER=x11"},
            .needs_display = true};
}

} // namespace bench
