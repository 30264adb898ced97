// Starts the app, or says why it cannot. This has to parse in browsers that are too old for the rest.

const fileOf = (name) => new URL(document.querySelector(`meta[name=${name}]`).content, document.baseURI).href;

/** The splash is drawn first, so that the wasm's download does not hold it up. */
function afterTheSplash(next) {
  if (document.hidden || window.__TAURI__) return next();
  new PerformanceObserver(next).observe({ type: "largest-contentful-paint", buffered: true });
  setTimeout(next, PerformanceObserver.supportedEntryTypes.includes("largest-contentful-paint") ? 500 : 0);
}

function watchTextSize() {
  const [page, ruler] = [document.documentElement, Object.assign(document.createElement("i"), { className: "ruler" })];
  const observer = new ResizeObserver(() => page.classList.toggle("large-text", page.clientWidth < ruler.offsetWidth));
  for (const element of [page, page.appendChild(ruler)]) observer.observe(element);
}

/** While the wasm downloads: the first use of the store, and of each weight of the font, is slow. */
async function warmUp() {
  const splash = document.querySelector(".splash");
  for (const style of ["600 1rem", "600 0.8125rem", "800 0.75rem", "800 0.9375rem", "800 1.1875rem", "900 2rem"]) {
    const sample = Object.assign(document.createElement("small"), { className: "spoken", ariaHidden: "true", textContent: "Ludo, a game." });
    sample.style.font = `${style} Nunito, system-ui, sans-serif`;
    splash.appendChild(sample).getBoundingClientRect();
    await new Promise((next) => setTimeout(next));
  }
  return localStorage.length;
}

/** The page has a message of each language that Ludo speaks. This is the one for the device, or else the English one. */
function inOwnLanguage(message) {
  const inLanguage = (tag) => document.querySelector(`.${message}:lang(${CSS.escape(tag.split("-")[0])})`);
  return navigator.languages.concat("en").map(inLanguage).find(Boolean);
}

async function fetchWords(tag) {
  const response = await fetch(`${fileOf("words")}-${tag}.ftl`);
  const words = await response.clone().text();
  // Some hosts answer for a missing file with their page. The type is no guide, as Tauri calls these files HTML.
  if (!response.ok || !words.startsWith("language-name")) throw new Error(`there is no ${response.url}`);
  // The service worker finds them there, and so keeps only the languages that have been wanted.
  if (window.caches && !window.__TAURI__) {
    caches.open(`ludo-words ${new URL(".", response.url)}`).then((cache) => cache.put(response.url, response)).catch(console.warn);
  }
  return words;
}

async function start() {
  if (!window.HTMLDialogElement) throw new Error();
  watchTextSize();
  await new Promise(afterTheSplash);
  warmUp().catch(console.warn);
  const [wasmFile, scriptFile] = window.__TAURI__ ? ["./app_bg.wasm", "./app.js"] : [fileOf("wasm"), fileOf("script")];
  const wordsOf = async (tag) => [tag, await fetchWords(tag)];
  const words = wordsOf(inOwnLanguage("start-failed").lang).catch(() => wordsOf("en"));
  const [wasm, app, firstWords] = await Promise.all([fetch(wasmFile), import(scriptFile), words]);
  Object.assign(window, { LUDO_WORDS: firstWords, LUDO_FETCH_WORDS: fetchWords });
  await app.default({ module_or_path: wasm });
}

function explain(error) {
  const isTooOld = !window.HTMLDialogElement || /^(Syntax|Compile|Reference)Error$/.test(error.name);
  inOwnLanguage(isTooOld ? "start-too-old" : "start-failed").hidden = false;
}

// Plain HTTP has no service worker, and the app needs none.
function keepForOffline() {
  if (window.__TAURI__ || !navigator.serviceWorker) return;
  // It downloads Hard, which can wait until the first screen has settled.
  setTimeout(() => navigator.serviceWorker.register("sw.js").catch(console.warn), 1500);
  // Firefox asks the player, so this waits until there is a game to keep.
  const persist = () => {
    if (!/^#\/(game|room)\//.test(location.hash)) return;
    removeEventListener("click", persist);
    if (navigator.storage) navigator.storage.persist().catch(console.warn);
  };
  addEventListener("click", persist);
}

start().then(keepForOffline, explain);
