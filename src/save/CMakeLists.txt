greenroom_find(nlohmann_json 3.12 CONFIG)
greenroom_find(Threads)

greenroom_add_module(
    save
    USES core
    SOURCES data_folder.cpp files.cpp json.cpp parse_json.cpp save_file.cpp saves.cpp settings.cpp system.cpp)
target_link_libraries(greenroom_save PUBLIC nlohmann_json::nlohmann_json PRIVATE Threads::Threads)
