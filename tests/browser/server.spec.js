import { spawnSync } from "node:child_process";

import { expect, test } from "../support/browser.js";
import { binary, stop } from "../support/processes.js";

test("the server is healthy, and serves nothing outside the bundle", async ({ request }) => {
  expect(await (await request.get("/healthz")).text()).toBe("ok\n");
  for (const path of ["/missing.js", "/..%2f..%2fCargo.toml", "/fonts", "//etc/passwd"]) {
    expect((await request.get(`/.${path}`)).status(), path).toBe(404);
  }
});

test("a port that is taken is named, and a stop is clean", async ({ server: { url, child } }) => {
  const { host } = new URL(url);
  const second = spawnSync(binary("ludo-server"), { env: { LUDO_LISTEN: host }, encoding: "utf8" });
  await stop(child);
  expect(second.stderr).toContain(`cannot listen on ${host}`);
  expect([second.status, child.exitCode]).toEqual([1, 0]);
});
