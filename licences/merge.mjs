// Prints one text from the lists that cargo-about has made of each program, with what is no crate added.
// ui/src/screens/licences.rs reads it by its lines that begin with LICENCE and USED BY.

import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** For each licence's name, each of its wordings with those who use it. */
const licences = new Map();

function add(name, text, users) {
  const wordings = licences.get(name) ?? licences.set(name, new Map()).get(name);
  // A phone is narrower than the lines of a licence's file.
  const wording = text.replaceAll("\r", "").trim().split(/\n\s*\n/).map((paragraph) => paragraph.replaceAll(/\s+/g, " ").trim()).join("\n\n");
  wordings.set(wording, new Set([...(wordings.get(wording) ?? []), ...users]));
}

for (const list of process.argv.slice(2)) {
  for (const { name, text, source_path, used_by } of JSON.parse(readFileSync(list, "utf8")).licenses) {
    // A notice that was found at the head of a source file comes with that file's code.
    const notice = /\.(rs|c|h)$/.test(source_path) ? text.replace(/^(.*(?:SOFTWARE|DAMAGE)\.).*/s, "$1") : text;
    // A crate that is published without its licence's file gets the standard text, which has blanks.
    add(name, notice.replace(/<year> <[\w ]+>/, "the authors of each crate named above"), used_by.map(({ crate }) => `${crate.name} ${crate.version}`));
  }
}
add("SIL Open Font License 1.1", read("../ui/static/fonts/OFL.txt"), ["the typeface Nunito"]);
for (const { name, text, users } of JSON.parse(read("others.json"))) add(name, text, users);

// The byte order mark tells a browser that this is UTF-8.
console.log("\uFEFFLudo and its server are built with these works. A name with a version is a Rust crate, whose source is published under that name.");
for (const name of [...licences.keys()].sort()) {
  console.log(`\n\nLICENCE: ${name}`);
  const wordings = [...licences.get(name)].map(([text, users]) => `\nUSED BY: ${[...users].sort().join(", ")}\n\n${text}`);
  console.log(wordings.sort().join("\n"));
}
