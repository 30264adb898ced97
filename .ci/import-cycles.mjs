// Fails if Rust files of one crate import each other in a circle. A name that is imported through
// a re-export counts as imported from the file that defines it.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";

const USE = /^\s*(pub(?:\([^)]*\))? )?use ([^;]+);/gm;

/** `a::{b, c::{d as e}}` gives the paths a::b and a::c::d, each with the name that it goes by. */
function flatten(tree) {
  const [paths, prefixes] = [[], [[]]];
  for (const [, text, mark] of `${tree},`.matchAll(/([^{},]*)([{},])/g)) {
    const [own, alias] = text.trim().split(" as ");
    const path = [...prefixes.at(-1), ...own.split("::").filter(Boolean)];
    if (path.length > 1 && path.at(-1) === "self") path.pop();
    if (mark === "{") prefixes.push(path);
    else if (own) paths.push({ path, name: alias ?? path.at(-1) });
    if (mark === "}") prefixes.pop();
  }
  return paths;
}

function parse(file) {
  const source = readFileSync(file, "utf8").split("#[cfg(test)]\nmod ")[0].replace(/^\s*\/\/.*$/gm, "");
  const uses = [...source.matchAll(USE)].flatMap(([, pub, tree]) => flatten(tree).map((use) => ({ ...use, isExport: !!pub })));
  return { uses, code: source.replace(USE, "") };
}

const listed = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*/src/*.rs"], { encoding: "utf8" });
const files = new Map(listed.split("\n").filter(existsSync).map((file) => [file, parse(file)]));
const fileOf = (folder) => [".rs", "/mod.rs", "/lib.rs", "/main.rs"].map((end) => folder + end).find((file) => files.has(file));
const folderOf = (file) => (/^(mod|lib|main)\.rs$/.test(basename(file)) ? dirname(file) : file.slice(0, -3));

/** The file that defines what `path` names in `file`, or undefined for something from outside. */
function resolve(file, [first, ...rest], depth = 0) {
  if (!file || !first || depth > 20) return first ? undefined : file;
  const next = (module, path = rest) => resolve(module, path, depth + 1);
  if (first === "crate") return next(fileOf(file.replace(/\/src\/.*/, "/src")));
  if (first === "super") return next(fileOf(dirname(folderOf(file))));
  if (first === "self") return next(file);
  const child = /^[a-z]/.test(first) && fileOf(`${folderOf(file)}/${first}`);
  if (child) return next(child);
  const { uses, code } = files.get(file);
  if (new RegExp(`^(pub\\S* )?(async |const )*(struct|enum|trait|type|fn|const|static) ${first}\\b`, "m").test(code)) return file;
  const named = uses.find(({ name, path }) => name === first && path[0] !== first);
  if (named) return next(file, [...named.path, ...rest]);
  const globs = uses.filter(({ name, isExport }) => name === "*" && (isExport || depth === 0));
  return globs.map(({ path }) => (path[0] === first ? undefined : next(file, [...path.slice(0, -1), first]))).find(Boolean);
}

function importsOf(file) {
  const paths = new Set(files.get(file).code.match(/(?<![.\w:])(?:[A-Za-z_]\w*::)*[A-Za-z_]\w*/g));
  const isModuleAlone = (path) => !path.includes("::") && /^[a-z]/.test(path) && !new RegExp(`(?<![.\\w])${path}\\(`).test(files.get(file).code);
  const named = [...paths].filter((path) => !isModuleAlone(path) && !/^(self|super|crate)$/.test(path));
  return new Set(named.map((path) => resolve(file, path.split("::"))).filter((other) => other && other !== file));
}

const [done, trail] = [new Set(), []];
function visit(file) {
  if (trail.includes(file)) {
    console.error(`These import each other in a circle: ${[...trail.slice(trail.indexOf(file)), file].join(" -> ")}`);
    process.exitCode = 1;
  } else if (!done.has(file)) {
    trail.push(file);
    importsOf(file).forEach(visit);
    done.add(trail.pop());
  }
}
[...files.keys()].forEach(visit);
