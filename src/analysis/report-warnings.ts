// What a workload's figures say that could mislead.
import { warning } from "../diagnostics/warnings.js";
import { percentOf, SIDES } from "../model/change.js";
import { METRIC_NAMES, type MetricName } from "../model/metrics.js";
import type { Workload } from "../model/plan.js";
import { isStringRoutine } from "../model/profile.js";
import type { Warning, WorkloadReport } from "../model/report.js";

/** In percent. Cycles are an estimate, so a smaller change in them says little. */
const LEAST_CYCLES_CHANGE = 1;
/** A thread that waits for a region runs a little too. */
const LEAST_LEFT_OUT = 5000;
const LEFT_OUT_SHARE = 0.001;
export const LEAST_OWN_SHARE = 0.05;
/** With more than this the rest is not start-up, but work that the project gave to libraries. */
const LEAST_OWN_INSTRUCTIONS = 50_000;
const THREAD_ROUTINE = /thread|futex|lll_|nptl|clone|_tls|stack|arena|sched/;

/** `leftOut` is what other threads ran while a region was open. */
export function reportWarnings(report: WorkloadReport, workload: Workload, leftOut: number): Warning[] {
  const { metrics, layoutDelta, libraries, timing } = report;
  const unmeasured = METRIC_NAMES.filter((metric) => workload.budgets[metric] && !metrics[metric]);
  const routines = libraries.map(({ name }) => name).filter(isStringRoutine);
  const isMuch = leftOut >= Math.max(LEAST_LEFT_OUT, LEFT_OUT_SHARE * (metrics.instructions.head ?? 0));
  return [
    unstable(report, workload),
    unmeasured.length > 0 && warning("budget-unchecked", { metrics: unmeasured }),
    layoutDelta !== 0 && warning("data-layout", { delta: layoutDelta, routines }),
    disagreement(report, "estimatedCycles"),
    timing?.significant && disagreement(report, "wallSeconds"),
    isMuch && warning("threads-left-out", { instructions: leftOut, isCase: Boolean(workload.case) }),
    littleOwnCode(report),
  ].flatMap((found) => found || []);
}

/** A region or a case has no start-up in it, and a small test among many is nothing to mend. */
function littleOwnCode({ metrics, within, case: name }: WorkloadReport): Warning | null {
  const [own, total] = [metrics.ownInstructions.head ?? 0, metrics.instructions.head ?? 0];
  const isLittle = own < Math.min(LEAST_OWN_SHARE * total, LEAST_OWN_INSTRUCTIONS);
  return isLittle && within.length === 0 && name === undefined ? warning("little-own-code", { own, total }) : null;
}

function unstable({ instability, spread }: WorkloadReport, { pin }: Workload): Warning | null {
  if (!instability) return null;
  const { ranges, lines } = instability;
  const [first = null, second] = SIDES.filter(
    (side) => ranges[side].instructions?.min !== ranges[side].instructions?.max,
  );
  return warning("unstable", {
    spread,
    places: lines.map((line) => (line.file ? `${line.file}:${line.line}` : line.function)),
    alone: ranges.base.instructions && !second ? first : null,
    onlyThreads: lines.length > 0 && lines.every(({ file, function: name }) => !file && THREAD_ROUTINE.test(name)),
    pins: pin,
  });
}

function disagreement({ metrics }: WorkloadReport, metric: MetricName): Warning | null {
  const [instructions, other] = [percentOf(metrics.instructions), metrics[metric] && percentOf(metrics[metric])];
  if (instructions === null || !other || Math.abs(other) < LEAST_CYCLES_CHANGE) return null;
  // They agree if instructions went the same way by even a tenth as much.
  return instructions / other >= 0.1 ? null : warning("metrics-disagree", { instructions, metric, other });
}
