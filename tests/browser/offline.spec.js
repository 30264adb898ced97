import { test as base, expect } from "../support/browser.js";
import { stop } from "../support/processes.js";
import { StaticHost } from "../support/static-host.js";

const test = base.extend({
  host: async ({}, use) => {
    const host = await new StaticHost().open();
    await use(host);
    host.close();
  },
});
test.use({ serviceWorkers: "allow" });

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function startAgainstHard(phone, game = "Quick") {
  await phone.tap("Computer");
  await phone.chooseGame(game);
  await phone.setTable(2, "Hard");
  await phone.tap("Start");
  await expect(phone.page.getByText("Hard computer")).toBeVisible();
}

/** The files of each version. The words that a page has fetched are kept apart from them. */
const cached = (page) =>
  page.evaluate(async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith("ludo "));
    const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return all.map((requests) => requests.map(({ url }) => url));
  });

test("after one visit to a static host's sub-path, a game against Hard is played with no network", async ({ page, context, watch, host }) => {
  test.setTimeout(180_000);
  await visit(page, host.url);
  const { errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("ludo:online"))).not.toBeNull();
  await page.getByRole("button", { name: "Friends" }).tap();
  await page.getByRole("button", { name: /Friends online/ }).tap();
  await expect(page.getByText("This copy of Ludo has no server")).toBeVisible();
  await page.close();
  host.close();

  const phone = watch(await context.newPage());
  await phone.hurry();
  await phone.page.goto(`${host.url}?from=home`);
  await startAgainstHard(phone);
  await phone.playToTheEnd();
  await phone.tap("Review");
  await expect(phone.page.locator(".replay")).toBeVisible();

  // This needs another net, which nobody has asked for yet.
  await phone.page.goto(host.url);
  await startAgainstHard(phone, "Parchís");
  await phone.letComputersFinish();
});

test("an update leaves a running page its files, and the next start has the new version and the game", async ({ phone, page, context, watch, host }) => {
  await phone.hurry();
  await visit(page, host.url);
  const version = (page) => page.locator("meta[name=version]").getAttribute("content");
  const old = await version(page);
  host.edit = {
    name: (name) => (name.startsWith("thinker") ? "gone" : name.replace("new-thinker", "thinker")),
    text: (text) => text.replace(old, "next").replaceAll("thinker-", "new-thinker-"),
  };
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await Promise.all([changed, (await navigator.serviceWorker.ready).update()]);
  });

  // Only now does the old page ask for its Hard, which the host no longer has.
  await startAgainstHard(phone);
  await phone.letComputersFinish();
  await phone.tap("Play again");
  await expect(phone.headline).toBeVisible();
  expect(await version(page)).toBe(old);
  await page.close();

  const next = watch(await context.newPage());
  await next.page.goto(host.url);
  await expect(next.button(/Red and Sunny/)).toBeVisible();
  expect(await version(next.page)).toBe("next");
  await expect.poll(async () => (await cached(next.page)).length).toBe(1);
});

test("an update brings the new words of a language that was wanted", async ({ newPhone, host }) => {
  const { page } = await newPhone({ locale: "fr", serviceWorkers: "allow" });
  await visit(page, host.url);
  const old = await page.locator("meta[name=version]").getAttribute("content");
  host.edit = {
    name: (name) => (name.startsWith("words") ? "gone" : name.replace("new-words", "words")),
    text: (text) => text.replace(old, "next").replaceAll(/words-(?=\d)/g, "new-words-"),
  };
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await Promise.all([changed, (await navigator.serviceWorker.ready).update()]);
  });
  host.close();
  await page.reload();
  await expect(page.locator(".home-screen")).toBeVisible();
  await expect(page.locator("meta[name=words]")).toHaveAttribute("content", /^new-/);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("a page that a host sends in place of Hard is not kept, and the next visit gets the real one", async ({ phone, page, host }) => {
  host.lacks = (name) => /^thinker.*wasm$/.test(name);
  await phone.hurry();
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    window.outcome = new Promise((resolve) => {
      navigator.serviceWorker.register = (script) => register(script).then(({ installing }) => (installing.onstatechange = () => resolve(installing.state)));
    });
  });
  await page.goto(host.url);
  const outcome = await page.evaluate("outcome");
  expect(outcome).toBe("redundant");
  expect((await cached(page)).flat()).toEqual([]);

  // This time only the first answer is wrong: the one that the browser's own cache has kept.
  host.lacks = () => false;
  await visit(page, host.url);
  host.close();
  await page.reload();
  await startAgainstHard(phone);
  await phone.letComputersFinish();
  await phone.tap("Review");
  await expect(page.locator(".replay")).toBeVisible();
});

test("no answer of the API is cached, and a link with no network says so", async ({ phone, page, server }) => {
  await visit(page, "/");
  const link = await phone.host("Ana");
  await page.goto(link);
  await expect(phone.heading("Lobby")).toBeVisible();
  const [files] = await cached(page);
  expect(files).toContain(`${server.url}/`);
  expect(files.filter((url) => /\/(api|j)\//.test(url))).toEqual([]);

  await stop(server.child);
  await page.goto(link);
  await expect(page.getByText("The server is not answering")).toBeVisible();
});
