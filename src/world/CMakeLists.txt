find_package(EnTT CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

greenroom_add_module(
    world
    USES tiled
    SOURCES body_index.cpp character.cpp clips_json.cpp effects.cpp from_tiled.cpp mover.cpp physics.cpp shapes.cpp
            sprite.cpp terrain.cpp world.cpp)
target_link_libraries(greenroom_world PUBLIC EnTT::EnTT PRIVATE nlohmann_json::nlohmann_json)
