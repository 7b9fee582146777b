#include "hardware.hpp"
#include "output.hpp"

#include <greenroom/core/overloaded.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/platform/window.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <span>
#include <utility>

namespace gr {
namespace {

/// The property of an SDL window that points to its Window's state.
constexpr const char* owner_property = "greenroom.window";

Result<> set_icon(SDL_Window* window, const Path& file) {
    return read_image(file).transform([window](Bitmap icon) {
        const detail::OwnedSurface surface(SDL_CreateSurfaceFrom(icon.size.x, icon.size.y, SDL_PIXELFORMAT_RGBA32,
                                                                 icon.pixels.data(), icon.size.x * int{sizeof(Color)}));
        SDL_SetWindowIcon(window, surface.get()); // some desktops have none
    });
}

} // namespace

Recti letterbox(Vec2i logical_size, Vec2i window_pixels, bool whole_steps) {
    require(logical_size.x > 0 && logical_size.y > 0, "a game's logical size must be positive");
    using Vec2d = BasicVec2<double>;
    const Vec2d room = Vec2d(window_pixels) / Vec2d(logical_size);
    double scale = std::min(room.x, room.y);
    if (whole_steps && scale >= 1) scale = std::floor(scale);
    const auto side = [scale](int logical) { return std::max(1, static_cast<int>(std::lround(logical * scale))); };
    const Vec2i size{side(logical_size.x), side(logical_size.y)};
    return Recti::at((window_pixels - size) / 2, size);
}

struct Window::State {
    /// Focus comes and goes while a window is being set up, so a loss counts only once it is held over a picture.
    enum class Focus { never_held, held, lost };

    std::unique_ptr<detail::Output> output;
    Vec2i logical_size;
    bool whole_steps = false;
    std::deque<Event> events;
    detail::Hardware hardware{events};
    Focus focus = Focus::never_held;
    bool minimised = false;
    bool ever_shown = false;
    bool needs_showing = true;

    [[nodiscard]] SDL_Window* window() const { return output->window(); }

    [[nodiscard]] Recti picture() const {
        Vec2i pixels;
        SDL_GetWindowSizeInPixels(window(), &pixels.x, &pixels.y);
        return letterbox(logical_size, pixels, whole_steps);
    }

    /// In the units of the pointer, which on a dense display are larger than pixels.
    [[nodiscard]] Rect picture_in_points() const {
        const Rect pixels(picture());
        const float density = SDL_GetWindowPixelDensity(window());
        return Rect::at(pixels.corner() / density, pixels.size() / density);
    }

    void set_text_input(const std::optional<Rect>& field) const {
        if (!field) {
            SDL_StopTextInput(window());
            return;
        }
        const Rect shown = picture_in_points();
        const Vec2 scale = shown.size() / Vec2(logical_size);
        const Recti area(Rect::at(shown.corner() + field->corner() * scale, field->size() * scale));
        const SDL_Rect beside = detail::to_sdl(area); // where an input method lists its candidates
        SDL_SetTextInputArea(window(), &beside, 0);
        SDL_StartTextInput(window());
    }

    /// SDL has one queue for all windows. What belongs to none, such as a gamepad's event, goes to each.
    static void deliver(const SDL_Event& event) {
        const auto hand_to = [&event](SDL_Window* window) {
            if (void* const owner = SDL_GetPointerProperty(SDL_GetWindowProperties(window), owner_property, nullptr))
                static_cast<State*>(owner)->handle(event);
        };
        if (SDL_Window* const window = SDL_GetWindowFromEvent(&event)) {
            hand_to(window);
        } else if (event.type < SDL_EVENT_WINDOW_FIRST || event.type > SDL_EVENT_WINDOW_LAST) {
            int count = 0;
            const detail::Owned<SDL_Window*, SDL_free> windows(SDL_GetWindows(&count));
            std::ranges::for_each(std::span(windows.get(), count), hand_to);
        }
    }

    void handle(const SDL_Event& event) {
        if (const auto& first = output->hooks().event; first && first(event)) return;
        switch (event.type) {
        case SDL_EVENT_QUIT:
        case SDL_EVENT_WINDOW_CLOSE_REQUESTED: events.emplace_back(WindowChange::close); break;
        case SDL_EVENT_WINDOW_FOCUS_GAINED:
            if (std::exchange(focus, Focus::held) == Focus::lost) events.emplace_back(WindowChange::focus);
            break;
        case SDL_EVENT_WINDOW_FOCUS_LOST:
            if (focus != Focus::held) break;
            focus = ever_shown ? Focus::lost : Focus::never_held;
            if (ever_shown) events.emplace_back(WindowChange::blur);
            break;
        case SDL_EVENT_WINDOW_MINIMIZED:
            if (!std::exchange(minimised, true)) events.emplace_back(WindowChange::minimise);
            break;
        case SDL_EVENT_WINDOW_RESTORED:
        case SDL_EVENT_WINDOW_MAXIMIZED:
            if (std::exchange(minimised, false)) events.emplace_back(WindowChange::restore);
            needs_showing = true;
            break;
        case SDL_EVENT_WINDOW_EXPOSED:
        case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED: needs_showing = true; break;
        case SDL_EVENT_RENDER_TARGETS_RESET:
        case SDL_EVENT_RENDER_DEVICE_RESET:
        case SDL_EVENT_RENDER_DEVICE_LOST:
            output->lose_device();
            needs_showing = true;
            break;
        default: hardware.handle(event, picture_in_points(), logical_size);
        }
    }
};

Result<Window> Window::open(const WindowOptions& options) {
    require(options.logical_size.x > 0 && options.logical_size.y > 0, "a game's logical size must be positive");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0"); // or one click would close twice
    SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    auto output = detail::Output::windowed(options);
    if (!output) return fail(output.error());
    auto state = std::make_unique<State>(std::move(*output), options.logical_size, options.whole_steps);
    SDL_SetPointerProperty(SDL_GetWindowProperties(state->window()), owner_property, state.get());
    if (!options.icon.empty()) {
        if (const Result<> set = set_icon(state->window(), options.icon); !set) return fail(set.error());
    }
    if (const auto& opened = state->output->hooks().opened) opened(state->window());
    if (!SDL_ShowWindow(state->window())) return detail::sdl_failure("show the window");
    return Window(std::move(state));
}

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

std::optional<Event> Window::next_event(Seconds patience) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    const bool needed_showing = state_->needs_showing;
    while (state_->events.empty()) {
        const std::chrono::duration<double, std::milli> left = patience - (Clock::now() - start);
        const bool just_uncovered = state_->needs_showing && !needed_showing;
        SDL_Event event;
        if (!SDL_WaitEventTimeout(&event,
                                  just_uncovered ? 0 : clamp_to_int(std::ceil(left.count()), 0, SDL_MAX_SINT32)))
            return std::nullopt;
        State::deliver(event);
    }
    Event event = std::move(state_->events.front());
    state_->events.pop_front();
    return event;
}

void Window::perform(const WindowCommand& command) {
    std::visit(Overloaded{
                   [this](const Rumble& rumble) { state_->hardware.rumble(rumble); },
                   [](const CopyText& copy) { SDL_SetClipboardText(copy.text.c_str()); },
                   [this](const SetTextInput& input) { state_->set_text_input(input.field); },
                   [this](const Display& display) {
                       state_->output->set_display(display, state_->logical_size);
                       state_->needs_showing = true;
                   },
               },
               command);
}

Vec2i Window::picture_size() const { return state_->picture().size(); }

void Window::set_logical_size(Vec2i size) {
    if (std::exchange(state_->logical_size, size) != size) state_->needs_showing = true;
}

Result<> Window::show(const Frame& frame) {
    auto shown = state_->output->show(frame, state_->picture());
    state_->needs_showing = !shown;
    state_->ever_shown = true;
    return shown;
}

bool Window::needs_showing() const { return state_->needs_showing || state_->output->has_pass(); }

bool Window::visible() const {
    return (SDL_GetWindowFlags(state_->window()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED)) ==
           0;
}

Seconds Window::refresh_interval() const {
    constexpr float usual_rate = 60;
    const SDL_DisplayMode* const mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(state_->window()));
    return Seconds(1.0 / (mode != nullptr && mode->refresh_rate > 0 ? mode->refresh_rate : usual_rate));
}

Renderer& Window::renderer() { return *state_->output; }

} // namespace gr
