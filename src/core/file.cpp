#include <greenroom/core/file.hpp>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace gr {
namespace {

std::unexpected<Error> system_failure(const Path& file, std::string_view action) {
    int cause = errno;
    if (std::error_code ignored; is_directory(file, ignored)) cause = EISDIR; // Windows says that it is forbidden
    return fail("{}: cannot {} it: {}", to_utf8(file), action, std::generic_category().message(cause));
}

} // namespace

Path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Result<std::string> read_file(const Path& file, std::size_t most_bytes) {
    const auto too_large = [&] { return fail("{}: it is over the limit of {} bytes", to_utf8(file), most_bytes); };
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return system_failure(file, "open");

    std::string bytes;
    std::error_code unknown; // a pipe has no size
    if (const auto size = std::filesystem::file_size(file, unknown); !unknown) {
        if (size > most_bytes) return too_large();
        bytes.reserve(size);
    }
    for (std::array<char, 65536> chunk{}; stream;) {
        stream.read(chunk.data(), chunk.size());
        if (stream.bad()) return system_failure(file, "read");
        if (bytes.size() + stream.gcount() > most_bytes) return too_large();
        bytes.append(chunk.data(), stream.gcount());
    }
    return bytes;
}

Result<> write_file(const Path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    stream << bytes;
    if (stream) stream.close();
    if (!stream) return system_failure(file, "write");
    return {};
}

} // namespace gr
