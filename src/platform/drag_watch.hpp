#pragma once

#include "sdl.hpp"

#include <greenroom/core/function_ref.hpp>

#include <exception>
#include <functional>
#include <utility>

namespace gr::detail {

/// While a window is dragged or resized, Windows and macOS do not return from a wait for events. SDL then calls those
/// who watch its events whenever a frame is due, which is all that its main callbacks rest on too.
class DragWatch {
public:
    explicit DragWatch(std::function<void()> frame) : frame_(std::move(frame)) { SDL_AddEventWatch(watch, this); }
    ~DragWatch() { SDL_RemoveEventWatch(watch, this); }
    DragWatch(const DragWatch&) = delete;
    DragWatch& operator=(const DragWatch&) = delete;

    /// Frames run only inside `wait`, and never inside one another. What one throws comes out of here.
    void during(FunctionRef<void()> wait) {
        armed_ = true;
        wait();
        armed_ = false;
        if (thrown_) std::rethrow_exception(thrown_);
    }

private:
    static bool SDLCALL watch(void* user, SDL_Event* event) {
        auto& self = *static_cast<DragWatch*>(user);
        // Only for this event is it certain that SDL calls on the main thread.
        const bool dragged = event->type == SDL_EVENT_WINDOW_EXPOSED && event->window.data1 == 1;
        if (!dragged || !std::exchange(self.armed_, false)) return true;
        try {
            self.frame_();
            self.armed_ = true;
        } catch (...) {
            self.thrown_ = std::current_exception();
        }
        return true;
    }

    std::function<void()> frame_;
    std::exception_ptr thrown_;
    bool armed_ = false;
};

} // namespace gr::detail
