#!/usr/bin/env bash
# Installs the build $2 with the CMake $1, moves the prefix, and builds and plays a game against it.
examples=$(realpath "$(dirname "$0")/../../examples")
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"

"$1" --install "$2" --prefix "$scratch/first" >/dev/null
mv first prefix
prefix/bin/greenroom --version

mkdir game
cat >game/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(catch LANGUAGES CXX)
find_package(greenroom REQUIRED)
greenroom_add_game(catch SOURCES "$examples/hello.cpp")
END
"$1" -S game -B build -G Ninja "-Dgreenroom_ROOT=$scratch/prefix"
"$1" --build build
build/catch --headless --script "$examples/scripts/hello.txt"
