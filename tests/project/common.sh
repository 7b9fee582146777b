# shellcheck shell=bash
# Shared by the tests that start programs: a scratch folder as the working directory, and a way to fail.
set -euo pipefail

sources=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp --directory --tmpdir "greenroom 测试 XXXXXX")
clean_up() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"

fail() {
    printf 'FAILED: %s\n' "$@" >&2
    exit 1
}

# copy_sources FOLDER: what a clone has, with the changes that are not yet committed.
copy_sources() {
    mkdir "$1"
    tar --create --directory "$sources" --exclude=./build --exclude=./.git --exclude='.*cache' . | tar --extract --directory "$1"
}

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
    "$@" >"$scratch/quiet.log" 2>&1 || fail "$*" "$(<"$scratch/quiet.log")"
}
