import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { hurry, playToTheEnd } from "./play.js";
import { Server } from "./processes.js";
import { BY_HAND, ID, lateSave } from "./saves.js";

export { expect };

const GAMES = ["Classic", "Race", "Teams", "Quick", "Indian", "Duel", "Parchís", "German"];

/** The app in one tab, in a player's words. */
export class Phone {
  constructor(page) {
    this.page = page;
    this.headline = page.locator(".status:not([aria-hidden]) h2");
    this.detail = page.locator(".status:not([aria-hidden]) p");
    this.die = page.locator(".status-dice");
    this.places = page.locator(".podium-step, .off-podium");
    this.corners = page.locator(".lobby-board .seated");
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

  /** Chooses a game in a set-up, under More if it is not one of the three that are shown. */
  async chooseGame(name) {
    await expect(this.button("More")).toBeVisible();
    if (await this.page.getByRole("radio", { name, exact: true }).count()) return this.choose(name);
    await this.tap("More");
    await this.page.locator("dialog label", { has: this.page.getByText(name, { exact: true }) }).tap();
    await this.tap("OK");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** Taps faces in the set-up's tray. */
  async seat(...names) {
    for (const name of names) await this.page.locator(".tray").getByRole("button", { name, exact: true }).tap();
  }

  async seatGuests(count) {
    await this.seat(...Array(count).fill("Guest"));
  }

  /** `choices` are their face and their colour, where those that are offered first will not do. */
  async addPerson(name, ...choices) {
    await this.seat("New");
    await this.page.getByLabel("Name, if you like").fill(name);
    for (const choice of choices) await this.choose(choice);
    await this.tap("Add");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** In the set-up against the computer: leaves this many players, of whom yellow has this level. */
  async setTable(players, level) {
    const seated = this.page.locator(".seated");
    await expect(seated.first()).toBeVisible();
    const before = await seated.count();
    await this.seat(...Array(Math.max(0, players - before)).fill("Computer"));
    for (let count = before; count > players; count -= 1) {
      await seated.last().tap();
      await this.tap("Take off the board");
      await expect(seated).toHaveCount(count - 1);
    }
    await this.tap(/computer\), Yellow/);
    await this.choose(level);
    await this.tap("Close");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async tapAt(locator, dx = 0, dy = 0) {
    // An early page may be replaced between finding the element and measuring it.
    const box = (await locator.boundingBox()) ?? (await locator.boundingBox());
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

  /** `settings` are for a device that has none yet. Those left out are a new player's. */
  async sitAt(game, settings = BY_HAND) {
    await this.store(`game-${ID}`, JSON.stringify(lateSave(game)));
    await this.page.evaluate((text) => (localStorage["ludo:settings"] ??= text), JSON.stringify({ save: 2, ...settings }));
    await this.page.goto(`/#/game/${ID}`);
    await expect(this.page.locator(".table")).toBeVisible();
  }

  /** The actions in the save of the game that is open. */
  async actions() {
    return JSON.parse(await this.savedGame()).actions;
  }

  /** The save of the game that is open, from the store or else from the archive. */
  savedGame() {
    return this.page.evaluate(async () => {
      const id = location.hash.split("/")[2];
      const stored = localStorage.getItem(`ludo:game-${id}`) ?? localStorage.getItem(`ludo:past-${id}`);
      if (stored) return stored;
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const archive = await done(indexedDB.open("ludo"));
      return done(archive.transaction("archive").objectStore("archive").get(`past-${id}`));
    });
  }

  playToTheEnd() {
    return playToTheEnd({
      evaluate: (script) => this.page.evaluate(script),
      tap: ({ x, y }) => this.page.touchscreen.tap(x, y),
    });
  }

  /** Opens a room for friends, and gives its link. */
  async host(name, ...choices) {
    await this.page.goto("/#/new/friends");
    await this.page.getByLabel("Your name").fill(name);
    for (const choice of choices) await (GAMES.includes(choice) ? this.chooseGame(choice) : this.choose(choice));
    await this.tap("Open the room");
    return this.page.locator(".invite code").textContent();
  }

  async join(link, name) {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.tap("Join game");
    await expect(this.heading("Lobby")).toBeVisible();
  }

  /** Starts once this many players are to be seen in the lobby. */
  async start(people) {
    await expect(this.page.locator(".lobby-board .seated:not(.free, .absent)")).toHaveCount(people);
    await this.tap("Start", "Start the game");
    await expect(this.headline).toBeVisible();
    await this.sheetHasClosed();
  }

  /** From the sheet, which is there on one's own turn too. */
  async react(words) {
    await this.tap("React");
    await this.page.getByRole("dialog").getByRole("button", { name: words }).tap();
  }

  /** A sheet closes by going back in the history, which would cut off a `goto`. */
  sheetHasClosed(depth = 1) {
    return this.page.waitForFunction((depth) => JSON.parse(history.state).depth === depth, depth);
  }

  async askForCode(email) {
    await this.page.getByLabel("E-mail address").fill(email);
    await this.tap("Send me a code");
  }

  /** `code` is asked for once the mail has gone. Only a new account is asked for its `name`. */
  async enterCode(code, name) {
    await expect(this.page.getByLabel("Code", { exact: true })).toBeVisible();
    await this.page.getByLabel("Code", { exact: true }).fill(code());
    await this.page.getByRole("switch", { name: /I accept/, checked: false }).tap();
    await this.tap("Sign in");
    if (name) await this.page.getByLabel("Your name").fill(name).then(() => this.tap("Save"));
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }

  async letComputersFinish() {
    await this.tap("Menu", "Let the computers finish", "Finish the game");
    await expect(this.button("Play again")).toBeVisible();
  }
}

export const test = base.extend({
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  // A panic, or anything that the content security policy blocks, fails the test.
  watch: async ({}, use) => {
    const errors = [];
    await use((page) => {
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        if (message.type() === "error" && !message.text().startsWith("Failed to load")) errors.push(message.text());
      });
      return new Phone(page);
    });
    expect(errors).toEqual([]);
  },
  phone: ({ page, watch }, use) => use(watch(page)),
  /** Makes another person's phone, with a browser profile of its own. */
  newPhone: async ({ browser, watch }, use) => {
    const profiles = [];
    await use(async (options) => {
      profiles.push(await browser.newContext(options));
      await profiles.at(-1).addInitScript(hurry);
      return watch(await profiles.at(-1).newPage());
    });
    await Promise.all(profiles.map((profile) => profile.close()));
  },
});
