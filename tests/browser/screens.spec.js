import { readdirSync, readFileSync } from "node:fs";

import { expect, test } from "../support/browser.js";
import { clippedText } from "../support/clipping.js";
import { tour } from "../support/tour.js";
import { LANGUAGES } from "../support/words.js";

const CROWDED = {
  pieces: [[8, 9, 47, -1], [47, 2, 56, 56], [34, 34, 56, 56], [21, 56, 56, 56]],
  names: ["Maximiliana da Conceição", "", "ليلى 👨‍👩‍👧‍👦"],
  levels: { 1: "medium", 3: "easy" },
  dice: { 0: [6] },
};

test.beforeEach(({ phone }) => phone.hurry());

for (const [width, height] of [[320, 568], [390, 844], [844, 390], [568, 320], [820, 1180], [1180, 820]]) {
  test(`the table fits ${width}×${height} with nothing to scroll`, async ({ phone, page }) => {
    await page.setViewportSize({ width, height });
    await phone.sitAt(CROWDED);
    const before = await page.locator(".felt").boundingBox();
    await phone.tap("Roll");
    await expect(page.locator(".offer")).toHaveCount(4);

    for (const part of await page.locator(".offer, .plate, .status, .felt, header button").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    for (const offer of await page.locator(".offer").all()) {
      expect((await offer.boundingBox()).height).toBeGreaterThanOrEqual(48);
      expect(await offer.evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0);
    }
    const covered = await page.evaluate(() => {
      const box = (plate, part) => plate.querySelector(part).getBoundingClientRect();
      const plates = [...document.querySelectorAll(".plate:has(.die)")];
      return plates.map((plate) => box(plate, ".plate-die").bottom > box(plate, "small").top + 0.5);
    });
    expect(covered, "whether the die on the roller's plate lies over its note").toEqual([false]);
    const [board, controls] = [await page.locator(".felt").boundingBox(), await page.locator(".controls").boundingBox()];
    expect(board).toEqual(before);
    expect(board.width).toBeGreaterThan(Math.min(width, height) * 0.85);
    expect(controls.x >= board.x + board.width).toBe(width > height);
  });
}

test("at twice the text size the board, the die and the buttons are in sight, and the menu is in reach", async ({ phone, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await phone.sitAt({ ...CROWDED, names: [] });
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expect(page.locator("html.large-text")).toBeAttached();
  await phone.tap("Roll");
  await expect(page.locator(".offer")).toHaveCount(4);
  for (const part of await page.locator(".offer, .status-dice, .status h2, .status p, .felt").all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect((await phone.die.boundingBox()).width).toBeGreaterThan(74);
  await page.locator(".seal").tap();
  await expect(page.locator("dialog[open]")).toBeVisible();
});

for (const [width, height] of [[320, 568], [390, 844], [844, 390], [1024, 768]]) {
  test(`at twice the text size on ${width}×${height}, the board never shifts in a whole game`, async ({ phone, page }) => {
    await page.setViewportSize({ width, height });
    await phone.sitAt({ ...CROWDED, pieces: [[40, 44, 47, 50], [47, 50, 56, 56], [44, 44, 56, 56], [51, 56, 56, 56]] }, {});
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await expect(page.locator(width < 544 ? "html.large-text" : "html")).toBeAttached();
    await page.evaluate(() => {
      window.boxes = new Set();
      const look = () => document.querySelectorAll(".table .board").forEach((board) => window.boxes.add(JSON.stringify(board.getBoundingClientRect())));
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await phone.playToTheEnd();
    expect(await page.evaluate("[...boxes]")).toHaveLength(1);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ phone, page, server }) => {
    test.setTimeout(240_000);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(phone, server, "en", () => phone.expectAccessible());
  });
}

// German has the longest words, and Arabic runs from the right. The other tours wait for `--slow`.
for (const locale of LANGUAGES) {
  test.describe("", { tag: ["de", "ar"].includes(locale) ? [] : "@slow" }, () => {
    test.use({ locale, reducedMotion: "reduce" });
    test(`no text is clipped in ${locale}, at 320 px or at twice the size`, async ({ phone, page, server }) => {
      test.setTimeout(240_000);
      const faults = [];
      await tour(phone, server, locale, async (name) => {
        for (const [width, height, size] of [[390, 844, "200%"], [320, 568, "100%"]]) {
          await page.setViewportSize({ width, height });
          await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
          await page.waitForFunction((isLarge) => !document.querySelector(".ruler") || document.documentElement.matches(".large-text") === isLarge, size === "200%");
          faults.push(...(await page.evaluate(clippedText)).map((fault) => `${name} at ${size}, ${fault}`));
        }
      });
      expect(faults).toEqual([]);
    });
  });
}

test("nothing under Friends moves when the server says what it offers", async ({ phone, page }) => {
  const asked = new Promise((resolve) => page.route("**/features", resolve));
  await page.goto("/#/friends");
  const before = await phone.button("Join by code").boundingBox();
  await (await asked).continue();
  await expect(phone.button("Public table")).toBeVisible();
  expect(await phone.button("Join by code").boundingBox()).toEqual(before);
});

test("the styles mean the same once they are minified", async ({ page }) => {
  const ui = new URL("../../ui/", import.meta.url);
  const files = ["styles.generated.css", `dist/${readdirSync(new URL("dist", ui)).find((file) => file.endsWith(".css"))}`];
  const [written, shipped] = await page.evaluate((texts) => texts.map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    // The browser keeps the spaces in a variable's value and in a condition as they were written.
    return [...sheet.cssRules].map(({ cssText }) => cssText.replaceAll(/\s+/g, " ").replaceAll(/ ?([,/]) ?|(:) |(\() | (\))/g, "$1$2$3$4"));
  }), files.map((file) => readFileSync(new URL(file, ui), "utf8")));
  expect(shipped).toEqual(written);
});
