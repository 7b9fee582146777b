find_package(SDL3 3.4 CONFIG REQUIRED)
find_program(GREENROOM_GLSLANG NAMES glslang glslangValidator REQUIRED)

greenroom_add_module(
    platform USES core
    SOURCES devices.cpp gpu_painter.cpp output.cpp rasteriser.cpp sdl_painter.cpp software_painter.cpp window.cpp)
target_link_libraries(greenroom_platform PRIVATE SDL3::SDL3)

foreach(stage vert frag)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/shaders/quad.${stage})
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/quad.${stage}.spv)
    add_custom_command(OUTPUT ${binary} DEPENDS ${source} VERBATIM
                       COMMAND ${GREENROOM_GLSLANG} --quiet -V ${source} -o ${binary})
    greenroom_embed(greenroom_platform quad_${stage} ${binary})
endforeach()
