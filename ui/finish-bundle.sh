#!/bin/sh
# Trunk runs this after a build.
set -eu

# The worker holds Hard. It is built apart, as only it may need vector instructions.
RUSTFLAGS="-C target-feature=+simd128" cargo build --quiet --locked --profile worker \
  --target wasm32-unknown-unknown --package ludo-thinker --features worker
built=${CARGO_TARGET_DIR:-$PWD/../target}/wasm32-unknown-unknown/worker/thinker.wasm
worker=thinker-$(cat "$built" worker.js | cksum | cut -d' ' -f1)
wasm-bindgen --target no-modules --no-typescript --out-dir "$TRUNK_STAGING_DIR" --out-name "$worker" "$built"
cat worker.js >>"$TRUNK_STAGING_DIR/$worker.js"

cd "$TRUNK_STAGING_DIR"
script=$(echo ludo-ui-*.js)
wasm=$(echo ludo-ui-*_bg.wasm)

# wasm-opt is used where there is one. Before version 116 it breaks wasm-bindgen's tables.
version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')
if [ "${version:-0}" -ge 116 ]; then
  set -- --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue
  wasm-opt -Os "$@" "$wasm" -o "$wasm"
  wasm-opt -O3 --strip-debug --enable-simd "$@" "${worker}_bg.wasm" -o "${worker}_bg.wasm"
fi

# The loader is a file, so the content security policy needs no exception for inline scripts.
# It is named after the wasm, so that a cached one never asks for a wasm that has gone.
loader="start-${wasm%_bg.wasm}.js"
echo "import start from './$script'; start({ module_or_path: '$wasm' });" >"$loader"
tags="<meta name=\"thinker\" content=\"$worker.js\"><link rel=\"preload\" href=\"$wasm\" as=\"fetch\" crossorigin>"
tags="$tags<link rel=\"modulepreload\" href=\"$script\"><script type=\"module\" src=\"$loader\"></script>"
sed -e "/data-trunk/d" -e "s|</head>|$tags</head>|" index.html >page.html
mv page.html index.html
