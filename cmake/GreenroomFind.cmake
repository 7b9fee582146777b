# greenroom_find(PACKAGE [argument of find_package...])
# greenroom_find(NAME HEADER file [FOLDERS include-subfolder...] [LIBRARY name...])
#
# Finds a library that the module of this folder links. The second form is for one with no CMake package, and adds the
# target NAME::NAME. The installed package repeats the calls of the components that a project asks for. What only the
# module's own sources include, and no game links, needs just find_package and $<BUILD_INTERFACE:...>.
function(greenroom_find name)
    list(JOIN ARGV " " call)
    set_property(DIRECTORY APPEND_STRING PROPERTY GREENROOM_FINDS "greenroom_find(${call})\n")

    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER" "FOLDERS;LIBRARY")
    if(NOT arg_HEADER)
        find_package(${ARGV} REQUIRED GLOBAL)
    elseif(NOT TARGET ${name}::${name})
        string(TOUPPER GREENROOM_${name} found)
        add_library(${name}::${name} INTERFACE IMPORTED GLOBAL)
        find_path(${found}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES ${arg_FOLDERS} REQUIRED)
        target_include_directories(${name}::${name} INTERFACE ${${found}_INCLUDE_DIR})
        if(arg_LIBRARY)
            find_library(${found}_LIBRARY NAMES ${arg_LIBRARY} REQUIRED)
            target_link_libraries(${name}::${name} INTERFACE ${${found}_LIBRARY})
        endif()
    endif()
endfunction()
