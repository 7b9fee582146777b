find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)

greenroom_add_tests(
    tiled
    LINK greenroom_commands ZLIB::ZLIB zstd::libzstd
    SOURCES corpus_test.cpp draw_test.cpp geometry_test.cpp read_test.cpp refusal_test.cpp tool_test.cpp)
target_compile_definitions(tiled_tests PRIVATE GREENROOM_TOOL="$<TARGET_FILE:greenroom_tool>")
add_dependencies(tiled_tests greenroom_tool)
