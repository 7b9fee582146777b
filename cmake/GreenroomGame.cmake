include(${CMAKE_CURRENT_LIST_DIR}/GreenroomBundle.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/GreenroomFont.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/GreenroomShaders.cmake)

# greenroom_add_game(NAME SOURCES file... [ASSETS folder] [ICON file.png] [VERSION 1.2] [SHIP file...]
#                    [KEEP_TEXT file...] [KEEP_RANGES 4E00-9FFF...])
#
# Adds a game's program, and the target NAME_bundle, which packs it for players with the SHIP files beside it.
# The version is the project's unless one is given. If the assets have a strings folder, the game gets a Chinese font
# in fonts/NAME with the characters of its tables, of the KEEP_TEXT files and of the KEEP_RANGES.
function(greenroom_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS;ICON;VERSION" "SOURCES;SHIP;KEEP_TEXT;KEEP_RANGES")
    if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
        message(FATAL_ERROR "greenroom_add_game(${name} ${arg_UNPARSED_ARGUMENTS}): SOURCES must list the game's files.")
    endif()
    if(NOT DEFINED arg_VERSION)
        set(arg_VERSION "${PROJECT_VERSION}")
    endif()
    if(NOT TARGET greenroom::greenroom) # the project asked for some components only
        find_package(greenroom REQUIRED)
    endif()

    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE greenroom::greenroom)
    target_compile_definitions(${name} PRIVATE GREENROOM_PROGRAM="${name}","${arg_VERSION}")
    # Each of these spares a file seconds whenever it is compiled.
    target_precompile_headers(${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:<greenroom/greenroom.hpp$<ANGLE-R>>")
    if(NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES)
        set_target_properties(${name} PROPERTIES CXX_SCAN_FOR_MODULES OFF)
    endif()

    if(arg_ICON)
        greenroom_point_to(${name} assets/${name}.png arg_ICON)
    endif()
    if(arg_ASSETS)
        greenroom_point_to(${name} assets/${name} arg_ASSETS)
        greenroom_compile_shaders(${name} ${arg_ASSETS})
        file(GLOB tables CONFIGURE_DEPENDS ${arg_ASSETS}/strings/*.[Jj][Ss][Oo][Nn])
        if(tables)
            greenroom_cut_font(${name} TEXT ${tables} ${arg_KEEP_TEXT} RANGES ${arg_KEEP_RANGES})
        endif()
    endif()
    greenroom_add_bundle(${name} "${arg_VERSION}" "${arg_ASSETS}" "${arg_ICON}" "${arg_SHIP}")
endfunction()

# Makes the path in the variable absolute, and writes it to PLACE.path beside the program, which then reads it there in
# the source tree. Unlike a symbolic link, that works for everyone on Windows.
function(greenroom_point_to game place variable)
    cmake_path(ABSOLUTE_PATH ${variable} NORMALIZE OUTPUT_VARIABLE source)
    if(NOT EXISTS ${source})
        message(FATAL_ERROR "greenroom_add_game(${game}): ${source} does not exist.")
    endif()
    file(GENERATE OUTPUT $<TARGET_FILE_DIR:${game}>/${place}.path CONTENT ${source})
    set(${variable} ${source} PARENT_SCOPE)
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
