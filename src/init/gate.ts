// From candidates to the workloads of a gate: each is counted, mended where it can be, and kept if it adds something.
import { LEAST_OWN_SHARE } from "../analysis/report-warnings.js";
import type { Built } from "../build/build.js";
import { largest, sum } from "../model/collections.js";
import { PINS } from "../model/plan.js";
import type { WorkloadReport } from "../model/report.js";
import type { Definition } from "../source/outline.js";
import { type Candidate, Candidates, type Finding, type LeftOut, type Way } from "./candidates.js";
import { Coverage } from "./coverage.js";
import type { Folders } from "./files.js";
import type { StarterWorkload } from "./starter.js";
import type { Tried, Workshop } from "./workshop.js";

export interface Gate {
  built: Built;
  coverage: Coverage;
  products: string[];
  kept: Counted[];
  reached: Set<Definition>;
  leftOut: LeftOut[];
}

export interface Counted extends Way, Pick<Candidate, "program"> {
  kind: Kind;
  reports: WorkloadReport[];
}

export type Kind = "benchmarks" | "tests" | "others";
/** One workload alone is counted twice, as randomness from the processor leaves no other trace. */
type Measure = (workloads: StarterWorkload[]) => Promise<Tried[]>;

/** With this share of the project's functions, the next kind is not tried. */
const ENOUGH: Record<Kind, number> = { benchmarks: 0.2, tests: 0.5, others: 0 };
const LEAST_GAIN = 0.02;
const MOST_WORKLOADS = 8;
/** A tenth of the budget that `init` writes. */
const MOST_SPREAD = 0.001;
const MOST_ROUNDS = 4;

export function isEnough({ kept, reached, coverage }: Gate, kind: Kind): boolean {
  return kept.length > 0 && reached.size >= ENOUGH[kind] * coverage.total;
}

export function emptyGate(built: Built, folders: Folders): Gate {
  return { built, coverage: new Coverage(built, folders), products: [], kept: [], reached: new Set(), leftOut: [] };
}

export async function findGate(
  workshop: Workshop,
  built: Built,
  folders: Folders,
  kinds: Kind[],
  mostSeconds?: number,
): Promise<Gate> {
  const gate = emptyGate(built, folders);
  const candidates = new Candidates(workshop.context, built, folders, gate.coverage.home, mostSeconds);
  gate.products = candidates.products;
  const tried = new Set<string>();
  const working: Counted[] = [];
  // One program may hold benchmarks and tests, with a command for each.
  const keyOf = (one: Finding): string =>
    "reason" in one ? one.title : [one.program, one.ways[0]?.workload.run].join("\0");
  for (const kind of kinds) {
    const fresh = (await candidates[kind]()).filter((one) => !tried.has(keyOf(one)));
    const usable: Counted[] = [];
    for (const one of fresh) {
      tried.add(keyOf(one));
      const best = "reason" in one ? one : await bestWay(one, gate, measurer(workshop, built));
      if ("reason" in best) gate.leftOut.push(best);
      else usable.push({ ...best, kind });
    }
    keepUseful(gate, usable);
    working.push(...usable);
    if (isEnough(gate, kind)) break;
  }
  const reason = `It reaches no more than ${100 * LEAST_GAIN}% of the project's functions.`;
  if (gate.kept.length === 0) gate.leftOut.unshift(...working.map(({ workload }) => ({ title: workload.run, reason })));
  return gate;
}

/** Its command if it has just one, as its program may be in the gate with another. */
function titleOf({ program, ways: [way, other] }: Candidate): string {
  return (other ? program : way?.workload.run) ?? "";
}

export function measurer(workshop: Workshop, { build }: Built, timeout?: string): Measure {
  return async (workloads) => {
    const named = Object.fromEntries(workloads.map((workload, index) => [nameOf(workload, index), workload]));
    const { directory } = workshop.context.plan;
    const tried = await workshop.measure(
      { build: build.command, flags: build.flags, directory, workloads: named },
      { timeout, twice: workloads.length === 1 },
    );
    return Object.keys(named).map((name) => ({
      workloads: tried.workloads.filter((report) => (report.suite ?? report.name) === name),
      errors: tried.errors.filter(
        ({ workload }) => [null, name].includes(workload) || workload?.startsWith(`${name}/`),
      ),
    }));
  };
}

/** For the progress line. */
function nameOf({ run }: StarterWorkload, index: number): string {
  return `${run.replace(/^cd \S+ && /, "").replace(/[@[\]]/g, "")}${index > 0 ? ` (${index + 1})` : ""}`;
}

async function bestWay(
  candidate: Candidate,
  { coverage }: Gate,
  measure: Measure,
): Promise<Omit<Counted, "kind"> | LeftOut> {
  const { program, ways } = candidate;
  const all = await measure(ways.map(({ workload }) => workload));
  const ownOf = ({ workloads }: Tried): number => sum(workloads.map(({ metrics }) => metrics.ownInstructions.head));
  const most = Math.max(...all.map(ownOf));
  // Of the ways that do a fair part of the work, the one that reaches most. Input that changes nothing is not given.
  const index = largest(all.keys(), (at) => {
    const tried = all[at] as Tried;
    return ownOf(tried) < most / 10
      ? -1
      : coverage.reachedBy(tried.workloads).size + Math.floor((10 * ownOf(tried)) / (most * 1.05 || 1)) / 10;
  }) as number;
  const way = ways[index] as Way;
  const [first] = ways.length === 1 ? all : await measure([way.workload]);
  const { workload, tried } = await mended(way.workload, first as Tried, measure);
  const reason = faultOf(tried);
  return reason ? { title: titleOf(candidate), reason } : { ...way, workload, program, reports: tried.workloads };
}

/** Pins what can vary, and skips the cases that fail or still vary. */
export async function mended(start: StarterWorkload, first: Tried, measure: Measure, { skips = true } = {}) {
  let [workload, tried] = [start, first];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const namesOf = (reports: WorkloadReport[]): string[] => reports.flatMap((report) => report.case ?? []);
    const failing = namesOf(tried.workloads.filter(({ status }) => status === "failed"));
    const unwanted = [...failing, ...(workload.pin ? namesOf(tried.workloads.filter(variesMuch)) : [])];
    const canSkip = skips && unwanted.length > 0 && unwanted.length < tried.workloads.length;
    const next = canSkip
      ? { ...workload, "skip-cases": [...(workload["skip-cases"] ?? []), ...unwanted] }
      : { ...workload, pin: [...PINS] };
    // A program that prints its time often has the same count twice.
    const canVary = tried.workloads.some(({ spread, readsClock }) => spread > 0 || readsClock);
    if (!canSkip && (workload.pin || !canVary)) break;
    const [again = tried] = await measure([next]);
    // A pinned clock can break a program. Its cases that vary are then skipped instead.
    const isWorse = !canSkip && again.errors.length > tried.errors.length;
    [workload, tried] = isWorse ? [{ ...workload, pin: [] }, tried] : [next, again];
  }
  return { workload, tried };
}

function variesMuch({ spread, metrics }: WorkloadReport): boolean {
  return spread > MOST_SPREAD * (metrics.instructions.head ?? 0);
}

export function faultOf({ workloads, errors: [error] }: Tried): string | null {
  if (error) return error.message.replace(/^The workload on head/, "It");
  if (workloads.some(variesMuch)) return "Its count varies from run to run, even with `pin`.";
  const [own = 0, total = 0] = (["ownInstructions", "instructions"] as const).map((metric) =>
    sum(workloads.map(({ metrics }) => metrics[metric].head)),
  );
  const isWhole = workloads.every((report) => report.case === undefined);
  if (!isWhole || own >= LEAST_OWN_SHARE * total) return null;
  return `Only ${((100 * own) / total).toFixed(1)}% of its instructions are the project's, and the rest is start-up or libraries. It may need input: give it a file with \`stdin\`.`;
}

/** Every benchmark that runs the project's code, and of the rest those that reach most that is new. */
function keepUseful(gate: Gate, usable: Counted[]): void {
  const { coverage, kept, reached } = gate;
  const left = new Map(usable.map((one) => [one, [...coverage.reachedBy(one.reports)]]));
  const gainOf = (one: Counted): number => left.get(one)?.filter((definition) => !reached.has(definition)).length ?? 0;
  while (kept.length < MOST_WORKLOADS && left.size > 0) {
    const best = largest(left.keys(), gainOf) as Counted;
    const isUseful = best.kind === "benchmarks" ? left.get(best)?.length : gainOf(best) > LEAST_GAIN * coverage.total;
    if (isUseful) kept.push(best);
    for (const definition of isUseful ? (left.get(best) ?? []) : []) reached.add(definition);
    left.delete(best);
  }
}
