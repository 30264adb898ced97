// Slow rooms: being called only for choices, by a push, a title or a friend.

import { expect, test } from "../support/browser.js";
import { PushService, subscribeTo } from "../support/push-service.js";

test.describe.configure({ timeout: 180_000 });

/** A slow room that Omar opens through the API. `act` is his, and `play` goes on for as long as it waits for him. */
async function omarsRoom(server, fields) {
  const { token } = await server.call("/guests", { name: "Omar" });
  const { code, link } = await server.call("/rooms", { mode: "private", turn_seconds: null, ...fields }, token);
  const see = () => server.call(`/rooms/${code}`, null, token);
  const act = async (action) => server.call(`/rooms/${code}/actions`, { ...action, id: crypto.randomUUID(), version: (await see()).version }, token);
  const play = async () => {
    let room = await see();
    while (room.game.turn === room.you) {
      const [piece] = room.game.moves;
      room = await act(piece === undefined ? { type: "roll" } : { type: "move", piece });
    }
  };
  return { code, link, see, act, play };
}

test("the app asks for autoplay, suggests Quick, and then shows nobody a Roll button", async ({ phone, page, newPhone, server }) => {
  await phone.hurry();
  await page.goto("/#/new/friends");
  await phone.choose("Slow");
  await expect(page.getByRole("switch", { name: /Only call us for choices/ })).toBeChecked();
  await phone.tap(/Switch to Quick/);
  await expect(page.getByRole("radio", { name: "Quick" })).toBeChecked();
  await expect(phone.button(/Switch to Quick/)).toBeHidden();
  const [link, omar] = [await phone.host("Ana"), await newPhone()];
  await omar.join(link, "Omar");
  expect((await server.call(`/rooms/${link.split("/").pop()}`)).autoplay).toBe(true);
  await page.evaluate(() => {
    window.asked = new Set();
    const look = () => document.querySelectorAll(".controls > button:not(.waiting)").forEach((button) => window.asked.add(button.matches(".offer")));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await phone.tap("Start", "Start the game");
  await Promise.all([phone.playToTheEnd(), omar.playToTheEnd()]);
  expect(await page.evaluate("[...asked]")).not.toContain(false);
  await expect(page.getByText("Dice: Checked")).toBeVisible();
});

test("whoever waits sees for how long and can nudge, and the title tells of a turn", async ({ phone, page, server }) => {
  const room = await omarsRoom(server);
  await page.clock.install();
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await phone.join(room.link, "Ana");
  await room.act({ type: "start" });
  await phone.tap("Nudge");
  expect(await page.evaluate("shared")).toEqual({ text: "Omar, it’s your turn in Ludo!", url: room.link });
  await expect(page).toHaveTitle("Ludo");
  await page.route("**/rooms/*", async (route) => route.fulfill({ json: { ...(await (await route.fetch()).json()), ms_waited: 3.5 * 3_600_000 } }), { times: 1 });
  await page.reload();
  await expect(phone.detail).toContainText("Waiting 3 h");

  await room.play();
  await expect(page).toHaveTitle("(1) Your turn · Ludo");
  await expect(phone.button("Nudge")).toBeHidden();
  await phone.tap("Home");
  await expect(page.getByText("Your turn")).toBeVisible();
  await expect(page).toHaveTitle("(1) Your turn · Ludo");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", permissions: ["notifications"] });

  test("a turn is pushed through a kill and a hanging service, sounds once, and opens its room", async ({ phone, page, context, server }) => {
    const service = await new PushService().open();
    await server.configure(`push.services = ["${service.url}"]`);
    const room = await omarsRoom(server);
    await page.addInitScript(subscribeTo, service.subscription);
    await phone.join(room.link, "Ana");
    const isStored = page.waitForResponse((response) => response.url().endsWith("/push/subscriptions") && response.ok());
    await page.getByRole("switch", { name: /Tell me when/ }).tap();
    await isStored;
    await phone.tap("Back");

    service.hangs = true;
    await room.act({ type: "start" });
    await room.play();
    await server.configure(`push.services = ["${service.url}"]`);
    service.hangs = false;
    await expect.poll(() => service.pushes.length, { timeout: 60_000 }).toBe(1);
    const [{ text, signer, claims }] = service.pushes;
    expect([signer, claims.sub]).toEqual([await page.evaluate("localStorage.subscribedWith"), server.url]);

    const tools = await context.newCDPSession(page);
    const registered = new Promise((resolve) => tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)));
    await tools.send("ServiceWorker.enable");
    const [{ registrationId }, [worker]] = [await registered, context.serviceWorkers()];
    await worker.evaluate(() => {
      const show = self.registration.showNotification.bind(self.registration);
      self.shown = [];
      self.registration.showNotification = (title, options) => show(title, options).then(() => self.shown.push(`${options.silent ? "Silent: " : ""}${title}. ${options.body}`));
    });
    const other = JSON.stringify({ code: "7K3M9QXA", version: 1, title: "Another room", body: "" });
    for (const data of [text, text, other]) await tools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
    await expect.poll(() => worker.evaluate("shown")).toEqual(["Your turn, Ana. Ludo: Omar, Ana", "Silent: Your turn, Ana. Ludo: Omar, Ana", "Another room. "]);

    await worker.evaluate(async (tag) => {
      const [notification] = await self.registration.getNotifications({ tag });
      self.dispatchEvent(new self.NotificationEvent("notificationclick", { notification }));
    }, room.code);
    await expect(phone.headline).toHaveText("Your turn, Ana");
    await phone.tap("Menu");
    await expect(page.getByRole("switch", { name: /Tell me when/ })).toBeChecked();
    service.close();
  });

  test("a subscription for another key is made anew, and a turn that was played elsewhere leaves the notifications", async ({ phone, page, server }) => {
    const service = await new PushService().open();
    await server.configure(`push.services = ["${service.url}"]`);
    const room = await omarsRoom(server);
    await page.addInitScript(subscribeTo, service.subscription);
    await page.addInitScript(() => (localStorage.subscribedWith ??= "AAAA"));
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await phone.join(room.link, "Ana");
    await expect(page.getByRole("switch", { name: /Tell me when/ })).toBeChecked();
    expect(await page.evaluate("localStorage.subscribedWith")).toBe((await server.call("/push/key")).key);

    await phone.tap("Back");
    await room.act({ type: "start" });
    await room.play();
    await expect(page.getByText("Your turn")).toBeVisible();
    await page.evaluate(async (tag) => (await navigator.serviceWorker.ready).showNotification("Your turn", { tag }), room.code);
    const shown = () => page.evaluate(async () => (await (await navigator.serviceWorker.ready).getNotifications()).length);
    await expect.poll(shown).toBe(1);
    const token = await page.evaluate(() => JSON.parse(localStorage["ludo:online"]).guests[0].token);
    for (let now = await room.see(); now.game.turn !== now.you; now = await room.see()) {
      const [piece] = now.game.moves;
      await server.call(`/rooms/${room.code}/actions`, { type: piece === undefined ? "roll" : "move", piece, id: crypto.randomUUID(), version: now.version }, token);
    }
    await expect.poll(shown).toBe(0);
    service.close();
  });

  test("a push service that the server does not know is named as the cause", async ({ phone, page, server }) => {
    const service = await new PushService().open();
    await page.addInitScript(subscribeTo, service.subscription);
    await phone.join((await omarsRoom(server)).link, "Ana");
    await page.getByRole("switch", { name: /Tell me when/ }).tap();
    await expect(page.getByText("This server does not send to this browser’s notification service.")).toBeVisible();
    await expect(page.getByRole("switch", { name: /Tell me when/ })).not.toBeChecked();
    service.close();
  });
});
