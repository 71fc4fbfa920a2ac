import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  isGitea
} from "./chunk-MVYZK3QG.js";

// src/github/links.ts
function blobUrlOf(run) {
  const files = `${run.serverUrl}/${run.repository}/${isGitea(run) ? "src/commit" : "blob"}`;
  return (commit, path, line) => {
    const parts = [commit, ...path.split("/")].filter((part) => !/^\.*$/.test(part));
    return `${files}/${parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/")}#L${line}`;
  };
}

// src/github/log.ts
import { randomUUID } from "node:crypto";
async function withoutCommands(work) {
  const key = randomUUID();
  process.stdout.write(`::stop-commands::${key}
`);
  try {
    return await work();
  } finally {
    process.stdout.write(`
::${key}::
`);
  }
}

export {
  blobUrlOf,
  withoutCommands
};
