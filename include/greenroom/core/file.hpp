#pragma once

#include <greenroom/core/error.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace gr {

/// To and from text, go through `to_path` and `to_utf8`: its own conversions are not UTF-8 on Windows.
using Path = std::filesystem::path;

/// Paths in files, options and messages are UTF-8 on every platform.
///@{
[[nodiscard]] Path to_path(std::string_view utf8);
[[nodiscard]] std::string to_utf8(const Path& path);
///@}

/// 1 GiB: the most that `read_file` takes unless it is told otherwise.
inline constexpr std::size_t default_file_limit = std::size_t{1} << 30;

/// The bytes of a file or pipe. An error starts with the path.
[[nodiscard]] Result<std::string> read_file(const Path& file, std::size_t most_bytes = default_file_limit);

/// Creates or replaces a file. An error starts with the path.
[[nodiscard]] Result<> write_file(const Path& file, std::string_view bytes);

/// UTF-8 text without the byte order mark that some editors put first.
[[nodiscard]] constexpr std::string_view without_bom(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

} // namespace gr
