#!/usr/bin/env bash
# Builds the web app into ui/dist, and its compressed copies into ui/packed. `build_web` in
# scripts/toolchain.sh runs this, with the profile: web, or draft.
set -euo pipefail
cd "$(dirname "$0")"
ui=$PWD profile=$1
target=${CARGO_TARGET_DIR:-$ui/../target}
wasm=(--quiet --locked --target wasm32-unknown-unknown)
sum() { cat "$@" | cksum | cut -d' ' -f1; }

if [ "$profile" = draft ]; then
  worker_profile="worker-draft" natives=(--package ludo-web-tools)
else
  worker_profile=worker natives=(--package ludo-web-tools --package ludo-ui)
fi
cargo build --quiet --locked --profile tools "${natives[@]}" &
tools_build=$!
# The worker holds Hard. It is built apart, as only it may need vector instructions.
RUSTFLAGS="-C target-feature=+simd128" cargo build "${wasm[@]}" --profile $worker_profile --package ludo-thinker --features worker &
worker_build=$!
trap 'kill "$tools_build" "$worker_build" 2>/dev/null || true' EXIT
# The relocations tell the tools what each chunk needs.
cargo rustc "${wasm[@]}" --profile "$profile" --package ludo-ui -- -C link-arg=--emit-relocs
wait "$tools_build"
wait "$worker_build"
tools=$target/tools/ludo-web-tools

stage=$target/web-stage
rm -rf "$stage"
mkdir -p "$stage/dist" "$stage/packed"
cd "$stage/dist"
cp -R "$ui"/static/* "$ui/../icons/icon.svg" .

# Every other file has a sum of its contents in its name, so a browser may keep it for good.
built=$target/wasm32-unknown-unknown/$worker_profile/thinker.wasm
worker=thinker-$(sum "$built" "$ui/worker.js" "$ui"/../core/weights/*.bin)
"$tools" worker "$built" "$worker"
cat "$ui/worker.js" >>"$worker.js"
for net in "$ui"/../core/weights/*.bin; do cp "$net" "$worker-$(basename "$net")"; done

room_files=$("$tools" page "$target/wasm32-unknown-unknown/$profile/ludo-ui.wasm" page)

# wasm-opt is used where there is one. Before version 116 it breaks wasm-bindgen's tables.
version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
if [ "${version:-0}" -ge 116 ] && [ "$profile" != draft ]; then
  set -- --strip-debug --strip-producers --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue
  for file in page/*.wasm; do
    # Like functions compress better when they are left whole and alike, and lie together.
    wasm-opt -Oz --skip-pass=local-cse --one-caller-inline-max-function-size 0 --zero-filled-memory \
      --low-memory-unused --reorder-functions-by-name "$@" "$file" -o "$file" 2> >(grep -v "unknown name subsection" >&2)
  done
  wasm-opt -O3 --enable-simd "$@" "${worker}_bg.wasm" -o "${worker}_bg.wasm"
fi
page=page-$(sum page/*)
mv page "$page"

# The loader is a file, so the content security policy needs no exception for inline scripts.
cat "$ui"/{translate,early,start}.js >start.js
loader=start-$(sum start.js).js
mv start.js "$loader"
# Each component's styles lie beside it. The page gets them as one file, shared tokens first.
cat "$ui"/src/{.,parts,board,table,screens,review,services,online}/*.css >"$ui/styles.generated.css"
styles=styles-$(sum "$ui/styles.generated.css").css
cp "$ui/styles.generated.css" "$styles"
words=words-$(sum "$ui"/../locales/*.ftl)
# Tauri calls a file of an unknown kind HTML, and on an old Android WebView wry then rewrites it.
for file in "$ui"/../locales/*.ftl; do cp "$file" "$words-$(basename "$file").txt"; done
problems=$("$tools" shrink "$loader" "$page"/*.js "$styles" ./*.ftl.txt)

# A draft has no early pages or privacy pages, and says what it is, so that it is never shipped.
if [ "$profile" = draft ]; then
  touch draft.txt ../home.html ../invitation.html
else
  for early in home invitation; do "$target/tools/ludo-ui" $early >../$early.html; done
  "$target/tools/ludo-ui" privacy "$styles"
fi

files=$(find . -type f ! -name draft.txt ! -name 'privacy*.html' ! -name split_shell.wasm | sed 's|^\./||' | LC_ALL=C sort)
# shellcheck disable=SC2086
version=$(sum $files ../home.html "$ui"/{index.html,service-worker.js,notifications.js,build.sh})
tags=$(printf '<meta name="%s" content="%s">' version "$version" page "$page" thinker "$worker.js" words "$words")
tags="$tags<link rel=\"stylesheet\" href=\"$styles\"><script type=\"module\" blocking=\"render\" src=\"$loader\"></script>"
# html_with EARLY_PAGE MORE_TAGS
html_with() {
  sed -e "s|<!-- build.sh puts the styles.*|$2$tags|" -e "s|role=\"alert\">|&$problems|" \
    -e "/<!-- build.sh puts the early/r ../$1.html" -e "/<!-- build.sh/d" "$ui/index.html"
}
html_with home "" >index.html
html_with invitation "<meta name=\"needed\" content=\"$room_files\">" >invitation.html

{
  echo "const VERSION = \"$version\";"
  echo "const WORDS = \"$words\";"
  echo "const FILES = [\"./\",$(echo "$files" | sed -e '/-en\.ftl/!{/\.ftl/d;}' -e 's|.*|"&",|' | tr -d '\n')];"
  cat "$ui/service-worker.js" "$ui/notifications.js"
} >sw.js

# For the server. A static host compresses by itself.
if [ "$profile" != draft ]; then
  mkdir "../packed/$page"
  # shellcheck disable=SC2016
  printf '%s\n' index.html ./*-*.js ./*.wasm "$page"/* ./*.css ./*.txt ./*.bin | xargs -P 2 -n 1 sh -c '
    gzip -9 -n <"$0" >"../packed/$0.gz"
    if command -v brotli >/dev/null; then brotli <"$0" >"../packed/$0.br"; fi'
fi
rm -rf "$ui/dist" "$ui/packed"
mv "$stage/dist" "$stage/packed" "$ui/"
# Cargo goes by its time.
touch "$ui/dist"
