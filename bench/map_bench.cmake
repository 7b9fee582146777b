# Each side loads its map in a program of its own. libtiled and Qt come from the system, so the system's compiler builds
# that one.
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
add_executable(map_probe_greenroom map_probe_greenroom.cpp)
target_link_libraries(map_probe_greenroom PRIVATE greenroom::tiled)
target_sources(greenroom_bench PRIVATE map_bench.cpp)
target_link_libraries(greenroom_bench PRIVATE ZLIB::ZLIB zstd::libzstd)
add_dependencies(greenroom_bench map_probe_greenroom)

set(advice "to measure against libtiled, install the Debian packages g++, libtiled-dev and qtbase5-dev, then delete build/bench")
find_program(SYSTEM_CXX g++ PATHS /usr/bin NO_DEFAULT_PATH)
find_program(SYSTEM_QMAKE qmake PATHS /usr/lib/qt5/bin NO_DEFAULT_PATH)
find_path(LIBTILED_INCLUDE_DIR mapreader.h PATHS /usr/include/libtiled NO_DEFAULT_PATH)
if(SYSTEM_CXX AND SYSTEM_QMAKE AND LIBTILED_INCLUDE_DIR)
    execute_process(COMMAND ${SYSTEM_QMAKE} -query QT_INSTALL_HEADERS OUTPUT_VARIABLE qt OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(probe ${CMAKE_CURRENT_BINARY_DIR}/map_probe_libtiled)
    add_custom_command(
        OUTPUT ${probe} DEPENDS map_probe_libtiled.cc map_probe.hpp VERBATIM
        COMMAND ${CMAKE_COMMAND} -E env PATH=/usr/bin:/bin ${SYSTEM_CXX} -std=c++17 -O2 -fPIC -o ${probe}
                -isystem ${LIBTILED_INCLUDE_DIR} -isystem ${qt} -isystem ${qt}/QtCore -isystem ${qt}/QtGui
                ${CMAKE_CURRENT_SOURCE_DIR}/map_probe_libtiled.cc -ltiled -lQt5Gui -lQt5Core)
    target_sources(greenroom_bench PRIVATE ${probe})
else()
    set(probe "")
    message(NOTICE "The map.load benchmarks are left out: ${advice}")
endif()
set_property(SOURCE map_bench.cpp PROPERTY COMPILE_DEFINITIONS GREENROOM_PROBE="$<TARGET_FILE:map_probe_greenroom>"
                                           LIBTILED_PROBE="${probe}" LIBTILED_ADVICE="${advice}")
