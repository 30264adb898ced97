import { execFileSync } from "node:child_process";

import { Orca } from "../support/orca.js";
import { BASE, BY_HAND, die, ID, lateSave } from "../support/saves.js";
import { test as base, expect } from "../support/window.js";

const test = base.extend({
  orca: async ({}, use, info) => {
    const orca = await new Orca().start(info.outputPath());
    await use(orca);
    await orca.close();
  },
});

const TURNS = 10;
const ROLLS = Array.from({ length: TURNS + 1 }, (_, turn) => turn);
const pressEnter = () => execFileSync("xdotool", ["key", "Return"]);

test("Orca says each move of ten turns once and in order", async ({ orca, app }) => {
  test.setTimeout(600_000);
  // Ana, Kiwi and Sky each have one piece to move. With no six and no capture, the dice tell the whole game.
  const pieces = [[0, 56, 56, 56], [0, 56, 56, 56], BASE, [0, 56, 56, 56]];
  const dice = { 0: [], 1: [], 2: [], 3: [] };
  const suits = (secret) => {
    for (const seat in dice) dice[seat] = ROLLS.slice(0, TURNS).map((turn) => die(secret, seat, turn));
    const sum = (seat, turns) => dice[seat].slice(0, turns).reduce((sum, face) => sum + face, 0);
    const isClear = (turns) => [[0, 1, 13], [1, 3, 26], [3, 0, 13]].every(([seat, next, gap]) => sum(seat, turns) < gap + sum(next, turns - 1));
    return !Object.values(dice).flat().includes(6) && ROLLS.every(isClear);
  };
  app.store(`game-${ID}`, lateSave({ pieces, levels: { 1: "easy", 2: "easy", 3: "easy" }, suits }));
  app.store("settings", BY_HAND);
  await app.launch({ hasScreenReader: true });
  await expect.poll(() => orca.said()).toContain("Ludo heading 1");
  await app.evaluate(() => document.querySelector(".home-game").focus());
  pressEnter();
  await expect.poll(() => orca.said()).toContain("Roll button.");

  const before = orca.said().length;
  const heard = () => orca.said().slice(before).filter((words) => words !== "return");
  const expected = [];
  for (const turn of ROLLS.slice(0, TURNS)) {
    const [own, green, yellow, blue] = [0, 1, 2, 3].map((seat) => dice[seat][turn]);
    const afterRoll = [`Ana rolled ${own}`, expect.stringMatching(/^Piece 1: /)];
    const afterMove = [`Ana moved ${own}`, `Kiwi moved ${green}`, `Sunny rolled ${yellow}, no move`, `Sky moved ${blue}`, "Your turn, Ana"];
    for (const lines of [afterRoll, afterMove]) {
      await expect.poll(() => app.text(".controls > button:not([aria-disabled])")).not.toBeNull();
      pressEnter();
      expected.push(...lines);
      await expect.poll(heard, { timeout: 30_000 }).toEqual(expected);
    }
  }
});
