import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const target = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../target");

/** `LUDO_BINARIES` names a folder of installed ones, to test those in place of the debug build. */
export const binary = (name) => resolve(process.env.LUDO_BINARIES ?? resolve(target, "debug"), name);

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function stop(child, signal = "SIGTERM") {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "exit");
  }
}

/** A real server on a free port of loopback, with a new database. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "ludo-"));
  /** What it has written to its log. */
  log = "";

  /** For its first start. 0 is any free one. */
  port = 0;

  program = binary("ludo-server");

  constructor(database) {
    this.database = database ?? join(this.folder, "ludo.sqlite");
  }

  /** `wrapper` is a command to run it under. A second start takes the same port and database. */
  async start(flags = [], wrapper = []) {
    const listen = `127.0.0.1:${this.url ? new URL(this.url).port : this.port}`;
    const own = ["--listen", listen, "--database", this.database, "--computer-delay-ms", "0"];
    const [command, ...args] = [...wrapper, this.program, ...own, ...flags];
    this.child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], env: { ...process.env, XDG_DATA_HOME: this.folder } });
    this.child.stderr.on("data", (text) => (this.log += text));
    for await (const line of createInterface({ input: this.child.stdout })) {
      this.url = line.match(/https?:\S+/)[0];
      return this;
    }
    throw new Error(`the server stopped before it gave its address: ${this.log}`);
  }

  async restart(flags) {
    await stop(this.child, "SIGKILL");
    await this.start(flags);
  }

  /** Starts again with this config file. */
  async configure(toml, flags = []) {
    writeFileSync(join(this.folder, "ludo.toml"), toml);
    await this.restart(["--config", join(this.folder, "ludo.toml"), ...flags]);
  }

  /** Runs an operator's command, and gives what it printed. */
  order(...args) {
    return execFileSync(this.program, [...args, "--database", this.database], { encoding: "utf8" });
  }

  async close() {
    await stop(this.child);
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Calls the API as another program would. */
  async call(path, body, token) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${this.url}/api/v1${path}`, { method: body ? "POST" : "GET", body: body ? JSON.stringify(body) : null, headers });
    return response.json();
  }
}
