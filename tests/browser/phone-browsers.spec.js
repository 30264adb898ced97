// What phones' browsers do to a page: translate it, darken it, install it, or show it inside another app.

import { readdirSync } from "node:fs";
import { join } from "node:path";

import DoIUse from "doiuse/lib/DoIUse.js";
import postcss from "postcss";

import { expect, test } from "../support/browser.js";
import { read, ROOT } from "../support/build-machine.js";
import { listenToLog } from "../support/play.js";
import { BASE, ID } from "../support/saves.js";

const SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1";
const ANDROID = "Mozilla/5.0 (Linux; Android 15; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";
const LATE = { pieces: [[43, 50, 56, 56], null, BASE, null], levels: { 2: "easy" }, dice: { 0: [4, 2] } };

/** Runs beside the page, as Translate does: puts each text, now and later, in capitals inside <font>. */
function translate() {
  const translateAll = () => {
    const [walker, texts] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, svg"))) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    }
  };
  new MutationObserver(() => requestAnimationFrame(translateAll)).observe(document.body, { subtree: true, childList: true, characterData: true });
  translateAll();
}

test("a translated table follows the game to its end", async ({ phone, page, context }) => {
  await phone.hurry();
  await phone.sitAt(LATE);
  const browser = await context.newCDPSession(page);
  const { frameTree } = await browser.send("Page.getFrameTree");
  const { executionContextId: contextId } = await browser.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  await browser.send("Runtime.evaluate", { expression: `(${translate})()`, contextId });

  await expect(phone.headline).toHaveText("YOUR TURN, ANA");
  await phone.tap("ROLL");
  await expect(phone.headline).toHaveText("ANA, YOU ROLLED 4");
  await expect(page.locator(".controls > button")).toHaveText(["1TO A STARTHEN 9 TO GO", "2INTO THE LANETHEN 2 TO GO"]);
  await page.locator(".controls > button:not([aria-disabled])").first().tap();
  await expect(page.locator(".controls > button")).toHaveText(["ROLL"]);
  await phone.playToTheEnd();
  await expect(page.locator(".result h2")).toHaveText("ANA WINS!");
});

test("against three computers each move is said once, in order, and then whose turn it is", async ({ phone, page }) => {
  await phone.hurry();
  const pieces = [[5, 56, 56, 56], [5, 56, 56, 56], BASE, [5, 56, 56, 56]];
  await phone.sitAt({ pieces, levels: { 1: "easy", 2: "easy", 3: "easy" }, dice: { 0: [1], 1: [2], 2: [3], 3: [4] } });
  await page.getByRole("log").evaluate(listenToLog);
  await phone.tap("Roll", "Move");
  await expect.poll(() => page.evaluate("heard")).toEqual([
    "Ana rolled 1", "Piece 1: forward 1", "Ana moved 1", "Kiwi moved 2", "Sunny rolled 3, no move", "Sky moved 4", "Your turn, Ana",
  ]);
  await phone.tap("Menu", "Close", "Roll");
  await expect.poll(() => page.evaluate("heard[7]"), "a sheet repeats nothing").toMatch(/^Ana rolled/);
});

test("a person who is captured hears which piece it was", async ({ phone, page }) => {
  await phone.hurry();
  const pieces = [[56, 19, 56, 56], [5, 56, 56, 56], null, null];
  await phone.sitAt({ pieces, levels: { 1: "easy" }, dice: { 0: [1], 1: [2] } });
  await phone.tap("Roll", "Move");
  await expect(page.getByRole("log")).toContainText("Kiwi captured red. Ana, your piece 2 is back in base");
});

for (const colorScheme of ["light", "dark"]) {
  test(`a forced dark mode leaves the pieces and the dice their colours, on a ${colorScheme} device`, async ({ phone, page, context }) => {
    await page.emulateMedia({ colorScheme });
    await phone.store("settings", JSON.stringify({ save: 1, theme: "light" }));
    await phone.sitAt({ rules: { preset: "duel" }, pieces: [BASE, null, BASE, null], dice: { 0: [6, 5] } });
    await phone.tap("Roll", "Roll");
    await expect(phone.headline).toContainText("6+5");
    const middleOf = async (selector) => {
      const { x, y, width, height } = await page.locator(selector).last().boundingBox();
      return page.screenshot({ clip: { x: x + width / 2, y: y + height / 2, width: 1, height: 1 }, animations: "disabled" });
    };
    await expect(phone.button("Move")).toBeEnabled();
    const look = async () => [await middleOf(".plate.black .shape-body"), await middleOf(".status .pips")];
    const before = await look();
    await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(await look()).toEqual(before);
  });
}

test("when the device's date jumps, the turn clock counts on and asks the server", async ({ phone, page, newPhone }) => {
  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + (window.jump ?? 0);
  });
  await (await newPhone()).join(await phone.host("Ana", "90 s"), "Omar");
  await phone.start(2);
  const seconds = async () => Number(await page.locator(".clock text").textContent());
  const before = await seconds();
  await Promise.all([page.waitForResponse(/\/rooms\/[\w-]+$/), page.evaluate("window.jump = 120_000")]);
  await expect.poll(seconds).toBeLessThan(before);
  expect(await seconds()).toBeGreaterThan(0);
});

test("the installed web app opens at the table that it was killed at", async ({ phone, context, watch }) => {
  await phone.sitAt(LATE);
  await phone.tap("Roll");
  await expect(phone.headline).toHaveText("Ana, you rolled 4");
  await phone.page.close();

  const open = async (address) => {
    const again = watch(await context.newPage());
    await again.page.addInitScript(() => (navigator.standalone = true));
    await again.page.goto(address);
    return again;
  };
  const again = await open("/");
  await expect(again.headline).toHaveText("Ana, you rolled 4");
  await again.tap("Home");
  await expect(again.heading("Ludo")).toBeVisible();
  await expect((await open("/")).heading("Ludo"), "it was left at Home").toBeVisible();
  await expect((await open("/#/settings")).heading("Settings")).toBeVisible();
});

test("a QR code has a border of four modules", async ({ phone, page }) => {
  await phone.host("Ana");
  const borders = await page.locator(".qr").evaluate((svg) => {
    const [{ x, y, width, height }, side] = [svg.getBBox(), svg.viewBox.baseVal.width];
    return [x, y, side - x - width, side - y - height];
  });
  expect(borders).toEqual([4, 4, 4, 4]);
});

test("the styles need nothing newer than the oldest browsers that Ludo runs in", async () => {
  const sheet = readdirSync(join(ROOT, "ui/dist")).find((name) => name.endsWith(".css"));
  const missing = new Set();
  const onFeatureUsage = ({ feature, featureData }) => featureData.missing && missing.add(feature);
  await postcss(new DoIUse({ browsers: ["chrome 97", "ios_saf 16.4"], onFeatureUsage })).process(read(ROOT, "ui/dist", sheet), { from: sheet });
  expect([...missing]).toEqual([]);
});

test.describe("Safari on an iPhone", () => {
  test.use({ userAgent: SAFARI });

  test("the advice to install moves the online seats, and its export holds the running game and no token", async ({ phone, page, newPhone }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await phone.sitAt(LATE);
    await phone.host("Ana");
    await phone.host("Ana", "Duel");
    await page.goto("/");
    await phone.tap("Add to Home Screen");
    await expect(page.getByRole("dialog")).toContainText("To bring your games");

    const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("Export to a file")]);
    const kept = (key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`ludo:${key}`)), key);
    expect(read(await download.path())).not.toContain((await kept("online")).guests[0].token);
    expect(read(await download.path())).toContain((await kept(`game-${ID}`)).sealed);

    await phone.tap("Continue on another device");
    const link = await page.getByRole("dialog").locator("code").textContent();
    const installed = await newPhone();
    await installed.page.goto("/#/join");
    await installed.page.getByRole("textbox").fill(link);
    await installed.page.keyboard.press("Enter");
    await expect(installed.button(/You, Host$/)).toBeVisible();
    await installed.tap("Back");
    await expect(installed.page.locator(".home-game, .table-card")).toHaveCount(2);

    await phone.tap("Close", "Add to Home Screen", "Continue on another device");
    await expect(page.getByRole("dialog").locator("code"), "the second link is a new one").not.toHaveText(link);
  });
});

test.describe("Instagram on an iPhone", () => {
  test.use({ userAgent: `${SAFARI} Instagram 390.0.0` });

  test("no steps to install are shown", async ({ phone, page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await phone.sitAt(LATE);
    await phone.tap("Home");
    await expect(phone.button("Together")).toBeVisible();
    await expect(phone.button("Add to Home Screen")).toBeHidden();
    await phone.tap("Settings");
    await expect(page.getByText("may not save files")).toBeVisible();
  });
});

test.describe("a WebView on Android", () => {
  test.use({ userAgent: ANDROID.replace("K)", "K; wv)") });

  test("Open in app is not offered", async ({ phone }) => {
    await phone.host("Ana");
    await phone.tap("Menu");
    await expect(phone.button("Continue on another device")).toBeVisible();
    await expect(phone.button("Open in app")).toBeHidden();
  });
});

test.describe("a browser on Android", () => {
  test.use({ userAgent: ANDROID });

  test("Open in app names this page as the place to stay if there is no app", async ({ phone, page }) => {
    await phone.host("Ana");
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.enable");
    const asked = new Promise((resolve) => browser.on("Page.frameRequestedNavigation", resolve));
    await phone.tap("Menu", "Open in app");
    const [, fallback] = (await asked).url.match(/^intent:\/\/join\?server=.+&h=\w+#Intent;scheme=ludo;S.browser_fallback_url=(.*);end$/);
    expect(decodeURIComponent(fallback)).toBe(page.url());
  });
});
