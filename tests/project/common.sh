# shellcheck shell=bash
# Shared by the tests that start programs: a scratch folder as the working directory, and a way to fail.
set -euo pipefail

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
