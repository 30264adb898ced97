import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "../support/browser.js";

test.describe.configure({ timeout: 300_000 });

test.beforeEach(({ phone }) => phone.hurry());

const plate = (phone, colour) => phone.page.getByRole("group", { name: colour, exact: true });

async function expectAccessible({ page }) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

async function leave(phone) {
  await phone.tap("Menu", "Leave this table");
  await phone.page.locator("dialog .primary").tap();
}

test("four browsers join by the link, finish a game, and meet again for a rematch", async ({ phone, newPhone }) => {
  const names = ["<img src=x onerror=a()>", "ليلى", "👨‍👩‍👧‍👦 Rui"];
  const link = await phone.host("Ana", "Quick");
  const phones = [phone];
  for (const name of names) {
    phones.push(await newPhone());
    await phones.at(-1).join(`${link}?utm_source=chat`, name);
  }
  await expectAccessible(phone);
  await phone.start(4);

  for (const [seat, colour] of ["Red", "Green", "Yellow", "Blue"].entries()) {
    await expect(plate(phones[seat], colour).locator(".."), "each has their own base at the bottom left").toHaveClass(/seat-0/);
    await expect(plate(phone, colour)).toContainText(["Ana", ...names][seat]);
    await expect(plate(phone, colour)).toBeInViewport({ ratio: 1 });
  }
  await phones[3].tap("Well played");
  await expect(plate(phone, "Blue")).toContainText("Well played");
  await expect(phone.page.getByRole("img", { name: /seconds left/ })).toBeVisible();
  await expect(phones[3].page.getByRole("img", { name: /seconds left/ }), "another player's clock is quiet").toBeHidden();
  await expectAccessible(phone);

  await Promise.all(phones.map((each) => each.playToTheEnd()));
  const outcome = await phone.page.locator(".podium").textContent();
  for (const { page } of phones) {
    await expect(page.locator(".podium")).toHaveText(outcome);
    await expect(page.getByText("Dice: Checked")).toBeVisible();
  }

  await phones[1].tap("Play again");
  await expect(phones[1].page.getByText(/1 win$/)).toHaveCount(1);
  await phones[1].tap("Start with 4");
  for (const each of phones) await expect(each.headline).toBeVisible();
  await expect(phones[1].button("Roll")).toBeVisible();
});

test("opening a link takes no seat, and a typed code or a pasted message finds the room", async ({ phone, newPhone }) => {
  const link = await phone.host("Ana", "2");
  const code = await phone.page.locator(".invite-code").textContent();
  await expect(phone.page.getByText("Only this computer can open the link.")).toBeVisible();
  await expect(phone.page.getByRole("switch", { name: /Fill empty seats/ })).not.toBeChecked();

  const friend = await newPhone();
  await friend.page.goto("/");
  await friend.tap("Friends", "Join by code", "Find the room");
  await expect(friend.notice).toContainText("No code or link was found");
  for (const typed of [code.toLowerCase().replace("-", " ").replaceAll("0", "o"), `Come and play!\n${link}. Be quick`]) {
    await friend.page.goto("/#/join");
    await friend.page.getByLabel("Code or link").fill(typed);
    await friend.tap("Find the room");
    await expect(friend.heading("Ana invites you")).toBeVisible();
  }
  await expectAccessible(friend);
  await expect(phone.page.getByText("Free seat")).toBeVisible();

  await phone.page.getByRole("switch", { name: /Fill empty seats/ }).tap();
  await phone.start(2);
  await expect(friend.page.getByText("You are watching.")).toBeVisible();
  await expect(plate(friend, "Yellow")).toContainText("Medium computer");
  await friend.page.goto("/j/00000000/");
  await expect(friend.page.getByText("There is no room with this code")).toBeVisible();
  await expect(friend.page.getByLabel("Code or link"), "it is there to be corrected").toHaveValue("0000-0000");
  await friend.page.getByLabel("Code or link").fill(phone.page.url().slice(-8));
  await friend.tap("Find the room");
  await expect(friend.page.getByText("You are watching.")).toBeVisible();
});

test("two people race for the last seat, and one is told that the room is full", async ({ phone, newPhone }) => {
  const link = await phone.host("Ana", "2");
  const [quick, slow] = [await newPhone(), await newPhone()];
  await slow.page.goto(link);
  await slow.page.getByLabel("Your name").fill("Rui");
  await slow.page.route("**/join", async (route) => {
    await quick.join(link, "Omar");
    await route.continue();
  });
  await slow.tap("Join game");
  await expect(slow.notice).toHaveText("The room is full.");

  await phone.tap(/^Omar, /, "Remove Omar", "Remove");
  await expect(quick.notice).toContainText("The host has removed you");
  await expect(slow.button("Join game")).toBeVisible();

  await phone.page.reload();
  await quick.join(link, "Omar");
  await expect(slow.notice).toHaveText("The room is full.");
  await phone.start(2);
  await expect(slow.notice).toBeHidden();
});

test("a join during the host's confirmation shows the new table and asks again", async ({ phone, page, newPhone }) => {
  const link = await phone.host("Ana");
  await (await newPhone()).join(link, "Omar");
  await phone.tap("Start");
  await expect(page.getByText("2 people and no computers will play")).toBeVisible();
  const late = await newPhone();
  const joinFirst = async (route) => {
    await late.join(link, "Siti");
    await route.continue();
  };
  await page.route("**/actions", joinFirst, { times: 1 });
  await phone.tap("Start the game");
  await expect(page.getByText("The seats have just changed. 3 people and no computers")).toBeVisible();
  await phone.tap("Start the game");
  await expect(page.locator(".plate")).toHaveCount(3);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a guest continues in a second profile, in the lobby and in mid-game", async ({ phone, newPhone }) => {
  const handOver = async (from) => {
    await from.tap("Menu", "Continue on another device");
    const link = await from.page.getByRole("dialog").locator("code").textContent();
    const to = await newPhone();
    await to.page.goto(link);
    return { to, link };
  };
  const omar = await newPhone();
  await omar.join(await phone.host("Ana", "Duel"), "Omar");
  const { to: tablet, link } = await handOver(phone);
  await expect(tablet.button("Ana, White, You, Host")).toBeVisible();
  await phone.page.goto(link);
  await phone.tap("It is mine: go on");
  await expect(phone.notice).toContainText("That link has been used");

  await tablet.start(2);
  await tablet.tap("Roll");
  const { to: laptop } = await handOver(tablet);
  await laptop.tap("Menu", "Offer a draw");
  await laptop.page.getByRole("dialog").getByRole("button", { name: "Offer a draw" }).tap();
  await omar.tap("Accept");
  await expect(laptop.page.getByText("Dice: Partly checked")).toBeVisible();
  await expect(phone.page.getByText("Dice: Checked")).toBeVisible();
});

test("online practice starts at once, waits on Home, and can be left", async ({ phone, page }) => {
  await page.goto("/");
  await phone.tap("Friends", "Online practice");
  await page.getByLabel("Your name").fill("Ana");
  await phone.choose("Hard");
  await phone.choose("Slow");
  await expectAccessible(phone);
  await phone.tap("Start");
  await expect(page.getByText("Hard computer")).toHaveCount(3);
  await phone.tap("Menu", "How to play");
  await expect(phone.heading("Race")).toBeVisible();

  await phone.tap("Back", "Home", /Your turn/, "Menu", "Leave the game");
  await page.getByRole("dialog").getByRole("button", { name: "Leave the game" }).tap();
  await expect(phone.heading("Given up")).toBeVisible();
  await expect(page.getByText("Dice: Checked")).toBeVisible();
  await phone.tap("Back");
  await expect(phone.button("Friends")).toBeVisible();
  await expect(page.locator(".home-game")).toHaveCount(0);
});

test("a name that is taken is asked for again, and a seat's sheet closes when its player leaves", async ({ phone, page, newPhone }) => {
  const link = await phone.host("A");
  const friend = await newPhone();
  await friend.page.goto(link);
  await friend.page.getByLabel("Your name").fill("a");
  await expect(friend.page.getByText("Another player has this name.")).toBeVisible();
  await expect(friend.button("Join game")).toBeDisabled();
  await friend.join(link, "B");
  await expect(friend.page.getByText("Two players sit opposite, so B would play Yellow.")).toBeVisible();

  await phone.tap(/^B, /);
  await leave(friend);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(phone.notice).toBeHidden();
});

test("a lone host is asked before the room closes", async ({ phone, page, server }) => {
  const code = (await phone.host("Ana")).slice(-8);
  await phone.tap("Menu", "Leave this table");
  await expect(page.getByText("the table closes and its link stops working")).toBeVisible();
  await phone.tap("Stay");
  expect((await server.call(`/rooms/${code}`)).status).toBe("lobby");
  await leave(phone);
  await expect.poll(async () => (await server.call(`/rooms/${code}`)).status).toBe("over");
});

test("another player's hand-over link asks first, and takes no seat away", async ({ phone, page, newPhone }) => {
  const omar = await newPhone();
  await omar.join(await phone.host("Ana"), "Omar");
  await omar.tap("Menu", "Continue on another device");
  await page.goto(await omar.page.getByRole("dialog").locator("code").textContent());
  await phone.tap("It is mine: go on");
  await expect(phone.notice).toContainText("already has a seat");
  await expect(phone.button("Ana, Red, You, Host")).toBeVisible();
});

test("a host who leaves may see the lobby without them before the answer comes", async ({ phone, page, newPhone }) => {
  await (await newPhone()).join(await phone.host("Ana"), "Omar");
  await expect(phone.button("Start")).toBeVisible();
  await page.route("**/actions", async (route) => {
    const response = await route.fetch();
    await expect(phone.button("Join game")).toBeVisible();
    await route.fulfill({ response });
  });
  await leave(phone);
  await expect(phone.button(/^Play Quick game/)).toBeVisible();
});
