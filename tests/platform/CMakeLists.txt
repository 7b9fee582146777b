find_package(SDL3 CONFIG REQUIRED)

greenroom_add_tests(renderer LINK greenroom::platform greenroom::draw
                    SOURCES blitter_test.cpp paint_test.cpp renderer_test.cpp targets_test.cpp)
target_include_directories(renderer_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
greenroom_add_tests(test_game LINK greenroom::platform SOURCES test_game_test.cpp)
greenroom_add_tests(loop LINK greenroom::platform SDL3::SDL3 SOURCES loop_test.cpp)
greenroom_add_tests(handover LINK greenroom::core SOURCES handover_test.cpp ${PROJECT_SOURCE_DIR}/src/platform/handover.cpp)
target_include_directories(handover_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)

# These need drivers, and the window's tests an X server, which each starts for itself.
if(LINUX)
    greenroom_add_tests(display LINK greenroom::platform greenroom::draw SDL3::SDL3
                        SOURCES backends_test.cpp desktop.cpp shader_test.cpp window_test.cpp)
    set_property(SOURCE shader_test.cpp PROPERTY COMPILE_DEFINITIONS
                 CMAKE="${CMAKE_COMMAND}" GLSLANG="${GREENROOM_GLSLANG}" GREENROOM_ROOT="${PROJECT_SOURCE_DIR}")
    if(GREENROOM_BUILD_GAMES)
        target_sources(display_tests PRIVATE examples_test.cpp sdl_hooks_test.cpp)
        set_property(SOURCE examples_test.cpp sdl_hooks_test.cpp
                     PROPERTY COMPILE_DEFINITIONS PROGRAMS="$<TARGET_FILE_DIR:example_flash>")
    endif()
endif()

if(UNIX)
    greenroom_add_tests(crash_log LINK greenroom::platform SOURCES crash_log_test.cpp)
endif()
