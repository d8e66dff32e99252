#!/usr/bin/env bash
# Prepares a cross target: installs its compiler and emulator, and makes a prefix with the libraries
# that it links. The libraries come from Debian's archive and are cached outside the checkout.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=cmake/packages.sh
. "$here/packages.sh"

target=${1:-}
cache=${HAIRLINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hairline}
prefix=$cache/$target

# apt-get with lists of its own, so that the system's stay as they are.
private_apt() {
    local state=$cache/apt
    apt-get -qq -o Dir::State::Lists="$state/lists" -o Dir::State::Status="$state/status" \
        -o Dir::Cache="$state" -o Dir::Etc::SourceList="$state/sources.list" \
        -o Dir::Etc::SourceParts=- -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o Acquire::Languages=none -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1 "$@"
}

debian_mirrors() {
    # shellcheck disable=SC2016 # The dollars are apt's.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u
}

update_private_apt() {
    [ -z "${apt_is_fresh:-}" ] || return 0
    [ -n "$(debian_mirrors)" ] || as_root apt-get update -qq || true
    [ -n "$(debian_mirrors)" ] || die "apt knows no Debian mirror, and the cross builds need one"
    mkdir -p "$cache/apt/lists/partial" "$cache/apt/archives/partial"
    : >"$cache/apt/status"
    debian_mirrors | awk '{ print "deb " $0; print "deb-src " $0 }' >"$cache/apt/sources.list"
    private_apt update
    apt_is_fresh=yes
}

# Unpacks Debian's source package $1, with its patches, as $cache/sources/$1.
fetch_source() {
    local sources=$cache/sources
    [ ! -d "$sources/$1" ] || return 0
    update_private_apt
    rm -rf "$sources/download"
    mkdir -p "$sources/download"
    (cd "$sources/download" && private_apt source --download-only "$1" &&
        dpkg-source --no-check -q -x ./*.dsc unpacked >/dev/null)
    mv "$sources/download/unpacked" "$sources/$1"
    rm -rf "$sources/download"
}

# build_library PACKAGE CMAKE_OPTION...: does nothing if it was built with these options before.
build_library() {
    local package=$1 stamp=$prefix/built/$1 tree=$prefix/tree log=$prefix/$1.log
    shift
    [ "$(cat "$stamp" 2>/dev/null)" != "$*" ] || return 0
    fetch_source "$package"
    say "building $package for $target"
    rm -rf "$tree"
    mkdir -p "$prefix/built"
    {
        cmake -S "$cache/sources/$package" -B "$tree" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            --toolchain "$here/toolchains/$target.cmake" --install-prefix "$prefix" \
            -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "$@" &&
            cmake --build "$tree" --target install
    } >"$log" 2>&1 || die "building $package failed; see $log"
    rm -rf "$tree" "$log"
    echo "$*" >"$stamp"
}

build_sdl() {
    build_library libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    build_library freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    build_library libsdl2-image -DSDL2IMAGE_{SAMPLES,VENDORED,AVIF,JXL,TIF,WEBP}=OFF \
        -DSDL2IMAGE_BACKEND_STB=ON
    build_library libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
    # With stb it uses neither library, yet its package file asks for both.
    sed -i -E '/find_dependency\((JPEG|PNG)\)/d' \
        "$prefix/lib/cmake/SDL2_image/SDL2_imageConfig.cmake"
}

# Gathers the notices of all that is linked in. $1 is the package with the target's C runtime.
gather_licences() {
    local sources=$cache/sources licences=$prefix/licences
    mkdir -p "$licences"
    cat "$sources"/libsdl2/{LICENSE.txt,debian/copyright} >"$licences/SDL2.txt"
    cat "$sources"/libsdl2-image/{LICENSE.txt,debian/copyright} >"$licences/SDL2_image.txt"
    cat "$sources"/libsdl2-ttf/LICENSE.txt >"$licences/SDL2_ttf.txt"
    cat "$sources"/freetype/{LICENSE.TXT,docs/FTL.TXT,debian/copyright} >"$licences/FreeType.txt"
    cat "/usr/share/doc/$1/copyright" >"$licences/${1%-common}.txt"
}

build_cmocka() {
    build_library cmocka -DWITH_EXAMPLES=OFF -DPICKY_DEVELOPER=OFF -DWITH_STATIC_LIB=ON "$@"
    # It always builds the shared library too, which would be found first.
    rm -f "$prefix"/lib/libcmocka.*
}

# Debian's own arm64 packages, unpacked: the very libraries that a player there has.
unpack_arm64_packages() {
    local stamp=$prefix/built/packages file
    [ "$(cat "$stamp" 2>/dev/null)" != "$*" ] || return 0
    say "unpacking $* for $target"
    update_private_apt
    private_apt install -y --download-only --no-install-recommends "$@"
    mkdir -p "$prefix/built"
    for file in "$cache"/apt/archives/*.deb; do
        dpkg-deb -x "$file" "$prefix"
        rm "$file"
    done
    # An absolute link would lead to the host's file.
    find "$prefix" -type l -lname '/*' | while read -r file; do
        ln -sfnr "$prefix$(readlink "$file")" "$file"
    done
    echo "$*" >"$stamp"
}

# conda_environment NAME PACKAGE...: for what Debian 12 does not have.
conda_environment() {
    local folder=$cache/$1
    shift
    [ "$(cat "$folder/packages" 2>/dev/null)" != "$*" ] || return 0
    has_command micromamba || die "$target needs micromamba, to install $* from conda-forge"
    say "installing $* from conda-forge"
    rm -rf "$folder"
    micromamba create -q -y -p "$folder" --override-channels -c conda-forge "$@"
    echo "$*" >"$folder/packages"
}

# CMake wants a program of its own for each tool.
wrap_zig() {
    local zig tool
    zig=$(command -v zig) || {
        conda_environment zig zig
        zig=$cache/zig/bin/zig
    }
    mkdir -p "$prefix/bin"
    for tool in "cc -target aarch64-macos" ar ranlib; do
        printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$zig" "$tool" >"$prefix/bin/${tool%% *}"
        chmod +x "$prefix/bin/${tool%% *}"
    done
}

# SDL cannot be built without Apple's SDK, but its headers are enough to compile against.
# declare_sdl_headers SOURCE_PACKAGE CMAKE_PACKAGE FOLDER
declare_sdl_headers() {
    fetch_source "$1"
    mkdir -p "$prefix/lib/cmake/$2"
    cat >"$prefix/lib/cmake/$2/$2Config.cmake" <<EOF
if(NOT TARGET $2::$2)
    add_library($2::$2 INTERFACE IMPORTED)
    target_include_directories($2::$2 INTERFACE "$cache/sources/$1/$3")
    target_link_options($2::$2 INTERFACE LINKER:-undefined,dynamic_lookup)
endif()
EOF
}

need_tools() {
    need_debian_packages cmake ninja-build dpkg-dev "$@"
}

case $target in
windows)
    need_tools gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 wine wine64
    build_sdl
    gather_licences mingw-w64-common
    build_cmocka
    ;;
web)
    need_tools emscripten nodejs
    export NODE_PATH=/usr/share/nodejs
    build_sdl
    gather_licences emscripten
    build_cmocka -DWITH_STACK_{PROTECTOR,PROTECTOR_STRONG,CLASH_PROTECTION}=OFF
    ;;
arm64)
    need_tools gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    unpack_arm64_packages libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libcmocka-dev
    ;;
arm64-core)
    need_tools gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    build_cmocka
    ;;
s390x)
    need_tools gcc-s390x-linux-gnu libc6-dev-s390x-cross qemu-user
    build_cmocka
    ;;
i686)
    need_tools gcc-i686-linux-gnu libc6-dev-i386-cross qemu-user
    build_cmocka
    ;;
compat)
    need_tools build-essential libcmocka-dev
    conda_environment compat 'sdl2>=2.32.50' sdl2_image sdl2_ttf libavif
    ;;
macos)
    need_tools
    wrap_zig
    declare_sdl_headers libsdl2 SDL2 include
    declare_sdl_headers libsdl2-image SDL2_image .
    declare_sdl_headers libsdl2-ttf SDL2_ttf .
    build_cmocka
    ;;
*)
    say "unknown target '$target': try windows, web, arm64, arm64-core, s390x, i686, compat or macos"
    exit 2
    ;;
esac
