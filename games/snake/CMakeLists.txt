if(NOT TARGET greenroom::net)
    return()
endif()

greenroom_add_game(
    snake ASSETS assets ICON icon.png
    SOURCES band.cpp band_view.cpp board.cpp board_draw.cpp duel.cpp duel_board.cpp duel_draw.cpp main.cpp menus.cpp
            two_player_menus.cpp)
target_link_libraries(snake PRIVATE greenroom::net)

if(GREENROOM_BUILD_TESTS)
    greenroom_add_tests(snake SOURCES band.cpp duel.cpp tests/duel_test.cpp tests/rules_test.cpp
                        LINK greenroom::flow greenroom::fsm)
    foreach(script menus steering pause game_over one_keyboard)
        greenroom_add_play_test(snake tests/${script}.play --seed 1)
    endforeach()
    greenroom_add_play_test(snake tests/rematch.play --seed 0)
endif()
