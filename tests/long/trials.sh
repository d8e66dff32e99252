#!/usr/bin/env bash
# Flies every habit that takes no skill through every trial: `cmake/run.sh long trials`.
set -euo pipefail

"${HAIRLINE_BUILD:-build/release}/bin/trial_search" unskilled
