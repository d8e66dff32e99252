#!/usr/bin/env bash
# Plays the recorded runs and the pinned flights under gcov, and fails on a branch of Classic that
# they never take, unless coverage.tsv says why no run can: `cmake/run.sh long coverage`.
set -euo pipefail

work=${HAIRLINE_BUILD:-build/release}-coverage
objects=$work/src/game/CMakeFiles/hairline_game.dir/classic

cmake -S . -B "$work" --log-level=WARNING -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS="--coverage -DNDEBUG" >/dev/null
cmake --build "$work" --parallel "$(getconf _NPROCESSORS_ONLN)" --target test_fixtures test_pilots \
    >/dev/null
find "$work" -name '*.gcda' -delete
ctest --test-dir "$work" -R '^(fixtures|pilots)$' --output-on-failure --no-tests=error >/dev/null

# The first file has the function and the code of each excused branch; a code of * excuses all.
gcov --branch-probabilities --branch-counts --stdout "$objects/classic.c.gcda" | awk -F '\t' '
    NR == FNR { if ($0 !~ /^#/) excuse[$1] = $2; next }
    /^function / { split($0, words, " "); name = words[2]; next }
    /^branch / {
        total++
        if ($0 !~ /taken 0|never executed/) { taken++; next }
        if (name in excuse && (excuse[name] == "*" || index(code, excuse[name]))) next
        if (!(code in told)) print "never taken, in " name ":" code
        told[code] = 1
        failed = 1
        next
    }
    !/^call / { code = $0 }
    END { print taken " of " total " branches taken"; exit failed || total == 0 }
' tests/long/coverage.tsv -
