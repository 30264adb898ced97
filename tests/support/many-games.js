// A device with 30 people and many past games.

import { expect } from "./browser.js";
import { idOf, peopleSave } from "./family.js";
import { BASE } from "./saves.js";

const PEOPLE = Array.from({ length: 30 }, (_, index) => ({ id: idOf(index + 1), name: index ? `Person ${index}` : "Ana", face: "fox", colour: index % 6 }));

/** Runs in the page: copies the one archived game until there are this many, three a day, each with four of the people. */
async function copyTheGame([count, people]) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = request.oncomplete = () => resolve(request.result)));
  const database = await done(indexedDB.open("ludo"));
  const [game, summary] = await done(database.transaction("archive").objectStore("archive").getAll());
  const writing = database.transaction("archive", "readwrite");
  for (let copy = 2; copy <= count; copy += 1) {
    const [id, own] = [copy.toString(16).padStart(16, "0"), JSON.parse(summary)];
    writing.objectStore("archive").put(game, `past-${id}`);
    const players = [0, 7, 14, 21].map((offset) => people[(copy + offset) % people.length]).map(({ id, name, face }) => ({ name, level: null, person: id, face }));
    const ended_at = own.game.ended_at - copy * 8 * 3_600_000;
    writing.objectStore("archive").put(JSON.stringify({ ...own, game: { ...own.game, id, players, ended_at } }), `summary-${id}`);
  }
  await done(writing);
}

export async function storeManyGames(phone, count) {
  const { page } = phone;
  await phone.sitAt({ pieces: [BASE, BASE, BASE, BASE], levels: { 1: "medium", 2: "medium", 3: "medium" } });
  await phone.letComputersFinish();
  await expect.poll(() => phone.savedGame()).toContain("accuracy");
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("ludo:past-")));
  await page.goto("/healthz");
  await phone.store("people", JSON.stringify(peopleSave(PEOPLE)));
  await page.evaluate(copyTheGame, [count, PEOPLE]);
}
