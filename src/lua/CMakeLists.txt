greenroom_find(lua HEADER lua.hpp FOLDERS lua5.4 lua LIBRARY lua5.4 lua54 lua)

greenroom_add_module(
    lua USES game tiled
    SOURCES annotations.cpp api.cpp argument.cpp call.cpp copying.cpp data.cpp dialog_functions.cpp flow_functions.cpp
            machine.cpp media_functions.cpp meter.cpp metered_library.cpp pattern_trial.cpp repeatable_library.cpp
            sandbox.cpp scene.cpp scene_functions.cpp traceback.cpp trouble.cpp)
target_link_libraries(greenroom_lua PRIVATE lua::lua)
