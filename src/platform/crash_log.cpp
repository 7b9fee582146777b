#include "crash_log.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <csignal>
#include <cstdint>
#include <exception>
#include <ranges>
#include <stacktrace>

#ifndef _WIN32
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace gr::detail {
namespace {

struct Cause {
    int signal;
    std::string_view text;
};

constexpr std::array causes{
    Cause{SIGSEGV, "SIGSEGV: a bad address, or the stack overflowed"},
    Cause{SIGABRT, "SIGABRT: the program aborted"},
    Cause{SIGFPE, "SIGFPE: bad arithmetic, such as a division by zero"},
    Cause{SIGILL, "SIGILL: an instruction that the processor lacks"},
#ifdef SIGBUS
    Cause{SIGBUS, "SIGBUS: memory that cannot be reached"},
#endif
};
constexpr int most_frames = 64;

std::string exception_in_flight() {
    try {
        if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
        return {};
    } catch (const std::exception& exception) {
        return gr::format("Exception: {}\n", exception.what());
    } catch (...) {
        return "Exception: not a std::exception\n";
    }
}

/// The file and offset, which addr2line takes, or else the address.
std::string place_of(const std::stacktrace_entry& frame) {
#ifndef _WIN32
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address of code
    const auto* const address = reinterpret_cast<const char*>(frame.native_handle());
    if (Dl_info found{}; dladdr(address, &found) != 0)
        return gr::format("{}+{:#x} ", to_utf8(Path(found.dli_fname).filename()),
                          address - static_cast<const char*>(found.dli_fbase));
#endif
    return gr::format("{:#x} ", std::bit_cast<std::uintptr_t>(frame.native_handle()));
}

std::string stack_trace() {
    std::string text;
    for (const std::stacktrace_entry& frame : std::stacktrace::current(0, most_frames)) {
        if (!frame) continue;
        text += gr::format("  {}{}", place_of(frame), frame.description());
        text += frame.source_line() == 0 ? "\n" : gr::format(" at {}:{}\n", frame.source_file(), frame.source_line());
    }
    return text;
}

} // namespace

struct CrashLog::State {
    Path file;
    std::string heading;

    /// A signal handler has no other way to its data.
    static inline std::atomic<State*> watching = nullptr;
    /// The signal of the first thread to crash, which alone writes.
    std::atomic<int> crashed_with = 0;

    void write(std::string_view cause, std::string_view detail) const {
        std::ignore =
            write_file(file, gr::format("{}\n{}\n{}", heading, cause, detail)); // there is nobody left to tell
    }
    void write_with_trace(const Cause& cause) const { write(cause.text, exception_in_flight() + stack_trace()); }
    static auto cause_of(int signal) { return std::ranges::find(causes, signal, &Cause::signal); }

#ifdef _WIN32
    std::array<void (*)(int), causes.size()> before{};

    void watch() {
        for (auto [cause, previous] : std::views::zip(causes, before)) previous = std::signal(cause.signal, crash);
    }
    void stop_watching() const {
        for (auto [cause, previous] : std::views::zip(causes, before)) std::signal(cause.signal, previous);
    }
    static void crash(int signal) {
        State& log = *watching;
        log.stop_watching();
        if (log.crashed_with.exchange(signal) == 0) log.write_with_trace(*cause_of(signal));
        std::raise(signal);
    }
#else
    std::array<struct sigaction, causes.size()> before{};
    stack_t stack_before{};
    /// Left untouched, so that it takes no memory until it is needed.
    static constexpr std::size_t spare_stack_size = 512 << 10;
    std::unique_ptr<char[]> spare_stack = std::make_unique_for_overwrite<char[]>(spare_stack_size);

    void watch() {
        void* frame = nullptr;
        backtrace(&frame, 1); // the first call loads a library, which a handler cannot
        stack_t stack{};
        stack.ss_sp = spare_stack.get();
        stack.ss_size = spare_stack_size;
        sigaltstack(&stack, &stack_before);
        struct sigaction action{};
        action.sa_sigaction = crash;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        for (auto [cause, previous] : std::views::zip(causes, before)) sigaction(cause.signal, &action, &previous);
    }

    void restore_handlers() const {
        for (auto [cause, previous] : std::views::zip(causes, before)) sigaction(cause.signal, &previous, nullptr);
    }
    void stop_watching() const {
        restore_handlers();
        sigaltstack(&stack_before, nullptr);
    }

    /// With only what is safe in a handler, and so without the names of functions.
    void write_addresses(const Cause& cause) const {
        const int log = open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        if (log < 0) return;
        for (const std::string_view line : {std::string_view(heading), cause.text}) {
            std::ignore = ::write(log, line.data(), line.size());
            std::ignore = ::write(log, "\n", 1);
        }
        std::array<void*, most_frames> frames{};
        backtrace_symbols_fd(frames.data(), backtrace(frames.data(), most_frames), log);
        close(log);
    }

    /// Finding names takes memory, which hangs or crashes if the heap is what broke. The addresses then remain.
    void write_names(const Cause& cause) const {
        constexpr unsigned patience_seconds = 5;
        struct sigaction action{};
        action.sa_handler = give_up;
        for (const Cause& other : causes) sigaction(other.signal, &action, nullptr);
        sigaction(SIGALRM, &action, nullptr);
        unblock_signals();
        alarm(patience_seconds);
        write_with_trace(cause);
        alarm(0);
    }

    static void unblock_signals() {
        sigset_t all{};
        sigfillset(&all);
        pthread_sigmask(SIG_UNBLOCK, &all, nullptr);
    }

    static void give_up(int /*signal*/) {
        const State& log = *watching;
        log.restore_handlers();
        unblock_signals();
        std::ignore = std::raise(log.crashed_with);
    }

    static void crash(int signal, siginfo_t* info, void* /*context*/) {
        State& log = *watching;
        if (int none = 0; !log.crashed_with.compare_exchange_strong(none, signal)) {
            while (true) pause(); // until the first one ends the process
        }
        log.write_addresses(*cause_of(signal));
        log.write_names(*cause_of(signal));
        log.restore_handlers();
        // A fault happens again on return, so that the handler before this one sees the true place.
        const bool fault = signal != SIGABRT && info->si_code > 0 && info->si_code != SI_USER;
        if (!fault) std::ignore = std::raise(signal);
    }
#endif
};

CrashLog::CrashLog(const Path& file, std::string heading)
    : state_(std::make_unique<State>(std::filesystem::absolute(file), std::move(heading))) {
    if (State* none = nullptr; State::watching.compare_exchange_strong(none, state_.get())) state_->watch();
}

CrashLog::~CrashLog() {
    if (State::watching != state_.get()) return;
    state_->stop_watching();
    State::watching = nullptr;
}

void CrashLog::write(std::string_view cause) const { state_->write(cause, {}); }

} // namespace gr::detail
