// Holds a real server against its own OpenAPI document. scripts/fuzz api runs this.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { PostOffice } from "../support/mail.js";
import { test } from "../support/postgres.js";

const STAFF_KEY = "the key behind the counter";

/** An account with an offer to look at, and a room of its own. */
async function furnish(server, post) {
  const { token } = await server.call("/guests", { name: "Ana" });
  const [email, { version }] = ["ana@example.org", await server.call("/terms")];
  await server.call("/account/codes", { email }, token);
  await server.call("/account/session", { email, code: post.codeFor(email), terms: version }, token);
  server.order(..."offers add --title Tea --price 1 --stock 9 --expires 2999-01-01".split(" "));
  const { code } = await server.call("/rooms", { mode: "private" }, token);
  return { LUDO_TOKEN: token, LUDO_ROOM: code, LUDO_STAFF_KEY: STAFF_KEY };
}

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`every answer fits the document, on ${database}`, async ({ postgres, newServer }) => {
    test.setTimeout(0);
    const [post, server] = [await new PostOffice().open(), await newServer(database === "SQLite" ? undefined : postgres.url)];
    await server.configure(`mail.smtp = "${post.url}"\nstaff.key = "${STAFF_KEY}"`, ["--no-rate-limits"]);
    const env = { ...process.env, ...(await furnish(server, post)) };

    // These two end the token, so they come last.
    for (const filter of ["--exclude-operation-id-regex", "--include-operation-id-regex"]) {
      const args = ["--config-file", join(import.meta.dirname, "schemathesis.toml"), "run", `${server.url}/api/v1/openapi.json`, filter, "^(sign_out|delete)$"];
      const [status] = await once(spawn("schemathesis", args, { cwd: server.folder, env, stdio: "inherit" }), "close");
      expect.soft(status).toBe(0);
    }
    await post.close();
    expect(server.log).not.toContain("ERROR");
  });
}
