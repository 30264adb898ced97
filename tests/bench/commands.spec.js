// The API, the operator's commands and ludo-arena, on a small input and on a large one. It asserts nothing about speed.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { fillLedger } from "../support/ledger.js";
import { test } from "../support/postgres.js";
import { binary, stop } from "../support/processes.js";
import { note, printSlowest } from "../support/timing.js";

test.describe.configure({ timeout: 0 });

const timer = (times) => async (name, work) => {
  const began = performance.now();
  const result = await work();
  note(times, name, performance.now() - began);
  return result;
};

/** Plays one game of two through the API, and gives its room. */
async function playARoom(server, rules, time) {
  const call = async (name, ...request) => {
    const answer = await time(name, () => server.call(...request));
    expect(answer.error, name).toBeUndefined();
    return answer;
  };
  const players = [await call("a new guest", "/guests", { name: "Ana" }), await call("a new guest", "/guests", { name: "Omar" })];
  const { code } = await call("a new room", "/rooms", { mode: "private", seats: 2, rules, turn_seconds: null }, players[0].token);
  let room = await call("join", `/rooms/${code}/join`, {}, players[1].token);
  const act = (action, { token }) => call(action.type, `/rooms/${code}/actions`, { ...action, id: `${room.version}`, version: room.version }, token);
  room = await act({ type: "start" }, players[0]);
  while (room.status === "playing") {
    const [part] = room.game.choices ?? room.game.moves.map((move) => ({ move }));
    room = await act(part ? { type: "move", piece: part.move, by: part.by } : { type: "roll" }, players[room.game.turn / 2]);
  }
  for (const path of ["/features", "/me", "/rooms/CODE", "/rooms/CODE/record", "/tables/CODE", "/leagues/all_time", "/leagues/weekly"]) {
    await call(`GET ${path}`, path.replace("CODE", code), null, players[0].token);
  }
  return server.call(`/rooms/${code}/record`, null, players[0].token);
}

for (const players of [500, 50_000]) {
  test(`a server with ${players} players in its league`, async ({ newServer }) => {
    const [server, api, commands] = [await newServer(), new Map(), new Map()];
    await stop(server.child);
    fillLedger(server, players);
    await timer(commands)("the first start", () => server.start(["--no-rate-limits"]));
    await expect.poll(async () => (await server.call("/leagues/all_time")).pages, { timeout: 300_000 }).toBe(players / 20);
    for (const preset of ["classic", "american"]) await playARoom(server, { preset }, timer(api));
    printSlowest(api);

    for (const command of [
      "offers add --title Tea --price 20 --stock 5 --expires 2999-01-01",
      "offers list",
      "requests list",
      "reports",
      "export standings all-time",
      "export ledger",
      "prize all-time --title Cup --expires 2999-01-01",
      "rename player-7 Bo",
      "clean-up",
      `backup ${join(server.folder, "copy.sqlite")}`,
    ]) {
      const run = () => execFileSync(server.program, [...command.split(" "), "--database", server.database], { stdio: ["ignore", "ignore", "inherit"] });
      await timer(commands)(command.replace(/ [-/].*/, ""), run);
    }
    printSlowest(commands);
  });
}

test("ludo-arena", async ({ newServer }) => {
  const [server, times] = [await newServer(undefined, ["--no-rate-limits"]), new Map()];
  const arena = (command, input) => execFileSync(binary("ludo-arena"), command.split(" "), { input, stdio: ["pipe", "ignore", "ignore"] });
  const record = join(server.folder, "record.json");
  const played = await playARoom(server, { preset: "classic" }, (_, work) => work());
  writeFileSync(record, JSON.stringify(played));
  await timer(times)(`verify, ${played.actions.length} actions`, () => arena(`verify ${record}`));
  const request = `${JSON.stringify({ op: "play", rules: played.rules, position: played.position, actions: played.actions })}\n`;
  for (const count of [1, 1000]) await timer(times)(`engine, ${count} whole games`, () => arena("engine", request.repeat(count)));
  for (const games of [100, 1000]) {
    for (const command of ["match medium random", "match hard medium medium medium", "match hard medium medium medium --rules american", "ladder"]) {
      await timer(times)(`${command}, ${games} games`, () => arena(`${command} --games ${games}`));
    }
  }
  printSlowest(times);
});
