greenroom_find(libdeflate CONFIG)
greenroom_find(pugixml CONFIG)
greenroom_find(simdjson CONFIG)
greenroom_find(zstd CONFIG)

greenroom_add_module(
    tiled
    USES core assets draw
    SOURCES cells.cpp document.cpp draw.cpp grid.cpp json.cpp layer_data.cpp map.cpp object.cpp properties.cpp
            read_map.cpp read_object.cpp read_tileset.cpp reader.cpp scalars.cpp world.cpp xml.cpp)
target_link_libraries(greenroom_tiled PRIVATE libdeflate::libdeflate_shared pugixml::pugixml simdjson::simdjson
                                              zstd::libzstd)
