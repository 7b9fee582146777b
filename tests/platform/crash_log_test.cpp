#include "../../src/platform/crash_log.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

namespace gr::detail {
namespace {

[[gnu::noinline]] void write_to_a_forbidden_page() {
    *static_cast<volatile char*>(mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) = 1;
}

[[gnu::noinline]] int recurse(int depth) { // NOLINT(misc-no-recursion)
    std::array<volatile int, 256> ballast{};
    ballast.front() = depth;
    return depth < 0 ? 0 : recurse(depth + 1) + ballast.back();
}

[[noreturn, gnu::noinline]] void throw_up() { throw std::runtime_error("no such level"); }

struct CrashLogDeathTest : testing::Test {
    test::TempFolder folder;
    Path file = folder / "crash.log";

    /// Runs it in place of whatever handlers a sanitizer has.
    void watch(void (*crash)(), void (*earlier_handler)(int) = SIG_DFL) const {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        std::ignore = std::signal(SIGSEGV, earlier_handler);
        const CrashLog log(file, "Hopper 1.2");
        crash();
    }

    void expect_log(std::string_view start, std::string_view function) const {
        const std::string text = read_file(file).value_or("");
        EXPECT_TRUE(text.starts_with(start) && text.contains(function)) << text;
    }
};

TEST_F(CrashLogDeathTest, AFaultIsLoggedWithItsFunctionAndStillEndsByItsSignal) {
    EXPECT_EXIT(watch(write_to_a_forbidden_page), testing::KilledBySignal(SIGSEGV), "");
    expect_log("Hopper 1.2\nSIGSEGV", "write_to_a_forbidden_page");
}

TEST_F(CrashLogDeathTest, AnOverflowOfTheStackIsLogged) {
    EXPECT_EXIT(watch([] { recurse(0); }), testing::KilledBySignal(SIGSEGV), "");
    expect_log("Hopper 1.2\nSIGSEGV", "recurse");
}

TEST_F(CrashLogDeathTest, AnUncaughtExceptionOnAnotherThreadIsLoggedWithItsMessage) {
    EXPECT_EXIT(watch([] { std::thread(throw_up).join(); }), testing::KilledBySignal(SIGABRT), "");
    expect_log("Hopper 1.2\nSIGABRT: the program aborted\nException: no such level\n", "throw_up");
}

TEST_F(CrashLogDeathTest, ASignalThatWasSentEndsTheProcessToo) {
    EXPECT_EXIT(watch([] { kill(getpid(), SIGSEGV); }), testing::KilledBySignal(SIGSEGV), "");
    expect_log("Hopper 1.2\nSIGSEGV", "TestBody");
}

TEST_F(CrashLogDeathTest, AnEarlierHandlerStillHasItsTurn) {
    EXPECT_EXIT(watch(write_to_a_forbidden_page, [](int) { _exit(42); }), testing::ExitedWithCode(42), "");
    expect_log("Hopper 1.2\nSIGSEGV", "write_to_a_forbidden_page");
}

TEST_F(CrashLogDeathTest, NothingIsWrittenWithoutACrashOrOnceTheLogIsGone) {
    EXPECT_EXIT((watch([] {}), write_to_a_forbidden_page()), testing::KilledBySignal(SIGSEGV), "");
    EXPECT_FALSE(exists(file));
}

} // namespace
} // namespace gr::detail
