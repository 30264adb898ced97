// A stand-in for a browser's push service. It decrypts by RFC 8291 with Node's own primitives.

import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

export class PushService {
  #key = createECDH("prime256v1");
  #auth = randomBytes(16);
  /** While true it takes requests, and never answers. */
  hangs = false;
  /** Each with its text, its claims, and the key that signed those. */
  pushes = [];

  async open() {
    this.http = createServer(async (request, response) => {
      if (this.hangs) return;
      const [{ headers }, body] = [request, await buffer(request)];
      const { signer, claims } = signed(headers.authorization);
      const hoursLeft = (claims.exp - Date.now() / 1000) / 3600;
      // As RFC 8030 and RFC 8292 ask.
      if (!headers.ttl || headers["content-encoding"] !== "aes128gcm") return response.writeHead(400).end();
      if (!signer || claims.aud !== this.url || hoursLeft < 0 || hoursLeft > 24) return response.writeHead(403).end();
      if (body.length > 4096) return response.writeHead(413).end();
      // A phone that dozes is woken for nothing less.
      if (headers.urgency === "high") this.pushes.push({ text: this.#decrypt(body), signer, claims });
      response.writeHead(201).end();
    });
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.http.address().port}`;
    const keys = { p256dh: this.#key.generateKeys("base64url"), auth: this.#auth.toString("base64url") };
    this.subscription = { endpoint: `${this.url}/browser`, expirationTime: null, keys };
    return this;
  }

  #decrypt(body) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#key.getPublicKey(), sender]);
    const secret = derive(this.#key.computeSecret(sender), this.#auth, info, 32);
    const [key, nonce] = [derive(secret, salt, "Content-Encoding: aes128gcm\0", 16), derive(secret, salt, "Content-Encoding: nonce\0", 12)];
    const cipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return `${padded.subarray(0, padded.lastIndexOf(2))}`;
  }

  close() {
    this.http.close();
    this.http.closeAllConnections();
  }
}

function signed(authorization) {
  const [, head, claims, signature, signer] = authorization.match(/^vapid t=(.*)\.(.*)\.(.*), k=(.*)$/);
  const point = Buffer.from(signer, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const isSigned = verify("sha256", Buffer.from(`${head}.${claims}`), { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url"));
  return { signer: isSigned ? signer : null, claims: JSON.parse(Buffer.from(claims, "base64url")) };
}

/** Runs in the page. Chromium cannot subscribe with no internet, so it is handed this subscription. */
export function subscribeTo(subscription) {
  const bytesOf = (key) => Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0)).buffer;
  const made = () => ({
    options: { applicationServerKey: bytesOf(localStorage.subscribedWith) },
    toJSON: () => subscription,
    unsubscribe: async () => delete localStorage.subscribedWith,
  });
  PushManager.prototype.getSubscription = async () => (localStorage.subscribedWith ? made() : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if ((localStorage.subscribedWith ??= applicationServerKey) !== applicationServerKey) throw new DOMException("it has another key", "InvalidStateError");
    return made();
  };
}
