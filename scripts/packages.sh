# shellcheck shell=bash
# Sourced by the other scripts: finds what is missing from this system, says so, and installs it.

# To build, and to open a window with any graphics card or none.
GAME_PACKAGES=(build-essential pkg-config libasound2-dev libvulkan1 mesa-vulkan-drivers
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)
# To drive the game on a private display, to read the worksheets back, to set access control lists,
# to check students' programs, and to listen as a screen reader does.
TEST_PACKAGES=("${GAME_PACKAGES[@]}" xvfb xdotool xclip poppler-utils fonts-dejavu-core acl
    python3 default-jdk-headless bubblewrap dbus-daemon at-spi2-core gir1.2-atspi-2.0 python3-gi)
export GAME_PACKAGES TEST_PACKAGES

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [ "$(uname -s)" = Linux ]; then
            echo "This is not Debian or Ubuntu, so nothing is installed for you." >&2
            echo "You need your system's equivalents of: $*" >&2
        fi
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    echo "Installing missing system packages${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_cargo() {
    command -v cargo >/dev/null || PATH="$HOME/.cargo/bin:$PATH"
    if ! command -v cargo >/dev/null; then
        echo "Rust 1.95 or later is needed. Install it from https://rustup.rs and run this again." >&2
        exit 1
    fi
}

need_npm() {
    command -v npm >/dev/null || need_packages nodejs npm
}

# Rust's library for another system.
need_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

# A program from crates.io, kept in target/tools: its package, its version, and any more arguments for cargo.
need_tool() {
    local package=$1 version=$2
    shift 2
    PATH=$PWD/target/tools/bin:$PATH
    # It runs for seconds, so it is built in a hurry. Cargo does nothing if it is already there.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        cargo install --quiet --locked --root target/tools --version "$version" "$@" "$package"
}

WINDOWS=x86_64-pc-windows-gnu

need_windows_compiler() {
    need_packages build-essential gcc-mingw-w64-x86-64
    need_target "$WINDOWS"
}
