// Holds the server against the first release's, in alternate runs, since a machine's speed drifts.
// LUDO_FIRST_SERVER is a release build of ludo-server at fc9c84e, and LUDO_BINARIES has today's.

import { expect, test } from "@playwright/test";

import { load } from "../support/load.js";
import { binary, Server } from "../support/processes.js";

const ROUNDS = 3;
const MOST_P99_MS = 250;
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

test("the highest rate", async () => {
  // Each goes up by a step when it holds its rate, and stops at its second miss in a row.
  const [held, misses] = [{ first: 2000, today: 2000 }, { first: 0, today: 0 }];
  while (Math.min(misses.first, misses.today) < 2) {
    for (const name of Object.keys(programs).filter((name) => misses[name] < 2)) {
      const { p99_ms, status } = await play(name, held[name] + STEP);
      if (status === 0 && p99_ms < MOST_P99_MS) [held[name], misses[name]] = [held[name] + STEP, 0];
      else misses[name] += 1;
    }
  }
  expect(held.first, "the first release held none of the rates").toBeGreaterThan(2000);
  console.log(`${held.today} against ${held.first} a second: ${(held.today / held.first).toFixed(2)} times`);
});
