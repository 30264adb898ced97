# Sourced by scripts/run for --share: a quick tunnel of Cloudflare's, which needs no account.
# shellcheck shell=bash

TUNNEL_SECONDS=60

is_running() { kill -0 "$1" 2>/dev/null; }

# prepare_to_share LOCAL_URL
prepare_to_share() {
  [[ $1 == http://127.0.0.1:[1-9]* ]] || die "To share, LUDO_LISTEN must be 127.0.0.1 with a port, such as 127.0.0.1:7420."
  # The window's rooms have to be on the server that is shared.
  unset LUDO_SERVER
  has cloudflared && return
  if is_mac; then
    die "To share, Ludo needs cloudflared. Run: brew install cloudflared"
  fi
  die "To share, Ludo needs cloudflared. Install it from https://github.com/cloudflare/cloudflared/releases/latest" \
    "(on Debian or Ubuntu, with: sudo dpkg -i cloudflared-linux-*.deb). It needs no account."
}

# open_tunnel LOCAL_URL SERVER_PROGRAM: sets `tunnel` to its process, and has the server make its links from the tunnel's.
open_tunnel() {
  # The tunnel would make that one public, which was not started for it.
  ! "$2" health >/dev/null 2>&1 || die "A server is running at $1 already. Stop it first."
  say "Asking Cloudflare for a link"
  tunnel_folder=$(mktemp -d)
  # A config file of the user's own tunnels would take this one over, and an update would restart it out of our
  # reach. http2 passes routers that block UDP. The server closes a connection that has been idle for 20 s.
  cloudflared tunnel --config /dev/null --no-autoupdate --protocol http2 --proxy-keepalive-timeout 15s \
    --grace-period 1s --pidfile "$tunnel_folder/pid" --url "$1" >"$tunnel_folder/log" 2>&1 &
  tunnel=$!
  # It prints the link at once, but writes that file only when the link leads here.
  local deadline=$((SECONDS + TUNNEL_SECONDS))
  until [ -f "$tunnel_folder/pid" ]; do
    is_running "$tunnel" || tunnel_failed "Cloudflare gave no link. Check your connection, and try again."
    [ $SECONDS -lt $deadline ] ||
      tunnel_failed "The tunnel did not connect in $TUNNEL_SECONDS seconds. This network may block its port, 7844."
    sleep 0.2
  done
  # Its log has other addresses too. The link is the one in a box.
  LUDO_PUBLIC_URL=$(sed -n 's/.*| *\(https:[^ ]*\) *|.*/\1/p' "$tunnel_folder/log")
  [ -n "$LUDO_PUBLIC_URL" ] || tunnel_failed "The tunnel did not say what its link is."
  export LUDO_PUBLIC_URL LUDO_TRUSTED_PROXY=127.0.0.1
}

# tell_of_tunnel SERVER_PROGRAM SERVER_PROCESS: once the server answers.
tell_of_tunnel() {
  until "$1" health >/dev/null 2>&1; do
    is_running "$2" || exit 1
    sleep 0.2
  done
  say "This server is now PUBLIC: anyone who has its link can use it. The link is $LUDO_PUBLIC_URL"
  say "It lasts for this run only. Under Friends, open a room and send its invitation. Ctrl-C ends both."
}

# watch_tunnel SERVER_PROCESS LAST_PROCESS: until the last process ends, or the link is lost.
watch_tunnel() {
  while is_running "$2" && is_running "$1"; do
    is_running "$tunnel" || tunnel_failed "The tunnel has stopped, and the link with it. Run this again for a new one."
    sleep 0.5
  done
  is_running "$1" || die "The server has stopped, and the link with it."
}

tunnel_failed() {
  tail -n 3 "$tunnel_folder/log" >&2
  die "$1"
}
