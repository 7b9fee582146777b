#pragma once

#include "painter.hpp"

#include <greenroom/platform/window.hpp>

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace gr::detail {

/// A back end with all that it stands on. It starts the back end again when its device is lost.
class Output final : public Renderer {
public:
    [[nodiscard]] static Result<std::unique_ptr<Output>> offscreen(Backend backend);
    /// The window starts hidden.
    [[nodiscard]] static Result<std::unique_ptr<Output>> windowed(const WindowOptions& options);

    Output() = default;
    ~Output() override { lose_device(); }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    [[nodiscard]] Result<Bitmap> capture(const Frame& frame) override;
    [[nodiscard]] Backend backend() const override { return backend_; }
    [[nodiscard]] std::string description() const override { return description_; }
    bool upload_ahead(const Atlas& atlas) override;
    [[nodiscard]] std::vector<std::string> take_notices() override { return std::exchange(notices_, {}); }

    [[nodiscard]] Result<> show(const Frame& frame, Recti area);
    [[nodiscard]] SDL_Window* window() const { return window_.get(); }
    void set_display(const Display& display, Vec2i logical_size);
    /// The next frame is drawn on a new device, with its textures uploaded again.
    void lose_device();
    [[nodiscard]] const SdlHooks& hooks() const { return *hooks_; }
    /// Whether the hooks have a pass for this back end.
    [[nodiscard]] bool has_pass() const;

private:
    [[nodiscard]] Result<> open_window(const WindowOptions& options, Backend backend);
    [[nodiscard]] Result<> start_painter();
    /// Starts the painter if need be, and notes what of the frame it will not draw as asked.
    [[nodiscard]] Result<> get_ready(const Frame& frame);

    SdlHooks no_hooks_;
    const SdlHooks* hooks_ = &no_hooks_;
    std::optional<Subsystem> video_;
    OwnedWindow window_;
    Backend backend_ = Backend::software;
    Display display_;
    Painter::Options options_;
    std::unique_ptr<Painter> painter_;
    std::string description_;
    std::vector<std::string> notices_;
    /// The complaints, and the names of the shaders, that there has been a notice about.
    std::set<std::string> noticed_;
};

} // namespace gr::detail
