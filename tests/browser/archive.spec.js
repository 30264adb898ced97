// Past games in IndexedDB.

import { readFileSync } from "node:fs";

import { Phone, expect, test } from "../support/browser.js";
import { BASE } from "../support/saves.js";

const fixture = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const RECORD = fixture("core/tests/data/record-1.json");
const EXPORT = fixture("client/tests/data/export-1.json");
const GAME = { pieces: [BASE, null, BASE, null] };

const file = (buffer) => ({ name: "ludo.json", mimeType: "application/json", buffer });
const pastKeys = () => Object.keys(localStorage).filter((key) => key.startsWith("ludo:past-")).length;

test.beforeEach(({ phone }) => phone.hurry());

test("a store that the first release has filled is moved, and there is room for 5,000 games", async ({ phone, page }) => {
  test.setTimeout(300_000);
  await phone.sitAt({ pieces: [BASE, BASE, BASE, BASE] });
  await phone.letComputersFinish();
  await phone.sheetHasClosed();
  const save = await phone.savedGame();
  await page.goto("/healthz");
  const filled = await page.evaluate((save) => {
    for (let games = 0; ; games++) {
      try {
        localStorage.setItem(`ludo:past-a${games.toString(16).padStart(15, "0")}`, save);
      } catch {
        return games;
      }
    }
  }, save);
  expect(filled).toBeLessThan(1000);

  await page.goto("/#/scores");
  const expectGames = async (count) => {
    await page.getByRole("radio", { name: "All time" }).tap({ timeout: 60_000 });
    await phone.tap(/^Ana\b(?! wins)/);
    await expect(page.locator("main")).toContainText(new RegExp(`(?<!\\d)${count} ?[gG]ames|Games${count}Best`));
    await phone.tap("Back");
  };
  await expectGames(filled + 1);
  await expect.poll(() => page.evaluate(pastKeys)).toBe(0);

  const game = JSON.parse(save);
  const more = Array.from({ length: 4999 - filled }, (_, n) => ({ ...game, secret: undefined, commitment: `b${n.toString(16).padStart(15, "0")}`.padEnd(64, "0") }));
  await page.goto("/#/settings");
  const text = JSON.stringify({ ludo_export: 1, games: more, rule_sets: [] });
  await page.evaluate((text) => {
    const [files, input] = [new DataTransfer(), document.querySelector("[type=file]")];
    files.items.add(new File([text], "ludo.json"));
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, text);
  await expect(phone.notice).toContainText("Everything in the file is now here", { timeout: 200_000 });

  await page.goto("/healthz");
  await page.goto("/#/scores");
  await expectGames(5000);
  await page.locator(".past-game .link-row").first().tap();
  await expect(phone.button("Play again")).toBeVisible();
});

test("a game that ends in one tab comes into another's scores", async ({ phone, context }) => {
  await phone.sitAt(GAME);
  const other = new Phone(await context.newPage());
  await other.page.goto("/#/scores");
  await expect(other.heading("Scores")).toBeVisible();
  await phone.letComputersFinish();
  await expect.poll(() => phone.page.evaluate(pastKeys)).toBe(0);
  await expect(other.page.locator(".past-game")).toHaveCount(1);
});

test("with IndexedDB blocked, that is said, and a game that ends is kept all the same", async ({ phone, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await phone.sitAt(GAME);
  await phone.letComputersFinish();
  await phone.sheetHasClosed();
  await page.goto("/healthz");
  await page.goto("/#/scores");
  await expect(page.locator(".past-game")).toHaveCount(1);
  await expect(phone.notice).toContainText("past games cannot be read");
});

for (const [encoding, encode] of [
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16 LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from(text, "utf16le").swap16()],
]) {
  test(`a record and an export open when an editor has saved them in ${encoding} with a byte-order mark`, async ({ phone, page }) => {
    const resaved = (text) => file(encode(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`));
    await page.goto("/#/check");
    await page.locator("[type=file]").setInputFiles(resaved(RECORD));
    await expect(phone.heading("Partly checked")).toBeVisible();
    await page.goto("/#/settings");
    await expect(phone.heading("Settings")).toBeVisible();
    await page.locator("[type=file]").setInputFiles(resaved(EXPORT));
    await expect(phone.notice).toContainText(/Past games: 3\s+• Sets of rules: 1/);
  });
}
