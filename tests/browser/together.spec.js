// Two people on one phone, a room on a big screen, and playing with no server in reach.

import { expect, test } from "../support/browser.js";
import { stop } from "../support/processes.js";

test.describe.configure({ timeout: 300_000 });

test("two on one phone and one on another finish a game under a big screen, which follows their rematch", async ({ phone, page, newPhone }) => {
  await phone.hurry();
  const [omar, tv] = [await newPhone(), await newPhone()];
  const link = await phone.host("Ana", "Quick", "3");
  await tv.page.setViewportSize({ width: 1280, height: 720 });
  await tv.page.goto(link);
  await expect(tv.button("Use this as the big screen")).toBeInViewport();
  await tv.tap("Use this as the big screen");
  await expect(tv.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await omar.join(link, "Omar");
  await omar.tap(/^Free seat/, "Add someone on this phone");
  await omar.page.getByLabel("Their name").fill("Lea");
  await omar.button("Add").dblclick();
  await expect(phone.corners.last()).toHaveText("Lea");
  await expect(tv.heading("Waiting for Ana")).toBeVisible();
  await expect(tv.page.locator(".qr")).toBeHidden();
  await phone.start(3);

  await expect(tv.headline).toBeVisible();
  await expect(tv.page.getByRole("button")).toHaveAccessibleName("Leave the big screen");
  expect((await tv.page.locator(".felt").boundingBox()).height).toBeGreaterThan(720 * 0.9);
  await Promise.all([phone.playToTheEnd(), omar.playToTheEnd()]);
  for (const device of [phone, omar]) await expect(device.page.getByText("Dice: Checked")).toBeVisible();
  for (const device of [omar, tv]) {
    await expect(device.page.locator(".podium")).toHaveText(await page.locator(".podium").textContent());
  }
  await expect(tv.page.getByText("Dice:")).toBeHidden();
  await expect(omar.page.locator(".result h2")).toHaveText(/^(Ana|Omar|Lea) wins!$/);
  await tv.expectAccessible();

  await phone.tap("Play again", "Start with 3");
  await expect(tv.page.locator(".plate")).toHaveCount(3);
  await tv.tap("Leave the big screen");
  await expect(tv.page.locator("html.big-screen")).toHaveCount(0);
  await expect(tv.page.getByText("You are watching."), "the rematch, and not the first game's result").toBeVisible();
});

test("with the server out of reach, the same rules go to the couch", async ({ phone, page, server }) => {
  await phone.hurry();
  await page.goto("/#/new/friends");
  await page.getByLabel("Your name").fill("Ana");
  await phone.choose("Quick");
  await stop(server.child);
  await phone.tap("Open the room", "Pass the phone");
  await phone.seatGuests(3);
  await phone.tap("Start");
  await expect(page.locator(".table-title")).toHaveText("Quick");
  await expect(page.locator(".plate")).toHaveCount(3);
});
