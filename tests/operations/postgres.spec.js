import { expect } from "@playwright/test";

import { load, metric } from "../support/load.js";
import { test } from "../support/postgres.js";
import { stop } from "../support/processes.js";

const SMALL = "--rooms 10 --rate 50 --seconds 6";
const WHOLE = { status: 0, actions: 300, errors: 0, unseen: 0, lost: 0, doubled: 0 };
const underWay = (server) => expect.poll(() => metric(server, "ludo_actions_total"), { intervals: [50] }).toBeGreaterThan(30);

test("when one of two servers is killed, the other goes on, and nothing is lost or doubled", async ({ postgres, newServer }) => {
  const servers = await Promise.all([newServer(postgres.url), newServer(postgres.url)]);
  const { report } = await load(servers, SMALL);
  await underWay(servers[0]);
  await stop(servers[0].child, "SIGKILL");
  expect(await report).toMatchObject(WHOLE);
  expect((await report).retries).toBeGreaterThan(0);
});

test("when the database crashes, requests get 503, play goes on after it, and the log has no secret", async ({ postgres, newServer }) => {
  const server = await newServer(postgres.url);
  const { token } = await server.call("/guests", { name: "Ana" });
  const { report } = await load([server], SMALL);
  await underWay(server);
  postgres.order("crash");
  expect(await server.call("/me", null, token)).toMatchObject({ error: "unavailable" });
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
  postgres.order("start");
  expect(await report).toMatchObject(WHOLE);

  expect(server.log).toContain("the database failed");
  expect(server.log).not.toMatch(/hunter2|[0-9a-f]{32}/);
});

test("while the database is frozen, requests get 503, and the server can still be stopped", async ({ postgres, newServer }) => {
  const [server, other] = await Promise.all([newServer(postgres.url), newServer(postgres.url)]);
  const { token } = await server.call("/guests", { name: "Ana" });
  postgres.order("freeze");
  const [me, health] = await Promise.all([server.call("/me", null, token), fetch(`${server.url}/healthz`)]);
  expect([me.error, health.status]).toEqual(["unavailable", 503]);
  await stop(other.child);
  expect(other.child.exitCode).toBe(0);

  postgres.order("thaw");
  await expect.poll(async () => (await server.call("/me", null, token)).player?.name).toBe("Ana");
});

test("a running game moves from SQLite to PostgreSQL, but never over what is there", async ({ postgres, newServer }) => {
  const old = await newServer();
  const { token } = await old.call("/guests", { name: "Ána \\ '🎲'" });
  const { code } = await old.call("/rooms", { mode: "private", turn_seconds: null }, token);
  const act = (server, action) => server.call(`/rooms/${code}/actions`, action, token);
  const started = await act(old, { id: "start", version: 1, type: "start", fill: true });
  expect(() => old.order("move-to", postgres.url)).toThrow("a server is running");
  await stop(old.child);
  expect(old.order("move-to", postgres.url)).toMatch(/^\d+ rows are now in postgres:\/\/localhost:\d+\/postgres\./);
  expect(() => old.order("move-to", postgres.url)).toThrow("is not empty");

  const server = await newServer(postgres.url);
  expect(await act(server, { id: "start", version: 1, type: "start" })).toEqual({ ...started, link: `${server.url}/j/${code}`, public_url: server.url, ms_until_stand_in: expect.any(Number), ms_waited: expect.any(Number) });
  expect((await act(server, { id: "roll", version: started.version, type: "roll" })).events[0].index).toBe(0);
});

test("the load test fails a server that loses what it acknowledged", async ({ newServer }) => {
  const server = await newServer();
  const { report } = await load([server], SMALL);
  server.order("backup", `${server.folder}/early.sqlite`);
  const backedUp = await metric(server, "ludo_actions_total");
  await expect.poll(() => metric(server, "ludo_actions_total"), { intervals: [50] }).toBeGreaterThan(backedUp + 20);
  server.database = `${server.folder}/early.sqlite`;
  await server.restart(["--no-rate-limits"]);
  expect((await report).status).toBe(1);
  expect((await report).lost).toBeGreaterThan(0);
});

test("a player who moves to another server is still there, and their closed connection shows on both", async ({ postgres, newServer }) => {
  const first = await newServer(postgres.url);
  const second = await newServer(postgres.url);
  const [ana, omar] = [(await first.call("/guests", { name: "Ana" })).token, (await first.call("/guests", { name: "Omar" })).token];
  const { code } = await first.call("/rooms", { mode: "private" }, ana);
  const { version } = await first.call(`/rooms/${code}/join`, {}, omar);
  const poll = (server, token, wait, signal) =>
    fetch(`${server.url}/api/v1/rooms/${code}?after=${version}&wait=${wait}`, { headers: { authorization: `Bearer ${token}` }, signal });

  const phone = new AbortController();
  const held = poll(second, omar, 25, phone.signal).catch((error) => error.name);
  expect((await poll(first, ana, 10)).status, "nothing has changed").toBe(204);
  phone.abort();
  expect(await held).toBe("AbortError");
  const { seats } = await (await poll(first, ana, 10)).json();
  expect(seats.map((seat) => seat?.is_offline)).toEqual([undefined, true, undefined, undefined]);
});
