// One family's table over three weeks, from its first link.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "../support/browser.js";
import { stop } from "../support/processes.js";

/** Kills the server, and starts it this many days ahead. Its start cleans up, and keeps a game's record for three days. */
async function daysLater(server, days) {
  const input = `#include <sys/syscall.h>
    #include <time.h>
    #include <unistd.h>
    int clock_gettime(clockid_t clock, struct timespec *at) {
      int status = syscall(SYS_clock_gettime, clock, at);
      if (clock == CLOCK_REALTIME) at->tv_sec += ${days} * 86400;
      return status;
    }`;
  const [library, config] = [join(server.folder, `${days}.so`), join(server.folder, "keep.toml")];
  execFileSync("cc", ["-shared", "-fPIC", "-x", "c", "-o", library, "-"], { input });
  writeFileSync(config, "keep.ended_days = 3");
  await stop(server.child, "SIGKILL");
  await server.start(["--config", config], ["env", `LD_PRELOAD=${library}`]);
}

/** Plays to the result, adds its winner to the tally, and leaves the app. */
async function finish(phones, tally) {
  for (const phone of phones) await expect(phone.headline).toBeVisible();
  await Promise.all(phones.map((phone) => phone.playToTheEnd()));
  const [, winner] = (await phones[0].page.locator(".result h2").textContent()).match(/(\w+) wins!/);
  tally[winner] += 1;
  for (const { page } of phones) {
    await expect(page.getByText("Dice: Checked")).toBeVisible();
    await expect(page.locator(".next-game li")).toHaveText(Object.entries(tally).map(([name, wins]) => new RegExp(`^${name}${wins} win`)));
  }
}

const putAway = (phones) => Promise.all(phones.map(({ page }) => page.goto("/healthz")));

async function openCard(phone) {
  await phone.page.goto("/");
  await expect(phone.page.locator(".table-card, .home-game")).toHaveCount(1);
  await phone.tap(/^Sundays/);
}

test("a family plays three weeks at one table, and every device shows the same score", async ({ newPhone, server }) => {
  test.skip(process.platform !== "linux", "the server's clock is moved with LD_PRELOAD");
  test.setTimeout(300_000);
  const everyone = [await newPhone(), await newPhone(), await newPhone()];
  const [mum, dad, nani] = everyone;
  const tally = { Mum: 0, Dad: 0, Mia: 0, Nani: 0 };

  const link = await mum.host("Mum", "Quick");
  await dad.join(link, "Dad");
  await dad.tap("Menu", "Add someone on this phone");
  await dad.page.getByLabel("Their name").fill("Mia");
  await dad.tap("Add");
  await expect(mum.corners.nth(2)).toHaveText("Mia");
  await nani.join(link, "Nani");
  await mum.tap("Menu", "Name this table");
  await mum.page.getByLabel("The table’s name").fill("Sundays");
  await mum.tap("Save");
  await expect(nani.heading("Sundays")).toBeVisible();
  await mum.start(4);
  await finish(everyone, tally);
  await nani.tap("Love it");
  await expect(dad.page.locator(".next-game .spoken", { hasText: "Nani: Love it" })).toBeAttached();
  await dad.expectAccessible();
  await putAway(everyone);

  // Nani misses the second week. The first game's record has gone by then.
  await daysLater(server, 7);
  await expect.poll(async () => (await server.call(`/rooms/${link.slice(-8)}`)).error).toBe("no_such_room");
  await dad.page.goto("/");
  await expect(dad.page.locator(".table-card")).toContainText("1 game together");
  await openCard(mum);
  await expect(dad.page.locator(".table-card")).toContainText("Mum is here");
  await dad.expectAccessible();
  await dad.page.goto(link);
  await expect(mum.page.locator(".lobby-board .absent")).toHaveText([/^Nani/]);
  await expect(mum.button("Nudge Nani")).toBeVisible();
  await mum.expectAccessible();
  await mum.tap("Start with 3");
  await expect(dad.headline).toBeVisible();
  await daysLater(server, 7);
  await finish([mum, dad], tally);
  await putAway([mum, dad]);

  await daysLater(server, 14);
  for (const phone of [nani, dad, mum]) await openCard(phone);
  await expect(mum.corners, "everyone has the colour of the first week").toHaveText([/^Mum/, /^Dad/, /^Mia/, /^Nani/]);
  await mum.tap("Change");
  await mum.choose("5");
  await mum.choose("30 s");
  await mum.page.getByText("House rules").tap();
  await mum.page.getByRole("radio", { name: /first piece/i }).tap();
  await mum.tap("Save");
  await expect(nani.page.getByText("After 30 seconds a turn is skipped.")).toBeVisible();
  await nani.tap("Start with 4");
  await finish(everyone, tally);

  for (const phone of everyone) {
    await phone.page.goto(link);
    await expect(phone.heading("3 games together")).toBeVisible();
    for (const [name, wins] of Object.entries(tally)) {
      await expect(phone.page.locator(".table-score li", { has: phone.page.getByText(name, { exact: true }) })).toContainText(`${wins} win`);
    }
  }
});

test("a friend's closed tab shows within ten seconds, and the host removes them and replaces the link", async ({ phone, page, newPhone }) => {
  const link = await phone.host("Ana");
  const omar = await newPhone();
  await omar.join(link, "Omar");
  await expect(phone.button("Start")).toBeVisible();
  await putAway([omar]);
  await expect(page.locator(".lobby-board .absent")).toHaveText("Omar", { timeout: 10_000 });
  await expect(phone.button("Start")).toBeHidden();

  await phone.tap("Menu", "Members", "Remove Omar", "Remove", "Make a new link");
  await expect(page.locator(".invite code")).not.toHaveText(link);
  await omar.page.goto(link);
  await expect(omar.page.getByText("There is no room with this code")).toBeVisible();
  await omar.join(await page.locator(".invite code").textContent(), "Omar");
});

test("a visitor is told that the seats are held, and is offered one when its player does not come", async ({ phone, newPhone }) => {
  const link = await phone.host("Hana", "Duel");
  const [ben, visitor] = [await newPhone(), await newPhone()];
  await ben.join(link, "Ben");
  await phone.start(2);
  await visitor.page.goto(link);
  await ben.tap("Menu", "Offer a draw");
  await ben.page.getByRole("dialog").getByRole("button", { name: "Offer a draw" }).tap();
  await expect(phone.button("Accept")).toBeVisible();
  await putAway([ben]);
  await phone.tap("Accept");
  await visitor.tap("Watch the next game");
  await expect(visitor.page.locator(".lobby-note")).toContainText("The seats are held");
  await expect(visitor.button("Join game")).toBeVisible();
  await phone.tap("Play again");
  await expect(phone.page.locator(".table-score li", { hasText: "Ben" })).toContainText("Not seated");
});

test("a member with no seat takes their namesake's once it is given up, and the board numbers them as the list does", async ({ phone, newPhone }) => {
  const link = await phone.host("Hana", "Duel");
  const [first, second] = [await newPhone(), await newPhone()];
  await first.join(link, "Ben");
  await phone.start(2);
  await first.tap("Menu", "Offer a draw");
  await first.page.getByRole("dialog").getByRole("button", { name: "Offer a draw" }).tap();
  await phone.tap("Accept");
  await expect(first.page.locator(".next-game")).toContainText("you have a seat");
  await phone.tap("Play again");
  await putAway([first]);
  await expect(phone.page.locator(".lobby-board .absent")).toBeVisible({ timeout: 15_000 });
  await second.join(link, "Ben");
  await expect(phone.corners).toContainText(["Ben (2)"]);

  await first.page.goto(link);
  await expect(first.page.locator(".table-score li", { hasText: "Ben (1)" })).toContainText("You · Not seated");
  await putAway([second]);
  await expect(first.button("Join game")).toBeEnabled({ timeout: 15_000 });
  await first.tap("Join game");
  await expect(phone.corners).toContainText(["Ben (1)"]);
});
