#pragma once

#include <greenroom/core/file.hpp>

#include <cstdint>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace gr::playtest {

/// The checksums of the files that a game loads, to tell when a replay meets other assets than it was made with.
class Fingerprints {
public:
    struct Print {
        /// Its path from the root, or its whole path if it is elsewhere.
        std::string name;
        std::uint32_t checksum = 0;
    };

    explicit Fingerprints(const Path& root) : root_((std::filesystem::current_path() / root).lexically_normal()) {}

    /// From any thread. A file is read the first time only.
    void add(const Path& file);
    /// Those added since the last call.
    [[nodiscard]] std::vector<Print> take();

private:
    Path root_;
    std::mutex mutex_;
    std::set<Path> seen_;
    std::vector<Print> fresh_;
};

} // namespace gr::playtest
