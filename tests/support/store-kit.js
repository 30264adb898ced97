// The stores' pictures, from the real screens, and their texts, from store/.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "./browser.js";
import { ROOT } from "./build-machine.js";
import { FAMILY, storeFamily } from "./family.js";
import { BY_HAND, ID, lateSave } from "./saves.js";
import { wordsOf } from "./words.js";

/** Play wants 9:16 with at least 1080 pixels. Apple makes its smaller sizes from these two. */
export const DEVICES = [
  { store: "play", name: "phone", width: 432, height: 768, scale: 2.5 },
  { store: "play", name: "tablet-7", width: 612, height: 1088, scale: 2 },
  { store: "play", name: "tablet-10", width: 810, height: 1440, scale: 2 },
  { store: "app-store", name: "iphone-6.9", width: 440, height: 956, scale: 3 },
  { store: "app-store", name: "ipad-13", width: 1032, height: 1376, scale: 2 },
];

const MIDGAME = { pieces: [[3, 23, 48, -1], [15, 30, 56, -1], [6, 40, -1, -1], [17, 33, 56, -1]], dice: { 0: [5] } };
const SIX = { format: 2, pieces: [[8, 30, 47, -1], [73, 2, 82, -1], [60, 12, -1, -1], [47, 20, 82, -1], [34, 5, -1, -1], [21, 44, -1, -1]] };
const TWO_DICE = { format: 4, rules: { preset: "american" }, pieces: [[1, 14, 26, -1], [2, 20, 45, -1], [9, 33, -1, -1], [24, 50, -1, -1]], dice: { 0: [4, 2] } };

const listingOf = (language) => JSON.parse(readFileSync(join(ROOT, "store", `${language}.json`), "utf8"));
const familyOf = (language) => FAMILY.map((person, index) => ({ ...person, name: listingOf(language).family[index] }));

function folderFor(...path) {
  mkdirSync(join(...path), { recursive: true });
  return join(...path);
}

/** An app that was built with no server cannot open rooms, so its listing does not offer them. */
export function writeListing(kit, language, hasServer) {
  const { title, subtitle, short, keywords, description, online } = listingOf(language);
  const full = description.toSpliced(-1, 0, ...(hasServer ? [online] : [])).join("\n\n");
  const fields = [
    ["play", "title", title, 30],
    ["play", "short-description", short, 80],
    ["play", "full-description", full, 4000],
    ["app-store", "name", title, 30],
    ["app-store", "subtitle", subtitle, 30],
    ["app-store", "promotional-text", short, 170],
    ["app-store", "description", full, 4000],
    ["app-store", "keywords", keywords, 100],
  ];
  for (const [store, field, text, most] of fields) {
    const length = field === "keywords" ? Buffer.byteLength(text) : text.length;
    expect(length, `store/${language}.json: the store takes at most ${most} for its ${field}`).toBeLessThanOrEqual(most);
    writeFileSync(join(folderFor(kit, store, language), `${field}.txt`), text);
  }
}

/** The family sits at the first seats, and a computer at any other. */
async function seatTheFamily(phone, family, game) {
  const save = lateSave(game);
  save.players = save.players.map((_, seat) => {
    const { id, name, face } = family[seat] ?? {};
    return id ? { name, level: null, person: id, face } : { name: null, level: "hard" };
  });
  await phone.store(`game-${ID}`, JSON.stringify({ ...save, save: 3, started_at: Date.now(), updated_at: Date.now() }));
  await phone.page.goto(`/#/game/${ID}`);
  await expect(phone.page.locator(".table")).toBeVisible();
}

async function picture(page, sign, path) {
  await expect(page.locator(sign).first()).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path, animations: "disabled" });
}

export async function takeScreenshots(kit, language, { store, name, width, height, scale }, newPhone) {
  const phone = await newPhone({ locale: language, viewport: { width, height }, deviceScaleFactor: scale, reducedMotion: "reduce" });
  const [{ page }, say, family] = [phone, wordsOf(language), familyOf(language)];
  rmSync(join(kit, store, language, name), { recursive: true, force: true });
  const take = (file, sign) => picture(page, sign, join(kit, store, language, name, `${file}.png`));
  await storeFamily(phone, family);
  await phone.store("settings", JSON.stringify(BY_HAND));

  await page.goto("/#/scores");
  await take("4-scores", ".champions");
  await page.goto("/#/new/couch");
  for (const person of family.slice(0, 4)) await page.locator(".tray button", { hasText: person.name }).tap();
  await take("3-set-up", ".game-length:text-matches('.')");

  await seatTheFamily(phone, family, MIDGAME);
  await phone.tap(say("roll"));
  await take("1-game", ".offer.gold");
  await page.goto("/#/");
  await take("2-home", ".home-game");

  await page.emulateMedia({ colorScheme: "dark" });
  await seatTheFamily(phone, family, SIX);
  await take("5-six-players", ".controls .rolls");
  await seatTheFamily(phone, family, TWO_DICE);
  await phone.tap(say("roll"));
  await take("6-two-dice", ".offer");
}

/** Runs in the page: lays the feature graphic over it, in the app's own type and colours. */
async function layOut([board, name, line]) {
  const add = (parent, tag, style, more) => Object.assign(parent.appendChild(document.createElement(tag)), { style, ...more });
  const ground = "position: fixed; inset: 0; z-index: 999; display: flex; align-items: center; gap: 56px; padding: 0 64px; background: #123236; color: #fbf6e9";
  const graphic = add(document.body, "div", ground, { id: "graphic" });
  const words = add(graphic, "div", "flex: 1");
  add(words, "div", "font-size: 112px; font-weight: 900; line-height: 1.3", { textContent: name });
  add(words, "div", "font-size: 36px; font-weight: 700; color: #ffd24a; text-wrap: balance", { textContent: line });
  await add(graphic, "img", "width: 410px; border-radius: 18px; rotate: 6deg; box-shadow: 0 16px 40px #0008", { src: board }).decode();
}

/** Only Play asks for these. Apple takes the icon from the app. */
export async function drawGraphics(kit, language, newPhone) {
  const folder = folderFor(kit, "play", language);
  copyFileSync(join(ROOT, "ui/static/icons/maskable-512.png"), join(folder, "icon.png"));
  const phone = await newPhone({ locale: language, viewport: { width: 1024, height: 1400 }, reducedMotion: "reduce", colorScheme: "dark", bypassCSP: true });
  const { page } = phone;
  await seatTheFamily(phone, familyOf(language), MIDGAME);
  const board = await page.locator(".table .board").screenshot({ animations: "disabled" });
  await page.setViewportSize({ width: 1024, height: 500 });
  await page.evaluate(layOut, [`data:image/png;base64,${board.toString("base64")}`, wordsOf(language)("app-name"), listingOf(language).subtitle]);
  await picture(page, "#graphic", join(folder, "feature-graphic.png"));
}
