// scripts/run --share, behind a double of the tunnel. The real service is not called.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, symlinkSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";

import { chromium, test as base, expect } from "@playwright/test";

import { Phone } from "../support/browser.js";
import { read, ROOT, Tools } from "../support/build-machine.js";
import { metric } from "../support/load.js";
import { freePort, Server, stop } from "../support/processes.js";

const NAME = "four-odd-words-here.trycloudflare.com";

/** One run of the script. The suite has built the server, so its cargo does nothing. */
class Sharing extends Tools {
  output = "";

  async start(env = {}) {
    const [port, edge] = [await freePort(), await freePort()];
    Object.assign(this, { edge, url: `http://127.0.0.1:${port}`, link: `https://${NAME}:${edge}` });
    execFileSync("openssl", `req -x509 -newkey rsa:2048 -nodes -subj /CN=${NAME} -keyout key.pem -out cert.pem`.split(" "), { cwd: this.folder, stdio: "ignore" });
    this.write("functions", "cargo() { :; }");
    const own = { BASH_ENV: join(this.folder, "functions"), PATH: `${this.bin}:${process.env.PATH}`, XDG_DATA_HOME: this.folder };
    const server = { LUDO_LISTEN: `127.0.0.1:${port}`, LUDO_COMPUTER_DELAY_MS: "0", DOUBLE_PORT: edge, DOUBLE_FOLDER: this.folder };
    this.child = spawn(join(ROOT, "scripts/run"), ["--share", "--web"], { env: { ...process.env, ...own, ...server, ...env } });
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on("data", (text) => (this.output += text));
    this.status = once(this.child, "close").then(([status]) => status);
  }

  async share() {
    await this.start();
    await expect.poll(() => this.output, { timeout: 60_000 }).toContain("for this run only");
  }

  get tunnel() {
    return Number(read(this.folder, "double.pid"));
  }

  /** Calls through the tunnel, and gives the status. */
  async call(path, { body, ...options } = {}) {
    const asked = request({ host: "127.0.0.1", port: this.edge, servername: NAME, ca: read(this.folder, "cert.pem"), path, method: body ? "POST" : "GET", ...options });
    const [response] = await once(asked.end(body && JSON.stringify(body)), "response");
    return response.resume().statusCode;
  }
}

const test = base.extend({
  sharing: async ({}, use, info) => {
    const sharing = new Sharing(info.outputPath("owner"));
    sharing.write("bin/empty", "");
    symlinkSync(join(ROOT, "tests/support/cloudflared.js"), join(sharing.bin, "cloudflared"));
    await use(sharing);
    await stop(sharing.child);
  },
});

test("the owner's invitation leads a distant friend to a game, and the tunnel ends with the run", async ({ sharing }) => {
  test.setTimeout(240_000);
  await sharing.share();
  expect(sharing.output).toContain(`PUBLIC: anyone who has its link can use it. The link is ${sharing.link}\n`);
  expect(sharing.output).toContain(`Scan this with a phone to open ${sharing.link}\n`);
  expect(sharing.output).toContain("Accounts, public tables and the league are off");

  const browser = await chromium.launch({ executablePath: process.env.CHROME, args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`, "--no-proxy-server"] });
  const newPhone = async () => new Phone(await browser.newPage({ baseURL: sharing.url, hasTouch: true, ignoreHTTPSErrors: true }));
  const [owner, friend] = [await newPhone(), await newPhone()];
  await Promise.all([owner.hurry(), friend.hurry()]);
  const invitation = await owner.host("Ana", "Quick", "2");
  expect(invitation).toContain(`${sharing.link}/j/`);
  await friend.join(invitation, "Omar");
  await owner.start(2);
  await Promise.all([owner.playToTheEnd(), friend.playToTheEnd()]);
  await expect(friend.page.getByText("Dice: Checked")).toBeVisible();
  await browser.close();

  await stop(sharing.child);
  expect(() => process.kill(sharing.tunnel, 0)).toThrow("ESRCH");
  await expect(fetch(`${sharing.url}/healthz`)).rejects.toThrow();
});

test("behind the tunnel a poll is held, the metrics are hidden, and each friend has their own limits", async ({ sharing }) => {
  await sharing.share();
  const api = Server.prototype.call.bind(sharing);
  const { token } = await api("/guests", { name: "Ana" });
  const { code } = await api("/rooms", { mode: "private" }, token);
  const poll = sharing.call(`/api/v1/rooms/${code}?after=1`, { headers: { authorization: `Bearer ${token}` } });
  await expect.poll(() => metric(sharing, "ludo_open_polls")).toBe(1);
  expect([await sharing.call("/metrics"), await sharing.call("/metrics", { headers: { "x-forwarded-for": "127.0.0.1" } })]).toEqual([403, 403]);

  const newGuest = (localAddress, claimed) => sharing.call("/api/v1/guests", { body: { name: "A" }, localAddress, headers: { "x-forwarded-for": claimed } });
  let made = 0;
  while (made < 600 && (await newGuest("127.0.0.2", `198.51.100.${made % 250}`)) === 201) made += 1;
  expect([await newGuest("127.0.0.2", "198.51.100.250"), await newGuest("127.0.0.3", "127.0.0.2")]).toEqual([429, 201]);
  expect(await poll).toBe(204);
});

test("a tunnel that dies ends the run, and says so", async ({ sharing }) => {
  await sharing.share();
  process.kill(sharing.tunnel, "SIGKILL");
  expect(await sharing.status).toBe(1);
  expect(sharing.output).toContain("The tunnel has stopped, and the link with it");
  await expect(fetch(`${sharing.url}/healthz`)).rejects.toThrow();
});

test("with no connection there is no link, and the cause is shown", async ({ sharing }) => {
  await sharing.start({ DOUBLE_OFFLINE: "yes" });
  expect(await sharing.status).toBe(1);
  expect(sharing.output).toMatch(/no such host\n==> Cloudflare gave no link/);
  expect(sharing.output).not.toContain("PUBLIC");
});

test("a server that was running already is not made public", async ({ sharing }) => {
  const other = await new Server().start();
  await sharing.start({ LUDO_LISTEN: new URL(other.url).host });
  expect(await sharing.status).toBe(1);
  expect(sharing.output).toContain("Stop it first");
  expect(existsSync(join(sharing.folder, "double.pid"))).toBe(false);
  await other.close();
});

test("with no tunnel program it says how to get one, before it builds", async ({ sharing }) => {
  sharing.write("none", 'command() { [ "$2" != cloudflared ] && builtin command "$@"; }');
  await sharing.start({ BASH_ENV: join(sharing.folder, "none") });
  expect(await sharing.status).toBe(1);
  expect(sharing.output).toMatch(/^==> To share, Ludo needs cloudflared\. (Install|Run).*\n$/);
});
