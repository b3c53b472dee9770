# shellcheck shell=bash
# Sourced by the other scripts: puts the tools for WebAssembly on the PATH, and installs any that is missing.

WASM=wasm32-unknown-unknown
WEB_TOOLS=$PWD/target/web-tools
# conda-forge has no WebAssembly library for 1.95.
CONDA_RUST=1.96

has_wasm_target() {
    [ -d "$(rustc --print target-libdir --target "$WASM")" ]
}

# From rustup where that works, and otherwise a whole toolchain from conda-forge.
need_wasm_target() {
    PATH=$WEB_TOOLS/rust/bin:$PATH
    has_wasm_target && return
    command -v rustup >/dev/null && rustup target add "$WASM" && return
    if ! command -v micromamba >/dev/null; then
        echo "Rust's $WASM target is needed. Install rustup or micromamba, and run this again." >&2
        exit 1
    fi
    echo "Installing Rust $CONDA_RUST from conda-forge into $WEB_TOOLS" >&2
    micromamba create -y -q -p "$WEB_TOOLS/rust" -c conda-forge "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
    hash -r
}

# It must be of the same version as the library.
need_wasm_bindgen() {
    PATH=$WEB_TOOLS/bin:$PATH
    local version
    version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')
    [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
    # It runs for seconds, so it is built in a hurry.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        cargo install --force --root "$WEB_TOOLS" --version "$version" --bin wasm-bindgen wasm-bindgen-cli
    hash -r
}

# The packages of web/package-lock.json. npm notes what it has installed in the file that is compared here.
need_node_modules() {
    [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || (cd web && npm ci --no-audit --no-fund)
}
