greenroom_add_tests(platformer LINK platformer_code SOURCES levels_test.cpp rules_test.cpp saves_test.cpp
                    senses_test.cpp shell_test.cpp)
target_compile_definitions(platformer_tests PRIVATE PLATFORMER_ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/../assets")

greenroom_add_play_test(platformer meadow.script --level ../assets/meadow.tmx)
greenroom_add_play_test(platformer cavern.script --level ../assets/cavern.tmx)
greenroom_add_play_test(platformer summit.script --level ../assets/summit.tmx)
greenroom_add_play_test(platformer whole_game.script --level ../assets/meadow.tmx)
greenroom_add_play_test(platformer menus.script)
greenroom_add_play_test(platformer gamepad.script)
