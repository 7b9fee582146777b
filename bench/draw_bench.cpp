// sprites.submit*: what it costs the game's thread to hand over one of 100,000 moving 16 px sprites: a call each of one
//   image, a call each of eight images in turn, or one call for all. Timed in that thread's CPU time, from the first
//   call of a frame to the return of its presentation. Ours goes through Canvas, the upload and SDL_GPU's submit; the
//   driver's own threads do the drawing, as a GPU would. Mesa's OpenGL transforms vertices on the calling thread, so
//   the peers run on its null driver, which does nothing. It does not present either, whereas Mesa's Vulkan copies
//   each picture to the X server on our thread. That would be half of the one call's time, so its window is small.
//
// sprites.frame*: the wall time of a whole 1280x720 frame of such sprites, presented. Ours takes a call for each.
//
// frame.pixel_art: the same for a 640x360 game in a 1920x1080 window. Each side draws its world to a small target,
//   scales that once, and writes its score over it.
//
// Moving the sprites is not timed. Only one window is open at a time, so that no side is hidden behind another or
// shares an OpenGL context. The sides take turns at a burst of frames, whose first few do not count. Every side's
// picture is checked against ours.

#include "draw_love.hpp"
#include "draw_scenes.hpp"
#include "love.hpp"
#include "suites.hpp"

#include <greenroom/platform/window.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace bench {
namespace {

using Style = Scene::Style;

/// A library, and a way to use it.
struct Contender {
    std::string name;
    std::function<gr::Bitmap(const Scene&)> picture;
    /// The nanoseconds that each of that many frames takes.
    std::function<std::vector<double>(const Scene&, Clock, int frames)> costs;
    /// It is given the scene's images on one sheet.
    bool hand_packed = false;

    [[nodiscard]] Scene given(const Scene& scene) const { return hand_packed ? packed_by_hand(scene) : scene; }
};

Contender in_process(std::string name, const std::function<std::unique_ptr<SceneSide>(const Scene&)>& open) {
    const auto costs = [open](const Scene& scene, Clock clock, int frames) {
        const auto side = open(scene);
        std::vector<double> each(frames);
        for (double& cost : each) {
            side->move_on();
            cost = nanoseconds(clock, [&] { side->show(); });
        }
        return each;
    };
    return {std::move(name), [open](const Scene& scene) { return open(scene)->picture(); }, costs};
}

Contender greenroom(gr::Backend backend, Calls calls) {
    return in_process("Greenroom", [=](const Scene& scene) { return greenroom_side(scene, backend, calls); });
}
Contender sfml(std::string name, Calls calls) {
    return in_process(std::move(name), [=](const Scene& scene) { return sfml_side(scene, calls); });
}

std::vector<Contender> with_love(std::vector<Contender> peers, std::string name) {
    if (have_love()) {
        peers.push_back({std::move(name), love_picture, love_costs});
    } else {
        std::cerr << "LÖVE is left out: install the Debian package love.\n";
    }
    return peers;
}

/// Turned sprites may fall otherwise along the edges of their texels, and each library shapes letters in its own way.
void check_pictures(const Scene& scene, const Contender& ours, const std::vector<Contender>& peers) {
    const gr::Bitmap expected = ours.picture(scene);
    const int scale = scene.window_size.x / scene.logical_size.x;
    const gr::Recti panel(Scene::hud_panel);
    const gr::Recti lettered = scene.hud ? gr::Recti::at(panel.corner() * scale, panel.size() * scale) : gr::Recti{};
    const bool turning = scene.style == Style::turning;
    for (const Contender& peer : peers) {
        const gr::Bitmap picture = peer.picture(peer.given(scene));
        int apart = 0;
        int painted = 0;
        int ink_difference = 0;
        int ink = 0;
        for (gr::Vec2i at; at.y < expected.size.y; ++at.y) {
            for (at.x = 0; at.x < expected.size.x; ++at.x) {
                const gr::Color a = expected.at(at.x, at.y);
                const gr::Color b = picture.at(at.x, at.y);
                const int levels = std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
                painted += static_cast<int>(a != gr::black);
                if (lettered.contains(at)) {
                    ink += static_cast<int>(a.g > Scene::hud_alpha + 40);
                    ink_difference +=
                        static_cast<int>(a.g > Scene::hud_alpha + 40) - static_cast<int>(b.g > Scene::hud_alpha + 40);
                } else {
                    apart += static_cast<int>(levels > (turning ? 4 : 2));
                }
            }
        }
        gr::require(painted > 0 && apart <= (turning ? painted / 50 : 0) && std::abs(ink_difference) <= ink / 4,
                    gr::format("{} drew another picture: {} of {} pixels differ", peer.name, apart, painted));
    }
}

/// A benchmark of drawing.
struct Contest {
    std::string name;
    /// With that many sprites.
    std::function<Scene(int count)> scene;
    int count = 0;
    Contender ours;
    std::vector<Contender> peers;

    /// With few enough sprites that most can be seen.
    void check() const { check_pictures(scene(std::min(count, 2'000)), ours, peers); }
};

struct Timing {
    Clock clock;
    /// Nanoseconds to the unit.
    double unit;
    int warm_up;
    /// Of the two bursts.
    int frames;
};

/// Gives the cost of one frame after another, and starts a burst when it has none left.
Sample sample_of(const Contender& contender, const Scene& scene, Timing timing, const char* null_driver = "0") {
    const auto left = std::make_shared<std::vector<double>>();
    return [=, given = contender.given(scene)] {
        if (left->empty()) {
            setenv("GALLIUM_NOOP", null_driver, 1);
            *left = contender.costs(given, timing.clock, timing.warm_up + timing.frames);
            left->erase(left->begin(), left->begin() + timing.warm_up);
        }
        const double cost = left->back();
        left->pop_back();
        return cost / timing.unit;
    };
}

void run_submit(Runner& runner) {
    constexpr int count = 100'000;
    const auto crowd = [](gr::Vec2i size, Style style, int images) {
        return [=](int sprites) { return crowd_scene(size, sprites, style, images); };
    };
    const Contender ours = greenroom(gr::Backend::gpu, Calls::each);
    const std::vector<Contender> peers =
        with_love({in_process("SDL_RenderTexture", sdl_side), sfml("sf::Sprite", Calls::each)}, "LÖVE");
    std::vector<Contender> peers_and_packed = peers;
    for (const Contender& peer : peers)
        peers_and_packed.push_back({peer.name + ", hand-made atlas", peer.picture, peer.costs, true});

    std::vector<Contest> contests{
        {"sprites.submit", crowd({640, 360}, Style::corner, 1), count, ours, peers},
        {"sprites.submit_8_textures", crowd({640, 360}, Style::corner, 8), count, ours, peers_and_packed},
        {"sprites.submit_bulk",
         crowd({160, 90}, Style::centre, 1),
         count,
         greenroom(gr::Backend::gpu, Calls::one),
         {sfml("sf::VertexArray", Calls::one)}}};
    std::erase_if(contests, [&](const Contest& contest) { return !runner.wants(contest.name); });

    // A process has the null driver or the real one, so the pictures are checked in another.
    if (const pid_t checker = fork(); checker == 0) {
        std::ranges::for_each(contests, &Contest::check);
        std::_Exit(0);
    } else {
        int status = -1;
        gr::require(waitpid(checker, &status, 0) == checker && status == 0, "the pictures could not be confirmed");
    }

    setenv("LP_NO_RAST", "1", 1); // Mesa's threads may leave out the pixels, which takes seconds off each row
    constexpr Timing timing{Clock::thread_cpu, count, 4, 4};
    for (const Contest& contest : contests) {
        const Scene scene = contest.scene(count);
        Benchmark benchmark{.name = contest.name,
                            .unit = "ns/sprite",
                            .ours = sample_of(contest.ours, scene, timing),
                            .note = "CPU time of the game's thread; the drawing itself is left out",
                            .samples = 2 * timing.frames - 1};
        for (const Contender& peer : contest.peers)
            benchmark.peers.emplace_back(peer.name, sample_of(peer, scene, timing, "1"));
        runner.measure(benchmark);
    }
}

void run_frames(Runner& runner) {
    const bool no_gpu = gr::Window::open({}).value().renderer().backend() == gr::Backend::software;
    const Contender ours = greenroom(gr::Backend::automatic, Calls::each);
    const auto measure = [&](const Contest& contest, int warm_up, int frames) {
        if (!runner.wants(contest.name)) return;
        contest.check();
        const Scene scene = contest.scene(contest.count);
        const Timing timing{Clock::wall, 1e6, warm_up, frames};
        Benchmark benchmark{.name = contest.name,
                            .unit = "ms/frame",
                            .ours = sample_of(ours, scene, timing),
                            .note = no_gpu ? "software rendering on every side" : "",
                            .samples = 2 * frames - 1};
        for (const Contender& peer : contest.peers)
            benchmark.peers.emplace_back(peer.name, sample_of(peer, scene, timing));
        runner.measure(benchmark);
    };

    for (const Style style : {Style::corner, Style::turning}) {
        for (const int count : {10'000, 100'000}) {
            measure({gr::format("sprites.frame{}/{}", style == Style::turning ? "_rotated" : "", count),
                     [style](int sprites) { return crowd_scene({1280, 720}, sprites, style); },
                     count,
                     ours,
                     {sfml("sf::VertexArray", Calls::one)}},
                    2, count > 10'000 ? 3 : 10);
        }
    }
    measure({"frame.pixel_art", [](int) { return pixel_art_scene(); }, 0, ours,
             with_love({sfml("SFML render texture", Calls::one)}, "LÖVE canvas")},
            12, 30);
}

} // namespace

Suite sprites_suite() {
    return {.name = "sprites",
            .benchmarks = {"sprites.submit", "sprites.submit_8_textures", "sprites.submit_bulk"},
            .run = run_submit,
            .environment = {"SDL_VIDEO_DRIVER=x11"},
            .needs_display = true};
}

Suite frame_suite() {
    return {.name = "frame",
            .benchmarks = {"sprites.frame", "sprites.frame_rotated", "frame.pixel_art"},
            .run = run_frames,
            .environment = {"SDL_VIDEO_DRIVER=x11"},
            .needs_display = true};
}

} // namespace bench
