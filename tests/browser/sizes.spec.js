// Split screens, and things that could cover each other.

import { expect, test } from "../support/browser.js";
import { clippedText } from "../support/clipping.js";
import { BASE, ID, lateSave } from "../support/saves.js";

const FOUR = { pieces: [[3, 9, 20, -1], [47, 2, 56, 56], BASE, BASE], levels: { 1: "medium" }, dice: { 0: [6] } };
const SIX = { ...FOUR, format: 2, pieces: [[3, 9, 20, -1], BASE, BASE, BASE, BASE, BASE] };
const LENGTHS = [320, 340, 370, 420, 479, 480, 519, 520, 541, 600, 700, 701, 731, 851, 1000, 1051];

/** Runs in the page: whether the board has its share of the shorter side, and the buttons that are out of reach or too small. */
async function measure() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const isAmiss = (button) => {
    const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 43.5;
  };
  const { width, height } = document.querySelector(".board").getBoundingClientRect();
  const amiss = [...document.querySelectorAll(".table button")].filter(isAmiss).map(({ textContent }) => textContent);
  return { isBoardLarge: Math.max(width, height) >= 0.6 * Math.min(innerWidth, innerHeight), amiss };
}

for (const [name, game] of Object.entries({ four: FOUR, six: SIX })) {
  test(`at every size from 320×320 up, a board for ${name} has 60% of the shorter side, and the buttons are in reach`, async ({ phone, page }) => {
    test.setTimeout(240_000);
    await phone.hurry();
    await phone.sitAt(game, { is_flat: true, move_for_me: false });
    await phone.tap("Roll");
    await expect(page.locator(".offer")).toHaveCount(4);
    for (const width of LENGTHS) {
      for (const height of LENGTHS) {
        await page.setViewportSize({ width, height });
        // The layout changes once the app has heard of the new size.
        await expect.poll(() => page.evaluate(measure), `${width}×${height}`).toEqual({ isBoardLarge: true, amiss: [] });
      }
    }
  });
}

test("a long name of the rules leaves the header's buttons free", async ({ phone, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.store(`game-${ID}`, JSON.stringify({ ...lateSave(FOUR), rules_name: "W".repeat(24) }));
  await page.goto(`/#/game/${ID}`);
  const [seal, home, log] = await Promise.all([page.locator(".table-title span"), phone.button("Home"), phone.button("The dice are sealed")].map((part) => part.boundingBox()));
  expect([seal.x >= home.x + home.width, seal.x + seal.width <= log.x]).toEqual([true, true]);
});

test("a reaction leaves its player's name in sight", async ({ phone, page }) => {
  await phone.host("Ana");
  await page.getByRole("switch", { name: /^Fill/ }).tap();
  await phone.start(4);
  await phone.react("Well played");
  const [bubble, name] = [await page.locator(".bubble").boundingBox(), await page.locator(".plate:has(.bubble) .plate-name b").boundingBox()];
  expect(bubble.y).toBeGreaterThanOrEqual(name.y + name.height - 1);
});

test("a Parchís square that two pieces fill keeps its number", async ({ phone, page }) => {
  await phone.sitAt({ format: 2, rules: { preset: "parchis" }, pieces: [[12, 12, 3, -1], BASE, null, null] });
  await expect(page.locator(".covered-number")).toHaveText(["51"]);
});

test("a split screen clips no text", async ({ phone, page }) => {
  await phone.sitAt(FOUR);
  await phone.tap("Roll");
  await expect(page.locator(".offer")).toHaveCount(4);
  for (const [width, height] of [[320, 320], [360, 370], [500, 500]]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".squarish")).toBeVisible();
    expect(await page.evaluate(clippedText), `${width}×${height}`).toEqual([]);
  }
});

test("a sheet stays when a selection that began in it ends outside", async ({ phone, page }) => {
  await page.goto("/#/settings");
  await phone.tap("Privacy");
  await page.locator("dialog p").first().hover();
  await page.mouse.down();
  await page.mouse.move(100, 10);
  await page.mouse.up();
  expect(await page.evaluate(() => JSON.parse(history.state).sheet)).toBe("Privacy");
  await page.mouse.click(100, 10);
  await expect(page.locator("dialog")).toBeHidden();
});
