// From what was measured on one build to its part of the report.
import { blankReport } from "../analysis/figures/workload.js";
import { sourceFiles } from "../analysis/lines/source-files.js";
import { editedFunctions, type Reached } from "../analysis/reach.js";
import { buildWarnings } from "../build/guards.js";
import { warning } from "../diagnostics/warnings.js";
import type { Context } from "../jobs/context.js";
import { change, mapSides, SIDES } from "../model/change.js";
import { failureOf } from "../model/errors.js";
import type { RawProfile, Report } from "../model/report.js";
import { faultsSoFar } from "../system/faults.js";
import { hasFigures, recordsOn, traceOf } from "./evidence.js";
import { sizesSince } from "./last-run.js";
import type { MeasuredBuild } from "./measure.js";
import { reachedFunctions } from "./reach.js";
import { compareSizes, uncheckedFrames, uncheckedSizes } from "./sizes.js";
import { suiteResult } from "./suites/suite-result.js";
import { type Findings, workloadResult } from "./workload-result.js";

export interface BuildResult
  extends Pick<Report, "workloads" | "sizes" | "source" | "warnings" | "errors" | "sources"> {
  profiles: RawProfile[];
  /** The edited functions that were compiled. Absent where that cannot be told. */
  reached?: Reached[];
}

export async function resultOf(
  context: Context,
  { build, sides, failure, suites, workloads }: MeasuredBuild,
): Promise<BuildResult> {
  const { plan } = context;
  const [baseSize = sides?.last?.sourceSize, headSize] = SIDES.map((side) => sides?.[side]?.source.size());
  const result: BuildResult = {
    workloads: [],
    sizes: [],
    source: { lines: change(baseSize?.lines, headSize?.lines), bytes: change(baseSize?.bytes, headSize?.bytes) },
    warnings: [],
    errors: failure && (plan.requireBaseline || !sides) ? [failure] : [],
    sources: [],
    profiles: [],
  };
  const all = workloads.map(({ evidence }) => evidence);
  if (!sides)
    return { ...result, workloads: suites.map(({ workload }) => blankReport(workload, build.variant, "failed")) };

  const records = mapSides((side) => recordsOn(side, all));
  const ran = mapSides((side) => [...new Set(records[side].map(({ run }) => run.objects))]);
  const [sizes, guarded] = await Promise.all([
    compareSizes(plan, sides, ran).catch((error) => {
      result.errors.push(failureOf(error));
      return [];
    }),
    buildWarnings(sides.head, plan, [...new Set(ran.head.flat())]),
  ]);
  const hasBase = Boolean(sides.base ?? sides.last);
  const edited = hasBase && sides.code.diffs.length > 0 ? editedFunctions(sides.code.change()) : [];
  const findings: Findings[] = [];
  for (const measured of workloads) findings.push(await workloadResult(context, measured, sides));
  for (const suite of suites) findings.push(await suiteResult(plan, suite, all, sides, edited));
  result.workloads = findings.flatMap((found) => found.workloads ?? []);
  result.profiles = findings.flatMap((found) => found.profiles ?? []);
  result.warnings = findings.flatMap((found) => found.warnings ?? []);
  result.errors.push(...findings.flatMap((found) => found.errors ?? []));
  if (hasBase && records.head.length > 0 && result.errors.length === 0) {
    const traces = all.filter(hasFigures).flatMap((evidence) => traceOf(evidence, "head") ?? []);
    result.reached = await reachedFunctions(edited, sides.head, [...new Set([...records.head, ...traces])]);
  }
  if (failure && !plan.requireBaseline) result.warnings.push(warning("no-baseline", { ...plan, failure }));
  const { diffs, sources } = sides.code;
  const listings = result.workloads.map(({ listing }) => listing);
  return {
    ...result,
    sizes: sides.last ? await sizesSince(sides.last, sides, sizes) : sizes,
    warnings: [
      ...result.warnings,
      ...guarded,
      ...uncheckedSizes(sides, sizes),
      ...uncheckedFrames(plan, sizes),
      ...faultsSoFar().map((fault) => warning("tool-failed", fault)),
    ],
    sources: sourceFiles(
      listings,
      diffs,
      { base: hasBase ? sources.base : null, head: sources.head },
      sides.code.change().map,
    ),
  };
}
