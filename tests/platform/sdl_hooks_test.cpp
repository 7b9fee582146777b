#include "desktop.hpp"

#include <greenroom/platform/sdl_hooks.hpp>
#include <greenroom/platform/window.hpp>

namespace gr {
namespace {

using namespace test;

class Hooks : public OnDesktop, public testing::WithParamInterface<std::pair<Backend, std::string>> {};

TEST_P(Hooks, TheExampleDrawsOverTheGameAndTakesAKey) {
    const auto& [backend, name] = GetParam();
    if (lacks_vulkan(Renderer::offscreen(backend))) GTEST_SKIP() << "there is no Vulkan driver";
    ASSERT_TRUE(start({std::string(PROGRAMS) + "/example_sdl_hooks", "--renderer", name, "--size", "800x600",
                       "--data-dir", folder / "data"}));
    const auto lamp_is = [&](Color color) {
        const Bitmap shot = photograph({0, 0, 100, 200}); // the picture starts 75 down
        return shot.at(20, 95) == color && shot.at(20, 190) == rgb(0x406080) && shot.at(20, 20) == black;
    };
    ASSERT_TRUE(eventually([&] { return lamp_is(rgb(0xff0000)); }));
    if (!run({"xdotool", "key", "F9"})) GTEST_SKIP() << "xdotool is not installed";
    EXPECT_TRUE(eventually([&] { return lamp_is(rgb(0x406080)); }));
}

TEST_P(Hooks, EachDeviceIsReleasedOnceAfterItsPasses) {
    std::string calls;
    const auto pass = [&](const auto& each) {
        EXPECT_EQ(each.picture, (Recti{0, 50, 200, 100}));
        calls += "pass ";
    };
    const SdlHooks hooks{.opened = [&](SDL_Window*) { calls += "opened "; },
                         .draw_gpu = pass,
                         .draw_renderer = pass,
                         .draw_surface = pass,
                         .release = [&] { calls += "release "; }};
    {
        auto window = Window::open(
            {.logical_size = {100, 50}, .size = Vec2i{200, 200}, .backend = GetParam().first, .hooks = &hooks});
        if (lacks_vulkan(window)) GTEST_SKIP() << window.error().message;
        ASSERT_TRUE(window.value().show({}));
        EXPECT_TRUE(window->needs_showing());
        window->perform(Display{.vsync = false});
        ASSERT_TRUE(window->show({}));
        ASSERT_TRUE(window->renderer().capture({{DrawList{{4, 4}}}}));
    }
    EXPECT_EQ(calls, "opened pass release pass release ");
}

INSTANTIATE_TEST_SUITE_P(, Hooks,
                         testing::Values(std::pair(Backend::gpu, "gpu"), std::pair(Backend::sdl, "sdl"),
                                         std::pair(Backend::software, "software")),
                         [](const auto& test) { return test.param.second; });

} // namespace
} // namespace gr
