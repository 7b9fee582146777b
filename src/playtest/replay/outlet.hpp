#pragma once

#include <greenroom/core/file.hpp>

#include <fstream>

namespace gr::playtest {

/// A file that is written as the run goes. What it has been given survives a crash of the process.
class Outlet {
public:
    /// Creates or empties the file.
    [[nodiscard]] static Result<Outlet> open(const Path& file);

    [[nodiscard]] Result<> write(std::string_view bytes);

private:
    explicit Outlet(Path file) : file_(std::move(file)), stream_(file_, std::ios::binary) {}

    Path file_;
    std::ofstream stream_;
};

/// Moves each kept run down a place, drops the oldest, and gives the file for a new one.
[[nodiscard]] Path make_room_for_run(const Path& folder);

} // namespace gr::playtest
