greenroom_add_game(example_lua SOURCES main.cpp ASSETS assets)
target_link_libraries(example_lua PRIVATE greenroom::lua)

if(GREENROOM_BUILD_TESTS)
    set(replay ${CMAKE_CURRENT_BINARY_DIR}/garden.replay)
    greenroom_add_play_test(example_lua garden.txt --record ${replay})
    add_test(NAME example_lua.replays_in_a_new_process COMMAND example_lua --headless --replay ${replay})
    set_tests_properties(example_lua.garden PROPERTIES FIXTURES_SETUP lua_replay)
    set_tests_properties(example_lua.replays_in_a_new_process PROPERTIES FIXTURES_REQUIRED lua_replay)

    if(LINUX)
        add_test(NAME example_lua.passes_the_explorer
                 COMMAND example_lua --explore ${CMAKE_CURRENT_BINARY_DIR}/explored --ticks 5000)
    endif()

    set(written ${CMAKE_CURRENT_BINARY_DIR}/greenroom.lua)
    add_test(NAME example_lua.writes_annotations COMMAND example_lua --headless --annotations ${written})
    add_test(NAME example_lua.annotations_are_current
             COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol ${written} ${CMAKE_CURRENT_SOURCE_DIR}/greenroom.lua)
    set_tests_properties(example_lua.writes_annotations PROPERTIES FIXTURES_SETUP lua_annotations)
    set_tests_properties(example_lua.annotations_are_current PROPERTIES FIXTURES_REQUIRED lua_annotations)
endif()
