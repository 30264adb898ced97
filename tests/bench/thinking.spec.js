// It measures, and asserts nothing about speed. `scripts/bench` runs it.

import { expect, test } from "../support/browser.js";
import { BASE, ID } from "../support/saves.js";

const GAMES = 5;

/** Runs in the page: notes how long the worker takes over each question on a topic. The parts of one throw of two dice add up. */
function timeTheWorker(topic) {
  const post = Worker.prototype.postMessage;
  window.thoughts = [];
  let lastThrow;
  Worker.prototype.postMessage = function (question) {
    const asked = performance.now();
    const { actions, topic: own } = JSON.parse(question);
    const thrownAt = actions.findLastIndex((action) => !action.by);
    const note = () => {
      window.thoughts.push(performance.now() - asked + (thrownAt === lastThrow ? window.thoughts.pop() : 0));
      lastThrow = thrownAt;
    };
    if (own === topic) this.addEventListener("message", note, { once: true });
    post.call(this, question);
  };
}

const TABLES = [
  ["Classic", 1, { preset: "classic" }, 4],
  ["Classic for six", 2, { preset: "classic" }, 6],
  ["Indian", 2, { preset: "classic", capture_to_go_home: true, safe_pairs: true }, 4],
  ["Parchís", 2, { preset: "parchis" }, 4],
  ["German", 2, { preset: "german" }, 4],
  ["American", 4, { preset: "american" }, 4],
  ["Two-dice Parchís", 4, { preset: "parchis_two_dice" }, 4],
  ["Nigerian", 4, { preset: "nigerian" }, 4],
  ["Nigerian with two colours", 4, { preset: "nigerian", two_colours: true }, 4],
];

for (const [name, format, rules, players] of TABLES) {
  test(`Hard's choices, and the review: ${name}`, async ({ phone, page }) => {
    test.setTimeout(0);
    const pieces = Array(players).fill(BASE);
    await page.addInitScript(timeTheWorker, "Move");
    const [choices, reviews, wholes] = [[], [], []];
    for (let game = 0; game < GAMES; game += 1) {
      const levels = Object.fromEntries(pieces.map((_, seat) => [seat, seat > 0 ? "hard" : null]));
      await phone.sitAt({ format, rules, pieces, levels, dice: { 0: [1 + game] } });
      await phone.letComputersFinish();
      choices.push(...(await page.evaluate("thoughts")));

      // A reload, so that the time includes starting the worker.
      await phone.tap("Back");
      await expect(page.locator(".home-screen")).toBeVisible();
      await page.reload();
      await expect(page.locator(".home-screen")).toBeVisible();
      const tapped = performance.now();
      await page.goto(`/#/game/${ID}/review`);
      await page.waitForFunction(() => document.querySelector(".chart"));
      reviews.push(Math.round(performance.now() - tapped));
      await page.waitForFunction(() => !document.querySelector(".review-working"), null, { timeout: 0 });
      wholes.push(Math.round(performance.now() - tapped));
      await page.evaluate(() => localStorage.clear());
    }
    choices.sort((a, b) => a - b);
    const [median, slowest] = [choices[choices.length >> 1], choices.at(-1)].map((ms) => ms.toFixed(1));
    console.log(`${name}, ${choices.length} choices: median ${median} ms, slowest ${slowest} ms. Reviews: ${reviews.join(", ")} ms to the chart, ${wholes.join(", ")} ms in all.`);
  });
}

/** With two dice the first tap may only pick the piece. */
async function playHinted(page) {
  const view = await page.locator(".table").getAttribute("data-view");
  while ((await page.locator(".table").getAttribute("data-view")) === view) await page.locator(".hinted:not([aria-disabled])").first().tap();
}

for (const [name, format, rules, players] of TABLES.filter(([name]) => /six|American|Nigerian$/.test(name))) {
  test(`A hint: ${name}`, async ({ phone, page }) => {
    test.setTimeout(0);
    await phone.hurry();
    await page.addInitScript(timeTheWorker, "Hint");
    const pieces = Array.from({ length: players }, (_, seat) => [2 + seat, 17 + seat, 30 + seat, -1]);
    const levels = Object.fromEntries(pieces.map((_, seat) => [seat, seat > 0 ? "medium" : null]));
    await phone.sitAt({ format, rules, pieces, levels }, { speed: "fast", roll_for_me: true, hints: true });
    const [hint, rematch] = [phone.button("Hint"), phone.button("Play again")];
    for (let count = 0; count < 40 && !(await rematch.isVisible()); count += 1) {
      await expect(hint.or(rematch)).toBeVisible({ timeout: 120_000 });
      if (await hint.isVisible()) await hint.tap().then(() => playHinted(page));
    }
    const [first, ...hints] = await page.evaluate("thoughts");
    hints.sort((a, b) => a - b);
    const [median, slowest] = [hints[hints.length >> 1], hints.at(-1)].map((ms) => ms.toFixed(1));
    console.log(`${name}, ${hints.length} hints: median ${median} ms, slowest ${slowest} ms. The first: ${first.toFixed(1)} ms.`);
  });
}
