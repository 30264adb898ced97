// What the app asks of the device: its language, speaker, motor, screen and files.

import { expect, test } from "../support/browser.js";
import { VERSION } from "../support/build-machine.js";
import { BASE } from "../support/saves.js";

/** Runs in the page: sounds what is asked for, and lets the real thing happen. */
function listen() {
  window.asked = { sounds: 0, buzzes: [], locks: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    [window.asked.sounds, window.speaker] = [window.asked.sounds + 1, this.context];
    start.call(this);
  };
  navigator.vibrate = (pattern) => window.asked.buzzes.push(pattern);
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => ([window.asked.locks, lock.released] = [window.asked.locks - !lock.released, true]) };
    // As a browser does when the page is hidden.
    document.addEventListener("visibilitychange", () => document.hidden && lock.release());
    window.asked.locks += 1;
    return lock;
  };
}

const [ROLL, HOP, CAPTURED, TURN] = [[10, 50, 10, 50, 25], [12], [140, 60, 60], [20, 90, 20]];
const CAPTURE = { pieces: [[2, 56, 56, 56], null, [30, -1, -1, -1], null], levels: { 2: "easy" }, dice: { 0: [2, 1], 2: [1] } };

test("a roll, a capture and the turn are heard and felt, until that is switched off", async ({ phone, page }) => {
  await page.addInitScript(listen);
  await phone.sitAt(CAPTURE);
  await phone.tap("Roll");
  await expect.poll(() => page.evaluate("asked.sounds"), "the tap that opens the speaker is heard too").toBe(1);
  await phone.tap("Move", "Roll", "Move");
  await expect.poll(() => page.evaluate("asked.buzzes")).toEqual([ROLL, HOP, CAPTURED, ROLL, HOP, TURN]);
  await expect.poll(() => page.evaluate("speaker.state"), "an idle table lets go of the speaker").toBe("suspended");
  const asked = await page.evaluate("asked");
  expect(asked.sounds, "the rival's roll too").toBe(7);

  await phone.tap("Menu");
  for (const name of [/^Sound/, /^Vibration/]) await page.getByRole("switch", { name }).tap();
  await phone.tap("Close", "Roll");
  await expect(phone.button("Move")).toBeEnabled();
  expect(await page.evaluate("asked")).toEqual(asked);
});

test("the screen stays awake at the table, and only there", async ({ phone, page }) => {
  await page.addInitScript(listen);
  await phone.sitAt(CAPTURE);
  await expect.poll(() => page.evaluate("asked.locks")).toBe(1);
  await phone.tap("Home");
  await expect.poll(() => page.evaluate("asked.locks")).toBe(0);
});

test("a wake lock that is refused before a tap is asked for again, and held only once", async ({ phone, page }) => {
  await page.addInitScript(listen);
  await page.addInitScript(() => {
    const { request } = navigator.wakeLock;
    navigator.wakeLock.request = () => (window.event?.type === "click" ? request() : Promise.reject(new Error("no tap")));
  });
  await phone.sitAt(CAPTURE);
  expect(await page.evaluate("asked.locks")).toBe(0);
  await phone.tap("Roll", "Move", "Roll");
  expect(await page.evaluate("asked.locks")).toBe(1);
  await phone.tap("Home");
  await expect.poll(() => page.evaluate("asked.locks")).toBe(0);
});

test("the big screen's lobby is awake again after it was hidden, and a slow room sleeps while it waits", async ({ phone, page, newPhone }) => {
  await page.addInitScript(listen);
  const [link, omar] = [await phone.host("Ana", "Slow"), await newPhone()];
  await omar.page.addInitScript(listen);
  await omar.join(link, "Omar");
  await omar.tap("Menu", "Use this as the big screen");
  await expect.poll(() => omar.page.evaluate("asked.locks")).toBe(1);
  for (const value of [true, false]) {
    await omar.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
    await expect.poll(() => omar.page.evaluate("asked.locks")).toBe(value ? 0 : 1);
  }
  await omar.tap("Leave the big screen");
  await phone.start(2);
  const isAsked = (one) => one.page.locator(".offer").first().isVisible();
  await expect.poll(async () => (await isAsked(phone)) || isAsked(omar), { timeout: 60_000 }).toBe(true);
  for (const one of [phone, omar]) await expect.poll(() => one.page.evaluate("asked.locks")).toBe(Number(await isAsked(one)));
});

test("a Mac is not told to add to its Home Screen", async ({ newPhone }) => {
  for (const hasTouch of [false, true]) {
    const phone = await newPhone({ hasTouch, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/26.0 Safari/605.1.15" });
    await phone.page.addInitScript(() => (navigator.standalone = false));
    await phone.sitAt({ pieces: [BASE, null, BASE, null] });
    await phone.button("Home").click();
    await expect(phone.button("Together")).toBeVisible();
    await expect(phone.button("Add to Home Screen"), "an iPad calls itself a Mac too").toBeVisible({ visible: hasTouch });
  }
});

test("only the iOS app keeps the camera out of its file picker", async ({ page }) => {
  await page.goto("/#/settings");
  await expect(page.locator("[type=file]")).not.toHaveAttribute("accept");
  await page.addInitScript(() => (window.LUDO_OS = "ios"));
  await page.reload();
  await expect(page.locator("[type=file]")).toHaveAttribute("accept", /^application\/json/);
});

test("Settings shows the version in Cargo.toml", async ({ page }) => {
  await page.goto("/#/settings");
  await expect(page.locator(".version")).toHaveText(`Ludo, version ${VERSION}`);
});

test("the language is the device's first that Ludo has, and a choice outlasts a reload", async ({ phone, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["qu-PE", "es-PE", "en"] }));
  await page.goto("/");
  await expect(phone.button("Amigos")).toBeVisible();
  await page.goto("/#/settings");
  await phone.choose("Bahasa Melayu");
  await phone.sitAt(CAPTURE);
  await expect(phone.button("Baling")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ms");
});

test("finished games move to a new phone in a file", async ({ phone, page, newPhone }) => {
  await phone.sitAt({ pieces: [BASE, null, BASE, null] });
  await phone.letComputersFinish();
  await page.goto("/#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("Export to a file")]);

  const next = await newPhone();
  await next.page.goto("/#/settings");
  const [chooser] = await Promise.all([next.page.waitForEvent("filechooser"), next.tap("Import from a file")]);
  await chooser.setFiles(await download.path());
  await expect(next.notice).toContainText("Past games: 1");
  await next.tap("Back", "Scores");
  await expect(next.page.locator(".scores").getByText("Siti")).toBeVisible();
});

test("a browser that cannot run the app, or a download that fails, is told in its language", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["qu", "en-GB"] }));
  await page.route(/main_bg.wasm/, (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm?" }));
  await page.goto("/");
  await expect(page.getByRole("alert").getByText("This browser is too old")).toBeVisible();
  await page.route(/main_bg.wasm/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert").getByText("Ludo could not be loaded")).toBeVisible();
});
