// The platformer as a player starts it, recording and all, beside runtime_sfml.cpp. Both have a window of 1280x720 and
// no sound device. startup.time is from the start of the process until it says that its first frame has been shown, and
// startup.memory is its peak resident size by then. menu.idle is the CPU time of all its threads over a second of
// standing still, in the pause menu over the meadow. To minimise a window is to unmap it, as a window manager does.
#include "harness.hpp"
#include "love.hpp"
#include "suites.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

namespace bench {
namespace {

using namespace std::chrono_literals;

/// A program that has shown its first frame, and runs for as long as this lasts.
class Started {
public:
    explicit Started(std::vector<std::string> command) {
        std::vector<char*> words(command.size() + 1);
        std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
        std::array<int, 2> ends{};
        gr::require(pipe2(ends.data(), O_CLOEXEC) == 0, "there is no pipe to be had");
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
        const int error = posix_spawn(&process_, words[0], &actions, nullptr, words.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        log_ = ends[0];
        gr::require(error == 0, "a program could not be started");

        std::array<char, 256> buffer{};
        for (std::string said; !said.contains("drawing with");) {
            const ssize_t count = read(log_, buffer.data(), buffer.size());
            if (count <= 0) throw std::runtime_error(gr::format("{} showed no frame: {}", command[0], said));
            said.append(buffer.data(), count);
        }
    }
    ~Started() {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
        close(log_);
    }
    Started(const Started&) = delete;
    Started& operator=(const Started&) = delete;

    [[nodiscard]] double peak_megabytes() const {
        std::ifstream status(gr::format("/proc/{}/status", process_));
        for (std::string word; status >> word && word != "VmHWM:";) {
        }
        double kilobytes = 0;
        gr::require(static_cast<bool>(status >> kilobytes), "a program ended too soon");
        return kilobytes * 1024 / 1e6;
    }

    [[nodiscard]] double percent_of_a_core() const {
        gr::require(waitpid(process_, nullptr, WNOHANG) == 0, "a program ended too soon");
        const auto before = cpu_time();
        const double wall = nanoseconds(Clock::wall, [] { std::this_thread::sleep_for(1s); });
        return 100 * static_cast<double>((cpu_time() - before).count()) / wall;
    }

    [[nodiscard]] pid_t process() const { return process_; }

private:
    [[nodiscard]] std::chrono::nanoseconds cpu_time() const {
        clockid_t clock = 0;
        timespec time{};
        gr::require(clock_getcpuclockid(process_, &clock) == 0 && clock_gettime(clock, &time) == 0, "no CPU clock");
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    }

    pid_t process_ = 0;
    int log_ = -1;
};

/// The window that xdotool finds by those options. False without xdotool.
bool minimise(std::string_view search) {
    return std::system(gr::format("xdotool search --all --onlyvisible {} windowunmap", search).c_str()) == 0;
}

std::vector<std::string> platformer(const GameFolder& folder) {
    return {PLATFORMER, "--size", "1280x720", "--renderer", "software", "--data-dir", folder.path() / "data"};
}

void measure_startup(Runner& runner, const GameFolder& folder) {
    const auto time_of = [](const std::vector<std::string>& command) {
        std::optional<Started> program;
        return milliseconds(Clock::wall, [&] { program.emplace(command); });
    };
    runner.measure({.name = "startup.time",
                    .unit = "ms",
                    .ours = [&] { return time_of(platformer(folder)); },
                    .peers = {{"SFML", [&] { return time_of({SFML_PROGRAM}); }}},
                    .note = "no GPU"});
    runner.measure({.name = "startup.memory",
                    .unit = "MB",
                    .ours = [&] { return Started(platformer(folder)).peak_megabytes(); },
                    .peers = {{"SFML", [] { return Started({SFML_PROGRAM}).peak_megabytes(); }}},
                    .note = "no GPU",
                    .samples = 3});
}

void measure_idling(Runner& runner, const GameFolder& folder) {
    if (!runner.wants("menu.idle") && !runner.wants("menu.idle_minimised")) return;
    std::vector<std::string> command = platformer(folder);
    command.insert(command.end(), {"--script", folder.path() / "pause"});
    const Started ours(command);
    const Started theirs({SFML_PROGRAM});
    std::this_thread::sleep_for(4s); // the script has paused it by then, and it has come to rest

    const auto measure = [&](const char* name) {
        runner.measure({.name = name,
                        .unit = "% of a core",
                        .ours = [&] { return ours.percent_of_a_core(); },
                        .peers = {{"SFML at 60 frames a second", [&] { return theirs.percent_of_a_core(); }}},
                        .note = "no GPU, no sound",
                        .samples = 3});
    };
    measure("menu.idle");
    if (minimise(gr::format("--pid {} --name Hopper", ours.process())) && minimise("--name ^runtime_sfml$"))
        measure("menu.idle_minimised");
}

void run(Runner& runner) {
    const GameFolder folder({{"pause", std::string("until Title\nchoose \"New game\"\nuntil Level\ntap Escape\n"
                                                   "expect stack Level>Pause\nwait 100000")}});
    measure_startup(runner, folder);
    measure_idling(runner, folder);
}

} // namespace

Suite program_suite() {
    return {.name = "program",
            .benchmarks = {"menu.idle", "menu.idle_minimised", "startup.time", "startup.memory"},
            .run = run,
            .environment = {"SDL_AUDIO_DRIVER=none"},
            .needs_display = true};
}

} // namespace bench
