// Measures the league over a long ledger. Give it release binaries, in LUDO_BINARIES.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { expect } from "@playwright/test";

import { fillLedger } from "../support/ledger.js";
import { metric } from "../support/load.js";
import { test } from "../support/postgres.js";
import { stop } from "../support/processes.js";
import { median } from "../support/timing.js";

test.describe.configure({ timeout: 0 });

test("league pages over 1,000,000 ledger rows", async ({ newServer }) => {
  const server = await newServer();
  await stop(server.child);
  expect(fillLedger(server, 50_000)).toBe(1_000_000);
  const restarted = performance.now();
  await server.start(["--no-rate-limits"]);
  await expect.poll(async () => (await server.call("/leagues/all_time")).pages, { timeout: 300_000 }).toBe(2500);
  console.log(`The standings were first added up in ${Math.round(performance.now() - restarted)} ms`);

  const page = async (number) => expect((await server.call(`/leagues/all_time?page=${1 + ((number * 997) % 2500)}`)).rows).toHaveLength(20);
  const before = await metric(server, "process_cpu_seconds_total");
  for (let number = 0; number < 5000; number += 1) await page(number);
  console.log(`A page takes ${(((await metric(server, "process_cpu_seconds_total")) - before) / 5).toFixed(2)} ms of CPU`);

  const players = await Promise.all(["Ana", "Omar"].map((name) => server.call("/guests", { name })));
  const { code } = await server.call("/rooms", { mode: "private", seats: 2, turn_seconds: null }, players[0].token);
  let room = await server.call(`/rooms/${code}/join`, {}, players[1].token);
  const act = async (action, { token }) => {
    const began = performance.now();
    room = await server.call(`/rooms/${code}/actions`, { ...action, id: `${room.version}`, version: room.version }, token);
    expect(room.status).toBe("playing");
    return performance.now() - began;
  };
  const move = () => act(room.game.moves.length > 0 ? { type: "move", piece: room.game.moves[0] } : { type: "roll" }, players[room.game.turn / 2]);
  await act({ type: "start" }, players[0]);

  // The move is sent once the first page is back, so the others are waiting in the server. They are
  // asked for by another process, whose work would otherwise be counted as the move's.
  const [alone, crowded] = [[], []];
  for (let round = 0; round < 40; round += 1) {
    alone.push(await move());
    const flags = ["--silent", "--fail", "--no-buffer", "--parallel", "--parallel-immediate", "--parallel-max", "150"];
    const pages = spawn("curl", [...flags, `${server.url}/api/v1/leagues/all_time?page=[1-2400:16]`]);
    const ended = once(pages, "close");
    await once(pages.stdout, "readable");
    crowded.push(await move());
    pages.stdout.resume();
    expect(await ended).toEqual([0, null]);
  }
  for (const [name, times] of Object.entries({ alone, "beside 150 pages": crowded })) {
    console.log(`A move ${name}: median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`);
  }
});
