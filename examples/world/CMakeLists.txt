# They borrow the platformer's pictures.
foreach(name cameras fire hit_flash smooth_camera sort_by_y)
    greenroom_add_game(example_${name} SOURCES ${name}.cpp ASSETS ${PROJECT_SOURCE_DIR}/games/platformer/assets/props)
    if(GREENROOM_BUILD_TESTS)
        greenroom_add_play_test(example_${name} scripts/${name}.txt)
    endif()
endforeach()
