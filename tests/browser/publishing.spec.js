// What the stores ask for: the privacy page, the licences, and the kit's pictures and texts.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "../support/browser.js";
import { DEVICES, drawGraphics, takeScreenshots, writeListing } from "../support/store-kit.js";
import { LANGUAGES, wordsOf } from "../support/words.js";

test("the privacy note is a page in each language, with no script", async ({ phone, page, newPhone }) => {
  const plain = (await newPhone({ javaScriptEnabled: false })).page;
  await plain.goto("/privacy.html");
  for (const language of [...LANGUAGES.filter((other) => other !== "en"), "en"]) {
    await plain.getByRole("link", { name: wordsOf(language)("language-name"), exact: true }).click();
    await expect(plain.locator(`html[lang=${language}] main`)).toContainText(wordsOf(language)("privacy-account"));
  }
  await page.goto("/privacy-ar.html");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await phone.expectAccessible();
});

test("Settings shows the licences, also with no signal", async ({ newPhone }) => {
  const phone = await newPhone({ serviceWorkers: "allow" });
  const { page } = phone;
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await phone.tap("Settings", "Licences");
  for (const [licence, user] of [["MIT License", /yew \d/], ["SIL Open Font License", "Nunito Project Authors"]]) {
    const details = page.locator(".licences > details", { has: page.locator("summary", { hasText: licence }) });
    await details.locator("summary").first().tap();
    await expect(details).toContainText(user);
  }
});

test("licences that cannot be had say so", async ({ phone, page }) => {
  await page.route("**/licences.txt", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Bad gateway</h1>" }));
  await page.goto("/#/settings");
  await phone.tap("Licences");
  await expect(page.getByRole("dialog")).toContainText("The licences could not be loaded");
});

test("every listing fits the stores, and tells of rooms only if there is a server", ({}, { outputDir: kit }) => {
  for (const language of LANGUAGES) {
    const paragraphs = (hasServer) => {
      writeListing(kit, language, hasServer);
      return readFileSync(join(kit, "play", language, "full-description.txt"), "utf8").split("\n\n").length;
    };
    expect([paragraphs(false), paragraphs(true)], language).toEqual([6, 7]);
  }
});

test("the kit's pictures have the stores' sizes, and no transparency", async ({ newPhone }, { outputDir: kit }) => {
  const RGB = 2;
  const header = (...path) => {
    const png = readFileSync(join(kit, "play/ar", ...path));
    return [png.readUInt32BE(16), png.readUInt32BE(20), png[25]];
  };
  await takeScreenshots(kit, "ar", DEVICES[0], newPhone);
  await drawGraphics(kit, "ar", newPhone);
  expect(readdirSync(join(kit, "play/ar/phone")).map((file) => header("phone", file))).toEqual(Array(6).fill([1080, 1920, RGB]));
  expect(header("feature-graphic.png")).toEqual([1024, 500, RGB]);
});
