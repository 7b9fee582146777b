#!/usr/bin/env bash
# Follows docs/crash-to-test.md with the game $1 and the tool $2, up to the test that CMakeLists.txt adds.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/../../project/common.sh"

crashes() {
    local status=0
    "$@" 2>err || status=$?
    [[ $status -eq 3 && $(<err) == *"the sound is off"* ]] || fail "$*" "ended with status $status and: $(<err)"
}

crashes "$1" --headless --data-dir . --script - <<<$'choose Options\nwait 40\nchoose Sound\nwait 30\nchoose Reset'
[[ $(<replays/crash.log) == *"seed 0"*"the sound is off"* ]] || fail "$(<replays/crash.log)"
[[ $("$2" replay info replays/last.replay) == *'"ticks": 72,'*'"ending": "unfinished"'* ]] || fail "replay info is wrong"
crashes "$1" --replay replays/last.replay --headless
before=$("$1" --headless --replay replays/last.replay --until 72 --script - <<<'print stack focus')
[[ $before == $'stack=Title>Options\nfocus=Sound' ]] || fail "just before the crash: $before"
