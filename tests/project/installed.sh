#!/usr/bin/env bash
# Installs a copy of the sources and deletes it with its build. Then, with the prefix moved, it makes a new game and
# follows its README, and builds programs that ask for one component.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"

# Laid out as this checkout is, so that ccache has its files already.
copy_sources checkout
export CCACHE_BASEDIR=$scratch/checkout
built=$scratch/checkout/build/release
quietly cmake -S checkout --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DGREENROOM_BUILD_TESTS=OFF -DGREENROOM_BUILD_GAMES=OFF
quietly cmake --build "$built" --target greenroom_installed
quietly cmake -S checkout/games/firefly -B uninstalled -G "Ninja Multi-Config" "-DCMAKE_PREFIX_PATH=$built"
quietly env --chdir="$built" cpack
tar --extract --file "$built"/greenroom-*.tar.gz
mv greenroom-* "the prefix"
rm -rf checkout
prefix="$scratch/the prefix"

# Each user's shell, which knows nothing of the toolchain.
as_user() { env -i PATH=/usr/bin:/bin "$@"; }

game="我的 Star-Hop's (2)"
as_user "$prefix/bin/greenroom" new "$game/" >new.log
grep -q '^  ./dev test$' new.log || fail "greenroom new does not give the commands: $(<new.log)"
[[ $(wc -l <"$game/main.cpp") -lt 150 ]] || fail "the template has 150 lines or more"
grep -qF "\"$game\"" "$game/main.cpp" || fail "the game is not named after its folder"
if grep -rIi firefly "$game"; then fail "the template's name is still there"; fi
commands=$(awk '/^```/ { inside = !inside; next } inside' "$game/README.md")
(cd "$game" && as_user bash -e -c "$commands") >game.log 2>&1 || fail "$(<game.log)"
grep -q '100% tests passed' game.log || fail "no play test ran: $(<game.log)"
[[ $(cd / && as_user "$scratch/$game/build/star_hop_s_2" --version) == "star_hop_s_2 0.1.0" ]] || fail "--version"
quietly as_user "$game/build/star_hop_s_2" --explore found --ticks 3000

before=$(find "$game" | sort)
for taken in "$game" "$game/main.cpp" "$game/main.cpp/inside" ""; do
    status=0
    "$prefix/bin/greenroom" new "$taken" 2>refusal.log || status=$?
    [[ $status -eq 2 && $(<refusal.log) == "greenroom: $taken"* ]] || fail "new '$taken' gave $status: $(<refusal.log)"
done
[[ $(find "$game" | sort) == "$before" ]] || fail "a refusal changed the folder"

# A copy tests itself and not the original, and a game follows its prefix.
cp -a "$game" copy
echo 'expect best 77' >>copy/tests/first_flight.play
if as_user copy/dev test >copy.log 2>&1; then fail "a copy tested the original"; fi
grep -q 'best.*77' copy.log || fail "$(<copy.log)"
mv "$prefix" moved
prefix=$scratch/moved
quietly as_user GREENROOM_PREFIX=moved "$game/dev" test

# configure_with COMPONENT: prints the packages and libraries that were looked for.
configure_with() {
    mkdir "$1"
    cat >"$1/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)
find_package(greenroom 0.1 REQUIRED COMPONENTS $1)
add_executable(user "$sources/examples/own_loop.cpp")
target_link_libraries(user PRIVATE greenroom::$1)
get_property(packages GLOBAL PROPERTY PACKAGES_FOUND)
get_property(libraries DIRECTORY PROPERTY CACHE_VARIABLES)
list(FILTER libraries INCLUDE REGEX "^GREENROOM_.*_LIBRARY$")
file(WRITE found.txt "\${packages};\${libraries}")
END
    cmake -S "$1" -B "$1/build" -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" >/dev/null || return
    tr ';' '\n' <"$1/found.txt" | LC_ALL=C sort | xargs
}
[[ $(configure_with flow) == greenroom ]] || fail "flow looked for $(<flow/found.txt)"
quietly cmake --build flow/build
flow/build/user | grep -q 'Time is up' || fail "the program built on flow does not run"
[[ $(configure_with save) == "Threads greenroom nlohmann_json" ]] || fail "save looked for $(<save/found.txt)"
if configure_with physics 2>unknown.log; then fail "an unknown component was found"; fi
grep -q "no component 'physics'" unknown.log || fail "$(<unknown.log)"
