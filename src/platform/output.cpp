#include "output.hpp"

#include <greenroom/core/shader_code.hpp>
#include <greenroom/draw/atlas.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace gr {
namespace detail {
namespace {

/// Loading a graphics driver only to learn that it emulates a GPU takes longer than all the rest of start-up.
bool may_have_gpu() {
#ifdef SDL_PLATFORM_LINUX
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/kgsl-3d0"};
    return std::ranges::any_of(devices, [](const char* device) { return SDL_GetPathInfo(device, nullptr); });
#else
    return true;
#endif
}

bool driver_was_chosen() {
    const char* const driver = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    return driver != nullptr && *driver != '\0';
}

bool start_video(std::optional<Subsystem>& video) {
#ifdef SDL_PLATFORM_LINUX
    // Without one of these Wayland cannot connect, and trying it prints errors that have nothing to do with the game.
    constexpr std::array wayland{"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"};
    if (!driver_was_chosen() && std::ranges::none_of(wayland, SDL_getenv)) {
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm,offscreen");
        video.emplace(SDL_INIT_VIDEO);
        SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
        return static_cast<bool>(*video);
    }
#endif
    return static_cast<bool>(video.emplace(SDL_INIT_VIDEO));
}

/// SDL falls back on drivers that show nothing, which counts only if the player asked for one.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver != "offscreen" && driver != "dummy" && driver != "evdev") || driver_was_chosen();
}

/// Never larger than the display, so that no setting can put the menus out of reach.
Vec2i window_size(Vec2i logical_size, int scale) {
    SDL_Rect display{};
    if (!SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), &display)) return logical_size;
    const Vec2i wanted = logical_size * scale;
    if (scale > 0 && wanted.x <= display.w && wanted.y <= display.h) return wanted;
    return letterbox(logical_size, Vec2i{display.w, display.h} * (scale > 0 ? 10 : 9) / 10, true).size();
}

void unpremultiply(Bitmap& bitmap) {
    for (Color& pixel : bitmap.pixels) {
        if (pixel.a == 0 || pixel.a == 255) continue;
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            *channel = static_cast<std::uint8_t>(std::min((*channel * 255 + pixel.a / 2) / pixel.a, 255));
    }
}

} // namespace

Result<std::unique_ptr<Output>> Output::offscreen(Backend backend) {
    auto output = std::make_unique<Output>();
    if (backend == Backend::gpu || backend == Backend::sdl) {
        if (!start_video(output->video_)) return sdl_failure("start SDL's video");
        output->backend_ = backend;
    }
    const auto started = backend == Backend::sdl
                             ? output->open_window({.size = Vec2i{1, 1}, .backend = backend}, backend)
                             : output->start_painter();
    return started.transform([&] { return std::move(output); });
}

Result<std::unique_ptr<Output>> Output::windowed(const WindowOptions& options) {
    auto output = std::make_unique<Output>();
    if (options.hooks != nullptr) output->hooks_ = options.hooks;
    if (!start_video(output->video_)) return fail("there is no display to open a window on: {}", SDL_GetError());
    if (!has_display()) return fail("there is no display to open a window on");

    const bool automatic = options.backend == Backend::automatic;
    if (automatic && may_have_gpu() &&
        (output->open_window(options, Backend::gpu) || output->open_window(options, Backend::sdl)))
        return output;
    return output->open_window(options, automatic ? Backend::software : options.backend).transform([&] {
        return std::move(output);
    });
}

Result<> Output::open_window(const WindowOptions& options, Backend backend) {
    const Vec2i size = options.size ? *options.size : window_size(options.logical_size, options.display.scale);
    const SDL_WindowFlags flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                  (options.resizable ? SDL_WINDOW_RESIZABLE : 0) |
                                  (options.display.fullscreen ? SDL_WINDOW_FULLSCREEN : 0);
    window_.reset(SDL_CreateWindow(options.title.c_str(), size.x, size.y, flags));
    if (!window_) return sdl_failure("open a window");
    backend_ = backend;
    options_ = {window_.get(), options.display.vsync, options.backend == Backend::automatic, hooks_};
    display_ = options.display;
    return start_painter();
}

void Output::set_display(const Display& display, Vec2i logical_size) {
    const Display before = std::exchange(display_, display);
    if (display.fullscreen != before.fullscreen) SDL_SetWindowFullscreen(window(), display.fullscreen);
    if (!display.fullscreen && (display.scale != before.scale || (before.fullscreen && display.scale > 0))) {
        const Vec2i size = window_size(logical_size, display.scale);
        SDL_SyncWindow(window());
        SDL_SetWindowSize(window(), size.x, size.y);
        SDL_SetWindowPosition(window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    if (std::exchange(options_.vsync, display.vsync) != display.vsync) lose_device();
}

void Output::lose_device() {
    if (painter_ && hooks_->release) hooks_->release();
    painter_.reset();
}

bool Output::has_pass() const {
    return backend_ == Backend::gpu   ? hooks_->draw_gpu != nullptr
           : backend_ == Backend::sdl ? hooks_->draw_renderer != nullptr
                                      : hooks_->draw_surface != nullptr;
}

Result<> Output::start_painter() {
    if (painter_) return {};
    auto painter = backend_ == Backend::gpu   ? make_gpu_painter(options_)
                   : backend_ == Backend::sdl ? make_sdl_painter(options_)
                                              : make_software_painter(options_);
    if (!painter) return fail(painter.error());
    painter_ = std::move(*painter);
    description_ = painter_->description();
    return {};
}

Result<> Output::get_ready(const Frame& frame) {
    if (auto started = start_painter(); !started) return started;
    for (const std::string& complaint : frame.complaints) {
        if (noticed_.insert(complaint).second) notices_.push_back(complaint);
    }
    for (const DrawList& list : frame.lists) {
        for (const Batch& batch : list.batches) {
            const auto& shader = batch.paint.shader;
            if (!shader || painter_->can_run(shader) || !noticed_.insert(shader->name).second) continue;
            const std::string cause = backend_ != Backend::gpu ? "this back end runs no shaders"
                                      : shader->spirv.empty()  ? "it was not compiled by greenroom_add_game"
                                                               : "the driver refused it";
            notices_.push_back(gr::format("{}: drawing without it, since {}", shader->name, cause));
        }
    }
    return {};
}

bool Output::upload_ahead(const Atlas& atlas) {
    constexpr std::size_t texels_a_call = std::size_t{1} << 19;
    std::size_t done = 0;
    atlas.for_each_texture([&](const std::shared_ptr<const Texture>& texture) {
        if (painter_ && done < texels_a_call) done += painter_->upload_ahead(texture, texels_a_call - done);
    });
    return done >= texels_a_call;
}

Result<Bitmap> Output::capture(const Frame& frame) {
    if (frame.lists.empty()) return fail("cannot capture a frame that was never drawn");
    auto bitmap = get_ready(frame).and_then([&] { return painter_->read(frame); });
    if (bitmap) unpremultiply(*bitmap);
    return bitmap;
}

Result<> Output::show(const Frame& frame, Recti area) {
    if (frame.lists.empty()) return show(Frame{{DrawList{area.size()}}}, area);
    if (painter_ && get_ready(frame) && painter_->show(frame, area)) return {};
    lose_device();
    return get_ready(frame).and_then([&] { return painter_->show(frame, area); });
}

} // namespace detail

Result<std::unique_ptr<Renderer>> Renderer::offscreen(Backend backend) { return detail::Output::offscreen(backend); }

} // namespace gr
