cmake_minimum_required(VERSION 3.25)
project(sparks VERSION 1.0 LANGUAGES CXX)

find_package(greenroom REQUIRED)
greenroom_add_game(sparks SOURCES main.cpp ASSETS assets)

enable_testing()
greenroom_add_play_test(sparks tests/game.play)
