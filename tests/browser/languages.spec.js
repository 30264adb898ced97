// Directions, lists, regions, and which words are fetched.

import { expect, test } from "../support/browser.js";
import { BASE } from "../support/saves.js";
import { wordsOf } from "../support/words.js";

const GAME = { pieces: [[3, 9, -1, -1], BASE, BASE, BASE], names: ["Ana!", "ليلى", "Inés 🎲", "Íñigo"], dice: { 0: [3] } };

for (const locale of ["ar", "ur"]) {
  test(`${locale} mirrors the screen, but not the board, its plates or the die`, async ({ newPhone }) => {
    const places = [];
    for (const language of ["en", locale]) {
      const [phone, say] = [await newPhone({ locale: language }), wordsOf(language)];
      await phone.sitAt(GAME);
      await phone.tap(say("roll"));
      await expect(phone.page.locator(".offer")).toHaveCount(2);
      const lefts = (selector) => phone.page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
      const die = await phone.page.locator(".status-dice .pips").evaluate((pips) => pips.getScreenCTM().a);
      places.push({
        fixed: [await lefts(".piece, .plate"), Math.sign(die)],
        back: (await phone.button(say("home")).boundingBox()).x,
        headline: await phone.headline.textContent(),
      });
    }
    expect(places[1].fixed).toEqual(places[0].fixed);
    expect([places[0].back < 20, places[1].back > 300]).toEqual([true, true]);
    expect(places[1].headline).toContain("\u2068Ana!\u2069");
  });
}

test("Spanish joins a list with e before the sound of an i", async ({ newPhone }) => {
  const phone = await newPhone({ locale: "es-MX" });
  for (const [last, expected] of [["Íñigo", "Ana e Íñigo"], ["Inés 🎲", "Ana e \u2068Inés 🎲\u2069"], ["Hilda", "Ana e Hilda"], ["Omar", "Ana y Omar"]]) {
    await phone.sitAt({ pieces: [BASE, null, BASE, null], names: ["Ana", null, last] });
    await phone.page.goto("/#/");
    await expect(phone.page.locator(".home-game b")).toHaveText(expected);
  }
});

test("a region's own game comes first, and the last one played is beside it", async ({ newPhone }) => {
  for (const [locale, game] of [["es-ES", "Parchís"], ["es-MX", "Clásico"], ["en-AT", "German"], ["en-CH", "German"], ["en-US", "Classic"]]) {
    const { page } = await newPhone({ locale });
    for (const path of ["new/computer", "new/friends", "help"]) {
      await page.goto(`/#/${path}`);
      await expect(page.getByRole("radio").first()).toHaveAccessibleName(game);
      await expect(page.getByRole("radio").first()).toBeChecked();
    }
  }
  const phone = await newPhone({ locale: "en-DE" });
  await phone.page.goto("/#/new/couch");
  await phone.chooseGame("Classic");
  await phone.seatGuests(2);
  await phone.tap("Start");
  await expect(phone.headline).toBeVisible();
  await phone.page.goto("/#/new/couch");
  await expect(phone.page.getByRole("radio", { name: "Classic" })).toBeVisible();
});

test("only a language that is wanted is fetched, and it then works offline", async ({ newPhone, server }) => {
  const phone = await newPhone({ locale: "hi-IN", serviceWorkers: "allow" });
  const kept = () => phone.page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().flatMap(({ url }) => url.match(/\w+(?=\.ftl\.txt$)/) ?? []).sort();
  });
  await phone.page.goto("/#/settings");
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await kept()).toEqual(["en", "hi"]);
  await phone.choose("Deutsch");
  await expect.poll(kept).toEqual(["de", "en", "hi"]);
  await server.close();
  await phone.page.reload();
  await expect(phone.heading(wordsOf("de")("settings")).first()).toBeVisible();
});

test("a language that fails to load is said to, and comes once it can", async ({ newPhone }) => {
  const phone = await newPhone({ locale: "de" });
  await phone.page.route("**/*-de.ftl.txt", (route) => route.abort());
  await phone.page.goto("/");
  await expect(phone.notice).toContainText("Your language could not be loaded");
  await phone.page.unrouteAll();
  await expect(phone.button(wordsOf("de")("settings"))).toBeVisible();
  await expect(phone.notice).toBeHidden();
});
