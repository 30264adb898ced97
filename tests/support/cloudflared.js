#!/usr/bin/env node
// A double of cloudflared and of Cloudflare's edge, on loopback. It follows their source and their manual:
// its log, the link before the connection, the headers that it adds, and its limits.
// DOUBLE_PORT is the edge's port, and DOUBLE_FOLDER holds its key. DOUBLE_OFFLINE makes it fail.

import { readFileSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { parseArgs } from "node:util";

const text = { type: "string" };
const options = { config: text, protocol: text, url: text, pidfile: text, "proxy-keepalive-timeout": text, "grace-period": text, "no-autoupdate": { type: "boolean" } };
const { values: flags } = parseArgs({ options, allowPositionals: true });
const { DOUBLE_PORT, DOUBLE_FOLDER, DOUBLE_OFFLINE } = process.env;
const log = (level, line) => console.error(`${new Date().toISOString().slice(0, 19)}Z ${level} ${line}`);

writeFileSync(join(DOUBLE_FOLDER, "double.pid"), String(process.pid));
if (flags.config) log("ERR", `Configuration file ${flags.config} was empty`);
log("INF", "These tunnels have no uptime guarantee, and are subject to terms (https://www.cloudflare.com/website-terms/)");
if (DOUBLE_OFFLINE) {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: no such host');
  process.exit(1);
}
for (const line of ["Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):", `https://four-odd-words-here.trycloudflare.com:${DOUBLE_PORT}`]) {
  log("INF", `|  ${line.padEnd(88)}  |`);
}

const agent = new Agent({ keepAlive: true });
let inFlight = 0;

function forward(asked, answer) {
  const refuse = (status) => (answer.headersSent ? answer.destroy() : answer.writeHead(status, { "content-type": "text/html" }).end("<h1>Cloudflare</h1>"));
  if (inFlight >= 200) return refuse(429);
  inFlight += 1;
  const visitor = asked.socket.remoteAddress;
  const headers = {
    ...asked.headers,
    "accept-encoding": "br, gzip",
    "cf-connecting-ip": visitor,
    "x-forwarded-for": [asked.headers["x-forwarded-for"], visitor].filter(Boolean).join(","),
    "x-forwarded-proto": "https",
  };
  const onward = request(flags.url + asked.url, { method: asked.method, headers, agent, timeout: 100_000 });
  onward.on("response", (origin) => origin.pipe(answer.writeHead(origin.statusCode, origin.headers)));
  onward.on("timeout", () => refuse(524)).on("error", () => refuse(502));
  answer.on("close", () => ((inFlight -= 1), onward.destroy()));
  asked.pipe(onward);
}

const [key, cert] = ["key.pem", "cert.pem"].map((file) => readFileSync(join(DOUBLE_FOLDER, file)));
createServer({ key, cert }, forward).listen(DOUBLE_PORT, "127.0.0.1", () => {
  log("INF", "Registered tunnel connection connIndex=0");
  writeFileSync(flags.pidfile, String(process.pid));
});
