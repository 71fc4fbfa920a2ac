// Head of one run as base of the next: what is kept of it, and how it joins the evidence.
import type { Code } from "../analysis/figures/workload.js";
import type { Series } from "../analysis/history/series.js";
import { sizeReport } from "../analysis/sizes/size-report.js";
import type { Built } from "../build/build.js";
import { footprintOf } from "../build/footprint.js";
import { failure } from "../diagnostics/failures.js";
import type { Context } from "../jobs/context.js";
import type { BinarySize } from "../model/binary.js";
import { memoize } from "../model/collections.js";
import { HotlineError } from "../model/errors.js";
import type { KeptSample, LastBuild, LastRun } from "../model/last-run.js";
import { reportedName } from "../model/plan.js";
import type { SizeReport } from "../model/report.js";
import type { Sample } from "../model/sample.js";
import { unqualifiedName } from "../profile/names.js";
import type { CompiledLine } from "../source/extents.js";
import { SourceText } from "../source/text.js";
import { codeOf, type SideSource, sourceOf } from "./code.js";
import { countsOf, type Evidence, hasFigures, recordsOn, traceOf, withSample } from "./evidence.js";
import type { MeasuredBuild } from "./measure.js";
import { WorkloadFigures } from "./workload.js";

const NOT_TRACED = "The last run did not trace it, as it had not moved. `hotline measure` always does.";

/** Before anything is built. */
export function requireSameSettings({ builds }: LastRun, series: Series): void {
  if (builds.some(({ variant, series: its }) => series.sizes.get(variant) === its)) return;
  throw new HotlineError(
    "The last run had another build, toolchain or `from-head` files, so its counts cannot be compared. " +
      "Give the same settings, or start again with `hotline measure`.",
  );
}

export async function keptOf(
  { build: { variant }, sides, workloads }: MeasuredBuild,
  sizes: SizeReport[],
  series: Series,
): Promise<LastBuild | null> {
  if (!sides) return null;
  const { head } = sides;
  const all = workloads.map(({ evidence }) => evidence).filter(hasFigures);
  const { files, text } = sourceOf(head, recordsOn("head", all));
  const kept = all.map(({ workload, samples }) => {
    const name = reportedName(workload.name, variant);
    return [name, { series: series.workloads.get(series.keyOf(name)), samples: samples.head.map(asData) }] as const;
  });
  return {
    variant,
    series: series.sizes.get(variant),
    sources: new Map(files.flatMap((path) => (text(path) ? [[path, text(path)?.text ?? ""]] : []))),
    sourceSize: head.source.size(),
    sizes: await sizesOf(head, sizes),
    workloads: new Map(kept),
  };
}

function asData(sample: Sample): KeptSample {
  if (!("run" in sample)) return sample;
  const { conclude: _, ...count } = sample;
  return count;
}

async function sizesOf(built: Built, sizes: SizeReport[]): Promise<Map<string, BinarySize>> {
  const all = new Map<string, BinarySize>();
  for (const { path, total } of sizes) {
    const size = total.head !== null && (await footprintOf(built, path, "symbols"));
    if (size) all.set(path, size);
  }
  return all;
}

/** A build of which head alone was measured, with the last run's as its base. */
export async function againstLastRun(
  context: Context,
  measured: MeasuredBuild,
  lastRun: LastRun,
  series: Series,
): Promise<MeasuredBuild> {
  const { build, sides } = measured;
  const last = lastRun.builds.find(
    (one) => one.variant === build.variant && one.series === series.sizes.get(build.variant),
  );
  if (!sides) return measured;
  const subjects = measured.workloads.map((one) => {
    const name = reportedName(one.evidence.workload.name, build.variant);
    const kept = last?.workloads.get(name);
    const isSame = kept?.series === series.workloads.get(series.keyOf(name));
    return { ...one, evidence: withBase(one.evidence, kept && isSame ? kept.samples : []) };
  });
  const all = subjects.map(({ evidence }) => evidence);
  const base = last ? sourceOfLastRun(last) : null;
  const code = await codeOf(context, { base, head: sourceOf(sides.head, recordsOn("head", all)) });
  const workloads = subjects.map((one) => ({ ...one, figures: new WorkloadFigures(context.plan, build, code) }));
  return { ...measured, sides: { ...sides, code, last }, workloads };
}

/** Its binaries are gone, so the lines that ran have to tell where its functions are. */
function sourceOfLastRun({ sources, workloads }: LastBuild): SideSource {
  const samples = [...workloads.values()].flatMap((workload) => workload.samples);
  const binaries = new Set(
    samples.flatMap((sample) => ("run" in sample ? [...(sample.binaries?.values() ?? [])] : [])),
  );
  const linesIn = (path: string): CompiledLine[] =>
    [...new Set([...binaries].flatMap(({ frames }) => [...frames.values()]))]
      .flatMap((frames) => frames.filter(({ file }) => file === path))
      .map((frame) => ({ name: unqualifiedName(frame.function), line: frame.line }));
  return {
    text: memoize((path: string) => (sources.has(path) ? new SourceText(path, sources.get(path) ?? "") : null)),
    files: [...sources.keys()],
    compiledNear: async (edits) => new Map([...edits.keys()].map((path) => [path, linesIn(path)])),
  };
}

function withBase(evidence: Evidence, kept: KeptSample[]): Evidence {
  if (!hasFigures(evidence)) return evidence;
  // A case that was counted by itself cannot be set against one that had company.
  const samples = kept
    .filter(({ request }) => Boolean(request.isAlone) === (evidence.company === "left") && request.purpose !== "layout")
    .map((sample): Sample => ({ ...sample, conclude: () => {}, request: { ...sample.request, side: "base" } }));
  const joined = samples.reduce(withSample, { ...evidence, sides: ["head", "base"] as const } as Evidence);
  if (joined.restarts > evidence.restarts || joined.sides.some((side) => countsOf(joined, side).length === 0)) {
    const message = "The last run has no count of it with the same settings and inputs.";
    return { ...evidence, baseFailures: [failure(message)] };
  }
  const isTraced = traceOf(joined, "base") || !traceOf(joined, "head");
  return isTraced ? joined : { ...joined, traceFailure: failure(NOT_TRACED) };
}

/** `sizes` are of head alone. */
export async function sizesSince(
  last: LastBuild,
  { head, code }: { head: Built; code: Code },
  sizes: SizeReport[],
): Promise<SizeReport[]> {
  const now = await sizesOf(head, sizes);
  return [...now].map(([path, size]) =>
    sizeReport(path, last.variant, { base: last.sizes.get(path) ?? null, head: size }, () => code.change().map),
  );
}
