// Shows "your turn". This is the second part of the service worker, and server/src/push/message.rs
// says what a push holds.

/** A server that crashes just after sending a push sends it again. */
async function isRepeat({ code, version }) {
  const [shown, name] = [await caches.open(`ludo-shown ${registration.scope}`), `${registration.scope}shown/${code}`];
  const last = await shown.match(name);
  if (last && Number(await last.text()) === version) return true;
  await shown.put(name, new Response(version));
  return false;
}

/**
 * Every push is shown, and a repeat only makes no sound. Safari ends a subscription at the third push
 * that shows nothing (`maxSilentPushCount` in WebKit's `WebPushDaemonConstants.h`).
 */
async function show(message) {
  const isNew = !(await isRepeat(message).catch(console.warn));
  const { code, title, body, lang, dir } = message;
  await registration.showNotification(title, { body, lang, dir, tag: code, renotify: isNew, silent: !isNew, icon: "icons/maskable-512.png" });
  await navigator.setAppBadge?.((await registration.getNotifications()).length);
}

async function openRoom(code) {
  const [address, [page]] = [`${registration.scope}#/room/${code}`, await clients.matchAll({ type: "window" })];
  await (page ? Promise.all([page.navigate(address), page.focus()]) : clients.openWindow(address));
}

/** One at a time, or two copies would both find that they are the first. */
let showing = Promise.resolve();

self.addEventListener("push", (event) => {
  showing = showing.then(() => show(event.data.json())).catch(console.warn);
  event.waitUntil(showing);
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const opening = openRoom(event.notification.tag).catch(console.warn);
  event.waitUntil(opening);
});
