#!/usr/bin/env bash
# Gives hairline-mask valid images just past the size limit and far past it, under a cap of one
# second and 100 MB, and then the largest that it accepts. Needs python3, and Linux for the cap.
set -euo pipefail

tool=${HAIRLINE_BUILD:-build/release}/bin/hairline-mask
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 "$(dirname "$0")/large_images.py" "$scratch"

# expect FILE SECONDS MEGABYTES STATUS TEXT
expect() {
    local said status=0 started=$EPOCHREALTIME
    said=$(ulimit -d $(($3 * 1000)) && timeout "$2" "$tool" info "$scratch/$1" 2>&1) || status=$?
    printf '%-16s %5d ms  %s\n' "$1" $(((${EPOCHREALTIME//[.,]/} - ${started//[.,]/}) / 1000)) \
        "${said##*"$1": }"
    if [ "$status" -ne "$4" ] || [[ $said != *"$5"* ]]; then
        echo "image_limits.sh: $1 should exit $4 with '$5', and exited $status" >&2
        exit 1
    fi
}

for file in 8193.png 30000.png 8193.bmp 8193.tga 8193.qoi; do
    expect "$file" 1 100 1 "is too large"
done
expect zeros.bin 1 100 1 "is not a PNG"
expect 8192.png 5 100 1 "memory"
expect 819.png 5 100 0 "size=819x819 solid=670760 "
expect 2590.png 5 100 0 "size=2590x2590 solid=6708099 "
expect 8192.png 30 700 0 "size=8192x8192 solid=67108863 "
