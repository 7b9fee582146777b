#include "draw_love.hpp"

#include "love.hpp"

#include <greenroom/draw/image_file.hpp>

#include <cstring>
#include <ctime>
#include <span>

namespace bench {
namespace {

constexpr std::string_view main_lua = R"(
local ffi = require "ffi"
ffi.cdef [[
    typedef struct { float x, y; uint32_t tint; float scale, degrees; uint32_t image; } Sprite;
    int clock_gettime(int clock, long* time);
]]
local graphics = love.graphics
local time = ffi.new("long[2]")

local function now()
    ffi.C.clock_gettime(scene.clock, time)
    return tonumber(time[0]) * 1e9 + tonumber(time[1])
end

function love.run()
    love.window.setMode(scene.width * scene.scale, scene.height * scene.scale, {vsync = 0, borderless = true})
    graphics.setDefaultFilter("nearest")
    local sheets, images, quads = {}, {}, {}
    for i, part in ipairs(scene.parts) do
        sheets[part[1]] = sheets[part[1]] or graphics.newImage(part[1] .. ".png")
        images[i] = sheets[part[1]]
        quads[i] = graphics.newQuad(part[2], part[3], part[4], part[5], images[i]:getDimensions())
    end
    local world = scene.scale > 1 and graphics.newCanvas(scene.width, scene.height) or nil
    local hud = scene.hud
    if hud then graphics.setNewFont("font.ttf", hud.size * scene.scale) end

    local draw = graphics.draw
    for frame = 1, scene.frames do
        local pose = love.filesystem.newFileData((frame - 1) % scene.poses .. ".pose")
        local sprites, count = ffi.cast("Sprite*", pose:getFFIPointer()), pose:getSize() / ffi.sizeof("Sprite")
        local start = now()
        graphics.setCanvas(world)
        graphics.clear(0, 0, 0, 1)
        for i = 0, count - 1 do
            local sprite = sprites[i]
            draw(images[sprite.image + 1], quads[sprite.image + 1], sprite.x, sprite.y)
        end
        if hud then
            graphics.setColor(0, 0, 0, hud.alpha / 255)
            graphics.rectangle("fill", unpack(hud.panel))
            graphics.setColor(1, 1, 1)
        end
        if world then
            graphics.setCanvas()
            graphics.setBlendMode("replace", "premultiplied")
            draw(world, 0, 0, 0, scene.scale)
            graphics.setBlendMode("alpha")
        end
        if hud then graphics.print("Score " .. frame, hud.x * scene.scale, hud.y * scene.scale) end
        if scene.photograph then
            graphics.captureScreenshot(function(picture)
                local file = assert(io.open(love.filesystem.getSource() .. "/picture", "wb"))
                file:write(picture:getString())
                file:close()
            end)
        end
        graphics.present()
        print(now() - start)
        pose:release()
    end
    return function() return 0 end
end
)";

constexpr std::string_view conf_lua =
    "function love.conf(t) t.window = false t.modules.audio = false t.modules.joystick = false end";

std::map<std::string, std::string> files_of(const Scene& scene, Clock clock, int frames, bool photograph) {
    std::string fields = gr::format(
        "width = {}, height = {}, scale = {}, poses = {}, clock = {}, frames = {}, photograph = {}",
        scene.logical_size.x, scene.logical_size.y, scene.window_size.x / scene.logical_size.x, scene.poses.size(),
        clock == Clock::wall ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, frames, photograph);
    std::string parts;
    for (const auto& [sheet, area] : scene.parts)
        parts += gr::format("{{{}, {}, {}, {}, {}}}, ", sheet, area.x, area.y, area.width, area.height);
    fields += gr::format(", parts = {{{}}}", parts);

    std::map<std::string, std::string> files{{"conf.lua", std::string(conf_lua)}};
    if (scene.hud) {
        const auto [x, y, width, height] = Scene::hud_panel;
        fields +=
            gr::format(", hud = {{panel = {{{}, {}, {}, {}}}, alpha = {}, x = {}, y = {}, size = {}}}", x, y, width,
                       height, Scene::hud_alpha, Scene::hud_text_at.x, Scene::hud_text_at.y, Scene::hud_text_size);
        files["font.ttf"] = gr::read_file(FONT_FILE).value();
    }
    files["main.lua"] = gr::format("{}local scene = {{{}}}{}", love_prelude, fields, main_lua);
    for (std::size_t i = 0; i < scene.sheets.size(); ++i)
        files[gr::format("{}.png", i)] = gr::encode_png(scene.sheets[i]).value();
    for (std::size_t i = 0; i < scene.poses.size(); ++i) {
        const std::span pose(scene.poses[i]);
        files[gr::format("{}.pose", i)].assign(reinterpret_cast<const char*>(pose.data()), pose.size_bytes());
    }
    return files;
}

} // namespace

std::vector<double> love_costs(const Scene& scene, Clock clock, int frames) {
    return run_love(GameFolder(files_of(scene, clock, frames, false)));
}

gr::Bitmap love_picture(const Scene& scene) {
    const GameFolder game(files_of(scene, Clock::wall, 1, true));
    gr::require(run_love(game).size() == 1, "LÖVE drew no frame");
    const std::string bytes = gr::read_file(game.path() / "picture").value();
    gr::Bitmap bitmap(scene.window_size);
    gr::require(bytes.size() == std::span(bitmap.pixels).size_bytes(), "LÖVE's window has another size");
    std::memcpy(&bitmap.pixels[0].r, bytes.data(), bytes.size());
    return bitmap;
}

} // namespace bench
