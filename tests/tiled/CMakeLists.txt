find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)

greenroom_add_tests(
    tiled
    LINK greenroom_commands ZLIB::ZLIB zstd::libzstd
    SOURCES corpus_test.cpp draw_test.cpp fuzz_target.cpp geometry_test.cpp read_test.cpp refusal_test.cpp tool_test.cpp)
target_compile_definitions(tiled_tests PRIVATE GREENROOM_TOOL="$<TARGET_FILE:greenroom_tool>"
                                               GREENROOM_FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz_seeds")
add_dependencies(tiled_tests greenroom_tool)

# The script `fuzz` makes such a build.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(map_fuzzer fuzz_target.cpp)
    target_include_directories(map_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(map_fuzzer PRIVATE greenroom::tiled)
    target_link_options(map_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
