// The app's own window. It asserts nothing about speed.

import { readdirSync } from "node:fs";

import { expect, test } from "../support/window.js";
import { FAMILY, idOf, pastGame, peopleSave } from "../support/family.js";
import { note, printSlowest, timeTheTaps } from "../support/timing.js";

for (const games of [0, 400, 4000]) {
  test(`the window, with ${games} past games`, async ({ app }) => {
    test.setTimeout(900_000);
    app.store("people", peopleSave());
    for (let game = 100; game < 100 + games; game += 1) app.store(`past-${idOf(game)}`, pastGame(game, FAMILY.slice(0, 4), Date.now() - game * 8 * 3_600_000));
    // The first start moves those games to the archive.
    await app.launch();
    const began = performance.now();
    await expect.poll(() => readdirSync(app.saves).filter((name) => name.startsWith("past-")), { timeout: 600_000, intervals: [200] }).toEqual([]);
    console.log(`They were moved in ${Math.round(performance.now() - began)} ms`);
    await app.kill();

    await app.launch();
    const started = await app.evaluate(() => performance.now());
    await app.evaluate(() => void (window.noteTap = (...tap) => (window.taps ??= []).push(tap)));
    await app.evaluate(timeTheTaps);
    for (const door of ["People", "Computer", "Together", "Friends", "Next", "Scores", "How to play", "Settings"]) {
      // A screen that has to wait is replaced under the finger, and Back leaves only a moment after its tap.
      await app.tap(door);
      await expect.poll(() => app.evaluate(() => Boolean(document.querySelector("main.page") && !document.querySelector(".arriving")))).toBe(true);
      await app.tap("Back");
      await expect.poll(() => app.text(".home-screen")).not.toBeNull();
    }
    await app.tap("Quick", "Roll", "Menu", "Let the computers finish", "Finish the game", "Review", "Back", "Play again");
    const times = new Map([["Home is there, at the latest", [started]]]);
    for (const [name, ms] of await app.evaluate(() => window.taps)) note(times, name, ms);
    printSlowest(times, 8);
  });
}
