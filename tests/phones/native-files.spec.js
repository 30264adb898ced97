// Our own native files, held against each other and against the locked crates.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, test } from "@playwright/test";
import { parse } from "plist";

import { read, ROOT } from "../support/build-machine.js";

/** The crates that a build for this target uses. */
function crates(target) {
  const flags = ["metadata", "--locked", "--format-version=1", `--filter-platform=${target}`];
  const { packages } = JSON.parse(execFileSync("cargo", flags, { cwd: ROOT, maxBuffer: 2 ** 26 }));
  return packages.map(({ name, repository, manifest_path: manifest }) => ({ name, repository, folder: dirname(manifest) }));
}

test("each method that Rust calls on the activity is kept, with the same signature", () => {
  const calls = read(ROOT, "src-tauri/src/phone/android.rs").matchAll(/call_method\(\s*activity,\s*"(\w+)",\s*"(.*?)"/g);
  const kept = read(ROOT, "src-tauri/android/MainActivity.kt").matchAll(/@Keep\s+fun (\w+)\(([^)]*)\)( \{|: Boolean)/g);
  const signature = (parameters, result) => `(${parameters.replace(/\s*\w+: String,?\s*/g, "Ljava/lang/String;")})${result === " {" ? "V" : "Z"}`;
  const called = [...calls].map(([, name, types]) => name + types);
  expect(called).toContain("share(Ljava/lang/String;)V");
  expect([...kept].map(([, name, parameters, result]) => name + signature(parameters, result)).sort()).toEqual(called.sort());
});

test("every native plugin is the Tauri project's, and exports what Xcode 27 needs to link it", () => {
  const isTauris = ({ name }) => /^tauri($|-plugin-)/.test(name);
  const [android, ios] = ["aarch64-linux-android", "aarch64-apple-ios"].map((target) => crates(target).filter(isTauris));
  for (const { name, repository } of [...android, ...ios]) expect(repository, name).toMatch(/^https:\/\/github.com\/tauri-apps\//);

  const swift = ios.flatMap(({ folder }) =>
    readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".swift")).map((file) => read(folder, file)));
  const exported = swift.flatMap((source) => source.match(/@_cdecl\(".*"\)\s+\w+/g) ?? []);
  expect(exported.join()).toContain("init_plugin_haptics");
  expect(exported.filter((declaration) => !declaration.endsWith("public"))).toEqual([]);
});

test("Info.ios.plist has the app's link scheme, its languages, and a scene delegate that exists", () => {
  const info = parse(read(ROOT, "src-tauri/Info.ios.plist"));
  const [{ scheme }] = JSON.parse(read(ROOT, "src-tauri/tauri.conf.json")).plugins["deep-link"].mobile;
  expect(info.CFBundleURLTypes.flatMap((type) => type.CFBundleURLSchemes)).toEqual(scheme);
  const languages = readdirSync(join(ROOT, "locales")).filter((file) => file.endsWith(".ftl"));
  expect(info.CFBundleLocalizations.map((tag) => `${tag}.ftl`)).toEqual(languages);

  const [scene] = info.UIApplicationSceneManifest.UISceneConfigurations.UIWindowSceneSessionRoleApplication;
  const tao = crates("aarch64-apple-ios").find(({ name }) => name === "tao");
  expect(read(tao.folder, "src/platform_impl/ios/scene.rs")).toContain(`#[name = "${scene.UISceneDelegateClassName}"]`);
});

test("the privacy manifest gives a reason for reading files' times, and for SQLite's look at the disk", () => {
  expect(parse(read(ROOT, "src-tauri/ios/PrivacyInfo.xcprivacy"))).toEqual({
    NSPrivacyTracking: false,
    NSPrivacyAccessedAPITypes: [
      { NSPrivacyAccessedAPIType: "NSPrivacyAccessedAPICategoryFileTimestamp", NSPrivacyAccessedAPITypeReasons: ["C617.1"] },
      { NSPrivacyAccessedAPIType: "NSPrivacyAccessedAPICategoryDiskSpace", NSPrivacyAccessedAPITypeReasons: ["E174.1"] },
    ],
  });
});

test("each iOS icon has the size in its name, and no alpha channel", () => {
  const [folder, RGB] = [join(ROOT, "icons/app/ios"), 2];
  expect(readdirSync(folder)).toHaveLength(18);
  for (const name of readdirSync(folder)) {
    const [png, [, points, scale]] = [readFileSync(join(folder, name)), name.match(/([\d.]+)@(\d)x/)];
    const found = { side: png.readUInt32BE(16), colours: png[25], hasClearColour: png.includes("tRNS") };
    expect(found, name).toEqual({ side: points * scale, colours: RGB, hasClearColour: false });
  }
});
