import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  OwnedFolder
} from "./chunk-AGC7S6NN.js";

// src/github/job.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
function saveJob(job) {
  OwnedFolder.at(job.scratch).write("job.json", JSON.stringify(job));
}
function loadJob(scratch) {
  return JSON.parse(readFileSync(join(scratch, "job.json"), "utf8"));
}
function inbox({ scratch }) {
  return join(scratch, "inbox");
}
function isShard({ task, inputs }) {
  return task === "compare" && inputs.settings.shard !== void 0;
}
function isGated({ inputs: { gate }, run }) {
  return gate === "auto" ? run.event.kind !== "push" : gate === "always";
}
function isTrusted({ run, commits }) {
  return run.onDefaultBranch && (commits === null || commits.head === run.commit);
}

export {
  saveJob,
  loadJob,
  inbox,
  isShard,
  isGated,
  isTrusted
};
