#!/usr/bin/env bash
# Records, replays and explores the games in the folder $1 by their options. $2 is how many ticks to explore for.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"
here=$(dirname "$0")
game=("$1/platformer" --headless)

# ends STATUS WORDS OPTION...
ends() {
    local status=0
    "${game[@]}" "${@:3}" >out 2>err || status=$?
    [[ $status -eq $1 && $(cat out err) == *"$2"* ]] ||
        fail "${*:3}" "wanted status $1 and '$2'" "got status $status and: $(cat out err)"
}

cp --recursive "$here/../../games/platformer/assets" 关卡
printf '%s\n' 'until Level' 'down Right' 'wait 60' 'print hash' 'tap Space' 'wait 60' 'tap Escape' 'choose Save' \
    'wait 5' 'print hash score' >run.txt
ends 0 hash= --level 关卡/meadow.tmx --seed 5 --script run.txt --record run.replay --data-dir data
mv out recorded
cmp run.replay data/replays/last.replay || fail "the run that was kept is not the one that was recorded"
[[ $("$1/greenroom" replay info run.replay) == *'"seed": 5,'*'"ending": "whole"'* ]] || fail "replay info is wrong"

# It brings its own seed and level, and leaves the data folder alone.
ends 0 "$(tail --lines=2 recorded)" --replay run.replay --data-dir untouched --script - <<<'print hash score'
ends 0 "$(head --lines=1 recorded)" --replay run.replay --until 60 --script - <<<'print hash'
ends 0 "" --replay run.replay --until 60
[[ ! -e untouched ]] || fail "a replay made a data folder"
ends 1 "expected score to be '9999'" --replay run.replay --script - <<<'expect score 9999'

# A player ends a run by closing the window. The score is still there to be checked.
ends 0 "" --replay run.replay --record closed.replay --script - <<<'window close'
ends 0 "$(tail --lines=2 recorded)" --replay closed.replay --script - <<<'print hash score'
ends 0 "are as recorded" --replay closed.replay

ends 2 "--record would write over the file of --replay" --replay run.replay --until 5 --record ./run.replay
ends 2 "--trace would write over the file of --script" --script run.txt --trace run.txt
for _ in 1 2 3 4 5; do ends 2 "run.txt" --level run.txt --ticks 1 --data-dir data; done
cmp run.replay data/replays/before-1.replay || fail "games that did not start have pushed a run out"

head --bytes=-20 run.replay >cut.replay
ends 0 "cut.replay: the replay is cut short" --replay cut.replay
ends 2 "run.txt: this is not a replay" --replay run.txt
ends 2 "--until requires --replay" --until 5
ends 2 "gone/run.replay: cannot write it" --ticks 1 --record gone/run.replay
"$1/snake" --headless --ticks 1 --record snake.replay
ends 2 "snake.replay: this is a replay of 'Greedy Hero', not of 'Hopper'" --replay snake.replay

sed --in-place --regexp-extended '/<object .*(hero|player)/I s/ x="/ x="1/' 关卡/meadow.tmx
ends 1 "meadow.tmx has changed since this was recorded" --replay run.replay
[[ $(<err) == *"at tick 1: "*"hero.x is"* ]] || fail "$(<err)"
ends 0 "tick=60" --replay run.replay --until 60 --script - <<<'print tick'
rm 关卡/meadow.tmx
ends 2 "run.replay: it was recorded with --level" --replay run.replay

ends 2 "run.txt" --explore found --level run.txt
ends 2 "xx" --explore found --lang xx
ends 0 "its line 2 fails" --explore found --ticks 1000 --script - <<<$'until Title\nchoose Nothing'

# reaches SCENES COMMAND...
reaches() {
    "${@:2}" --explore found --ticks "$ticks" 2>err || fail "$(<err)"
    for scene in $1; do grep --quiet "\"$scene\"" found/report.json || fail "$2 did not reach $scene" "$(<err)"; done
}
ticks=$2
reaches "Title Levels Help Settings Controls Level Pause Confirm" "$1/platformer"
reaches Victory "$1/platformer" --level 关卡/summit.tmx --script "$here/../../games/platformer/tests/summit.script"
reaches "Title Board Pause" "$1/snake"
