// A machine on which every tool of a phone build is a few lines of shell that log their call.
// It shows that the scripts' own lines work, and nothing about the tools.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { test as base } from "@playwright/test";

export const ROOT = join(import.meta.dirname, "../..");
export const read = (...path) => readFileSync(join(...path), "utf8");
export const VERSION = read(ROOT, "Cargo.toml").match(/^version = "(.*)"$/m)[1];

/** Leaves the files where Tauri's command line, Gradle and Xcode do. */
const NPM = `
app=gen/android/app apple=gen/apple
case "$*" in
  ci*) mkdir node_modules ;;
  *"android init"*) mkdir -p $app/src/main/res && echo "package org.example.ludo" >$app/src/main/MainActivity.kt ;;
  *--apk*) for abi in $ABIS; do mkdir -p $app/build/outputs/apk/$abi/release && touch $app/build/outputs/apk/$abi/release/app.apk; done ;;
  *--aab*) mkdir -p $app/build/outputs/bundle/universalRelease && touch $app/build/outputs/bundle/universalRelease/app.aab ;;
  *"ios init"*) mkdir -p $apple/ludo_iOS $apple/Assets.xcassets/AppIcon.appiconset ;;
  *"ios build"*) [ -z "$XCODE_FAILS" ] && mkdir -p $apple/build/arm64 && touch $apple/build/arm64/Ludo.ipa ;;
esac`;

export class Tools {
  constructor(folder) {
    this.folder = folder;
    this.bin = join(folder, "bin");
    this.write("calls", "");
  }

  write(path, text, mode) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), text, { mode });
  }

  add(path, body = "") {
    this.write(path, `#!/bin/sh\necho "\${0##*/} $*" >>"${this.folder}/calls"\n${body}\n`, 0o755);
  }

  calls(start) {
    return read(this.folder, "calls").split("\n").filter((call) => call.startsWith(start));
  }

  /** Empty folders and files of the names that `scripts/android` and Tauri look for. */
  addAndroidFolders() {
    this.write("sdk/platforms/android-37/empty", "");
    this.write("sdk/ndk/28.2/source.properties", "Pkg.Revision = 28.2.0\n");
    this.add("sdk/build-tools/37.0.0/apksigner", 'echo "SHA-256 digest: ab12"');
    this.add("sdk/platform-tools/adb", 'case "$*" in *getprop*) printf "%s\\r\\n" "$PHONE" ;; esac');
  }
}

class BuildMachine extends Tools {
  constructor(folder) {
    super(folder);
    this.checkout = join(folder, "checkout");
    const filter = (path) => !/(node_modules|\/gen)$/.test(path);
    for (const part of ["scripts", "src-tauri", "icons", "Cargo.toml", "Cargo.lock"]) {
      cpSync(join(ROOT, part), join(this.checkout, part), { recursive: true, filter });
    }
    for (const source of ["client", "core", "locales", "server/api"]) this.write(`checkout/${source}/Cargo.toml`, "");
    this.write("checkout/ui/dist/index.html", "");
    this.add("checkout/ui/build.sh");
    this.write("lib/rustlib/wasm32-unknown-unknown/empty", "");
    this.add("bin/rustup", `[ "$1" != which ] || echo "${this.bin}/$2"`);
    this.add("bin/rustc", `if [ "$1" = --version ]; then echo "rustc 1.94.0"; else echo "${folder}"; fi`);
    this.add("bin/npm", NPM);
    this.add("bin/javac", "echo javac 21.0.4");
    for (const tool of ["cargo", "cc", "keytool", "jarsigner", "xcode-select"]) this.add(`bin/${tool}`);
  }

  becomeMac() {
    this.add("bin/uname", "echo Darwin");
    this.add("bin/xcodebuild", "echo Xcode 26.1");
    this.add("bin/xcrun", `case "$1 $2" in
      "devicectl list") echo '{"result":{"devices":['"$DEVICES"']}}' >"$6" ;;
    esac`);
    for (const tool of ["xcodegen", "pod", "idevicesyslog"]) this.add(`bin/${tool}`);
  }

  run([command, ...args], env = {}) {
    const own = { HOME: this.folder, JAVA_HOME: this.folder, ANDROID_HOME: join(this.folder, "sdk"), PATH: `${this.bin}:${process.env.PATH}` };
    return spawnSync(command, args, { cwd: this.checkout, env: { ...own, ABIS: "arm64", ...env }, encoding: "utf8" });
  }
}

export const test = base.extend({
  machine: ({}, use, info) => use(new BuildMachine(info.outputPath("machine"))),
});
