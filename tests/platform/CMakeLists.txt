find_package(SDL3 CONFIG REQUIRED)

greenroom_add_tests(renderer LINK greenroom::platform greenroom::draw SOURCES renderer_test.cpp)

# These need drivers, and the window's tests an X server, which each starts for itself.
if(LINUX)
    greenroom_add_tests(display LINK greenroom::platform greenroom::draw SDL3::SDL3
                        SOURCES backends_test.cpp desktop.cpp window_test.cpp)
endif()
