// Every screen and sheet, in any language.

import { expect } from "./browser.js";
import { storeFamily } from "./family.js";
import { PostOffice } from "./mail.js";
import { BY_HAND, ID } from "./saves.js";
import { wordsOf } from "./words.js";

const GAME = {
  pieces: [[8, 9, 47, -1], [47, 2, 56, 56], [34, 34, 56, 56], [21, 56, 56, 56]],
  names: [null, null, "Siti"],
  levels: { 1: "medium", 3: "easy" },
  dice: { 0: [6] },
};

const CHASED = { pieces: [[30, 51, 56, 56], [15, 56, 56, 56], [1, 2, -1, -1], null], levels: { 1: "medium", 2: "medium" }, dice: { 0: [4] } };

/** Calls `look` with the name of each stop. The page's device must speak `language`. */
export async function tour(phone, server, language, look) {
  const [{ page }, say, post] = [phone, wordsOf(language), await new PostOffice().open()];
  const tap = async (...ids) => {
    for (const id of ids) await phone.button(say(id)).last().tap();
  };
  const stop = async (name, sign) => {
    await expect(page.locator(sign).first()).toBeVisible();
    await look(name);
  };
  const sheet = async (...ids) => {
    await tap(...ids);
    await stop(ids.at(-1), "dialog");
    await tap("close");
    await expect(page.locator("dialog")).toBeHidden();
  };
  const visit = async (path, sign) => {
    await page.goto(`/#/${path}`);
    await stop(path || "home", sign);
  };
  await server.configure(`${post.config}\nstaff.key = "the key behind the counter"\nleague.weekly_from = "2999-01-01 00:00"`);
  server.order("offers", "add", "--title", "Café", "--price", "20", "--stock", "5", "--expires", "2999-01-01");
  await page.addInitScript(() => (navigator.standalone = false));

  await visit("", ".hero");
  await visit("friends", ".services");
  await visit("scores", ".empty");
  await visit("", ".hero");
  await page.locator(".hero").tap();
  await stop("the first board", ".first-game-offer");
  await tap("first-game-show");
  await stop("the first game", ".hand");
  await page.locator(".controls .rolls:not([aria-disabled])").tap();
  for (let taps = 1; taps < 8; taps += 1) await page.locator(`.controls .${taps % 2 ? "moves" : "rolls"}:not([aria-disabled])`).tap();
  await stop("after the first game", ".first-game-steps");
  await tap("first-game-done", "menu", "let-finish", "let-finish-yes");
  await stop("a first result", ".who-are-you");
  await page.locator(".who-are-you .link-row").tap();
  await stop("who are you", ".person-form");
  await tap("close", "forget", "forget");
  await stop("no scores again", ".home-screen, .empty");
  await visit("", ".hero.again");
  await sheet("install");
  await visit("new/computer", ".seated");
  await sheet("more-games");
  await sheet("tray-new");
  await page.locator(".seated").last().tap();
  await stop("a computer's seat", "dialog");
  await tap("close");
  await page.locator(".setup .link-row").tap();
  await stop("help", ".help-toggles");
  await tap("close");
  await page.locator("summary").tap();
  await stop("house rules", ".toggle");
  await page.getByRole("switch").first().tap();
  await sheet("save-rules");
  await visit("help", ".help-points");
  await visit("settings", ".toggle");
  await sheet("privacy");
  await tap("licences");
  await page.locator(".licences > details > summary").last().tap();
  await page.locator(".licences > [open] details summary").first().tap();
  await stop("licences", ".licences [open] [open] p");
  await tap("close");
  await expect(page.locator("dialog")).toBeHidden();
  await page.locator("[type=file]").setInputFiles({ name: "x.json", mimeType: "text/plain", buffer: Buffer.from("x") });
  await stop("a notice", ".notice-bar");
  await tap("dismiss");

  await visit("looks", ".look");
  await visit("ladder", ".rung");
  await visit("", ".today");
  await page.locator(".today").tap();
  await stop("today's table", ".controls .rolls");
  await page.locator(".seal").tap();
  await stop("public dice", "dialog");
  await tap("close");
  await phone.sheetHasClosed();
  const today = JSON.parse(await page.evaluate(() => localStorage["ludo:progress"])).people[0][1].latest;
  const days = [2, 1, 0].map((back) => ({ day: today - back, counts: true, place: 3, accuracy: 100 }));
  const running = `ludo:game-${page.url().slice(-16)}`;
  await phone.store("progress", JSON.stringify({ save: 1, days, latest: today, beaten: 8 }));
  await page.evaluate((key) => localStorage.removeItem(key), running);
  await visit("", ".today-streak");
  await page.locator(".today").tap();
  await stop("today's result", ".daily");
  await tap("close");
  await expect(page.locator("dialog")).toBeHidden();

  const fleeing = [[71, -1, 6, 0], [22, 9, 0, -1], [36, 66, 67, -1], [70, 69, 6, 28]];
  await phone.sitAt({ format: 4, rules: { preset: "american" }, pieces: fleeing, dice: { 0: [1, 3] } }, { ...BY_HAND, hints: true });
  await tap("roll", "hint");
  await stop("a long hint for two dice", ".has-hint.long");
  await phone.sitAt(CHASED, { ...BY_HAND, hints: true });
  await tap("roll", "hint");
  await stop("a hint", ".has-hint");
  await page.locator(".offer:not(.hinted)").first().tap();
  await tap("menu", "let-finish", "let-finish-yes", "review");
  await page.locator(".slip .row-button").first().tap();
  await stop("a second try", ".retry .offer");
  await page.locator(".offer").last().tap();
  await stop("a wrong answer", ".retry small");
  await tap("close");
  await expect(page.locator("dialog")).toBeHidden();
  await tap("slip-reveal");
  await stop("a costly move", ".slip figure");
  await visit("people", ".people");
  await page.locator(".people .link-row").filter({ hasText: "Ana" }).tap();
  await stop("a person", ".accuracy");
  await visit("scores", ".past-game");
  await page.locator(".past-game .link-row").tap();
  await tap("forget", "forget");
  await expect(page.locator(".home-screen, .empty")).toBeVisible();
  await page.evaluate((settings) => (localStorage["ludo:settings"] = settings), JSON.stringify(BY_HAND));

  await phone.sitAt(GAME);
  await stop("table", ".controls .rolls");
  await tap("roll");
  await stop("four moves", ".offer");
  await page.locator(".seal").tap();
  await page.locator("dialog summary").tap();
  await stop("seal", "dialog");
  await tap("close");
  for (const ids of [["log"], ["menu"], ["menu", "who-plays"], ["menu", "position"], ["menu", "give-up"]]) await sheet(...ids);
  await visit("", ".home-game");
  await page.goto(`/#/game/${ID}`);
  await tap("menu", "let-finish", "let-finish-yes");
  await stop("result", ".podium");
  await sheet("result-share");
  await tap("review");
  await stop("review", ".replay");
  await tap("back", "check-dice");
  await stop("dice check", ".faces");
  await sheet("raw-title");
  await visit("scores", ".past-game");
  await visit("check", ".past-game");

  const crowd = [[8, 9, 47, -1], [73, 2, 82, 82], [60, 60, 82, 82], [47, 80, 82, 82], [34, -1, -1, -1], [21, 5, -1, -1]];
  await phone.sitAt({ format: 2, pieces: crowd, names: [null, null, "Siti"], levels: { 1: "medium", 5: "medium" } });
  await stop("table for six", ".table-side .plate");
  await tap("menu", "let-finish", "let-finish-yes");
  await stop("result for six", ".off-podium");
  await phone.sheetHasClosed();
  await phone.sitAt({ format: 2, rules: { preset: "parchis" }, pieces: [[1, 30, 12, 12], [56, 7, -1, -1], null, null], dice: { 0: [4] } });
  await tap("roll");
  await page.locator(".offer.gold").tap();
  await stop("counting 20", ".status-count");
  await phone.sitAt({ format: 4, rules: { preset: "american" }, pieces: [[1, 14, 26, 40], [2, 20, -1, -1], null, null], dice: { 0: [5, 5] } });
  await tap("roll");
  await stop("two dice", ".offer.gold");
  await page.locator(".offer.gold").tap();
  await stop("a piece's squares", ".let-go");
  const eight = [[3, 16, 30, -1], [8, 20, 40, -1], [45, 5, -1, 56], [30, -1, -1, -1]];
  await phone.sitAt({ format: 4, rules: { preset: "nigerian", two_colours: true }, pieces: eight, dice: { 0: [6, 3] } });
  await tap("roll");
  await stop("eight pieces", ".controls.of-8");

  await storeFamily(phone);
  await visit("scores", ".champions");
  await page.locator(".podium button").first().tap();
  await stop("a champion's page", ".facts");
  for (const id of ["person-edit", "remove"]) await sheet(id);
  await tap("merge");
  await page.locator("dialog label").last().tap();
  await stop("a merge", "dialog .primary");
  await tap("close");
  await expect(page.locator("dialog")).toBeHidden();
  await visit("people", ".pill");
  await visit("new/couch", ".tray");
  for (const face of [0, 1, 2, 3, 4]) await page.locator(".tray button").nth(face).tap();
  await stop("five on the board", ".round .seated");
  await page.locator(".setup .card > .toggle").tap();
  await tap("start");
  await page.locator(".real-die:not([aria-disabled])").last().tap();
  await stop("a real die", ".real-die.picked");
  await visit("", ".home-me");

  await visit("join", ".field");
  await visit("room/7K3M9QXA", ".empty");
  await visit("league", ".empty");
  await visit("account", "#sign-in");
  await page.getByLabel(say("email")).fill("ana@example.org");
  await tap("send-code");
  await stop("code", ".sign-in-code");
  await sheet("terms-and-privacy");
  const decode = (_, word) => Buffer.from(word, "base64").toString();
  expect(post.mails.get("ana@example.org").replaceAll(/=\?utf-8\?b\?(.*?)\?=/g, decode)).toContain(say("mail-subject").split(" ")[0]);
  await visit("settings", ".toggle");
  await sheet("guest-delete");
  await page.goto("/#/account");
  await page.locator(".sign-in-code").fill(post.codeFor("ana@example.org"));
  await page.getByRole("switch").tap();
  await tap("sign-in");
  await stop("a name", "#choose-name");
  await page.getByLabel(say("your-name")).fill("Ana");
  await tap("save");
  await stop("account", ".account");
  await sheet("rename");
  await sheet("account-delete");
  await visit("league", ".league-own");
  await visit("discounts", ".figures");
  await visit("public", ".search");
  await tap("search");
  await stop("searching", ".search .free");

  await visit("new/practice", ".segmented");
  await visit("new/friends", ".segmented");
  await page.getByRole("radio").last().tap();
  await stop("a slow room's form", ".toggle:visible");
  await page.getByRole("radio").nth(-3).tap();
  await tap("open-room");
  await stop("lobby", ".invite");
  for (const ids of [["menu"], ["menu", "companion-add"], ["menu", "table-name"], ["menu", "table-new-link"]]) await sheet(...ids);
  await tap("table-change");
  await stop("change of game", ".game-choice");
  await tap("back", "menu", "big-screen");
  await stop("big lobby", ".big-lobby");
  await tap("big-screen-leave");
  await sheet("menu", "hand-over");
  await sheet("menu", "table-leave");
  const lobby = page.url();
  await visit("", ".table-card");
  await tap("install");
  await stop("install with a seat", "dialog .rows + p + .rows");
  await tap("hand-over");
  await stop("install with its link", "dialog code");
  await tap("close");
  await expect(page.locator("dialog")).toBeHidden();
  await page.goto(lobby);
  await page.locator(".lobby-fill").getByRole("switch").tap();
  await tap("start");
  await stop("start", "dialog");
  await tap("start-yes");
  await stop("online table", ".controls .rolls:not(.waiting)");
  for (const ids of [["react"], ["menu"], ["menu", "leave"]]) await sheet(...ids);
  await tap("menu", "big-screen");
  await stop("big table", ".big-screen .table");
  await tap("big-screen-leave");

  const { token } = await server.call("/guests", { name: "Omar" });
  const { code } = await server.call("/rooms", { mode: "private", rules: { preset: "duel" }, turn_seconds: null }, token);
  const omar = async (type) => {
    const { version } = await server.call(`/rooms/${code}`, null, token);
    return server.call(`/rooms/${code}/actions`, { type, id: type, version }, token);
  };
  await page.goto(`/#/room/${code}`);
  await expect(phone.button(say("lobby-join"))).toBeVisible();
  await look("invited");
  await tap("lobby-join");
  await expect.poll(async () => (await omar("start")).status).toBe("playing");
  await omar("offer_draw");
  await stop("a draw offer", ".banner button");
  await sheet("nudge");
  await sheet("menu");
  await tap("draw-accept");
  await stop("a result at a table", ".next-game .reaction-bar");
  await tap("play-again");
  await stop("a standing table", ".table-score");
  for (const ids of [["table-invite"], ["menu", "table-members"]]) await sheet(...ids);

  await page.goto("/staff");
  await stop("staff", "form");
  await expect(phone.button(say("staff-check"))).toBeVisible();
  await post.close();
}
