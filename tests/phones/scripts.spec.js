// The scripts for the two phones, from their first line to their last, with stand-ins for the tools.

import { existsSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { parse } from "plist";

import { read, test, VERSION } from "../support/build-machine.js";

const stops = (words) => ({ status: 1, stderr: expect.stringContaining(words) });
const TEAM = { APPLE_DEVELOPMENT_TEAM: "ABCDE12345" };
const device = (identifier, platform, connection, rest) => JSON.stringify({ identifier, properties: { hardware: { platform }, connection }, ...rest });
const OTHERS = [
  device("simulator", "iOS", { transportType: "sameMachine" }, { visibilityClass: "simulators" }),
  device("watch", "watchOS", { transportType: "wired" }),
  device("far away", "iOS", { state: "unavailable" }),
];
const IPHONE = JSON.stringify({ identifier: "iphone-1", hardwareProperties: { platform: "iOS" }, connectionProperties: { transportType: "wired" } });
const DEVICES = [...OTHERS, device("ipad", "iOS", { transportType: "localNetwork" }), IPHONE].join();

test("scripts/android names exactly the parts of the SDK that are missing", ({ machine }) => {
  const lacking = () => machine.run(["scripts/android"]);
  expect(lacking()).toMatchObject(stops(`the Android SDK, in ${machine.folder}/sdk`));

  machine.write("sdk/platforms/android-37/empty", "");
  machine.write("sdk/ndk/9.0/empty", "");
  machine.write("sdk/ndk/27.1/source.properties", "Pkg.Revision = 27.1.0\n");
  expect(lacking().stderr).toMatch(/build tools[^]*the NDK, 28 or later[^]*adb/);
  expect(lacking().stderr).not.toMatch(/the Android SDK, in|SDK platform/);
  machine.write("sdk/ndk/27.1/source.properties", "Pkg.Revision = 28.2.0\n");
  expect(lacking().stderr).not.toContain("NDK");
});

test("scripts/android takes only a Java that Gradle runs on, and a Rust that is new enough", ({ machine }) => {
  machine.addAndroidFolders();
  for (const [version, status] of [["1.8.0", 1], ["16.0.2", 1], ["17.0.1", 0], ["26", 0], ["27", 1]]) {
    machine.add("bin/javac", `echo javac ${version}`);
    const run = machine.run(["scripts/android"]);
    expect([run.status, run.stderr.includes("a JDK from 17 to 26")], version).toEqual([status, status === 1]);
  }
  machine.add("bin/rustc", "echo rustc 1.92.0");
  expect(machine.run(["scripts/android"])).toMatchObject(stops("rustup, with Rust 1.94 or later"));
});

test("scripts/android builds for the phone that is plugged in, and starts the app on it", ({ machine }) => {
  machine.addAndroidFolders();
  machine.write("checkout/src-tauri/tauri.conf.json", JSON.stringify({ identifier: "org.example.ludo" }));
  expect(machine.run(["scripts/android"], { PHONE: "armeabi-v7a", ABIS: "arm" })).toMatchObject({ status: 0 });

  expect(machine.calls("npm run").at(-1)).toContain(`--config {"version":"${VERSION}"} --apk --split-per-abi --target armv7 -- --locked`);
  expect(machine.calls("adb").slice(1)).toEqual([
    "adb install -r target/android/ludo-arm.apk",
    "adb shell am start -n org.example.ludo/.MainActivity",
  ]);
  expect(read(machine.checkout, "src-tauri/gen/android/app/src/main/MainActivity.kt")).toMatch(/^package org.example.ludo\n[^]*fun share/m);
});

test("an Android release signs each APK and the AAB with the owner's key", ({ machine }) => {
  machine.addAndroidFolders();
  machine.write("my key.jks", "");
  const key = { ANDROID_KEYSTORE: join(machine.folder, "my key.jks"), ABIS: "arm arm64 x86_64" };
  expect(machine.run(["scripts/android", "--release"])).toMatchObject(stops("a key that you will keep"));
  expect(machine.run(["scripts/android", "--release"], key)).toMatchObject(stops("ANDROID_KEY_PASSWORD"));
  expect(machine.run(["scripts/android", "--release"], { ...key, ANDROID_KEY_PASSWORD: "hunter2" })).toMatchObject({ status: 0 });

  const signed = [...machine.calls("apksigner sign"), ...machine.calls("jarsigner")];
  expect(signed.map((call) => call.match(/my key.jks .* target\/android\/(\S+)/)[1]).sort()).toEqual([
    "ludo-arm.apk", "ludo-arm64.apk", "ludo-x86_64.apk", "ludo.aab",
  ]);
  expect(machine.calls("").join()).not.toMatch(/hunter2|adb install/);
});

test("scripts/ios asks for a team, and a release for an Xcode that Apple takes uploads from", ({ machine }) => {
  machine.becomeMac();
  machine.add("bin/xcodebuild", "echo Xcode 16.4");
  expect(machine.run(["scripts/ios"])).toMatchObject(stops("APPLE_DEVELOPMENT_TEAM"));
  expect(machine.run(["scripts/ios", "--release"], TEAM)).toMatchObject(stops("Xcode 26 or later"));
  expect(machine.run(["scripts/ios"], TEAM)).toMatchObject({ status: 0 });
});

test("scripts/ios lays our files over the project, and a second build forgets the first one's domain", ({ machine }) => {
  machine.becomeMac();
  const project = join(machine.checkout, "src-tauri/gen/apple");
  const entitlements = join(project, "ludo_iOS/ludo_iOS.entitlements");
  expect(machine.run(["scripts/ios"], { ...TEAM, LUDO_SERVER: "ludo.example.org", DEVICES })).toMatchObject({ status: 0 });

  expect(parse(read(entitlements))).toEqual({ "com.apple.developer.associated-domains": ["applinks:ludo.example.org"] });
  expect(machine.calls("xcodegen")).toEqual(["xcodegen generate --quiet --spec src-tauri/gen/apple/ludo.yml"]);
  for (const file of ["ludo.yml", "PrivacyInfo.xcprivacy", "Assets.xcassets/AppIcon.appiconset/AppIcon-512@2x.png"]) {
    expect(existsSync(join(project, file)), file).toBe(true);
  }
  expect(machine.calls("npm run").map((call) => call.includes(`{"version":"${VERSION}"}`))).toEqual([true, true]);
  expect(machine.calls("xcrun").at(-1)).toBe("xcrun devicectl device install app --device iphone-1 target/ios/ludo.ipa");

  expect(machine.run(["scripts/ios", "--release"])).toMatchObject({ status: 0 });
  expect(machine.calls("npm run").at(-1)).toContain("--no-sign");
  expect(existsSync(entitlements)).toBe(false);
});

test("scripts/ios says what to do about an iPhone that is new or old", ({ machine }) => {
  machine.becomeMac();
  expect(machine.run(["scripts/ios"], { ...TEAM, XCODE_FAILS: "yes" })).toMatchObject(stops("Register Device"));
  expect(machine.run(["scripts/ios"], { ...TEAM, DEVICES: OTHERS.join() }).stderr).toContain("For iOS 16, drag");
});

test("the server's address gives the domain of the app's links", ({ machine }) => {
  const config = (server) => machine.run(["node", "src-tauri/link-config.mjs", server]);
  expect(JSON.parse(config("Ludo.Example.org/family/").stdout).plugins["deep-link"].mobile).toEqual([
    { scheme: ["ludo"], appLink: false },
    { scheme: ["https"], host: "ludo.example.org", pathPrefix: ["/family/j/"], appLink: true },
  ]);
  for (const home of ["http://ludo.example.org", "192.168.1.5:7420", "laptop.local"]) expect(config(home).stdout).toBe("{}\n");
  expect(config("two words")).toMatchObject(stops("LUDO_SERVER is not an address"));
});
