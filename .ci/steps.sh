# shellcheck shell=bash
# Runs named steps, goes on after one fails, and sums up. Source it from the top of the checkout.

# shellcheck source=cmake/packages.sh
. cmake/packages.sh

export HAIRLINE_WERROR=ON
export UBSAN_OPTIONS=print_stacktrace=1
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
summary=()
failures=0

# step NAME COMMAND...
step() {
    local name=$1 start=$SECONDS status verdict=ok
    shift
    printf '\n=== %s\n' "$name"
    # Not `"$@" || ...`: that would switch off `set -e` inside the step.
    set +e
    (
        set -e
        "$@"
    )
    status=$?
    set -e
    if [ "$status" -ne 0 ]; then
        verdict=FAILED
        failures=$((failures + 1))
    fi
    summary+=("$(printf '%-7s %4d s  %s' "$verdict" $((SECONDS - start)) "$name")")
}

summarise() {
    printf '\n=== summary, %d s\n' "$SECONDS"
    printf '%s\n' "${summary[@]}"
    [ "$failures" -eq 0 ]
}

# run_tests PRESET CTEST_OPTION...
run_tests() {
    ctest --test-dir "build/$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

# test_preset PRESET CTEST_OPTION...
test_preset() {
    cmake/run.sh build "$1"
    run_tests "$@"
}
