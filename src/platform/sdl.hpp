#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/geometry.hpp>

#include <SDL3/SDL.h>

#include <memory>
#include <string_view>

namespace gr::detail {

template <auto Destroy>
struct Destroyer {
    // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): SDL_free also frees arrays of pointers
    void operator()(auto* object) const { Destroy(object); }
};

template <class T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

using OwnedSurface = Owned<SDL_Surface, SDL_DestroySurface>;
using OwnedWindow = Owned<SDL_Window, SDL_DestroyWindow>;

/// "cannot ACTION: " and SDL's reason.
[[nodiscard]] inline std::unexpected<Error> sdl_failure(std::string_view action) {
    return fail("cannot {}: {}", action, SDL_GetError());
}

[[nodiscard]] inline SDL_Rect to_sdl(Recti area) { return {area.x, area.y, area.width, area.height}; }

/// A share in one of SDL's subsystems, which runs for as long as anyone has one.
class Subsystem {
public:
    explicit Subsystem(SDL_InitFlags flags) : flags_(SDL_InitSubSystem(flags) ? flags : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(flags_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    /// Whether it started.
    explicit operator bool() const { return flags_ != 0; }

private:
    SDL_InitFlags flags_;
};

} // namespace gr::detail
