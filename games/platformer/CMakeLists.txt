# All but main() is a library, so that the tests can play the game in their own process.
add_library(platformer_code STATIC enemies.cpp hero.cpp level.cpp menus.cpp play.cpp stage.cpp title.cpp words.cpp)
target_link_libraries(platformer_code PUBLIC greenroom::greenroom)
target_precompile_headers(platformer_code PRIVATE <greenroom/greenroom.hpp> <greenroom/world/snapshot.hpp>)

greenroom_add_game(platformer SOURCES main.cpp ASSETS assets ICON icon.png)
target_link_libraries(platformer PRIVATE platformer_code)

if(GREENROOM_BUILD_TESTS)
    add_subdirectory(tests)
endif()
