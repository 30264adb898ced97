// Pebble, a certificate authority for tests, with a name server that points every name at loopback.

import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";

import { expect } from "@playwright/test";

import { freePort, stop } from "./processes.js";

export function getText(url, options) {
  return new Promise((resolve, reject) => {
    get(url, options, async (response) => resolve({ status: response.statusCode, text: await text(response), certificate: response.serial }))
      .on("error", reject)
      .prependListener("response", (response) => (response.serial = response.socket.getPeerCertificate().serialNumber));
  });
}

export class Pebble {
  /** It looks for a server that asks for a certificate at `tlsPort`, and not at 443. */
  async start(folder, tlsPort) {
    const [certificate, privateKey, config] = ["pebble.pem", "pebble.key", "pebble.json"].map((name) => join(folder, name));
    const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"];
    execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=pebble", ...extensions, "-keyout", privateKey, "-out", certificate], { stdio: "pipe" });
    const addresses = [];
    while (addresses.length < 4) addresses.push(`127.0.0.1:${await freePort()}`);
    const [listenAddress, managementListenAddress, dns, dnsManagement] = addresses;
    writeFileSync(config, JSON.stringify({ pebble: { listenAddress, managementListenAddress, certificate, privateKey, tlsPort, httpPort: tlsPort } }));

    const onlyDns = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6="];
    this.children = [
      spawn("pebble-challtestsrv", [`-dns01=${dns}`, `-management=${dnsManagement}`, ...onlyDns], { stdio: "ignore" }),
      spawn("pebble", ["-config", config, "-dnsserver", dns], { stdio: "ignore" }),
    ];
    this.flags = ["--acme-directory", `https://${listenAddress}/dir`, "--acme-root", certificate];
    const ask = async (path) => (await getText(`https://${managementListenAddress}${path}`, { ca: readFileSync(certificate) })).text;
    await expect(async () => {
      await fetch(`http://${dnsManagement}`);
      [this.root, this.intermediate] = [await ask("/roots/0"), await ask("/intermediates/0")];
    }).toPass();
    return this;
  }

  async close() {
    await Promise.all(this.children.map((child) => stop(child, "SIGKILL")));
  }
}
