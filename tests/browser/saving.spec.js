import { Phone, expect, test } from "../support/browser.js";
import { BASE, ID, lateSave } from "../support/saves.js";

const GAME = { pieces: [[17, 11, -1, -1], null, BASE, null], dice: { 0: [4] } };

test.beforeEach(({ phone }) => phone.hurry());

test("a reload or a turn of the phone between a roll and its move keeps that die", async ({ phone, page }) => {
  await phone.sitAt(GAME);
  await phone.tap("Roll");
  await page.reload();
  await expect(phone.headline).toHaveText("Ana, you rolled 4");
  await page.setViewportSize({ width: 740, height: 360 });
  await phone.tap(/^1 · To a star/);
  expect(await phone.actions()).toEqual([{ roll: 4 }, { move: 0 }]);
  await phone.letComputersFinish();
});

test("two tabs show one game and keep each other's saves", async ({ phone, context }) => {
  await phone.sitAt(GAME);
  const other = new Phone(await context.newPage());
  await other.page.goto(`/#/game/${ID}`);
  await phone.tap("Roll");
  await other.tap(/^2 · Forward 4/);
  await expect(phone.headline).toHaveText("Your turn, Siti");

  await other.tap("Home", "Computer", "Start");
  await phone.tap("Roll", "Home");
  await expect(phone.page.locator(".home-game")).toHaveCount(2);
});

for (const [what, text, words, prefix] of [
  ["damaged", JSON.stringify(lateSave(GAME)).slice(0, 150), "is damaged", "damaged-1-"],
  ["newer", JSON.stringify({ ...lateSave(GAME), save: 99 }), "from a newer version of Ludo. Update the app", ""],
  ["future rule's", JSON.stringify({ ...lateSave(GAME), format: 99, rules: { preset: "classic", flying_sixes: true } }), "Update the app", ""],
]) {
  test(`a ${what} save is kept whole, with a message`, async ({ phone, page }) => {
    await phone.store(`game-${ID}`, text);
    await page.goto(`/#/game/${ID}`);
    await expect(phone.notice).toContainText(words);
    await phone.tap("Dismiss");
    await expect(phone.notice).toBeHidden();
    expect(await page.evaluate((key) => localStorage.getItem(key), `ludo:${prefix}game-${ID}`)).toBe(text);
  });
}

test("a full store is reported, play goes on, and it is saved once there is room", async ({ phone, page }) => {
  await phone.sitAt(GAME);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much does not fit, so half as much is tried.
      }
    }
  });
  await phone.tap("Roll");
  await expect(phone.notice).toContainText("Storage is full");
  await phone.tap("Dismiss", /^1 · To a star/);
  await expect(page.getByText("Not saved")).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("filler"));
  await phone.tap("Roll");
  await expect(page.getByText("Not saved")).toBeHidden();
  expect(await phone.actions()).toHaveLength(3);
});

test("a blocked store is reported, and a game can still be finished", async ({ phone, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto("/");
  await phone.tap("Computer", "Start");
  await expect(phone.notice).toContainText("Storage is blocked");
  await phone.tap("Roll");
  await phone.letComputersFinish();
});
