find_package(nlohmann_json CONFIG REQUIRED)

greenroom_add_module(game USES flow input assets draw audio save ui
    SOURCES context.cpp game.cpp loading_overlay.cpp menu_scene.cpp notices.cpp preferences.cpp reloading.cpp saving.cpp
            scene.cpp stack.cpp state.cpp stimuli.cpp trace.cpp transitions.cpp value.cpp)
target_link_libraries(greenroom_game PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_sources(greenroom_game PRIVATE screens/controls.cpp screens/rebinding.cpp screens/save_slots.cpp
                                      screens/settings.cpp screens/splash.cpp)
target_sources(greenroom_game PRIVATE keycaps.cpp screens/dialogue.cpp)
