// Starts the app, or says why it cannot. This has to parse in browsers that are too old for the rest.

const [script, wasm] = ["script", "wasm"].map((id) => document.getElementById(id).href);

function explain(error) {
  const isTooOld = !window.HTMLDialogElement || /^(Syntax|Compile|Reference)Error$/.test(error.name);
  const inLanguage = (tag) => document.querySelector(`.start-${isTooOld ? "too-old" : "failed"}:lang(${CSS.escape(tag.split("-")[0])})`);
  navigator.languages.concat("en").map(inLanguage).find(Boolean).hidden = false;
}

// Plain HTTP has no service worker, and the app needs none.
function keepForOffline() {
  if (window.__TAURI__ || !navigator.serviceWorker) return;
  navigator.serviceWorker.register("sw.js").catch(console.warn);
  // Firefox asks the player, so this waits until there is a game to keep.
  const persist = () => {
    if (!/^#\/(game|room)\//.test(location.hash)) return;
    removeEventListener("click", persist);
    if (navigator.storage) navigator.storage.persist().catch(console.warn);
  };
  addEventListener("click", persist);
}

(window.HTMLDialogElement ? import(script) : Promise.reject(new Error()))
  .then((app) => app.default({ module_or_path: wasm }))
  .then(keepForOffline, explain);
