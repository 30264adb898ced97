// Pebble validates slowly and rejects nonces at random, so one start that works shows little.

import { expect, test } from "@playwright/test";

import { Pebble } from "../support/pebble.js";
import { freePort, Server } from "../support/processes.js";

const NAME = "ludo.example.org";

for (let start = 1; start <= 20; start += 1) {
  test(`first start ${start} of 20 gets its certificate at the first try`, async () => {
    const server = Object.assign(new Server(), { port: await freePort() });
    const pebble = await new Pebble().start(server.folder, server.port);
    try {
      await server.start(["--domain", NAME, "--listen-http", `127.0.0.1:${await freePort()}`, ...pebble.flags]);
      await expect.poll(() => server.log, { timeout: 80_000 }).toMatch(/got a certificate|WARN.*certificate|ERROR/);
      expect(server.log).toContain(`got a certificate for ${NAME}`);
    } finally {
      await Promise.all([pebble.close(), server.close()]);
    }
  });
}
