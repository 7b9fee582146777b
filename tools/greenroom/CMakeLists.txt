find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

# Apart from the command line, so that tests can call them.
add_library(greenroom_commands STATIC map.cpp new.cpp replay.cpp)
target_link_libraries(greenroom_commands PUBLIC greenroom::tiled greenroom::platform PRIVATE nlohmann_json::nlohmann_json)

add_executable(greenroom_tool main.cpp)
set_target_properties(greenroom_tool PROPERTIES OUTPUT_NAME greenroom)
target_compile_definitions(greenroom_tool PRIVATE GREENROOM_VERSION="${PROJECT_VERSION}")
target_link_libraries(greenroom_tool PRIVATE greenroom_commands CLI11::CLI11)
