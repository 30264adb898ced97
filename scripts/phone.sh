# Sourced by scripts/android and scripts/ios.
# shellcheck shell=bash
# shellcheck source=scripts/toolchain.sh
. "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

missing=""
lacks() { missing="$missing"$'\n'"  - $*"; }

# Tauri asks rustup about targets, so the app is built with rustup's Rust.
check_common_tools() {
  has rustup || lacks "rustup, with Rust 1.$OLDEST_RUST_MINOR or later"
  has npm || lacks "Node.js 20 or later, with npm"
}

stop_if_lacking() {
  [ -z "$missing" ] || die "To build for $1, this machine still needs:$missing"
}

# The bundle is made with the usual tools, and all that follows with rustup's.
prepare() {
  need_web_tools
  build_web
  need_tauri
  PATH=$(dirname "$(rustup which cargo)"):$PATH
  rustup target add "$@"
}

# Sets `config`, for Tauri. LUDO_SERVER is the default server, and its room links open the app.
configure_links() {
  config="{}"
  [ -n "${LUDO_SERVER:-}" ] || { say "LUDO_SERVER is not set, so the app has no server of its own." && return; }
  export TAURI_LUDO_SERVER=$LUDO_SERVER
  config=$(node src-tauri/link-config.mjs "$LUDO_SERVER")
  [ "$config" != "{}" ] || say "Only an https server on its own domain can have its links open the app."
}
