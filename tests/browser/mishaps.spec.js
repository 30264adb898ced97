// Online games where something goes wrong.

import { Phone, expect, test } from "../support/browser.js";
import { BY_HAND } from "../support/saves.js";

test.describe.configure({ timeout: 300_000 });

test.beforeEach(async ({ phone }) => {
  await phone.hurry();
  await phone.store("settings", JSON.stringify(BY_HAND));
});

async function twoPlay(ana, omar, server, ...choices) {
  const link = await ana.host("Ana", ...choices);
  await omar.join(link, "Omar");
  await ana.start(2);
  const room = `/rooms/${link.slice(-8)}`;
  return { link, room, actions: async () => (await server.call(`${room}/actions`)).actions };
}

test("the open apps carry on by themselves when the server is killed again and again", async ({ phone, newPhone, server }) => {
  const omar = await newPhone();
  const { room, actions } = await twoPlay(phone, omar, server, "Quick");
  const killing = async () => {
    for (const after of [3, 10, 22]) {
      while ((await actions()).length < after) await server.call(`${room}?after=${(await server.call(room)).version}`);
      await server.restart();
    }
  };
  await Promise.all([phone.playToTheEnd(), omar.playToTheEnd(), killing()]);
  for (const { page } of [phone, omar]) await expect(page.getByText("Dice: Checked")).toBeVisible();
});

test("a lost answer, a double tap and two tabs on one seat each roll once", async ({ phone, page, context, newPhone, server }) => {
  const { link, actions } = await twoPlay(phone, await newPhone(), server, "Quick");
  const tab = new Phone(await context.newPage());
  await tab.page.goto(link);
  await expect(tab.headline).toHaveText("Your turn, Ana");

  const sent = [];
  await page.route("**/actions", async (route) => {
    if (sent.push(route.request().postData()) > 1) return route.continue();
    // While this roll is on its way the other tab's arrives, and then its own answer is lost.
    await tab.page.route("**/actions", async (late) => {
      await route.fetch();
      await route.abort();
      await late.continue();
    });
    await tab.tap("Roll");
  });
  await phone.button("Roll").dblclick();

  await expect.poll(() => sent.length).toBe(2);
  for (const each of [phone, tab]) await expect(each.headline).toHaveText(/Ana, you rolled/);
  expect([sent[1], (await actions()).length]).toEqual([sent[0], 1]);
  await expect(tab.notice).toBeHidden();
});

test("with no signal the board stays, and nothing can be played until it is back", async ({ phone, page, context, newPhone, server }) => {
  const omar = await newPhone();
  const { actions } = await twoPlay(phone, omar, server, "Quick");
  await context.setOffline(true);
  // This ends a poll that was already held, so that the next one fails.
  await omar.react("Hello!");
  await expect(phone.button("Reconnecting…")).toBeDisabled();
  await expect(page.locator(".piece")).toHaveCount(4);
  await phone.die.tap();

  await context.setOffline(false);
  await phone.tap("Roll");
  await expect(phone.headline).toHaveText(/Ana, you rolled/);
  expect(await actions()).toHaveLength(1);
});

test("a player who goes offline is played for and gets the seat back, and with all gone it waits", async ({ phone, page, newPhone, server }) => {
  await server.restart(["--away-seconds", "3"]);
  const omar = await newPhone();
  const { link, room, actions } = await twoPlay(phone, omar, server, "Quick");
  await page.goto("/healthz");
  await expect(omar.page.getByRole("group", { name: "Red" })).toContainText("Away · Medium plays");
  await expect(omar.headline).toHaveText("Your turn, Omar");

  await omar.page.goto("/healthz");
  await expect.poll(async () => (await server.call(room)).seats[2].away).toBe(true);
  const played = await actions();
  // His lost connection is noticed at about the same time, which changes the room once more.
  const nextChange = async () => (await fetch(`${server.url}/api/v1${room}?after=${(await server.call(room)).version}&wait=1`)).status;
  await expect.poll(nextChange).toBe(204);
  expect(await actions()).toEqual(played);
  expect(played.length).toBeGreaterThan(1);

  await page.goto(link);
  await expect(page.getByText(/While you were away, a computer made \d+ moves? for you/)).toBeVisible();
  await phone.tap("OK");
  await expect(phone.headline).toHaveText("Your turn, Ana");
});

test("a server that changes the secret is caught by the device", async ({ phone, page, newPhone, server }) => {
  const omar = await newPhone();
  await twoPlay(phone, omar, server, "Duel");
  await page.route("**/record", async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), secret: "f".repeat(64) } });
  });
  await omar.tap("Menu", "Offer a draw");
  await omar.page.getByRole("dialog").getByRole("button", { name: "Offer a draw" }).tap();
  await phone.tap("Accept");
  await expect(omar.page.getByText("Dice: Checked")).toBeVisible();
  await expect(page.getByText("Dice: Mismatch")).toBeVisible();
  await phone.tap("Check the dice");
  await expect(page.getByText("The secret is not the one that was sealed.")).toBeVisible();
});
