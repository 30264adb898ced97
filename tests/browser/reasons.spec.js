// The table says why a move is missing or forced.

import { expect, test } from "../support/browser.js";
import { clippedText } from "../support/clipping.js";
import { BASE, BY_HAND } from "../support/saves.js";
import { wordsOf } from "../support/words.js";

const BARRIER = { format: 2, rules: { preset: "parchis" }, pieces: [[38, 10, 20, -1], null, [6, 6, -1, -1], null], dice: { 0: [3] } };

test("a tap or a key on a piece that cannot move says why, marks what stops it, and moves nothing", async ({ phone, page }) => {
  await phone.sitAt(BARRIER);
  await expect(phone.button("Roll")).not.toHaveAttribute("aria-disabled");
  await phone.tapAt(phone.piece("red-2"));
  await expect(phone.detail).toHaveText("Roll first");
  await phone.tap("Roll");
  await expect(page.locator(".offer:not([aria-disabled])")).toHaveCount(2);
  await expect(phone.detail).toHaveText("Piece 1: A barrier is in the way");

  await page.keyboard.press("4");
  await expect(phone.detail).toHaveText("Piece 4: You need a 5 to come out");
  await expect(page.getByRole("log")).toContainText("Piece 4: You need a 5 to come out");
  await expect(page.locator(".blocker")).toHaveCount(0);
  await phone.tapAt(phone.piece("red-1"));
  await expect(page.locator(".blocker")).toHaveCount(2);
  expect(await phone.actions()).toEqual([{ roll: 3 }]);

  await phone.tap("Menu", "Describe the position");
  await expect(page.locator("dialog")).toContainText("Part of a barrier");
});

test("How to play and the set-up are true of rules that cancel each other", async ({ phone, page }) => {
  const rules = { preset: "classic", blockades: true, no_stacking: true, finish: "first_piece" };
  await phone.sitAt({ format: 2, rules, pieces: [BASE, null, BASE, null] });
  await phone.tap("Menu", "How to play");
  await expect(page.locator("main")).toContainText("Be the first to take one of your 4 pieces");
  await expect(page.locator("main")).not.toContainText(/Blockades|Bringing a piece home/);

  await page.goto("/#/new/couch");
  await page.locator("summary").tap();
  await page.getByRole("switch", { name: /^No stacking/ }).tap();
  await expect(page.getByRole("switch", { name: /^Blockades/ })).toContainText("No effect together with “No stacking”.");
});

for (const locale of ["en", "de", "fr", "bn"]) {
  test(`a long reason and a long hint fit the smallest phone in ${locale}`, async ({ newPhone }) => {
    const [phone, say] = [await newPhone({ locale, viewport: { width: 320, height: 568 } }), wordsOf(locale)];
    const pieces = [[38, 10, 70, 20], [1, 50, -1, -1], [6, 6, 41, -1], [23, 25, -1, -1]];
    await phone.sitAt({ ...BARRIER, pieces }, { ...BY_HAND, hints: true });
    await phone.tap(say("roll"));
    await expect(phone.page.locator(".offer")).toHaveCount(2);
    expect(await phone.page.evaluate(clippedText)).toEqual([]);
    await phone.tap(say("hint"));
    await expect(phone.page.locator(".has-hint")).toBeVisible();
    expect(await phone.page.evaluate(clippedText)).toEqual([]);
  });
}
