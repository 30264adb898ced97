import { expect, test } from "../support/browser.js";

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
    const [board, controls] = [await page.locator(".felt").boundingBox(), await page.locator(".controls").boundingBox()];
    expect(board).toEqual(before);
    expect(board.width).toBeGreaterThan(Math.min(width, height) * 0.85);
    expect(controls.x >= board.x + board.width).toBe(width > height);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ phone, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const check = async (...taps) => {
      await phone.tap(...taps);
      await phone.expectAccessible();
    };
    await phone.sitAt(CROWDED);
    await check();
    await check("Roll");
    await check("Last turns");
    await check("Close", /dice sealed/);
    await check("Close", "Menu");
    await check("Who plays");
    await check("Close", "Menu", "Describe the position");
    await check("Close", "Home");
    await check(/Against the computer/);
    await page.getByText("House rules").tap();
    await check();
    for (const screen of ["How to play", "Settings", "Dice check"]) await check("Back", screen);
    await check("Back", /Maximiliana/, "Menu", "Let the computers finish");
    await check("Finish the game");
    await phone.tap("Review");
    await check("One step on");
    await check("Back", "Check the dice");
    await check("Raw values and the record");
    await page.goto("/#/scores");
    await check();
  });
}
