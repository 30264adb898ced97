import { test as base, expect } from "@playwright/test";

import { hurry, playToTheEnd } from "./play.js";
import { startServer, stop } from "./processes.js";
import { ID, lateSave } from "./saves.js";

export { expect };

/** The app in one tab, in a player's words. */
export class Phone {
  constructor(page) {
    this.page = page;
    this.headline = page.locator(".status h2");
    this.detail = page.locator(".status p");
    this.die = page.locator(".status-dice");
    this.notice = page.locator(".notice-bar");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  heading(name) {
    return this.page.getByRole("heading", { name });
  }

  piece(name) {
    return this.page.locator(`[data-piece="${name}"] .shape-body`);
  }

  async tap(...names) {
    for (const name of names) await this.button(name).tap();
  }

  /** Chooses a radio button, in the group with this name if there are several. */
  async choose(name, group) {
    const within = group ? this.page.getByRole("radiogroup", { name: group }) : this.page;
    await within.getByRole("radio", { name, exact: true }).tap();
  }

  async tapAt(locator, dx = 0, dy = 0) {
    const box = await locator.boundingBox();
    await this.page.touchscreen.tap(box.x + box.width / 2 + dx, box.y + box.height / 2 + dy);
  }

  hurry() {
    return this.page.addInitScript(hurry);
  }

  /** Stops the page's clock, so that only `pass` moves it. */
  async freeze() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
  }

  pass(ms) {
    return this.page.clock.runFor(ms);
  }

  async store(key, text) {
    await this.page.goto("/healthz");
    await this.page.evaluate(([key, text]) => localStorage.setItem(`ludo:${key}`, text), [key, text]);
  }

  async sitAt(game) {
    await this.store(`game-${ID}`, JSON.stringify(lateSave(game)));
    await this.page.goto(`/#/game/${ID}`);
    await expect(this.headline).toBeVisible();
  }

  /** The actions in the save of the game that is open. */
  actions() {
    return this.page.evaluate(() => {
      const id = location.hash.split("/")[2];
      return JSON.parse(localStorage.getItem(`ludo:game-${id}`) ?? localStorage.getItem(`ludo:past-${id}`)).actions;
    });
  }

  playToTheEnd() {
    return playToTheEnd({
      evaluate: (script) => this.page.evaluate(script),
      tap: ({ x, y }) => this.page.touchscreen.tap(x, y),
    });
  }

  async letComputersFinish() {
    await this.tap("Menu", "Let the computers finish", "Finish the game");
    await expect(this.button("Rematch")).toBeVisible();
  }
}

export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await stop(server.child);
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // A panic, or anything that the content security policy blocks, fails the test.
  phone: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.location().url.endsWith("favicon.ico")) errors.push(message.text());
    });
    await use(new Phone(page));
    expect(errors).toEqual([]);
  },
});
