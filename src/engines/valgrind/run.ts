// One run under a valgrind tool: from the store, or else beside other runs as far as that is safe.
import { availableParallelism } from "node:os";
import { step } from "../../jobs/context.js";
import { workloadEnvironment } from "../../jobs/environment.js";
import type { RunStore } from "../../jobs/store.js";
import type { Input, Run } from "../../model/run.js";
import type { Count, RunRequest } from "../../model/sample.js";
import { VERSION } from "../../model/version.js";
import { shareTree } from "../../stage/shared-tree.js";
import type { Snapshot } from "../../stage/snapshot.js";
import type { Launcher } from "../../stage/stage.js";
import { digest } from "../../system/files.js";
import { plainStringsLibrary } from "../helpers/compile.js";
import type { Prepared, Target } from "../target/target.js";
import { collectRun } from "./collect.js";
import { examiner, type Footprint, footprintOf } from "./inputs.js";
import { type Execution, optionsOf, runValgrind, type Tool } from "./launch.js";
import { readRun } from "./recordings.js";
import { surroundingsOf } from "./surroundings.js";

/** With whom a run is made: with others in one tree, with others in a tree of its own, or with none. */
type Company = "same-tree" | "own-tree" | "alone";

interface Job {
  target: Target;
  request: RunRequest;
  tool: Tool;
  env: string[];
  company: Company;
}

type Made = Omit<Count, "recording" | "binaries">;
/** It is called while the run's tree is still there, as a binary that `setup` made goes with it. */
type Reader<Read> = (run: Run, snapshot: Snapshot) => Promise<Read>;

const VERBS: Record<RunRequest["purpose"], string> = {
  count: "Counting",
  trace: "Explaining",
  repeat: "Repeating",
  layout: "Testing the data layout of",
  time: "Timing",
};

export const NEVER_STORED: Count["conclude"] = () => {};

export function runTool(target: Target, request: RunRequest, tool: Tool): Promise<Count> {
  return runAndRead(target, request, tool, (run, snapshot) => readRun(run, target, tool, snapshot));
}

export async function runAndRead<Read>(
  target: Target,
  request: RunRequest,
  tool: Tool,
  read: Reader<Read>,
): Promise<Made & Read> {
  const { context, workload, pins, habits } = target;
  const { stage, plan } = context;
  const preloads = request.purpose === "layout" ? [await plainStringsLibrary(context)] : [];
  const env = workloadEnvironment(stage, workload, [...pins, ...preloads]);
  const mayShareTree = plan.jobs > 1 && workload.setup === null && !(await stage.canOverlap);
  for (let isRetry = false; ; isRetry = true) {
    const withOthers = mayShareTree && !isRetry && !habits.writesToTree ? "same-tree" : "own-tree";
    const job: Job = { target, request, tool, env, company: habits.reachesOutside ? "alone" : withOthers };
    const count = await target.withTree((snapshot) =>
      job.company === "alone" ? stage.gate.alone(() => attempt(job, snapshot, read)) : attempt(job, snapshot, read),
    );
    if (count) return count;
  }
}

/** Null if it may have met another run, and has to be made again. */
async function attempt<Read>(job: Job, snapshot: Snapshot, read: Reader<Read>): Promise<(Made & Read) | null> {
  const { target, request, tool, env, company } = job;
  const { context, workload, built, habits } = target;
  const { stage, plan, toolchain } = context;
  const examine = examiner(snapshot);
  const store = request.purpose === "repeat" || workload.metrics.includes("time") ? null : context.store;
  // The store is asked before another `setup` can change the answer.
  const lookUp = async () => {
    const prepared = await target.setUp(snapshot);
    const { argv, cwd, stdin } = prepared.command;
    const key = digest(
      JSON.stringify([VERSION, toolchain, availableParallelism(), argv, cwd, stdin, env, optionsOf(tool, plan)]),
    );
    const stored = store?.find(key, examine);
    return { prepared, key, stored: stored && { ...stored, ...surroundingsOf(prepared, stored.inputs) } };
  };
  const { prepared, key, stored } = await (workload.setup === null || company === "alone"
    ? lookUp()
    : stage.gate.alone(lookUp));
  if (stored) {
    context.runs.reused++;
    const { run, surroundings, discard } = stored;
    const conclude: Count["conclude"] = ({ repeats }) => (repeats ? undefined : discard());
    return {
      tool: tool.name,
      run,
      surroundings,
      period: null,
      conclude,
      ...(await read(run, snapshot)),
    };
  }

  const made = await execute(job, prepared);
  if (!made) return null;
  const { execution, footprint, hadCompany } = made;
  try {
    const states = footprint.inputs.map((input): [Input, string] => [input, examine(input)]);
    const { surroundings, readsSetup } = surroundingsOf(prepared, states, {
      began: execution.began,
      written: footprint.written,
    });
    habits.sharesInput ||= readsSetup || (prepared.setup !== null && execution.trace.opaque);
    const metSetup = habits.sharesInput && prepared.setup?.number !== stage.setups;
    if (company !== "alone" && !execution.ending.timedOut && (metSetup || (footprint.reachesOutside && hadCompany))) {
      habits.reachesOutside = true;
      return null;
    }
    const run = await collectRun(context, built, workload, execution);
    run.mayVary ||= footprint.readsSystemState || !footprint.complete;
    run.mayHaveWritten = footprint.writesToStage;
    const isKnown = footprint.complete && [...surroundings.values()].every((state) => state !== null);
    const conclude = storingIn(isKnown ? store : null, key, states, run);
    const period = { from: execution.began, to: Date.now() };
    return { tool: tool.name, run, surroundings, period, conclude, ...(await read(run, snapshot)) };
  } finally {
    stage.home.remove(execution.folder);
  }
}

/** A function of its own, so that a run that will not be stored is not held either. */
function storingIn(store: RunStore | null, ...entry: Parameters<RunStore["add"]>): Count["conclude"] {
  return store ? ({ repeats }) => (repeats ? store.add(...entry) : undefined) : NEVER_STORED;
}

/** Null if it shared a tree to which a run wrote. */
async function execute(
  { target, request, tool, env, company }: Job,
  { snapshot, command }: Prepared,
): Promise<{ execution: Execution; footprint: Footprint; hadCompany: boolean } | null> {
  const { context, habits, label } = target;
  const { stage } = context;
  const run = async (launch: Launcher) => {
    const execution = await step(context, `${VERBS[request.purpose]} ${label}`, () =>
      runValgrind(context, launch, { command, env, tool, stdin: snapshot.parked(command.stdin) }),
    );
    context.runs.made++;
    const known = [...command.searched, command.stdin];
    const footprint = footprintOf(execution.trace, snapshot, command.cwd, known, tool.framework?.looksAt);
    habits.writesToTree ||= footprint.writesToStage;
    return { execution, footprint, mayHaveWritten: footprint.writesToStage };
  };
  if (company === "same-tree") return shareTree(snapshot, context.plan.jobs, run);
  const inOwnTree = () => snapshot.lend((folder) => stage.visit(folder, run));
  const made = await (company === "alone" ? inOwnTree() : stage.gate.shared(inOwnTree));
  return { ...made, hadCompany: await stage.canOverlap };
}
