// Keeps the web app for playing with no network. The build puts FILES and VERSION before this.
// It answers with those files and nothing else, so no answer of the API is ever cached.

const HOME = registration.scope;
// Apps under other paths of a static host share its caches.
const OURS = `ludo ${HOME} `;
const CACHE = OURS + VERSION;
const isHashed = (file) => /\.(wasm|js|css|ftl)$/.test(file);

async function install() {
  const requests = FILES.map((file) => new Request(file, { cache: isHashed(file) ? "default" : "no-cache" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // A host in the middle of an update may have sent the page of another version.
  const page = await (await cache.match(HOME, { ignoreVary: true })).text();
  if (!page.includes(VERSION)) throw new Error("the page is not of this version");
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
  const cacheName = isHashed(file) ? undefined : CACHE;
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
