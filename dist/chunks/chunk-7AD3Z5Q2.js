import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  addRecord
} from "./chunk-XYFQFR2J.js";
import {
  totalsOf
} from "./chunk-P52U3RCF.js";

// src/commands/record.ts
async function record(repository, report) {
  const totals = report.verdict === "error" ? null : totalsOf(report);
  if (totals) await addRecord(repository, { ...totals, commit: await repository.resolve(totals.commit) });
  return totals !== null;
}

export {
  record
};
