import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect, test } from "../support/browser.js";
import { binary, stop } from "../support/processes.js";

const { identifier } = JSON.parse(readFileSync(new URL("../../src-tauri/tauri.conf.json", import.meta.url)));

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

test("files come compressed, and hashed ones are kept for good", async ({ request }) => {
  const wasm = (await (await request.get("/")).text()).match(/page-\d+/)[0] + "/main_bg.wasm";
  const get = (path, headers) => request.get(path, { headers });
  const plain = await get(wasm, { "accept-encoding": "identity" });
  expect(plain.headers()).toMatchObject({ "content-type": "application/wasm", "cache-control": expect.stringContaining("immutable") });
  for (const [accepted, coding] of [["gzip, br", "br"], ["br;q=0, gzip", "gzip"]]) {
    const packed = await get(wasm, { "accept-encoding": accepted });
    expect(packed.headers()["content-encoding"]).toBe(coding);
    expect((await packed.body()).equals(await plain.body())).toBe(true);
  }
  for (const path of ["/", "/sw.js", "/manifest.webmanifest"]) {
    const { etag, "cache-control": caching } = (await get(path)).headers();
    expect([caching, (await get(path, { "if-none-match": etag })).status()]).toEqual(["no-cache", 304]);
  }
});

test("a room's link has a title and a picture for a chat", async ({ request }) => {
  const preview = async (path) => {
    const tags = (await (await request.get(path)).text()).matchAll(/property="og:(\w+)" content="(.*?)"/g);
    return Object.fromEntries([...tags].map((tag) => tag.slice(1)));
  };
  const { title, description, image } = await preview("/j/7k3m9qxa");
  expect([title, description]).toEqual(["Come and play Ludo with me!", "Room code 7K3M-9QXA"]);
  expect((await request.get(image)).headers()["content-type"]).toBe("image/png");
  expect((await preview("/j/%22%3E%3Cb%3E")).description).toBe("Room code ");
});

test("errors are in the language that is asked for", async ({ request }) => {
  const refusal = async (language) => (await request.get("/api/v1/rooms/7K3M9QXA", { headers: { "accept-language": language } })).json();
  const english = await refusal("qu, *;q=0.1");
  const others = await Promise.all(["es-PE", "en;q=0.5, ms", "qu, pt-BR;q=0.9, en;q=0.8"].map(refusal));
  for (const other of others) expect(other).toMatchObject({ error: "no_such_room", detail: english.message });
  expect(new Set([english, ...others].map(({ message }) => message)).size).toBe(4);
});

test("the link-association files come from the config, and never from the web app", async ({ request, server }) => {
  const [android, ios] = ["assetlinks.json", "apple-app-site-association"].map((name) => () => request.get(`/.well-known/${name}`));
  expect([(await android()).status(), (await ios()).status()]).toEqual([404, 404]);
  await server.configure(`app = { android_fingerprints = ["${"ab".repeat(32)}"], apple_team = "ABCDE12345" }`);
  const [{ target }] = await (await android()).json();
  expect(target).toMatchObject({ package_name: identifier, sha256_cert_fingerprints: [Array(32).fill("AB").join(":")] });
  expect((await ios()).headers()["content-type"]).toBe("application/json");
  expect((await (await ios()).json()).applinks.details).toEqual([{ appIDs: [`ABCDE12345.${identifier}`], components: [{ "/": "/j/*" }] }]);
});
