#pragma once

#include <greenroom/core/file.hpp>

#include <memory>
#include <optional>
#include <string_view>
#include <system_error>

/// What the standard library cannot ask of the operating system.
namespace gr::save::system {

/// Creates or empties the file, and returns once the bytes are on the disk.
[[nodiscard]] std::error_code write_and_sync(const Path& file, std::string_view bytes);

/// Replaces `to` in one step, and returns once the new name is on the disk. Both are in one folder.
[[nodiscard]] std::error_code rename_and_sync(const Path& from, const Path& to);

/// Returns once the folder's list of names is on the disk.
[[nodiscard]] std::error_code sync_folder(const Path& folder);

/// Held until it is destroyed or the process ends, in whatever way.
using Lock = std::shared_ptr<void>;

/// Nothing if someone else holds the folder. Where the file system has no locks, nobody is kept out.
[[nodiscard]] std::optional<Lock> lock(const Path& folder);

} // namespace gr::save::system
