import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  evaluate
} from "./chunk-RGF5ZVWT.js";
import {
  totalsOf,
  withSeries
} from "./chunk-P52U3RCF.js";

// src/pipeline/totals.ts
function labelled(progress, label) {
  return progress && ((step) => progress(`${label}: ${step}`));
}
async function measureTotals(request, series) {
  const { report } = await evaluate({ ...request, base: null, plan: countingOnly(request.plan) });
  const { errors } = report;
  const totals = totalsOf(withSeries(report, series));
  return { record: errors.length > 0 && !totals?.workloads.length ? null : totals, errors };
}
function countingOnly(plan) {
  const workloads = plan.workloads.map((workload) => ({
    ...workload,
    metrics: workload.metrics.filter((group) => group === "memory"),
    budgets: {}
  }));
  const explain = plan.explain === "always" ? "always" : "never";
  return { ...plan, workloads, explain, drift: null, requireBaseline: false, shard: null };
}

export {
  labelled,
  measureTotals
};
