// From the evidence on one workload to its row, warnings, errors and profiles.
import { checkBudgets } from "../analysis/budgets/budgets.js";
import { blankReport } from "../analysis/figures/workload.js";
import { reportWarnings } from "../analysis/report-warnings.js";
import { hiddenFailureWarnings, outputWarnings } from "../analysis/run-warnings.js";
import { warning } from "../diagnostics/warnings.js";
import { changedDuring } from "../engines/valgrind/surroundings.js";
import type { Context } from "../jobs/context.js";
import { mapSides } from "../model/change.js";
import { failureOf } from "../model/errors.js";
import { type Plan, reportedName } from "../model/plan.js";
import type { Failure, RawProfile, Report, Warning, WorkloadReport } from "../model/report.js";
import { comparableRuns, type Evidence, recordOf, traceOf } from "./evidence.js";
import type { MeasuredBuild, MeasuredWorkload } from "./measure.js";
import { perByteWarnings } from "./per-byte.js";

/** A part of a report. */
export type Findings = Partial<Pick<Report, "workloads" | "warnings" | "errors"> & { profiles: RawProfile[] }>;

type Builds = NonNullable<MeasuredBuild["sides"]>;

export async function workloadResult(context: Context, measured: MeasuredWorkload, builds: Builds): Promise<Findings> {
  const { evidence, figures } = measured;
  const { variant } = builds.head.build;
  const workload = reportedName(evidence.workload.name, variant);
  if (evidence.isLeftOut) {
    const wasCounted = evidence.samples.base.length > 0;
    return { workloads: wasCounted ? [blankReport(evidence.workload, variant, "removed")] : [] };
  }
  const failed = (failure: Failure | null): Findings => ({
    workloads: [blankReport(evidence.workload, variant, "failed")],
    errors: failure ? [{ ...failure, workload }] : [],
  });
  if (evidence.failure || !figures) return failed(evidence.failure);
  const report = figures.of(evidence);
  const warnings = await warningsOf(evidence, report, builds).catch(failureOf);
  if (!Array.isArray(warnings)) return failed(warnings);
  const missing = (builds.base ?? builds.last) && report.status === "new" ? evidence.baseFailures.at(-1) : null;
  const lack = missing ? withoutBaseline(context.plan, missing, workload, !builds.base) : {};
  return {
    workloads: [report],
    profiles: rawProfiles(context, evidence, report),
    errors: lack.errors,
    warnings: [
      ...[...warnings, ...companyWarnings(context.plan, evidence, report)].map((one) =>
        one.code === "counters-unavailable" ? one : { ...one, workload },
      ),
      ...(lack.warnings ?? []),
    ],
  };
}

export function withoutBaseline(plan: Plan, failure: Failure, workload: string, isLastRun = false): Findings {
  if (plan.requireBaseline) return { errors: [{ ...failure, workload }] };
  return { warnings: [{ ...warning("no-baseline", { ...plan, failure, isLastRun }), workload }] };
}

function companyWarnings(plan: Plan, { company }: Evidence, report: WorkloadReport): Warning[] {
  if (company === "none" || company === "harmless") return [];
  const isOver = checkBudgets(plan, [report], []).some(({ broken }) => broken);
  if (company === "left") return isOver ? [] : [warning("case-counted-alone", {})];
  return isOver ? [warning("case-not-alone", { isLastRun: company === "untested" })] : [];
}

/** Throws for a hidden failure that only head has. */
async function warningsOf(evidence: Evidence, report: WorkloadReport, builds: Builds): Promise<Warning[]> {
  const { workload, sides, traceFailure } = evidence;
  const runs = mapSides((side) => (sides.includes(side) ? comparableRuns(evidence, side).map(({ run }) => run) : []));
  const leftOut = Math.max(...sides.map((side) => recordOf(evidence, side).recording.regions?.leftOut ?? 0));
  return [
    ...reportWarnings(report, workload, leftOut),
    ...hiddenFailureWarnings(runs, workload.run),
    ...writtenByBuild(evidence, builds)
      .slice(0, 1)
      .map((path) => warning("shared-input", { path })),
    ...outputWarnings(runs),
    ...(await perByteWarnings(evidence, report, builds)),
    ...(traceFailure ? [warning("not-explained", traceFailure)] : []),
    ...(workload.metrics.includes("counters") && !report.metrics.cycles ? [warning("counters-unavailable", {})] : []),
  ];
}

/** What base's build writes outside the stage replaces head's. A package that it installs is no such thing. */
function writtenByBuild(evidence: Evidence, { base }: Builds): string[] {
  if (!base || !evidence.sides.includes("base")) return [];
  const paths = [...recordOf(evidence, "base").surroundings.keys()];
  return paths.filter((path) => !/^\/(etc|usr|lib\w*|var\/lib)\//.test(path) && changedDuring(path, base.period));
}

function rawProfiles({ stage }: Context, evidence: Evidence, { name, explained }: WorkloadReport): RawProfile[] {
  const tree = Buffer.from(`${stage.tree}/`).toString("latin1");
  const withRelativePaths = (part: Uint8Array): Buffer =>
    Buffer.from(Buffer.from(part).toString("latin1").replaceAll(tree, ""), "latin1");
  return evidence.sides.toReversed().flatMap((side) => {
    const kept = new Set([recordOf(evidence, side), explained ? traceOf(evidence, side) : undefined]);
    return [...kept].flatMap((count) => {
      if (!count?.run.parts.length) return [];
      // The tracer writes callgrind's format.
      const tool = count.tool === "cachegrind" ? count.tool : "callgrind";
      return { workload: name, side, tool, parts: count.run.parts.map(withRelativePaths) };
    });
  });
}
