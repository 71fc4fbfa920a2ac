import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  terminalText
} from "./chunk-7PYWV3F7.js";
import {
  briefOutline,
  changedWorkloads,
  isCase,
  movedNothing,
  outline,
  studies,
  withoutAgreeing
} from "./chunk-22VX2AX4.js";
import {
  listingNames
} from "./chunk-MMOLIC4V.js";
import {
  code,
  paragraph,
  quiet,
  say
} from "./chunk-UYJAVDCH.js";

// src/render/terminal/text.ts
var ROOM = { rows: 10, workloads: 12, cases: 10, functions: 4, lines: 12, screen: 40, terse: true };
var NARROWEST = 40;
function renderText(report, { color = false, columns, directory } = {}) {
  const studied = report.workloads.some(isStudied) || report.budgets.some(({ kind }) => kind === "overhead");
  const blocks = (studied ? outline : briefOutline)(report, ROOM);
  const pointers = directory === void 0 || movedNothing(report) && !studied ? [] : whereToLook(report, directory);
  return terminalText([...blocks, ...pointers], { color, columns: Math.max(columns || Infinity, NARROWEST) });
}
function isStudied(workload) {
  const { params, perUnit } = workload;
  if (isCase(workload)) return false;
  return Object.keys({ ...params, ...perUnit }).length > 0 || studies(workload, ROOM).length > 0;
}
function whereToLook(report, directory) {
  const [changed] = changedWorkloads(withoutAgreeing(report).rest);
  const workload = changed ?? report.workloads.find(({ metrics }) => metrics.instructions.head !== null);
  if (!workload) return [];
  const path = (name) => code(`${directory.replace(/\/$/, "")}/${name}`, Infinity);
  const stem = listingNames(report.workloads).get(workload.name);
  const listing = `annotated/${stem}${changed?.metrics.instructions.delta ? ".diff" : ".head.txt"}`;
  return [paragraph(say`${quiet("Listing:")} ${path(listing)}${quiet(" \xB7 Full report:")} ${path("report.html")}`)];
}

export {
  renderText
};
