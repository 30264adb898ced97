// Home and Scores on a device with many past games. It asserts nothing about speed.

import { expect, test } from "../support/browser.js";
import { BASE } from "../support/saves.js";

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

/** Runs in the page: copies the one archived game, with its summary, until there are this many. */
async function copyTheGame(count) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = request.oncomplete = () => resolve(request.result)));
  const database = await done(indexedDB.open("ludo"));
  const [game, summary] = await done(database.transaction("archive").objectStore("archive").getAll());
  const writing = database.transaction("archive", "readwrite");
  for (let copy = 2; copy <= count; copy += 1) {
    const [id, own] = [copy.toString(16).padStart(16, "0"), JSON.parse(summary)];
    writing.objectStore("archive").put(game, `past-${id}`);
    writing.objectStore("archive").put(JSON.stringify({ ...own, game: { ...own.game, id, ended_at: own.game.ended_at - copy } }), `summary-${id}`);
  }
  await done(writing);
}

/** Runs in the page: the time of the first frame that has this element. */
function drawn(selector) {
  return new Promise((resolve) => {
    const look = () => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

for (const count of [400, 4000]) {
  test(`Home and Scores with ${count} past games`, async ({ phone, page }) => {
    test.setTimeout(0);
    await phone.sitAt({ pieces: [BASE, BASE, BASE, BASE], levels: { 1: "medium", 2: "medium", 3: "medium" } });
    await phone.letComputersFinish();
    await expect.poll(() => phone.savedGame()).toContain("accuracy");
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("ludo:past-")));
    await page.goto("/healthz");
    await page.evaluate(copyTheGame, count);

    const [home, scores] = [[], []];
    for (let run = 0; run < 9; run += 1) {
      await page.goto("/healthz");
      await page.goto("/", { waitUntil: "commit" });
      home.push(await page.evaluate(drawn, ".home-screen"));
      await expect(page.locator(".home-services:not(.awaited)")).toBeVisible();
      scores.push(await page.evaluate(`(async () => {
        const start = performance.now();
        document.querySelectorAll(".home-link")[1].click();
        return (await (${drawn})(".past-game")) - start;
      })()`));
      await expect(page.getByRole("row", { name: /Ana/ }).getByRole("cell").first()).toHaveText(String(count));
    }
    console.log(`${count} games: Home ${median(home)} ms from the start of loading, Scores ${median(scores)} ms from the tap`);
  });
}
