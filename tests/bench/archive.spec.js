// Home and Scores on a device with 30 people and many past games. It asserts nothing about speed.

import { expect, test } from "../support/browser.js";
import { storeManyGames } from "../support/many-games.js";
import { drawn, median } from "../support/timing.js";

for (const count of [400, 4000]) {
  test(`Home and Scores with ${count} past games`, async ({ phone, page }) => {
    test.setTimeout(0);
    await storeManyGames(phone, count);

    const [home, scores] = [[], []];
    for (let run = 0; run < 9; run += 1) {
      await page.goto("/healthz");
      await page.goto("/", { waitUntil: "commit" });
      home.push(await page.evaluate(drawn, ".home-screen"));
      await page.waitForLoadState("networkidle");
      scores.push(await page.evaluate(`(async () => {
        const start = performance.now();
        document.querySelectorAll(".home-link")[0].click();
        return (await (${drawn})(".past-game")) - start;
      })()`));
      await expect(page.locator(".champions li").first()).toBeVisible();
    }
    console.log(`${count} games: Home ${Math.round(median(home))} ms from the start of loading, Scores ${Math.round(median(scores))} ms from the tap`);
  });
}
