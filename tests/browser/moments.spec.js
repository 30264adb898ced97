// What the table shows at a new player's settings. The page's clock stands still.

import { expect, test } from "../support/browser.js";
import { BASE } from "../support/saves.js";

const COMPUTERS = { 1: "easy", 2: "easy", 3: "easy" };
const GUARD = 350;
/** Ana moves on to 20, Kiwi takes that piece, Sunny cannot come out, and Sky moves 4. */
const ROUND = {
  pieces: [[19, 55, 56, 56], [5, 56, 56, 56], BASE, [5, 56, 56, 56]],
  levels: COMPUTERS,
  dice: { 0: [1, 6], 1: [2, 1], 2: [3], 3: [4] },
};

test.beforeEach(({ phone }) => phone.freeze());

/** Lets time pass in small steps, until `sign` shows. */
async function passUntil(phone, sign) {
  for (let steps = 0; !(await sign.isVisible()); steps += 1) {
    expect(steps, `${sign} shows`).toBeLessThan(300);
    await phone.pass(50);
  }
}

async function tapWhenReady(phone, name) {
  await passUntil(phone, phone.page.getByRole("button", { name, disabled: false }));
  await phone.pass(GUARD);
  await phone.tap(name);
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`speed hides nothing: a capture is named, and its traces stay until I have moved (motion: ${reducedMotion})`, async ({ phone, page }) => {
    await page.emulateMedia({ reducedMotion });
    await phone.sitAt(ROUND, {});
    await tapWhenReady(phone, "Roll");
    await tapWhenReady(phone, /^1 · /);
    await passUntil(phone, page.locator(".impact"));
    await expect(phone.headline).toHaveText("Kiwi captured Ana!");

    await passUntil(phone, phone.button("Roll"));
    await expect(phone.detail).toHaveText("Kiwi captured red");
    await expect(page.getByRole("log").locator("p").last()).toHaveText(
      "Kiwi captured red. Ana, your piece 1 is back in base. Sunny stayed. Sky moved 4. Your turn, Ana",
    );
    const pips = (dice) => dice.map((die) => die.getAttribute("d").split("M").length - 1);
    expect(await page.locator(".plate .pips").evaluateAll(pips)).toEqual([1, 1, 3, 4]);
    await expect(page.locator(".base-light.lit")).toHaveCount(1);

    await tapWhenReady(phone, "Roll");
    await passUntil(phone, page.locator(".status-dice.six"));
    await expect(page.locator(".trail")).toHaveClass([/blue/, /green/]);
    await expect(page.locator(".capture-mark")).toHaveClass(/red/);
    await tapWhenReady(phone, "Roll");
    await expect(page.locator(".trail, .capture-mark")).toHaveCount(0);
  });
}

test("a piece home fills a pip, and the last position is seen before the result", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[53, 56, 56, 56], null, [25, 56, 56, 56], null], levels: COMPUTERS, dice: { 0: [3] } }, {});
  const plate = page.getByRole("group", { name: "Red" });
  await expect(plate.getByRole("img", { name: "In the lead" })).toBeVisible();
  await tapWhenReady(phone, "Roll");
  await passUntil(phone, page.locator(".hopping"));
  await expect(plate.locator("i.home")).toHaveCount(3);
  await passUntil(phone, page.locator(".homecoming"));
  await expect(plate.locator("i.home")).toHaveCount(4);
  await phone.pass(1500);
  await expect(phone.headline).toHaveText("That’s the game!");
  await passUntil(phone, phone.heading("Ana wins!"));
  await expect(page.locator(".confetti")).toHaveCount(1);
});

test("a loss says how close it was, with no confetti, and its picture can be shared twice", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[45, 56, 56, 56], null, [53, 56, 56, 56], null], levels: COMPUTERS, dice: { 2: [3] }, turn: 2 }, {});
  await passUntil(phone, phone.heading("Sunny wins!"));
  await expect(page.locator(".result-lines")).toContainText("Only 11 squares short of winning");
  await expect(page.locator(".confetti")).toHaveCount(0);

  await tapWhenReady(phone, "Share");
  await phone.pass(GUARD);
  const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("Share the picture")]);
  expect(download.suggestedFilename()).toBe("ludo.png");

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.shared) throw new DOMException("no", "NotAllowedError");
      const { width, height } = await createImageBitmap(file);
      window.shared = [file.type, width, height];
    };
  });
  await phone.tap("Share the picture");
  await expect.poll(() => page.evaluate("window.shared")).toEqual(["image/png", 1080, 1080]);
  await phone.tap("Share the picture");
  await expect(page.getByText("would not share the picture")).toBeVisible();
});

test("on a phone a piece is 25 px wide, alone or as a stack, and a mixed square shows every colour", async ({ phone, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await phone.sitAt({ pieces: [[3, 3, 3, 8], [3, 47, 56, 56], [3, 3, 34, -1], [3, 21, -1, -1]] });
  for (const name of ["red-1", "green-1", "green-3", "yellow-1", "blue-1"]) {
    // The box of its outline and its white rim, without the darker edge.
    const width = await phone.piece(name).evaluate((body) => (body.getBBox().width + parseFloat(getComputedStyle(body).strokeWidth)) * body.getScreenCTM().a);
    expect(width, name).toBeGreaterThanOrEqual(25);
  }
  await expect(page.locator(".piece-count")).toHaveText(["×3", "×2", "×2"]);
  expect(await page.locator(".crowded").evaluateAll((all) => all.map(({ dataset }) => dataset.piece))).toEqual(["red-4", "green-2", "yellow-3", "blue-2"]);
});

test("an idle table comes to rest", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[5, 20, -1, -1], BASE, BASE, BASE], dice: { 0: [6] } }, {});
  await tapWhenReady(phone, "Roll");
  await passUntil(phone, page.locator(".offer").first());
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("spoken turns wait for the voice, but not for one that never ends", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => (utterance.text ? window.spoken.push(utterance) : (window.wasWokenBy = window.event.type));
  });
  await phone.sitAt({ pieces: [[5, 56, 56, 56], null, BASE, null], levels: COMPUTERS, dice: { 0: [2], 2: [1] } }, { speaks_turns: true });
  await page.waitForFunction(() => window.spoken[0]?.dispatchEvent(new Event("end")));
  await tapWhenReady(phone, "Roll");
  expect(await page.evaluate("wasWokenBy"), "Safari speaks only once it has done so inside a tap").toBe("click");
  await phone.pass(2000);
  expect(await phone.actions()).toHaveLength(1);
  await page.evaluate(() => window.spoken.at(-1).dispatchEvent(new Event("end")));
  await expect.poll(() => phone.actions()).toHaveLength(2);
  await passUntil(phone, phone.button("Roll"));
  expect(await page.evaluate(() => window.spoken.map(({ text }) => text))).toEqual([
    "Your turn, Ana", "Ana rolled 2", "Ana moved 2", "Sunny stayed. Your turn, Ana",
  ]);
});

test("a voice that has fallen behind drops the stale lines", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => utterance.text && window.spoken.push(utterance.text);
  });
  await phone.sitAt({ pieces: [[5, 9, 56, 56], null, [5, 9, 56, 56], null], dice: { 0: [2] } }, { speaks_turns: true });
  await tapWhenReady(phone, "Roll");
  await tapWhenReady(phone, /^1 · /);
  await passUntil(phone, phone.button("Roll"));
  await phone.pass(4000);
  expect(await page.evaluate("spoken")).toEqual(["Your turn, Ana", "Your turn, Siti"]);
});
