greenroom_add_tests(playtest LINK greenroom::playtest
                    SOURCES inspector_test.cpp replay_file_test.cpp replay_test.cpp script_test.cpp)
target_include_directories(playtest_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
set_property(SOURCE replay_file_test.cpp PROPERTY COMPILE_DEFINITIONS FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

if(LINUX)
    greenroom_add_game(faulty SOURCES faulty/main.cpp ASSETS faulty/assets)
    set_target_properties(faulty PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_test(NAME playtest.explorer_finds_planted_faults
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/faulty/explore.sh $<TARGET_FILE:faulty>
                     "1$<$<CONFIG:Release>:;2;3;4;5;6;7;8;9;10>" COMMAND_EXPAND_LISTS)
    add_test(NAME playtest.a_crash_leaves_its_reproduction
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/faulty/report.sh $<TARGET_FILE:faulty> $<TARGET_FILE:greenroom_tool>)
    # The fault is planted, so here it is the crash that passes.
    greenroom_add_play_test(faulty faulty/reports/reset.play --replay reset.replay --until 72)
    set_tests_properties(faulty.reset PROPERTIES PASS_REGULAR_EXPRESSION "error: the sound is off")
endif()
