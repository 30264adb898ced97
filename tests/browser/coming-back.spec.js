// Today's game and the ladder.

import { expect, test } from "../support/browser.js";
import { BASE } from "../support/saves.js";

test.describe.configure({ timeout: 300_000 });

const NOON = Date.parse("2027-03-14T12:00:00Z");
const HOUR = 3_600_000;

/** Opens Home on a device whose clock has this time. Its timers still run. */
async function openAt({ page }, time) {
  await page.addInitScript((time) => {
    const start = performance.now();
    Date.now = () => time + Math.round(performance.now() - start);
  }, time);
  await page.goto("/healthz");
  await page.goto("/");
}

async function playToday(phone) {
  await phone.tap(/^Today’s game/);
  await expect(phone.page.locator(".table-title")).toHaveText("Daily game · public dice");
  await phone.playToTheEnd();
  await expect(phone.page.locator(".daily")).toContainText(/Accuracy\d+%/);
  await phone.tap("Share my result");
  return phone.page.locator(".copyable p").textContent();
}

test("two devices in two time zones play the same game on one date, and it counts once", async ({ newPhone }) => {
  const [ana, omar] = [await newPhone({ timezoneId: "Asia/Dhaka" }), await newPhone({ timezoneId: "America/Lima" })];
  await openAt(ana, NOON - 17 * HOUR);
  await openAt(omar, NOON + 16 * HOUR);
  const lines = await Promise.all([ana, omar].map(playToday));
  expect(lines[0]).toMatch(/^Ludo, daily game of Mar 14, 2027 · \d\w\w · Accuracy \d+%$/);
  expect(lines[1]).toBe(lines[0]);
  expect(await omar.actions()).toEqual(await ana.actions());
  await ana.tap("Close", "Check the dice");
  await expect(ana.page.locator("main")).toContainText("dice of a daily game are public");
  await expect(ana.page.locator("main")).not.toContainText(/seal/i);

  await openAt(ana, NOON);
  await ana.tap(/^Today’s game/);
  await expect(ana.page.locator("dialog")).toContainText("A new game comes tomorrow.");
  await openAt(ana, NOON + 24 * HOUR);
  expect(await playToday(ana)).toMatch(/Mar 15, 2027 .* 2 days in a row$/);
  await openAt(ana, NOON - 24 * HOUR);
  await expect(ana.button(/^Today’s game/)).toContainText("does not count");
  await ana.tap("Scores");
  await ana.choose("All time");
  await ana.tap(/^You/);
  await expect(ana.page.locator(".accuracy")).toContainText(/Over the last 2 games: \d+%/);
});

test("a win against a rival opens the next rung", async ({ phone, page }) => {
  await phone.hurry();
  await page.goto("/");
  await phone.tap(/^Next: Pip/);
  await expect(phone.button(/^Dash.*Beat Pip first/)).toBeDisabled();
  await phone.tap("Play Pip");
  await expect(page.getByRole("group", { name: "Yellow" })).toContainText(/Pip\s*Easy computer/);
  await phone.tap("Menu");
  await expect(phone.button("Give up")).toBeVisible();
  await expect(phone.button("Let the computers finish")).toBeHidden();
  await phone.tap("Close");
  await phone.sheetHasClosed();

  // The dice are the device's own, so the game is put near its end.
  const [key, save] = [`game-${page.url().slice(-16)}`, JSON.parse(await phone.savedGame())];
  await phone.store(key, JSON.stringify({ ...save, actions: [], position: { pieces: [[53, 56, 56, 56], null, BASE, null], turn: 0 } }));
  await page.goto("/#/ladder");
  await phone.tap("Play Pip");
  await phone.playToTheEnd();
  await expect(phone.heading("Red wins!")).toBeVisible();
  await expect(page.getByText("Hooray for you!")).toBeVisible();
  await phone.tap("Next: Dash");
  await expect(page.getByRole("group", { name: "Yellow" })).toContainText("Dash");
  await page.goto("/healthz");
  await page.goto("/#/ladder");
  await expect(phone.button(/^Pip.*Beaten/)).toBeEnabled();
  await expect(phone.button("Play Dash")).toBeVisible();
});

test("Home shows the new day's game at midnight, and giving up says that a streak ends", async ({ newPhone }) => {
  const phone = await newPhone({ timezoneId: "UTC" });
  const day = Math.floor(NOON / 24 / HOUR);
  await phone.page.clock.install({ time: NOON });
  await phone.store("progress", JSON.stringify({ save: 1, days: [{ day, counts: true, place: 1, accuracy: 90 }], latest: day, beaten: 0 }));
  await phone.page.goto("/");
  await phone.tap(/^Today’s game/);
  await expect(phone.page.getByText("A new game comes tomorrow.")).toBeVisible();
  await phone.page.clock.fastForward(12 * HOUR + 1000);
  await phone.tap(/^Today’s game Against Hard/, "Menu", "Give up");
  await expect(phone.page.locator("dialog")).toContainText("your streak ends");
});
