#!/usr/bin/env bash
# Clones the last commit, installs and packs it, and deletes the clone. Then plays from the install
# and from each package, in an unrelated folder and a real window, until a score is saved.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=cmake/packages.sh
. "$root/cmake/packages.sh"

need_debian_packages git file unzip xvfb xauth xdotool desktop-file-utils libgl1-mesa-dri \
    lintian appstream
if [ -z "${HAIRLINE_OWN_DISPLAY:-}" ]; then
    HAIRLINE_OWN_DISPLAY=yes exec xvfb-run -a -s '-screen 0 800x600x24' "$0"
fi

user='Ελένη Müller'
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software
unset WAYLAND_DISPLAY

clean_up() {
    jobs -p | xargs -r kill
    [ ! -d "$WINEPREFIX" ] || wineserver -k || true
    rm -rf "$work"
}
trap clean_up EXIT

make_packages() {
    git clone -q "file://$root" "$work/clone"
    cd "$work/clone"
    cmake/prefix.sh windows
    for preset in gcc windows; do
        cmake --preset "$preset" -DHAIRLINE_TESTS=OFF >/dev/null
        cmake --build "build/$preset" --target package | grep generated
    done
    cmake --install build/gcc --prefix "$work/install" >/dev/null
    mv build/*/packages/hairline* "$work"
    mkdir "$work/elsewhere"
    cd "$work/elsewhere"
    rm -rf "$work/clone"
}

# play DATA_FOLDER COMMAND...: starts a run, steers nothing, and verifies the replay of the crash.
play() {
    local data=$1 replay deadline=$((SECONDS + 120))
    shift
    "$@" --seed 1 &
    timeout 60 xdotool search --sync --onlyvisible --name '^Hairline$' windowfocus >/dev/null
    sleep 2
    xdotool key Return
    until [ -f "$data/scores.txt" ]; do
        [ "$SECONDS" -lt "$deadline" ] || die "no score was saved in $data"
        sleep 1
    done
    sleep 1
    kill $!
    wait $! || true
    replay=$(compgen -G "$data/replays/last*")
    "$@" --verify "$replay" | grep end=crashed
}

# lose_display DATA_FOLDER GAME: as on logging out, in the middle of a run.
lose_display() {
    local server game
    Xvfb -displayfd 3 3>"$work/display" 2>/dev/null &
    server=$!
    sleep 2
    DISPLAY=:$(<"$work/display") "$2" --stage deep --seed 1 --data-dir "$1" &
    game=$!
    sleep 3
    kill "$server"
    wait "$server" "$game" || true
    "$2" --verify "$1/replays/last.hlr"
    [ -f "$1/scores.txt" ] || die "the run was lost with its display"
}

# check_linux NAME PREFIX
check_linux() {
    local file
    say "trying the $1"
    for file in include/hairline/collision{,_sdl}.h share/doc/hairline/copyright \
        share/man/{man6/hairline.6,man1/hairline-mask.1}.gz; do
        [ -f "$2/$file" ] || die "the $1 lacks $file"
    done
    find "$2" -name 'libhairline-collision.*' | grep -q . || die "the $1 lacks the library"
    desktop-file-validate "$2/share/applications/hairline.desktop"
    appstreamcli validate --no-net "$2"/share/metainfo/*.xml
    "$2/bin/hairline-mask" info "$2/share/icons/hicolor/256x256/apps/hairline.png" |
        grep size=256x256
    XDG_DATA_HOME="$work/data/$1/$user" play "$work/data/$1/$user/hairline" "$2/bin/hairline"
    lose_display "$work/data/$1/lost" "$2/bin/hairline"
}

check_deb() {
    local deb library
    deb=$(echo "$work"/hairline_*.deb)
    for library in libc6 libsdl2-2.0-0 libsdl2-image-2.0-0 libsdl2-ttf-2.0-0; do
        dpkg-deb -f "$deb" Depends | grep -qF "$library (>=" || die "the .deb must need $library"
    done
    lintian --allow-root --fail-on error "$deb"
    apt-get install --simulate -qq "$deb" >/dev/null
    dpkg-deb -x "$deb" "$work/deb"
    check_linux .deb "$work/deb/usr"
}

check_tarball() {
    mkdir "$work/tarball"
    tar -xzf "$work"/hairline-*.tar.gz -C "$work/tarball" --strip-components 1
    check_linux .tar.gz "$work/tarball"
}

# check_exe FILE SUBSYSTEM
check_exe() {
    local system='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|psapi|setupapi|shell32'
    local headers
    headers=$(x86_64-w64-mingw32-objdump -p "$1")
    grep -q "^Subsystem.*(Windows $2)" <<<"$headers" || die "$1 is not a $2 program"
    if grep 'DLL Name' <<<"$headers" | grep -viE " ($system|user32|version|winmm)\.dll"; then
        die "$1 needs a DLL that Windows lacks"
    fi
    x86_64-w64-mingw32-windres -J coff -O rc "$1" >"$work/resources.txt"
    grep -q GROUP_ICON "$work/resources.txt" || die "$1 has no icon"
    grep -q PerMonitorV2 "$work/resources.txt" || die "$1 is not DPI-aware"
}

check_zip() {
    local folder licence
    say "trying the zip"
    unzip -q "$work"/hairline-*.zip -d "$work/$user"
    folder=$(echo "$work/$user"/hairline-*)
    for licence in LICENSE licences/{SDL2,SDL2_image,SDL2_ttf,FreeType,mingw-w64}; do
        [ -s "$folder/$licence.txt" ] || die "the zip lacks $licence.txt"
    done
    check_exe "$folder/hairline.exe" GUI
    check_exe "$folder/hairline-mask.exe" CUI

    export USER=$user
    wine "$folder/hairline.exe" --help | grep -F -- '--verify FILE'
    # In a console, not a pipe. Wine wraps each character there in escape sequences.
    (cd "$folder" && script -qc 'wine cmd /c hairline.exe --version' /dev/null </dev/null) |
        sed 's/\x1b\[[0-9?]*[A-Za-z]//g' | grep -E 'hairline ?[0-9]+\.'
    wine "$folder/hairline.exe" --headless --ticks 1 --screenshot "$user.png"
    wine "$folder/hairline-mask.exe" info "$user.png" | grep size=640x360
    wine start /unix "$folder/hairline.exe" missing.png </dev/null >/dev/null 2>&1 &
    timeout 60 xdotool search --sync --name '^Hairline cannot go on$' windowkill ||
        die "a failure to start showed no message"
    wait $! || true
    play "$WINEPREFIX/drive_c/users/$user/AppData/Roaming/hairline" wine "$folder/hairline.exe"
}

make_packages
check_linux install "$work/install"
check_deb
check_tarball
check_zip
