# Parsing the standard library is much of the time that a file takes to compile, so it is done once for every target.
# clang-tidy reads the files without it, and so still finds a missing include.

set(standard_headers <algorithm> <any> <array> <chrono> <cmath> <coroutine> <deque> <expected> <filesystem> <format>
                     <functional> <map> <memory> <mutex> <optional> <ranges> <set> <span> <string> <unordered_map>
                     <variant> <vector>)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(precompiled STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(precompiled PRIVATE greenroom::core)
target_precompile_headers(precompiled PRIVATE ${standard_headers})
if(TARGET GTest::gtest)
    add_library(precompiled_gtest STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_gtest PRIVATE greenroom::core GTest::gtest)
    target_precompile_headers(precompiled_gtest PRIVATE ${standard_headers} <gtest/gtest.h>)
endif()

function(use_precompiled folder)
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        get_target_property(libraries ${target} LINK_LIBRARIES)
        get_target_property(relocatable ${target} POSITION_INDEPENDENT_CODE)
        # The platformer has enough files to pay for a header of its own.
        if(NOT sources MATCHES "\\.cpp" OR relocatable OR target MATCHES "^(precompiled|platformer_code$)")
            continue()
        endif()
        set_property(TARGET ${target} PROPERTY PRECOMPILE_HEADERS) # which greenroom_add_game gives each game
        if(libraries MATCHES "GTest::")
            target_precompile_headers(${target} REUSE_FROM precompiled_gtest)
        else()
            target_precompile_headers(${target} REUSE_FROM precompiled)
        endif()
    endforeach()
    get_property(children DIRECTORY ${folder} PROPERTY SUBDIRECTORIES)
    foreach(child IN LISTS children)
        use_precompiled(${child})
    endforeach()
endfunction()
use_precompiled(${PROJECT_SOURCE_DIR})
