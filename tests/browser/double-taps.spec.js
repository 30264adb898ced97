// The second tap of a double tap lands on nothing. The clock stands still, so the two are always close.

import { expect, test } from "../support/browser.js";

const CHOICE = { pieces: [[5, 20, 30, 40], null, [5, 56, 56, 56], null], dice: { 0: [2] } };
const GUARD_MS = 350;

test.beforeEach(({ phone }) => phone.freeze());

async function tapAndSettle(phone, ...names) {
  for (const name of names) {
    await phone.tap(name);
    await phone.pass(GUARD_MS * 4);
  }
}

/** Taps `first`, and once `sign` shows, taps on `second` as if it had come up under the finger. */
async function tapTwice(phone, first, sign, second) {
  await phone.tapAt(first);
  await sign();
  await phone.tapAt(second);
  await phone.pass(GUARD_MS * 4);
}

for (const [name, opening, closer] of [
  ["Keep playing", ["Menu", "Give up"], (phone) => phone.button("Keep playing")],
  ["a sheet's Close", ["Menu"], (phone) => phone.button("Close")],
  ["the table behind a sheet", ["Last turns"], (phone) => phone.page.locator(".seal")],
]) {
  test(`a double tap on ${name} plays no move`, async ({ phone, page }) => {
    await phone.sitAt(CHOICE);
    await phone.pass(GUARD_MS);
    await tapAndSettle(phone, "Roll", ...opening);
    await tapTwice(phone, closer(phone), () => expect(page.getByRole("dialog")).toBeHidden(), page.locator(".offer").last());
    expect(await phone.actions()).toEqual([{ roll: 2 }]);
    await page.locator(".offer").last().tap();
    await expect.poll(() => phone.actions(), "a later tap does play").toHaveLength(2);
  });
}

test("a double tap on Together seats nobody", async ({ phone, page }) => {
  await page.goto("/");
  const guest = phone.button("Guest");
  await tapTwice(phone, phone.button("Together"), () => expect(guest).toBeVisible(), guest);
  await expect(page.locator(".seated")).toHaveCount(0);
});

test("a double tap on Save starts no game", async ({ phone, page }) => {
  await page.goto("/#/new/computer");
  await page.locator("summary").tap();
  await phone.pass(GUARD_MS);
  await page.getByRole("switch").first().tap();
  await phone.pass(GUARD_MS);
  await tapAndSettle(phone, "Save these rules");
  await page.getByRole("dialog").getByRole("textbox").fill("Ours");
  await tapTwice(phone, phone.button("Save"), () => expect(page.getByRole("dialog")).toBeHidden(), phone.button("Start"));
  await expect(page.getByRole("radio", { name: "Ours" })).toBeChecked();
});

test("a double tap on Scores opens no past game, and one on Back starts nothing on Home", async ({ phone, page }) => {
  await phone.sitAt(CHOICE);
  await tapAndSettle(phone, "Menu", "Give up", "Give up", "Back");
  const past = page.locator(".past-game");
  await tapTwice(phone, phone.button("Scores"), () => expect(past).toBeVisible(), past);
  await expect(phone.heading("Scores")).toBeVisible();

  const way = phone.button("Computer");
  await tapTwice(phone, phone.button("Back"), () => expect(way).toBeVisible(), way);
  await expect(page.locator(".home-screen")).toBeVisible();
});
