#!/usr/bin/env bash
# Plays both games in the folder $1 in a real window, with real keys, and follows them through their traces.
if [[ -z ${IN_XVFB:-} ]]; then
    if ! type xvfb-run xdotool openbox >/dev/null 2>&1; then
        echo "[  SKIPPED ] It needs xvfb-run, xdotool and openbox."
        exit 77
    fi
    IN_XVFB=1 exec xvfb-run --auto-servernum "$0" "$@"
fi
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"
export SDL_VIDEO_DRIVER=x11 SDL_AUDIO_DRIVER=dummy ASAN_OPTIONS=detect_leaks=0 # Xlib keeps memory to the end

# The limit only ends a test that has failed.
eventually() {
    for _ in {1..2400}; do
        "$@" && return
        sleep 0.05
    done
    fail "it never came true: $*" "$(<trace)"
}
stack_is() { [[ $(tail --lines=1 trace) == *"\"stack\":\"$1\"}" ]]; }
press() {
    xdotool key "${@:1:$#-1}"
    eventually stack_is "${!#}"
}
# A key can be lost while the focus is on its way to the window. In play, a spare Return does nothing.
confirms_to() { xdotool key Return && stack_is "$1"; }
start() {
    : >trace
    "$1" --trace trace --data-dir data --lang en --seed 1 &
    player=$!
    eventually stack_is Title
    window=$(xdotool search --sync --onlyvisible --pid $player)
    xdotool windowactivate --sync "$window"
}

: >trace
openbox --startup "touch '$scratch/managed'" >/dev/null 2>&1 &
eventually test -e managed

start "$1/platformer"
eventually confirms_to Level
xdotool keydown Right sleep 0.5 key space sleep 0.3 keyup Right
press Escape "Level>Pause"
press p Level
xdotool windowminimize --sync "$window"
eventually stack_is "Level>Pause"
xdotool windowactivate --sync "$window"
eventually confirms_to Level
press Escape "Level>Pause"
press Up Return "Level>Pause>Confirm"
press Left Return Title
press Up Return ""
wait $player
# The game kept that run, which must play back the same at any display rate.
for rate in 30 240; do
    "$1/platformer" --headless --fps $rate --replay data/replays/last.replay --trace again 2>err || fail "$(<err)"
    [[ $(<err) == *"ticks are as recorded" ]] || fail "$(<err)"
    cmp trace again || fail "the replay took another course"
done

start "$1/snake"
eventually confirms_to Board
press Escape "Board>Pause"
press Escape Board
xdotool key alt+F4
wait $player
