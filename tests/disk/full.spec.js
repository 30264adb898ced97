import { execFileSync } from "node:child_process";

import { expect, test } from "@playwright/test";

import { load, metric } from "../support/load.js";
import { Server } from "../support/processes.js";

test("on a full disk an action gets 503, and none is acknowledged and then lost", async () => {
  // With the signal ignored, a write beyond the limit on a file's size fails as on a full disk.
  const server = await new Server().start(["--no-rate-limits"], ["sh", "-c", 'trap "" XFSZ && exec "$@"', "sh"]);
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const { token } = await server.call("/guests", { name: "Ana" });
  const { code } = await server.call("/rooms", { mode: "private" }, token);
  const react = (id) => server.call(`/rooms/${code}/actions`, { id, type: "react", reaction: "wow" }, token);
  const { report } = await load([server], "--rooms 10 --rate 50 --seconds 6");

  for (const round of [1, 2]) {
    const stored = await metric(server, "ludo_actions_total");
    await expect.poll(() => metric(server, "ludo_actions_total"), { intervals: [50] }).toBeGreaterThan(stored + 20);
    limit(1);
    for (const id of ["a", "b", "c"]) expect(await react(id + round)).toMatchObject({ error: "unavailable" });
    expect((await server.call(`/rooms/${code}`)).version).toBe(round);
    limit("unlimited");
    await expect.poll(async () => (await react(`a${round}`)).version).toBe(round + 1);
  }
  await server.restart(["--no-rate-limits"]);
  expect((await server.call(`/rooms/${code}`)).version).toBe(3);
  expect(await report).toMatchObject({ status: 0, actions: 300, lost: 0, doubled: 0 });
  await server.close();
});
