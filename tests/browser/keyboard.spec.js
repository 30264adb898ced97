// No pointer, and nothing but roles and names to go by: what a screen reader's user has.

import { expect, test } from "../support/browser.js";
import { listenToLog } from "../support/play.js";

test.use({ hasTouch: false, reducedMotion: "reduce" });

test("a whole game is set up, played, followed and looked at by keyboard", async ({ phone, page }) => {
  test.setTimeout(240_000);
  const reach = async (role, name) => {
    const target = page.getByRole(role, { name, disabled: false }).first();
    await expect(target).toBeVisible();
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs += 1) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
  };
  const press = (name) => reach("button", name).then(() => page.keyboard.press("Enter"));
  await phone.hurry();
  await page.goto("/");
  await expect(phone.heading("Ludo")).toBeFocused();
  await press("Computer");
  await reach("radio", "Classic");
  for (const preset of ["Quick", "Teams", "Classic", "Quick"]) {
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("radio", { name: preset })).toBeChecked();
  }
  await press(/^Start$/);

  await press("Menu");
  await press("Describe the position");
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toHaveText(/Piece 1: safe on square 1, 56 from home/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await reach("button", "Roll");

  await page.getByRole("log").evaluate(listenToLog);
  const [control, winner] = [page.getByRole("button", { name: /^(Roll|Move|\d · .+)$/, disabled: false }).first(), phone.heading(/ wins!$/)];
  for (;;) {
    await control.or(winner).waitFor();
    if (await winner.isVisible()) break;
    // The focus stays on the control through the whole game.
    await expect(control).toBeFocused();
    await page.keyboard.press("Enter");
  }

  const heard = (await page.evaluate("heard")).join("\n");
  for (const words of [/Your turn, Red/, /Red rolled (\d)\nRed moved \1/, /Sunny moved \d+\. Sky .*\. Your turn, Red/, /came home/]) {
    expect(heard).toMatch(words);
  }
  await press("Check the dice");
  await expect(phone.heading("Dice check")).toBeFocused();
  await expect(phone.heading("Checked")).toBeVisible();
});
