// When to count, trace, repeat, test the layout and time: all of it is decided here, from values alone.
import { namesLibrary } from "../analysis/figures/components.js";
import type { Side } from "../model/change.js";
import { sum } from "../model/collections.js";
import type { Plan } from "../model/plan.js";
import { STREAMS } from "../model/run.js";
import type { RunRequest } from "../model/sample.js";
import {
  comparableRuns,
  countingEngine,
  countsOf,
  type Evidence,
  isUnstable,
  readingsOf,
  recordOf,
  runFor,
  traceOf,
  valgrindRuns,
  watchersOf,
} from "./evidence.js";

/** What is to be found out, and how far that is possible yet. */
export interface Question {
  plan: Pick<Plan, "explain" | "components">;
  /** What the figures say. They need the diff, so this is absent until every workload has been counted. */
  assess?: (evidence: Evidence) => Assessment;
  /** The engines for native runs. Absent until nothing else is running. */
  native?: RunRequest["engine"][];
  arch: string;
}

export interface Assessment {
  isOverBudget: boolean;
  suspectsLayout: boolean;
}

type Rule = (evidence: Evidence, question: Question) => RunRequest[];

const TOTALS = ["instructions", "ownInstructions"] as const;
/** Runs for each side of a workload that does not repeat. */
const UNSTABLE_RUNS = 5;
/** So that a program that seeds itself from the second shows it. */
const CLOCK_TICK_MS = 1050;
const FEWEST_ROUNDS = 10;
const MOST_ROUNDS = 30;
/** A quick workload gets more rounds, until they add up to this. */
const ENOUGH_SECONDS = 1;

/** The runs that are still needed, under way or not. Each rule waits for those before it. */
export function nextRuns(evidence: Evidence, question: Question): RunRequest[] {
  if (evidence.failure || evidence.isLeftOut) return [];
  for (const rule of [count, trace, vouch, settleDoubt, watchMemory, isolate, confirm, testLayout, time]) {
    const requests = rule(evidence, question);
    if (requests.length === 0) continue;
    return evidence.company === "left" ? requests.map((request) => ({ ...request, isAlone: true })) : requests;
  }
  return [];
}

/** Whether the report should have calls and library charges. */
export function isExplained(evidence: Evidence, { plan }: Pick<Question, "plan">): boolean {
  const { sides } = evidence;
  if (plan.explain === "always" || sides.some((side) => runFor(evidence, side, "layout"))) return true;
  if (plan.explain === "auto" && (sides.length === 1 || hasMoved(evidence))) return true;
  return namesLibrary(
    plan.components,
    sides.flatMap((side) => recordOf(evidence, side).run.objects),
  );
}

/** Whether the report should have the heap and the stack. */
export function hasMemory(evidence: Evidence, question: Pick<Question, "plan">): boolean {
  return isMemoryWanted(evidence, question) && evidence.sides.every((side) => watchersOf(evidence, side).length > 0);
}

function isMemoryWanted(evidence: Evidence, { plan }: Pick<Question, "plan">): boolean {
  if (evidence.workload.metrics.includes("memory") || countingEngine(evidence) === "tracer") return true;
  return (plan.explain !== "never" && evidence.binariesDiffer) || isExplained(evidence, { plan });
}

/** Both passes start together where it is likely that the second is wanted. */
const count: Rule = (evidence, { plan: { explain } }) => {
  const { sides, baseFailures, workload } = evidence;
  // A list's many tests keep the processors busy as it is, and an edit reaches few of them.
  const binariesDiffer = evidence.binariesDiffer && !workload.case;
  const engine = countingEngine(evidence);
  const counts = sides
    .filter((side) => countsOf(evidence, side).length === 0)
    .map((side): RunRequest => ({ side, purpose: "count", engine, number: side === "base" ? baseFailures.length : 0 }));
  const isLikely =
    explain === "always" ||
    workload.metrics.includes("memory") ||
    (explain === "auto" && (binariesDiffer || sides.length === 1));
  return [...counts, ...(isLikely ? traces(evidence) : [])];
};

const trace: Rule = (evidence, question) => (isMemoryWanted(evidence, question) ? traces(evidence) : []);

function traces(evidence: Evidence): RunRequest[] {
  if (evidence.traceFailure || countingEngine(evidence) !== "cachegrind") return [];
  const untraced = evidence.sides.filter((side) => !traceOf(evidence, side));
  return untraced.map((side) => ({ side, purpose: "trace", engine: "tracer", number: 0 }));
}

/** A second run of each side whose count may be chance. */
const vouch: Rule = (evidence, question) => {
  const { sides } = evidence;
  const moved = hasMoved(evidence);
  const digests = (stream: (typeof STREAMS)[number]) =>
    sides.map((side) => recordOf(evidence, side).run.outputs[stream].digest);
  const outputsDiffer = STREAMS.some((stream) => new Set(digests(stream)).size > 1);
  return repeatsUpTo(evidence, (side) => {
    if (outputsDiffer || (moved && !evidence.hasRepeated && isExplained(evidence, question))) return 2;
    const { run, period } = recordOf(evidence, side);
    // Equal sides vouch for each other, unless both may have read the same second off the clock.
    return period && (run.readsClock || (run.mayVary && (moved || sides.length === 1))) ? 2 : 1;
  });
};

const settleDoubt: Rule = (evidence, { arch }) => {
  if (!evidence.sides.some((side) => isInDoubt(evidence, side, arch))) return [];
  return evidence.sides.flatMap((side) => repeats(evidence, side, UNSTABLE_RUNS - countsOf(evidence, side).length));
};

/** Memory that was asked for is watched even where callgrind counts, and as often as the count varies. */
const watchMemory: Rule = (evidence) => {
  const { workload, sides, traceFailure } = evidence;
  if (!workload.metrics.includes("memory") || traceFailure || countingEngine(evidence) === "tracer") return [];
  const length = sides.some((side) => isUnstable(evidence, side)) ? UNSTABLE_RUNS : 1;
  return sides.flatMap((side) => {
    const made = valgrindRuns(evidence, side).filter(({ request }) => request.purpose === "trace");
    if (made.some(({ tool }) => tool !== "hotline")) return [];
    const requests = Array.from(
      { length },
      (_, number): RunRequest => ({ side, purpose: "trace", engine: "tracer", number }),
    );
    return requests.filter(({ number }) => !made.some(({ request }) => request.number === number));
  });
};

/** The cases before one leave the heap and much else behind. It never fails for that. */
const isolate: Rule = (evidence, { assess }) => {
  const { company, sides, countsAlone } = evidence;
  if (company !== "untested" || !assess?.(evidence).isOverBudget) return [];
  const uncounted = sides.filter((side) => !countsAlone.some(({ request }) => request.side === side));
  return uncounted.map((side) => ({ side, purpose: "count", engine: "tracer", number: 0, isAlone: true }));
};

/** A failure never rests on one run, nor on two that may have agreed by chance. */
const confirm: Rule = (evidence, { assess }) => {
  if (!assess?.(evidence).isOverBudget) return [];
  return repeatsUpTo(evidence, (side) => {
    const { mayVary, readsClock } = recordOf(evidence, side).run;
    return (mayVary || readsClock ? 3 : 2) - Number(evidence.hasRepeated);
  });
};

const testLayout: Rule = (evidence, { assess }) => {
  const untested = evidence.sides.filter((side) => !runFor(evidence, side, "layout"));
  if (evidence.sides.length === 1 || untested.length === 0 || evidence.traceFailure) return [];
  if (untested.length === evidence.sides.length && !assess?.(evidence).suspectsLayout) return [];
  const tests = untested.map((side): RunRequest => ({ side, purpose: "layout", engine: "tracer", number: 0 }));
  return [...traces(evidence), ...tests];
};

/** One run at a time. The sides swap who goes first, so that a machine that warms up or drifts favours neither. */
const time: Rule = (evidence, { native = [] }) => {
  const { sides } = evidence;
  for (const engine of native) {
    const readings = sides.map((side) => readingsOf(evidence, side, engine));
    const round = Math.min(...readings.map(({ length }) => length));
    const spent = sum(
      readings.flatMap((its) => its.slice(1, round)).map(({ metrics }) => metrics.wallSeconds ?? ENOUGH_SECONDS),
    );
    if (round > MOST_ROUNDS || (round > FEWEST_ROUNDS && spent >= ENOUGH_SECONDS)) continue;
    const side = (round % 2 ? sides : sides.toReversed()).find(
      (each) => readingsOf(evidence, each, engine).length === round,
    );
    if (side) return [{ side, purpose: "time", engine, number: round }];
  }
  return [];
};

export function hasMoved(evidence: Evidence): boolean {
  const totals = evidence.sides.map((side) => recordOf(evidence, side).recording.totals);
  return TOTALS.some((name) => new Set(totals.map((its) => its[name])).size > 1);
}

/** Whether two runs gave different counts. */
function isInDoubt(evidence: Evidence, side: Side, arch: string): boolean {
  const [record, traced] = [recordOf(evidence, side), traceOf(evidence, side)];
  if (isUnstable(evidence, side) || !traced) return isUnstable(evidence, side);
  // The tracer has cachegrind's total. Callgrind differs on each process's last few instructions.
  const allowed = traced.tool === "callgrind" ? (arch === "arm64" ? 8 : 3) * record.run.parts.length : 0;
  return TOTALS.some(
    (name) => Math.abs((record.recording.totals[name] ?? 0) - (traced.recording.totals[name] ?? 0)) > allowed,
  );
}

function repeatsUpTo(evidence: Evidence, wanted: (side: Side) => number): RunRequest[] {
  return evidence.sides.flatMap((side) => {
    const [first, ...others] = comparableRuns(evidence, side);
    const tick = nextTick(evidence, side);
    const independent = others.filter(({ period }) => !period || period.from >= tick);
    return repeats(evidence, side, wanted(side) - independent.length - Number(first !== undefined));
  });
}

function repeats(evidence: Evidence, side: Side, times: number): RunRequest[] {
  const made = new Set(
    countsOf(evidence, side).map(({ request }) => (request.purpose === "repeat" ? request.number : -1)),
  );
  const numbers = Array.from({ length: made.size + times }, (_, number) => number).filter(
    (number) => !made.has(number),
  );
  const [engine, notBefore] = [countingEngine(evidence), nextTick(evidence, side)];
  return numbers.slice(0, Math.max(0, times)).map((number) => ({ side, purpose: "repeat", engine, number, notBefore }));
}

/** From when on a run reads another second off the clock than the first did. */
function nextTick(evidence: Evidence, side: Side): number {
  const [first] = countsOf(evidence, side);
  return first?.run.readsClock && first.period ? first.period.to + CLOCK_TICK_MS : 0;
}
