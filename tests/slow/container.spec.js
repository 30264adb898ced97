// deploy/Dockerfile and deploy/compose.yaml, with podman. The image gets the server that the suite has built.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "../support/browser.js";
import { ROOT } from "../support/build-machine.js";
import { binary, freePort, stop } from "../support/processes.js";

const [IMAGE, NAME] = ["localhost/ludo-test", `ludo-test-${process.pid}`];
const podman = (...args) => execFileSync("podman", args, { cwd: ROOT, encoding: "utf8" }).trim();
const isHealthy = (name) => spawnSync("podman", ["healthcheck", "run", name]).status === 0;

test.describe.configure({ mode: "serial", timeout: 600_000 });

test.beforeAll(({}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  // Podman asks for a million open files, which is more than some machines give.
  process.env.CONTAINERS_CONF = join(outputDir, "containers.conf");
  writeFileSync(process.env.CONTAINERS_CONF, '[containers]\ndefault_ulimits = ["nofile=1024:1024", "nproc=1024:1024"]');
  execFileSync("strip", ["-o", join(outputDir, "ludo-server"), binary("ludo-server")]);
  const contexts = [`server=${outputDir}`, `debian:trixie-slim=container-image://${process.env.LUDO_BASE_IMAGE}`];
  // The other format has no health checks.
  podman("build", "--format=docker", "--pull=never", "--network=none", ...contexts.map((context) => `--build-context=${context}`), "-f", "deploy/Dockerfile", "-t", IMAGE, ".");
});

test.afterEach(() => {
  podman("rm", "--force", "--ignore", NAME);
  podman("volume", "rm", "--force", NAME);
});

test("a game outlasts its container, in the volume of a plain user", async ({ newPhone }) => {
  const address = `127.0.0.1:${await freePort()}`;
  const start = async () => {
    const settings = [`--env=LUDO_PUBLIC_URL=http://${address}`, "--env=LUDO_COMPUTER_DELAY_MS=0"];
    podman("run", "--detach", "--name", NAME, "--publish", `${address}:7420`, "--volume", `${NAME}:/data`, ...settings, IMAGE);
    await expect.poll(() => isHealthy(NAME)).toBe(true);
  };
  await start();
  console.log(`The image has ${Math.round(podman("image", "inspect", "--format={{.Size}}", IMAGE) / 1e6)} MB`);
  expect(execFileSync("ps", ["-o", "uid=", podman("inspect", "--format={{.State.Pid}}", NAME)], { encoding: "utf8" }).trim()).toBe("999");

  const [ana, omar] = [await newPhone({ baseURL: `http://${address}` }), await newPhone()];
  await omar.join(await ana.host("Ana", "Quick", "2"), "Omar");
  await ana.start(2);
  podman("stop", NAME);
  expect(podman("inspect", "--format={{.State.ExitCode}}", NAME), "it stops when asked").toBe("0");
  podman("rm", NAME);
  await start();
  await Promise.all([ana.playToTheEnd(), omar.playToTheEnd()]);
  await expect(omar.page.getByText("Dice: Checked")).toBeVisible();

  podman("exec", NAME, "ludo-server", "backup", "/data/backup.sqlite");
  execFileSync("rm", [join(podman("volume", "inspect", "--format={{.Mountpoint}}", NAME), "ludo-server/ludo.sqlite")]);
  await expect.poll(() => isHealthy(NAME), "with no database").toBe(false);
});

test("the compose file serves its domain on the usual ports", async ({}, { outputDir }) => {
  const [socket, override, http] = [`/tmp/${NAME}.sock`, join(outputDir, "override.yaml"), `127.0.0.1:${await freePort()}`];
  mkdirSync(outputDir, { recursive: true });
  // Only loopback is published, and no real authority is asked. tests/operations/ gets a certificate.
  writeFileSync(override, `services: { ludo: { ports: !override ["${http}:80"], ulimits: { nofile: 1024, nproc: 1024 }, environment: { LUDO_ACME_DIRECTORY: "https://127.0.0.1:1/" } } }`);
  const env = { ...process.env, DOCKER_HOST: `unix://${socket}`, LUDO_IMAGE: IMAGE, LUDO_DOMAIN: "ludo.example.org" };
  const compose = (...args) => execFileSync("docker-compose", ["-p", NAME, "-f", "deploy/compose.yaml", "-f", override, ...args], { cwd: ROOT, env, encoding: "utf8" });
  const engine = spawn("podman", ["system", "service", "--time=0", env.DOCKER_HOST], { stdio: "inherit" });
  try {
    await expect.poll(() => existsSync(socket)).toBe(true);
    compose("up", "--detach", "--no-build");
    await expect.poll(() => isHealthy(`${NAME}-ludo-1`)).toBe(true);
    const { headers } = await fetch(`http://${http}/j/7K3M9QXA`, { redirect: "manual" });
    expect(headers.get("location")).toBe("https://ludo.example.org/j/7K3M9QXA");
    compose("exec", "ludo", "ludo-server", "backup", "/data/backup.sqlite");
  } finally {
    compose("down", "--volumes");
    await stop(engine);
  }
});
