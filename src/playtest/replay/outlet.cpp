#include "outlet.hpp"

namespace gr::playtest {

Result<Outlet> Outlet::open(const Path& file) {
    return write_file(file, "").transform([&] { return Outlet(file); });
}

Result<> Outlet::write(std::string_view bytes) {
    if (stream_ << bytes << std::flush) return {};
    return fail("{}: not all of the replay could be written", to_utf8(file_));
}

Path make_room_for_run(const Path& folder) {
    constexpr int runs_kept = 5;
    const auto file_of = [&](int age) { return folder / (age == 0 ? "last.replay" : format("before-{}.replay", age)); };
    // What matters shows when the new file is opened.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    for (int age = runs_kept - 1; age > 0; --age) std::filesystem::rename(file_of(age - 1), file_of(age), ignored);
    return file_of(0);
}

} // namespace gr::playtest
