greenroom_find(EnTT CONFIG)

greenroom_add_module(
    world
    USES input save tiled
    SOURCES body_index.cpp character.cpp clips_json.cpp contacts.cpp drawing.cpp effects.cpp from_tiled.cpp
            inspection.cpp mover.cpp physics.cpp shapes.cpp snapshot.cpp sprite.cpp terrain.cpp world.cpp)
target_link_libraries(greenroom_world PUBLIC EnTT::EnTT)
