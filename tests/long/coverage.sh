#!/usr/bin/env bash
# Plays the recorded runs and the pinned flights under gcov. It fails on a branch of released rules
# that they never take, unless coverage.tsv says why no run can: `cmake/run.sh long coverage`.
set -euo pipefail

work=${HAIRLINE_BUILD:-build/release}-coverage

# All that a replay rests on but the library, whose answers its own tests pin. The Voyage's pilots
# and views, and the naming of a map's mistakes, decide no run.
pinned='/src/(game/classic/|game/voyage/|base/|stages/legend)'
unpinned='/voyage/(pilots/|view/|invariants|maps/map_checks)'

cmake -S . -B "$work" --log-level=WARNING -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS="--coverage -DNDEBUG" >/dev/null
cmake --build "$work" --parallel "$(getconf _NPROCESSORS_ONLN)" --target test_fixtures test_pilots \
    >/dev/null
find "$work" -name '*.gcda' -delete
ctest --test-dir "$work" -R '^(fixtures|pilots)$' --output-on-failure --no-tests=error >/dev/null

# One object at a time, so that every copy of an inline function is listed in the same way.
find "$work/src/game" "$work/src/stages" -name '*.gcda' | grep -E '/src/game/|/legend\.c' |
    grep -vE "$unpinned" | sort |
    xargs -n 1 gcov --branch-probabilities --branch-counts --stdout |
    awk -F '\t' -v pinned="$pinned" -f tests/long/coverage.awk tests/long/coverage.tsv -
