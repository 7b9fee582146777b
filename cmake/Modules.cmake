# greenroom_add_module(NAME [USES module...] [SOURCES file...])
#
# Adds greenroom::NAME. The build fails if one of its files includes a module that it does not use.
function(greenroom_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;SOURCES")
    set(target greenroom_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(greenroom::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME gr_${name})
    target_compile_features(${target} PUBLIC cxx_std_23)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                $<INSTALL_INTERFACE:include>)

    set(allowed ${name})
    foreach(used IN LISTS arg_USES)
        if(NOT TARGET greenroom_${used})
            message(FATAL_ERROR "Module ${name} cannot use ${used}, which does not come before it.")
        endif()
        target_link_libraries(${target} PUBLIC greenroom::${used})
        get_target_property(inherited greenroom_${used} GREENROOM_ALLOWED)
        list(APPEND allowed ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES GREENROOM_ALLOWED "${allowed}")

    set(folders ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include/greenroom/${name})
    add_custom_command(
        TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DMODULE=${name} "-DALLOWED=${allowed}" "-DFOLDERS=${folders}"
                -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
endfunction()
