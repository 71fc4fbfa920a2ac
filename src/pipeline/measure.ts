// From trees to evidence: builds, then runs, in three rounds that each need all of the one before.
import { excessOver } from "../analysis/budgets/budgets.js";
import type { Code } from "../analysis/figures/workload.js";
import type { Built } from "../build/build.js";
import { differIn, haveOtherCode } from "../build/objects.js";
import { hasCounters } from "../engines/perf/perf.js";
import { type Context, step } from "../jobs/context.js";
import { change, SIDES } from "../model/change.js";
import { failureOf, isOfCommit } from "../model/errors.js";
import type { LastBuild } from "../model/last-run.js";
import { enginesFor } from "../model/metrics.js";
import { type Build, reportedName, runsOn, type Workload } from "../model/plan.js";
import type { Failure } from "../model/report.js";
import type { Count } from "../model/sample.js";
import { allEnded } from "../system/gate.js";
import type { Building } from "./builds.js";
import { codeOf, sourceOf } from "./code.js";
import { type Evidence, hasFigures, isUnstable, recordOf, recordsOn, totalOf, valgrindRuns } from "./evidence.js";
import { gather, type Subject } from "./gather.js";
import type { Question } from "./next-runs.js";
import { openSuite, type Suite } from "./suites/suites.js";
import { WorkloadFigures } from "./workload.js";

/** One build of both sides, and all that was measured on it. */
export interface MeasuredBuild {
  build: Build;
  /** Null if a failure left nothing to report. `last` stands in for a base that was not built. */
  sides: { base: Built | null; head: Built; code: Code; last?: LastBuild } | null;
  /** Why a side is missing, if it was wanted. */
  failure: Failure | null;
  /** For each workload of the plan. Their subjects are in `workloads`. */
  suites: Suite[];
  workloads: MeasuredWorkload[];
}

export interface MeasuredWorkload extends Subject {
  /** Null if the build failed. */
  figures: WorkloadFigures | null;
}

export async function measureBuilds(
  context: Context,
  workloads: Workload[],
  start: (build: Build) => Building,
): Promise<MeasuredBuild[]> {
  const { plan } = context;
  const question: Question = { plan, arch: process.arch };
  const builds = await allEnded(
    plan.builds.map((build) =>
      countBuild(
        context,
        build,
        workloads.filter((workload) => runsOn(build, workload)),
        start(build),
        question,
      ),
    ),
  );
  const all = builds.flatMap((build) => build.workloads).filter(({ figures }) => figures !== null);
  const costly = withCostlyVariants(builds);

  await allEnded(
    all.map(async (one) => {
      const assess = (evidence: Evidence) => (one.figures as WorkloadFigures).assess(evidence, costly.has(one));
      one.evidence = await gather(one, { ...question, assess });
    }),
  );
  for (const one of all) one.evidence = await sampleNatively(context, one, question);
  conclude(all.map(({ evidence }) => evidence));
  return builds;
}

/** Cases share runs, and such a run repeats only if all its cases do. */
function conclude(all: Evidence[]): void {
  const verdicts = new Map<Count["conclude"], boolean>();
  for (const evidence of all.filter(hasFigures)) {
    for (const side of evidence.sides) {
      const repeats = !isUnstable(evidence, side);
      for (const run of [...valgrindRuns(evidence, side), ...evidence.countsAlone])
        verdicts.set(run.conclude, repeats && verdicts.get(run.conclude) !== false);
    }
  }
  for (const [tell, repeats] of verdicts) tell({ repeats });
}

async function countBuild(
  context: Context,
  build: Build,
  workloads: Workload[],
  building: Building,
  question: Question,
): Promise<MeasuredBuild> {
  const ending = Promise.allSettled([building.head, building.base]);
  const count = async (subject: Subject): Promise<Subject> => {
    const news = ending.then(([head, base]) => {
      const built = head.status === "fulfilled" && base.status === "fulfilled" && base.value;
      const binariesDiffer = built
        ? haveOtherCode({ base: built, head: head.value }, subject.evidence.workload)
        : false;
      return (evidence: Evidence): Evidence => ({ ...evidence, binariesDiffer });
    });
    return { ...subject, evidence: await gather(subject, question, news) };
  };
  const suites = await allEnded(
    workloads.map(async (workload) => {
      const suite = await openSuite(context, building, workload);
      // Such a count can take very long, so this is said while it lasts.
      const early = suite.warnings.find(({ code }) => code === "counted-whole");
      const counting = () => allEnded(suite.subjects.map(count));
      const subjects = await (early ? step(context, `${workload.name}: ${early.message}`, counting) : counting());
      return { ...suite, subjects };
    }),
  );
  const counted = suites.flatMap(({ subjects }) => subjects);
  const [head, base] = await ending;
  const error = [head, base].find((side) => side.status === "rejected")?.reason;
  const failure = error ? failureOf(error) : null;
  if (head.status === "rejected" || (error && !isOfCommit(error))) {
    return { build, sides: null, failure, suites, workloads: counted.map((one) => ({ ...one, figures: null })) };
  }
  const built = { head: head.value, base: base.status === "fulfilled" ? base.value : null };
  const all = counted.map(({ evidence }) => evidence);
  const code = await codeOf(context, {
    base: built.base && sourceOf(built.base, recordsOn("base", all)),
    head: sourceOf(built.head, recordsOn("head", all)),
  });
  const measured = counted.map(({ evidence, ...one }) => ({
    ...one,
    evidence: { ...evidence, binariesDiffer: evidence.binariesDiffer || hasRunOtherCode(evidence, built) },
    figures: new WorkloadFigures(context.plan, build, code),
  }));
  return { build, sides: { ...built, code }, failure, suites, workloads: measured };
}

/** A command need not name the program that it runs. */
function hasRunOtherCode(evidence: Evidence, { base, head }: { base: Built | null; head: Built }): boolean {
  if (!base || !hasFigures(evidence) || !evidence.sides.includes("base")) return false;
  const loaded = recordOf(evidence, "head").run.objects.flatMap((path) => head.source.ownPath(path) ?? []);
  return differIn({ base, head }, loaded);
}

/** The workloads on which a variant breaks its budget on overhead, on that variant and on the default build. */
function withCostlyVariants([usual, ...variants]: MeasuredBuild[]): Set<MeasuredWorkload> {
  const headOf = (one: MeasuredWorkload | undefined): number | null =>
    one?.figures && hasFigures(one.evidence) ? totalOf(recordOf(one.evidence, "head")) : null;
  const pairs = variants.flatMap(({ build: { maxOverhead }, workloads }) =>
    workloads.flatMap((its) => {
      const plain =
        maxOverhead && usual?.workloads.find(({ evidence }) => evidence.workload.name === its.evidence.workload.name);
      return plain && maxOverhead && excessOver(maxOverhead, change(headOf(plain), headOf(its))) > 0
        ? [plain, its]
        : [];
    }),
  );
  return new Set(pairs);
}

async function sampleNatively(
  context: Context,
  { evidence, targets }: MeasuredWorkload,
  question: Question,
): Promise<Evidence> {
  const { metrics, name } = evidence.workload;
  const hasEngine = {
    cachegrind: false,
    tracer: false,
    hyperfine: true,
    perf: metrics.includes("counters") && (await hasCounters()),
  };
  const native = enginesFor(metrics).filter((engine) => hasEngine[engine]);
  if (native.length === 0 || !hasFigures(evidence)) return evidence;
  const all = await Promise.all(SIDES.filter((side) => evidence.sides.includes(side)).map((side) => targets[side]()));
  const label = `Timing ${reportedName(name, all[0]?.built.build.variant ?? null)}`;
  return step(context, label, () => gather({ targets, evidence }, { ...question, native })).finally(() =>
    allEnded(all.map((target) => target.release())),
  );
}
