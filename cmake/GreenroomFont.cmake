# greenroom_cut_font(GAME TEXT file... [RANGES range...])
#
# Puts fonts/GAME/fallback.ttf and fallback-bold.ttf beside the program: Noto Sans CJK SC, cut down to the characters
# of the files, of the ranges and of Greenroom's own string tables. With them goes spare.ttf, which has all the common
# Chinese, Japanese and Korean characters, for names and paths.
if(CMAKE_SCRIPT_MODE_FILE)
    cmake_minimum_required(VERSION 3.25)
    set(characters "简体中文繁體日本語한국어（）") # the names of languages, which are in no table
    foreach(file IN LISTS TEXT)
        file(STRINGS ${file} text ENCODING UTF-8)
        # Some tools save JSON with every character beyond ASCII escaped.
        string(REGEX MATCHALL "\\\\u[0-9A-Fa-f][0-9A-Fa-f][0-9A-Fa-f][0-9A-Fa-f]" escapes "${text}")
        list(JOIN escapes "" escapes)
        string(JSON unescaped ERROR_VARIABLE reported_by_the_game GET "[\"${escapes}\"]" 0)
        string(APPEND characters "${text}${unescaped}")
    endforeach()
    string(REGEX REPLACE "[ -~]+" "" characters "${characters}") # the built-in font has these
    file(WRITE ${LIST} "${characters}\n")
    list(TRANSFORM RANGES PREPEND --unicodes+=)

    # The weights are those of the built-in font.
    set(weights 500 700)
    set(names fallback fallback-bold)
    file(MAKE_DIRECTORY ${FOLDER})
    set(ENV{LC_ALL} C.UTF-8) # or hb-subset refuses a path beyond ASCII
    foreach(weight name IN ZIP_LISTS weights names)
        execute_process(
            COMMAND ${HB_SUBSET} ${FONT} --text-file=${LIST} ${RANGES} --variations=wght=${weight} --name-IDs+=13,14
                    --output-file=${FOLDER}/${name}.ttf
            COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    execute_process(
        COMMAND ${HB_SUBSET} ${FONT} --unicodes=3000-30FF,4E00-9FFF,AC00-D7A3,FF00-FFEF --layout-features=
                --variations=wght=500 --name-IDs+=13,14 --output-file=${FOLDER}/spare.ttf
        COMMAND_ERROR_IS_FATAL ANY)
    return()
endif()

function(greenroom_cut_font game)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TEXT;RANGES")
    find_program(GREENROOM_HB_SUBSET hb-subset REQUIRED)
    find_file(GREENROOM_FONT_CJK NotoSansCJKsc-VF.ttf REQUIRED
              PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH ${CMAKE_SYSTEM_PREFIX_PATH}
              PATH_SUFFIXES fonts share/fonts/noto-cjk share/fonts/truetype/noto)
    # Greenroom's own tables are beside this file once installed, and among the sources before.
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB files ${here}/strings/*.json ${here}/../src/ui/strings/*.json)
    foreach(file IN LISTS arg_TEXT)
        cmake_path(ABSOLUTE_PATH file)
        list(APPEND files ${file})
    endforeach()

    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${game}_font)
    add_custom_command(
        OUTPUT ${stem}.stamp DEPENDS ${files} ${GREENROOM_FONT_CJK} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
        COMMENT "Cutting the fallback font of ${game}"
        COMMAND ${CMAKE_COMMAND} "-DTEXT=${files}" "-DRANGES=${arg_RANGES}" -DLIST=${stem}.txt
                -DFONT=${GREENROOM_FONT_CJK} -DHB_SUBSET=${GREENROOM_HB_SUBSET}
                -DFOLDER=$<TARGET_FILE_DIR:${game}>/fonts/${game} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMAND ${CMAKE_COMMAND} -E touch ${stem}.stamp)
    target_sources(${game} PRIVATE ${stem}.stamp)
endfunction()
