import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  Listing,
  csvLines,
  embeddableJson,
  pageAround,
  renderBencher,
  renderBenchmarkAction,
  renderSpeedscope
} from "./chunk-O5ZDQZZH.js";
import {
  batches,
  replaceFiles
} from "./chunk-7TEWU7YJ.js";
import {
  changedWorkloads,
  isCase,
  renderMarkdown
} from "./chunk-22VX2AX4.js";
import {
  listingNames,
  profileName
} from "./chunk-MMOLIC4V.js";
import {
  uniqueBy
} from "./chunk-Q2GDFJVG.js";

// src/reports/write-report.ts
var MOST_CASE_LISTINGS = 20;
function writeReport(directory, { report, profiles }, markdownOptions) {
  const stems = listingNames(report.workloads);
  const json = Buffer.from(`${embeddableJson(report)}
`);
  const [before, after] = pageAround(report);
  const files = [
    ["report.json", () => [json]],
    ["report.md", () => renderMarkdown(report, markdownOptions)],
    ["report.html", () => [before, json, after]],
    ["exports/report.csv", () => batches(csvLines(report))],
    ["exports/bencher.json", () => renderBencher(report)],
    ["exports/benchmark-action.json", () => renderBenchmarkAction(report)],
    ["exports/speedscope.json", () => renderSpeedscope(report)],
    ...listings(report, stems),
    ...rawProfiles(profiles, stems)
  ];
  replaceFiles(directory, new Map(files));
}
function listings(report, stems) {
  const { workloads, sources } = report;
  const counted = workloads.filter(({ metrics }) => metrics.instructions.head !== null);
  const cases = [.../* @__PURE__ */ new Set([...changedWorkloads(report), ...counted])].filter(isCase).slice(0, MOST_CASE_LISTINGS);
  return [...workloads.filter((workload) => !isCase(workload)), ...cases].flatMap((workload) => {
    const stem = stems.get(workload.name) ?? "";
    const listing = new Listing(workload, sources);
    const sides = listing.sides.map((side) => [
      `annotated/${stem}.${side}.txt`,
      () => batches(listing.lines(side))
    ]);
    return sides.length < 2 ? sides : [...sides, [`annotated/${stem}.diff`, () => batches(listing.diff(stem))]];
  });
}
function rawProfiles(profiles, stems) {
  const distinct = uniqueBy(profiles, ({ workload, side, tool }) => `${side} ${tool} ${workload}`);
  return distinct.flatMap(({ workload, side, tool, parts }) => {
    const stem = stems.get(workload);
    return stem === void 0 ? [] : parts.map((part, index) => [profileName(stem, side, tool, index), () => [part]]);
  });
}

export {
  writeReport
};
