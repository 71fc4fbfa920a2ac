import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/model/report.ts
var NO_VALGRIND = "none";
function weightOf({ delta, caused = 0 }) {
  return (delta ?? 0) + caused;
}
var WARNING_CODES = [
  "no-baseline",
  "unstable",
  "output-differs",
  "flags-not-applied",
  "counted-per-byte",
  "data-layout",
  "config-changed",
  "system-library",
  "sanitizer",
  "hidden-failure",
  "counters-unavailable",
  "metrics-disagree",
  "not-explained",
  "no-drift-baseline",
  "cost-grew",
  "budget-unchecked",
  "size-unchecked",
  "no-debug-info",
  "shared-input",
  "threads-left-out",
  "counted-whole",
  "no-cases",
  "cases-left-out",
  "case-edited",
  "case-counted-alone",
  "case-not-alone",
  "little-own-code",
  "tool-failed"
];
var EXIT_STATUS = { pass: 0, accepted: 0, fail: 1, error: 2 };

export {
  NO_VALGRIND,
  weightOf,
  WARNING_CODES,
  EXIT_STATUS
};
