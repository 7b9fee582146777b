if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
    message(FATAL_ERROR "Greenroom needs GCC 14 or later: GCC ${CMAKE_CXX_COMPILER_VERSION} lacks parts of C++23, "
                        "and GCC 12 miscompiles `if (co_await ...)`. ./dev provides a compiler; to change to it, "
                        "delete ${CMAKE_BINARY_DIR} first.")
endif()
