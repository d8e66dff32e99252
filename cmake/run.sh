#!/usr/bin/env bash
# From a fresh checkout to a running game, test or benchmark, in one command.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=cmake/packages.sh
. "$root/cmake/packages.sh"

build=$root/build/release
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
wanted=()

usage() {
    cat <<EOF
usage: cmake/run.sh COMMAND [ARGUMENT...]

  play [ARGUMENT...]   build the game and start it with these arguments
  test [ARGUMENT...]   build the tests and run ctest with these arguments
  bench                build and run the benchmarks
  long [NAME...]       run the slow checks in tests/long: all, or those named
  build PRESET         build for another platform or compiler (cmake --list-presets)

Each first installs the packages that it lacks, and says which.
EOF
}

# column APT DNF PACMAN BREW: the one that applies to this system.
column() {
    case $(package_manager) in
    dnf) echo "$2" ;;
    pacman) echo "$3" ;;
    brew) echo "$4" ;;
    *) echo "$1" ;;
    esac
}

# Adds this system's name for a package to `wanted`; "-" is one that Xcode's tools bring.
want() {
    local package
    package=$(column "$@")
    if [ "$package" = - ]; then
        die "install Xcode's command line tools first: xcode-select --install"
    fi
    wanted+=("$package")
}

has_library() {
    pkg-config --exists "$1" 2>/dev/null
}

# What is there counts, however it got there.
want_game_packages() {
    has_command "${CC:-cc}" || want build-essential gcc gcc -
    has_command ninja || has_command make || want make make make -
    has_command cmake || want cmake cmake cmake cmake
    has_command pkg-config || want pkg-config pkgconf-pkg-config pkgconf pkgconf
    has_library sdl2 || want libsdl2-dev SDL2-devel sdl2 sdl2
    has_library SDL2_image || want libsdl2-image-dev SDL2_image-devel sdl2_image sdl2_image
    has_library SDL2_ttf || want libsdl2-ttf-dev SDL2_ttf-devel sdl2_ttf sdl2_ttf
}

want_test_packages() {
    want_game_packages
    has_library cmocka || want libcmocka-dev libcmocka-devel cmocka cmocka
    has_command "${CXX:-c++}" || want g++ gcc-c++ gcc -
    has_command git || want git git git git
}

install_wanted() {
    if [ ${#wanted[@]} -eq 0 ]; then
        return
    elif [ "$(package_manager)" = none ]; then
        say "found no apt, dnf, pacman or Homebrew; these seem to be missing: ${wanted[*]}"
    else
        need_packages "${wanted[@]}"
    fi
}

# The benchmark's peer is large and optional, so it is installed only on a yes.
offer_pygame() {
    local package answer=n
    package=$(column python3-pygame python3-pygame python-pygame -)
    if [ "$package" = - ] || [ "$(package_manager)" = none ] || is_installed "$package"; then
        return
    fi
    if [ -t 0 ]; then
        read -r -p "Install $package, to measure against pygame? [y/N] " answer || true
    fi
    case $answer in
    [yY]*) need_packages "$package" ;;
    *) say "install $package to measure against pygame" ;;
    esac
}

# build_release TARGET CMAKE_OPTION...
build_release() {
    local target=$1
    shift
    if has_command ninja; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake -S "$root" -B "$build" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DHAIRLINE_WERROR="${HAIRLINE_WERROR:-OFF}" "$@" >&2
    cmake --build "$build" --parallel "$jobs" --target "$target"
}

run_play() {
    want_game_packages
    install_wanted
    build_release hairline -DHAIRLINE_TESTS=OFF >&2
    exec "$build/bin/hairline" "$@"
}

build_with_tests() {
    want_test_packages
    install_wanted
    build_release "$1" -DHAIRLINE_TESTS=ON
}

run_test() {
    build_with_tests all
    ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error "$@"
}

# Each script runs from the top of the checkout, and finds the release build in HAIRLINE_BUILD.
run_long() {
    local name script scripts=() failed=()
    cd "$root"
    for name in "$@"; do
        scripts+=("tests/long/$name.sh")
    done
    [ $# -gt 0 ] || scripts=(tests/long/*.sh)
    for script in "${scripts[@]}"; do
        [ -f "$script" ] || die "there is no $script"
    done
    build_with_tests all
    for script in "${scripts[@]}"; do
        say "running $script"
        HAIRLINE_BUILD=$build bash "$script" || failed+=("$script")
    done
    [ ${#failed[@]} -eq 0 ] || die "failed: ${failed[*]}"
}

build_preset() {
    cd "$root"
    case $1 in
    gcc | gcc-debug | clang | clang-debug | sanitize)
        want_test_packages
        has_command ninja || want ninja-build ninja-build ninja ninja
        [[ $1 != clang* ]] || has_command clang || want clang clang clang -
        install_wanted
        ;;
    *) cmake/prefix.sh "$1" ;;
    esac
    cmake --preset "$1" --log-level=WARNING -DHAIRLINE_WERROR="${HAIRLINE_WERROR:-OFF}" >/dev/null
    cmake --build "build/$1" --parallel "$jobs"
}

wrong_usage() {
    say "$@"
    usage >&2
    exit 2
}

[ $# -gt 0 ] || wrong_usage "name a command"
command=$1
shift
case $command in
play) run_play "$@" ;;
test) run_test "$@" ;;
long) run_long "$@" ;;
bench)
    [ $# -eq 0 ] || wrong_usage "bench takes no arguments"
    offer_pygame
    build_with_tests bench
    ;;
build)
    [ $# -eq 1 ] || wrong_usage "build takes one preset"
    build_preset "$1"
    ;;
-h | --help | help) usage ;;
*) wrong_usage "unknown command: $command" ;;
esac
