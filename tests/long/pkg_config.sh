#!/usr/bin/env bash
# Builds the whole game once more, with SDL found by pkg-config: `cmake/run.sh long pkg_config`.
set -euo pipefail

cmake -DSOURCE="$PWD" -DWORK="${HAIRLINE_BUILD:-$PWD/build/release}-pkg-config" \
    -P tests/long/PkgConfig.cmake
