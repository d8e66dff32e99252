#!/usr/bin/env bash
# Fuzzes each of the project's parsers with libFuzzer under ASan and UBSan, one after another.
#
#     tests/long/fuzz.sh [TARGET]...      FUZZ_SECONDS (600) sets the time for each
#
# Needs clang and its runtimes. Inputs, logs and findings are kept in build/fuzz/runs.
set -euo pipefail
cd "$(dirname "$0")/../.."

build=build/fuzz
targets=("$@")
[ $# -gt 0 ] || targets=(image masktool replay challenge scores bundle settings arguments stage stage_text atlas)

if ! command -v clang >/dev/null; then
    echo "fuzz.sh: clang is needed, with its runtimes (apt: clang libclang-rt-dev)" >&2
    exit 1
fi
cmake -S . -B "$build" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DHAIRLINE_FUZZ=ON \
    -DCMAKE_C_FLAGS="-O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all" \
    >/dev/null

status=0
for target in "${targets[@]}"; do
    run=$build/runs/$target
    mkdir -p "$run/inputs"
    cmake --build "$build" --target "fuzz_$target" "seeds_$target" >/dev/null
    "$build/bin/seeds_$target" "$run/inputs"
    # The decoders' own complaints about damaged files are shut off; the sanitizers' are not.
    if "$build/bin/fuzz_$target" "$run/inputs" -max_total_time="${FUZZ_SECONDS:-600}" -timeout=20 \
        -malloc_limit_mb=100 -close_fd_mask=2 -artifact_prefix="$run/" >"$run/log" 2>&1; then
        echo "$target: $(tail -n 1 "$run/log")"
    else
        tail -n 40 "$run/log"
        echo "$target: FAILED; see $run/log" >&2
        status=1
    fi
done
exit "$status"
