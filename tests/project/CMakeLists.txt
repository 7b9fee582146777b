# Tests of the project as a whole: its manual, its programs as users start them, and its installed package.
greenroom_add_tests(docs LINK greenroom::core SOURCES docs_test.cpp)
target_compile_definitions(docs_tests PRIVATE GREENROOM_ROOT="${PROJECT_SOURCE_DIR}")

if(NOT LINUX)
    return()
endif()

foreach(check command_line real_keys)
    add_test(NAME programs.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${check}.sh $<TARGET_FILE_DIR:platformer>)
    set_tests_properties(programs.${check} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
add_test(NAME programs.replays COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/replays.sh $<TARGET_FILE_DIR:platformer>
                                       $<IF:$<CONFIG:Release>,30000,8000>)

# These build programs of their own, so one kind of build is enough.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test(NAME shipping.installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh)
    add_test(NAME shipping.fetched COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fetched.sh $<TARGET_FILE:greenroom_tool>)
    add_test(NAME shipping.bundle COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bundle.sh ${PROJECT_BINARY_DIR})
    cmake_path(GET CMAKE_COMMAND PARENT_PATH tools)
    set_tests_properties(shipping.installed shipping.fetched shipping.bundle PROPERTIES
        TIMEOUT 1800 RUN_SERIAL ON ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${tools}"
        ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};CMAKE_PREFIX_PATH=$ENV{CMAKE_PREFIX_PATH}")
endif()
