import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  isFirmware
} from "./chunk-CSXVO7SX.js";
import {
  groupBy,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  MEMORY_METRICS,
  enginesFor,
  locate,
  reportedName,
  runsOn,
  sizeName
} from "./chunk-CRB4V5JH.js";

// src/analysis/history/series.ts
import { createHash } from "node:crypto";
function seriesOf(plan, circumstancesOf, tracer = "hotline") {
  const simulates = plan.workloads.some(({ metrics }) => enginesFor(metrics).includes("cachegrind"));
  const usesCallgrind = tracer === "callgrind" || simulates;
  const keyOf = (name) => {
    const found = locate(plan, name);
    return found ? reportedName(found.workload.name, found.variant) : name;
  };
  const series = { workloads: /* @__PURE__ */ new Map(), keyOf, sizes: /* @__PURE__ */ new Map(), usesCallgrind };
  for (const build of plan.builds) {
    const built = digest([circumstancesOf(build), build.command, build.cc, build.flags, plan.directory]);
    series.sizes.set(build.variant, built);
    for (const workload of plan.workloads.filter((one) => runsOn(build, one)))
      series.workloads.set(
        reportedName(workload.name, build.variant),
        digest([built, workOf(workload), plan.valgrindOptions ?? []])
      );
  }
  return series;
}
function workOf({ run, setup, env, stdin, pin, within, cases }) {
  return [
    run,
    setup,
    Object.entries(env).sort(),
    stdin,
    pin.toSorted(),
    within.toSorted(),
    ...cases ? ["cases"] : []
  ];
}
function digest(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
function byCallgrind(series) {
  return digest([series, "callgrind"]);
}
function withSeries(report, series) {
  return {
    ...report,
    workloads: report.workloads.map((workload) => {
      const usual = series.workloads.get(series.keyOf(workload.name));
      return { ...workload, series: usual && workload.countedBy === "callgrind" ? byCallgrind(usual) : usual };
    }),
    sizes: report.sizes.map((size) => ({ ...size, series: series.sizes.get(size.variant) }))
  };
}
function totalsOf({ head, method: { toolchain }, ...report }) {
  const workloads = report.workloads.flatMap(({ name, series, status, spread, metrics }) => {
    const instructions = metrics.instructions.head;
    const ownInstructions = metrics.ownInstructions.head;
    if (!series || status === "failed" || instructions === null || ownInstructions === null) return [];
    const memory = MEMORY_METRICS.flatMap((metric) => metrics[metric] ? [[metric, metrics[metric].head ?? 0]] : []);
    return { name, series, instructions, ownInstructions, spread, ...Object.fromEntries(memory) };
  });
  const sizes = report.sizes.flatMap((size) => {
    const { path, variant, series, total, flash, ram } = size;
    const apart = isFirmware(size) && { flash: flash?.head ?? 0, ram: ram?.head ?? 0 };
    return series && total.head !== null ? { path, variant, series, total: total.head, ...apart } : [];
  });
  if (head.dirty || !toolchain || workloads.length + sizes.length === 0) return null;
  return { schema: 1, commit: head.commit, toolchain, workloads, sizes };
}
function recordIn(series, records) {
  return combine(
    records.map((record) => ({
      ...record,
      workloads: record.workloads.filter((entry) => {
        const usual = series.workloads.get(series.keyOf(entry.name)) ?? "";
        return entry.series === usual || series.usesCallgrind && entry.series === byCallgrind(usual);
      }),
      sizes: record.sizes.filter((entry) => entry.series === series.sizes.get(entry.variant))
    }))
  );
}
function combine(records) {
  const first = records.find(({ workloads: workloads2, sizes: sizes2 }) => workloads2.length + sizes2.length > 0);
  if (!first) return null;
  const workloads = records.flatMap((record) => record.workloads);
  const sizes = records.flatMap((record) => record.sizes);
  const filled = [...groupBy(workloads, ({ name }) => name).values()].map(
    (entries) => Object.assign({}, ...entries.filter(({ series }) => series === entries[0]?.series).toReversed())
  );
  return { ...first, workloads: filled, sizes: uniqueBy(sizes, sizeName) };
}

export {
  seriesOf,
  withSeries,
  totalsOf,
  recordIn,
  combine
};
