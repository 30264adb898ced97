// Several people at one device.

import { expect, test } from "../support/browser.js";
import { clippedText } from "../support/clipping.js";

/** Runs in the page: waits until someone is asked, and tells where their things are. Null at the result. */
async function nextTurn() {
  while (!document.querySelector(".result, html:not(.settling) .controls > button:not([aria-disabled])")) await new Promise(requestAnimationFrame);
  const corner = document.querySelector(".corner.has-turn");
  if (!corner) return null;
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const { a, b } = new DOMMatrix(getComputedStyle(corner).transform);
  const [button, board] = [middle(corner.querySelector(".controls > button")), middle(document.querySelector(".board"))];
  return {
    name: corner.querySelector(".plate b").textContent,
    view: document.querySelector(".table").dataset.view,
    mustRoll: Boolean(corner.querySelector(".rolls")),
    degrees: (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360,
    // "Down", as that player reads, leads from the board's middle to them.
    towardsPlayer: (button.x - board.x) * -b + (button.y - board.y) * a,
    button,
    die: middle(corner.querySelector(".status-dice")),
    base: middle(document.querySelector(".base-light.lit")),
  };
}

test("four play a whole game round a flat tablet, each with taps at their own corner", async ({ phone, page }) => {
  test.setTimeout(240_000);
  await phone.hurry();
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto("/#/new/couch");
  await phone.choose("Quick");
  await phone.seatGuests(4);
  await page.getByRole("switch", { name: /Flat on the table/ }).tap();
  await phone.tap("Start");
  await expect(page.locator(".flat .status-dice")).toHaveCount(4);

  const faced = {};
  for (let turn, rolls = 0; (turn = await page.evaluate(nextTurn)); ) {
    faced[turn.name] = turn.degrees;
    expect(turn.towardsPlayer, `${turn.name} reaches across`).toBeGreaterThan(270);
    const { x, y } = turn.mustRoll ? [turn.base, turn.die, turn.button][(rolls += 1) % 3] : turn.button;
    await page.touchscreen.tap(x, y);
    await expect(page.locator(`[data-view="${turn.view}"]`)).toBeHidden();
  }
  expect(faced).toEqual({ Red: 0, Green: 90, Yellow: 180, Blue: 270 });
  await expect(phone.heading(/wins!/)).toBeVisible();
  await phone.tap("Play again");
  await expect(page.locator(".flat .status-dice")).toHaveCount(4);
});

for (const [width, height] of [[720, 900], [1133, 744], [768, 1024]]) {
  test(`a flat table fits ${width}×${height}, and only one corner is told that it is their turn`, async ({ phone, page }) => {
    await page.setViewportSize({ width, height });
    await phone.sitAt({ pieces: Array(4).fill([3, 9, 20, -1]), dice: { 1: [6] }, turn: 1 }, { is_flat: true });
    await expect(page.locator(".status h2")).toHaveText(["Omar to play", "Your turn, Omar", "Omar to play", "Omar to play"]);
    await phone.tap("Roll");
    await expect(page.locator(".offer")).toHaveCount(4);
    for (const part of await page.locator(".offer, .plate, .status, .felt").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(clippedText)).toEqual([]);
    await phone.expectAccessible();
  });
}

test("a flat tablet cuts no name, and a phone does not lie flat", async ({ phone, page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await phone.sitAt({ pieces: Array(4).fill([3, 9, 20, -1]), names: ["Maximiliana da Conceição", "Grandfather Omar", "Siti", "Rui"] }, { is_flat: true });
  await expect(page.locator(".flat")).toBeVisible();
  expect(await page.evaluate(clippedText)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator(".flat")).toBeHidden();
  await phone.tap("Menu");
  await expect(page.getByRole("switch", { name: /Roll for me/ })).toBeVisible();
  await expect(page.getByRole("switch", { name: /Flat on the table/ })).toBeHidden();
});

test("a child goes by a face, and the die rolls for them alone, also in the rematch", async ({ phone, page }) => {
  await phone.hurry();
  await page.goto("/#/new/couch");
  await phone.addPerson("", "Owl", "Red");
  await phone.seatGuests(1);
  await phone.tap("Owl, Red");
  await page.getByRole("dialog").getByRole("switch", { name: /Roll for me/ }).tap();
  await phone.tap("Close", "Start");
  await expect(phone.headline).toHaveText(/^(Your turn, Yellow|Owl, you rolled \d)$/u);

  await phone.letComputersFinish();
  await phone.tap("Play again", "Menu", "Who plays");
  for (const name of ["Owl", "Yellow"]) await page.getByText(`Help for ${name}`).tap();
  const rollsFor = (name) => page.getByRole("dialog").getByRole("group", { name, exact: true }).getByRole("switch", { name: /Roll for me/ });
  await expect(rollsFor("Owl")).toBeChecked();
  await expect(rollsFor("Yellow")).not.toBeChecked();
});

test("the set-up says how long a game takes, and Home starts a short one in one tap", async ({ phone, page }) => {
  await page.goto("/#/new/computer");
  const minutes = async () => Number((await page.getByText(/^About \d+ min$/).textContent()).match(/\d+/));
  const classic = await minutes();
  await phone.choose("Quick");
  await expect.poll(minutes).toBeLessThan(classic / 2);
  await phone.tap("Back");
  await phone.button(/^Play Quick game/).dblclick();
  await expect(page.locator(".table-title")).toHaveText("Quick");
  await phone.tap("Home");
  await expect(page.locator(".home-game")).toHaveCount(1);
});
