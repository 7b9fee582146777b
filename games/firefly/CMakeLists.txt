cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug")
project(firefly VERSION 0.1.0 LANGUAGES CXX)

find_package(greenroom REQUIRED)

greenroom_add_game(firefly SOURCES main.cpp ASSETS assets ICON icon.png KEEP_TEXT main.cpp)
target_precompile_headers(firefly PRIVATE <greenroom/save/saved.hpp>)

enable_testing()
greenroom_add_play_test(firefly tests/first_flight.play)
