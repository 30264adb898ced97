import { expect, test } from "../support/browser.js";
import { FAMILY, idOf, pastGame, peopleSave, storeFamily } from "../support/family.js";
import { BASE } from "../support/saves.js";

test("a new player's Home has nine things to tap, fits a small phone, and is one tap from a board", async ({ phone, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => (navigator.standalone = false));
  await page.goto("/");
  await expect(page.getByRole("button")).toHaveCount(9);
  expect(await page.locator(".home-screen").evaluate((home) => home.scrollHeight - home.clientHeight)).toBe(0);
  await phone.tap(/^Play/);
  await expect(phone.headline).toHaveText("Your turn, Red");
});

test("four known people start Classic in six taps whatever was played last, and play again in one", async ({ phone, page }) => {
  await storeFamily(phone);
  await page.goto("/");
  await phone.tap("Together", "Dad", "Leo");
  await phone.chooseGame("Quick");
  await phone.tap("Start");
  await phone.letComputersFinish();
  await phone.tap("Back");

  await phone.tap("Together", "Leo", "Mia", "Mum", "Nani", "Start");
  await expect(page.locator(".table-title")).toHaveText("Classic");
  const colours = { Red: "Mum", Green: "Nani", Yellow: "Mia", Blue: "Leo" };
  for (const [name, person] of Object.entries(colours)) await expect(page.getByRole("group", { name })).toContainText(person);
  await phone.letComputersFinish();
  await page.setViewportSize({ width: 360, height: 640 });
  await phone.tap("Back");
  await expect(page.locator(".hero.again")).toBeVisible();
  expect(await page.locator(".home-screen").evaluate((home) => home.scrollHeight - home.clientHeight)).toBe(0);
  await phone.tap(/^Play again/);
  await expect(page.locator(".plate-name b")).toHaveText(Object.values(colours));
});

test("one tap tells who won most this month, and who did in the months before", async ({ phone, page }) => {
  await storeFamily(phone);
  await page.goto("/");
  await phone.tap("Scores");
  await expect(page.locator(".podium li")).toHaveText(["Mia3 wins", "Mum2 wins", "Nani1 win"]);
  await expect(page.locator(".champions b")).toHaveText(["Nani", "Mum"]);
  await page.locator(".past-game .pill").first().tap();
  await expect(page.locator(".plate-name b")).toHaveText(["Mia", "Mum", "Nani", "Leo"]);
});

test("me is asked after the first game, and keeps it", async ({ phone, page }) => {
  await page.goto("/");
  await phone.tap(/^Play/);
  await phone.letComputersFinish();
  await phone.tap(/^Who are you/);
  await page.getByLabel("Name, if you like").fill("Ana");
  await phone.choose("Owl");
  await phone.tap("Save");
  await expect(page.locator(".result")).toContainText("Ana");
  await expect(page.locator(".who-are-you")).toBeHidden();
  await phone.tap("Back", "People. Playing as Ana");
  await expect(page.locator(".people li")).toHaveCount(1);
});

test("a look-alike, a 31st person, a merge of rivals and a player's removal each get a plain message", async ({ phone, page }) => {
  const many = Array.from({ length: 24 }, (_, index) => ({ id: idOf(50 + index), name: `Cousin ${index}`, face: "owl", colour: 0 }));
  await storeFamily(phone, [...FAMILY, ...many]);
  await page.goto("/#/new/couch");
  await phone.seat("Mia", "New");
  await page.getByLabel("Name, if you like").fill("ＭＩ\u200bＡ");
  await expect(page.getByRole("dialog")).toContainText("has this name already");
  await page.getByLabel("Name, if you like").fill("Mía");
  await phone.tap("Add");
  await phone.seat("New");
  await expect(page.getByRole("dialog")).toContainText("up to 30 people");
  await phone.tap("Close", "Start");
  await expect(page.locator(".plate-name b")).toHaveCount(2);

  await page.goto(`/#/people/${FAMILY[2].id}`);
  await phone.tap("Remove this person");
  await expect(page.getByRole("dialog")).toContainText("is in a game that has not ended");
  await phone.tap("Close", "Merge with another person");
  await phone.choose("Mum");
  await expect(page.getByRole("dialog")).toContainText("have played in the same game");
  await phone.choose("Dad");
  await phone.tap("Merge them");
  await expect(phone.heading("Dad")).toBeVisible();
  await expect(page.locator(".person-figures b")).toHaveText(["3", "10", "1"]);

  await phone.sheetHasClosed();
  await page.goto("/#/people");
  await phone.tap("Nani", "Remove this person");
  await page.getByRole("dialog").getByRole("button", { name: "Remove this person" }).tap();
  await expect(page.locator(".people li")).toHaveCount(28);
  await page.goto("/#/scores");
  await expect(page.locator(".past-game")).toHaveCount(10);
  await expect(page.locator("main")).not.toContainText("Nani");
});

test("an import from a phone with the same people under other ids asks, and loses nothing", async ({ phone, page }) => {
  await storeFamily(phone);
  const theirs = FAMILY.slice(0, 3).map((person, index) => ({ ...person, id: idOf(900 + index) }));
  const file = { ludo_export: 3, people: peopleSave(theirs), games: [pastGame(999, theirs.toReversed(), Date.now())], rule_sets: [] };
  await page.goto("/#/settings");
  await page.locator("[type=file]").setInputFiles({ name: "x.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(file)) });
  await expect(page.getByText("Is “Nani” in the file the same person")).toBeVisible();
  await phone.expectAccessible();
  await phone.tap("Someone else", "Same for all");
  await expect(phone.notice).toContainText(/People: 1\s+• Past games: 1/);
  await page.goto("/#/scores");
  await expect(page.locator(".podium li").first()).toHaveText("Mia4 wins");
  await expect(page.locator(".scores")).toContainText("Nani 2");
});

test("a child gets a start and the best move, and is told where the game cannot take a start", async ({ phone, page }) => {
  await storeFamily(phone);
  await page.goto("/#/new/couch");
  await phone.seat("Mum", "Mia");
  await phone.tap(/^Help for small players/);
  await phone.choose("Mia");
  await phone.choose("2", "A start");
  await phone.tap("Close");
  await phone.chooseGame("Indian");
  await expect(page.locator(".setup-warning")).toHaveText("These rules take no start, so Mia plays without one.");
  await phone.chooseGame("Classic");
  await phone.tap("Start");
  await expect(page.getByRole("group", { name: "Yellow" })).toContainText("2 home");
  await phone.letComputersFinish();
  await expect(page.getByText("Mia had a start, with 2 pieces already home.")).toBeVisible();
});

test("the best piece bobs, and a player who confirms their moves can change their mind", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[9, 20, 56, 56], null, [48, -1, -1, -1], null], dice: { 0: [2] } });
  await phone.tap("Menu", "Who plays");
  await page.getByText("Help for Ana").tap();
  for (const name of [/Show the best move/, /Confirm my moves/]) await page.getByRole("switch", { name }).first().tap();
  await phone.tap("Close", "Roll");
  await expect(page.locator(".piece.best")).toHaveAttribute("data-piece", "red-2");
  await expect(page.getByRole("img", { name: "Show the best move" })).toBeVisible();
  await phone.tap(/^1 ·/);
  await expect(phone.detail).toHaveText("Tap again to move piece 1");
  await phone.tap(/^2 ·/);
  await expect(phone.detail).toHaveText("Tap again to move piece 2");
  expect(await phone.actions()).toEqual([{ roll: 2 }]);
  await phone.tap(/^2 ·/);
  await expect(page.locator(".plate.yellow .wince")).toBeVisible();
  await expect(page.locator(".plate.red .grin")).toBeVisible();
  await phone.letComputersFinish();
  await phone.tap("Review");
  await expect(page.locator(".report", { hasText: "The best move was shown in this game." })).toHaveText([/^Ana/]);
});

test("a real die is tapped and confirmed, by finger or key, and its game has no seal", async ({ phone, page }) => {
  await page.goto("/#/new/couch");
  await phone.seatGuests(2);
  await page.getByRole("switch", { name: /Our own dice/ }).tap();
  await phone.tap("Start", "6", "3");
  expect(await phone.actions()).toEqual([]);
  await phone.tap("3");
  await expect(phone.headline).toHaveText("Your turn, Yellow");
  for (const detail of ["Tap the 5 again to confirm", /You need a 6|Needs a 6/]) {
    await expect(phone.button("5")).toBeEnabled();
    await page.keyboard.press("5");
    await expect(phone.detail).toHaveText(detail);
  }
  expect(await phone.actions()).toEqual([{ roll: 3 }, { roll: 5 }]);
  await phone.letComputersFinish();
  await phone.tap("Check the dice");
  await expect(phone.heading("No seal")).toBeVisible();
});

test("a look is chosen, and one whose milestone is not reached says what it takes", async ({ phone, page }) => {
  await page.goto("/#/looks");
  await expect(phone.button(/^Gold Win 5 games 0 of 5/)).toBeDisabled();
  await phone.tap("Ruby", "Garden");
  await phone.sitAt({ pieces: [BASE, null, BASE, null] });
  await expect(page.locator(".status .die .face")).toHaveCSS("fill", "rgb(168, 20, 31)");
  await expect(page.locator(".pattern-garden").first()).toHaveCSS("display", "inline");
});

test("nobody can take the word that someone without a name goes by", async ({ phone, page }) => {
  await page.goto("/#/new/computer");
  await phone.addPerson("", "Cat");
  await phone.seat("New");
  for (const [name, isTaken] of [["cat", true], ["Dog", false], ["You", true]]) {
    await page.getByLabel("Name, if you like").fill(name);
    await expect(page.getByText("has this name already")).toBeVisible({ visible: isTaken });
  }
});
