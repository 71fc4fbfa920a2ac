import picomatch from "picomatch";
import { type Change, change } from "../../model/change.js";
import { largest } from "../../model/collections.js";
import { isWorseDown, METRIC_NAMES, type MetricName, SIZE_METRIC_NAMES } from "../../model/metrics.js";
import { seenFrom } from "../../model/patterns.js";
import { type Limit, type Plan, reportedName, sizeLimitOf, sizeName } from "../../model/plan.js";
import type { BudgetCheck, SizeReport, WorkloadReport } from "../../model/report.js";
import { totalWithLibraries } from "../../model/size.js";

/** The part of a figure that the change cannot be blamed for. */
export interface Slack {
  /** What it may be lower than measured, as runs differ. */
  noise: number;
  /** By how much runs differ. */
  spread: number;
  layout: number;
}

export const NO_SLACK: Slack = { noise: 0, spread: 0, layout: 0 };

type LimitKind = "growth" | "ceiling";
type Subject = Pick<BudgetCheck, "metric" | "subject" | "value">;

/** Every budget but drift, which needs the history. */
export function checkBudgets(plan: Plan, workloads: WorkloadReport[], sizes: SizeReport[]): BudgetCheck[] {
  const reports = new Map(workloads.map((report) => [report.name, report]));
  const planned = new Map(plan.workloads.map((workload) => [workload.name, workload]));
  const ofWorkloads = workloads.flatMap((report) => {
    const { name: reported, variant, status, suite, added } = report;
    const name = reported.slice(0, reported.length - reportedName("", variant).length);
    const budgets = planned.get(suite ?? name)?.budgets;
    if (!budgets || added || (status !== "compared" && status !== "new")) return [];
    const maxOverhead = plan.builds.find((build) => build.variant === variant)?.maxOverhead ?? null;
    return [
      ...METRIC_NAMES.flatMap((metric) => checkMetric(report, metric, budgets[metric])),
      ...checkOverhead(report, reports.get(name), maxOverhead),
    ];
  });
  return [...ofWorkloads, ...sizes.flatMap((size) => checkSize(plan, size, sizes))];
}

/** By how much a figure, less `slack`, goes past a limit; 0 up to and at the limit, and where a side is missing. */
export function excessOver(limit: Limit, { base, head }: Change, slack = 0): number {
  if (head === null) return 0;
  // 0.29% of 100,000 is not quite 290 in floating point.
  const rounding = 4 * Number.EPSILON * head;
  const excess = head - slack - mostAllowed(limit, base);
  if (excess <= rounding) return 0;
  return [base ?? 0, head].every(Number.isInteger) ? Math.ceil(excess - rounding) : excess;
}

function mostAllowed(limit: Limit, base: number | null): number {
  const grown =
    base !== null && limitsGrowth(limit)
      ? base + Math.max((base * (limit.percent ?? 0)) / 100, limit.absolute ?? 0)
      : Infinity;
  return Math.min(limit.ceiling ?? Infinity, grown);
}

function limitsGrowth({ percent, absolute }: Limit): boolean {
  return percent !== undefined || absolute !== undefined;
}

function checkMetric(report: WorkloadReport, metric: MetricName, limit: Limit | undefined): BudgetCheck[] {
  const value = report.metrics[metric];
  return limit && value
    ? checkLimit({ metric, subject: report.name, value }, limit, (kind) => slackOf(report, metric, kind))
    : [];
}

function slackOf(
  { metrics, instability, layoutDelta, noise }: WorkloadReport,
  metric: MetricName,
  kind: LimitKind,
): Slack {
  const sampled = noise?.[metric];
  if (sampled !== undefined) return { noise: sampled, spread: sampled, layout: 0 };
  const { base, head } = metrics[metric] ?? change(null, null);
  const [ofBase, ofHead] = [
    kind === "growth" ? instability?.ranges.base[metric] : undefined,
    instability?.ranges.head[metric],
  ];
  const layout = metric === "instructions" || metric === "estimatedCycles" ? layoutDelta : 0;
  return {
    noise: distance(head, ofHead?.min) + distance(base, ofBase?.max),
    spread: Math.max(distance(ofHead?.min, ofHead?.max), distance(ofBase?.min, ofBase?.max)),
    layout: kind === "growth" ? layout : Math.max(layout, 0),
  };
}

function distance(median: number | null | undefined, extreme: number | undefined): number {
  return median == null || extreme === undefined ? 0 : Math.abs(extreme - median);
}

function checkOverhead(variant: WorkloadReport, plain: WorkloadReport | undefined, limit: Limit | null): BudgetCheck[] {
  const value = variant.overhead;
  if (!limit || !value || value.delta === null) return [];
  const [its, usual] = [variant, plain].map((report) => report?.instability?.ranges.head.instructions);
  const noise = distance(value.head, its?.min) + distance(value.base, usual?.max);
  const slack = { noise, spread: Math.max(distance(its?.min, its?.max), distance(usual?.min, usual?.max)), layout: 0 };
  return [check("overhead", { metric: "instructions", subject: variant.name, value }, limit, slack)];
}

function checkSize(plan: Plan, size: SizeReport, all: SizeReport[]): BudgetCheck[] {
  const spellings = [seenFrom(plan.directory, size.path), size.path];
  const matches = (glob: string) => spellings.some((spelling) => picomatch.isMatch(spelling, glob, { dot: true }));
  return SIZE_METRIC_NAMES.flatMap((metric) => {
    const limit = sizeLimitOf(plan, metric, size.variant, matches);
    if (!limit) return [];
    const on = ({ base, head }: Change, its: Limit) =>
      checkLimit({ metric, subject: sizeName(size), value: change(base, head) }, its, () => NO_SLACK);
    if (metric !== "stackFrame") return on(totalWithLibraries(size, all, metric === "size" ? "total" : metric), limit);
    if (!size.largestFrame) return [];
    // A new function has no frame of its own to grow from, but it may be the new largest.
    const { ceiling, ...growth } = limit;
    const frames = [...(size.frames ?? []).filter(({ delta }) => delta), size.largestFrame];
    const worst = largest(
      frames.flatMap((frame) => on(frame, growth)),
      ({ excess }) => excess,
    );
    return [...(worst ? [worst] : []), ...on(size.largestFrame, { ceiling })];
  });
}

function checkLimit(
  subject: Subject,
  { ceiling, ...growth }: Limit,
  slackOf: (kind: LimitKind) => Slack,
): BudgetCheck[] {
  const { delta, head } = subject.value;
  return [
    ...(limitsGrowth(growth) && delta !== null ? [check("growth", subject, growth, slackOf("growth"))] : []),
    ...(ceiling !== undefined && head !== null ? [check("ceiling", subject, { ceiling }, slackOf("ceiling"))] : []),
  ];
}

export function check(kind: BudgetCheck["kind"], subject: Subject, limit: Limit, slack: Slack): BudgetCheck {
  const cost = isWorseDown(subject.metric) ? fallAsGrowth(subject.value) : subject.value;
  const excess = excessOver(limit, cost, slack.noise + slack.layout);
  const isInDoubt = excess === 0 && slack.spread > 0 && cannotTell(limit, cost, slack);
  return {
    kind,
    ...subject,
    limit,
    since: null,
    excess,
    broken: excess > 0,
    ...(isInDoubt && { doubt: slack.spread }),
  };
}

/** Only the noise keeps it within the limit; or the spread is wider than the limit, and no large gain settles it. */
function cannotTell(limit: Limit, cost: Change, { spread, layout }: Slack): boolean {
  if (excessOver(limit, cost, layout) > 0) return true;
  if (!limitsGrowth(limit)) return excessOver(limit, cost, layout - spread) > 0;
  return spread > mostAllowed(limit, cost.base) - (cost.base ?? 0) && excessOver(limit, cost, layout - 2 * spread) > 0;
}

/** For a metric of which less is worse. */
function fallAsGrowth({ base, delta }: Change): Change {
  return change(base, (base ?? 0) - (delta ?? 0));
}
