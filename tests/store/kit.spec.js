// What `scripts/store-kit` runs.

import { test } from "../support/browser.js";
import { DEVICES, drawGraphics, takeScreenshots, writeListing } from "../support/store-kit.js";
import { LANGUAGES } from "../support/words.js";

const kit = process.env.LUDO_STORE_KIT;

for (const language of process.env.LUDO_LANGUAGES ? new Set(process.env.LUDO_LANGUAGES.split(" ")) : LANGUAGES) {
  test(`${language}: the listing`, () => writeListing(kit, language, Boolean(process.env.LUDO_SERVER)));
  test(`${language}: the graphics`, ({ newPhone }) => drawGraphics(kit, language, newPhone));
  for (const device of DEVICES) {
    test(`${language}: ${device.store}, ${device.name}`, ({ newPhone }) => takeScreenshots(kit, language, device, newPhone));
  }
}
