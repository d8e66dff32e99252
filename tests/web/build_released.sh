#!/usr/bin/env bash
# Builds the sites of the earlier releases from their commits, for the tests that update from them.
# usage: build_released.sh FOLDER, once `cmake/run.sh build web` has prepared the libraries.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$1

# build VERSION COMMIT: a release never changes, so once is enough.
build() {
    local tree=$folder/$1-source
    [ ! -d "$folder/$1" ] || return 0
    rm -rf "$tree"
    mkdir -p "$tree"
    git -C "$root" archive "$2" | tar -x -C "$tree"
    (cd "$tree" && cmake --preset web -DHAIRLINE_TESTS=OFF &&
        cmake --build build/web --target hairline_site) >"$tree/log" || {
        tail "$tree/log" >&2
        return 1
    }
    mv "$tree/build/web/site" "$folder/$1"
    rm -rf "$tree"
}

build 1.0 0171ec1
build 1.1 e1fd49a
