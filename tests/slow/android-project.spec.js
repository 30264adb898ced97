// Runs scripts/android with Tauri's real command line, as far as it goes with no SDK: it generates
// the project, and the crates' build scripts add to it. Cargo only checks, so that leaves no
// library, and Tauri stops there, before it would start Gradle.

import { execSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { read, ROOT, Tools, VERSION } from "../support/build-machine.js";

const APP = join(ROOT, "src-tauri/gen/android/app");
const { identifier } = JSON.parse(read(ROOT, "src-tauri/tauri.conf.json"));
const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);

function generate(server) {
  const tools = new Tools(test.info().outputPath("tools"));
  const real = (tool) => `${execSync(`command -v ${tool}`)}`.trim();
  tools.addAndroidFolders();
  const compilers = ["aarch64-linux-android", "armv7a-linux-androideabi", "i686-linux-android", "x86_64-linux-android"];
  for (const tool of [...compilers.flatMap((target) => [`${target}24-clang`, `${target}24-clang++`]), "llvm-ar", "llvm-ranlib", "llvm-readelf"]) {
    tools.add(`sdk/ndk/28.2/toolchains/llvm/prebuilt/linux-x86_64/bin/${tool}`);
  }
  tools.add("bin/rustup", `if [ "$1" = which ]; then echo "${tools.bin}/$2"; else echo aarch64-linux-android; fi`);
  tools.add("bin/rustc", `exec ${real("rustc")} "$@"`);
  tools.add("bin/cargo", `
    for word; do shift; case $word in build) set -- "$@" check ;; --release) ;; *) set -- "$@" "$word" ;; esac; done
    export RUSTC=${real("rustc")} CC_aarch64_linux_android=clang AR_aarch64_linux_android=llvm-ar
    export CFLAGS_aarch64_linux_android="-nostdlibinc -DRING_CORE_NOSTDLIBINC=1"
    export LIBSQLITE3_SYS_USE_PKG_CONFIG=1 SQLITE3_LIB_DIR=/nowhere
    # conda-forge has no standard library for Android, so there it is checked from its source.
    [ "$1" != check ] || [ -d "$($RUSTC --print sysroot)/lib/rustlib/aarch64-linux-android" ] || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    exec ${real("cargo")} "$@"`);
  const env = { ...process.env, PATH: `${tools.bin}:${process.env.PATH}`, ANDROID_HOME: join(tools.folder, "sdk"), NDK_HOME: "", LUDO_SERVER: server };
  const { stderr } = spawnSync("scripts/android", { cwd: ROOT, env, encoding: "utf8" });
  expect(stderr).toMatch(/`dev` profile[^]*Library artifact not found/);
}

/** The Gradle projects that the app is made of, by name. */
function libraries() {
  const settings = read(APP, "../tauri.settings.gradle");
  return Object.fromEntries([...settings.matchAll(/project\('(.*)'\).projectDir = new File\("(.*)"\)/g)].map(([, name, folder]) => [name, folder]));
}

function expectWholeProject() {
  const gradle = read(APP, "build.gradle.kts");
  const [major, minor, patch] = VERSION.split(".").map(Number);
  expect(all(read(APP, "tauri.properties"), /version\w+=(.*)/g)).toEqual([VERSION, `${major * 1e6 + minor * 1e3 + patch}`]);
  expect(all(gradle, /(?:namespace|applicationId) = "(.*)"/g)).toEqual([identifier, identifier]);

  const sources = join(APP, "src/main/java", ...identifier.split("."));
  const activity = read(sources, "MainActivity.kt");
  expect(activity).toBe(read(ROOT, "src-tauri/android/MainActivity.kt").replace("package identifier", `package ${identifier}`));
  expect(read(sources, "Voice.kt")).toContain(`package ${identifier}\n`);
  expect(read(APP, "src/main/AndroidManifest.xml")).toContain('android:authorities="${applicationId}.fileprovider"');
  expect(read(APP, "src/main/res/xml/file_paths.xml")).toMatch(/<cache-path [^>]*path="\."/);
  const parents = read(sources, "generated/WryActivity.kt") + read(sources, "generated/TauriActivity.kt");
  for (const member of all(activity, /override (\w+ \w+)/g)) expect(parents).toMatch(new RegExp(`(open|override) ${member}\\b`));

  const compileSdk = (folder) => Number(read(folder, "build.gradle.kts").match(/compileSdk = (\d+)/)[1]);
  const folders = libraries();
  expect(Object.keys(folders)).toContain(":tauri-plugin-deep-link");
  expect(read(ROOT, "scripts/android")).toContain(`PLATFORM=${compileSdk(APP)}\n`);
  for (const folder of [APP, ...Object.values(folders)]) {
    const uses = all(read(folder, folder === APP ? "tauri.build.gradle.kts" : "build.gradle.kts"), /project\("(.*)"\)/g);
    for (const name of uses) expect(compileSdk(folder), `${folder} uses ${name}`).toBeGreaterThanOrEqual(compileSdk(folders[name]));
  }

  const manifests = [APP, ...Object.values(folders)].map((folder) => read(folder, "src/main/AndroidManifest.xml"));
  manifests.push(read(APP, "src/release/AndroidManifest.xml"));
  expect(all(manifests.join(), /uses-permission android:name="android.permission.(\w+)"/g).sort()).toEqual(["ACCESS_LOCAL_NETWORK", "INTERNET", "VIBRATE"]);

  const icons = readdirSync(join(ROOT, "icons/app/android"), { recursive: true }).filter((file) => /\.(png|xml)$/.test(file));
  expect(icons).toContain("mipmap-anydpi-v26/ic_launcher.xml");
  for (const file of icons) {
    expect(readFileSync(join(APP, "src/main/res", file)).equals(readFileSync(join(ROOT, "icons/app/android", file))), file).toBe(true);
  }
  expect(read(APP, "src/main/res/values-night/ground.xml")).toContain('name="ground"');
}

const linkFilters = () => all(read(APP, "src/main/AndroidManifest.xml"), /(?:<data|<intent-filter) android:(\w+=".*")/g);

test("the Android project is whole, the first time and from a warm cache", () => {
  test.setTimeout(1_800_000);
  const verified = ['autoVerify="true"', 'scheme="https"', 'host="ludo.example.org"', 'pathPrefix="/j/"'];
  for (const [server, filters] of [["ludo.example.org", verified], ["ludo.example.org", verified], ["", []]]) {
    generate(server);
    expectWholeProject();
    expect(linkFilters()).toEqual(['scheme="ludo"', ...filters]);
  }
});
