// What it costs to open a standing table by its first link, as its games add up.

import { expect } from "@playwright/test";

import { test } from "../support/postgres.js";

const OPEN = ["--no-rate-limits"];
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(2);

test("a table of 10 games, and of 1,000", async ({ newServer }) => {
  test.setTimeout(0);
  const server = await newServer(undefined, OPEN);
  const [ana, omar] = [(await server.call("/guests", { name: "Ana" })).token, (await server.call("/guests", { name: "Omar" })).token];
  const link = (await server.call("/rooms", { mode: "private", rules: { preset: "duel" } }, ana)).code;
  const open = () => server.call(`/tables/${link}`, null, ana);
  const timed = async () => {
    const start = performance.now();
    await open();
    return performance.now() - start;
  };

  let lobby = await open();
  for (const games of [10, 1000]) {
    while (lobby.games < games) {
      const act = (action, token) => server.call(`/rooms/${lobby.code}/actions`, { id: action.type, ...action }, token);
      await server.call(`/rooms/${lobby.code}/join`, {}, ana);
      const { version } = await server.call(`/rooms/${lobby.code}/join`, {}, omar);
      await act({ type: "start", version }, ana);
      await act({ type: "offer_draw" }, ana);
      expect((await act({ type: "answer_draw", accept: true }, omar)).status).toBe("over");
      lobby = await open();
    }
    const [first, later] = [[], []];
    for (let start = 0; start < 9; start += 1) {
      await server.restart(OPEN);
      await server.call("/features");
      first.push(await timed());
      for (let again = 0; again < 50; again += 1) later.push(await timed());
    }
    console.log(`${games} games: ${median(first)} ms after a restart, then ${median(later)} ms; ${JSON.stringify(lobby).length} bytes`);
  }
});
