# shellcheck shell=bash
# Sourced by the other scripts. Moves to the top of the checkout and defines the need_* functions,
# each of which installs only what is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Outside the checkout, so that a fresh clone reuses the tools.
TOOLS=${TALLOW_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tallow/tools}
export PATH="$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

WASM=wasm32-unknown-unknown
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121

have() { command -v "$1" >/dev/null; }
say() { echo "tallow: $*" >&2; }
die() {
  say "$@"
  exit 1
}

from_conda() {
  have micromamba || return 1
  say "installing $* in $TOOLS"
  # This makes the folder an environment, even if cargo or npm wrote to it first.
  mkdir -p "$TOOLS/conda-meta"
  touch "$TOOLS/conda-meta/history"
  micromamba install --quiet --yes --prefix "$TOOLS" --override-channels -c conda-forge "$@" >&2 && hash -r
}

from_apt() {
  have apt-get || return 1
  say "installing $* with apt-get"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -qq -y "$@" >&2
}

# Takes a program from its makers' release, if scripts/releases.sha256 pins one of that version for this machine.
from_release() (
  program=$1 version=$2
  pin=$(grep -E "/v?$version/$program-.*$(uname -m | sed s/arm64/aarch64/)-.*$(uname -s | tr LD ld)" scripts/releases.sha256) &&
    have curl && folder=$(mktemp -d) || exit
  trap 'rm -rf "$folder"' EXIT
  say "downloading $program $version into $TOOLS"
  # A network that swallows the request must not hold up the fallback.
  curl --fail --silent --show-error --location --connect-timeout 5 --speed-limit 1000 --speed-time 10 \
    --output "$folder/archive" "${TALLOW_RELEASES:-https://github.com}/${pin##* }" || exit
  sum=$(if have sha256sum; then sha256sum; else shasum -a 256; fi <"$folder/archive")
  [[ ${sum%% *} == "${pin%% *}" ]] || die "That download has the wrong checksum, and was not used."
  # It may be built for a newer system than this one, so try it first.
  tar -xzf "$folder/archive" -C "$folder" && built=$(find "$folder" -type f -name "$program") &&
    "$built" --version >/dev/null && mkdir -p "$TOOLS/bin" && mv -f "$built" "$TOOLS/bin/"
)

from_cargo() {
  say "compiling $1 into $TOOLS, which takes some minutes, once"
  cargo install --force --root "$TOOLS" "$@" && hash -r
}

need_node() {
  have node && have npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' && return
  from_conda nodejs=22 || die "Install Node.js 20 or later, then run this again."
}

need_rust() {
  have cc || from_apt build-essential || die "Install a C compiler, which Rust links with, then run this again."
  have rustc && [[ -d $(rustc --print target-libdir --target $WASM) ]] && return
  from_conda rust=$RUST_VERSION rust-std-$WASM=$RUST_VERSION && return
  have rustup || die "Install Rust with rustup, or install micromamba, then run this again."
  rustup target add $WASM
}

need_packages_of() {
  need_node
  [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
    npm ci --prefix "$1" --no-audit --no-fund --ignore-scripts
}

# The program and the crate must be of one version.
need_wasm_bindgen() {
  # Most of what it depends on serves its test runner, so only the crates that do the work are optimised.
  local locked crate profile=(--config profile.release.opt-level=0)
  for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    profile+=(--config "profile.release.package.$crate.opt-level=1")
  done
  locked=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2) == "$locked" ]] || from_release wasm-bindgen "$locked" ||
    from_cargo wasm-bindgen-cli --version "$locked" --bin wasm-bindgen "${profile[@]}"
}

need_build_tools() {
  need_packages_of scripts/site
  need_rust
  have trunk || from_conda trunk=$TRUNK_VERSION || from_release trunk $TRUNK_VERSION ||
    from_cargo trunk --version $TRUNK_VERSION --locked
  have wasm-opt || from_conda binaryen=$BINARYEN_VERSION ||
    npm install --global --prefix "$TOOLS" binaryen@$BINARYEN_VERSION
  need_wasm_bindgen
  # Trunk runs offline, which also stops cargo from fetching.
  cargo fetch --quiet
}

need_test_packages() {
  need_packages_of tests
}

need_chromium() {
  node tests/engines/installed.js chromium || from_apt chromium chromium-headless-shell || from_apt chromium ||
    tests/node_modules/.bin/playwright install chromium
}

# Where these cannot be had, their tests are skipped; in CI they fail.
need_other_browsers() {
  node tests/engines/installed.js firefox || from_apt firefox-esr || say "Firefox is not installed"
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    say "WebKitWebDriver is not installed"
}

need_linters() {
  need_packages_of scripts/site
  need_test_packages
  { cargo fmt --version && cargo clippy --version; } >/dev/null || rustup component add rustfmt clippy
  have shellcheck || from_conda shellcheck || from_apt shellcheck || die "Install shellcheck, then run this again."
  have actionlint || from_conda actionlint ||
    { have go && GOBIN="$TOOLS/bin" go install github.com/rhysd/actionlint/cmd/actionlint@latest; } ||
    die "Install actionlint, then run this again."
}
