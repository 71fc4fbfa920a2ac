import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/model/metrics.ts
var METRIC_GROUPS = ["cache", "branches", "time", "counters", "memory"];
var counted = { group: null, unit: "count", worse: "up", noise: "exact", engine: "cachegrind" };
var cache = { ...counted, group: "cache" };
var branches = { ...counted, group: "branches" };
var memory = { ...counted, group: "memory", unit: "bytes", engine: "tracer" };
var timed = { group: "time", unit: "seconds", worse: "up", noise: "sampled", engine: "hyperfine" };
var counter = { group: "counters", unit: "count", worse: "up", noise: "sampled", engine: "perf" };
var METRICS = {
  instructions: { ...counted, label: "instructions", budget: "instructions" },
  ownInstructions: { ...counted, label: "own instructions", budget: "own-instructions" },
  estimatedCycles: { ...cache, label: "estimated cycles", budget: "estimated-cycles" },
  dataReads: { ...cache, label: "data reads", budget: "data-reads" },
  dataWrites: { ...cache, label: "data writes", budget: "data-writes" },
  l1InstructionMisses: { ...cache, label: "L1 instruction misses", budget: "l1-instruction-misses" },
  l1DataMisses: { ...cache, label: "L1 data misses", budget: "l1-data-misses" },
  lastLevelMisses: { ...cache, label: "last-level misses", budget: "last-level-misses" },
  branches: { ...branches, label: "branches", budget: "branches" },
  mispredictions: { ...branches, label: "mispredictions", budget: "mispredictions" },
  allocations: { ...memory, label: "allocations", budget: "allocations", unit: "count" },
  allocatedBytes: { ...memory, label: "bytes allocated", budget: "allocated" },
  peakHeapBytes: { ...memory, label: "peak heap", budget: "peak-heap" },
  peakStackBytes: { ...memory, label: "peak stack", budget: "peak-stack" },
  wallSeconds: { ...timed, label: "wall time", budget: "wall-time" },
  userSeconds: { ...timed, label: "user time", budget: "user-time" },
  systemSeconds: { ...timed, label: "system time", budget: "system-time" },
  peakMemoryBytes: { ...timed, label: "peak memory", budget: "peak-memory", unit: "bytes" },
  cycles: { ...counter, label: "cycles", budget: "cycles" },
  instructionsPerCycle: {
    ...counter,
    label: "instructions per cycle",
    budget: "instructions-per-cycle",
    unit: "ratio",
    worse: "down"
  }
};
var METRIC_NAMES = Object.keys(METRICS);
var SIMULATED_METRICS = METRIC_NAMES.filter(
  (name) => METRICS[name].group && METRICS[name].engine === "cachegrind"
);
var MEMORY_METRICS = ["allocations", "allocatedBytes", "peakHeapBytes", "peakStackBytes"];
var SIZE_METRICS = {
  size: { label: "size", budget: "size", description: "each binary's total size" },
  flash: { label: "flash", budget: "flash", description: "the bytes that each binary's image holds" },
  ram: { label: "RAM", budget: "ram", description: "each binary's static RAM" },
  stackFrame: { label: "stack frame", budget: "stack-frame", description: "the stack frame of any one function" }
};
var SIZE_METRIC_NAMES = Object.keys(SIZE_METRICS);
function isSizeMetric(metric) {
  return metric in SIZE_METRICS;
}
function isSampled(metric) {
  return !isSizeMetric(metric) && METRICS[metric].noise === "sampled";
}
function isWorseDown(metric) {
  return !isSizeMetric(metric) && METRICS[metric].worse === "down";
}
function enginesFor(groups) {
  return [
    ...new Set(Object.values(METRICS).flatMap(({ group, engine }) => group && groups.includes(group) ? engine : []))
  ];
}

// src/model/patterns.ts
import { posix } from "node:path";
function seenFrom(folder, path) {
  return posix.relative(`/${folder}`, `/${path}`);
}
function readingsOf(pattern, directory) {
  return [.../* @__PURE__ */ new Set([posix.join(directory, pattern), posix.normalize(pattern)])];
}
function globOf(pattern) {
  const literal = pattern.replace(/[\\^$.+()[\]{}|]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "s");
}
var SHARED_LIBRARY_END = /(-[\d.]+)?\.so(\.\d[\w.+-]*)?(?<!\.(debug|dbg|map|symbols))$/;
function isSharedLibrary(path) {
  return SHARED_LIBRARY_END.test(path);
}
function withoutVersion(path) {
  return path.replace(SHARED_LIBRARY_END, ".so");
}

// src/model/plan.ts
var PINS = ["random", "time", "pid"];
var HARNESSES = [
  "google-benchmark",
  "catch2",
  "nanobench",
  "googletest",
  "doctest",
  "ctest",
  "meson"
];
function isTestList(harness) {
  return harness === "ctest" || harness === "meson";
}
function reportedName(workload, variant) {
  return variant === null ? workload : `${workload}@${variant}`;
}
function runsOn({ workloads }, { name, family }) {
  return workloads?.some((glob) => globOf(glob).test(name) || globOf(glob).test(family)) ?? true;
}
function sizeLimitOf({ sizeBudgets }, metric, variant, matches = () => false) {
  const budgets = sizeBudgets.filter((budget) => (budget.metric ?? "size") === metric);
  const unnamed = (its) => budgets.find((budget) => budget.path === null && (budget.variant ?? null) === its);
  return (budgets.find(({ path }) => path !== null && matches(path)) ?? unnamed(variant) ?? unnamed(null))?.limit;
}
function sizeName({ path, variant }) {
  return reportedName(path, variant);
}
function caseOf(suite, name, harness, how = {}) {
  const its = { name, suite: suite.name, harness, ...how };
  return { ...suite, name: `${suite.name}/${name}`, params: {}, units: {}, cases: false, case: its };
}
function locate({ builds, workloads }, reported) {
  for (const { variant } of builds.toReversed()) {
    const suffix = reportedName("", variant);
    if (!reported.endsWith(suffix)) continue;
    const name = reported.slice(0, reported.length - suffix.length);
    const whole = workloads.find((workload2) => workload2.name === name);
    const workload = whole ?? workloads.find((suite) => suite.cases && name.startsWith(`${suite.name}/`));
    if (workload) return { workload, variant, caseName: whole ? null : name };
  }
  return null;
}

export {
  METRIC_GROUPS,
  METRICS,
  METRIC_NAMES,
  SIMULATED_METRICS,
  MEMORY_METRICS,
  SIZE_METRICS,
  SIZE_METRIC_NAMES,
  isSizeMetric,
  isSampled,
  isWorseDown,
  enginesFor,
  seenFrom,
  readingsOf,
  globOf,
  isSharedLibrary,
  withoutVersion,
  PINS,
  HARNESSES,
  isTestList,
  reportedName,
  runsOn,
  sizeLimitOf,
  sizeName,
  caseOf,
  locate
};
