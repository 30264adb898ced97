// --domain, against a real certificate authority.

import { spawnSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";

import { chromium, test as base, expect } from "@playwright/test";

import { Phone } from "../support/browser.js";
import { getText, Pebble } from "../support/pebble.js";
import { binary, freePort, Server } from "../support/processes.js";

const NAME = "ludo.example.org";

const test = base.extend({
  /** A server that has not started, with a free port and the flags for a Pebble that will look there. */
  site: async ({}, use) => {
    const server = Object.assign(new Server(), { port: await freePort() });
    const [pebble, http] = [await new Pebble().start(server.folder, server.port), `127.0.0.1:${await freePort()}`];
    await use({ server, pebble, http, flags: ["--domain", NAME, "--listen-http", http, ...pebble.flags] });
    await Promise.all([pebble.close(), server.close()]);
  },
});

test("a browser plays over https on a certificate that outlasts a restart", async ({ site: { server, pebble, http, flags } }) => {
  test.setTimeout(240_000);
  await server.start([...flags, "--trusted-proxy", "127.0.0.1"]);
  expect(server.url).toBe(`https://${NAME}:${server.port}`);
  const ask = (path, headers) => getText(`https://127.0.0.1:${server.port}${path}`, { ca: pebble.root, servername: NAME, headers, agent: false });
  await expect.poll(() => server.log, { timeout: 60_000 }).toContain(`got a certificate for ${NAME}`);
  const { certificate } = await ask("/healthz");
  expect(statSync(join(server.folder, "certificates")).mode & 0o777).toBe(0o700);
  expect([(await ask("/metrics")).status, (await ask("/metrics", { "x-forwarded-for": "203.0.113.5" })).status]).toEqual([200, 403]);
  for (const path of ["/j/7K3M9QXA?a=1", "/api/v1/me", "//other.example"]) {
    const { status, headers } = await fetch(`http://${http}${path}`, { redirect: "manual" });
    expect([status, headers.get("location")]).toEqual([308, server.url + path]);
  }

  const health = (listen) => spawnSync(binary("ludo-server"), ["health", "--domain", NAME, "--listen-http", listen]).status;
  expect([health(http), health(`127.0.0.1:${await freePort()}`)]).toEqual([0, 1]);

  // Chromium is told to trust this one authority, and still checks the rest.
  const issuer = new X509Certificate(pebble.intermediate).publicKey.export({ type: "spki", format: "der" });
  const trust = `--ignore-certificate-errors-spki-list=${createHash("sha256").update(issuer).digest("base64")}`;
  const browser = await chromium.launch({ executablePath: process.env.CHROME, args: [trust, `--host-resolver-rules=MAP ${NAME} 127.0.0.1`, "--no-proxy-server"] });
  const phone = new Phone(await browser.newPage({ baseURL: server.url, hasTouch: true }));
  await phone.hurry();
  expect(await phone.host("Ana", "Quick", "2")).toContain(`${server.url}/j/`);
  await phone.page.getByRole("switch", { name: /^Fill/ }).tap();
  await phone.start(2);

  await pebble.close();
  await server.restart(flags);
  await phone.playToTheEnd();
  await expect(phone.page.getByText("Dice: Checked")).toBeVisible();
  expect([await phone.page.evaluate("isSecureContext"), (await ask("/healthz")).certificate]).toEqual([true, certificate]);
  await browser.close();
});

test("a name that leads elsewhere, a missing authority, a port in use and a bad name are each explained", async ({ site: { server, pebble, http, flags } }) => {
  server.port = await freePort();
  await server.start(flags);
  await expect.poll(() => server.log, { timeout: 60_000 }).toContain(`Check that ${NAME} points at this machine`);

  const run = (...flags) => spawnSync(binary("ludo-server"), ["--database", join(server.folder, "other.sqlite"), "--listen", "127.0.0.1:0", ...flags], { encoding: "utf8", timeout: 30_000 });
  expect(run(...flags).stderr).toContain(`cannot listen on ${http}; stop the program that has that port, or choose another with --listen-http`);
  expect(run("--domain", "192.0.2.1").stderr).toContain("not an IP address");

  await pebble.close();
  await server.restart(flags);
  await expect.poll(() => server.log).toContain("The authority could not be reached");
});
