#!/usr/bin/env bash
# Builds and plays a new game from the tool $1 with Greenroom fetched from a git URL.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"

copy_sources repository
git -C repository init --quiet --initial-branch=main
git -C repository add --all
git -C repository -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --message=Greenroom

"$1" new game >/dev/null
fetch="include(FetchContent)\nFetchContent_Declare(greenroom GIT_REPOSITORY \"file://$scratch/repository\" GIT_TAG main)"
sed -i "s|^find_package(greenroom.*|$fetch\nFetchContent_MakeAvailable(greenroom)|" game/CMakeLists.txt

# Unoptimised, since this compiles all of Greenroom, and with paths that ccache knows again on the next run.
export CCACHE_BASEDIR=$scratch
quietly cmake -S game -B game/build -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
quietly cmake --build game/build
ctest --test-dir game/build --output-on-failure | tee test.log
grep -q '100% tests passed.* out of 1$' test.log || fail "the game's play test should be the only test"
if grep -E -m1 -e '-Wall|-Werror|greenroom-src/(bench|examples|games|tests|tools)/' game/build/compile_commands.json; then
    fail "Greenroom's own warnings, tests or programs are in a game's build"
fi
