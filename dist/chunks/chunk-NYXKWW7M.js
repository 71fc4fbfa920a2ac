import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  VERSION
} from "./chunk-EJFZR5NZ.js";
import {
  change
} from "./chunk-FVMYYQIV.js";

// src/model/outcome.ts
var UNKNOWN_REVISION = { commit: "", subject: "", dirty: false };
function failedReport(failure, known = {}) {
  return {
    schema: 1,
    verdict: "error",
    base: known.base ?? null,
    head: known.head ?? UNKNOWN_REVISION,
    workloads: [],
    sizes: [],
    source: { lines: change(null, null), bytes: change(null, null) },
    budgets: [],
    warnings: [],
    errors: [failure],
    method: known.method ?? {
      hotline: VERSION,
      toolchain: null,
      builds: [],
      command: "",
      runs: { made: 0, reused: 0 }
    },
    shard: null,
    sources: []
  };
}

export {
  failedReport
};
