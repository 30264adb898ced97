import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect, test } from "../support/browser.js";
import { clippedText } from "../support/clipping.js";
import { binary } from "../support/processes.js";
import { BASE } from "../support/saves.js";

test.describe.configure({ timeout: 300_000 });

test.beforeEach(({ phone }) => phone.hurry());

test("a board is two taps from a first launch", async ({ phone, page }) => {
  await page.goto("/");
  await phone.tap("Computer", "Start");
  await expect(phone.headline).toHaveText("Your turn, Red");
  await expect(page.getByText("Medium computer")).toHaveCount(3);
});

test("Classic against the computer, from Home to a checked record and a rematch", async ({ phone, page }) => {
  await page.goto("/");
  await phone.tap("Computer");
  await phone.seat("You");
  await phone.addPerson("Ana", "Red");
  await phone.setTable(2, "Hard");
  await phone.tap("Start", "The dice are sealed");
  const commitment = await page.locator("code").textContent();
  await phone.tap("Close");

  expect(await phone.playToTheEnd()).toBeGreaterThan(40);
  await expect(phone.heading(/^(Ana|Sunny) wins!$/)).toBeVisible();

  await phone.tap("Check the dice");
  await expect(phone.heading(/^Checked$/)).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("Save the record as a file")]);
  const file = await download.path();
  expect(`${execFileSync(binary("ludo-arena"), ["verify", file, "--commitment", commitment])}`).toMatch(/^Checked/);

  await phone.tap("Back", "Play again");
  await expect(phone.headline).toHaveText("Your turn, Ana");
  await phone.tap("Home", "Scores", "Dice check");
  await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: readFileSync(file).subarray(0, 99) });
  await expect(page.getByText("empty or cut off")).toBeVisible();
  await page.locator("[type=file]").setInputFiles(file);
  await expect(phone.heading("Partly checked")).toBeVisible();
  await expect(page.getByText("Sunny (Hard computer)")).toBeVisible();
});

test("Duel on the couch, from the first throw to the scores", async ({ phone, page }) => {
  await page.goto("/");
  await phone.tap("Together");
  await phone.chooseGame("Duel");
  await phone.seatGuests(2);
  await phone.tap("Start");
  await expect(phone.detail).toContainText("3 tries left");
  await phone.playToTheEnd();
  await expect(phone.heading(/^(White|Black) wins!$/)).toBeVisible();

  await phone.tap("Play again", "Menu", "Agree a draw", "We both agree");
  await expect(phone.heading("A draw")).toBeVisible();
  await page.goto("/#/scores");
  await phone.choose("All time");
  await expect(page.locator(".figures p").last()).toHaveText("Draws150%");
});

test("Teams, where a player who is home moves for the partner, to the end", async ({ phone, page }) => {
  await phone.sitAt({
    rules: { preset: "teams" },
    pieces: [[55, 56, 56, 56], [3, -1, -1, -1], [20, 44, 56, 56], BASE],
    levels: { 1: "easy", 3: "hard" },
    dice: { 0: [1, 2] },
  });
  await expect(page.getByRole("group", { name: "Red" })).toContainText("partner of Siti");
  await phone.tap("Roll", "Move");
  await expect(phone.detail).toContainText("Moving for Siti");
  await phone.tap("Roll", "1 · Back piece. Forward 2");
  await expect(phone.detail).not.toContainText("Choose");
  await phone.playToTheEnd();
  await expect(phone.heading("Ana and Siti win!")).toBeVisible();
});

test("four on the couch play on for every place", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[55, 56, 56, 56], [40, 56, 56, 56], [45, 50, 56, 56], [30, 52, 56, 56]], dice: { 0: [1] } });
  await phone.tap("Roll", "Move");
  await expect(phone.headline).toHaveText("Your turn, Omar");
  await expect(page.getByRole("group", { name: "Red" })).toContainText("1st");
  await phone.playToTheEnd();
  await expect(phone.places).toHaveText(["1st", "2nd", "3rd", /4th/]);

  for (let times = 0; times < 2; times += 1) await page.reload();
  await phone.tap("Back", "Scores");
  await expect(page.locator(".podium")).toHaveText("Ana1 win");
  await phone.tap(/Ana wins/, "Delete this game");
  await page.getByRole("dialog").getByRole("button", { name: "Delete this game" }).tap();
  await expect(page.getByText("Finish a game, and its scores will be here.")).toBeVisible();
  await phone.tap("Back");
  await expect(phone.button("Together")).toBeVisible();
  await expect(phone.notice).toBeHidden();
});

test("giving up after someone has finished offers to keep the places", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[55, 56, 56, 56], [5, 56, 56, 56], [5, 56, 56, 56], null], names: ["W".repeat(24), "Omar", "Siti"], dice: { 0: [1] } });
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.tap("Roll", "Move", "Menu", "Give up", "Keep the places");
  await expect(page.locator(".result h2")).toHaveText(`${"W".repeat(24)} wins!`);
  expect((await page.evaluate(clippedText)).filter((fault) => !fault.startsWith("broken word"))).toEqual([]);
});

test("while the computers finish, nobody is told to roll", async ({ phone, page }) => {
  await page.route("**/thinker-*.js", () => {});
  await phone.sitAt({ pieces: [[5, 9, 56, 56], null, [5, 9, 56, 56], null], levels: { 2: "hard" } });
  await phone.tap("Menu", "Let the computers finish", "Finish the game");
  await expect(phone.headline).toHaveText("The computers are finishing");
  await expect(page.getByText(/Tap Roll/)).toBeHidden();
});
