// Every screen and sheet in a browser, from the tap to its first frame, on a slow phone. It asserts nothing about speed.

import { expect, test } from "../support/browser.js";
import { storeManyGames } from "../support/many-games.js";
import { BASE } from "../support/saves.js";
import { note, printSlowest, slowDown, timeTheTaps } from "../support/timing.js";
import { tour } from "../support/tour.js";

test.describe.configure({ timeout: 900_000 });

async function timed(page, play) {
  const times = new Map();
  await page.exposeFunction("noteTap", (name, ms) => note(times, name, ms));
  await page.addInitScript(timeTheTaps);
  await slowDown(page);
  await play();
  printSlowest(times, 25);
}

test("every screen, on a new device", ({ phone, page, server }) => timed(page, () => tour(phone, server, "en", () => {})));

test("a device with 30 people, 4,000 past games and a long game for six", async ({ phone, page }) => {
  await storeManyGames(phone, 4000);
  await timed(page, async () => {
    const visit = async (button, sign, ...inside) => {
      await phone.tap(button);
      await expect(page.locator(sign).first()).toBeVisible({ timeout: 60_000 });
      for (const step of inside) await step();
      await phone.tap("Back");
    };
    const firstOf = (rows, sign) => async () => {
      await page.locator(rows).first().tap();
      await expect(page.locator(sign).first()).toBeVisible({ timeout: 60_000 });
      await phone.tap("Back");
    };
    await page.goto("/", { waitUntil: "networkidle" });
    await visit("Scores", ".past-game", () => phone.choose("All time"), firstOf(".scores button", ".facts"), firstOf(".past-game .link-row", ".result"));
    await visit(/Playing as/, ".people", firstOf(".people .link-row", ".facts"));
    await visit("Together", ".tray", () => phone.seat("Ana", "Person 1", "Person 2", "Person 3", "Person 4", "Person 5"));
    await phone.sitAt({ format: 2, pieces: Array(6).fill(BASE), dice: { 0: [2] } }, { speed: "fast" });
    await phone.letComputersFinish();
    await visit("Review", ".replay");
    await visit(/dice/, ".faces");
  });
});
