#!/usr/bin/env bash
# Starts the platformer in the folder $1 as a user would, from elsewhere, by a link and with no environment.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"
ln --symbolic "$1/platformer" hopper
game=(env --ignore-environment "HOME=$scratch/home" ./hopper)

# refused STATUS WORDS OPTION...: it ends with that status and one line that has those words.
refused() {
    local status=0
    "${game[@]}" "${@:3}" >out 2>err </dev/null || status=$?
    [[ $status -eq $1 && $(wc --lines <err) -eq 1 && $(<err) == *"$2"* && ! -s out ]] ||
        fail "${*:3}" "wanted status $1 and '$2'" "got status $status and: $(cat out err)"
}

echo '{"width": 3,' >cut.tmj
printf 'wait 1\njump\n' >bad.txt
echo 'expect stack Nothing' >wrong.txt
refused 2 "--bogus" --bogus
refused 2 "--ticks takes a whole number, 0 or more, but got '-1'" --headless --ticks=-1
refused 2 "--fps takes a number from 1" --headless --fps 0
refused 2 "--renderer takes auto, gpu, sdl or software" --renderer vulkan
refused 2 "gone.tmj: there is no such file" --headless --level gone.tmj
refused 2 "cut.tmj: " --headless --level cut.tmj
refused 2 "gone.txt: cannot open it" --headless --script gone.txt
refused 2 "bad.txt: line 2: there is no command called 'jump'" --headless --script bad.txt
refused 2 "gone/trace: cannot write it" --headless --ticks 1 --trace gone/trace
refused 2 "zh-CN" --headless --ticks 1 --lang tlh
refused 1 "wrong.txt: line 1: expected stack to be 'Nothing'" --headless --script wrong.txt
[[ ! -e home ]] || fail "a run without a window touched the player's folder"
# A console with a graphics card is a display too.
[[ -e /dev/dri ]] || refused 2 "pass --headless"

cat >run.txt <<'END'
until Title
choose "New game"
until Level
down Right
tap Space
wait 100
hitch 3
print level.ticks hero.x hero.y hash
screenshot 画面.png
END
"${game[@]}" --headless --script run.txt --trace trace >expected
grep --quiet '"event":"change","request":"set","scene":"Level"' trace || fail "the trace has no Level" "$(<trace)"
mv 画面.png expected.png
for rate in 24 144; do
    "${game[@]}" --headless --fps $rate --script - <run.txt >out
    cmp expected out || fail "at $rate frames a second the run differs"
    cmp expected.png 画面.png || fail "at $rate frames a second the picture differs"
done

"${game[@]}" --headless --ticks 30 --script - <<<$'wait 30\nprint tick\nwait 1\nprint tick' >out 2>err
[[ $(<out) == tick=30 ]] || fail "--ticks 30 printed: $(<out)"
