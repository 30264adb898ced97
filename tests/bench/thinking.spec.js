// Measures, and asserts nothing about speed: npx playwright test --project bench --workers 1

import { expect, test } from "../support/browser.js";
import { BASE, ID } from "../support/saves.js";

const GAMES = 5;

/** Runs in the page: notes how long the worker takes over each question, once it has started. */
function timeTheWorker() {
  const post = Worker.prototype.postMessage;
  window.thoughts = [];
  Worker.prototype.postMessage = function (question) {
    const asked = performance.now();
    if (!question.includes("Rehearsal")) this.addEventListener("message", () => window.thoughts.push(performance.now() - asked), { once: true });
    post.call(this, question);
  };
}

test("Hard's choices, and the review of four players", async ({ phone, page }) => {
  test.setTimeout(0);
  await page.addInitScript(timeTheWorker);
  const [choices, reviews] = [[], []];
  for (let game = 0; game < GAMES; game += 1) {
    const levels = { 1: "hard", 2: "hard", 3: "hard" };
    await phone.sitAt({ pieces: [BASE, BASE, BASE, BASE], levels, dice: { 0: [1 + game] } });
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
    await page.evaluate(() => localStorage.clear());
  }
  choices.sort((a, b) => a - b);
  const [median, slowest] = [choices[choices.length >> 1], choices.at(-1)].map((ms) => ms.toFixed(1));
  console.log(`${choices.length} choices: median ${median} ms, slowest ${slowest} ms. Reviews: ${reviews.join(", ")} ms.`);
});
