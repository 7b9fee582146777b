#!/usr/bin/env bash
# Packs the platformer of the build $1, and plays it as a player would who has nothing but the archive.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"

ulimit -c 0
cmake --build "$1" --target platformer_bundle >pack.log 2>&1 || fail "$(<pack.log)"
if grep -A3 Warning pack.log; then fail "the bundle was made with a warning"; fi
archive=$(sed -n 's/\(.*\.tar\.gz\): .*/\1/p' pack.log)
[[ $(stat --format=%s "$archive") -lt 28000000 ]] || fail "the bundle has grown past 28 MB"
mkdir "下载 folder"
tar --extract --file "$archive" --directory "下载 folder" --strip-components=1
folder="$scratch/下载 folder"
[[ -z $(find "$folder" -type l -o -name '*.path') ]] || fail "the bundle points outside itself"

env -i "$folder/platformer" --headless --script "$sources/games/platformer/tests/menus.script"
[[ $(env -i "$folder/platformer" --version) == "$("$1/bin/platformer" --version)" ]] || fail "--version differs"
[[ -s $folder/assets/platformer.png ]] || fail "there is no icon"

# Its text, with less of ICU's data, is that of the program in the build.
picture() { printf 'until Title\nchoose "Settings"\nwait 30\nscreenshot %s\n' "$1"; }
picture built.png | "$1/bin/platformer" --headless --lang zh-CN --script -
picture shipped.png | env -i LD_DEBUG=libs LD_DEBUG_OUTPUT=loader "$folder/platformer" --headless --lang zh-CN --script -
cmp built.png shipped.png || fail "the bundle draws its settings differently"

# Every library but the C library's is its own, and has its licence.
loaded=$(sed -n 's/.*calling init: //p' loader.*)
[[ $loaded == *libSDL3* ]] || fail "the loader did not say what it loaded"
while read -r library; do
    name=${library##*/}
    [[ $library == /lib* || $library == /usr/lib* ]] && [[ $name =~ ^(ld-linux|lib(c|dl|m|pthread|rt)\.so) ]] && continue
    [[ $library == "$folder"/lib/* ]] || fail "it loads $library"
    grep -qF "$name" "$folder/licences/README.txt" || fail "$name has no licence"
done <<<"$loaded"
for package in greenroom sdl3 icu freetype libsndfile font-ttf-ibm-plex-sans; do
    [[ -n $(ls "$folder/licences/$package") ]] || fail "the licence of $package has no text"
done

# A crash leaves a log that names functions, beside the replay.
mkfifo commands printed
env -i "$folder/platformer" --headless --data-dir crashed --script - <commands >printed &
game=$!
exec 3>commands 4<printed
echo 'print tick' >&3
read -r _ <&4
kill -SEGV $game
status=0
wait $game || status=$?
log=$(cat crashed/replays/crash.log)
[[ $status -eq 139 && -e crashed/replays/last.replay ]] || fail "the crash ended with status $status"
[[ $log == "$("$folder/platformer" --version), seed 0"*SIGSEGV*gr::run* ]] || fail "the crash log is: $log"

# The player's own SDL stands in. Here that is the build's.
theirs=$(ldd "$1/bin/platformer" | sed -n 's/.*libSDL3.* => \(.*\) (.*/\1/p')
env -i LD_DEBUG=libs "SDL3_DYNAMIC_API=$theirs" SDL_VIDEO_DRIVER=dummy \
    "$folder/platformer" --ticks 5 --data-dir data 2>theirs.log || fail "$(grep platformer: theirs.log)"
grep -qF "calling init: $theirs" theirs.log || fail "the player's SDL was not loaded"
if grep "SDL3_DYNAMIC_API" theirs.log; then fail "the player's SDL was refused"; fi
