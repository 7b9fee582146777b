#include "outlet.hpp"

#include <greenroom/playtest/replay.hpp>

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
    // A run that ended before its first tick, as for a mistyped option, is not worth another's place.
    if (const Result<Replay> last = Replay::read(file_of(0));
        last && last->ending() == Replay::Ending::whole && last->ticks() == 0)
        return file_of(0);
    for (int age = runs_kept - 1; age > 0; --age) std::filesystem::rename(file_of(age - 1), file_of(age), ignored);
    return file_of(0);
}

} // namespace gr::playtest
