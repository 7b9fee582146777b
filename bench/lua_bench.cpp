// lua.sprites: the wall time of a whole frame in which a script moves 10,000 sprites of 16 px and draws each with a
//   call, in a 640x360 window that does not wait for the display. Both sides run the same Lua to move them: ours on
//   Lua 5.4 with its limits on, and LÖVE's on LuaJIT. LÖVE has no multisampling, depth or stencil buffer or sound, and
//   is timed both with plain draws, which it batches by itself, and with a SpriteBatch.
//
// Each sample opens a window of its own, and starts timing after a few frames. The last pictures must have the same
// sum.

#include "love.hpp"
#include "suites.hpp"

#include <greenroom/core/rng.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/game/game.hpp>
#include <greenroom/lua/scene.hpp>
#include <greenroom/platform/window.hpp>

#include <iostream>

namespace bench {
namespace {

constexpr gr::Vec2i size{640, 360};
constexpr int warm_up = 10;
constexpr int frames = 40;

// Whole pixels, so that no side has a rounding rule to follow.
constexpr std::string_view movers = R"(
    local movers, seed = {}, 1
    local function below(count)
        seed = seed * 16807 % 2147483647
        return seed % count
    end
    for i = 1, 10000 do
        local x = below(624)
        local y = below(344)
        local dx = below(3) + 1
        movers[i] = { x = x, y = y, dx = dx, dy = below(3) + 1 }
    end
    local function move()
        for i = 1, #movers do
            local mover = movers[i]
            mover.x, mover.y = (mover.x + mover.dx) % 624, (mover.y + mover.dy) % 344
        end
    end
)";

constexpr std::string_view our_scene = R"(
    local ball, sprite = gr.image("ball.png"), draw.sprite
    scene.update = move
    function scene.draw()
        for i = 1, #movers do
            local mover = movers[i]
            sprite(ball, mover.x, mover.y)
        end
    end
)";

constexpr std::string_view love_config = R"(
    function love.conf(t)
        t.window.width, t.window.height, t.window.vsync, t.window.msaa = 640, 360, 0, 0
        t.window.depth, t.window.stencil = 0, false
        t.modules.audio, t.modules.sound, t.modules.joystick, t.modules.physics = false, false, false, false
    end
)";

constexpr std::string_view love_game = R"(
    local graphics = love.graphics
    graphics.setDefaultFilter("nearest", "nearest")
    local ball, draw = graphics.newImage("ball.png"), graphics.draw
    local batch = batched and graphics.newSpriteBatch(ball, #movers, "stream")
    local function show()
        graphics.clear(0, 0, 0)
        if batch then
            batch:clear()
            for i = 1, #movers do batch:add(movers[i].x, movers[i].y) end
            draw(batch)
        else
            for i = 1, #movers do draw(ball, movers[i].x, movers[i].y) end
        end
        graphics.present()
    end
    function love.run()
        local start
        for frame = 1, warm_up + frames do
            if frame == warm_up + 1 then start = love.timer.getTime() end
            love.event.pump()
            move()
            show()
        end
        print((love.timer.getTime() - start) * 1000 / frames)
        graphics.captureScreenshot(function(picture)
            local bytes, sum = picture:getString(), 0
            for i = 1, #bytes do sum = sum + bytes:byte(i) end
            print(sum)
        end)
        show()
        return function() return 0 end
    end
)";

std::string ball_png() {
    gr::Bitmap ball({16, 16});
    gr::Rng rng(1);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 16; ++x)
            if (std::hypot(x - 7.5, y - 7.5) < 8) ball.at(x, y) = gr::rgb(static_cast<std::uint32_t>(rng.next()));
    }
    return gr::encode_png(ball).value();
}

struct Measured {
    double milliseconds = 0;
    double picture_sum = 0;
};

Measured run_ours(const GameFolder& folder) {
    gr::Window window = gr::Window::open({.logical_size = size, .size = size, .display = {.vsync = false}}).value();
    gr::Game game(gr::starting_with<gr::lua::File<"main.lua">>({.size = size}), {.assets = folder.path()});
    gr::Frame frame;
    const auto show = [&](int count) {
        for (int i = 0; i < count; ++i) {
            while (const std::optional<gr::Event> event = window.next_event()) continue;
            game.tick();
            game.draw(frame);
            window.show(frame).value();
        }
    };
    show(warm_up);
    Measured measured{milliseconds(Clock::wall, [&] { show(frames); }) / frames};
    for (const gr::Bitmap picture = window.renderer().capture(frame).value(); const gr::Color pixel : picture.pixels)
        measured.picture_sum += pixel.r + pixel.g + pixel.b + pixel.a;
    return measured;
}

void run_lua(Runner& runner) {
    if (!have_love()) {
        std::cerr << "lua.sprites is left out: it needs LÖVE (Debian's love).\n";
        return;
    }
    const GameFolder ours({{"main.lua", gr::format("{}{}", movers, our_scene)}, {"ball.png", ball_png()}});
    const double expected_sum = run_ours(ours).picture_sum;
    const auto love = [&](bool batched) -> Sample {
        return [=] {
            const std::string main = gr::format("{}local batched, warm_up, frames = {}, {}, {}\n{}{}", love_prelude,
                                                batched, warm_up, frames, movers, love_game);
            const std::vector<double> printed = run_love(
                GameFolder({{"main.lua", main}, {"conf.lua", std::string(love_config)}, {"ball.png", ball_png()}}));
            gr::require(printed.at(1) == expected_sum, "LÖVE drew another picture");
            return printed[0];
        };
    };
    const bool no_gpu = gr::Window::open({}).value().renderer().backend() == gr::Backend::software;
    runner.measure({.name = "lua.sprites",
                    .unit = "ms/frame",
                    .ours = [&] { return run_ours(ours).milliseconds; },
                    .peers = {{"LÖVE, draw", love(false)}, {"LÖVE, SpriteBatch", love(true)}},
                    .note = no_gpu ? "software rendering on every side" : "",
                    .samples = 5});
}

} // namespace

Suite lua_suite() {
    return {.name = "lua",
            .benchmarks = {"lua.sprites"},
            .run = run_lua,
            .environment = {"SDL_VIDEO_DRIVER=x11"},
            .needs_display = true};
}

} // namespace bench
