#pragma once

#include <greenroom/core/file.hpp>

#include <cstdint>
#include <map>
#include <ranges>

namespace gr {

/// Remembers the time and size of some files, to tell when one is saved, made or removed.
class FileWatch {
public:
    /// Call it before reading the file, so that a change during the read is noticed.
    void add(const Path& file) { stamps_.try_emplace(file, stamp_of(file)); }
    /// Watches the other's files too, as it last saw them. A file that is here already stays as it is.
    void add(const FileWatch& other) { stamps_.insert(other.stamps_.begin(), other.stamps_.end()); }

    /// A view of the paths, sorted, each once.
    [[nodiscard]] auto files() const { return std::views::keys(stamps_); }

    /// Whether any has changed since it was added, or since the last call.
    [[nodiscard]] bool take_change();

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size;

        bool operator==(const Stamp&) const = default;
    };

    [[nodiscard]] static Stamp stamp_of(const Path& file);

    std::map<Path, Stamp> stamps_;
};

} // namespace gr
