// The example in deploy/, with only its paths, ports and account changed.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";

import { expect } from "@playwright/test";

import { metric } from "../support/load.js";
import { test as base } from "../support/postgres.js";
import { freePort, stop } from "../support/processes.js";

const test = base.extend({
  server: async ({ newServer }, use) => use(await newServer(null, ["--trusted-proxy", "127.0.0.1"])),
  /** Calls through nginx, over TLS that it verifies. */
  call: async ({ server: { folder, url } }, use) => {
    const [port, plain] = [await freePort(), await freePort()];
    const key = "req -x509 -newkey rsa:2048 -nodes -subj /CN=ludo.example.org -keyout privkey.pem -out fullchain.pem";
    execFileSync("openssl", key.split(" "), { cwd: folder, stdio: "ignore" });
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`);
    const config = readFileSync(new URL("../../deploy/nginx.conf", import.meta.url), "utf8")
      .replace(/^(user|worker_rlimit_nofile| *listen \[::\]).*$/gm, "")
      .replaceAll(/\/run|\/etc\/letsencrypt\/live\/ludo.example.org/g, folder)
      .replace("http {", `http { ${temporary.join(" ")}`)
      .replace("127.0.0.1:7420", new URL(url).host)
      .replace("listen 80", `listen 127.0.0.1:${plain}`)
      .replace("listen 443", `listen 127.0.0.1:${port}`);
    writeFileSync(join(folder, "nginx.conf"), config);
    const nginx = spawn("nginx", ["-c", join(folder, "nginx.conf"), "-e", join(folder, "nginx.log"), "-g", "daemon off;"], { stdio: "inherit" });

    const ca = readFileSync(join(folder, "fullchain.pem"));
    const call = async (path, { body, ...options } = {}) => {
      const asked = request({ host: "127.0.0.1", port, servername: "ludo.example.org", ca, path, method: body ? "POST" : "GET", ...options });
      const [response] = await once(asked.end(body && JSON.stringify(body)), "response");
      return { status: response.statusCode, text: await text(response) };
    };
    await expect(() => call("/healthz")).toPass({ timeout: 15_000 });
    await use(call);
    await stop(nginx);
  },
});

test("a poll is held through nginx, both until news comes and for its whole time", async ({ call, server }) => {
  const { token } = await server.call("/guests", { name: "Ana" });
  const [quiet, busy] = await Promise.all([0, 1].map(() => server.call("/rooms", { mode: "private" }, token)));
  // The host polls, since a lobby changes when its host is no longer in touch.
  const headers = { authorization: `Bearer ${token}` };
  const polls = Promise.all([quiet, busy].map(({ code }) => call(`/api/v1/rooms/${code}?after=1`, { headers })));
  await expect.poll(() => metric(server, "ludo_open_polls")).toBe(2);
  await call(`/api/v1/rooms/${busy.code}/actions`, { body: { id: "a", type: "react", reaction: "hello" }, headers });
  expect((await polls).map(({ status }) => status)).toEqual([204, 200]);
  expect((await call("/metrics")).status).toBe(404);
});

test("behind nginx each player has their own limits, and cannot name another address", async ({ call }) => {
  const newGuest = async (localAddress, claimed) =>
    (await call("/api/v1/guests", { body: { name: "A" }, localAddress, headers: { "x-forwarded-for": claimed } })).status;
  let made = 0;
  while (made < 600 && (await newGuest("127.0.0.2", `198.51.100.${made % 250}`)) === 201) made += 1;
  expect(made).toBeLessThan(600);
  expect([await newGuest("127.0.0.2", "198.51.100.250"), await newGuest("127.0.0.3", "127.0.0.2")]).toEqual([429, 201]);
});
