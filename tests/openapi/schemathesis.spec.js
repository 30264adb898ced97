// Holds a real server against its own OpenAPI document. scripts/fuzz api runs this.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { PostOffice } from "../support/mail.js";
import { test } from "../support/postgres.js";

const STAFF_KEY = "the key behind the counter";

/** An account with an offer to look at, a lobby and a running game. */
async function furnish(server, post) {
  const { token } = await server.call("/guests", { name: "Ana" });
  const [email, { version }] = ["ana@example.org", await server.call("/terms")];
  await server.call("/account/codes", { email }, token);
  await server.call("/account/session", { email, code: post.codeFor(email), terms: version }, token);
  server.order(..."offers add --title Tea --price 1 --stock 9 --expires 2999-01-01".split(" "));
  const open = () => server.call("/rooms", { mode: "private" }, token);
  const [lobby, game] = [await open(), await open()];
  const start = { type: "start", fill: true, id: "start", version: game.version };
  expect(await server.call(`/rooms/${game.code}/actions`, start, token)).toMatchObject({ status: "playing" });
  return { token, lobby, game };
}

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`every answer fits the document, on ${database}`, async ({ postgres, newServer }) => {
    test.setTimeout(0);
    const [post, server] = [await new PostOffice().open(), await newServer(database === "SQLite" ? undefined : postgres.url)];
    await server.configure(`${post.config}\nstaff.key = "${STAFF_KEY}"`, ["--no-rate-limits"]);
    const { token, lobby, game } = await furnish(server, post);

    for (const [room, ...filter] of [
      [game, "--include-path-regex", "^/rooms/"],
      [lobby, "--exclude-operation-id-regex", "^(sign_out|delete)$"],
      // These end the token, so they come last.
      [lobby, "--include-operation-id-regex", "^(sign_out|delete)$"],
    ]) {
      const env = { ...process.env, LUDO_TOKEN: token, LUDO_ROOM: room.code, LUDO_STAFF_KEY: STAFF_KEY };
      const args = ["--config-file", join(import.meta.dirname, "schemathesis.toml"), "run", `${server.url}/api/v1/openapi.json`, ...filter];
      const [status] = await once(spawn("schemathesis", args, { cwd: server.folder, env, stdio: "inherit" }), "close");
      expect.soft(status).toBe(0);
    }
    await post.close();
    expect(server.log).not.toContain("ERROR");
  });
}
