// A first visit and a second, on slow 4G with the CPU slowed four times. It asserts nothing about speed.

import { expect, test } from "../support/browser.js";
import { drawn, median, slowDown } from "../support/timing.js";

const RUNS = 5;
test.describe.configure({ timeout: 120_000 });

/** A new profile on a slow phone. `bytes` adds up what its page has been sent, headers included. */
async function slowPhone(browser, options) {
  const page = await (await browser.newContext({ locale: "pt", serviceWorkers: "allow", ...options })).newPage();
  const phone = { page, bytes: 0 };
  (await slowDown(page)).on("Network.loadingFinished", ({ encodedDataLength }) => (phone.bytes += encodedDataLength));
  return phone;
}

function report(runs) {
  for (const name of Object.keys(runs[0])) console.log(`${name}: ${Math.round(median(runs.map((run) => run[name])))}`);
}

test("from the link to a board, in the one-tap game", async ({ browser }) => {
  const runs = [];
  while (runs.length < RUNS) {
    const phone = await slowPhone(browser);
    const { page } = phone;
    await page.goto("/", { waitUntil: "commit" });
    const home = await page.evaluate(drawn, ".hero");
    await page.evaluate(() => document.querySelector(".hero").click());
    const board = await page.evaluate(drawn, ".table .board");
    runs.push({ "Home, ms": home, "The board, ms": board, "Transferred, KB": phone.bytes / 1000 });
    await page.context().close();
  }
  report(runs);
});

test("from an invitation to its lobby", async ({ browser, phone }) => {
  const [link, runs] = [await phone.host("Ana"), []];
  while (runs.length < RUNS) {
    const { page } = await slowPhone(browser);
    await page.goto(link, { waitUntil: "commit" });
    runs.push({ "The name field, ms": await page.evaluate(drawn, "#join input"), "The lobby, ms": await page.evaluate(drawn, ".lobby") });
    await page.context().close();
  }
  report(runs);
});

test("a second visit, to Home", async ({ browser }) => {
  const { page } = await slowPhone(browser);
  await page.goto("/");
  await page.locator(".hero").tap();
  await expect(page.locator(".table")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  const runs = [];
  while (runs.length < RUNS) {
    await page.goto("about:blank");
    await page.goto("/", { waitUntil: "commit" });
    runs.push({ "Home, ms": await page.evaluate(drawn, ".hero.home-game") });
    await page.waitForLoadState("networkidle");
  }
  report(runs);
});
