greenroom_find(SDL3 3.4 CONFIG)
find_program(GREENROOM_GLSLANG NAMES glslang glslangValidator REQUIRED)

greenroom_add_module(
    platform USES playtest
    SOURCES blit_portable.cpp crew.cpp filter.cpp gpu_device.cpp gpu_painter.cpp gpu_pipelines.cpp hardware.cpp
            output.cpp rasteriser.cpp sdl_mesh.cpp sdl_painter.cpp software_painter.cpp window.cpp)
target_link_libraries(greenroom_platform PRIVATE SDL3::SDL3)

# The rasteriser asks the processor before it calls this file.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC)
    target_sources(greenroom_platform PRIVATE blit_avx2.cpp)
    set_source_files_properties(blit_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2 SKIP_PRECOMPILE_HEADERS ON)
    set_source_files_properties(rasteriser.cpp PROPERTIES COMPILE_DEFINITIONS GREENROOM_AVX2)
endif()

# At -O2, GCC leaves loops over rows of pixels as they are.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(filter.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3> SKIP_PRECOMPILE_HEADERS ON)
endif()

set(shared_glsl ${PROJECT_SOURCE_DIR}/include/greenroom/draw/shader.glsl shaders/corner.glsl shaders/place.glsl)
foreach(file filter.frag filter.vert instance.vert plain.frag quad.vert triangle.vert)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${file})
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/${file}.spv)
    add_custom_command(OUTPUT ${binary} DEPENDS ${source} ${shared_glsl} VERBATIM
                       COMMAND ${GREENROOM_GLSLANG} --quiet -V -I${PROJECT_SOURCE_DIR}/include ${source} -o ${binary})
    string(MAKE_C_IDENTIFIER ${file} name)
    greenroom_embed(greenroom_platform ${name} ${binary})
endforeach()

# The main loop and its options.
find_package(CLI11 CONFIG REQUIRED)
target_sources(greenroom_platform PRIVATE dev_tools.cpp handover.cpp options.cpp run.cpp session.cpp test_game.cpp
                                          window_loop.cpp)
target_link_libraries(greenroom_platform PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)

# Sound.
target_sources(greenroom_platform PRIVATE audio_device.cpp mixer.cpp resampler.cpp)

# What ships beside the program, and the crash log. libstdc++ keeps std::stacktrace in a library of its own.
target_sources(greenroom_platform PRIVATE crash_log.cpp program.cpp)
target_link_libraries(greenroom_platform PRIVATE ${CMAKE_DL_LIBS} $<$<NOT:$<BOOL:${MSVC}>>:stdc++exp>)
