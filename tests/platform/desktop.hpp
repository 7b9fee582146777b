#pragma once

#include "support/files.hpp"

#include <greenroom/core/texture.hpp>

#include <gtest/gtest.h>
#include <sys/types.h>

#include <chrono>
#include <string>
#include <thread>
#include <vector>

namespace gr::test {

/// The one reason for which a back end may fail to start in a test.
[[nodiscard]] bool lacks_vulkan(const auto& started) {
    return !started && started.error().message.contains("needs a Vulkan driver");
}

/// The limit only ends a test that has failed.
bool eventually(const auto& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

/// Gives a test an X server of its own, so that tests can run side by side and leave the user's desktop alone.
class OnDesktop : public testing::Test {
protected:
    static constexpr Vec2i desktop_size{800, 600};

    void SetUp() override;
    void TearDown() override;

    /// Starts a program that lasts until the test ends. False if it is not installed.
    [[nodiscard]] bool start(const std::vector<std::string>& command);
    /// Runs a program to its end. False if it fails or is not installed.
    [[nodiscard]] static bool run(const std::vector<std::string>& command);

    /// What that area of the desktop shows now.
    [[nodiscard]] Bitmap photograph(Recti area) const;

    TempFolder folder;

private:
    std::vector<pid_t> children_;
};

} // namespace gr::test
