// Hard against the exact table of the game for two players with two pieces each.

import { execFileSync } from "node:child_process";

import { expect, test } from "@playwright/test";

import { binary } from "../support/processes.js";

// The last figure is what Hard gave away when the measure was made. It must not get worse.
for (const [rules, firstPlayer, givenAway] of [["quick", "50.850", 0.367], ["classic", "51.008", 0.405]]) {
  test(`the table for ${rules} is right, and Hard is no further from it`, () => {
    test.setTimeout(600_000);
    const report = `${execFileSync(binary("ludo-arena"), ["perfection", "--rules", rules, "--games", "10000"])}`;
    expect(report).toContain(`the first player wins ${firstPlayer}%`);
    expect(Number(report.match(/gives away ([\d.]+)/)[1])).toBeLessThanOrEqual(givenAway);
  });
}
