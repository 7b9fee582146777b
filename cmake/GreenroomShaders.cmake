# greenroom_compile_shaders(GAME ASSETS_FOLDER)
#
# Compiles each .frag file of the folder into shaders/GAME beside the program. For FILE it leaves FILE.source, a copy
# of what it compiled, and FILE.spv or FILE.errors. shaders/GAME.command does the same again, for a game that finds a
# shader changed while it runs. A shipped game takes the folder and not the command.
if(CMAKE_SCRIPT_MODE_FILE)
    cmake_minimum_required(VERSION 3.25)
    find_file(prelude_file greenroom/draw/shader.glsl PATHS ${INCLUDES} NO_DEFAULT_PATH NO_CACHE REQUIRED)
    file(READ ${prelude_file} prelude)

    function(compile name)
        set(source "${ASSETS}/${name}")
        set(stem "${FOLDER}/${name}")
        file(REMOVE "${stem}.source" "${stem}.spv" "${stem}.errors")
        configure_file("${source}" "${stem}.copy" COPYONLY)
        file(READ "${stem}.copy" start LIMIT 3 HEX)
        set(skipped 0)
        if(start STREQUAL "efbbbf") # a byte order mark
            set(skipped 3)
        endif()
        file(READ "${stem}.copy" text OFFSET ${skipped})
        string(REGEX REPLACE "#[ \t]*version[^\n]*" "" text "${text}")
        file(WRITE "${stem}.glsl" "#version 450\n${prelude}#line 1 1\n${text}\n")

        # -R gathers plain uniforms into the block that the renderer fills.
        execute_process(
            COMMAND "${GLSLANG}" --quiet -V -R --set-default-uniform-block gr_parameters 3 0 -S frag "${stem}.glsl"
                    -o "${stem}.spv"
            RESULT_VARIABLE status OUTPUT_VARIABLE report ERROR_VARIABLE report)
        if(NOT status EQUAL 0)
            # For these, glslang asks for a layout or an extension, which would not help.
            if(report MATCHES "^[^']*ERROR: 1:([0-9]+): '(binding|location|#include)' : [^\n]*require")
                set(problem "${source}:${CMAKE_MATCH_1}: a shader can have no sampler, block, input, output or #include")
            elseif(report MATCHES "ERROR: 1:([0-9]+): ('' : +)?([^\r\n]*[^\r\n ])")
                set(problem "${source}:${CMAKE_MATCH_1}: ${CMAKE_MATCH_3}")
            elseif(report MATCHES "No function definition[^\n]*\n *shade\\(")
                set(problem "${source}: it must define `vec4 shade(vec2 uv)`")
            else()
                string(STRIP "${source}: ${GLSLANG} failed (${status}) ${report}" problem)
            endif()
            file(WRITE "${stem}.errors" "${problem}")
        endif()
        file(REMOVE "${stem}.glsl")
        file(RENAME "${stem}.copy" "${stem}.source")
    endfunction()

    if(BUILDING)
        # Each word is quoted so that the shell expands nothing in it.
        set(command "")
        foreach(word "${CMAKE_COMMAND}" "-DGLSLANG=${GLSLANG}" "-DASSETS=${ASSETS}" "-DFOLDER=${FOLDER}"
                     "-DINCLUDES=${INCLUDES}" -P "${CMAKE_CURRENT_LIST_FILE}")
            if(CMAKE_HOST_WIN32)
                string(REPLACE "%" [["^%"]] word "${word}")
                string(APPEND command " \"${word}\"")
            else()
                string(REPLACE "'" [['\'']] word "${word}")
                string(APPEND command " '${word}'")
            endif()
        endforeach()
        string(STRIP "${command}" command)
        if(CMAKE_HOST_WIN32) # whose shell drops one pair of quotes
            set(command "\"${command}\"")
        endif()
        file(WRITE "${FOLDER}.command" "${command}")
    endif()

    file(GLOB_RECURSE names RELATIVE "${ASSETS}" "${ASSETS}/*.[Ff][Rr][Aa][Gg]")
    foreach(name IN LISTS names)
        file(SHA1 "${ASSETS}/${name}" now)
        set(before "")
        if(EXISTS "${FOLDER}/${name}.source")
            file(SHA1 "${FOLDER}/${name}.source" before)
        endif()
        if(BUILDING OR NOT now STREQUAL before)
            compile("${name}")
        endif()
        if(BUILDING AND EXISTS "${FOLDER}/${name}.errors")
            file(READ "${FOLDER}/${name}.errors" problem)
            message(NOTICE "${problem}")
            set(failed TRUE)
        endif()
    endforeach()
    if(failed)
        message(FATAL_ERROR "A shader does not compile.")
    endif()
    return()
endif()

function(greenroom_compile_shaders game assets)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${assets}/*.[Ff][Rr][Aa][Gg]")
    if(NOT sources)
        return()
    endif()
    find_program(GREENROOM_GLSLANG NAMES glslang glslangValidator REQUIRED)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    set(folder $<TARGET_FILE_DIR:${game}>/shaders/${game})
    set(includes $<TARGET_PROPERTY:greenroom::draw,INTERFACE_INCLUDE_DIRECTORIES>)
    set(options "-DGLSLANG=${GREENROOM_GLSLANG}" "-DASSETS=${assets}" "-DFOLDER=${folder}" "-DINCLUDES=${includes}")

    # The library stands for shader.glsl, whose place is not known yet.
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${game}_shaders.stamp)
    add_custom_command(
        OUTPUT ${stamp} DEPENDS ${sources} ${script} $<TARGET_FILE:greenroom::draw> VERBATIM
        COMMENT "Compiling the shaders of ${game}"
        COMMAND ${CMAKE_COMMAND} ${options} -DBUILDING=ON -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
    target_sources(${game} PRIVATE ${stamp})
endfunction()
