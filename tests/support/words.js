import { readdirSync, readFileSync } from "node:fs";

export const LANGUAGES = readdirSync(new URL("../../locales", import.meta.url)).flatMap((file) => file.match(/.+(?=\.ftl$)/) ?? []);

/** Looks up a language's messages that are one plain line. */
export function wordsOf(language) {
  const text = readFileSync(new URL(`../../locales/${language}.ftl`, import.meta.url), "utf8");
  return (id) => text.match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}
