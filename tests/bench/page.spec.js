// It measures, and asserts nothing about speed. `scripts/bench` runs it.

import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";

import { expect, test } from "../support/browser.js";
import { freePort } from "../support/processes.js";
import { BASE } from "../support/saves.js";
import { median } from "../support/timing.js";

test("Lighthouse, as a phone", async ({ server }) => {
  test.setTimeout(0);
  for (let run = 0; run < 5; run += 1) {
    const port = await freePort();
    const browser = await chromium.launch({ executablePath: process.env.CHROME, args: [`--remote-debugging-port=${port}`] });
    const { lhr } = await lighthouse(server.url, { port, onlyCategories: ["performance", "accessibility"] });
    const scores = Object.values(lhr.categories).map(({ id, score }) => `${id} ${Math.round(score * 100)}`);
    const parts = lhr.categories.performance.auditRefs.filter(({ weight }) => weight);
    console.log([...scores, ...parts.map(({ id, acronym }) => `${acronym} ${lhr.audits[id].displayValue}`)].join(", "), `(CPU index ${lhr.environment.benchmarkIndex})`);
    await browser.close();
  }
});

test("from a tap to its first frame, with the CPU slowed four times", async ({ phone, page }) => {
  test.setTimeout(0);
  await phone.sitAt({ pieces: [[5, 20, 30, -1], [9, 2, -1, -1], [4, 33, -1, -1], [21, 11, -1, -1]] }, { move_for_me: false });
  // As a player does, it comes to the table from Home.
  await phone.tap("Home", /Ana, Omar/);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // From the finger's lift, until the frame that shows the next view has been drawn.
  await page.evaluate(() => {
    window.delays = [];
    addEventListener("pointerup", ({ timeStamp }) => {
      const drawn = () => setTimeout(() => window.delays.push(performance.now() - timeStamp));
      const observer = new MutationObserver(() => (observer.disconnect(), requestAnimationFrame(drawn)));
      observer.observe(document.querySelector(".table"), { attributeFilter: ["data-view"] });
    }, true);
  });
  for (let tap = 0; tap < 100; tap += 1) {
    await page.locator(".controls > button:not([aria-disabled])").first().tap();
    await page.waitForFunction((taps) => window.delays.length > taps, tap, { polling: 300 });
  }
  const delays = (await page.evaluate("delays")).map(Math.round);
  console.log(`${delays.length} taps: median ${median(delays)} ms, 95th percentile ${delays.toSorted((a, b) => a - b)[94]} ms, slowest ${Math.max(...delays)} ms`);
});

test("frames dropped during a capture, with the CPU slowed four times", async ({ phone, page, browser }) => {
  test.setTimeout(0);
  await page.setViewportSize({ width: 390, height: 844 });
  const tools = await page.context().newCDPSession(page);
  const counts = { frames: 0, dropped: 0, late: 0 };
  for (let capture = 0; capture < 10; capture += 1) {
    await phone.sitAt({ pieces: [[5, 1, -1, -1], [48, 20, -1, -1], [4, 33, -1, -1], [11, 12, -1, -1]], dice: { 0: [4] } }, {});
    await phone.tap("Roll");
    await expect(phone.button(/Capture/)).toBeEnabled();
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"] });
    const isOver = page.evaluate(() => new Promise((resolve) => {
      const mark = (name) => performance.getEntriesByName(name).length || performance.mark(name);
      new MutationObserver(() => {
        if (document.querySelector(".hopping")) mark("begins");
        if (document.querySelector(".rolls:not(.waiting)")) resolve(mark("ends") && null);
      }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
    }));
    await phone.tap(/Capture/);
    await isOver;
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const [begins, ends] = ["begins", "ends"].map((mark) => traceEvents.find(({ name }) => name === mark).ts);
    const dropped = traceEvents.filter(({ name, ts }) => name === "DroppedFrame" && begins <= ts && ts <= ends);
    counts.frames += Math.round(((ends - begins) * 60) / 1e6);
    counts.dropped += dropped.filter(({ args }) => !args.hasPartialUpdate).length;
    counts.late += dropped.filter(({ args }) => args.hasPartialUpdate).length;
  }
  console.log(`Of ${counts.frames} frames, ${counts.dropped} were dropped, and ${counts.late} moved on without the page's newest change`);
});

for (const place of ["table", "Home"]) {
  test(`the work of an idle ${place}`, async ({ phone, page }) => {
    await phone.sitAt({ pieces: [[5, 20, -1, -1], BASE, BASE, BASE], dice: { 0: [3] } });
    await phone.tap(place === "Home" ? "Home" : "Roll");
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable");
    const read = async (after) => {
      await new Promise((resolve) => setTimeout(resolve, after));
      return Object.fromEntries((await tools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
    };
    const [before, after] = [await read(5000), await read(10_000)];
    const spent = ["ScriptDuration", "LayoutCount", "RecalcStyleCount"].map((name) => `${name} ${after[name] - before[name]}`);
    console.log(`In 10 s: ${spent.join(", ")}, animations ${await page.evaluate(() => document.getAnimations().length)}`);
  });
}
