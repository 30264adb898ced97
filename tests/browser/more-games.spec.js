// Five and six players, Parchís, the German game, the Indian set, and whole games with two dice.

import { execFileSync } from "node:child_process";

import { expect, test } from "../support/browser.js";
import { binary } from "../support/processes.js";
import { BASE } from "../support/saves.js";

test.describe.configure({ timeout: 600_000 });

const PARCHIS = { format: 2, rules: { preset: "parchis" } };

for (const [game, players, ...options] of [
  ["Parchís", "2", "First piece home wins"],
  ["German", "2"],
  ["American", "2"],
  ["Two-dice Parchís", "3", "First piece home wins"],
  ["Nigerian", "2"],
  ["Indian", "2", "First piece home wins"],
  ["Quick", "5", "First piece home wins"],
]) {
  test(`${game} for ${players} against Hard, from the set-up to a checked record, a review and a rematch`, async ({ phone, page }) => {
    await phone.hurry();
    await page.goto("/#/new/computer");
    await phone.chooseGame(game);
    await phone.setTable(Number(players), "Hard");
    await page.locator("summary").tap();
    await phone.choose("2", "Pieces each");
    for (const option of options) await phone.choose(option);
    await phone.tap("Start");
    expect(await phone.playToTheEnd()).toBeGreaterThan(8);
    await expect(phone.places).toHaveCount(Number(players));

    await phone.tap("Review");
    await expect(page.locator(".replay-chances li")).toHaveCount(Number(players));
    await phone.tap("Back", "Check the dice");
    await expect(phone.heading(/^Checked$/)).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("Save the record as a file")]);
    expect(`${execFileSync(binary("ludo-arena"), ["verify", await download.path()])}`).toContain("These moves lead to these places");
    await phone.tap("Back", "Play again");
    await expect(page.locator(".plate")).toHaveCount(Number(players));
  });
}

test("a capture in Parchís counts 20, also after a reload, and the keyboard can play it", async ({ phone, page }) => {
  await phone.sitAt({ ...PARCHIS, pieces: [[1, 30, -1, -1], [56, -1, -1, -1], null, null], dice: { 0: [4] } });
  await phone.tap("Roll", /^1 · Capture/);
  await expect(phone.headline).toHaveText("Ana counts 20");
  await page.reload();
  await expect(page.getByRole("img", { name: "Ana counts 20" })).toHaveText("+20");
  await expect(phone.button(/^2 ·/)).toBeEnabled();
  await page.keyboard.press("2");
  await expect(phone.headline).toHaveText("Your turn, Omar");
  await phone.tap("Menu", "Describe the position");
  await expect(page.getByText("red on 39 and green on 56")).toBeVisible();
  await expect(page.getByText("Piece 2: on square 21, 21 from home")).toBeVisible();
});

test("a barrier is drawn and stops a rival, and a third six costs a piece", async ({ phone, page }) => {
  await phone.sitAt({ ...PARCHIS, pieces: [[6, -1, -1, -1], [60, 60, 3, -1], null, null], dice: { 0: [4], 1: [6, 6, 6] } });
  await expect(page.locator(".barrier")).toHaveCount(1);
  await phone.tap("Roll");
  await expect(phone.detail).toContainText("A barrier is in the way");
  await phone.tap("Roll", "Move", "Roll", /^3 ·/, "Roll");
  await expect(phone.headline).toHaveText("Your turn, Ana");
  await expect(phone.detail).toHaveText("Omar rolled a third 6, and piece 3 went back");
  await expect(page.locator(".barrier")).toHaveCount(0);
});

test("a lane is locked until its colour captures, and a piece goes round meanwhile", async ({ phone, page }) => {
  const rules = { preset: "classic", capture_to_go_home: true, safe_pairs: true };
  await phone.sitAt({ format: 2, rules, pieces: [[48, -1, -1, -1], null, [24, -1, -1, -1], null], dice: { 0: [3], 2: [1] } });
  await expect(page.locator(".table-title")).toContainText("Indian");
  await expect(page.locator(".lock")).toHaveCount(2);
  await phone.tap("Roll");
  await expect(phone.detail).toHaveText("Piece 1: goes round again");
  await phone.tap("Move", "Roll");
  await expect(phone.detail).toHaveText("Piece 1: captures red");
  await phone.tap("Move");
  await expect(page.locator(".lock")).toHaveCount(1);
});

test("six are offered Quick, and are still six after a look at Parchís", async ({ phone, page }) => {
  await page.goto("/#/new/couch");
  await page.locator("summary").tap();
  await phone.seatGuests(6);
  await expect(page.getByRole("switch", { name: /Safe pairs/ })).toBeVisible();
  const minutes = async () => Number((await page.getByText(/About \d+ min/).textContent()).match(/\d+/));
  await expect(page.locator(".seated")).toHaveCount(6);
  const classic = await minutes();
  await phone.tap(/Play Quick instead/);
  await expect.poll(minutes).toBeLessThan(classic / 2);
  await phone.chooseGame("Parchís");
  await expect(page.getByText("Sitting out: Guest and Guest.")).toBeVisible();
  await expect(page.locator(".seated")).toHaveCount(4);
  await phone.choose("Quick");
  await expect(page.locator(".seated")).toHaveCount(6);
});

test("a lobby of six says that two will play on a smaller board, and names the Indian game", async ({ phone, page, newPhone }) => {
  const link = await phone.host("Ana", "Indian", "6");
  await (await newPhone()).join(link, "Omar");
  await expect(phone.corners).toHaveText(["Ana", "Omar", ...Array(4).fill("Free seat")]);
  await expect(page.getByText("With fewer players the board is smaller.")).toBeVisible();
  await expect(page.locator(".lobby-game")).toContainText("IndianCapture before you go home.");
  await phone.start(2);
  await expect(page.locator(".board:not(.round)")).toBeVisible();
  await expect(page.getByRole("group", { name: "Yellow" })).toContainText("Omar");
});

test("the German game counts the way to the first home square", async ({ phone, page }) => {
  await phone.sitAt({ format: 2, rules: { preset: "german" }, pieces: [[29, 43, -1, -1], BASE, null, null] });
  await phone.tap("Menu", "Describe the position");
  await expect(page.getByText("Piece 1: on square 30, 11 from home")).toBeVisible();
  await expect(page.getByText("Piece 2: home, on square 4 of 4")).toBeVisible();
});

test("every piece of the board for six can be tapped on a small phone", async ({ phone, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const piece of [0, 1, 2, 3]) {
    await phone.sitAt({ format: 2, pieces: [BASE, BASE, BASE, BASE, BASE, [20, 21, 22, 78]], turn: 5, dice: { 5: [3] } });
    await phone.tap("Roll");
    await expect(page.locator(".offer").first()).toBeEnabled();
    await phone.tapAt(phone.piece(`orange-${piece + 1}`));
    await expect.poll(() => phone.actions()).toEqual([{ roll: 3 }, { move: piece }]);
  }
});

test("six browsers finish a game online, through a killed server", async ({ server, newPhone }) => {
  const phones = [];
  for (let count = 0; count < 6; count += 1) phones.push(await newPhone());
  // Six animated boards would share the test machine's cores.
  for (const { page } of phones) await page.emulateMedia({ reducedMotion: "reduce" });
  const [host, ...guests] = phones;
  await host.page.goto("/#/new/friends");
  await host.page.getByLabel("Your name").fill("Ana");
  await host.choose("Quick");
  await host.choose("6");
  await host.page.getByText("House rules").tap();
  await host.choose("First piece home wins");
  await host.tap("Open the room");
  const link = await host.page.locator(".invite code").textContent();
  for (const [index, guest] of guests.entries()) await guest.join(link, `Guest ${index + 1}`);
  await host.start(6);

  const games = Promise.all(phones.map((phone) => phone.playToTheEnd()));
  const actions = async () => (await server.call(`/rooms/${link.slice(-8)}/actions`)).actions.length;
  await expect.poll(actions, { timeout: 120_000 }).toBeGreaterThan(20);
  await server.restart();
  await games;
  for (const { page } of phones) {
    await expect(page.locator(".podium-step, .off-podium")).toHaveCount(6);
    await expect(page.getByText("Dice: Checked")).toBeVisible();
  }
});
