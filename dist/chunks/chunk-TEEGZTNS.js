import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  combine
} from "./chunk-P52U3RCF.js";

// src/analysis/history/trend.ts
var TREND_REACH = 50;
var TREND_POINTS = 12;
function trendOf({ name, series }, ancestors) {
  const preferred = /* @__PURE__ */ new Set([series]);
  const points = ancestors.flatMap((records) => {
    const entries = records.flatMap(
      ({ commit, workloads }) => workloads.filter((entry2) => entry2.name === name).map((entry2) => ({ commit, ...entry2 }))
    );
    const entry = mostPreferred(entries, preferred);
    return entry ? { commit: entry.commit, instructions: entry.instructions, series: entry.series } : [];
  });
  return points.slice(0, TREND_POINTS).reverse();
}
function steadiestRecords(commits) {
  const reach = /* @__PURE__ */ new Map();
  for (const records of commits)
    for (const series of new Set(records.flatMap(seriesIn))) reach.set(series, (reach.get(series) ?? 0) + 1);
  const rankOf = (record) => {
    const series = seriesIn(record)[0] ?? "";
    return { series, commits: reach.get(series) ?? 0 };
  };
  const byReach = (one, other) => {
    const [a, b] = [rankOf(one), rankOf(other)];
    return b.commits - a.commits || a.series.localeCompare(b.series);
  };
  return commits.map((records) => combine(records.toSorted(byReach)));
}
function seriesIn({ workloads, sizes }) {
  return [...workloads, ...sizes].map(({ series }) => series);
}
function mostPreferred(entries, preferred) {
  for (const { series } of entries) preferred.add(series);
  return [...preferred].flatMap((series) => entries.filter((entry) => entry.series === series))[0];
}

export {
  TREND_REACH,
  trendOf,
  steadiestRecords
};
