# Each shows one idea, and each is played by a test.
foreach(name confirm cutscene fades hello loading menus nested)
    greenroom_add_game(example_${name} SOURCES ${name}.cpp ASSETS assets)
    if(GREENROOM_BUILD_TESTS)
        greenroom_add_play_test(example_${name} scripts/${name}.txt)
    endif()
endforeach()

add_subdirectory(drawing)

# Text, which shares a few pictures and a bitmap font.
foreach(name bitmap_font button_icons dialogue markup text_outline typewriter)
    greenroom_add_game(example_${name} SOURCES ${name}.cpp ASSETS text_assets)
    if(GREENROOM_BUILD_TESTS)
        greenroom_add_play_test(example_${name} scripts/${name}.txt)
    endif()
endforeach()

# It has a string table, for which the build cuts a font.
greenroom_add_game(example_shell SOURCES shell.cpp ASSETS shell_assets)
if(GREENROOM_BUILD_TESTS)
    greenroom_add_play_test(example_shell scripts/shell.txt)
endif()

add_subdirectory(world)
add_subdirectory(village)
add_subdirectory(tutorial)
add_subdirectory(tutorial/steps)
if(GREENROOM_BUILD_TESTS)
    # On so small a budget, each way out of Controls is first tried while it waits for a key.
    add_test(NAME sparks.passes_the_explorer COMMAND sparks --explore ${CMAKE_CURRENT_BINARY_DIR}/explored --ticks 3000)
endif()

# tests/platform/sdl_hooks_test.cpp looks at its window.
greenroom_add_game(example_sdl_hooks SOURCES sdl_hooks.cpp)
target_link_libraries(example_sdl_hooks PRIVATE SDL3::SDL3)

add_executable(example_plain_c plain_c.c)
target_link_libraries(example_plain_c PRIVATE greenroom::flow_c)
add_executable(example_own_loop own_loop.cpp)
target_link_libraries(example_own_loop PRIVATE greenroom::flow)
if(GREENROOM_BUILD_TESTS)
    add_test(NAME example_plain_c COMMAND example_plain_c)
    set_tests_properties(example_plain_c PROPERTIES PASS_REGULAR_EXPRESSION
        "^On top: Level\nOn top: Pause\nOn top: Level\nThe level ran for 120 ticks.\n$")
    add_test(NAME example_own_loop COMMAND example_own_loop)
    set_tests_properties(example_own_loop PROPERTIES PASS_REGULAR_EXPRESSION
        "^Time left: 3\nTime left: 2\nTime left: 2 \\(paused\\)\nTime left: 1\nTime is up\n$")
endif()

if(TARGET greenroom::lua)
    add_subdirectory(lua)
endif()

if(TARGET greenroom::net)
    greenroom_add_game(example_two_players SOURCES two_players.cpp)
    target_link_libraries(example_two_players PRIVATE greenroom::net)
    if(GREENROOM_BUILD_TESTS)
        greenroom_add_play_test(example_two_players scripts/two_players.txt)
    endif()
endif()
