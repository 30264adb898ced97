// The page's clock stands still in these tests, so "too soon" and "long enough" are exact.

import { expect, test } from "../support/browser.js";
import { BASE } from "../support/saves.js";

const GUARD = 350;
const TUMBLE = 420;
const TWO_CHOICES = { pieces: [[17, 11, -1, -1], [2, -1, -1, -1], null, null], dice: { 0: [4] } };

test.beforeEach(({ phone }) => phone.freeze());

async function rollAndWait(phone) {
  await phone.pass(GUARD);
  await phone.tap("Roll");
  await phone.pass(TUMBLE + GUARD);
}

test("each move has a ring, a marked square and a button that says what it does", async ({ phone, page }) => {
  await phone.sitAt(TWO_CHOICES);
  await rollAndWait(phone);
  await expect(page.locator(".ring")).toHaveCount(2);
  await expect(page.locator(".landing")).toHaveCount(2);
  await expect(phone.button("1 · To a star. Then 35 to go")).toBeVisible();
  await phone.tap("2 · Capture. Sends green back");
  await phone.pass(2000);
  await expect(page.getByRole("log").locator("p")).toHaveText([
    "Your turn, Ana", "Ana rolled 4", "Choose a piece", "Ana captured green. Omar, your piece 1 is back in base", "Roll again, Ana",
  ]);
});

test("the die that is shown is the die that is used, square by square", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[0, -1, -1, -1], null, BASE, null], dice: { 0: [3] } });
  await phone.pass(GUARD);
  await phone.die.tap();
  await phone.pass(TUMBLE + GUARD);
  await expect(page.locator(".status .pips")).toHaveAttribute("d", /^(M\d+ \d+h0){3}$/);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      window.path = args[0].transform.map((transform) => Number(transform.match(/,([\d.]+)%/)[1]));
      return animate.apply(this, args);
    };
  });
  await phone.tap("Move");
  // A piece's transform counts in hundredths of a square.
  await expect.poll(() => page.evaluate("window.path")).toEqual([1335, 1235, 1135, 1035]);
  await expect(page.locator('[data-piece="red-1"]')).toHaveAttribute("style", /635.0%,1035.0%/);
  expect(await phone.actions()).toEqual([{ roll: 3 }, { move: 0 }]);
});

test("a double tap neither moves a piece nor rolls for the next player", async ({ phone, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await phone.sitAt({ pieces: [[0, -1, -1, -1], null, BASE, null], dice: { 0: [3] } });
  const controls = page.locator(".controls");
  const doubleTap = async () => {
    await phone.tapAt(controls);
    await phone.pass(GUARD - 50);
    await phone.tapAt(controls);
  };

  await phone.tapAt(controls);
  expect(await phone.actions(), "the second tap on Start").toEqual([]);
  await phone.pass(GUARD);
  await doubleTap();
  expect(await phone.actions()).toEqual([{ roll: 3 }]);
  await phone.pass(GUARD);
  await doubleTap();
  await phone.pass(100);

  // A tap skips the move's last frame, and its twin does not roll for Siti.
  await doubleTap();
  await expect(phone.headline).toHaveText("Your turn, Siti");
  expect(await phone.actions()).toEqual([{ roll: 3 }, { move: 0 }]);
});

test("a tap near a piece picks the nearest that can move, also in a crowd", async ({ phone }) => {
  for (const [near, dy, move] of [["red-1", -30, 0], ["red-2", 0, 1], ["red-4", 0, 3]]) {
    await phone.sitAt({ pieces: [[30, 8, 8, 9], [47, 47, -1, -1], [34, -1, -1, -1], null], dice: { 0: [2] } });
    await rollAndWait(phone);
    await phone.tapAt(phone.piece(near), 0, dy);
    expect(await phone.actions()).toEqual([{ roll: 2 }, { move }]);
  }
});

test("Space rolls, and a number moves its piece", async ({ phone, page }) => {
  await phone.sitAt(TWO_CHOICES);
  await phone.pass(GUARD);
  await page.keyboard.press("Space");
  await phone.pass(TUMBLE + GUARD);
  await page.keyboard.press("3");
  await page.keyboard.press("2");
  expect(await phone.actions()).toEqual([{ roll: 4 }, { move: 1 }]);
});

test("the number keys of an AZERTY keyboard move a piece too", async ({ phone, page }) => {
  await phone.sitAt(TWO_CHOICES);
  await rollAndWait(phone);
  await page.locator("body").dispatchEvent("keydown", { key: "é", code: "Digit2" });
  expect(await phone.actions()).toEqual([{ roll: 4 }, { move: 1 }]);
});

test("a roll that cannot be played says why, and the turn moves on", async ({ phone }) => {
  for (const [red, dice, why] of [
    [BASE, [5], "You need a 6 to come out"],
    [[54, 56, 56, 56], [6], "6 is too far"],
    [[0, 56, 56, 56], [6, 6, 6], "Third six: turn lost"],
  ]) {
    await phone.sitAt({ pieces: [red, null, BASE, null], dice: { 0: dice } });
    for (let played = 1; played < dice.length; played += 1) {
      await rollAndWait(phone);
      await phone.tap("Move");
      await phone.pass(2000);
    }
    await rollAndWait(phone);
    await expect(phone.detail).toHaveText(why);
    await phone.pass(2000);
    await expect(phone.headline).toHaveText("Your turn, Siti");
  }
});

test("a computer's roll stays long enough to read, and it waits while a sheet is open", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [BASE, BASE, BASE, null], levels: { 1: "easy", 2: "hard" }, dice: { 1: [2], 2: [5] }, turn: 1 });
  await phone.pass(650 + TUMBLE + 1100);
  await expect(phone.headline).toHaveText("Kiwi rolled 2");
  await expect(phone.detail).toHaveText("Needs a 6 to come out");

  await phone.tap("Last turns");
  await phone.pass(10_000);
  await expect(page.getByRole("listitem")).toHaveText(["Kiwi rolled 2. Needs a 6 to come out"]);
  await page.goBack();
  await expect(phone.headline).toHaveText("Sunny rolls…");
});

test("the die has dark pips on white for every colour, in both themes", async ({ phone, page }) => {
  for (const turn of [0, 1, 2, 3]) {
    await phone.sitAt({ pieces: [BASE, BASE, BASE, BASE], turn });
    await rollAndWait(phone);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expect(phone.die.locator(".face")).toHaveCSS("fill", "rgb(255, 255, 255)");
      await expect(phone.die.locator(".pips")).toHaveCSS("stroke", "rgb(43, 32, 24)");
    }
  }
});

test("a Duel throw shows its dice side by side, and every stop", async ({ phone, page }) => {
  await phone.sitAt({ rules: { preset: "duel" }, pieces: [BASE, null, [26, -1, -1, -1], null], dice: { 0: [6, 6, 2] } });
  for (let dice = 1; dice <= 3; dice += 1) {
    await rollAndWait(phone);
    await expect(phone.die.locator(".die")).toHaveCount(dice);
  }
  await expect(page.locator(".stop")).toHaveCount(2);
  await expect(phone.detail).toHaveText("Piece 1: captures black");
  for (const name of ["Move", "Menu", "Describe the position"]) {
    await phone.tap(name);
    await phone.pass(400);
  }
  await expect(page.getByText("Piece 1: on A5")).toBeVisible();
});
