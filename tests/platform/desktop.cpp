#include "desktop.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <ranges>

/// Mesa's drivers leak, and are unloaded before leaks are counted, so no list of suppressions can name them.
/// The software back end's tests are in another program, where leaks do count.
extern "C" int __lsan_is_turned_off() { return 1; } // NOLINT(readability-identifier-naming)

namespace gr::test {
namespace {

std::optional<pid_t> spawn(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &quiet, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&quiet);
    return error == 0 ? std::optional(child) : std::nullopt;
}

} // namespace

void OnDesktop::SetUp() {
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1); // the same for the programs that a test starts
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const bool started =
        start({"Xvfb", "-displayfd", std::to_string(ends[1]), "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir",
               folder.path(), "-screen", "0", format("{}x{}x24", desktop_size.x, desktop_size.y)});
    close(ends[1]);
    std::string display = ":";
    for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display += digit;
    close(ends[0]);
    if (!started) GTEST_SKIP() << "Xvfb is not installed";
    ASSERT_NE(display, ":") << "Xvfb did not start";
    setenv("DISPLAY", display.c_str(), 1);
    setenv("SDL_VIDEO_DRIVER", "x11", 1);
}

void OnDesktop::TearDown() {
    for (const pid_t child : children_ | std::views::reverse) {
        kill(child, SIGTERM);
        waitpid(child, nullptr, 0);
    }
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEO_DRIVER");
}

bool OnDesktop::start(const std::vector<std::string>& command) {
    const auto child = spawn(command);
    if (child) children_.push_back(*child);
    return child.has_value();
}

bool OnDesktop::run(const std::vector<std::string>& command) {
    const auto child = spawn(command);
    int status = -1;
    return child && waitpid(*child, &status, 0) == *child && status == 0;
}

Bitmap OnDesktop::photograph(Recti area) const {
    // The server keeps its screen in this file, which ends with the pixels.
    const std::string dump = read_file(folder / "Xvfb_screen0").value();
    Bitmap bitmap(area.size());
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const std::size_t from_end = (desktop_size.y - area.y - y) * desktop_size.x - area.x - x;
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, &dump.at(dump.size() - from_end * sizeof(pixel)), sizeof(pixel));
            bitmap.at(x, y) = rgb(pixel);
        }
    }
    return bitmap;
}

} // namespace gr::test
