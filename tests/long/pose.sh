#!/usr/bin/env bash
# Compares hl_mask_pose() with what SDL's OpenGL renderer draws, on Mesa and a display of its own:
# `cmake/run.sh long pose`.
set -euo pipefail

# shellcheck source=cmake/packages.sh
. cmake/packages.sh

need_debian_packages xvfb xauth libgl1 libgl1-mesa-dri
SDL_VIDEODRIVER=x11 xvfb-run -a -s '-screen 0 800x600x24' \
    "${HAIRLINE_BUILD:-build/release}/bin/test_collision_pose"
