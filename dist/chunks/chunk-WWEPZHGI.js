import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  readReport
} from "./chunk-IXFRPZK6.js";
import {
  renderText
} from "./chunk-TGXOT7UR.js";
import {
  Listing,
  csvLines,
  renderBencher,
  renderBenchmarkAction,
  renderHtml,
  renderSpeedscope
} from "./chunk-O5ZDQZZH.js";
import {
  batches
} from "./chunk-7TEWU7YJ.js";
import {
  changedWorkloads,
  renderMarkdown
} from "./chunk-22VX2AX4.js";
import {
  listingNames
} from "./chunk-MMOLIC4V.js";
import {
  quoted
} from "./chunk-AO3YYM4D.js";
import {
  SIDES
} from "./chunk-FVMYYQIV.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/commands/render.ts
var VIEWS = {
  text: renderText,
  markdown: (report) => renderMarkdown(report),
  json: (report) => `${JSON.stringify(report)}
`,
  html: (report) => renderHtml(report),
  csv: (report) => batches(csvLines(report)),
  bencher: renderBencher,
  "benchmark-action": renderBenchmarkAction,
  speedscope: renderSpeedscope,
  "listing-base": (report, { workload }) => listing(report, workload, "base"),
  "listing-head": (report, { workload }) => listing(report, workload, "head"),
  "listing-diff": (report, { workload }) => listing(report, workload, "diff")
};
async function render(path, format, options = {}) {
  return VIEWS[format](await readReport(path), options);
}
function chooseWorkload(report, name) {
  const { workloads } = report;
  const measured = workloads.filter(({ metrics }) => metrics.instructions.head !== null);
  const workload = name === void 0 ? changedWorkloads(report)[0] ?? measured[0] : measured.find((each) => each.name === name);
  if (workload) return workload;
  const names = measured.slice(0, 10).map((each) => quoted(each.name));
  throw new HotlineError(
    names.length === 0 ? `The report has no workloads${report.errors.length > 0 ? " with counts, as that run failed" : ""}.` : `The report has no workload ${quoted(name ?? "")}. Give \`--workload\` one of ${names.join(", ")}.`
  );
}
function listing(report, name, part) {
  const { workloads, sources } = report;
  const workload = chooseWorkload(report, name);
  const annotated = new Listing(workload, sources);
  const missing = SIDES.find((side) => (part === side || part === "diff") && !annotated.sides.includes(side));
  if (missing)
    throw new HotlineError(`${quoted(workload.name)} was not measured on ${missing}, so there is no such listing.`);
  const lines = part === "diff" ? annotated.diff(listingNames(workloads).get(workload.name) ?? "") : annotated.lines(part);
  return batches(lines);
}

export {
  render,
  chooseWorkload
};
