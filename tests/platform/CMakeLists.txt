find_package(SDL3 CONFIG REQUIRED)

greenroom_add_tests(renderer LINK greenroom::platform greenroom::draw
                    SOURCES blitter_test.cpp paint_test.cpp renderer_test.cpp stream_copy_test.cpp targets_test.cpp)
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

# Both games in one program, which counts allocations. It has all of the snake but its main().
if(GREENROOM_BUILD_GAMES)
    greenroom_add_tests(steady LINK platformer_code SDL3::SDL3 $<TARGET_PROPERTY:snake,LINK_LIBRARIES>
                        SOURCES steady_test.cpp ../support/allocations.cpp
                                "$<FILTER:$<TARGET_OBJECTS:snake>,EXCLUDE,main\\.cpp>")
    set_property(SOURCE steady_test.cpp PROPERTY COMPILE_DEFINITIONS GAMES="${PROJECT_SOURCE_DIR}/games")
endif()
