# Adds GAME_shipped, the same program compiled with GREENROOM_SHIPPED, and GAME_bundle, which packs it into the build
# folder's bundles/. The target `bundle` does so for every game.
function(greenroom_add_bundle game version assets icon ship)
    set(shipped ${game}_shipped)
    add_executable(${shipped} EXCLUDE_FROM_ALL)
    add_dependencies(${shipped} ${game}) # whose build makes the fonts and shaders
    set_target_properties(${shipped} PROPERTIES
        OUTPUT_NAME ${game} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/shipped EXPORT_COMPILE_COMMANDS OFF)
    # By the end, the project has said all that it will about the game.
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL greenroom_ship_as ${game})")

    set(files "")
    foreach(file IN LISTS ship)
        cmake_path(ABSOLUTE_PATH file)
        list(APPEND files ${file})
    endforeach()
    set(archive ${game} ${version} ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR})
    list(JOIN archive - archive)
    string(TOLOWER ${archive} archive)
    add_custom_target(
        ${game}_bundle DEPENDS ${shipped} VERBATIM USES_TERMINAL
        COMMAND ${CMAKE_COMMAND} -DGAME=${game} -DCONFIG=$<CONFIG> -DFOLDER=${CMAKE_BINARY_DIR}/bundles/${archive}
                -DPROGRAM=$<TARGET_FILE:${shipped}> -DBUILT=$<TARGET_FILE_DIR:${game}> -DASSETS=${assets}
                -DICON=${icon} "-DSHIP=${files}" -DCXX=${CMAKE_CXX_COMPILER} -DSTRIP=${CMAKE_STRIP}
                -DCMAKE_OBJDUMP=${CMAKE_OBJDUMP} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bundle/Pack.cmake)
    if(NOT TARGET bundle)
        add_custom_target(bundle)
    endif()
    add_dependencies(bundle ${game}_bundle)
endfunction()

# Has GAME_shipped built as GAME is.
function(greenroom_ship_as game)
    set(shipped ${game}_shipped)
    foreach(property SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS CXX_STANDARD
                     CXX_EXTENSIONS CXX_SCAN_FOR_MODULES LINK_DIRECTORIES LINK_LIBRARIES LINK_OPTIONS
                     INTERPROCEDURAL_OPTIMIZATION MSVC_RUNTIME_LIBRARY PRECOMPILE_HEADERS WIN32_EXECUTABLE)
        get_property(value TARGET ${game} PROPERTY ${property})
        if(NOT "${value}" STREQUAL "")
            set_property(TARGET ${shipped} PROPERTY ${property} "${value}")
        endif()
    endforeach()
    target_compile_definitions(${shipped} PRIVATE GREENROOM_SHIPPED)
    if(LINUX)
        # An RPATH, unlike a RUNPATH, serves the libraries' own needs too, and comes before LD_LIBRARY_PATH.
        # This one only makes room for the one that the bundle sets.
        set_property(TARGET ${shipped} APPEND PROPERTY BUILD_RPATH "\$ORIGIN/lib")
        target_link_options(${shipped} PRIVATE LINKER:--disable-new-dtags,--as-needed,--gc-sections)
    endif()
endfunction()
