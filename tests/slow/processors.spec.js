// Hard's net is run by different vector instructions on each kind of processor.
// `scripts/test --slow` tells Cargo how to link for ARM, and to run the result under qemu.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "../support/browser.js";
import { ROOT } from "../support/build-machine.js";

function choicesOn(target) {
  const flags = ["run", "--quiet", "--locked", "--package=ludo-thinker", "--example=choices", `--target=${target}`];
  return execFileSync("cargo", flags, { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28 }).trim().split("\n").map(JSON.parse);
}

/** Runs in the page: puts each question to the web app's own worker. */
async function askWorker([script, questions]) {
  const [worker, answers] = [new Worker(script), []];
  for (const question of questions) {
    worker.postMessage(question);
    answers.push(JSON.parse((await new Promise((resolve) => (worker.onmessage = resolve))).data));
  }
  return answers;
}

test("Hard chooses the same moves on x86-64, with NEON and in wasm", async ({ page }) => {
  test.setTimeout(1_800_000);
  const choices = choicesOn("x86_64-unknown-linux-gnu");
  const answers = choices.map(({ answer }) => answer);
  console.log(`${choices.length} positions`);
  expect(choices.length).toBeGreaterThanOrEqual(1000);
  expect(choicesOn("aarch64-unknown-linux-gnu").map(({ answer }) => answer)).toEqual(answers);

  await page.goto("/");
  const script = readdirSync(join(ROOT, "ui/dist")).find((name) => /^thinker-\d+\.js$/.test(name));
  expect(await page.evaluate(askWorker, [script, choices.map(({ question }) => JSON.stringify(question))])).toEqual(answers);
});
