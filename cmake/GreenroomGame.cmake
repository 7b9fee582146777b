include(${CMAKE_CURRENT_LIST_DIR}/GreenroomFont.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/GreenroomShaders.cmake)

# greenroom_add_game(NAME SOURCES file... [ASSETS folder] [KEEP_TEXT file...] [KEEP_RANGES 4E00-9FFF...])
#
# Adds a game's program. It finds its assets in assets/NAME beside itself, which the build links to the folder.
# If that has a strings folder, the game gets a Chinese font in fonts/NAME with the characters of its tables, of the
# KEEP_TEXT files and of the KEEP_RANGES.
function(greenroom_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS" "SOURCES;KEEP_TEXT;KEEP_RANGES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE greenroom::greenroom)
    target_compile_definitions(${name} PRIVATE GREENROOM_GAME="${name}")
    if(arg_ASSETS)
        cmake_path(ABSOLUTE_PATH arg_ASSETS)
        set(beside $<TARGET_FILE_DIR:${name}>/assets)
        add_custom_command(
            TARGET ${name} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E make_directory ${beside}
            COMMAND ${CMAKE_COMMAND} -E create_symlink ${arg_ASSETS} ${beside}/${name})
        greenroom_compile_shaders(${name} ${arg_ASSETS})
        file(GLOB tables CONFIGURE_DEPENDS ${arg_ASSETS}/strings/*.[Jj][Ss][Oo][Nn])
        if(tables)
            greenroom_cut_font(${name} TEXT ${tables} ${arg_KEEP_TEXT} RANGES ${arg_KEEP_RANGES})
        endif()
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
