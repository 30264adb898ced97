// Keeps the web app for playing with no network. The build puts FILES, WORDS and VERSION before this.
// It answers with those files and nothing else, so no answer of the API is ever cached.

const HOME = registration.scope;
// Apps under other paths of a static host share its caches.
const OURS = `ludo ${HOME} `;
const CACHE = OURS + VERSION;
const isHashed = (file) => /\.(wasm|js|css|ftl\.txt|bin)$/.test(file);

/**
 * A host in the middle of an update may send the page of another version. And some hosts answer for
 * a file that they lack with their page, and 200.
 */
async function isExpected(file, response) {
  if (!response.ok) return false;
  if (file === "./") return (await response.clone().text()).includes(VERSION);
  return !/html/.test(response.headers.get("content-type"));
}

/** The second try goes past the browser's own cache, which may hold the first one's answer. */
async function download(file) {
  for (const cache of [isHashed(file) ? "default" : "no-cache", "reload"]) {
    const response = await fetch(file, { cache });
    // An unread body would keep one of the browser's six connections from the other files.
    const whole = new Response(await response.blob(), response);
    if (await isExpected(file, whole)) return whole;
  }
  throw new Error(`the host did not send ${file} of this version`);
}

/** This version's file for each language that a page has fetched. FILES has English, which a page falls back on. */
async function renewWords() {
  const cache = await caches.open(`ludo-words ${HOME}`);
  for (const { url } of await cache.keys()) {
    const file = `${WORDS}-${url.match(/(\w+)\.ftl/)[1]}.ftl.txt`;
    if (url === HOME + file) continue;
    await cache.put(file, await download(file));
    await cache.delete(url);
  }
}

/** If this fails, the old version stays, and the next visit tries again. */
async function install() {
  // A guest in a room has asked only for pushes.
  if (location.search) return skipWaiting();
  const responses = await Promise.all(FILES.map(download));
  await renewWords();
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  // Open pages keep running what they have loaded, and the next one gets this version.
  await skipWaiting();
}

/** An older version's files stay while a page is open that may still ask for Hard. */
async function tidy(opening) {
  const pages = await clients.matchAll();
  if (pages.some(({ id }) => id !== opening)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function kept(file, request) {
  // Only a file that this version lacks is taken from an older one, which may hold a wrong copy.
  const cacheName = file === "" || FILES.includes(file) ? CACHE : undefined;
  return (await caches.match(HOME + file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const file = request.url.slice(HOME.length).replace(/(^index\.html)?([?#].*)?$/, "");
  const [, room] = file.match(/^j\/([\w-]+)$/) ?? [];
  if (room) {
    // The app says that the server is not answering, and keeps trying.
    event.respondWith(fetch(request).catch(() => Response.redirect(`${HOME}#/room/${room}`)));
  } else if (file === "" || FILES.includes(file) || isHashed(file)) {
    event.respondWith(kept(file, request));
    if (request.mode === "navigate") event.waitUntil(tidy(event.resultingClientId));
  }
});
