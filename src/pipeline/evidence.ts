// All that has been measured of one workload on one build. It never changes: each run gives a new value.
import { isDeepStrictEqual } from "node:util";
import { mapSides, SIDES, type Side, type Sides } from "../model/change.js";
import { medianOf } from "../model/collections.js";
import type { Blame } from "../model/errors.js";
import { enginesFor } from "../model/metrics.js";
import type { Workload } from "../model/plan.js";
import type { Failure } from "../model/report.js";
import type { Count, Reading, RunRequest, Sample, Surroundings } from "../model/sample.js";

export interface Evidence {
  readonly workload: Workload;
  /** Head alone, if no base was wanted or it could not be measured. */
  readonly sides: readonly Side[];
  readonly samples: Readonly<Sides<readonly Sample[]>>;
  /** Whether the two builds gave it different code. False until both have ended. */
  readonly binariesDiffer: boolean;
  /** How often the counts were dropped because the machine changed between them. */
  readonly restarts: number;
  /** Why it has no result. */
  readonly failure: Failure | null;
  /** Each failure of base's count. After the second there is no baseline. */
  readonly baseFailures: readonly Failure[];
  /** Why it could not be traced. The counts stand all the same. */
  readonly traceFailure: Failure | null;
  /** A case that base does not have, and one that turned out not to be there on head. */
  readonly isAdded: boolean;
  readonly isLeftOut: boolean;
  /**
   * For a case that shares its process, what the other cases are to it. Counts without them show whether they are
   * `harmless`. If not, they are `left` for all its runs, unless it fails then: they are `needed`.
   */
  readonly company: "none" | "untested" | "harmless" | "left" | "needed";
  /** Its counts without them, unless they are among the samples. */
  readonly countsAlone: readonly Sample<Count>[];
  /** Whether runs that are not among the samples have shown that it repeats. That saves one of them. */
  readonly hasRepeated: boolean;
}

/** A base that fails may only be flaky, and without it the budgets would go unchecked. */
const BASE_ATTEMPTS = 2;
/** Beyond this, a file that keeps changing is part of what makes the workload unstable. */
const MOST_RESTARTS = 2;

export function noEvidence(workload: Workload, sides: readonly Side[]): Evidence {
  const samples = mapSides(() => []);
  return {
    workload,
    sides,
    samples,
    binariesDiffer: false,
    restarts: 0,
    failure: null,
    baseFailures: [],
    traceFailure: null,
    isAdded: false,
    isLeftOut: false,
    company: workload.case?.sharesProcess ? "untested" : "none",
    countsAlone: [],
    hasRepeated: false,
  };
}

export function withSample(evidence: Evidence, sample: Sample): Evidence {
  const { side, isAlone = false } = sample.request;
  if (isAlone && evidence.company === "untested" && "run" in sample) return withCountAlone(evidence, sample);
  if (isAlone !== (evidence.company === "left")) return evidence;
  const next = { ...evidence, samples: { ...evidence.samples, [side]: [...evidence.samples[side], sample] } };
  const compared = SIDES.flatMap((each) => valgrindRuns(next, each)).filter(
    ({ request }) => request.purpose !== "layout",
  );
  if (evidence.restarts === MOST_RESTARTS || agree(compared.map(({ surroundings }) => surroundings))) return next;
  // Runs from before and after a package was installed, say, cannot be compared.
  return { ...evidence, samples: mapSides(() => []), restarts: evidence.restarts + 1 };
}

function withCountAlone(evidence: Evidence, count: Sample<Count>): Evidence {
  const countsAlone = [...evidence.countsAlone, count];
  if (countsAlone.length < evidence.sides.length) return { ...evidence, countsAlone };
  const figuresOf = ({ recording: { totals, memory } }: Count) => ({ totals, memory });
  const isAsBefore = (one: Sample<Count>): boolean =>
    isDeepStrictEqual(figuresOf(one), figuresOf(recordOf(evidence, one.request.side)));
  if (countsAlone.every(isAsBefore)) return { ...evidence, company: "harmless", countsAlone, hasRepeated: true };
  const hasRepeated = evidence.sides.every(
    (side) => countsOf(evidence, side).length > 1 && !isUnstable(evidence, side),
  );
  const left: Evidence = { ...evidence, company: "left", countsAlone: [], hasRepeated, samples: mapSides(() => []) };
  return countsAlone.reduce(withSample, left);
}

export function withFailure(evidence: Evidence, request: RunRequest, failure: Failure, blame: Blame): Evidence {
  const { side, purpose, isAlone } = request;
  if (isAlone && purpose === "count") return { ...evidence, company: "needed", samples: mapSides(() => []) };
  if (blame === "nobody" && purpose === "count")
    return side === "head" ? { ...evidence, isLeftOut: true } : { ...evidence, isAdded: true, sides: ["head"] };
  if (purpose === "trace" || purpose === "layout")
    return { ...evidence, traceFailure: evidence.traceFailure ?? failure };
  if (side === "head" || purpose !== "count" || blame !== "commit") {
    return { ...evidence, failure: evidence.failure?.side === "head" ? evidence.failure : failure };
  }
  const baseFailures = [...evidence.baseFailures, failure];
  return { ...evidence, baseFailures, sides: baseFailures.length < BASE_ATTEMPTS ? evidence.sides : ["head"] };
}

export function hasFigures({ failure, isLeftOut }: Evidence): boolean {
  return !failure && !isLeftOut;
}

/** Cachegrind, unless it cannot count what is asked. Both sides always have the same. */
export function countingEngine(evidence: Evidence): RunRequest["engine"] {
  const { within, metrics, case: its } = evidence.workload;
  if (its?.sharesProcess) return "tracer";
  const spawns = SIDES.some((side) => valgrindRuns(evidence, side).some(({ run }) => run.spawns));
  if (within.length === 0 && !spawns) return "cachegrind";
  return enginesFor(metrics).includes("cachegrind") ? "callgrind" : "tracer";
}

/** The runs of which the median is the side's figure. */
export function countsOf(evidence: Evidence, side: Side): Sample<Count>[] {
  const engine = countingEngine(evidence);
  return valgrindRuns(evidence, side).filter(
    ({ request }) => request.engine === engine && request.purpose !== "layout",
  );
}

/** The median run. The side must have been counted. */
export function recordOf(evidence: Evidence, side: Side): Sample<Count> {
  return medianOf(countsOf(evidence, side), totalOf) as Sample<Count>;
}

export function totalOf({ recording }: Count): number {
  return recording.totals.instructions;
}

/** Of each workload that has figures on that side. */
export function recordsOn(side: Side, all: Evidence[]): Sample<Count>[] {
  return all.filter((one) => hasFigures(one) && one.sides.includes(side)).map((one) => recordOf(one, side));
}

/** The run that knows the calls: the record itself, unless cachegrind made that. */
export function traceOf(evidence: Evidence, side: Side): Sample<Count> | undefined {
  if (countingEngine(evidence) !== "cachegrind") return recordOf(evidence, side);
  return runFor(evidence, side, "trace");
}

export function runFor(evidence: Evidence, side: Side, purpose: RunRequest["purpose"]): Sample<Count> | undefined {
  return valgrindRuns(evidence, side).find(({ request }) => request.purpose === purpose);
}

/** The counts and the trace: all runs that should give one total. */
export function comparableRuns(evidence: Evidence, side: Side): Sample<Count>[] {
  return [...new Set([...countsOf(evidence, side), traceOf(evidence, side)])].flatMap((sample) => sample ?? []);
}

export function isUnstable(evidence: Evidence, side: Side): boolean {
  return new Set(countsOf(evidence, side).map(totalOf)).size > 1;
}

export function readingsOf({ samples }: Evidence, side: Side, engine?: RunRequest["engine"]): Sample<Reading>[] {
  return samples[side]
    .filter((sample) => "metrics" in sample)
    .filter(({ request }) => request.engine === (engine ?? request.engine));
}

/** The runs that watched the heap and the stack, which only Hotline's own tracer does. */
export function watchersOf(evidence: Evidence, side: Side): Sample<Count>[] {
  return valgrindRuns(evidence, side).filter(({ tool, request }) => tool === "hotline" && request.purpose !== "layout");
}

export function valgrindRuns({ samples }: Evidence, side: Side): Sample<Count>[] {
  return samples[side].filter((sample) => "run" in sample);
}

function agree(all: Surroundings[]): boolean {
  const seen: Surroundings = new Map();
  for (const [path, state] of all.flatMap((surroundings) => [...surroundings])) {
    if (state === null || (seen.get(path) ?? state) !== state) return false;
    seen.set(path, state);
  }
  return true;
}
