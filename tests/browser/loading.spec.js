// What a person can do while the app is downloaded, and what is downloaded at all.

import { expect, test } from "../support/browser.js";
import { wordsOf } from "../support/words.js";

const MAIN = /main_bg\.wasm/;
const CHUNKS = /(split|chunk)_\w+\.wasm/;

/** Holds these files back. It gives the function that lets them through. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

test("Home shows before the app has come, and the last tap on it is carried out", async ({ phone, page }) => {
  const release = await holdBack(page, MAIN);
  await holdBack(page, CHUNKS);
  await page.goto("/", { waitUntil: "commit" });
  await phone.tap("Settings", /^Play/);
  await expect(page.locator(".early [aria-busy]")).toHaveText(/^Play/);
  await phone.expectAccessible();
  release();
  await phone.tap("Roll");
  await expect.poll(() => phone.actions(), "a game needs no chunk").not.toEqual([]);
});

test("the early Home is the app's own, in each direction and theme", async ({ newPhone }) => {
  for (const [locale, settings, language] of [["pt-BR", null, "pt"], ["en", { save: 3, language: "ar", theme: "dark" }, "ar"], ["fi", null, "en"]]) {
    const phone = await newPhone({ locale, reducedMotion: "reduce" });
    const { page } = phone;
    if (settings) await phone.store("settings", JSON.stringify(settings));
    const release = await holdBack(page, MAIN);
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.locator(".early .doors")).toContainText(wordsOf(language)("door-computer"));
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    const picture = () => page.evaluate(() => document.fonts.ready).then(() => page.screenshot({ animations: "disabled" }));
    const early = await picture();
    release();
    await expect(page.locator(".early")).toHaveCount(0);
    expect(early.equals(await picture()), `${language} looks the same`).toBe(true);
  }
});

test("a finger that is down as the app starts still makes its tap", async ({ phone, page }) => {
  const release = await holdBack(page, MAIN);
  await page.goto("/", { waitUntil: "commit" });
  await phone.button("Scores").hover();
  await page.mouse.down();
  release();
  await expect(page.locator("#app main")).toBeAttached();
  await page.mouse.up();
  await expect(phone.heading("Scores")).toBeVisible();
});

test("a device that has played is not shown a new device's Home", async ({ phone, page }) => {
  await phone.sitAt({ pieces: [[1, 2, 3, 4], null, [1, 2, 3, 4], null] });
  await holdBack(page, MAIN);
  await page.goto("/healthz");
  await page.goto("/", { waitUntil: "commit" });
  await expect(page.locator(".ruler")).toBeAttached();
  await expect(page.locator(".splash")).toBeVisible();
  await expect(page.locator(".early")).toHaveCount(0);
});

test("a name that is typed early is kept, with its focus, and an early Join takes the seat", async ({ phone, newPhone }) => {
  const link = await phone.host("Ana");
  const arrive = async (name) => {
    const friend = await newPhone();
    const release = await holdBack(friend.page, MAIN);
    await friend.page.goto(link, { waitUntil: "commit" });
    await friend.page.getByLabel("Your name").pressSequentially(name);
    return [friend, release];
  };
  const [omar, releaseOmar] = await arrive("Om");
  await omar.expectAccessible();
  releaseOmar();
  await expect(omar.page.locator(".lobby")).toBeVisible();
  await omar.page.keyboard.type("ar");
  await expect(omar.page.getByLabel("Your name")).toHaveValue("Omar");

  const [siti, releaseSiti] = await arrive("<b>Siti");
  await siti.tap("Join game");
  releaseSiti();
  await expect(siti.heading("Lobby")).toBeVisible();
  await expect(phone.corners.filter({ hasText: "<b>Siti" })).toBeVisible();

  const [twin, releaseTwin] = await arrive("ana");
  await twin.page.keyboard.press("Enter");
  releaseTwin();
  await expect(twin.page.locator("#join .error")).toBeVisible();
  await twin.page.keyboard.type("b");
  await expect(twin.button("Join game"), "a name that is being mended is not sent").toBeEnabled();
  await twin.page.keyboard.type("el");
  await twin.tap("Join game");
  await expect(phone.corners.filter({ hasText: "anabel" })).toBeVisible();
});

test("an early name outlasts a download that fails", async ({ phone, newPhone }) => {
  const [link, { page }] = [await phone.host("Ana"), await newPhone()];
  let fail;
  await page.route(MAIN, (route) => (fail = () => route.abort()), { times: 1 });
  await page.goto(link, { waitUntil: "commit" });
  await page.getByLabel("Your name").fill("Omar");
  await expect.poll(() => fail).toBeDefined();
  await fail();
  await expect(page.getByText("Ludo could not be loaded")).toBeVisible();
  await page.reload();
  await expect(page.locator(".lobby").getByLabel("Your name")).toHaveValue("Omar");
});

test("a screen whose chunk cannot be had says so, and comes when it can", async ({ page }) => {
  // The loader logs each failure, so this page is not watched for errors.
  await page.route(CHUNKS, (route) => route.abort());
  await page.goto("/");
  await page.getByRole("button", { name: "Settings" }).tap();
  await expect(page.getByText("This screen could not be loaded")).toBeVisible();
  await page.unroute(CHUNKS);
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});

test("a page whose chunks have gone with an update reloads, in the same place", async ({ page }) => {
  let isOld = true;
  await page.route(CHUNKS, (route) => (isOld ? route.fulfill({ status: 404 }) : route.continue()));
  await page.goto("/");
  await expect(page.locator("#app .hero")).toBeVisible();
  await page.locator("meta[name=version]").evaluate((meta) => (meta.content = "older"));
  page.on("request", (request) => (isOld &&= !request.isNavigationRequest()));
  await page.getByRole("button", { name: "Settings" }).tap();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});

test("a friend who comes for one game fetches only what it needs, until they open Home", async ({ phone, newPhone }) => {
  test.setTimeout(240_000);
  await phone.hurry();
  const [link, omar, fetched] = [await phone.host("Ana", "Quick", "2"), await newPhone({ serviceWorkers: "allow" }), []];
  omar.page.context().on("request", (request) => fetched.push(request.url()));
  await omar.join(link, "Omar");
  await phone.start(2);
  await Promise.all([phone, omar].map((each) => each.playToTheEnd()));
  expect(fetched.filter((url) => /split_(setups|extras|shell)|thinker|sw\.js/.test(url))).toEqual([]);

  await omar.tap("Back");
  await omar.page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(fetched.filter((url) => url.endsWith(".bin"))).toHaveLength(9);
});

test("an early name outlasts a wrong code, and takes no seat in the room that is found instead", async ({ phone, newPhone }) => {
  const [link, omar] = [await phone.host("Ana"), await newPhone()];
  const release = await holdBack(omar.page, MAIN);
  await omar.page.goto("/j/7K3M9QXA", { waitUntil: "commit" });
  await omar.page.getByLabel("Your name").fill("Omar");
  await omar.tap("Join game");
  release();
  await omar.page.locator("#app .field input").fill(link);
  await omar.tap("Find the room");
  await expect(omar.page.getByLabel("Your name")).toHaveValue("Omar");
  await omar.tap("Join game");
  await expect(omar.heading("Lobby")).toBeVisible();
});

test("an early name is forgotten at Home", async ({ phone, newPhone }) => {
  const [link, omar] = [await phone.host("Ana"), await newPhone()];
  const release = await holdBack(omar.page, MAIN);
  await omar.page.goto("/j/7K3M9QXA", { waitUntil: "commit" });
  await omar.page.getByLabel("Your name").fill("Omar");
  release();
  await expect(omar.page.locator("#app .field input")).toBeVisible();
  await omar.tap("Back", "Friends", "Join by code");
  await omar.page.locator("#app .field input").fill(link);
  await omar.tap("Find the room");
  await expect(omar.page.getByLabel("Your name")).toHaveValue("");
});
