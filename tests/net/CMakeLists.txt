greenroom_add_tests(net LINK greenroom::net SOURCES fuzz_target.cpp match_test.cpp session_test.cpp)

if(UNIX)
    target_sources(net_tests PRIVATE loopback_test.cpp)
endif()
if(UNIX AND TARGET snake)
    target_sources(net_tests PRIVATE snake_test.cpp)
    target_compile_definitions(net_tests PRIVATE SNAKE="$<TARGET_FILE:snake>")
    add_dependencies(net_tests snake)
endif()

# The script `fuzz` makes such a build. It takes only the files that see packets, and so has no way to a socket.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    set(readers audit.cpp controls.cpp news.cpp packet.cpp session.cpp stream.cpp)
    list(TRANSFORM readers PREPEND ${PROJECT_SOURCE_DIR}/src/net/)
    add_executable(packet_fuzzer fuzz_target.cpp ${readers})
    target_link_libraries(packet_fuzzer PRIVATE greenroom::input)
    target_link_options(packet_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
