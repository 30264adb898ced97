#!/bin/sh
# Trunk runs this after a build.
set -eu

is_draft() { [ "${LUDO_PROFILE:-}" = draft ]; }
if is_draft; then worker_profile="worker-draft"; else worker_profile=worker; fi

# The worker holds Hard. It is built apart, as only it may need vector instructions.
RUSTFLAGS="-C target-feature=+simd128" cargo build --quiet --locked --profile $worker_profile \
  --target wasm32-unknown-unknown --package ludo-thinker --features worker
builds=${CARGO_TARGET_DIR:-$PWD/../target}/wasm32-unknown-unknown
built=$builds/$worker_profile/thinker.wasm
worker=thinker-$(cat "$built" worker.js ../core/weights/*.bin | cksum | cut -d' ' -f1)
wasm-bindgen --target no-modules --no-typescript --out-dir "$TRUNK_STAGING_DIR" --out-name "$worker" "$built"
cat worker.js >>"$TRUNK_STAGING_DIR/$worker.js"
# The worker fetches the net of the game in hand, and the service worker keeps them all.
for net in ../core/weights/*.bin; do
  cp "$net" "$TRUNK_STAGING_DIR/$worker-$(basename "$net")"
done

# The app's page, which a browser never fetches. See `is_app` in src/bridge.rs.
if ! is_draft; then
  cargo build --quiet --locked --profile web --target wasm32-unknown-unknown --package ludo-ui --features app
  wasm-bindgen --target web --no-typescript --out-dir "$TRUNK_STAGING_DIR" --out-name app "$builds/web/ludo-ui.wasm"
fi

ui=$PWD
cd "$TRUNK_STAGING_DIR"
script=$(echo ludo-ui-*.js)
wasm=$(echo ludo-ui-*_bg.wasm)

# wasm-opt is used where there is one. Before version 116 it breaks wasm-bindgen's tables.
version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')
if [ "${version:-0}" -ge 116 ] && ! is_draft; then
  set -- --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue
  # Like functions compress better when they are left whole and alike, and lie together.
  wasm-opt -Oz --skip-pass=local-cse --one-caller-inline-max-function-size 0 --zero-filled-memory \
    --low-memory-unused --reorder-functions-by-name --strip-debug --strip-producers "$@" "$wasm" -o "$wasm"
  wasm-opt --strip-debug "$@" app_bg.wasm -o app_bg.wasm
  wasm-opt -O3 --strip-debug --enable-simd "$@" "${worker}_bg.wasm" -o "${worker}_bg.wasm"
fi

# The loader is a file, so the content security policy needs no exception for inline scripts.
loader=start-$(cat "$ui/translate.js" "$ui/start.js" | cksum | cut -d' ' -f1).js
cat "$ui/translate.js" "$ui/start.js" >"$loader"

words=words-$(cat "$ui"/../locales/*.ftl | cksum | cut -d' ' -f1)
for file in "$ui"/../locales/*.ftl; do
  cp "$file" "$words-$(basename "$file")"
done
problems=$(cargo run --quiet --locked --manifest-path "$ui/shrink/Cargo.toml" --profile draft -- "$loader" "$script" ./*.css ./*.ftl)

files=$(find . -type f ! -name '*.txt' ! -name 'app[._]*' | sed 's|^\./||' | LC_ALL=C sort)
version=$(echo "$files" | xargs cat "$ui/service-worker.js" "$ui/notifications.js" "$ui/finish-bundle.sh" | cksum | cut -d' ' -f1)
tags=$(printf '<meta name="%s" content="%s">' version "$version" wasm "$wasm" script "$script" \
  thinker "$worker.js" words "$words")
tags="$tags<script type=\"module\" src=\"$loader\"></script>"
sed -e "/data-trunk/d" -e "s|</head>|$tags</head>|" -e "s|role=\"alert\">|&$problems|" index.html >page.html
mv page.html index.html

{
  echo "const VERSION = \"$version\";"
  echo "const WORDS = \"$words\";"
  echo "const FILES = [$(echo "$files" | sed -e '/-en\.ftl$/!{/\.ftl$/d;}' -e 's|^index.html$|./|' -e 's|.*|"&",|' | tr -d '\n')];"
  cat "$ui/service-worker.js" "$ui/notifications.js"
} >sw.js

# For the server. A static host compresses by itself.
rm -rf "$ui/packed"
mkdir "$ui/packed"
! is_draft || exit 0
for file in ./index.html ./*-*.js ./*-*.wasm ./*.css ./*.ftl ./*.bin; do
  gzip -9 -n <"$file" >"$ui/packed/$file.gz"
  if command -v brotli >/dev/null; then brotli <"$file" >"$ui/packed/$file.br"; fi
done
