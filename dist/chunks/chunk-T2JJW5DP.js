import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  labelled,
  measureTotals
} from "./chunk-SALVUBG2.js";
import {
  currentSeries,
  evaluate
} from "./chunk-RGF5ZVWT.js";
import {
  TREND_REACH,
  trendOf
} from "./chunk-TEEGZTNS.js";
import {
  readAncestry,
  readRecords
} from "./chunk-XYFQFR2J.js";
import {
  combine,
  recordIn,
  withSeries
} from "./chunk-P52U3RCF.js";
import {
  withVerdict
} from "./chunk-XPOBXEV5.js";
import {
  check,
  excessOver
} from "./chunk-5J63GRXD.js";
import {
  referenceOf
} from "./chunk-HBGPM2A7.js";
import {
  warning
} from "./chunk-SXMKGVJR.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import {
  failure
} from "./chunk-EJFZR5NZ.js";
import {
  totalWithLibraries
} from "./chunk-CSXVO7SX.js";
import {
  change
} from "./chunk-FVMYYQIV.js";
import {
  byText
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import {
  isSampled,
  isSizeMetric,
  isTestList,
  locate,
  reportedName,
  sizeName
} from "./chunk-CRB4V5JH.js";

// src/analysis/budgets/breach.ts
function hasBudget({ workloads, builds, sizeBudgets, drift }) {
  const onWorkloads = workloads.some(({ budgets }) => Object.keys(budgets).length > 0);
  return onWorkloads || builds.some(({ maxOverhead }) => maxOverhead) || sizeBudgets.length > 0 || drift !== null;
}
function narrowedTo(subjects, plan) {
  if (plan.size.length === 0 && subjects.some(({ metric }) => isSizeMetric(metric))) return plan;
  const wanted = subjects.flatMap(({ subject }) => locate(plan, subject) ?? []);
  const workloads = plan.workloads.flatMap((workload) => {
    const its = wanted.filter((one) => one.workload === workload);
    const only = [...new Set(its.flatMap(({ caseName }) => caseName ?? []))];
    if (its.length === 0) return [];
    return workload.cases && only.length > 0 ? { ...workload, cases: { ...workload.cases, only } } : workload;
  });
  return { ...plan, workloads };
}
function breachesIn(report) {
  return report.budgets.filter(
    (check2) => check2.broken && excessOver(check2.limit, valueAt(check2, report, "base")) === 0
  );
}
function isSameBudget(one, other) {
  return one.kind === other.kind && one.metric === other.metric && one.subject === other.subject;
}
function isExact({ metric, subject }, { workloads, sizes }) {
  if (isSizeMetric(metric))
    return metric !== "stackFrame" && sizes.every(({ basePath, loadedBy }) => !basePath && !loadedBy);
  const repeats = workloads.every(({ spread }) => spread === 0);
  const workload = workloadIn(workloads, subject);
  return repeats && !isSampled(metric) && !workload?.layoutDelta && workload?.case === void 0;
}
function recheck(check2, report) {
  const value = valueAt(check2, report, "head");
  const excess = excessOver(check2.limit, value);
  return { ...check2, value, excess, broken: excess > 0 };
}
function restsOnLibraries(check2, whole, report) {
  const inLibraries = (of, side) => {
    const metrics = workloadIn(of.workloads, check2.subject)?.metrics;
    return (metrics?.instructions[side] ?? 0) - (metrics?.ownInstructions[side] ?? 0);
  };
  const added = inLibraries(report, "head") - inLibraries(whole, "base");
  return check2.metric === "instructions" && check2.excess <= added;
}
function findingOf(checks) {
  if (checks.some(({ broken }) => broken)) return "over";
  return checks.some(({ kind, value }) => (kind === "ceiling" ? value.head : value.delta) === null) ? "skipped" : "within";
}
function valueAt({ kind, metric, subject, value }, { workloads, sizes }, side) {
  if (isSizeMetric(metric)) {
    const size = sizes.find((one) => sizeName(one) === subject);
    const frame = kind === "ceiling" ? size?.largestFrame : value;
    return change(
      value.base,
      { size: size?.total, flash: size?.flash, ram: size?.ram, stackFrame: frame }[metric]?.[side]
    );
  }
  const workload = workloadIn(workloads, subject);
  const plain = workloads.find(({ name }) => reportedName(name, workload?.variant ?? null) === subject);
  return change(kind === "overhead" ? plain?.metrics[metric]?.[side] : value.base, workload?.metrics[metric]?.[side]);
}
function workloadIn(workloads, name) {
  return workloads.find((workload) => workload.name === name);
}

// src/pipeline/branch.ts
var MOST_COMMITS = 50;
var keyOf = ({ series, name }) => `${series} ${name}`;
function withCommits(known, report) {
  const commits = new Map(known);
  for (const side of ["head", "base"]) {
    const revision = report[side];
    if (!revision || revision.dirty) continue;
    const counts = new Map(commits.get(revision.commit));
    for (const workload of report.workloads) {
      const count = workload.metrics.instructions[side];
      if (count !== null) counts.set(keyOf(workload), count);
    }
    commits.set(revision.commit, counts);
  }
  return new Map([...commits].filter((_, index) => index === 0 || index > commits.size - MOST_COMMITS));
}
async function withBranchTotals(repository, report, known) {
  const commit = await repository.forkPoint(report.head.commit).catch(() => null);
  if (!commit || commit === report.base?.commit && !report.base.dirty) return report;
  const recorded = (await readAncestry(repository, commit, 1)).flat().flatMap(({ workloads: workloads2 }) => workloads2);
  const counts = new Map([
    ...recorded.map((entry) => [keyOf(entry), entry.instructions]),
    ...known.get(commit) ?? []
  ]);
  const workloads = report.workloads.map((workload) => {
    const [before, now] = [counts.get(keyOf(workload)), workload.metrics.instructions.head];
    return before === void 0 || now === null ? workload : { ...workload, sinceBranch: { commit, ...change(before, now) } };
  });
  return { ...report, workloads };
}

// src/analysis/budgets/drift.ts
function growthIn(report, { instructions, size }) {
  const growth = [];
  for (const { name, metrics, spread, layoutDelta } of report.workloads) {
    const { head, delta } = metrics.instructions;
    if (instructions && head !== null && delta !== null && delta > spread + layoutDelta)
      growth.push({ metric: "instructions", subject: name, limit: instructions, head, spread, layoutDelta });
  }
  for (const binary of report.sizes) {
    const { head, delta } = totalWithLibraries(binary, report.sizes);
    if (size && head !== null && delta !== null && delta > 0)
      growth.push({ metric: "size", subject: sizeName(binary), limit: size, head, spread: 0, layoutDelta: 0 });
  }
  return growth;
}
function figureIn(record, { metric, subject }) {
  if (metric === "size") {
    const size = record?.sizes.find((entry) => sizeName(entry) === subject);
    return size ? { total: size.total, spread: 0 } : null;
  }
  const workload = record?.workloads.find(({ name }) => name === subject);
  return workload ? { total: workload.instructions, spread: workload.spread } : null;
}
function checkDrift(growth, since, record) {
  const before = figureIn(record, growth);
  if (!before) return null;
  const { metric, subject, limit, head, spread, layoutDelta } = growth;
  const noise = Math.max(spread, before.spread);
  const slack = { noise, spread: noise, layout: layoutDelta };
  return { ...check("drift", { metric, subject, value: change(before.total, head) }, limit, slack), since };
}
function noDriftBaseline({ metric, subject }, since, errors, fromHead = []) {
  const cause = errors.find(({ workload }) => workload === subject) ?? errors.find(({ workload }) => workload === null);
  const found = warning("no-drift-baseline", { subject, isSize: metric === "size", since, cause, fromHead });
  return metric === "size" ? found : { ...found, workload: subject };
}

// src/pipeline/drift.ts
async function withDrift(repository, request, report, series) {
  const { drift } = request.plan;
  if (!drift || !report.base) return report;
  const { since } = drift;
  let commit;
  try {
    commit = await repository.find(since) ?? await request.fetchRevision?.(since) ?? await repository.resolve(since);
  } catch (error) {
    if (!(error instanceof HotlineError)) throw error;
    const advice = `Set \`budgets.drift.since\` to a tag or a commit. To fetch one tag: \`git fetch origin tag ${since}\`.`;
    return {
      ...report,
      errors: [failure(`The drift budget has no start. ${error.message}`, advice), ...report.errors]
    };
  }
  const growth = growthIn(report, drift);
  if (growth.length === 0) return report;
  const progress = labelled(request.progress, since);
  const start = { ...request, head: commit, progress };
  const { record, errors } = await totalsAt(repository, start, growth, series);
  const doubted = growth.filter((grown) => wasCountedAlone(report, grown) && checkDrift(grown, since, record)?.broken);
  const alone = await countAlone(start, doubted, series);
  const checks = growth.flatMap((grown) => checkDrift(grown, since, figureIn(alone, grown) ? alone : record) ?? []);
  const warnings = growth.filter((grown) => !figureIn(record, grown)).map((grown) => noDriftBaseline(grown, since, errors, request.plan.fromHead)).sort((one, other) => byText(one.message, other.message));
  return { ...report, budgets: [...report.budgets, ...checks], warnings: [...report.warnings, ...warnings] };
}
async function totalsAt(repository, request, growth, series) {
  const { head, plan } = request;
  const recorded = recordIn(series, (await readRecords(repository, [head])).get(head) ?? []);
  const missing = growth.filter((grown) => !figureIn(recorded, grown));
  if (missing.length === 0) return { record: recorded, errors: [] };
  const { record, errors } = await measureTotals({ ...request, plan: narrowedTo(missing, plan) }, series);
  return { record: combine([recorded, record].filter((known) => known !== null)), errors };
}
function wasCountedAlone({ workloads, base }, { subject }) {
  return !base?.lastRun && workloads.some(({ name, harness }) => name === subject && harness && !isTestList(harness));
}
async function countAlone(request, cases, series) {
  if (cases.length === 0) return null;
  const plan = narrowedTo(cases, request.plan);
  const workloads = plan.workloads.map((one) => ({ ...one, cases: one.cases && { ...one.cases, areAlone: true } }));
  return (await measureTotals({ ...request, plan: { ...plan, workloads } }, series)).record;
}

// src/commands/compare.ts
async function compare(request) {
  const outcome = await evaluate(request);
  const { plan } = outcome;
  const { toolchain } = outcome.report.method;
  if (!plan || !toolchain) return outcome;
  const repository = await Repository.open(request.cwd);
  const reference = referenceOf(request);
  const series = await currentSeries(repository, plan, reference, toolchain);
  const trended = await withTrends(repository, withSeries(outcome.report, series));
  const totalled = request.lastRun ? await withBranchTotals(repository, trended, request.lastRun.commits) : trended;
  const report = withVerdict(
    await withDrift(repository, { ...request, reference, plan, lastRun: void 0, keepsRun: false }, totalled, series)
  );
  const { lastRun } = outcome;
  return {
    ...outcome,
    report,
    ...lastRun && { lastRun: { ...lastRun, commits: withCommits(lastRun.commits, report) } }
  };
}
async function withTrends(repository, report) {
  const moved = ({ metrics }) => Boolean(metrics.instructions.delta);
  if (!report.base || !report.workloads.some(moved)) return report;
  const ancestors = await readAncestry(repository, report.base.commit, TREND_REACH);
  const workloads = report.workloads.map(
    (workload) => moved(workload) ? { ...workload, trend: trendOf(workload, ancestors) } : workload
  );
  return { ...report, workloads };
}

export {
  hasBudget,
  narrowedTo,
  breachesIn,
  isSameBudget,
  isExact,
  recheck,
  restsOnLibraries,
  findingOf,
  compare
};
