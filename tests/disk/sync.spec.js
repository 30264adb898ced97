// A killed process leaves the page cache whole, so only its system calls can show that an action
// would outlive a power cut.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { Server } from "../support/processes.js";

test("an action is synced to disk before it is acknowledged or shown to anyone", async () => {
  const server = new Server();
  const [trace, pid] = ["trace", "pid"].map((name) => join(server.folder, name));
  const strace = ["strace", "-f", "-y", "-s", "8192", "-o", trace, "-e", "trace=pwrite64,fsync,fdatasync,write,writev,sendto"];
  await server.start([], [...strace, "sh", "-c", 'echo $$ >"$0" && exec "$@"', pid]);

  const { token } = await server.call("/guests", { name: "Ana" });
  const { code } = await server.call("/rooms", { mode: "private", rules: { preset: "quick" } }, token);
  const act = (action) => server.call(`/rooms/${code}/actions`, action, token);
  const { version } = await act({ id: "start", version: 1, type: "start", fill: true });
  await Promise.all([server.call(`/rooms/${code}?after=${version}`), act({ id: "the-traced-roll", version, type: "roll" })]);

  process.kill(Number(readFileSync(pid, "utf8")));
  await once(server.child, "exit");
  const calls = readFileSync(trace, "utf8").split("\n");
  await server.close();

  const lines = (pattern) => calls.flatMap((call, line) => (pattern.test(call) ? [line] : []));
  const answers = lines(/socket:.*\\"roll\\":/);
  const written = lines(/pwrite64.*-wal>.*the-traced-roll/).findLast((line) => line < answers[0]);
  const began = lines(/f(data)?sync\(.*-wal>/).find((line) => line > written);
  // With several threads, strace may print a call's start and its result on separate lines.
  const synced = lines(/f(data)?sync.*= 0$/).find((line) => line >= began);
  expect(answers).toHaveLength(2);
  expect(synced).toBeLessThan(answers[0]);
});
