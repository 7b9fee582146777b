#pragma once

#include <greenroom/core/file.hpp>

#include <map>
#include <string>
#include <vector>

namespace bench {

/// A folder of files that lasts as long as this does.
class GameFolder {
public:
    /// The bytes of each file, by its name.
    explicit GameFolder(const std::map<std::string, std::string>& files);
    ~GameFolder();
    GameFolder(const GameFolder&) = delete;
    GameFolder& operator=(const GameFolder&) = delete;

    [[nodiscard]] const gr::Path& path() const { return path_; }

private:
    gr::Path path_;
};

/// Whether `love` is on the PATH.
[[nodiscard]] bool have_love();

/// Runs the LÖVE game in the folder to its end, and gives the numbers that it printed. Throws if it fails, as it does
/// for an error only if main.lua begins with `love_prelude`.
[[nodiscard]] std::vector<double> run_love(const GameFolder& game);

/// Makes an error end the program, where LÖVE would show it in the window and wait.
inline constexpr std::string_view love_prelude =
    "function love.errorhandler(message) io.stderr:write(message, '\\n') os.exit(1) end\n";

} // namespace bench
