#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/event.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/core/window_command.hpp>
#include <greenroom/platform/renderer.hpp>

#include <memory>
#include <optional>
#include <string>

namespace gr {

struct SdlHooks;

/// How `Window::open` sets a window up.
struct WindowOptions {
    /// In UTF-8.
    std::string title;
    /// A picture's file, if the window is to have an icon.
    Path icon;
    /// The game's logical size, whose shape the picture keeps.
    Vec2i logical_size{640, 360};
    /// By default, the largest whole multiple of the logical size that sits well on the display.
    std::optional<Vec2i> size;
    /// Whether the player can drag its edges.
    bool resizable = true;
    /// Scale the picture by whole steps only, with wider bars around it.
    bool whole_steps = false;
    /// Its scale counts unless `size` is given.
    Display display;
    /// If one is named and cannot start, the window fails to open.
    Backend backend = Backend::automatic;
    /// If there are any, they must outlive the window.
    const SdlHooks* hooks = nullptr;
};

/// Where a picture of the logical size goes in a window of that many pixels: centred, as large as keeps its shape.
[[nodiscard]] Recti letterbox(Vec2i logical_size, Vec2i window_pixels, bool whole_steps);

/// A window with its renderer, keyboard, mouse and gamepads. Use it from the main thread.
class Window {
public:
    /// Fails where there is no display.
    [[nodiscard]] static Result<Window> open(const WindowOptions& options);

    Window(Window&& other) noexcept;
    Window& operator=(Window&& other) noexcept;
    ~Window();

    /// The next event, waiting up to `patience` for one, or until the window comes to need showing. Keys do not repeat.
    [[nodiscard]] std::optional<Event> next_event(Seconds patience = {});

    /// Text input starts off, so that an input method takes no keys from the game.
    void perform(const WindowCommand& command);

    /// The size to draw frames at: the window's, less the bars.
    [[nodiscard]] Vec2i picture_size() const;
    /// Changes the picture's shape and the pointer's units. The window keeps its size.
    void set_logical_size(Vec2i size);

    /// Draws the frame between black bars. The software back end does not wait for the display, whatever `vsync` says.
    [[nodiscard]] Result<> show(const Frame& frame);
    /// Whether even an unchanged frame must be shown: the last is lost, as after a resize, or a hook draws over it.
    [[nodiscard]] bool needs_showing() const;
    /// False while nothing can be seen, as when minimised.
    [[nodiscard]] bool visible() const;
    /// The time between two refreshes of the display.
    [[nodiscard]] Seconds refresh_interval() const;

    /// The one that `show` draws with. It lasts as long as the window.
    [[nodiscard]] Renderer& renderer();

private:
    struct State;
    explicit Window(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace gr
