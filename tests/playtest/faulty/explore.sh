#!/usr/bin/env bash
# Explores the game $1 on each of the seeds that follow. Each must find every planted fault and no other, with a short
# replay that shows it.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/../../project/common.sh"
game=$1
ulimit -c 0

# shows KIND REPLAY
shows() {
    local status=0 limit=600
    [[ $1 == hang ]] && limit=2
    {
        timeout $limit "$game" --headless --replay "$2" --script - || status=$?
    } >"$2.out" 2>&1 <<<$'print screen.faults live.scenes stack\ntap Escape\nwait 60\nprint stack'
    local out
    out=$(grep --invert-match "this shows" "$2.out")
    case $1 in
    crash) [[ $status -eq 139 || $out == *"Sanitizer: SEGV"* ]] ;;
    assertion) [[ $status -eq 3 && $out == *@(the sound is off|the speed is zero)* ]] ;;
    hang) [[ $status -eq 124 ]] ;;
    failed_load) [[ $out == *"missing."@(png|ogg)": cannot open it"* ]] ;;
    no_way_out) [[ $(grep --count "stack=.*>Records" <<<"$out") -eq 2 ]] ;;
    unreachable_widget) [[ $out == *"unreachable_widget: Website"* ]] ;;
    clipped_text) [[ $out == *"clipped_text: "@(Jumps|跳跃次数)* ]] ;;
    untranslated_text) [[ $out == *"untranslated_text: Press Space to jump."* ]] ;;
    growth) [[ $out =~ live.scenes=([0-9]+) && ${BASH_REMATCH[1]} -ge 12 ]] ;;
    esac || fail "$2 does not show $1" "it ended with status $status and: $out"
}

explore() {
    local status=0 kinds=() kind name
    "$game" --explore "$1" --seed "$1" --ticks 40000 2>"$1.log" || status=$?
    [[ $status -eq 1 ]] || fail "seed $1 ended with status $status" "$(<"$1.log")"
    while read -r kind name; do
        kinds+=("$kind")
        shows "$kind" "$1/$name"
        [[ $(uniq "$1/${name%.replay}.script" | wc --lines) -le 25 ]] || fail "$1/$name is hardly shrunk"
    done < <(sed --quiet --regexp-extended 's/ *"(kind|replay)": "(.*)",/\2/p' "$1/report.json" | paste - -)
    [[ $(printf '%s\n' "${kinds[@]}" | sort --unique | xargs) == "assertion clipped_text crash failed_load growth hang \
no_way_out unreachable_widget untranslated_text" ]] || fail "seed $1 found: ${kinds[*]}" "$(<"$1.log")"
    for detail in missing.ogg "the speed is zero"; do
        grep --quiet "$detail" "$1/report.json" || fail "seed $1 did not find '$detail'" "$(<"$1.log")"
    done
    grep --quiet -- '-->|"Records"|' "$1/flow.mmd" || fail "the graph has no way to Records" "$(<"$1/flow.mmd")"
}

# Most of the time goes in waiting for the hang, so the seeds run side by side.
for seed in "${@:2}"; do explore "$seed" & done
for job in $(jobs -p); do wait "$job"; done
