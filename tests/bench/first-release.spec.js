// Holds the server against the first release's, in alternate runs, since a machine's speed drifts.
// LUDO_FIRST_SERVER is a release build of ludo-server at fc9c84e, and LUDO_BINARIES has today's.

import { expect, test } from "@playwright/test";

import { load } from "../support/load.js";
import { binary, Server } from "../support/processes.js";

const ROUNDS = 3;
const MOST_P99_MS = 250;
const FIRST_RATE = 2200;
const STEP = 200;

test.describe.configure({ timeout: 0 });
test.skip(!process.env.LUDO_FIRST_SERVER, "LUDO_FIRST_SERVER is not set");
const programs = { first: process.env.LUDO_FIRST_SERVER, today: binary("ludo-server") };

async function play(name, rate) {
  const server = await Object.assign(new Server(), { program: programs[name] }).start(["--no-rate-limits"]);
  const report = await (await load([server], `--rate ${rate} --seconds 20`)).report;
  await server.close();
  expect([report.lost, report.doubled], report.said).toEqual([0, 0]);
  console.log(`${name} at ${rate}: p99 ${Math.round(report.p99_ms)} ms, ${report.cpu_ms_an_action.toFixed(2)} ms of CPU`);
  return report;
}

test("the CPU for an action, at 1,000 a second", async () => {
  const cpu = { first: 0, today: 0 };
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const name in programs) cpu[name] += (await play(name, 1000)).cpu_ms_an_action;
  }
  console.log(`Today's takes ${(cpu.today / cpu.first).toFixed(2)} times the CPU`);
});

async function holds(name, rate) {
  const { p99_ms, status } = await play(name, rate);
  return status === 0 && p99_ms < MOST_P99_MS;
}

test("the highest rate", async () => {
  // Each has two tries at a rate. It steps down until it holds one, or up until it misses one.
  const searches = Object.keys(programs).map((name) => ({ name, rate: FIRST_RATE, held: 0, missed: Infinity }));
  const isOpen = ({ held, missed }) => held + STEP < missed;
  while (searches.some(isOpen)) {
    for (const search of searches.filter(isOpen)) {
      const { name, rate } = search;
      if ((await holds(name, rate)) || (await holds(name, rate))) Object.assign(search, { held: rate, rate: rate + STEP });
      else Object.assign(search, { missed: rate, rate: rate - STEP });
    }
  }
  const [first, today] = searches.map(({ held }) => held);
  expect(first, "the first release held none of the rates").toBeGreaterThan(0);
  console.log(`${today} against ${first} a second: ${(today / first).toFixed(2)} times`);
});
