// The screen reader Orca, whose debug log shows what it says.

import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { stop } from "./processes.js";

/** Orca would write its log in blocks, long after it has spoken. */
const CUSTOMIZATIONS = "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n";

export class Orca {
  async start(folder) {
    this.log = join(folder, "orca.log");
    mkdirSync(join(folder, "orca"), { recursive: true });
    writeFileSync(join(folder, "orca/orca-customizations.py"), CUSTOMIZATIONS);
    const env = { ...process.env, LANGUAGE: "en", GSETTINGS_BACKEND: "memory", XDG_DATA_HOME: folder };
    // Orca reads only the active window, and it takes a window manager to make one active.
    this.windowManager = spawn("matchbox-window-manager", { stdio: "inherit" });
    this.child = spawn("orca", ["--debug-file", this.log], { env, stdio: "inherit" });
    await expect.poll(() => this.said()).toContain("Screen reader on.");
    return this;
  }

  said() {
    const log = existsSync(this.log) ? readFileSync(this.log, "utf8") : "";
    return [...log.matchAll(/SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|$)/gm)].map(([, words]) => words.trim());
  }

  async close() {
    await stop(this.child, "SIGKILL");
    await stop(this.windowManager);
  }
}
