#pragma once

#include <greenroom/core/file.hpp>

#include <string>

namespace gr {

struct Launch;

namespace detail {
struct DevTools;
extern const DevTools dev_tools;
} // namespace detail

/// What the build knows about a game. `greenroom_add_game` fills it in.
struct Program {
    /// The target's name. If empty, the name that the program was started by.
    std::string name;
    /// The CMake project's, unless the game was given its own. It may be empty.
    std::string version;
    /// The inspector and the explorer. A program that is compiled with GREENROOM_SHIPPED links neither.
    const detail::DevTools* tools = nullptr;

    /// "hopper 1.2", as `--version` prints it.
    [[nodiscard]] std::string name_and_version() const { return version.empty() ? name : name + ' ' + version; }
    /// With the assets, fonts and shaders that the build has put beside it, and a way to take pictures.
    [[nodiscard]] Launch launch() const;
};

/// Where a file or folder is that ships beside the program, whatever the working directory. While developing, a text
/// file with `.path` added to the name stands in for it, and gives its place in the source tree.
[[nodiscard]] Path beside_program(const Path& relative);

} // namespace gr
