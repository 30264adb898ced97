import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { binary, stop } from "../support/processes.js";
import { BASE, ID, lateSave } from "../support/saves.js";
import { expect, test } from "../support/window.js";

test("a whole game against the computer, saved in files and not in the WebView", async ({ app }) => {
  test.setTimeout(480_000);
  await app.launch();
  await app.tap("Computer", "Sky (", "Take off", "Sunny (", "Take off", "Start");
  expect(await app.playToTheEnd()).toBeGreaterThan(40);
  expect(await app.text(".result h2")).toMatch(/^(Red|Sunny) wins!$/);

  const files = () => readdirSync(app.saves, { recursive: true }).filter((name) => name.includes("past-"));
  await expect.poll(files).toEqual([expect.stringMatching(/^past\/past-/)]);
  expect(await app.evaluate(() => localStorage.length)).toBe(0);
});

test("a kill between a roll and its move resumes with that die", async ({ app }) => {
  app.store(`game-${ID}`, lateSave({ pieces: [[43, 50, 56, 56], null, BASE, null], levels: { 2: "easy" }, dice: { 0: [4] } }));
  await app.launch();
  await app.tap("Ana and Sunny", "Roll");
  await expect.poll(() => app.text(".status h2")).toBe("Ana, you rolled 4");

  await app.kill();
  await app.launch();
  expect(await app.text(".status h2")).toBe("Ana, you rolled 4");
  await app.playToTheEnd();
  expect(await app.text(".result h2")).toBe("Ana wins!");
});

test("the app starts while the last one is dying", async ({ app }) => {
  await app.launch();
  process.kill(Number(readFileSync(join(app.home, "pid"), "utf8")), "SIGSTOP");
  // The second asks the first to take over, and waits for its answer.
  const bus = spawn("dbus-monitor", ["member=ExecuteCallback"]);
  let heard = "";
  bus.stdout.on("data", (text) => (heard += text));
  await expect.poll(() => heard).toContain("NameLost");
  const home = join(app.home, "second");
  const second = spawn(binary("ludo"), { env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, NO_AT_BRIDGE: "1" }, stdio: "ignore" });
  await expect.poll(() => heard).toContain("ExecuteCallback");
  await app.kill();
  await expect.poll(() => existsSync(join(home, "app.familyludo.ludo"))).toBe(true);
  await expect.poll(() => spawnSync("xdotool", ["search", "--onlyvisible", "--name", "^Ludo$"]).status).toBe(0);
  expect(second.exitCode).toBeNull();
  await Promise.all([stop(second), stop(bus)]);
});

test("a record is saved through the system's dialog", async ({ app }) => {
  app.store(`game-${ID}`, lateSave({ pieces: [BASE, null, BASE, null] }));
  app.store("bookmark", { save: 1, table: ID });
  await app.launch();
  await app.tap("Menu", "Let the computers finish", "Finish the game", "Check the dice", "Save the record");

  // The dialog opens on the app's folder, and drops keys that come too early. So nothing is typed:
  // the name that the app suggests is accepted, until that takes.
  await expect(async () => {
    spawnSync("xdotool", ["search", "--onlyvisible", "--name", "^Save", "windowfocus"]);
    spawnSync("xdotool", ["key", "Return"]);
    const file = join(app.home, readdirSync(app.home).find((name) => /^ludo-[0-9a-f]{8}\.json$/.test(name)));
    expect(`${execFileSync(binary("ludo-arena"), ["verify", file], { stdio: "pipe" })}`).toContain("These moves lead to these places");
  }).toPass();
});

test("the app opens a room that a browser joins by its link, and both check the dice", async ({ app, phone, server }) => {
  test.setTimeout(300_000);
  await phone.hurry();
  await app.launch({ server: server.url });
  await app.tap("Friends", "Friends online");
  await app.type("Ana");
  await app.tap("Quick", "Open the room");
  await expect.poll(() => app.text(".invite code")).toContain(server.url);
  await phone.join(await app.text(".invite code"), "Omar");
  await app.tap("Start", "Start the game");

  await Promise.all([app.playToTheEnd(), phone.playToTheEnd()]);
  expect(await app.text(".podium")).toBe(await phone.page.locator(".podium").textContent());
  expect(await app.text(".badge")).toBe("Dice: Checked");
  await expect(phone.page.getByText("Dice: Checked")).toBeVisible();
  const fetched = await app.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((url) => url.includes("/api/")), "the requests come from Rust").toEqual([]);
});

test("with no server the app says how to get one, and Open in app brings the seat", async ({ app, phone }) => {
  await app.launch();
  await app.tap("Friends", "Friends online");
  await expect.poll(() => app.text("main")).toContain("Playing online needs a server");
  await app.tap("Back", "Join by code");
  await expect.poll(() => app.text("main")).toContain("Paste the link");
  await app.kill();

  await phone.host("Ana");
  const [request] = await Promise.all([
    phone.page.waitForRequest((request) => request.url().startsWith("ludo:")),
    phone.tap("Menu", "Open in app"),
  ]);
  await app.launch({ link: request.url() });
  await expect.poll(() => app.text('.seated[aria-label$="You, Host"]')).toBe("Ana");
});

test("a ludo:// link opens its room in the window that is already open", async ({ app, phone, server }) => {
  await app.launch();
  const code = (await phone.host("Ana")).split("/").pop();
  const link = `ludo://join?${new URLSearchParams({ server: server.url, code })}`;
  expect(spawnSync(binary("ludo"), [link], { timeout: 30_000 }).status).toBe(0);
  await expect.poll(() => app.text("main")).toMatch(/Ana invites you/);
});

test("the page can call no plugin, and reach no server by itself", async ({ app, server }) => {
  await app.launch();
  const outcome = (command) => window.__TAURI__.core.invoke(command, { path: "x" }).then(() => "done", String);
  for (const command of ["plugin:fs|read_text_file", "plugin:dialog|open", "plugin:window|close"]) {
    expect(await app.evaluate(outcome, command)).toContain("not allowed");
  }
  const reach = (url) => fetch(url, { mode: "no-cors" }).then(() => "reached", () => "blocked");
  expect(await app.evaluate(reach, `${server.url}/healthz`)).toBe("blocked");
});

test("in WebKit's browser the web app joins by a link, and plays Hard", async ({ app, phone }) => {
  test.setTimeout(300_000);
  await app.browse(await phone.host("Ana"));
  await app.type("Omar");
  await app.tap("Join game");
  await phone.start(2);
  await expect.poll(() => app.text(".status h2")).toBe("Ana to play");

  await app.tap("Home", "Computer", "Quick", "Sky (", "Take off", "Sunny (", "Take off", "Sunny (", "Hard", "Close", "Start");
  await expect.poll(() => app.text(".plate.yellow")).toContain("Hard computer");
  await app.playToTheEnd();
  await app.tap("Review");
  await expect.poll(() => app.text("main")).toContain("Luck and skill");
});
