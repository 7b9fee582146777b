greenroom_find(SDL3 3.4 CONFIG)
greenroom_find(pixman HEADER pixman.h FOLDERS pixman-1 LIBRARY pixman-1)
find_program(GREENROOM_GLSLANG NAMES glslang glslangValidator REQUIRED)

greenroom_add_module(
    platform USES playtest
    SOURCES hardware.cpp gpu_painter.cpp output.cpp rasteriser.cpp sdl_painter.cpp software_painter.cpp window.cpp)
target_link_libraries(greenroom_platform PRIVATE SDL3::SDL3 pixman::pixman)

foreach(stage vert frag)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/shaders/quad.${stage})
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/quad.${stage}.spv)
    add_custom_command(OUTPUT ${binary} DEPENDS ${source} VERBATIM
                       COMMAND ${GREENROOM_GLSLANG} --quiet -V ${source} -o ${binary})
    greenroom_embed(greenroom_platform quad_${stage} ${binary})
endforeach()

# The main loop and its options.
find_package(CLI11 CONFIG REQUIRED)
target_sources(greenroom_platform PRIVATE options.cpp run.cpp session.cpp)
target_link_libraries(greenroom_platform PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)

# Sound.
target_sources(greenroom_platform PRIVATE audio_device.cpp mixer.cpp playback.cpp)
