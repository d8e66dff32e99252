#!/usr/bin/env bash
# The library's slow checks: `cmake/run.sh long collision`. HAIRLINE_QUERIES sets how many queries
# are put to the oracle.
set -euo pipefail

build=${HAIRLINE_BUILD:-build/release}
queries=${HAIRLINE_QUERIES:-100000000}

echo "== $queries random queries against the oracle"
"$build/bin/collision_oracle_run" "$queries"

if [ "$(uname -m)" = x86_64 ] && hash qemu-aarch64 aarch64-linux-gnu-gcc 2>/dev/null; then
    echo "== a twentieth as many on arm64, for the NEON kernel"
    aarch64-linux-gnu-gcc -std=c11 -O2 -static -Isrc -Isrc/collision/include -Itests \
        src/collision/{core,mask,edit,parts,query,motion,scene,terrain,kernel}/*.c \
        tests/collision/support/*.c tests/collision/long/oracle_run.c -lm -o "$build/collision_oracle_run-arm64"
    qemu-aarch64 "$build/collision_oracle_run-arm64" $((queries / 20)) 1000000000
elif [ "$(uname -m)" = x86_64 ]; then
    echo "== NEON is not checked: that needs qemu-aarch64 and aarch64-linux-gnu-gcc"
fi

echo "== threads that share masks, under ThreadSanitizer"
cmake -S . -B "$build-tsan" --log-level=WARNING -DHAIRLINE_GAME=OFF -DHAIRLINE_SDL=OFF \
    -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_C_FLAGS=-fsanitize=thread >/dev/null
cmake --build "$build-tsan" --target test_collision_threads >/dev/null
TSAN_OPTIONS=halt_on_error=1 "$build-tsan/bin/test_collision_threads"

echo "== each limit and just past it, in 256 MB and 10 s; the largest of all in 4 GB and 60 s"
(ulimit -v $((256 * 1024)) -t 10 && "$build/bin/test_collision_limits")
(ulimit -v $((4096 * 1024)) -t 60 && "$build/bin/collision_largest")

echo "== what ten times the size costs"
"$build/bin/bench_collision" scaling gaps crowds
