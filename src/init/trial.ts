// Builds a copy of the project, finds a gate for it, and proves the config that will be written.
import { join, relative } from "node:path";
import { adviceOnDependency } from "../build/advice.js";
import type { Built } from "../build/build.js";
import { libraryEnvironment } from "../build/objects.js";
import { resolvePlan } from "../config/plan.js";
import { reasonOf } from "../diagnostics/failures.js";
import { warning } from "../diagnostics/warnings.js";
import { listed, quoted } from "../diagnostics/wording.js";
import { programsOf } from "../engines/target/command.js";
import { Target } from "../engines/target/target.js";
import { listOf } from "../harnesses/harnesses.js";
import { groupBy, largest, sum } from "../model/collections.js";
import { failureOf, HotlineError, isOfCommit, MeasurementError } from "../model/errors.js";
import { seenFrom } from "../model/patterns.js";
import type { Workload } from "../model/plan.js";
import type { Failure } from "../model/report.js";
import { formatCount, formatShare, plural } from "../render/blocks/numbers.js";
import { faultsSoFar, notingFaults } from "../system/faults.js";
import { readWhole } from "../system/files.js";
import type { BuildSystem, Probe } from "./build-systems.js";
import type { Folders } from "./files.js";
import {
  type Counted,
  emptyGate,
  faultOf,
  findGate,
  type Gate,
  isEnough,
  type Kind,
  measurer,
  mended,
} from "./gate.js";
import { MOST_LISTED } from "./listed.js";
import { AROUND, FOREIGN, isLibrary } from "./names.js";
import { namedWorkloads, type Starter, type StarterWorkload } from "./starter.js";
import type { Workshop } from "./workshop.js";

export interface Trial {
  starter: Starter;
  /** Which of the project's build systems it uses. */
  system: number;
  /** What was found, and what could not be done. Both are written like a warning's message. */
  notes: string[];
  limits: string[];
}

export interface Project {
  folders: Folders;
  /** At least one, the likeliest first. */
  systems: System[];
  /** The user's own commands. */
  runs: string[];
}

type System = Pick<BuildSystem, "command" | "recipes">;

/** What came of one build system. It has no gate if all its builds failed. */
interface Attempt extends Pick<System, "command"> {
  gate: Gate | null;
  failures: [command: string, failure: Failure][];
}

const KINDS: Kind[] = ["benchmarks", "tests", "others"];
/** A slow workload is better than none. */
const PATIENT_SECONDS = 5;
const MOST_REASONS = 5;
const USERS_TIMEOUT = "10m";
/** Advice names a setting by its flag, and `init` takes few. */
const SETTING_OF_CONFIG = /`--(flags|env|from-head|timeout|jobs)\b/;
const DEBUG_LEVELS = ["-O0", "-Og"];

export function tryProject(workshop: Workshop, project: Project): Promise<Trial> {
  return notingFaults(async () => {
    const trial = await trialOf(workshop, project);
    const faults = faultsSoFar().map((fault) => warning("tool-failed", fault).message);
    return { ...trial, limits: [...faults, ...trial.limits] };
  });
}

async function trialOf(workshop: Workshop, project: Project): Promise<Trial> {
  const limits: string[] = [];
  const { gate, system } =
    project.runs.length > 0
      ? { gate: await usersGate(workshop, project, limits), system: 0 }
      : await bestGate(workshop, project, limits);
  const { built, kept, products, leftOut, coverage, reached } = gate;
  const draft = { build: built.build.command, flags: built.build.flags, directory: workshop.context.plan.directory };
  limits.push(...reasonsFor(leftOut));
  if (kept.length === 0) {
    const own = products.filter((path) => !AROUND.test(path));
    const size = inAnyVersion(own.length > 0 ? own : products);
    const advice = `Only the size of ${listed(size)} is compared. To count instructions, add a workload to the config.`;
    return { starter: { ...draft, workloads: {}, size }, system, notes: [], limits: [...limits, advice] };
  }

  const workloads = namedWorkloads(kept.map(({ workload }) => workload));
  const fromHead = [...new Set(kept.flatMap(({ sample }) => sample ?? []))];
  const plain: Starter = { ...draft, workloads, fromHead, size: sizesOf(gate) };
  const { starter, note } = await withShippedFlags(workshop, plain, built, limits);
  const share = `The gate reaches ${formatCount(reached.size)} of the project's ${plural(coverage.total, "function")} (${formatShare(reached.size / (coverage.total || 1))}).`;
  return {
    starter,
    system,
    notes: [...kept.map(described), ...note, share],
    limits: [...limits, ...kept.flatMap(limitsOf)],
  };
}

/** A project may have one build system only for packaging, and its tests in another. */
async function bestGate(workshop: Workshop, { folders, systems }: Project, limits: string[]) {
  const attempts: Attempt[] = [];
  for (const system of systems) {
    if (!attempts.at(-1)?.gate?.kept.length) attempts.push(await tryBuildSystem(workshop, folders, system));
  }
  const best = attempts.find(({ gate }) => gate?.kept.length) ?? attempts.find(({ gate }) => gate?.products.length);
  // A makefile that needs `configure` fails by itself, and nothing is lacking for that.
  const isPartOfBest = (attempt: Attempt): boolean =>
    attempt !== best && Boolean(best?.gate?.built.build.command.includes(attempt.command));
  const failing = attempts.find((attempt) => attempt.failures.length > 0 && !isPartOfBest(attempt))?.failures ?? [];
  if (!best?.gate) {
    // The last build switched on the least.
    const [, failure] = failing.at(-1) ?? [];
    if (failure) throw nothingWritten(failure);
    throw new HotlineError("The build made no program or library. Give another with `--build`.");
  }
  const [command, failure] = failing[0] ?? [];
  if (failure) limits.push(`The gate lacks what only \`${command}\` makes. ${reasonOf(failure)}`);
  return { gate: best.gate, system: attempts.indexOf(best) };
}

/** Benchmarks if they reach enough, and else whatever a full build adds to them. */
async function tryBuildSystem(workshop: Workshop, folders: Folders, system: System): Promise<Attempt> {
  const { benchmarks, everything, whatBuilds } = await system.recipes(prober(workshop));
  const failures: Attempt["failures"] = [];
  const firstThatBuilds = async (commands: string[]): Promise<Built | null> => {
    for (const command of commands) {
      const built = await workshop.build(command).catch((error) => {
        if (!isOfCommit(error)) throw nothingWritten(failureOf(error));
        failures.push([command, failureOf(error)]);
      });
      if (built) return built;
    }
    return null;
  };
  const fullest = async (): Promise<Built | null> => {
    const whole = await firstThatBuilds(everything);
    const [, failure] = failures.at(-1) ?? [];
    const lacksDependency = !whole && failure && adviceOnDependency(failure.output, []);
    return lacksDependency && whatBuilds ? firstThatBuilds(await whatBuilds()) : whole;
  };
  const narrow = await firstThatBuilds(benchmarks);
  const first = narrow && (await findGate(workshop, narrow, folders, ["benchmarks"]));
  const full = first && isEnough(first, "benchmarks") ? null : await fullest();
  const second = full && (await findGate(workshop, full, folders, KINDS));
  const gate = second && (!first?.kept.length || second.reached.size > first.reached.size) ? second : first;
  const needsPatience = gate?.kept.length === 0 && gate.leftOut.some(({ isSlow }) => isSlow);
  const final = needsPatience ? await findGate(workshop, gate.built, folders, KINDS, PATIENT_SECONDS) : gate;
  return { command: system.command, gate: final, failures };
}

/** Nothing that the user gave is left out. What is wrong with it is said. */
async function usersGate(workshop: Workshop, { folders, systems, runs }: Project, limits: string[]): Promise<Gate> {
  const { command } = systems[0] as System;
  const built = await workshop.build(command).catch((error) => Promise.reject(nothingWritten(failureOf(error))));
  const gate = emptyGate(built, folders);
  const measure = measurer(workshop, built, USERS_TIMEOUT);
  for (const run of runs) {
    const planned = (await resolvePlan({ run: [run] }, null)).workloads[0] as Workload;
    const { recognised } = await Target.of(workshop.context, built, planned);
    const programs = programsOf(workshop.context, built.snapshot, planned);
    const given: StarterWorkload = {
      run,
      ...(await libraryEnvironment(built, programs, workshop.context.plan.directory)),
      ...((recognised.frameworks.length > 0 || listOf(planned)) && { cases: true }),
    };
    const [first] = await measure([given]);
    if (!first || first.errors[0]) throw nothingWritten(first?.errors[0] as Failure);
    const { workload, tried } = await mended(given, first, measure, { skips: false });
    const fault = faultOf(tried);
    if (fault) limits.push(`${quoted(run)} makes a weak gate. ${fault}`);
    gate.kept.push({ workload, program: null, kind: "others", reports: tried.workloads });
  }
  return { ...gate, reached: gate.coverage.reachedBy(gate.kept.flatMap(({ reports }) => reports)) };
}

function prober(workshop: Workshop): Probe {
  const { directory } = workshop.context.plan;
  return async (command) => {
    const built = await workshop.build(command).catch((error) => (isOfCommit(error) ? null : Promise.reject(error)));
    return (
      built && {
        paths: built.files.map((path) => seenFrom(directory, path)),
        read: (path) => readWhole(join(built.snapshot.tree, directory, path)).toString(),
      }
    );
  };
}

/** A new test makes its program larger, which is no reason to fail. So beside suites, the product's own size is held. */
function sizesOf({ kept, products }: Gate): Starter["size"] {
  if (!kept.some(({ kind, workload }) => kind === "tests" || workload.cases)) return [];
  const libraries = products.filter((path) => isLibrary(path) && !AROUND.test(path));
  const programs = kept.flatMap(({ kind, program }) =>
    kind === "others" && program && !AROUND.test(program) ? program : [],
  );
  const own = inAnyVersion([...libraries, ...programs]);
  return own.length > 0 ? own : null;
}

/** A shared library's name holds its version. */
function inAnyVersion(paths: string[]): string[] {
  return [...new Set(paths.map((path) => path.replace(/\.so\..*/, ".so*")))];
}

async function withShippedFlags(workshop: Workshop, plain: Starter, { compiles }: Built, limits: string[]) {
  const { stage, plan } = workshop.context;
  const isOwn = (path: string): boolean =>
    !FOREIGN.test(relative(join(stage.tree, plan.directory), path)) && !path.includes("conftest");
  const levels = groupBy(
    // Tests and tools for the build are often not optimised, and may outnumber the product's files.
    compiles.filter(({ sources, level }) => level && !DEBUG_LEVELS.includes(level) && sources.some(isOwn)),
    ({ level }) => level,
  );
  const [shipped] = largest(levels, ([, its]) => its.length) ?? [];
  if (shipped && shipped !== "-Os") {
    const starter = { ...plain, shipped };
    const { errors } = await workshop.measure(starter, { timeout: USERS_TIMEOUT });
    const ships = `The project ships ${quoted(shipped)}, and Hotline builds at \`-Os\`.`;
    const note = `${ships} The variant \`shipped\` measures the project's own flags too, as a change can cost much at one level and nothing at the other.`;
    if (!errors[0]) return { starter, note: [note] };
    limits.push(`${ships} A variant with its own flags failed, and was left out. ${errors[0].message}`);
  }
  const { errors } = await workshop.measure(plain, { timeout: USERS_TIMEOUT });
  if (errors[0]) throw nothingWritten(errors[0]);
  return { starter: plain, note: [] };
}

function described({ workload: { run, stdin, pin }, reports }: Counted): string {
  const total = plural(sum(reports.map(({ metrics }) => metrics.instructions.head)), "instruction");
  const cases = reports[0]?.harness ? ` in ${plural(reports.length, "case")} of ${quoted(reports[0].harness)}` : "";
  const pinned = pin?.length ? " Its count can vary, so it is pinned." : "";
  return `${quoted(run)}${stdin ? ` on ${quoted(stdin)}` : ""} runs ${total}${cases}.${pinned}`;
}

/** Each reason is given once, so that a common one does not crowd out the others. */
function reasonsFor(leftOut: Gate["leftOut"]): string[] {
  const groups = [...groupBy(leftOut, ({ reason }) => reason)];
  const said = groups.slice(0, MOST_REASONS).map(([reason, its]) => {
    const [first = "", ...others] = its.map(({ title }) => title);
    return `Left out ${quoted(first)}. ${reason}${others.length > 0 ? ` The same goes for ${listed(others)}.` : ""}`;
  });
  const unsaid = groups.slice(MOST_REASONS).flatMap(([, its]) => its).length;
  return unsaid > 0 ? [...said, `Left out ${plural(unsaid, "more program")}.`] : said;
}

function limitsOf({ workload: { run, "skip-cases": skipped = [] }, reports, isCut }: Counted): string[] {
  const spread = Math.max(...reports.map((report) => report.spread));
  const reason = isCut
    ? `\`init\` tries only ${MOST_LISTED} tests of a list, spread over its programs, and keeps those that pass quickly and repeat.`
    : "Each fails, varies, is slow, or is not a program that the gate needs.";
  return [
    skipped.length > 0 && `${quoted(run)} skips ${plural(skipped.length, "case")}, listed in the config. ${reason}`,
    spread > 0 &&
      `${quoted(run)} still varies by up to ${plural(spread, "instruction")}, so a change of nothing may not show 0.`,
  ].flatMap((limit) => limit || []);
}

function nothingWritten(failure: Failure): MeasurementError {
  const setting = SETTING_OF_CONFIG.exec(failure.advice ?? "")?.[1];
  const then = setting ? ` and then set \`${setting}\` in the config, as \`init\` has no flag for it` : "";
  const advice = `Nothing was written. Give other commands with \`--build\` and \`--run\`, or add \`--no-trial\`${then}.`;
  return new MeasurementError({ ...failure, advice: [failure.advice, advice].filter(Boolean).join(" ") });
}
