greenroom_add_module(playtest USES game SOURCES player.cpp script.cpp)
