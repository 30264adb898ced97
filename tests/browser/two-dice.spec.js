// The American game, Parchís with two dice, and the Nigerian game.

import { expect, test } from "../support/browser.js";
import { listenToLog } from "../support/play.js";
import { BASE, BY_HAND } from "../support/saves.js";

test.describe.configure({ timeout: 600_000 });

const AMERICAN = { format: 4, rules: { preset: "american" } };
const TWO_COLOURS = { format: 4, rules: { preset: "nigerian", two_colours: true } };

const tags = (page) => page.locator(".amount text");
const parts = async (phone) => (await phone.actions()).filter((action) => "move" in action);
const whenReady = (page) => expect(page.locator(".controls > button:not([aria-disabled])").first()).toBeVisible();

test("a tap on a piece shows its squares, and a tap on one moves it", async ({ phone, page }) => {
  await phone.hurry();
  await phone.sitAt({ ...AMERICAN, pieces: [[1, 20, 71, -1], [6, -1, -1, -1], null, null], dice: { 0: [6, 3] } });
  await phone.tap("Roll");
  await expect(phone.headline).toHaveText("Ana, you rolled 6+3");
  await expect(page.locator(".numbers"), "the American board has no numbers").toHaveCount(0);
  await expect(tags(page)).toHaveCount(0);
  await whenReady(page);
  await phone.tapAt(phone.piece("red-1"));
  await expect(tags(page)).toHaveText(["3", "6", "9"]);
  await whenReady(page);
  await phone.tapAt(phone.piece("red-2"));
  await expect(tags(page), "with a capture on the way, the order matters").toHaveText(["3", "6"]);
  await phone.expectAccessible();
  await phone.tapAt(tags(page).first());
  await expect(phone.headline).toHaveText("Left to play: 6 and 20");

  await page.reload();
  await expect(phone.die.locator(".spent")).toHaveCount(1);
  await expect(phone.die.locator(".status-extras")).toHaveText("20");
  await phone.tap(/^1 · .?\+6\s\/\s\+20/, /^20 · /);
  await expect(phone.headline).toHaveText("Left to play: 6");
  await whenReady(page);
  await phone.tapAt(phone.piece("red-2"));
  await expect(phone.headline).toHaveText("Your turn, Omar");
  expect(await parts(phone)).toEqual([{ move: 1, by: 3 }, { move: 0, by: 20 }, { move: 1, by: 6 }]);
});

test("the keyboard plays a second colour in two steps, and a screen reader hears each", async ({ phone, page }) => {
  await phone.hurry();
  await phone.sitAt({ ...TWO_COLOURS, pieces: [[3, -1, -1, -1], [8, -1, -1, -1], BASE, BASE], dice: { 0: [4, 1] } });
  await page.getByRole("log").evaluate(listenToLog);
  const press = async (...keys) => {
    for (const key of keys) await whenReady(page).then(() => page.keyboard.press(key));
  };
  await press("Space");
  await expect(phone.detail).toHaveText("Choose a piece");
  await press("1");
  await expect(tags(page)).toHaveCount(3);
  await press("Escape");
  await expect(tags(page)).toHaveCount(0);
  await press("5");
  await expect(phone.button(/^1 · Forward 1/)).toBeFocused();
  await press("Tab", "Tab");
  await expect(phone.button(/^4\+1 · Forward 5/)).toBeFocused();
  await press("Enter");
  await expect(phone.headline).toHaveText("Your turn, Siti");
  expect(await parts(phone)).toEqual([{ move: 0, by: 4, colour: 1 }, { move: 0, by: 1, colour: 1 }]);
  expect(await page.evaluate("heard")).toEqual([
    "Ana rolled 4+1",
    "Choose a piece",
    "Choose where piece 1 goes",
    "Choose a piece",
    "Choose where piece 5 goes",
    "Ana moved 4. Ana moved 1",
    "Your turn, Siti",
  ]);
});

test("a double tap on a piece's button makes no move", async ({ phone, page }) => {
  await phone.sitAt({ ...AMERICAN, pieces: [[1, 20, 71, -1], BASE, null, null], dice: { 0: [6, 3] } });
  await phone.tap("Roll");
  await phone.button(/^1 · .?\+3\s\/\s\+6\s\/\s\+9/).dblclick();
  await expect(tags(page)).toHaveCount(3);
  await phone.tap("Another piece");
  await expect(tags(page)).toHaveCount(0);
  expect(await parts(phone)).toEqual([]);
});

test("an online game goes on from between two parts of a throw after the server is killed", async ({ phone, newPhone, server }) => {
  const omar = await newPhone();
  await Promise.all([phone, omar].map((each) => each.hurry()));
  await phone.page.goto("/#/new/friends");
  await phone.page.getByLabel("Your name").fill("Ana");
  await phone.chooseGame("Nigerian");
  await phone.choose("2", "Seats");
  await phone.page.locator(".house-rules summary").tap();
  await phone.choose("2", "Pieces each");
  await phone.page.getByRole("switch", { name: /^Head start/ }).tap();
  await phone.tap("Open the room");
  await omar.join(await phone.page.locator(".invite code").textContent(), "Omar");
  await phone.start(2);

  await phone.tap("Roll", /^5 · .?\+\d\s\/\s\+/);
  await phone.page.locator(".offer:not([aria-disabled]):has(.offer-amount)").first().tap();
  await expect(phone.headline).toHaveText(/^Left to play: \d$/);
  const left = await phone.headline.textContent();
  await server.restart();
  await phone.page.reload();
  await expect(phone.headline).toHaveText(left);
  await expect(omar.die.locator(".spent")).toHaveCount(1);

  await Promise.all([phone, omar].map((each) => each.playToTheEnd()));
  for (const { page } of [phone, omar]) await expect(page.getByText("Dice: Checked")).toBeVisible();
  await expect(omar.page.locator(".podium")).toHaveText(await phone.page.locator(".podium").textContent());
});

test("the device's region puts its game first, and a phone that only speaks American keeps Classic", async ({ newPhone }) => {
  for (const [locale, timezoneId, game] of [
    ["en-US", "America/Chicago", "American"],
    ["en-US", "Asia/Karachi", "Classic"],
    ["en-US", "Africa/Lagos", "Nigerian"],
    ["en-NG", "Europe/London", "Nigerian"],
    ["en-CO", "America/Bogota", "Two-dice Parchís"],
  ]) {
    const { page } = await newPhone({ locale, timezoneId });
    await page.goto("/#/new/computer");
    await expect(page.getByRole("radio").first()).toHaveAccessibleName(game);
    await expect(page.getByRole("radio").first()).toBeChecked();
  }
});

test("two real dice take three taps, and a slip in either can be mended", async ({ phone, page }) => {
  await page.goto("/#/new/computer");
  await phone.chooseGame("American");
  await page.getByRole("switch", { name: /^Our own dice/ }).tap();
  await phone.tap("Start", "1");
  await expect(phone.detail).toHaveText("Now tap the second die");
  await phone.tap("2");
  await expect(phone.detail).toHaveText("Tap the 2 again to confirm. Any other face starts over");
  await expect(phone.die).toHaveAccessibleName(/1\+2$/);
  await phone.tap("4", "4");
  await expect(phone.die).toHaveAccessibleName(/4\+4$/);
  expect(await phone.actions()).toEqual([]);
  await phone.tap("4");
  await expect.poll(() => phone.actions()).toEqual([{ roll: 4 }, { roll: 4 }]);
});

test("a hint tells what the second die brings, and rings the button for both", async ({ phone, page }) => {
  const game = { format: 4, rules: { preset: "nigerian" }, pieces: [[21, 5, -1, -1], null, [4, -1, -1, -1], null], dice: { 0: [4, 5] } };
  await phone.sitAt(game, { ...BY_HAND, hints: true });
  await phone.tap("Roll", "Hint");
  await expect(phone.detail).toContainText(/Hint: move piece .?1 \(\+[45]\).?\. Then piece .?1 \(\+[45]\).? captures yellow\./);
  await phone.tap(/^1 · /);
  await expect(phone.button(/^[45]\+[45] · Capture/)).toHaveClass(/hinted/);
  await expect(page.locator(".controls .hinted")).toHaveCount(2);
});
