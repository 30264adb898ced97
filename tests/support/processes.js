import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const target = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../target");

export const binary = (name) => resolve(target, "debug", name);

export async function stop(child, signal = "SIGTERM") {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "exit");
  }
}

/** A real server on a free port of loopback. */
export async function startServer() {
  const child = spawn(binary("ludo-server"), ["--listen", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface({ input: child.stdout })) {
    return { url: line.match(/http:\S+/)[0], child };
  }
  throw new Error("the server stopped before it gave its address");
}
