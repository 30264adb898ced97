// The scripts for the two phones, as far as they go with no SDK.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

const run = ([command, ...args], env = {}) =>
  spawnSync(command, args, { cwd: join(import.meta.dirname, "../.."), env: { ...process.env, ...env }, encoding: "utf8" });

test("scripts/android names exactly the parts of the SDK that are missing", () => {
  const sdk = test.info().outputPath("sdk");
  const lacking = () => run(["scripts/android"], { ANDROID_HOME: sdk, NDK_HOME: "" });
  expect(lacking()).toMatchObject({ status: 1, stderr: expect.stringContaining(`the Android SDK, in ${sdk}`) });

  for (const folder of ["platforms/android-37", "ndk/9.0", "ndk/27.1"]) mkdirSync(join(sdk, folder), { recursive: true });
  writeFileSync(join(sdk, "ndk/27.1/source.properties"), "Pkg.Revision = 27.1.0\n");
  expect(lacking().stderr).toMatch(/build tools[^]*the NDK, 28 or later[^]*adb/);
  expect(lacking().stderr).not.toMatch(/the Android SDK, in|SDK platform/);
  writeFileSync(join(sdk, "ndk/27.1/source.properties"), "Pkg.Revision = 28.2.0\n");
  expect(lacking().stderr).not.toContain("NDK");
});

test("scripts/ios asks for a team", () => {
  expect(run(["scripts/ios"], { APPLE_DEVELOPMENT_TEAM: "" })).toMatchObject({ status: 1, stderr: expect.stringContaining("APPLE_DEVELOPMENT_TEAM") });
});

test("the server's address gives the domain of the app's links", () => {
  const config = (server) => run(["node", "src-tauri/link-config.mjs", server]);
  expect(JSON.parse(config("Ludo.Example.org/family/").stdout).plugins["deep-link"].mobile).toEqual([
    { scheme: ["ludo"], appLink: false },
    { scheme: ["https"], host: "ludo.example.org", pathPrefix: ["/family/j/"], appLink: true },
  ]);
  for (const home of ["http://ludo.example.org", "192.168.1.5:7420", "laptop.local"]) expect(config(home).stdout).toBe("{}\n");
  expect(config("two words")).toMatchObject({ status: 1, stderr: expect.stringContaining("LUDO_SERVER is not an address") });
});
