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

if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize")
    add_test(NAME programs.installed_package
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_package.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
    set_tests_properties(programs.installed_package PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endif()
