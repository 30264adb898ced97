// Measures, and asserts only that nothing is lost. Give it release binaries, in LUDO_BINARIES.

import { execFileSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";

import { expect } from "@playwright/test";

import { load, metric } from "../support/load.js";
import { test } from "../support/postgres.js";
import { stop } from "../support/processes.js";

const OPEN = ["--no-rate-limits"];

/** Adds 10 ms to each sync. strace can do that too, but takes half a core for it. */
function slowDisk(folder) {
  const sync = (name) => `int ${name}(int file) { usleep(10000); return syscall(SYS_${name}, file); }`;
  const input = ["#include <sys/syscall.h>", "#include <unistd.h>", sync("fsync"), sync("fdatasync")].join("\n");
  mkdirSync(folder, { recursive: true });
  const library = join(folder, "slow-disk.so");
  execFileSync("cc", ["-shared", "-fPIC", "-x", "c", "-o", library, "-"], { input });
  return ["env", `LD_PRELOAD=${library}`];
}

/** Copies one finished game: its room, its seats and its last 20 changes. */
const FINISHED_GAMES = `
  CREATE TEMP TABLE model AS SELECT * FROM rooms WHERE status = 'over' LIMIT 1;
  CREATE TEMP TABLE copies AS SELECT printf('%08X', value * 40503) AS copy FROM generate_series(1, 100000);
  INSERT INTO rooms SELECT copy, version, status, state, due_at, updated_at, maker, NULL FROM copies, model;
  INSERT INTO members SELECT copy, player, contact_at FROM copies CROSS JOIN model CROSS JOIN members ON room = code;
  INSERT INTO changes SELECT copy, changes.version, events, player, changes.request
    FROM copies CROSS JOIN model CROSS JOIN changes ON room = code AND changes.version > model.version - 20;
  SELECT count(*) FROM rooms WHERE status = 'over';`;

test.describe.configure({ timeout: 0 });

async function show({ report }) {
  const { said, ...figures } = await report;
  console.log(JSON.stringify(figures, (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value)));
  expect(figures.status, said).toBe(0);
}

for (const [name, flags, wrapper] of [
  ["1,000 a second", "--rate 1000"],
  ["2,000 a second", "--rate 2000"],
  ["a slow disk", "--rate 1000", slowDisk],
  ["a tenth of the size", "--rooms 250 --rate 100"],
  ["ten minutes", "--seconds 600"],
]) {
  test(`SQLite: ${name}`, async ({ newServer }, { outputDir }) => {
    const server = await newServer(undefined, OPEN, wrapper?.(outputDir));
    console.log(`${Math.round((await metric(server, "process_resident_memory_bytes")) / 1e6)} MB when empty`);
    await show(await load([server], flags));
  });
}

test("PostgreSQL: two servers, one killed half way", async ({ postgres, newServer }) => {
  const servers = await Promise.all([newServer(postgres.url), newServer(postgres.url)]);
  const playing = await load(servers, "--rooms 1250 --rate 500");
  await wait(30_000);
  await stop(servers[0].child, "SIGKILL");
  await show(playing);
});

test("SQLite: a restart among 100,000 finished games", async ({ newServer }) => {
  const server = await newServer();
  await (await load([server], "--rooms 2 --rate 400 --seconds 12")).report;
  await stop(server.child);
  expect(Number(execFileSync("sqlite3", [server.database, FINISHED_GAMES]))).toBeGreaterThan(100_000);
  await server.start(OPEN);
  const { token } = await server.call("/guests", { name: "Ana" });
  const { code } = await server.call("/rooms", { mode: "private" }, token);

  const playing = await load([server], "--seconds 30");
  await wait(15_000);
  const killed = performance.now();
  await server.restart(OPEN);
  expect(await server.call(`/rooms/${code}`, null, token)).toMatchObject({ code });
  console.log(`Serving ${Math.round(performance.now() - killed)} ms after the kill, from ${Math.round(statSync(server.database).size / 1e6)} MB`);
  await show(playing);
});
