// Prints what Tauri's config needs so that a server's room links open the app.

import { readFileSync } from "node:fs";
import { isIP } from "node:net";

const typed = process.argv[2].trim();
const address = typed.includes("://") ? typed : `https://${typed}`;
if (!URL.canParse(address) || !/^https?:/i.test(address)) {
  console.error(`LUDO_SERVER is not an address such as https://ludo.example.org: ${typed}`);
  process.exit(1);
}

const { protocol, hostname: host, port, pathname } = new URL(address);
// The phones fetch a domain's proof over https, from the usual port.
const isPublic = protocol === "https:" && !port && !isIP(host) && /\.(?!(local|lan|arpa)$)[^.]+$/.test(host);
const { plugins } = JSON.parse(readFileSync(new URL("tauri.conf.json", import.meta.url)));
const web = { scheme: ["https"], host, pathPrefix: [`${pathname.replace(/\/+$/, "")}/j/`], appLink: true };
const mobile = [...plugins["deep-link"].mobile, web];
console.log(JSON.stringify(isPublic ? { plugins: { "deep-link": { mobile } } } : {}));
