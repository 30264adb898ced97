// The newer boards, from the app's window to a guest's browser. Whole games take minutes.

import { freePort } from "../support/processes.js";
import { expect, test } from "../support/window.js";

// A second app would hand over to the first.
test.describe.configure({ mode: "default" });
test.use({ baseURL: "http://127.0.0.1" });

for (const [game, seats] of [["Parchís", "2"], ["Quick", "6"], ["Nigerian", "2"]]) {
  test(`a guest and the host finish ${game} for ${seats} nearby`, async ({ app, newPhone }) => {
    test.setTimeout(900_000);
    await app.launch({ nearby: `127.0.0.1:${await freePort()}` });
    await app.tap("Friends", "Play nearby");
    await app.type("Ana");
    await app.tap("More", game, "OK", seats, "Open the room");
    await expect.poll(() => app.text(".invite code")).not.toBeNull();
    const omar = await newPhone();
    await omar.join(await app.text(".invite code"), "Omar");
    await expect.poll(() => app.text("main")).toContain("Omar");
    if (seats !== "2") await app.tap("Fill empty seats");
    await expect.poll(() => app.evaluate(() => document.querySelectorAll(".lobby-board .seated:not(.free)").length)).toBe(Number(seats));
    await app.tap("Start", "Start the game");
    await Promise.all([app, omar].map((device) => device.playToTheEnd()));
    await expect(omar.places).toHaveCount(Number(seats));
    await expect(omar.page.getByText("Dice: Checked")).toBeVisible();
  });
}
