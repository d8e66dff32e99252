#!/usr/bin/env bash
# Plants each fault of faults.tsv in a copy of the sources, and checks that the default tests catch
# it: `cmake/run.sh long faults`. An argument keeps only the rows whose file name contains it.
set -euo pipefail

work=${HAIRLINE_BUILD:-build/release}-faults
only=${1:-}
survivors=0

# What is built is kept from run to run, so that a fault costs one file and one link.
copy_sources() {
    rm -rf "$work/source"
    mkdir -p "$work/source"
    cp -R CMakeLists.txt CHANGELOG.md LICENSE assets cmake docs src tests "$work/source"
    cmake -S "$work/source" -B "$work/build" --log-level=WARNING >/dev/null
}

# A fault may also crash its test, or hang it.
test_passes() {
    cmake --build "$work/build" --target "test_$1" >"$work/log" 2>&1 || {
        cat "$work/log"
        exit 1
    }
    ctest --test-dir "$work/build" -R "^$1\$" --timeout 120 --no-tests=error >"$work/log" 2>&1
}

# try_fault FILE RIGHT WRONG TEST WHAT
try_fault() {
    local file=$work/source/$1 code
    code=$(<"$1")
    if [ -z "$5" ]; then
        echo "a row for $1 has an empty field"
        exit 1
    elif [[ $code != *"$2"* ]]; then
        echo "$1 no longer has: $2"
        exit 1
    elif ! test_passes "$4"; then
        echo "$4 fails without a fault"
        exit 1
    fi
    printf '%s\n' "${code%%"$2"*}$3${code#*"$2"}" >"$file"
    if test_passes "$4"; then
        echo "SURVIVED $4: $5"
        survivors=$((survivors + 1))
    else
        echo "caught by $4: $5"
    fi
    cp "$1" "$file"
}

copy_sources
while IFS=$'\t' read -r -u 3 file right wrong test what; do
    if [[ $file != \#* && $file == *"$only"* ]]; then
        try_fault "$file" "$right" "$wrong" "$test" "$what"
    fi
done 3<tests/long/faults.tsv
[ "$survivors" -eq 0 ]
