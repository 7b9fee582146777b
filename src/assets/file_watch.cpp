#include <greenroom/assets/file_watch.hpp>

#include <utility>

namespace gr {

bool FileWatch::take_change() {
    bool changed = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp now = stamp_of(file);
        changed = std::exchange(stamp, now) != now || changed;
    }
    return changed;
}

FileWatch::Stamp FileWatch::stamp_of(const Path& file) {
    std::error_code absent; // which gives a stamp of its own
    return {std::filesystem::last_write_time(file, absent), std::filesystem::file_size(file, absent)};
}

} // namespace gr
