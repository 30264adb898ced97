import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

import { test as base } from "@playwright/test";

import { Server } from "./processes.js";

/** A real PostgreSQL of the test's own, and servers on it or on SQLite. */
export const test = base.extend({
  postgres: async ({}, use) => {
    // A socket's path has to be short.
    const folder = mkdtempSync("/tmp/ludo-");
    const order = (verb) => `${execFileSync(join(import.meta.dirname, "../../scripts/postgres"), [verb, folder])}`.trim();
    await use({ url: order("start").replace("ludo@", "ludo:hunter2@"), order });
    order("thaw");
    order("stop");
    rmSync(folder, { recursive: true });
  },
  newServer: async ({}, use) => {
    const servers = [];
    await use((database, flags = ["--no-rate-limits"], wrapper = []) => servers[servers.push(new Server(database)) - 1].start(flags, wrapper));
    await Promise.all(servers.map((server) => server.close()));
  },
});
