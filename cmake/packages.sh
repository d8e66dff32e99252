# shellcheck shell=bash
# Installs missing system packages with apt, dnf, pacman or Homebrew. Other scripts source this.

say() {
    printf 'hairline: %s\n' "$*" >&2
}

die() {
    say "$@"
    exit 1
}

has_command() {
    command -v "$1" >/dev/null
}

# Homebrew comes last: on Linux it stands beside the system's own manager.
package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if has_command "$manager"; then
            echo "$manager"
            return
        fi
    done
    echo none
}

is_installed() {
    case $(package_manager) in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]] ;;
    dnf) rpm -q --whatprovides "$1" >/dev/null ;;
    pacman) pacman -T "$1" >/dev/null ;;
    brew) brew list --versions "$1" >/dev/null ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has_command sudo; then
        sudo "$@"
    else
        say "there is no sudo; run this as root, then try again: $*"
        return 1
    fi
}

install_packages() {
    case $(package_manager) in
    apt-get)
        # One stale third-party source fails the update, and need not stop the install.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# need_packages NAME...: installs those that are missing, and says which.
need_packages() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        say "installing ${missing[*]}"
        install_packages "${missing[@]}" >&2 || {
            say "could not install ${missing[*]}"
            return 1
        }
    fi
}

# For the scripts that know Debian's package names only.
need_debian_packages() {
    has_command apt-get || die "this needs Debian, with the packages $*"
    need_packages "$@"
}
