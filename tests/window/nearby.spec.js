// The app hosts its friends' browsers. No ludo-server runs here.

import { once } from "node:events";
import { createServer } from "node:net";

import { freePort } from "../support/processes.js";
import { expect, test } from "../support/window.js";

test.use({ baseURL: "http://127.0.0.1" });

async function openRoom(app, ...choices) {
  await app.tap("Play nearby");
  await app.type("Ana");
  await app.tap(...choices, "Open the room");
}

async function linkOf(app) {
  await expect.poll(() => app.text(".invite code")).not.toBeNull();
  return app.text(".invite code");
}

/** Plays until each of the three has rolled or moved from their own screen. */
async function everyonePlays(app, phones) {
  const tapIfAsked = () => {
    const button = document.querySelector(".controls > button:not([aria-disabled])");
    button?.click();
    return Boolean(button);
  };
  const [devices, played] = [[app, ...phones.map(({ page }) => page)], new Set()];
  await expect(async () => {
    for (const device of devices) if (await device.evaluate(tapIfAsked)) played.add(device);
    expect(played.size).toBe(devices.length);
  }).toPass({ intervals: [100], timeout: 60_000 });
}

async function claim(app, phone, link, name, answer) {
  await phone.page.goto(link);
  await phone.tap("Ask for my seat", `I am ${name}`);
  const shown = phone.page.getByText("Show the host this number");
  const [number] = (await shown.textContent()).match(/\d+/);
  await phone.page.reload();
  await expect(shown, "a reload asks for nothing new").toContainText(number);
  await expect.poll(() => app.text(".hosting-bar")).toMatch(new RegExp(`shows ${number} really ${name}`));
  await app.tap(answer);
}

test("two browsers finish a game through two kills of the host, one of which changes its address", async ({ app, newPhone }) => {
  test.setTimeout(480_000);
  const port = await freePort();
  const [first, second] = [`127.0.0.1:${port}`, `127.0.0.2:${port}`];
  const [omar, siti, stranger] = [await newPhone(), await newPhone(), await newPhone()];
  await app.launch({ nearby: first });
  await expect(fetch(`http://${first}`), "it does not listen before it hosts").rejects.toThrow();
  await app.tap("Friends");
  await openRoom(app, "Quick");
  const link = await linkOf(app);
  expect(link).toContain(`http://${first}/j/`);
  await expect(fetch(`http://${second}`), "it listens only where it says").rejects.toThrow();
  for (const path of ["/metrics", "/healthz", "/staff"]) expect((await fetch(`http://${first}${path}`)).status).toBe(404);
  await omar.join(link, "Omar");
  await siti.join(link, "Siti");
  await expect.poll(() => app.text("main")).toContain("Siti");
  await app.tap("Start", "Start the game");
  await everyonePlays(app, [omar, siti]);

  await app.kill();
  await expect(omar.page.getByText("The host is not answering")).toBeVisible();
  await app.launch({ nearby: first });
  await everyonePlays(app, [omar, siti]);

  await app.kill();
  await app.launch({ nearby: second });
  await expect.poll(() => app.text(".banner")).toContain("The address has changed");
  await app.tap("Show the code");
  const moved = await linkOf(app);
  expect(moved).toBe(link.replace(first, second));
  // The claim takes the code's sheet away.
  await claim(app, stranger, moved, "Omar", "Refuse");
  await app.tap("OK");
  await expect(stranger.page.getByText("The host did not give you that seat.")).toBeVisible();
  for (const [phone, name] of [[omar, "Omar"], [siti, "Siti"]]) {
    await claim(app, phone, moved, name, "Give the seat");
    await expect(phone.page.locator(".plate", { hasText: name })).toContainText("You");
    await expect(phone.page.locator("dialog")).toBeHidden();
  }
  await stranger.tap("Close");
  await expect(stranger.page.getByText("You are watching.")).toBeVisible();
  await stranger.page.close();

  await Promise.all([app, omar, siti].map((device) => device.playToTheEnd()));
  expect(await app.text(".badge")).toBe("Dice: Checked");
  for (const { page } of [omar, siti]) await expect(page.locator(".podium")).toHaveText(await app.text(".podium"));
  await app.tap("Play again");
  await expect.poll(() => app.text(".lobby-note, footer .primary")).toMatch(/^Start with/);
  await siti.page.goto(new URL(siti.page.url()).origin);
  await expect(siti.page.locator(".table-score li"), "the host's bare address leads to the table").toContainText([/Host/]);
});

test("with its port in use or no network the room waits, and hosting stops when the host says so", async ({ app, newPhone }) => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  await app.launch({ nearby: `0.0.0.0:${port}` });
  await app.tap("Friends", "Friends online");
  await openRoom(app);
  await expect.poll(() => app.text(".hosting-bar")).toContain("There is no network to host on");
  await app.kill();

  await app.launch({ nearby: `127.0.0.1:${port}` });
  await expect.poll(() => app.text(".hosting-bar")).toContain(`Another program is using port ${port}`);
  other.close();
  const [link, omar] = [await linkOf(app), await newPhone()];
  expect(await app.text(".hosting-bar")).toBeNull();
  await omar.join(link, "Omar");
  await app.kill();
  await expect(omar.page.getByText("The host is not answering")).toBeVisible();
  await app.launch({ nearby: `127.0.0.2:${port}` });
  await expect.poll(() => app.text(".lobby-note")).toContain("The address has changed");
  await app.kill();
  await app.launch({ nearby: `127.0.0.1:${port}` });
  await expect(omar.page.getByText("Waiting for Ana")).toBeVisible();
  await omar.tap("Back", "Friends", /Friends online/);
  await expect(omar.page.getByText("only the host’s app can open a room")).toBeVisible();

  await app.tap("Back", "Stop hosting");
  await expect(() => expect(fetch(link)).rejects.toThrow()).toPass();
  await expect.poll(() => app.text(".hosting-bar")).toBeNull();
  await app.tap("Ana and Omar");
  await expect(async () => expect((await fetch(link)).status).toBe(200)).toPass();
});
