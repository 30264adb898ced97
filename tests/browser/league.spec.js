import { readFileSync } from "node:fs";

import { test as base, expect } from "../support/browser.js";
import { clippedText } from "../support/clipping.js";
import { PostOffice } from "../support/mail.js";
import { wordsOf } from "../support/words.js";

const NAMES = ["Ana", "Omar", "Siti", "<b>Rui</b>"];
const STAFF_KEY = "the key behind the counter";

const test = base.extend({
  post: async ({ server }, use) => {
    const post = await new PostOffice().open();
    // The clock here is real, so everything is open and no table is too short.
    await server.configure(`
      ${post.config}
      staff.key = "${STAFF_KEY}"
      league = { weekly_from = "2020-01-01 00:00", monthly_from = "2020-01-01 00:00" }
      credits = { from = "2020-01-01 00:00", least_seconds = 0 }`);
    await use(post);
    await post.close();
  },
});

async function stepAway(phone) {
  await phone.tap("Home");
  await expect(phone.page.locator("dialog")).toContainText("the table then counts for nobody");
  await phone.page.locator("dialog").getByRole("button", { name: "Home" }).tap();
}

/** Plays the middle of the game through the API, with the browsers' own tokens. */
async function hasten(server, phones) {
  const stored = (phone) => phone.page.evaluate(() => JSON.parse(localStorage.getItem("ludo:online")).guests[0].token);
  const path = `/rooms/${phones[0].page.url().split("/").pop()}`;
  const tokens = [];
  for (const token of await Promise.all(phones.map(stored))) tokens[(await server.call(path, null, token)).you] = token;
  await Promise.all(phones.map(stepAway));

  let room = await server.call(path);
  while (!room.game.pieces.some((own) => own.filter((step) => step === 56).length === 3 && Math.min(...own) > 44)) {
    const { moves, turn } = room.game;
    const action = moves.length > 0 ? { type: "move", piece: moves[0] } : { type: "roll" };
    room = await server.call(`${path}/actions`, { ...action, id: `${room.version}`, version: room.version }, tokens[turn]);
  }
  await Promise.all(phones.map((phone) => phone.tap(/Race · Online/)));
}

async function expectEarningsToFitInSpanish(phone) {
  const { page } = phone;
  const result = page.url();
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/#/settings");
  await phone.choose("Español");
  await page.goto(result);
  await expect(page.locator(".earnings")).toContainText("+20");
  expect(await page.evaluate(clippedText)).toEqual([]);
}

test("four browsers sign up, are matched and finish a table, and a credit becomes a coupon", async ({ newPhone, server, post }) => {
  test.setTimeout(240_000);
  const phones = [];
  for (const [index, name] of NAMES.entries()) {
    const phone = (phones[index] = await newPhone());
    await phone.page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light", reducedMotion: "reduce" });
    await phone.page.goto("/");
    await phone.tap("Friends", "Public table");
    await phone.askForCode(` Player${index}@Example.org`);
    await phone.enterCode(() => post.codeFor(`player${index}@example.org`), name);
    await expect(phone.button("Find a table")).toBeVisible();
  }
  const [ana, omar] = phones;
  const look = async (work) => {
    for (const phone of [ana, omar]) await work(phone).then(() => phone.expectAccessible());
  };
  await look((phone) => phone.tap("Find a table"));
  await expect(ana.page.getByText("Here so far: 2 of 4")).toBeVisible();
  await omar.tap("Cancel the search");
  await expect(ana.page.getByText("Here so far: 1 of 4")).toBeVisible();
  for (const phone of phones.slice(1)) await phone.tap("Find a table");
  for (const phone of phones) await expect(phone.headline).toBeVisible();

  await stepAway(omar);
  await omar.tap("Settings", "Account", "Sign out");
  await expect(omar.heading("Sign out in the middle of a public table?")).toBeVisible();
  await omar.tap("Close", "Back", "Back", /Race · Online/);

  await hasten(server, phones);
  await Promise.all(phones.map((phone) => phone.playToTheEnd()));
  for (const { page } of phones) {
    await expect(page.locator(".earnings")).toHaveText(/Weekly league\+(10|6|3|1)Monthly league\+\1Credits\+20/);
    await expect(page.getByText("Dice: Checked")).toBeVisible();
    await expect(page.locator(".button.primary")).toHaveText("Find another table");
  }
  await expectEarningsToFitInSpanish(phones[2]);
  await look(async () => {});
  await look((phone) => phone.tap("Back", "Friends", "League").then(() => expect(phone.page.locator(".league-own")).toContainText("1 of 10")));
  await expect(ana.page.locator(".league .you")).toContainText("Ana");
  await expect(ana.page.getByRole("rowheader", { name: "<b>Rui</b>" })).toBeVisible();
  await ana.tap("Last week");
  await expect(ana.page.locator(".league-own")).toContainText("0 of 10");
  await ana.tap("This week");
  await expect(ana.page.locator(".league .you")).toContainText("Ana");

  const tea = server.order(..."offers add --title Tea --price 20 --stock 5 --expires 2999-01-01".split(" ")).trim();
  await ana.tap("Back", "My discounts", /Tea/);
  await ana.page.route("**/discounts/requests", (route) => (server.order("offers", "withdraw", tea), route.continue()), { times: 1 });
  await ana.tap("Request it");
  await expect(ana.page.getByText("That offer has just run out. You have spent nothing.")).toBeVisible();
  await ana.sheetHasClosed(2);

  server.order("offers", "add", "--title", "A free coffee", "--price", "20", "--stock", "5", "--expires", "2999-01-01");
  await look((phone) => phone.tap("Back", "My discounts", /A free coffee/, "Request it"));
  await expect(ana.page.getByText("Not a discount until it is confirmed.")).toBeVisible();
  for (const line of server.order("requests", "list").trim().split("\n").slice(1)) server.order("requests", "confirm", line.slice(0, 8));
  await look((phone) => phone.tap(/Ready to use/));
  await expect(ana.page.getByRole("img", { name: "QR code of the coupon" })).toBeVisible();

  const staff = phones[3];
  const scanned = `/staff#${await ana.page.locator(".coupon code").textContent()}`;
  await staff.page.goto(scanned);
  for (const [key, verdict] of [["a guess", "Wrong staff key"], [STAFF_KEY, "Valid"]]) {
    await staff.page.getByLabel("Staff key").fill(key);
    await staff.tap("Check");
    await expect(staff.heading(verdict)).toBeVisible();
  }
  await staff.expectAccessible();
  await staff.tap("Redeem");
  await expect(staff.heading("Redeemed")).toBeVisible();
  await staff.page.goto(scanned);
  await expect(staff.heading("Already used")).toBeVisible();
  await expect(ana.page.locator(".coupon")).toContainText("Used");
});

test("a mail server that is down can be tried again, and an account can be exported and deleted", async ({ phone, page, post }) => {
  post.isDown = true;
  await page.goto("/#/settings");
  await phone.tap("Account");
  await phone.askForCode("ana@example.org");
  await expect(page.getByText("could not send the mail")).toBeVisible();
  await phone.expectAccessible();
  post.isDown = false;
  await phone.tap("Send me a code", "Terms and privacy");
  await phone.expectAccessible();
  await phone.tap("Close");
  await phone.enterCode(() => post.codeFor("ana@example.org"), "Ana");

  const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("Export my data")]);
  expect(JSON.parse(readFileSync(await download.path())).email).toBe("ana@example.org");
  await phone.expectAccessible();
  await phone.tap("Delete my account", "Delete it for good");
  await expect(phone.button("Send me a code")).toBeVisible();
});

test("with no mail server the sign-in says so, and Home hides what is switched off", async ({ phone, page, server }) => {
  await server.configure("league.enabled = false\ncredits.enabled = false");
  await page.goto("/");
  await phone.tap("Friends");
  await expect(phone.button("Public table")).toBeVisible();
  await expect(phone.button(/^League|My discounts/)).toBeHidden();
  await phone.tap("Public table");
  await expect(page.getByText("This server sends no mail")).toBeVisible();
});

test("an unknown mailbox and a second code are each said, and the next person is asked their name", async ({ phone, page, post }) => {
  await page.goto("/#/account");
  await phone.askForCode("nobody@example.org");
  await expect(page.getByText("Check the address")).toBeVisible();
  await phone.askForCode("ana@example.org");
  await phone.enterCode(() => post.codeFor("ana@example.org"), "Ana");
  await phone.tap("Change my name");
  await page.getByLabel("Your name").fill("Bullshit");
  await phone.tap("Save");
  await expect(page.getByRole("dialog")).toContainText("That name cannot be shown to strangers");
  await page.getByLabel("Your name").fill("Anita");
  await phone.tap("Save");
  await expect(phone.heading("Anita")).toBeVisible();
  await phone.tap("Sign out");
  await expect(phone.notice).toHaveText("You have been signed out.");
  await page.goto("/#/new/friends");
  await expect(page.getByLabel("Your name")).toHaveValue("");
});

test("signing out works with no signal", async ({ phone, page, context, post }) => {
  await page.goto("/#/account");
  await phone.askForCode("ana@example.org");
  await phone.enterCode(() => post.codeFor("ana@example.org"), "Ana");
  await expect(phone.heading("Ana")).toBeVisible();
  await phone.tap("Back");
  await context.setOffline(true);
  await phone.tap("Settings", "Account", "Sign out");
  await expect(phone.notice).toHaveText("You have been signed out.");
  const told = page.waitForResponse((response) => response.url().endsWith("/account/session") && response.ok());
  await context.setOffline(false);
  await told;
});

test("a guest deletes their online data in Settings", async ({ phone, page, server }) => {
  const link = await phone.host("Quixote");
  await page.goto("/#/settings");
  await phone.tap("Delete my online data", "Delete it for good");
  await expect(phone.notice).toHaveText("Your online data has been deleted.");
  await expect(phone.button("Delete my online data")).toBeHidden();
  expect(JSON.stringify([await server.call(`/rooms/${link.split("/").pop()}`), await page.evaluate(() => ({ ...localStorage }))])).not.toContain("Quixote");
});

test("a new code is announced, and the terms come in the player's language", async ({ phone, page, post, server }) => {
  await page.goto("/#/account");
  await phone.askForCode("ana@example.org");
  await expect(page.getByLabel("Code", { exact: true })).toBeVisible();
  // The server takes one request in 30 s for an address.
  await page.route("**/account/codes", (route) => route.fulfill({ json: { mail: "smtp" } }));
  await phone.tap("Send a new code");
  await expect(page.getByText("A new code is on its way.")).toBeVisible();
  expect(post.mails.size).toBe(1);

  await page.goto("/#/settings");
  await phone.choose("Español");
  await phone.tap(wordsOf("es")("account"), wordsOf("es")("terms-and-privacy"));
  const { terms, translations } = await server.call("/terms");
  expect(translations.es.terms).not.toBe(terms);
  await expect(page.getByRole("dialog")).toContainText(translations.es.terms.split("\n\n")[1]);
});
