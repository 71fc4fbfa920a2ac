import { resolve } from "node:path";
import { findCompiler } from "../build/compilers.js";
import { splitFlags } from "../build/shims.js";
import { commandLine } from "../config/command-line.js";
import { describeToolchain, requireLinux, requireVersion } from "../engines/toolchain.js";
import { expectedTracer } from "../engines/tracer/install.js";
import { listOf } from "../harnesses/harnesses.js";
import type { Context } from "../jobs/context.js";
import { RunStore } from "../jobs/store.js";
import { failureOf } from "../model/errors.js";
import type { LastBuild } from "../model/last-run.js";
import { failedReport, type Outcome } from "../model/outcome.js";
import type { Plan, Workload } from "../model/plan.js";
import type { Method, Report } from "../model/report.js";
import type { CompareRequest } from "../model/request.js";
import { VERSION } from "../model/version.js";
import { digestChanges } from "../stage/changes.js";
import { fromHeadDigest } from "../stage/from-head.js";
import { Stage } from "../stage/stage.js";
import { type Checkout, type Checkouts, prepareTrees } from "../stage/trees.js";
import { cachePath } from "../system/cache.js";
import { notingFaults } from "../system/faults.js";
import { digest } from "../system/files.js";
import { allEnded } from "../system/gate.js";
import { Repository } from "../system/git.js";
import { startBuilding } from "./builds.js";
import { againstLastRun, keptOf, requireSameSettings } from "./last-run.js";
import { measureBuilds } from "./measure.js";
import { assemble } from "./report.js";
import { checkoutsOf, configChanges, planOf, referenceOf, revisionOf } from "./request.js";
import { type BuildResult, resultOf } from "./results.js";
import { currentSeries } from "./series.js";

type Known = Partial<Pick<Report, "base" | "head" | "method">>;

/** Builds, measures and compares. Whatever goes wrong comes back as a report whose verdict is `error`. */
export function evaluate(request: CompareRequest): Promise<Outcome> {
  return notingFaults(() => outcomeOf(request));
}

async function outcomeOf(request: CompareRequest): Promise<Outcome> {
  const known: Known = {};
  let plan: Plan | null = null;
  try {
    requireLinux();
    const repository = await Repository.open(request.cwd);
    const checkouts = await checkoutsOf(repository, request);
    const { base: baseCheckout, head: headCheckout } = checkouts;
    const ownConfig = baseCheckout && !request.plan && request.reference === undefined;
    const revisions = Promise.all([
      revisionOf(repository, headCheckout),
      baseCheckout && revisionOf(repository, baseCheckout),
    ]);
    const planning = request.plan ?? planOf(repository, settingsFrom(request), referenceOf(request));
    const comparing = ownConfig ? configChanges(repository, request, baseCheckout.commit) : null;
    await Promise.allSettled([revisions, planning, comparing]);
    const [head, built] = await revisions;
    const base = request.lastRun ? { ...request.lastRun.revision, lastRun: true } : built;
    Object.assign(known, { base, head });
    plan = await planning;
    const changes = await comparing;
    known.method = methodOf(request, plan, checkouts);
    const files = plan.shard ? await uncommittedDigest(repository, plan, headCheckout, referenceOf(request)) : "";
    const { results, kept } = await buildAndMeasure(repository, plan, checkouts, known.method, request);
    const outcome = assemble({ base, head, method: known.method }, plan, results, changes, files);
    const lastRun = { revision: head, builds: kept, commits: new Map(request.lastRun?.commits) };
    return request.keepsRun && outcome.report.errors.length === 0 ? { ...outcome, lastRun } : outcome;
  } catch (error) {
    return { report: failedReport(failureOf(error), known), profiles: [], plan };
  }
}

async function buildAndMeasure(
  repository: Repository,
  plan: Plan,
  checkouts: Checkouts,
  method: Method,
  request: CompareRequest,
): Promise<{ results: BuildResult[]; kept: LastBuild[] }> {
  const { progress = () => () => {}, lastRun, keepsRun } = request;
  await requireTools(plan);
  const toolchain = await describeToolchain(plan);
  method.toolchain = toolchain;
  const nameTracer = async (): Promise<void> => {
    if (plan.workloads.length > 0) method.tracer = await expectedTracer();
  };
  await nameTracer();
  const series = lastRun || keepsRun ? await currentSeries(repository, plan, referenceOf(request), toolchain) : null;
  if (lastRun && series) requireSameSettings(lastRun, series);
  const stage = await Stage.open(repository.root, plan.jobs, progress);
  try {
    const store = plan.cache ? new RunStore(cachePath("runs")) : null;
    const context: Context = { plan, stage, checkout: repository.root, toolchain, store, progress, runs: method.runs };
    const trees = await prepareTrees(stage, repository, checkouts, plan);
    if (trees.sharedEdits.length > 0) method.sharedEdits = trees.sharedEdits;
    let measured = await measureBuilds(context, shareOf(plan), (build) => startBuilding(context, build, trees));
    if (lastRun && series)
      measured = await allEnded(measured.map((build) => againstLastRun(context, build, lastRun, series)));
    const results = await allEnded(measured.map((build) => resultOf(context, build)));
    const kept =
      series && keepsRun
        ? await allEnded(measured.map((build, at) => keptOf(build, results[at]?.sizes ?? [], series)))
        : [];
    await nameTracer();
    if (method.runs.made > 0) store?.trim();
    return { results, kept: kept.flatMap((build) => build ?? []) };
  } finally {
    stage.close();
  }
}

/** Before anything is built. */
async function requireTools({ builds, workloads }: Plan): Promise<void> {
  for (const { cc, flags } of builds) {
    findCompiler(cc);
    splitFlags(flags);
  }
  if (workloads.some(({ metrics }) => metrics.includes("time"))) await requireVersion("hyperfine");
}

async function uncommittedDigest(
  repository: Repository,
  plan: Plan,
  { changes }: Checkout,
  reference: string | null,
): Promise<string> {
  return digest(
    [changes && digestChanges(repository.root, changes), await fromHeadDigest(repository, plan, reference)].join(),
  );
}

/** Every shard lists a build system's tests, and takes its share of their programs. */
function shareOf({ workloads, shard }: Plan): Workload[] {
  const isIn = (index: number): boolean => !shard || index % shard.count === shard.index - 1;
  return workloads.filter((workload, index) => isIn(index) || (workload.cases && listOf(workload)));
}

function methodOf({ settings, lastRun }: CompareRequest, { builds }: Plan, { base, head }: Checkouts): Method {
  const revisions = [...(base ? [base] : []), ...(head.changes ? [] : [head])].map(({ commit }) => commit.slice(0, 12));
  return {
    hotline: VERSION,
    toolchain: null,
    builds: builds.map(({ variant, command, cc, flags }) => ({ variant, command, cc, flags })),
    command: lastRun
      ? commandLine(settings, ["--since-last"], "compare")
      : commandLine(settings, revisions, base ? "compare" : "measure"),
    runs: { made: 0, reused: 0 },
  };
}

function settingsFrom({ settings, cwd }: CompareRequest): CompareRequest["settings"] {
  return settings.config === undefined || cwd === process.cwd()
    ? settings
    : { ...settings, config: resolve(cwd, settings.config) };
}
