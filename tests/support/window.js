// The real app in its real window, driven through WebKit's WebDriver.

import { execSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, expect } from "./browser.js";
import { hurry, playToTheEnd } from "./play.js";
import { binary, freePort, stop } from "./processes.js";

export { expect };

class App {
  home = mkdtempSync(join(tmpdir(), "ludo-"));
  saves = join(this.home, "app.familyludo.ludo", "saves");

  store(key, value) {
    mkdirSync(this.saves, { recursive: true });
    writeFileSync(join(this.saves, `${key}.json`), JSON.stringify(value));
  }

  /** `server` is the usual one, `link` what the system would start the app with, and `nearby` where it would host. */
  launch({ server = "", link, nearby = "127.0.0.1:0", hasScreenReader = false } = {}) {
    Object.assign(this, { nearby, hasScreenReader });
    return this.drive([binary("ludo"), ...(link ? [link] : [])], server);
  }

  /** Opens a page in WebKitGTK's own browser, in place of the app. */
  browse(page) {
    const browser = execSync("ls /usr/lib*/*/webkit2gtk-4.*/MiniBrowser /usr/lib*/webkit2gtk-4.*/MiniBrowser 2>&- || true");
    return this.drive([`${browser}`.split("\n")[0], "--automation"], "", page);
  }

  async drive(command, server, page) {
    this.url = `http://127.0.0.1:${await freePort()}`;
    const env = { ...process.env, LANGUAGE: "en", TAURI_WEBVIEW_AUTOMATION: "true", GSETTINGS_BACKEND: "memory" };
    Object.assign(env, { LUDO_SERVER: server, LUDO_NEARBY: this.nearby });
    if (!this.hasScreenReader) env.NO_AT_BRIDGE = "1";
    for (const kind of ["DATA", "CACHE", "CONFIG"]) env[`XDG_${kind}_HOME`] = this.home;
    this.driver = spawn("WebKitWebDriver", [`--port=${new URL(this.url).port}`], { env, cwd: this.home, stdio: "ignore" });
    await expect(() => this.call("GET", "/status")).toPass();

    // The shell leaves the app's process id behind, for `kill`.
    const args = ["-c", 'echo $$ >"$0/pid" && exec "$@"', this.home, ...command];
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary: "/bin/sh", args } } };
    this.url += `/session/${(await this.call("POST", "/session", { capabilities })).sessionId}`;
    if (page) await this.call("POST", "/url", { url: page });
    await expect.poll(() => this.text("main")).not.toBeNull();
    // What a screen reader has time to say depends on the real pace.
    if (!this.hasScreenReader) await this.evaluate(hurry);
  }

  async kill() {
    if (this.driver) {
      const pid = Number(readFileSync(join(this.home, "pid"), "utf8"));
      process.kill(pid, "SIGKILL");
      // Until it has gone it keeps its name on the bus, and the next app would hand over to it.
      await expect.poll(() => existsSync(`/proc/${pid}`), { intervals: [20] }).toBe(false);
      await stop(this.driver);
      this.driver = null;
    }
  }

  async call(method, path, body) {
    const { value } = await (await fetch(this.url + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  evaluate(script, ...args) {
    return this.call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  text(selector) {
    return this.evaluate((selector) => document.querySelector(selector)?.textContent ?? null, selector);
  }

  tapAt({ x, y }) {
    const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return this.call("POST", "/actions", { actions: [{ type: "pointer", id: "finger", actions }] });
  }

  /** Taps the buttons whose words start with these, each once it is ready. */
  async tap(...names) {
    const find = (name) => {
      const words = (button) => button.getAttribute("aria-label") ?? (button.querySelector("b") ?? button).textContent;
      const ready = [...document.querySelectorAll("button:not([aria-disabled], :disabled), label")];
      const button = ready.findLast((button) => words(button).startsWith(name));
      if (!button || document.querySelector(".settling") || document.querySelector("dialog")?.getAnimations().length) return null;
      // At the edge it could lie under the footer.
      button.scrollIntoView({ block: "center" });
      const box = button.getBoundingClientRect();
      // A sheet is in the page for a moment before it is shown.
      if (box.width === 0) return null;
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    for (const name of names) {
      let point;
      await expect.poll(async () => (point = await this.evaluate(find, name)), name).not.toBeNull();
      await this.tapAt(point);
    }
  }

  async type(text) {
    await expect.poll(() => this.text("label.field")).not.toBeNull();
    const field = await this.call("POST", "/element", { using: "css selector", value: "label.field input" });
    await this.call("POST", `/element/${Object.values(field)[0]}/value`, { text });
  }

  playToTheEnd() {
    return playToTheEnd({ evaluate: (script) => this.evaluate(script), tap: (point) => this.tapAt(point) });
  }

  async screenshot() {
    return Buffer.from(await this.call("GET", "/screenshot"), "base64");
  }
}

export const test = base.extend({
  app: async ({}, use, info) => {
    const app = new App();
    await use(app);
    if (info.status !== info.expectedStatus) {
      await app.screenshot().then((png) => writeFileSync(info.outputPath("failure.png"), png), console.error);
    }
    await app.kill();
    // WebKit's helpers outlive the app by a moment, and go on writing their caches.
    await expect(() => rmSync(app.home, { recursive: true, force: true })).toPass();
  },
});
