import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

import { binary } from "./processes.js";

/** Runs `ludo-arena load`. Once play has begun, it gives the promise of its report and exit status. */
export async function load(servers, flags) {
  const child = spawn(binary("ludo-arena"), ["load", ...servers.map(({ url }) => url), ...flags.split(" "), "--json"]);
  const ended = Promise.all([text(child.stdout), once(child, "close")]);
  let said = "";
  await once(child.stderr.on("data", (more) => (said += more)), "data");
  return { report: ended.then(([json, [status]]) => ({ ...JSON.parse(json || "{}"), status, said })) };
}

export async function metric({ url }, name) {
  return Number((await (await fetch(`${url}/metrics`)).text()).match(new RegExp(`^${name} (.*)$`, "m"))[1]);
}
