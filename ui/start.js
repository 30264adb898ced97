// Starts the app, or says why it cannot. This has to parse in browsers that are too old for the rest.

/* global showEarlyPage */

const fileOf = (name) => new URL(document.querySelector(`meta[name=${name}]`).content, document.baseURI).href;

function watchTextSize() {
  const [page, ruler] = [document.documentElement, Object.assign(document.createElement("i"), { className: "ruler" })];
  const observer = new ResizeObserver(() => page.classList.toggle("large-text", page.clientWidth < ruler.offsetWidth));
  for (const element of [page, page.appendChild(ruler)]) observer.observe(element);
}

/** Storage may be blocked, or damaged. The app says so once it has started. */
function unlessStorageFails(action) {
  try {
    return action();
  } catch (error) {
    return console.warn(error);
  }
}

const settings = unlessStorageFails(() => JSON.parse(localStorage.getItem("ludo:settings"))) || {};

/** The page has a message of each language that Ludo speaks. This is in the player's, the device's, or English. */
function inOwnLanguage(message) {
  const inLanguage = (tag) => document.querySelector(`.${message}:lang(${CSS.escape(tag.split("-")[0])})`);
  return [].concat(settings.language || [], navigator.languages, "en").map(String).map(inLanguage).find(Boolean);
}

async function fetchWords(tag) {
  const response = await fetch(`${fileOf("words")}-${tag}.ftl.txt`);
  const words = await response.clone().text();
  // Some hosts answer for a missing file with their page.
  if (!response.ok || !words.startsWith("language-name")) throw new Error(`there is no ${response.url}`);
  // The service worker finds them there, and so keeps only the languages that have been wanted.
  if (window.caches && !window.__TAURI__) {
    caches.open(`ludo-words ${new URL(".", response.url)}`).then((cache) => cache.put(response.url, response)).catch(console.warn);
  }
  return words;
}

/** An invitation names the chunks of a room. The app then finds them in the browser's cache. */
function fetchWhatIsNeeded() {
  const needed = document.querySelector("meta[name=needed]");
  for (const name of needed ? needed.content.split(" ") : []) {
    fetch(`${fileOf("page")}/${name}.wasm`).then((response) => response.blob()).catch(console.warn);
  }
}

async function start() {
  if (!window.HTMLDialogElement) throw new Error();
  const language = inOwnLanguage("start-failed").lang;
  if (settings.theme) document.documentElement.dataset.theme = settings.theme;
  watchTextSize();
  if (!window.__TAURI__) unlessStorageFails(() => showEarlyPage(language));
  const wordsOf = async (tag) => [tag, await fetchWords(tag)];
  const words = wordsOf(language).catch(() => wordsOf("en"));
  const loading = Promise.all([fetch(`${fileOf("page")}/main_bg.wasm`), import(`${fileOf("page")}/main.js`), words]);
  fetchWhatIsNeeded();
  const [wasm, app, firstWords] = await loading;
  Object.assign(window, { LUDO_WORDS: firstWords, LUDO_FETCH_WORDS: fetchWords });
  await app.default({ module_or_path: wasm });
}

function explain(error) {
  console.warn(error);
  for (const page of document.querySelectorAll(".early")) page.remove();
  const isTooOld = !window.HTMLDialogElement || /^(Syntax|Compile|Reference)Error$/.test(error.name);
  inOwnLanguage(isTooOld ? "start-too-old" : "start-failed").hidden = false;
}

/** Firefox asks the player, so this waits until there is a game to keep. */
function keepTheSaves() {
  if (!/^#\/(game|room)\//.test(location.hash)) return;
  removeEventListener("click", keepTheSaves);
  if (navigator.storage && !window.__TAURI__) navigator.storage.persist().catch(console.warn);
}

addEventListener("click", keepTheSaves);
start().catch(explain);
