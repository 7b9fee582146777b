#include "desktop.hpp"
#include "pictures.hpp"

#include <greenroom/platform/window.hpp>

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

namespace gr {
namespace {

using namespace literals;
using namespace test;
using Events = std::vector<Event>;

/// Its picture is 200x100, from (0, 50).
WindowOptions square(Backend backend = Backend::software) {
    return {.title = "test", .logical_size = {100, 50}, .size = Vec2i{200, 200}, .backend = backend};
}

/// Leaves out the pointer, which starts over a new window.
Events take(Window& window, std::size_t count) {
    Events events;
    eventually([&] {
        const auto event = window.next_event();
        if (event && !std::holds_alternative<PointerMoved>(*event)) events.push_back(*event);
        return events.size() == count;
    });
    return events;
}

SDL_Window* only_sdl_window() {
    const std::unique_ptr<SDL_Window*, decltype(&SDL_free)> windows(SDL_GetWindows(nullptr), SDL_free);
    return *windows;
}

std::string x11_id() {
    const SDL_PropertiesID properties = SDL_GetWindowProperties(only_sdl_window());
    return std::to_string(SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0));
}

TEST(Letterbox, CentresTheLargestPictureThatKeepsItsShape) {
    EXPECT_EQ(letterbox({640, 360}, {1920, 1080}, false), (Recti{0, 0, 1920, 1080}));
    EXPECT_EQ(letterbox({640, 360}, {1600, 1200}, false), (Recti{0, 150, 1600, 900}));
    EXPECT_EQ(letterbox({640, 360}, {1600, 1200}, true), (Recti{160, 240, 1280, 720}));
    EXPECT_EQ(letterbox({640, 360}, {320, 400}, true), (Recti{0, 110, 320, 180}));
    EXPECT_EQ(letterbox({640, 360}, {1, 1}, false), (Recti{0, 0, 1, 1}));
}

TEST(Names, AreSdls) {
    for (int code = 0; code < SDL_SCANCODE_COUNT; ++code) {
        const std::string name = name_of(static_cast<Key>(code));
        if (!name.starts_with("key:")) {
            EXPECT_EQ(name, SDL_GetScancodeName(static_cast<SDL_Scancode>(code)));
        }
    }
    for (int button = 0; button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT; ++button) {
        const std::string theirs = SDL_GetGamepadStringForButton(static_cast<SDL_GamepadButton>(button));
        if (theirs.size() > 1) {
            EXPECT_EQ(name_of(static_cast<Pad>(button)), "pad:" + theirs);
        }
    }
}

void leave_the_desktop() {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEO_DRIVER"}) unsetenv(name);
    SDL_Quit(); // SDL reads the environment once
}

TEST(NoDisplay, StillLetsTheGpuCapture) {
    leave_the_desktop();
    const auto renderer = Renderer::offscreen(Backend::gpu);
    if (lacks_vulkan(renderer)) GTEST_SKIP() << renderer.error().message;
    EXPECT_EQ(renderer.value()->capture(Frame{{DrawList{{3, 2}, white}}}), Bitmap({3, 2}, white));
    EXPECT_FALSE(Window::open(square()));
}

TEST(NoDisplay, GivesNoWindowUnlessADriverIsAskedFor) {
    leave_the_desktop();
    testing::internal::CaptureStderr();
    EXPECT_TRUE(Window::open(square()).error().message.starts_with("there is no display"));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    setenv("SDL_VIDEO_DRIVER", "dummy", 1);
    SDL_Quit();
    EXPECT_TRUE(Window::open(square()).value().show({}));
    unsetenv("SDL_VIDEO_DRIVER");
    SDL_Quit();
}

class Showing : public OnDesktop, public testing::WithParamInterface<Backend> {
protected:
    /// Whether the window comes to show a white picture there, with black around it.
    bool shows_white_in(Window& window, Recti picture, Vec2i size) {
        Bitmap expected(size, black);
        for (int y = picture.y; y < picture.bottom(); ++y)
            std::fill_n(&expected.at(picture.x, y), picture.width, white);
        expected.at(picture.x, picture.y) = rgb(0xff0000);
        return eventually([&] {
            while (window.next_event()) {
            }
            if (window.needs_showing()) {
                EXPECT_TRUE(window.show(frame_of({{100, 50}, window.picture_size()}, [&](Canvas& canvas) {
                    canvas.sprite(image, {});
                    canvas.sharpen();
                    canvas.fill(Rect::at({}, canvas.size() / Vec2(window.picture_size())), rgb(0xff0000));
                })));
            }
            Vec2i corner;
            SDL_GetWindowPosition(only_sdl_window(), &corner.x, &corner.y);
            return photograph(Recti::at(corner, size)) == expected;
        });
    }

    Image image = Atlas().add(Bitmap({100, 50}, white));
};

TEST_P(Showing, LetterboxesThroughResizesAndResets) {
    auto window = Window::open(square(GetParam()));
    if (lacks_vulkan(window)) GTEST_SKIP() << window.error().message;
    ASSERT_TRUE(window) << window.error().message;
    EXPECT_EQ(window->renderer().backend(), GetParam());
    ASSERT_TRUE(shows_white_in(*window, {0, 50, 200, 100}, {200, 200}));

    SDL_Event reset{.render = {.type = SDL_EVENT_RENDER_DEVICE_RESET, .windowID = SDL_GetWindowID(only_sdl_window())}};
    SDL_PushEvent(&reset);
    while (window->next_event()) {
    }
    EXPECT_TRUE(window->needs_showing());
    SDL_SetWindowSize(only_sdl_window(), 330, 125);
    EXPECT_TRUE(shows_white_in(*window, {40, 0, 250, 125}, {330, 125}));
}

INSTANTIATE_TEST_SUITE_P(, Showing, testing::Values(Backend::gpu, Backend::sdl, Backend::software),
                         [](const auto& test) {
                             return test.param == Backend::gpu   ? "gpu"
                                    : test.param == Backend::sdl ? "sdl"
                                                                 : "software";
                         });

TEST_F(OnDesktop, TheDefaultsSuitADisplayWithNoGpu) {
    Window window = Window::open({.logical_size = {160, 90}}).value();
    EXPECT_EQ(window.picture_size(), (Vec2i{640, 360}));
    EXPECT_FALSE(window.renderer().description().contains("llvmpipe"));
    EXPECT_FALSE(SDL_TextInputActive(only_sdl_window()));
    EXPECT_GT(window.refresh_interval(), 1ms);
}

TEST_F(OnDesktop, RealClicksArriveInLogicalPixels) {
    if (!run({"xdotool", "version"})) GTEST_SKIP() << "xdotool is not installed";
    Window window = Window::open(square()).value();
    ASSERT_TRUE(run({"xdotool", "mousemove", "--window", x11_id(), "40", "70", "click", "3"}));
    EXPECT_TRUE(eventually([&] { return window.next_event() == Event(PointerMoved{{20, 10}}); }));
    EXPECT_EQ(take(window, 2), (Events{ControlChanged{Mouse::right, true}, ControlChanged{Mouse::right, false}}));
}

TEST_F(OnDesktop, AnEchoedClickCountsOnceAndADoubleClickTwice) {
    Window window = Window::open(square()).value();
    for (const int milliseconds : {1000, 1001, 1090}) {
        for (const bool down : {true, false}) {
            SDL_Event click{.button = {.type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
                                       .timestamp = SDL_MS_TO_NS(milliseconds),
                                       .windowID = SDL_GetWindowID(only_sdl_window()),
                                       .button = SDL_BUTTON_LEFT,
                                       .down = down}};
            SDL_PushEvent(&click);
        }
    }
    SDL_Event quit{.type = SDL_EVENT_QUIT};
    SDL_PushEvent(&quit);
    const ControlChanged press{Mouse::left, true};
    const ControlChanged release{Mouse::left, false};
    EXPECT_EQ(take(window, 5), (Events{press, release, press, release, WindowChange::close}));
}

TEST_F(OnDesktop, RealKeysAndWindowChangesArrive) {
    const Path ready = folder / "ready";
    if (!run({"xdotool", "version"}) || !start({"openbox", "--startup", format("touch '{}'", to_utf8(ready))}))
        GTEST_SKIP() << "xdotool or openbox is not installed";
    ASSERT_TRUE(eventually([&] { return exists(ready); }));
    Window window = Window::open(square()).value();
    ASSERT_TRUE(window.show({}));
    const std::string id = x11_id();

    ASSERT_TRUE(run({"xdotool", "windowactivate", "--sync", id, "keydown", "a", "sleep", "0.8", "keyup", "a"}));
    EXPECT_EQ(take(window, 2), (Events{ControlChanged{Key::a, true}, ControlChanged{Key::a, false}}));

    window.perform(SetTextInput{Rect{0, 0, 50, 10}});
    ASSERT_TRUE(run({"xdotool", "key", "b"}));
    EXPECT_TRUE(std::ranges::contains(take(window, 3), Event(TextEntered{"b"})));
    window.perform(CopyText{"pasted 字"});
    ASSERT_TRUE(run({"xdotool", "key", "ctrl+v"}));
    EXPECT_TRUE(std::ranges::contains(take(window, 5), Event(TextEntered{"pasted 字"})));
    window.perform(SetTextInput{});

    window.perform(Display{.scale = 3, .vsync = false});
    const auto becomes = [&](Vec2i size) {
        return eventually([&] { return !window.next_event() && window.picture_size() == size; });
    };
    EXPECT_TRUE(becomes({300, 150}));
    window.perform(Display{.fullscreen = true, .scale = 3});
    EXPECT_TRUE(becomes({800, 400}));
    window.perform(Display{.scale = 2});
    EXPECT_TRUE(becomes({200, 100}));

    ASSERT_TRUE(run({"xdotool", "windowminimize", id}));
    EXPECT_TRUE(std::ranges::is_permutation(take(window, 2), Events{WindowChange::minimise, WindowChange::blur}));
    EXPECT_FALSE(window.visible());
    ASSERT_TRUE(window.show({}));
    ASSERT_TRUE(run({"xdotool", "windowactivate", id}));
    EXPECT_TRUE(std::ranges::is_permutation(take(window, 2), Events{WindowChange::restore, WindowChange::focus}));
    EXPECT_TRUE(window.visible());
    EXPECT_TRUE(window.needs_showing());

    ASSERT_TRUE(run({"xdotool", "key", "alt+F4"}));
    EXPECT_TRUE(eventually([&] { return window.next_event() == Event(WindowChange::close); }));
}

TEST_F(OnDesktop, GamepadsComeAndGo) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Window window = Window::open(square()).value();
    Uint16 rumbled = 0;
    const SDL_VirtualJoystickDesc kind{.version = sizeof(kind),
                                       .type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                       .naxes = 6,
                                       .nbuttons = 15,
                                       .userdata = &rumbled,
                                       .Rumble = [](void* strongest, Uint16 low, Uint16) {
                                           *static_cast<Uint16*>(strongest) |= low;
                                           return true;
                                       }};
    const PadId pad = SDL_AttachVirtualJoystick(&kind);
    const auto arrives = [&](const Event& event) { return eventually([&] { return window.next_event() == event; }); };
    ASSERT_TRUE(eventually([&] {
        const auto event = window.next_event();
        return event && std::holds_alternative<PadChanged>(*event) && std::get<PadChanged>(*event).pad == pad;
    }));
    window.perform(Rumble{pad, 1, 100ms});
    EXPECT_EQ(rumbled, 0xffff);
    SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(pad), SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_TRUE(arrives(AxisMoved{pad, Axis::stick_y, 1}));
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(pad), SDL_GAMEPAD_BUTTON_START, true);
    EXPECT_TRUE(arrives(ControlChanged{Pad::start, true, pad}));
    SDL_DetachVirtualJoystick(pad);
    EXPECT_TRUE(arrives(PadChanged{pad, false}));
}

TEST_F(OnDesktop, EachOfTwoWindowsGetsItsOwnEvents) {
    Window first = Window::open(square()).value();
    SDL_Event key{.key = {.type = SDL_EVENT_KEY_DOWN,
                          .windowID = SDL_GetWindowID(only_sdl_window()),
                          .scancode = SDL_SCANCODE_Z,
                          .down = true}};
    {
        Window second = Window::open(square()).value();
        SDL_PushEvent(&key);
        while (const auto event = second.next_event()) EXPECT_FALSE(std::holds_alternative<ControlChanged>(*event));
    }
    EXPECT_EQ(take(first, 1), (Events{ControlChanged{Key::z, true}}));
    EXPECT_TRUE(first.show({}));
}

} // namespace
} // namespace gr
