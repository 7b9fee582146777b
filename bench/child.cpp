#include "child.hpp"

#include "report.hpp"

#include <greenroom/core/file.hpp>

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace bench {
namespace {

bool has_display() {
    const char* display = std::getenv("DISPLAY");
    return display != nullptr && *display != '\0';
}

/// Runs a command to its end. All that it prints goes to standard error, as standard output is for the table.
gr::Result<> run(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) return gr::fail("{}: {}", command[0], std::strerror(error));

    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) return gr::fail("{}", strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0) return gr::fail("exit status {}", WEXITSTATUS(status));
    return {};
}

} // namespace

bool can_have_display() { return has_display() || run({"sh", "-c", "command -v xvfb-run >/dev/null"}); }

gr::Result<std::vector<Row>> run_in_child(const Suite& suite, const std::string& filter) {
    const int answer = memfd_create("rows", MFD_CLOEXEC);
    const std::string answer_file = gr::format("/proc/{}/fd/{}", getpid(), answer);

    std::vector<std::string> command;
    if (suite.needs_display && !has_display()) command = {"xvfb-run", "-a", "-s", "-noreset -screen 0 1920x1080x24"};
    command.emplace_back("env"); // after xvfb-run, so that the variables do not reach the X server
    command.append_range(suite.environment);
    command.insert(command.end(), {std::filesystem::read_symlink("/proc/self/exe").string(), "--suite", suite.name,
                                   "--json", answer_file});
    if (!filter.empty()) command.push_back(filter);

    const auto json = run(std::move(command)).and_then([&] { return gr::read_file(answer_file); });
    close(answer);
    return json.transform(from_json);
}

} // namespace bench
