#!/usr/bin/env bash
# The game's long runs: hours of random flight, random events at every screen, 200 kills while
# saving, and the limits of files. Run it with `cmake/run.sh long app`.
set -euo pipefail

build=$(cd "${HAIRLINE_BUILD:?run this through cmake/run.sh long}" && pwd)
checked=$PWD/build/sanitize
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

cmake --build "$build" --target test_soak test_store_processes check_limits
cmake/run.sh build sanitize

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The game names each bad file that is dropped on it, thousands of times here.
soak() {
    env "$@" 2>&1 | grep -v '^hairline: '
}

echo "== Soak, watching memory"
soak HAIRLINE_SOAK_MINUTES=600 HAIRLINE_SOAK_EVENTS=100000 HAIRLINE_SOAK_CHECK_GROWTH=1 \
    "$build/bin/test_soak"

echo "== Soak, under ASan and UBSan"
soak HAIRLINE_SOAK_MINUTES=600 HAIRLINE_SOAK_EVENTS=30000 "$checked/bin/test_soak"

echo "== Every world, ship and trial, under ASan and UBSan"
soak HAIRLINE_SOAK_MINUTES=180 "$checked/bin/test_soak_stages"

echo "== Kills while saving"
HAIRLINE_KILLS=200 "$build/bin/test_store_processes"

echo "== Limits, within 512 MB and ten minutes of processor time"
(ulimit -v 524288 -t 600 && "$build/bin/check_limits")
