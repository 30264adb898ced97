# Sourced by scripts/android and scripts/ios.
# shellcheck shell=bash
# shellcheck source=scripts/toolchain.sh
. "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

missing=""
lacks() { missing="$missing"$'\n'"  - $*"; }

# Tauri asks rustup about targets, so the app is built with rustup's Rust.
check_common_tools() {
  local minor
  minor=$("$(rustup which rustc 2>/dev/null)" --version 2>/dev/null | cut -d. -f2 || true)
  [ "${minor:-0}" -ge $OLDEST_RUST_MINOR ] ||
    lacks "rustup, with Rust 1.$OLDEST_RUST_MINOR or later: rustup update stable && rustup default stable"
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

# Sets `config`, the flags that add to tauri.conf.json, and `domain`, whose room links open the app.
# Phone builds do not take Cargo's version by themselves: every upload would be version 1
# (`generate_tauri_properties` in the CLI's src/mobile/android/mod.rs).
configure() {
  local links
  config=(--config "{\"version\":\"$VERSION\"}") domain=""
  [ -n "${LUDO_SERVER:-}" ] || { say "LUDO_SERVER is not set, so the app has no server of its own." && return; }
  export TAURI_LUDO_SERVER=$LUDO_SERVER
  links=$(node src-tauri/link-config.mjs "$LUDO_SERVER")
  config+=(--config "$links")
  domain=$(node -p 'JSON.parse(process.argv[1]).plugins?.["deep-link"].mobile.at(-1).host ?? ""' "$links")
  [ -n "$domain" ] || say "Only an https server on its own domain can have its links open the app."
}
