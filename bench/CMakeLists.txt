find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_executable(greenroom_bench child.cpp harness.cpp main.cpp report.cpp)
target_link_libraries(greenroom_bench PRIVATE greenroom::greenroom CLI11::CLI11 nlohmann_json::nlohmann_json)

# Each topic adds its files and its peers below, and its suites to suites.hpp.

target_sources(greenroom_bench PRIVATE flow_bench.cpp ui_bench.cpp)

target_sources(greenroom_bench PRIVATE save_bench.cpp)

target_sources(greenroom_bench PRIVATE replay_bench.cpp)
set_property(SOURCE replay_bench.cpp PROPERTY COMPILE_DEFINITIONS
             PLATFORMER_ASSETS="${PROJECT_SOURCE_DIR}/games/platformer/assets")
target_link_libraries(greenroom_bench PRIVATE platformer_code)

target_sources(greenroom_bench PRIVATE world_bench.cpp)

find_path(BOOST_INCLUDE_DIR boost/msm/backmp11/state_machine.hpp REQUIRED)
target_sources(greenroom_bench PRIVATE fsm_bench.cpp fsm_msm.cpp)
target_include_directories(greenroom_bench SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})

find_package(SDL3 CONFIG REQUIRED)
find_package(SFML 2.6 CONFIG REQUIRED COMPONENTS graphics)
target_sources(greenroom_bench PRIVATE draw_bench.cpp draw_love.cpp draw_scenes.cpp draw_sides.cpp text_bench.cpp)
set_property(SOURCE draw_love.cpp draw_sides.cpp text_bench.cpp
             PROPERTY COMPILE_DEFINITIONS FONT_FILE="${GREENROOM_FONT_MEDIUM}")
target_link_libraries(greenroom_bench PRIVATE SDL3::SDL3 sfml-graphics)

include(map_bench.cmake)
include(physics_bench.cmake)
include(runtime_bench.cmake)

target_sources(greenroom_bench PRIVATE love.cpp)
if(TARGET greenroom::lua)
    target_sources(greenroom_bench PRIVATE lua_bench.cpp)
    target_link_libraries(greenroom_bench PRIVATE greenroom::lua)
    target_compile_definitions(greenroom_bench PRIVATE WITH_LUA)
endif()

if(TARGET greenroom::net)
    target_sources(greenroom_bench PRIVATE net_bench.cpp)
    target_link_libraries(greenroom_bench PRIVATE greenroom::net)
    target_compile_definitions(greenroom_bench PRIVATE WITH_NET)
endif()
