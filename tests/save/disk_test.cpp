// What happens when the disk or the process fails, on the real system calls.
#include "note.hpp"
#include "support/files.hpp"

#include <greenroom/core/number.hpp>
#include <greenroom/core/rng.hpp>

#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <functional>

namespace {

/// Hears of each call before it is made, and fails it by returning false.
std::function<bool(const std::string&)>& on_call() {
    static std::function<bool(const std::string&)> hook;
    return hook;
}

std::string name_of(const gr::Path& path) { return gr::to_utf8(path.filename()); }

bool allowed(const std::string& call) {
    if (on_call()(call)) return true;
    errno = EIO;
    return false;
}

bool allowed(std::string_view call, int descriptor) {
    const gr::Path path = std::filesystem::read_symlink(gr::format("/proc/self/fd/{}", descriptor));
    return allowed(gr::format("{} {}", call, name_of(path)));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the linker chooses these names
extern "C" {
ssize_t __real_write(int, const void*, size_t);
int __real_fsync(int);
int __real_rename(const char*, const char*);

ssize_t __wrap_write(int descriptor, const void* bytes, size_t size) {
    if (!on_call()) return __real_write(descriptor, bytes, size);
    return allowed("write", descriptor) ? __real_write(descriptor, bytes, std::min<size_t>(size, 150)) : -1;
}
// Only a power cut would tell whether a sync was done, and thousands of them are slow.
int __wrap_fsync(int descriptor) {
    if (!on_call()) return __real_fsync(descriptor);
    return allowed("sync", descriptor) ? 0 : -1;
}
int __wrap_rename(const char* from, const char* to) {
    return !on_call() || allowed(gr::format("rename {} {}", name_of(from), name_of(to))) ? __real_rename(from, to) : -1;
}
}
// NOLINTEND(readability-identifier-naming)

namespace gr::test {
namespace {

namespace fs = std::filesystem;

/// Runs in a child process, which exits with 0 unless an expectation fails.
pid_t start_child(const std::function<void()>& work) {
    std::fflush(stdout);
    const pid_t child = fork();
    require(child >= 0, "fork failed");
    if (child != 0) return child;
    work();
    std::fflush(stdout);
    _exit(testing::Test::HasFailure() ? 1 : 0);
}

void kill_self_after(int nanoseconds) {
    sigevent event{.sigev_signo = SIGKILL, .sigev_notify = SIGEV_SIGNAL};
    const itimerspec when{.it_value = {.tv_nsec = nanoseconds}};
    timer_t timer{};
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 || timer_settime(timer, 0, &when, nullptr) != 0) _exit(1);
}

int wait_for(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

struct Disk : testing::Test {
    Disk() { EXPECT_EQ(write("old"), ""); }
    ~Disk() override { on_call() = nullptr; }

    [[nodiscard]] std::string write(const std::string& text) const {
        DataFolder folder = DataFolder::open(temp.path()).value();
        return write_note(folder, "a", text);
    }
    [[nodiscard]] std::string read() const {
        DataFolder folder = DataFolder::open(temp.path()).value();
        return read_note(folder, "a");
    }
    /// The calls that writing over the save makes.
    [[nodiscard]] std::vector<std::string> calls() const {
        std::vector<std::string> calls;
        on_call() = [&](const std::string& call) {
            calls.push_back(call);
            return true;
        };
        EXPECT_EQ(write("old"), "");
        on_call() = nullptr;
        return calls;
    }

    TempFolder temp;
};

TEST_F(Disk, WritesSyncsRenamesAndSyncsTheFolder) {
    std::vector<std::string> order = calls();
    order.erase(std::ranges::unique(order).begin(), order.end());
    EXPECT_EQ(order, (std::vector<std::string>{"write game-a.json.bak.tmp", "sync game-a.json.bak.tmp",
                                               "rename game-a.json.bak.tmp game-a.json.bak", "sync saves",
                                               "write game-a.json.tmp", "sync game-a.json.tmp",
                                               "rename game-a.json.tmp game-a.json", "sync saves"}));
}

TEST_F(Disk, V1FailingOrDyingAtEachCallLeavesTheOldSaveOrTheNew) {
    const std::size_t count = calls().size();
    ASSERT_GT(count, 8); // each file takes two short writes
    for (const bool dying : {false, true}) {
        for (std::size_t at = 1; at <= count; ++at) {
            const int status = wait_for(start_child([&] {
                on_call() = [&, seen = std::size_t{0}](const std::string&) mutable {
                    if (++seen == at && dying) raise(SIGKILL);
                    return seen != at;
                };
                EXPECT_TRUE(write("new").ends_with("cannot write it: Input/output error\n"));
                EXPECT_EQ(std::ranges::distance(fs::directory_iterator(temp / "saves")), 2);
            }));
            EXPECT_EQ(status, dying ? SIGKILL : 0) << "at call " << at;
            EXPECT_EQ(read(), at == count ? "new" : "old") << "at call " << at;
            ASSERT_EQ(write("old"), "");
        }
    }
}

TEST_F(Disk, AThousandKillsLoseNoSaveAndLeaveNoLock) {
    void* const page = mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::atomic<int>& reported = *new (page) std::atomic<int>;
    const auto calls_a_save = static_cast<int>(calls().size());
    ASSERT_EQ(write("0"), "");

    Rng random(1);
    int saved = 0;
    for (int round = 0; round < 1000; ++round) {
        reported = saved;
        int calls_left = random.between(1, calls_a_save);
        const int delay_ns = random.between(1, 200'000);
        const auto save_for_ever = [&] {
            on_call() = [&](const std::string&) {
                if (--calls_left == 0) kill_self_after(delay_ns);
                return true;
            };
            DataFolder folder = DataFolder::open(temp.path()).value();
            while (write_note(folder, "a", std::to_string(reported + 1)).empty()) ++reported;
        };
        ASSERT_EQ(wait_for(start_child(save_for_ever)), SIGKILL);

        const std::string note = read();
        saved = to_number<int>(note).value_or(-1);
        ASSERT_TRUE(saved == reported || saved == reported + 1) << note << " in round " << round;
    }
    EXPECT_GT(saved, 0);
    munmap(page, sizeof(int));
}

TEST_F(Disk, AFullOneGivesAMessageAndKeepsTheOldSave) {
    const auto fill = [&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{1 << 20, 1 << 20};
        ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &limit), 0);
        EXPECT_EQ(write(std::string(1 << 20, 'x')),
                  to_utf8(temp / "saves/game-a.json") + ": cannot write it: File too large\n");
    };
    EXPECT_EQ(wait_for(start_child(fill)), 0);
    EXPECT_EQ(read(), "old");
    EXPECT_FALSE(exists(temp / "saves/game-a.json.tmp"));
}

TEST_F(Disk, AReadOnlyFolderReadsAndItsWritesGiveAMessage) {
    const auto set_mode = [&](int mode) {
        for (const char* name : {"", "saves", "saves/game-a.json"}) fs::permissions(temp / name, fs::perms(mode));
    };
    const auto play = [&] {
        constexpr uid_t nobody = 65534;
        ASSERT_TRUE(geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0));
        DataFolder folder = DataFolder::open(temp.path()).value();
        EXPECT_TRUE(write_note(folder, "a", "new").ends_with("cannot write it: Permission denied\n"));
        folder.saves().remove<Note>("a");
        EXPECT_TRUE(failures(folder.flush()).ends_with("a.json: cannot remove it: Permission denied\n"));
        folder.settings().set("vsync", false);
        EXPECT_TRUE(failures(folder.flush()).ends_with("settings.json: cannot write it: Permission denied\n"));
        EXPECT_EQ(read_note(folder, "a"), "old");
    };
    set_mode(0555);
    EXPECT_EQ(wait_for(start_child(play)), 0);
    set_mode(0755);
}

} // namespace
} // namespace gr::test
