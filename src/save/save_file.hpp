#pragma once

#include <greenroom/save/data_folder.hpp>

namespace gr::save {

/// A save as the game handed it over.
struct Draft {
    const detail::SaveCodec* codec = nullptr;
    std::shared_ptr<const void> data;
    SaveLabel label;
};

/// All of a save but its data.
struct Header {
    bool newer_format = false; ///< then the rest is only a guess
    int version = 1;
    std::uint64_t order = 0;
    std::optional<std::chrono::sys_seconds> time;
    SaveLabel label;
};

[[nodiscard]] int version_of(const detail::SaveCodec& codec);

// The errors of these do not name the file.

[[nodiscard]] Result<std::string> encode(const Draft& draft, std::uint64_t order,
                                         std::optional<std::chrono::sys_seconds> time);

/// Checks the checksum, and parses no more than the header.
[[nodiscard]] Result<Header> decode_header(std::string_view text, const DataLimits& limits);

/// For a save of `version`, which is no newer than the codec's. Without `data`, it only tells whether it could.
[[nodiscard]] Result<> decode_data(std::string_view text, int version, const detail::SaveCodec& codec, void* data,
                                   const DataLimits& limits);

} // namespace gr::save
