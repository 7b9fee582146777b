# The tutorial's main.cpp as it is after each step but the last. The string table comes later, and would cost each a font.
file(COPY ../assets DESTINATION . PATTERN strings EXCLUDE)
foreach(step move catch menus)
    greenroom_add_game(sparks_${step} SOURCES ${step}.cpp ASSETS ${CMAKE_CURRENT_BINARY_DIR}/assets)
    if(GREENROOM_BUILD_TESTS)
        greenroom_add_play_test(sparks_${step} ${step}.play)
    endif()
endforeach()
