// The page at the counter, against a stand-in for the coupon routes that can be slow or lose an answer.

import { expect, test } from "../support/browser.js";

const [FIRST, SECOND] = ["AAAA1111", "BBBB2222"];

test.beforeEach(async ({ page, phone, server }) => {
  await server.configure('staff.key = "the key behind the counter"');
  await page.route("**/coupons/*", (route) => route.fulfill({ json: { code: route.request().url().slice(-8), title: "Coffee", state: "valid" } }));
  await page.goto(`/staff#${FIRST}`);
  await page.getByLabel("Staff key").fill("the key behind the counter");
  await phone.tap("Check");
  await expect(phone.heading("Valid")).toBeVisible();
});

test("a verdict and its button go when another code is typed or scanned", async ({ page, phone }) => {
  await page.locator("[name=code]").fill(SECOND);
  await expect(phone.heading("Valid")).toBeHidden();
  await expect(phone.button("Redeem")).toBeHidden();

  await page.route("**/coupons/*", () => {});
  await page.goto(`/staff#${FIRST}`);
  await expect(page.locator("[name=code]")).toHaveValue(FIRST);
  await expect(phone.heading("Valid")).toBeHidden();
});

test("a slow answer about one code says nothing of the next", async ({ page, phone }) => {
  const asked = new Promise((resolve) => page.route("**/coupons/*", resolve));
  await phone.tap("Check");
  const slow = await asked;
  const dropped = page.waitForEvent("requestfailed");
  await page.locator("[name=code]").fill(SECOND);
  await slow.fulfill({ json: { code: FIRST, title: "Coffee", state: "valid" } });
  await dropped;
  await expect(phone.button("Redeem")).toBeHidden();
});

test("Redeem is tried again under the same id when its answer is lost", async ({ page, phone }) => {
  const ids = [];
  await page.route(`**/coupons/${FIRST}/redeem`, (route) =>
    ids.push(route.request().postDataJSON().request_id) === 1 ? route.abort() : route.fulfill({ json: { title: "Coffee", state: "used" } }));
  await phone.tap("Redeem", "Redeem");
  await expect(phone.heading("Redeemed")).toBeVisible();
  expect(ids).toEqual([expect.stringMatching(/^.{32,}$/), ids[0]]);
});

test("the key is remembered until it is forgotten", async ({ page, phone }) => {
  await page.reload();
  await expect(page.getByLabel("Staff key")).toHaveValue("the key behind the counter");
  const other = await page.context().newPage();
  await other.goto("/staff");
  await phone.tap("Forget the key");
  await expect(other.getByLabel("Staff key")).toHaveValue("");
  await page.reload();
  await expect(page.getByLabel("Staff key")).toHaveValue("");
  await expect(phone.button("Forget the key")).toBeHidden();
});
