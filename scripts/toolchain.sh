# Sourced by the other scripts: finds the tools, and installs what is missing into a cache outside
# the checkout. It keeps to bash 3.2 and POSIX tools, for macOS.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
CACHE=${LUDO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ludo}
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
export CARGO_TARGET_DIR=$TARGET

# The one version that sqlx takes and for which conda-forge has the wasm, iOS and ARM libraries.
CONDA_RUST=1.94.0
OLDEST_RUST_MINOR=94
# The one version of the programs, the packages and the phone apps.
# shellcheck disable=SC2034
VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
PATH=$CACHE/rust-$CONDA_RUST/bin:$PATH:$HOME/.cargo/bin

say() { printf '==> %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
is_mac() { [ "$(uname)" = Darwin ]; }

# within SECONDS COMMAND...: macOS has no timeout(1).
within() { perl -e 'alarm shift; exec @ARGV or exit 127' "$@"; }

# system_packages PURPOSE PACKAGE...: installs them if it may, or else prints the line that does.
system_packages() {
  local purpose=$1 as_root=""
  shift
  if ! has apt-get; then
    say "For $purpose, install your system's version of: $*"
    return 1
  fi
  if [ "$(id -u)" != 0 ]; then
    as_root="sudo -n"
    if ! $as_root true 2>/dev/null; then
      say "For $purpose, run: sudo apt-get install $*"
      return 1
    fi
  fi
  say "Installing $* for $purpose"
  local apt=(apt-get ${APT_LIST:+-o "Dir::Etc::sourcelist=$APT_LIST"})
  $as_root "${apt[@]}" update -qq >&2 &&
    $as_root env DEBIAN_FRONTEND=noninteractive "${apt[@]}" install -y -qq --no-install-recommends "$@" >/dev/null
}

has_rust_for() {
  local minor
  minor=$(rustc --version 2>/dev/null | cut -d. -f2)
  [ "${minor:-0}" -ge $OLDEST_RUST_MINOR ] && [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]
}

# conda-forge has no standard library for Android, so there it is checked from its source.
has_rust_source() { [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]; }

# need_rust_for TARGET: uses what is installed, else micromamba, else rustup.
need_rust_for() {
  has_rust_for "$1" && return
  if has micromamba; then
    say "Installing Rust $CONDA_RUST from conda-forge (about a minute)"
    MAMBA_ROOT_PREFIX=$CACHE/mamba micromamba create -y -q -p "$CACHE/rust-$CONDA_RUST" -c conda-forge \
      "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" \
      "rust-src=$CONDA_RUST" "rust-std-aarch64-apple-ios=$CONDA_RUST" \
      "rust-std-aarch64-unknown-linux-gnu=$CONDA_RUST" binaryen brotli >&2 || rm -rf "$CACHE/rust-$CONDA_RUST"
    hash -r
    has_rust_for "$1" && return
  fi
  if has rustup; then
    say "Adding $1 with rustup (at most five minutes)"
    within 300 rustup target add "$1" >&2 && has_rust_for "$1" && return
  fi
  die "Ludo needs Rust 1.$OLDEST_RUST_MINOR or later with the $1 target. Install micromamba; or install" \
    "rustup and run: rustup update stable && rustup default stable && rustup target add $1"
}

need_linker() {
  if is_mac; then
    xcode-select -p >/dev/null 2>&1 || die "For Apple's compilers, run: xcode-select --install"
  else
    has cc || system_packages "linking Rust programs" build-essential || exit 1
  fi
}

# need_cargo_tool CRATE ARGUMENT...
need_cargo_tool() {
  PATH=$PATH:$CACHE/$1/bin
  has "$1" && return
  say "Installing $1 (a few minutes)"
  (unset CARGO_TARGET_DIR && CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_OPT_LEVEL=2 cargo install --quiet --locked --root "$CACHE/$1" "$@")
}

need_web_tools() {
  need_linker
  need_rust_for wasm32-unknown-unknown
}

# The can_* functions install what they may, and fail if something is still missing.

can_build_app() {
  is_mac || pkg-config --exists webkit2gtk-4.1 2>/dev/null ||
    system_packages "the app's window" libwebkit2gtk-4.1-dev pkg-config
}

# node_packages FOLDER PURPOSE
node_packages() {
  has npm || system_packages "$2" nodejs npm || return
  if [ "$(node -p 'process.versions.node.split(".")[0]')" -lt 20 ]; then
    say "For $2, install Node.js 20 or later."
    return 1
  fi
  if ! cmp -s "$1/package-lock.json" "$1/node_modules/.installed"; then
    say "Installing the packages for $2"
    (cd "$1" && npm ci --silent && cp package-lock.json node_modules/.installed)
  fi
}

can_run_node() { node_packages tests "the end-to-end tests"; }
need_tauri() { node_packages src-tauri "Tauri's command line" || exit 1; }

# Gradle and Xcode call it back in the way that it was started, so that is always through npm.
tauri() { (cd src-tauri && npm run --silent tauri -- "$@"); }

# from_conda TOOL
from_conda() {
  PATH=$PATH:$CACHE/$1/bin
  has "$1" && return
  has micromamba || die "Install $1, or micromamba."
  say "Installing $1 from conda-forge"
  MAMBA_ROOT_PREFIX=$CACHE/mamba micromamba create -y -q -p "$CACHE/$1" -c conda-forge "$1" >&2
}

find_chrome() {
  local chrome
  for chrome in "${CHROME:-}" chromium chromium-browser google-chrome google-chrome-stable chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium"; do
    if [ -n "$chrome" ] && has "$chrome"; then
      CHROME=$(command -v "$chrome")
      export CHROME
      return
    fi
  done
  return 1
}

can_drive_browser() {
  can_run_node && { find_chrome || { system_packages "the browser tests" chromium && find_chrome; }; } &&
    { is_mac || [ -n "$(fc-list :lang=bn 2>/dev/null)" ] || system_packages "the tests of other scripts" fontconfig fonts-noto-core; }
}

can_drive_window() {
  if is_mac; then
    say "macOS has no WebDriver for an app's window."
    return 1
  fi
  can_build_app && can_drive_browser && {
    { has WebKitWebDriver && has xvfb-run && has xauth && has xdotool && has dbus-run-session; } ||
      system_packages "the window tests" webkit2gtk-driver xvfb xauth xdotool dbus
  }
}

# Debian keeps the server's programs off the PATH.
can_run_postgres() {
  find_postgres() {
    local bin
    for bin in /usr/lib/postgresql/*/bin; do [ ! -x "$bin/initdb" ] || PATH=$bin:$PATH; done
    has initdb
  }
  find_postgres || { system_packages "the tests on PostgreSQL" postgresql && find_postgres; }
}

can_run_servers() {
  PATH=$PATH:/usr/sbin
  can_drive_browser && can_run_postgres && {
    { has nginx && has openssl && has pebble; } || system_packages "the tests of the proxy and of https" nginx openssl pebble
  }
}

# The base is made here, so that the test needs no registry of images.
can_run_containers() {
  export LUDO_BASE_IMAGE=localhost/ludo-test-base
  if [ "$(id -u)" != 0 ]; then
    say "The container's test needs root."
    return 1
  fi
  from_conda docker-compose
  can_drive_browser && { { has podman && has mmdebstrap; } || system_packages "the container's test" podman runc netavark iptables mmdebstrap; } && {
    podman image exists $LUDO_BASE_IMAGE || mmdebstrap --quiet --variant=apt trixie | podman import - $LUDO_BASE_IMAGE
  }
}

can_trace() {
  if is_mac; then
    say "macOS has no strace."
    return 1
  fi
  can_run_node && { has strace || system_packages "the test that a move is synced to disk" strace; }
}

# With no SDK nothing can be linked, but every line for a phone can still be checked.
can_check_phones() {
  can_run_node && { { has clang && has llvm-ar; } || system_packages "type-checking for phones" clang llvm; } &&
    need_rust_for aarch64-apple-ios && { has_rust_source || need_rust_for aarch64-linux-android; }
}

can_generate_android() {
  can_check_phones && { has javac || system_packages "generating the Android project" default-jdk-headless; }
}

can_run_arm() {
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
  can_drive_browser && need_rust_for aarch64-unknown-linux-gnu && {
    { has qemu-aarch64 && has aarch64-linux-gnu-gcc; } ||
      system_packages "the tests on ARM" qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  }
}

# Debian 12's own Orca is too old to say an app's announcements, so it comes from the backports.
can_run_orca() {
  local purpose="the screen reader's test" packages=(orca speech-dispatcher matchbox-window-manager)
  can_drive_window || return
  if has orca && has matchbox-window-manager && ! dpkg-query -W orca 2>/dev/null | grep -q '[[:space:]]43\.'; then
    return
  elif grep -qs '^12\.' /etc/debian_version; then
    {
      cat /etc/apt/sources.list 2>/dev/null || true
      # shellcheck disable=SC2016
      apt-get indextargets --format 'deb $(REPO_URI) bookworm-backports main' 'Codename: bookworm' 'Origin: Debian' | head -n 1
    } >"$CACHE/backports.list"
    APT_LIST=$CACHE/backports.list system_packages "$purpose" -t bookworm-backports "${packages[@]}"
  else
    system_packages "$purpose" "${packages[@]}"
  fi
}

# The sum of everything that the web app is built from.
web_sources() {
  find Cargo.* client core icons locales server/api ui -type f ! -path '*/tests/*' ! -path '*/benches/*' \
    ! -path 'ui/dist/*' ! -path 'ui/packed/*' ! -name '*.generated.*' | LC_ALL=C sort | xargs cksum | cksum
}

# build_bundle PROFILE TIME
# A bundle that is written again, with nothing changed, would have the app linked again.
build_bundle() {
  local sources stamp=ui/stamp.generated.txt
  sources=$(web_sources)
  # The whole bundle serves where a draft would.
  if [ -f ui/dist/index.html ] && grep -qsxE "(web|$1) $sources" $stamp; then
    return
  fi
  say "Building the web app ($2 the first time, on two cores)"
  rm -f $stamp
  ui/build.sh "$1" &&
    echo "$1 $sources" >$stamp
}

build_web() { build_bundle web "about four minutes"; }

# A draft lacks the early pages, and is neither made small nor compressed.
build_web_draft() { build_bundle draft "about two minutes"; }
