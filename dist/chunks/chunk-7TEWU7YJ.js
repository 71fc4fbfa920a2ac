import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  OwnedFolder,
  lookAt,
  readStart
} from "./chunk-AGC7S6NN.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/reports/out-folder.ts
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
var INVENTORY = ".hotline-files";
var IGNORED = [
  "# Hotline's reports",
  "/.gitignore",
  `/${INVENTORY}`,
  ...["json", "md", "html"].map((extension) => `/report.${extension}`),
  ...["base.txt", "head.txt", "diff"].map((extension) => `/annotated/*.${extension}`),
  "/profiles/*grind.out.*",
  ...["bencher.json", "benchmark-action.json", "report.csv", "speedscope.json"].map((name) => `/exports/${name}`),
  ...["json", "csv", "svg"].map((extension) => `/history.${extension}`),
  "/bisect.json",
  "/last-run.bin"
];
var REMOVABLE = /^(annotated\/[\w.=@-]+\.(txt|diff)|profiles\/\w+grind\.out\.[\w.=@-]+)$/;
var REPORT_START = /^\{\s*"schema":\s*\d+,\s*"verdict":/;
var COMPANIONS = {
  "history.json": /^\{\s*"schema":\s*\d+,\s*"commits":/,
  "history.csv": /^commit,label,date,subject,metric,/,
  "history.svg": /^<svg [^>]*>\s*<title>Instructions and size over time</,
  "bisect.json": /^\{\s*"schema":\s*\d+,\s*"commit":/,
  "last-run.bin": /^Hotline \S+: the last run\n/
};
var BATCH = 1 << 16;
function makeFolder(directory) {
  return explained(directory, () => {
    const folder = OwnedFolder.at(directory);
    const path = join(directory, ".gitignore");
    const lines = startOf(path).trimEnd().split("\n");
    const isOutdated = lines[0] === IGNORED[0] && lines.length < IGNORED.length && lines.every((line) => IGNORED.includes(line));
    if (!lookAt(path) || isOutdated) folder.write(".gitignore", batches(IGNORED));
    return folder;
  });
}
function checkFolder(directory, names = ["report.json", "report.md", "report.html"]) {
  explained(directory, () => {
    const link = names.map(dirname).find((name) => name !== "." && lookAt(join(directory, name))?.isSymbolicLink());
    if (link) refuse(directory, link, "is a link, which Hotline does not write through");
    if (!lookAt(join(directory, INVENTORY)) && REPORT_START.test(startOf(join(directory, "report.json")))) return;
    const own = new Set(inventory(directory));
    refuseTaken(directory, names, (name) => own.has(name));
  });
}
function checkCompanions(directory, names) {
  explained(
    directory,
    () => refuseTaken(directory, names, (name) => COMPANIONS[name].test(startOf(join(directory, name))))
  );
}
function replaceFiles(directory, files) {
  const names = [...files.keys()];
  checkFolder(directory, names);
  const folder = makeFolder(directory);
  explained(directory, () => {
    const isFile = (name) => lookAt(join(directory, name))?.isDirectory() === false;
    for (const name of inventory(directory)) if (REMOVABLE.test(name) && isFile(name)) folder.remove(name);
    folder.write(INVENTORY, batches(names));
    for (const [name, make] of files) folder.write(name, make());
  });
}
function writeCompanion(directory, name, content) {
  checkCompanions(directory, [name]);
  explained(directory, () => makeFolder(directory).write(name, content));
}
function refuseTaken(directory, names, isOwn) {
  const taken = names.find((name) => lookAt(join(directory, name))?.size && !isOwn(name));
  if (taken) refuse(directory, taken, "was not written by Hotline, and would be replaced");
}
function refuse(directory, name, fault) {
  throw new HotlineError(`\`${join(directory, name)}\` ${fault}. Move it, or choose another folder with \`--out\`.`);
}
function inventory(directory) {
  const path = join(directory, INVENTORY);
  return lookAt(path)?.isFile() ? readFileSync(path, "utf8").split("\n") : [];
}
function startOf(path) {
  return lookAt(path)?.isFile() ? readStart(path, 1e3).toString() : "";
}
function* batches(lines) {
  let batch = "";
  for (const line of lines) {
    batch += `${line}
`;
    if (batch.length < BATCH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}
function explained(directory, act) {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new HotlineError(`Cannot write to \`${directory}\`: ${error.message}. Choose another folder with \`--out\`.`);
  }
}

export {
  makeFolder,
  checkFolder,
  checkCompanions,
  replaceFiles,
  writeCompanion,
  batches
};
