import { readFileSync } from "node:fs";

import { expect, test } from "../support/browser.js";

// Ana rolls a 3, with which her second piece can capture green's last.
const CHANCE = { pieces: [[30, 2, 56, 56], [44, 56, 56, 56], null, null], dice: { 0: [3] }, levels: { 1: "hard" } };

test.beforeEach(({ phone }) => phone.hurry());

test("the review shows a missed capture beside the best move, and replays the game", async ({ phone, page }) => {
  await phone.sitAt(CHANCE);
  await phone.tap("Roll", /^1 · /);
  await phone.letComputersFinish();
  await phone.tap("Review");

  await expect(page.getByRole("img", { name: /^Ana: a chance between \d+% and \d+%/ })).toBeVisible();
  await expect(page.locator(".report").first()).toContainText("Still learning");
  await expect(page.locator("main")).not.toContainText("captures green");
  await phone.tap("Show the answer");
  await expect(page.locator(".slip figcaption")).toHaveText([/Played\s*Piece 1: forward 3/, /Best\s*Piece 2 captures green/]);
  await phone.tap("See the whole board");
  await expect(page.getByRole("status")).toContainText("Piece 2 captures green. That piece loses 45 squares.");
  await expect(phone.button("One step on")).toBeInViewport();
  await phone.tap("One step on");
  await expect(page.getByRole("status")).toContainText("Kiwi rolled");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".replay-chances")).toContainText("100%");

  await page.reload();
  await expect(page.locator(".slip")).toHaveCount(1);
});

test("a costly position is tried again before its answer is shown", async ({ phone, page }) => {
  await phone.sitAt(CHANCE);
  await phone.tap("Roll", /^1 · /);
  await phone.letComputersFinish();
  await phone.tap("Review", "Try it again");
  await expect(page.locator("main")).not.toContainText("captures green");
  await phone.tap(/^1 · /);
  await expect(page.locator("dialog").getByRole("status")).toContainText("the move from the game");
  await expect(page.locator("main")).not.toContainText("captures green");
  await expect(page.locator("dialog")).toContainText("Which piece would you move now?");
  await page.locator("dialog").evaluate((sheet) => Promise.all(sheet.getAnimations().map(({ finished }) => finished)));
  await expect(page.locator("html:not(.settling)")).toBeAttached();
  await phone.tapAt(page.locator("dialog [data-piece=red-2] .shape-body"));
  await expect(page.locator("dialog")).toContainText("Yes, that is the best move!");
  await phone.tap("OK");
  await expect(page.locator(".slip figcaption")).toHaveCount(2);
});

test("the replay plays by itself to its end, and again from the start", async ({ phone, page }) => {
  await phone.sitAt(CHANCE);
  await phone.tap("Roll", /^2 · /);
  await phone.letComputersFinish();
  await phone.tap("Review");
  await expect(page.locator(".replay-slider .capture").first()).toHaveCSS("left", "0px");
  await phone.tap("Play the replay");
  await expect(page.getByRole("status")).toHaveText("That’s the game!", { timeout: 60_000 });
  await phone.tap("Play the replay");
  await expect(page.getByRole("status")).not.toHaveText("That’s the game!");
});

test("Hint answers a tap in the moment that it appears", async ({ phone }) => {
  await phone.freeze();
  await phone.sitAt({ pieces: [[30, 51, 56, 56], null, [1, -1, -1, -1], null], dice: { 0: [4] } }, { save: 2, speed: "relaxed", hints: true });
  await phone.pass(1000);
  await phone.tap("Roll");
  while (!(await phone.button("Hint").isVisible())) await phone.pass(50);
  await phone.button("Hint").dispatchEvent("click");
  await expect.poll(() => phone.pass(10).then(() => phone.detail.textContent())).toContain("Hint: move piece 1");
});

test("a hint states the risk, and marks the rivals that it names", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[30, 51, 56, 56], null, [1, -1, -1, -1], null], dice: { 0: [4] } }, { save: 2, hints: true });
  await phone.tap("Roll", "Hint");
  await expect(phone.detail).toHaveText("Hint: move piece 1. It lands on a safe square. Risk for piece 1: about 1 in 4 if it stays, none if it moves.");
  // The second is in base, from where a 6 and a 4 would do.
  await expect(page.locator(".sights")).toHaveCount(2);
  const [mark, rival] = [await page.locator(".sights").first().boundingBox(), await phone.piece("yellow-1").boundingBox()];
  expect(Math.hypot(mark.x + mark.width / 2 - rival.x - rival.width / 2, mark.y + mark.height / 2 - rival.y - rival.height / 2)).toBeLessThan(4);
});

test("a record's file is reviewed, and Hard has lost nothing", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[-1, -1, -1, -1], null, [-1, -1, -1, -1], null], levels: { 2: "hard" } });
  await phone.letComputersFinish();
  const saved = await phone.savedGame();
  await page.goto("/#/check");
  await page.locator("[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(saved) });
  await phone.tap("Review");
  await expect(page.locator(".report").last()).toContainText(/Perfect moves.*No points lost/);
  await phone.tap("Back");
  await expect(phone.heading("Partly checked")).toBeVisible();
});

test("a hint is offered only once it is turned on", async ({ phone, page }) => {
  await phone.sitAt(CHANCE);
  await phone.tap("Roll");
  await expect(page.locator(".offer")).toHaveCount(2);
  await expect(phone.button("Hint")).toBeHidden();
  await phone.tap("Menu");
  await page.getByRole("switch", { name: /Hint button/ }).tap();
  await phone.tap("Close", "Hint");
  await expect(phone.detail).toHaveText("Hint: move piece 2. It captures green. That piece loses 45 squares.");
  await expect(page.locator(".hinted")).toHaveAccessibleName("2 · Capture. Sends green back");
});

test("Home does not load Hard, and a table says so while it cannot", async ({ phone, page, context }) => {
  const asked = [];
  await context.route(/thinker/, (route) => (asked.push(route), route.abort()));
  const [app] = await Promise.all([page.waitForResponse(/\.wasm$/), page.goto("/")]);
  const weights = readFileSync(new URL("../../core/weights/duel.bin", import.meta.url));
  expect((await app.body()).includes(weights.subarray(5000, 5100))).toBe(false);
  await expect(phone.button("Computer")).toBeVisible();
  expect(asked).toEqual([]);

  await phone.sitAt({ ...CHANCE, levels: { 0: "hard" } });
  await expect(phone.notice).toContainText("Hard could not be loaded");
  await context.unrouteAll();
  await expect(phone.notice).toBeHidden();
  expect((await phone.actions())[1]).toEqual({ move: 1 });
});
