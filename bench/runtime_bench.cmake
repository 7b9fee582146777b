# Idling and starting are measured on whole programs: the platformer itself, and the least that SFML needs.
add_executable(runtime_sfml runtime_sfml.cpp)
target_link_libraries(runtime_sfml PRIVATE sfml-graphics)
target_sources(greenroom_bench PRIVATE runtime_loop_bench.cpp runtime_program_bench.cpp)
add_dependencies(greenroom_bench platformer runtime_sfml)
set_property(SOURCE runtime_program_bench.cpp PROPERTY COMPILE_DEFINITIONS
             PLATFORMER="$<TARGET_FILE:platformer>" SFML_PROGRAM="$<TARGET_FILE:runtime_sfml>")
