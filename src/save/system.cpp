#include "system.hpp"

#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <algorithm>

namespace gr::save::system {
namespace {

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

} // namespace

std::error_code write_and_sync(const Path& file, std::string_view bytes) {
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return last_error();
    const std::shared_ptr<void> closer(handle, CloseHandle);
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
        if (!WriteFile(handle, bytes.data(), wanted, &written, nullptr)) return last_error();
    }
    return FlushFileBuffers(handle) ? std::error_code() : last_error();
}

std::error_code rename_and_sync(const Path& from, const Path& to) {
    // A file cannot be replaced while anyone reads it, as virus scanners do with each new one.
    constexpr DWORD longest_wait_ms = 1024;
    for (DWORD wait_ms = 1;; wait_ms *= 2) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
        const bool busy = GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!busy || wait_ms > longest_wait_ms) return last_error();
        Sleep(wait_ms);
    }
}

// Windows has no such call: the rename writes through instead.
std::error_code sync_folder(const Path&) { return {}; }

std::optional<Lock> lock(const Path& folder) {
    const HANDLE handle = CreateFileW((folder / "lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                      FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle != INVALID_HANDLE_VALUE) return Lock(handle, CloseHandle);
    if (GetLastError() == ERROR_SHARING_VIOLATION) return std::nullopt;
    return Lock();
}

} // namespace gr::save::system

#else

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace gr::save::system {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

class Descriptor {
public:
    Descriptor(const Path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) ::close(number_);
    }

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

    [[nodiscard]] std::error_code sync() const {
#ifdef __APPLE__ // where fsync stops at the drive's cache
        if (::fcntl(number_, F_FULLFSYNC) == 0) return {};
#endif
        while (::fsync(number_) != 0)
            if (errno != EINTR) return last_error();
        return {};
    }

private:
    int number_;
};

} // namespace

std::error_code write_and_sync(const Path& file, std::string_view bytes) {
    const Descriptor descriptor(file, O_WRONLY | O_CREAT | O_TRUNC);
    if (!descriptor.is_open()) return last_error();
    while (!bytes.empty()) {
        const auto written = ::write(descriptor.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return last_error();
        if (written > 0) bytes.remove_prefix(written);
    }
    return descriptor.sync();
}

std::error_code rename_and_sync(const Path& from, const Path& to) {
    return ::rename(from.c_str(), to.c_str()) == 0 ? sync_folder(to.parent_path()) : last_error();
}

std::error_code sync_folder(const Path& folder) {
    const Descriptor descriptor(folder, O_RDONLY | O_DIRECTORY);
    const std::error_code error = descriptor.is_open() ? descriptor.sync() : last_error();
    // Some network file systems do not sync folders.
    return error == std::errc::invalid_argument ? std::error_code() : error;
}

// The folder itself is locked, which needs no right to write and leaves no file behind.
std::optional<Lock> lock(const Path& folder) {
    auto descriptor = std::make_shared<Descriptor>(folder, O_RDONLY | O_DIRECTORY);
    if (::flock(descriptor->number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    return descriptor;
}

} // namespace gr::save::system

#endif
