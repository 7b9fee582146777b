#include "dev_tools.hpp"

#include "sdl.hpp"

#include <greenroom/platform/run.hpp>
#include <greenroom/playtest/explorer.hpp>
#include <greenroom/playtest/script.hpp>

#include <array>
#include <chrono>
#include <iostream>
#include <thread>

namespace gr::detail {
namespace {

using Time = std::chrono::steady_clock;

/// SDL's pipes never block, so waiting is a matter of looking again.
void pause_after(Seconds waited) { std::this_thread::sleep_for(std::clamp(waited / 4, Seconds(20e-6), Seconds(0.01))); }

class Child final : public playtest::Process {
public:
    explicit Child(SDL_Process* process) : process_(process) {}
    ~Child() override {
        if (!SDL_WaitProcess(process_.get(), false, nullptr)) SDL_KillProcess(process_.get(), true);
        SDL_WaitProcess(process_.get(), true, nullptr);
    }

    void send(std::string_view bytes) override {
        SDL_IOStream* const input = SDL_GetProcessInput(process_.get());
        while (!bytes.empty()) {
            const std::size_t sent = SDL_WriteIO(input, bytes.data(), bytes.size());
            if (sent == 0 && SDL_GetIOStatus(input) != SDL_IO_STATUS_NOT_READY) return; // `receive` will tell why
            if (sent == 0) pause_after({});
            bytes.remove_prefix(sent);
        }
    }

    std::optional<std::string> receive(Seconds patience) override {
        SDL_IOStream* const output = SDL_GetProcessOutput(process_.get());
        for (const Time::time_point began = Time::now();; pause_after(Time::now() - began)) {
            const std::size_t size = SDL_ReadIO(output, buffer_.data(), buffer_.size());
            if (size == 0 && SDL_GetIOStatus(output) != SDL_IO_STATUS_NOT_READY) return std::nullopt;
            if (size > 0 || Time::now() - began >= patience) return std::string(buffer_.data(), size);
        }
    }

    int status() override {
        int status = 0;
        SDL_WaitProcess(process_.get(), true, &status);
        return status;
    }

private:
    Owned<SDL_Process, SDL_DestroyProcess> process_;
    std::array<char, 16'384> buffer_{};
};

Result<std::unique_ptr<playtest::Process>> spawn_server(std::span<char* const> command) {
    std::vector<const char*> arguments(command.begin(), command.end());
    arguments.insert(arguments.end(), {serve_explorer_option.data(), nullptr});
    const SDL_PropertiesID how = SDL_CreateProperties();
    SDL_SetPointerProperty(how, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, static_cast<void*>(arguments.data()));
    SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, SDL_PROCESS_STDIO_APP);
    SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER, SDL_PROCESS_STDIO_APP);
    SDL_SetBooleanProperty(how, SDL_PROP_PROCESS_CREATE_STDERR_TO_STDOUT_BOOLEAN, true);
    SDL_Process* const process = SDL_CreateProcessWithProperties(how);
    SDL_DestroyProperties(how);
    if (process == nullptr) return sdl_failure("start the game again to explore it");
    return std::make_unique<Child>(process);
}

/// Checked as any script is.
Result<std::string> guide_for(const Options& options) {
    if (!options.script) return "";
    Result<std::string> text =
        *options.script == "-" ? std::string(std::istreambuf_iterator(std::cin), {}) : read_file(*options.script);
    if (!text) return text;
    return playtest::Script::parse(*text, to_utf8(*options.script)).transform([&](const auto&) { return *text; });
}

playtest::Ending explore(const Config& config, const Options& options, const std::function<Launch()>& launch,
                         std::span<char* const> command) {
    if (options.serves_explorer) {
        playtest::serve_explorer(config, launch, {.options = recorded_options(config)}, std::cin, std::cout);
        return {};
    }
    Result<std::string> guide = guide_for(options);
    if (!guide) return playtest::bad_input(guide.error());
    return playtest::explore({.folder = *options.explore,
                              .seed = options.seed.value_or(0),
                              .ticks = options.ticks.value_or(playtest::Expedition().ticks),
                              .language = options.language,
                              .guide = std::move(*guide),
                              .spawn = [command] { return spawn_server(command); },
                              .log = launch().log});
}

} // namespace

const DevTools dev_tools{playtest::inspect, explore};

} // namespace gr::detail
