# greenroom_add_game(NAME SOURCES file... [ASSETS folder])
#
# Adds a game's program. It finds its assets in assets/NAME beside itself, which the build links to the folder.
function(greenroom_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS" "SOURCES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE greenroom::greenroom)
    if(arg_ASSETS)
        cmake_path(ABSOLUTE_PATH arg_ASSETS)
        set(beside $<TARGET_FILE_DIR:${name}>/assets)
        add_custom_command(
            TARGET ${name} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E make_directory ${beside}
            COMMAND ${CMAKE_COMMAND} -E create_symlink ${arg_ASSETS} ${beside}/${name})
    endif()
endfunction()

# greenroom_add_play_test(GAME SCRIPT [OPTION...])
#
# Adds the test GAME.<script's stem>, which plays the script without a window, from the script's folder.
function(greenroom_add_play_test game script)
    cmake_path(ABSOLUTE_PATH script)
    cmake_path(GET script STEM stem)
    cmake_path(GET script PARENT_PATH folder)
    add_test(NAME ${game}.${stem} COMMAND ${game} --headless --script ${script} ${ARGN} WORKING_DIRECTORY ${folder})
endfunction()
