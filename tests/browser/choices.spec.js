import { expect, test } from "../support/browser.js";
import { BASE } from "../support/saves.js";

test.beforeEach(({ phone }) => phone.hurry());

test("a family's rules are named, kept, played and explained", async ({ phone, page }) => {
  await page.goto("/");
  await phone.tap("Together");
  await phone.seatGuests(2);
  await page.getByText("House rules").tap();
  for (const name of [/Out on a one/, /Blockades/]) await page.getByRole("switch", { name }).tap();
  await phone.choose("3", "Pieces each");
  await phone.tap("Save these rules");
  await page.getByLabel("Name for these rules").fill("Sunday");
  await phone.tap("Save");
  await expect(page.getByRole("radio", { name: "Sunday" })).toBeChecked();
  await phone.sheetHasClosed();
  await page.getByRole("switch", { name: /Home bonus/ }).tap();
  await phone.tap("Save these rules");
  await expect(page.getByLabel("Name for these rules")).toHaveValue("Sunday");
  await phone.tap("Save");
  await expect(page.getByRole("radio", { name: "Sunday" })).toBeChecked();

  await phone.tap("Start", "Home");
  await expect(phone.button("Computer")).toBeVisible();
  await page.reload();
  await phone.tap("Computer");
  await phone.chooseGame("Sunday");
  await phone.tap("Start");
  await expect(page.locator(".piece")).toHaveCount(12);
  await phone.tap("Menu", "How to play");
  await expect(page.getByText("A 1 or a 6 brings a piece")).toBeVisible();
  await expect(phone.heading("Blockades")).toBeVisible();
  await phone.tap("Back");
  await expect(phone.button("Roll")).toBeVisible();
});

test("a name stays text, and one that is too long says so", async ({ phone, page }) => {
  await page.goto("/#/new/couch");
  await phone.seat("New");
  await page.getByLabel("Name, if you like").fill("👨‍👩‍👧‍👦".repeat(25));
  await expect(page.getByRole("alert").getByText("up to 24 characters")).toBeVisible();
  await expect(phone.button("Add")).toBeDisabled();
  await page.getByLabel("Name, if you like").fill("<img src=x> { $name }");
  await phone.choose("Green");
  await phone.tap("Add");
  await phone.seatGuests(1);
  await phone.tap("Start");
  await expect(page.locator(".plate.playing b")).toHaveText("<img src=x> { $name }");
  await expect(phone.headline, "a sentence has room for a long name's first words").toHaveText(/^Your turn, \W?<img src=x>…\W?$/);
  await expect(page.getByRole("group", { name: "Blue" })).toBeVisible();
});

test("changing the rules asks first, and then starts a new game", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[9, -1, -1, -1], null, BASE, null] });
  await phone.tap("Menu", "Change the rules", "Keep playing");
  await expect(page.getByRole("dialog")).toBeHidden();
  await phone.tap("Menu", "Change the rules", "Choose new rules");
  await phone.choose("Quick");
  await phone.tap("Start");
  await expect(phone.headline).toHaveText("Your turn, Ana");
  await expect(page.locator(".piece")).toHaveCount(4);
  await expect.poll(() => page.evaluate(() => JSON.parse(history.state).depth), "the old game is not left under it").toBe(1);
  await page.reload();
  await expect(page.locator(".piece")).toHaveCount(4);
  await page.goBack();
  await expect(page.locator(".home-game")).toHaveCount(1);
});

test("a seat passes to a computer, and the settings apply at once", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[9, -1, -1, -1], null, [3, 9, -1, -1], null], dice: { 0: [2], 2: [2] } });
  await phone.tap("Menu");
  for (const name of [/Roll for me/, /Move for me/]) await page.getByRole("switch", { name }).tap();
  await phone.tap("Close");
  await expect(phone.headline).toHaveText("Siti, you rolled 2");

  await phone.tap("Menu");
  await page.getByRole("switch", { name: /Roll for me/ }).tap();
  await phone.tap("Who plays");
  await phone.choose("Hard", "Who plays Siti");
  await phone.tap("Close");
  await expect(phone.headline).toHaveText("Your turn, Ana");
  await expect(page.getByRole("group", { name: "Yellow" })).toContainText("Hard computer");
});

test("giving up shows the secret, whose commitment could be copied before", async ({ phone, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.sitAt({ pieces: [BASE, null, BASE, null] });
  await phone.tap("The dice are sealed");
  await page.getByText("See the seal").tap();
  await phone.tap("Copy");
  await expect(phone.button("Copied")).toBeVisible();
  const commitment = await page.evaluate(() => navigator.clipboard.readText());

  await phone.tap("Close", "Menu", "Give up");
  await expect(phone.heading("Give up this game?")).toBeVisible();
  await phone.tap("Give up", "Check the dice", "The proof, and its limits");
  await expect(page.getByRole("group", { name: "Commitment" })).toContainText(commitment);
  await expect(page.getByRole("group", { name: "Secret" })).toContainText(/[0-9a-f]{64}/);
});

test("the chosen theme outlasts a reload", async ({ phone, page }) => {
  await page.goto("/#/settings");
  await phone.choose("Dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(18, 50, 54)");
});

test("a person with a computer's name is told from it by colour", async ({ phone, page }) => {
  await page.goto("/#/new/couch");
  await phone.addPerson("Sunny", "Red");
  await phone.seat("Computer");
  await phone.tap("Start");
  await expect(page.locator(".plate-name b")).toHaveText(["Sunny (Red)", "Sunny (Yellow)"]);
});

test("two sets with the same rules are each chosen, and shown, by name", async ({ phone, page }) => {
  const sets = ["Grandma's", "Sunday"].map((name) => ({ name, rules: { preset: "classic", pieces: 2 } }));
  await phone.store("rule-sets", JSON.stringify({ save: 1, sets }));
  for (const { name } of sets) {
    await page.goto("/#/new/couch");
    await phone.chooseGame(name);
    await phone.seatGuests(2);
    await expect(page.getByRole("radio", { name })).toBeChecked();
    await phone.tap("Start", "Home");
    await expect(page.locator(".home-game").first()).toContainText(name);
  }
});

test("How to play shows any preset", async ({ phone, page }) => {
  await page.goto("/#/help");
  await phone.choose("Duel");
  await expect(phone.heading("Duel")).toBeVisible();
});

test("house rules outlast a look at another game", async ({ phone, page }) => {
  await page.goto("/#/new/couch");
  await page.getByText("House rules").tap();
  await page.getByRole("switch", { name: /^Blockades/ }).tap();
  for (const game of ["Race", "Classic"]) await phone.chooseGame(game);
  await expect(page.getByRole("switch", { name: /^Blockades/ })).toBeChecked();
});
