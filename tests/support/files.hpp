#pragma once

#include <greenroom/core/file.hpp>

#include <cstdlib>
#include <optional>
#include <random>
#include <string_view>

namespace gr::test {

/// A folder that lasts for one test. Its name has a space and Chinese in it, as players' folders do.
class TempFolder {
public:
    TempFolder() { std::filesystem::create_directories(path_); }
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / to_path(name); }

    /// Writes a file, with the folders above it, and returns its path.
    Path write(std::string_view name, std::string_view bytes) const {
        Path file = *this / name;
        std::filesystem::create_directories(file.parent_path());
        write_file(file, bytes).value();
        return file;
    }

private:
    Path path_ = std::filesystem::temp_directory_path() / to_path(format("greenroom 测试 {}", std::random_device()()));
};

/// The folder of other people's Tiled maps that GREENROOM_CORPUS names. Tests that need it are skipped without it.
inline std::optional<Path> corpus() {
    const char* folder = std::getenv("GREENROOM_CORPUS");
    return folder != nullptr && *folder != '\0' ? std::optional(to_path(folder)) : std::nullopt;
}

} // namespace gr::test
