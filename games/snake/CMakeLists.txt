greenroom_add_game(snake SOURCES band.cpp board.cpp board_draw.cpp main.cpp menus.cpp ASSETS assets ICON icon.png)

if(GREENROOM_BUILD_TESTS)
    greenroom_add_tests(snake SOURCES band.cpp tests/rules_test.cpp LINK greenroom::flow greenroom::fsm)
    foreach(script menus steering pause game_over)
        greenroom_add_play_test(snake tests/${script}.play --seed 1)
    endforeach()
endif()
