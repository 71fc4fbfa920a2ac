import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  seriesOf
} from "./chunk-P52U3RCF.js";
import {
  workloadOrder
} from "./chunk-TDRFMM4E.js";
import {
  failedReport
} from "./chunk-NYXKWW7M.js";
import {
  withVerdict
} from "./chunk-XPOBXEV5.js";
import {
  RunStore,
  Stage,
  againstLastRun,
  allEnded,
  blankReport,
  buildSide,
  checkBudgets,
  describeCompiler,
  describeToolchain,
  expectedTracer,
  findCompiler,
  fromHeadDigest,
  hasCompilerError,
  keptOf,
  listOf,
  mayShareFiles,
  measureBuilds,
  namesOutsidePath,
  notingFaults,
  prepareTrees,
  refusal,
  requireLinux,
  requireSameSettings,
  requireVersion,
  resultOf,
  splitFlags
} from "./chunk-5J63GRXD.js";
import {
  cacheDirectory,
  cachePath,
  checkoutsOf,
  configChanges,
  digestChanges,
  planOf,
  referenceOf,
  revisionOf
} from "./chunk-HBGPM2A7.js";
import {
  warning
} from "./chunk-SXMKGVJR.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import {
  reachOf,
  withBoundedAssembly
} from "./chunk-URO7H7OS.js";
import {
  VERSION
} from "./chunk-EJFZR5NZ.js";
import {
  SETTINGS,
  commandsOf,
  entriesOf,
  quote
} from "./chunk-O2RAOB43.js";
import {
  listed
} from "./chunk-G5NJEURJ.js";
import {
  digest
} from "./chunk-AGC7S6NN.js";
import {
  change
} from "./chunk-FVMYYQIV.js";
import {
  byText,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  MeasurementError,
  failureOf
} from "./chunk-K2324SU3.js";
import {
  reportedName,
  runsOn
} from "./chunk-CRB4V5JH.js";

// src/pipeline/series.ts
var BUILD_VARIABLES = ["CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "LDLIBS"];
async function currentSeries(repository, plan, reference, toolchain) {
  const shared = {
    toolchain,
    hotline: VERSION.replace(/\.\d+$/, ""),
    fromHead: await fromHeadDigest(repository, plan, reference),
    environment: BUILD_VARIABLES.map((name) => process.env[name] ?? ""),
    // The stage's path is on the workload's stack, and its length moves what lies after it.
    stage: Buffer.byteLength(cacheDirectory())
  };
  const compilers = /* @__PURE__ */ new Map([[plan.builds[0].cc, toolchain.compiler]]);
  for (const { cc } of plan.builds)
    if (!compilers.has(cc)) compilers.set(cc, await describeCompiler(cc).catch(() => null));
  const tracer = plan.workloads.length > 0 ? await expectedTracer() : void 0;
  return seriesOf(plan, ({ cc }) => [shared, compilers.get(cc)], tracer);
}

// src/pipeline/run.ts
import { resolve } from "node:path";

// src/config/command-line.ts
var LEFT_OUT = ["jobs", "shard", "cache"];
function commandLine(settings, revisions, command) {
  const flags = SETTINGS.filter(({ key }) => !LEFT_OUT.includes(key)).flatMap((setting) => wordsOf(setting, settings));
  return ["hotline", command, ...revisions, ...flags].map((word) => quote(word)).join(" ");
}
function wordsOf({ key, name }, settings) {
  const value = settings[key];
  if (value === void 0 || value === false) return [];
  if (value === true) return [`--${name}`];
  const entries = typeof value === "string" ? [value.replaceAll("\r\n", "\n").trim()] : entriesFor(key, value);
  return entries.flatMap((entry) => [`--${name}`, entry]);
}
function entriesFor(key, typed) {
  const entries = typed.flatMap((text) => key === "run" ? commandsOf(text) : entriesOf(text));
  return key === "env" ? entries.flatMap((entry) => /^\w+/.exec(entry)?.[0] ?? []) : entries;
}

// src/pipeline/builds.ts
function startBuilding(context, build, trees) {
  const alone = (side, tree2, copy = tree2.write()) => copy.then((snapshot) => buildSide(context, { side, build, tree: tree2, snapshot })).catch((error) => blame(side, error));
  const together = buildTogether(context, build, trees);
  const head = together.then(({ head: attempt }) => {
    if (attempt?.status === "fulfilled") return attempt.value;
    const isFinal = attempt && (hasCompilerError(failureOf(attempt.reason).output) || hasTimedOut(attempt.reason));
    return isFinal ? blame("head", attempt.reason) : alone("head", trees.head);
  });
  const tree = trees.base;
  if (!tree) return { head, base: null };
  const base = together.then(async ({ base: attempt }) => {
    const copy = attempt ? void 0 : tree.write();
    await Promise.allSettled([head, copy]);
    await head;
    if (attempt?.status === "fulfilled") return attempt.value;
    if (attempt) return hasTimedOut(attempt.reason) ? blame("base", attempt.reason) : alone("base", tree);
    return alone("base", tree, copy).catch(
      (error) => hasTimedOut(error) ? Promise.reject(error) : alone("base", tree)
    );
  });
  return { head, base };
}
async function buildTogether(context, build, { base, head }) {
  const { stage } = context;
  if (!base || namesOutsidePath(context, build) || !await stage.canOverlap) return {};
  return stage.pairsOfBuilds(async () => {
    const headFailed = new AbortController();
    const logs = [];
    const together = { signal: headFailed.signal, onEnd: (log) => logs.push(log) };
    const start = async (side, tree) => buildSide(context, { side, build, tree, snapshot: await tree.write() }, together);
    const building = [start("head", head), start("base", base)];
    building[0].catch(() => headFailed.abort());
    const [ofHead, ofBase] = await Promise.allSettled(building);
    if (!mayShareFiles(context, logs)) return { head: ofHead, base: ofBase };
    for (const attempt of [ofHead, ofBase]) if (attempt.status === "fulfilled") await attempt.value.snapshot.remove();
    return {};
  });
}
function hasTimedOut(error) {
  return error instanceof MeasurementError && error.blame === "timeout";
}
function blame(side, error) {
  throw new MeasurementError(
    { ...failureOf(error), side },
    error instanceof MeasurementError ? error.blame : "machine"
  );
}

// src/pipeline/report.ts
function assemble(known, plan, builds, changes, files) {
  const names = plan.builds.flatMap(
    (build) => plan.workloads.filter((workload) => runsOn(build, workload)).map(({ name }) => reportedName(name, build.variant))
  );
  const unordered = builds.flatMap(({ workloads }) => workloads);
  const placeOf = workloadOrder(names, unordered);
  const inOrder = (items) => uniqueBy(items, (item) => JSON.stringify(item)).sort((a, b) => placeOf(a.workload) - placeOf(b.workload));
  const measured = withOverheads(unordered.sort((a, b) => placeOf(a.name) - placeOf(b.name)));
  const sizes = builds.flatMap((build) => build.sizes);
  const errors = inOrder([...builds.flatMap((build) => build.errors), ...unmatched(plan, measured)]);
  const reached = builds.flatMap((build) => build.reached ? [build.reached] : []);
  const budgets = checkBudgets(plan, measured, sizes);
  const removed = changes?.removed ?? [];
  const sources = uniqueBy(
    builds.flatMap((build) => build.sources),
    ({ basePath, headPath }) => `${basePath}\0${headPath}`
  );
  const { shard, jobs: _jobs, cache: _cache, ...shared } = plan;
  const report = {
    schema: 1,
    verdict: withVerdict({ budgets, errors }).verdict,
    base: known.base,
    head: known.head,
    workloads: [...withBoundedAssembly(measured), ...removed.map((workload) => blankReport(workload, null, "removed"))],
    sizes,
    source: builds[0]?.source ?? { lines: change(null, null), bytes: change(null, null) },
    budgets,
    warnings: inOrder([
      ...configWarnings(changes?.loosened ?? [], removed),
      ...builds.flatMap((build) => build.warnings),
      ...lacksCases(plan, measured) ? [warning("no-cases", {})] : []
    ]),
    errors,
    method: known.method,
    shard: shard && {
      ...shard,
      plan: digest(JSON.stringify(shared, (key, value) => key === "env" ? Object.keys(value) : value)),
      workloads: names,
      files
    },
    sources: sources.sort((a, b) => byText(a.headPath ?? a.basePath ?? "", b.headPath ?? b.basePath ?? "")),
    ...reached.length > 0 && { reach: reachOf(reached.flat()) }
  };
  return { report, profiles: builds.flatMap(({ profiles }) => profiles), plan };
}
function withOverheads(workloads) {
  const usual = new Map(workloads.map((workload) => [workload.name, workload]));
  return workloads.map((workload) => {
    const { variant, name, metrics } = workload;
    const plain = variant === null ? void 0 : usual.get(name.slice(0, -reportedName("", variant).length));
    return plain ? { ...workload, overhead: change(plain.metrics.instructions.head, metrics.instructions.head) } : workload;
  });
}
function unmatched({ workloads, shard }, measured) {
  const only = workloads.flatMap(({ cases }) => cases ? cases.only ?? [] : []);
  if (shard || only.length === 0 || measured.length > 0) return [];
  return [refusal("no-cases", { harness: "", only: [...new Set(only)], others: [] }).failure];
}
function lacksCases({ workloads, shard }, measured) {
  const isWhole = ({ status, case: name }) => status !== "failed" && name === void 0;
  return !shard && workloads.some(({ cases }) => cases) && measured.length > 0 && measured.every(isWhole);
}
function configWarnings(loosened, removed) {
  const dropped = removed.length > 0 ? [`No longer measured: ${listed(removed.map(({ name }) => name))}.`] : [];
  const changes = [...loosened, ...dropped];
  return changes.length > 0 ? [warning("config-changed", { changes })] : [];
}

// src/pipeline/run.ts
function evaluate(request) {
  return notingFaults(() => outcomeOf(request));
}
async function outcomeOf(request) {
  const known = {};
  let plan = null;
  try {
    requireLinux();
    const repository = await Repository.open(request.cwd);
    const checkouts = await checkoutsOf(repository, request);
    const { base: baseCheckout, head: headCheckout } = checkouts;
    const ownConfig = baseCheckout && !request.plan && request.reference === void 0;
    const revisions = Promise.all([
      revisionOf(repository, headCheckout),
      baseCheckout && revisionOf(repository, baseCheckout)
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
async function buildAndMeasure(repository, plan, checkouts, method, request) {
  const { progress = () => () => {
  }, lastRun, keepsRun } = request;
  await requireTools(plan);
  const toolchain = await describeToolchain(plan);
  method.toolchain = toolchain;
  const nameTracer = async () => {
    if (plan.workloads.length > 0) method.tracer = await expectedTracer();
  };
  await nameTracer();
  const series = lastRun || keepsRun ? await currentSeries(repository, plan, referenceOf(request), toolchain) : null;
  if (lastRun && series) requireSameSettings(lastRun, series);
  const stage = await Stage.open(repository.root, plan.jobs, progress);
  try {
    const store = plan.cache ? new RunStore(cachePath("runs")) : null;
    const context = { plan, stage, checkout: repository.root, toolchain, store, progress, runs: method.runs };
    const trees = await prepareTrees(stage, repository, checkouts, plan);
    if (trees.sharedEdits.length > 0) method.sharedEdits = trees.sharedEdits;
    let measured = await measureBuilds(context, shareOf(plan), (build) => startBuilding(context, build, trees));
    if (lastRun && series)
      measured = await allEnded(measured.map((build) => againstLastRun(context, build, lastRun, series)));
    const results = await allEnded(measured.map((build) => resultOf(context, build)));
    const kept = series && keepsRun ? await allEnded(measured.map((build, at) => keptOf(build, results[at]?.sizes ?? [], series))) : [];
    await nameTracer();
    if (method.runs.made > 0) store?.trim();
    return { results, kept: kept.flatMap((build) => build ?? []) };
  } finally {
    stage.close();
  }
}
async function requireTools({ builds, workloads }) {
  for (const { cc, flags } of builds) {
    findCompiler(cc);
    splitFlags(flags);
  }
  if (workloads.some(({ metrics }) => metrics.includes("time"))) await requireVersion("hyperfine");
}
async function uncommittedDigest(repository, plan, { changes }, reference) {
  return digest(
    [changes && digestChanges(repository.root, changes), await fromHeadDigest(repository, plan, reference)].join()
  );
}
function shareOf({ workloads, shard }) {
  const isIn = (index) => !shard || index % shard.count === shard.index - 1;
  return workloads.filter((workload, index) => isIn(index) || workload.cases && listOf(workload));
}
function methodOf({ settings, lastRun }, { builds }, { base, head }) {
  const revisions = [...base ? [base] : [], ...head.changes ? [] : [head]].map(({ commit }) => commit.slice(0, 12));
  return {
    hotline: VERSION,
    toolchain: null,
    builds: builds.map(({ variant, command, cc, flags }) => ({ variant, command, cc, flags })),
    command: lastRun ? commandLine(settings, ["--since-last"], "compare") : commandLine(settings, revisions, base ? "compare" : "measure"),
    runs: { made: 0, reused: 0 }
  };
}
function settingsFrom({ settings, cwd }) {
  return settings.config === void 0 || cwd === process.cwd() ? settings : { ...settings, config: resolve(cwd, settings.config) };
}

export {
  currentSeries,
  evaluate
};
