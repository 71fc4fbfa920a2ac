// Callgrind stands in where the tracer cannot be built, and simulates caches where cachegrind cannot count.
import { refusal } from "../../diagnostics/errors.js";
import type { Count, RunRequest } from "../../model/sample.js";
import { profileOf } from "../../profile/recording.js";
import { allEnded } from "../../system/gate.js";
import { refuseInlined } from "../regions/inlined.js";
import type { Engine, Target } from "../target/target.js";
import { adviceOnTracer } from "../tracer/install.js";
import { simulationOptions, type Tool } from "../valgrind/launch.js";
import { record } from "../valgrind/recordings.js";
import { runTool } from "../valgrind/run.js";
import { executionsIn, uncounted } from "./executions.js";
import { planToggles, refuseUncounted, type TogglePlan } from "./toggles.js";

/** A fork copies the counts so far and an exec drops them, so they are written out and zeroed just before. */
const SPAWNERS = ["_Fork", "fork", "vfork", "execve", "execveat", "fexecve", "posix_spawn*"];
/** There it takes every jump for a call. */
const MISREADS_JUMPS = process.arch === "arm64";

const plans = new WeakMap<Target, TogglePlan>();

export const callgrind: Engine<Count> = async (target, request) => {
  const count =
    target.workload.within.length > 0
      ? await countRegions(target, request)
      : await runTool(target, request, toolFor(target, request));
  return { ...count, hasPhantomCalls: MISREADS_JUMPS };
};

function toolFor({ workload }: Target, { engine }: RunRequest, toggles: string[] = []): Tool {
  const options = [
    ...simulationOptions(engine === "callgrind" ? workload.metrics : []),
    "--skip-plt=no",
    "--dump-instr=yes",
    ...SPAWNERS.map((spawner) => `--dump-before=${spawner}`),
    ...toggles.map((pattern) => `--toggle-collect=${pattern}`),
  ];
  return { name: "callgrind", options, isPartial: toggles.length > 0 };
}

async function countRegions(target: Target, request: RunRequest): Promise<Count> {
  const { workload, built } = target;
  if (MISREADS_JUMPS)
    throw refusal("regions-need-tracer", { simulates: request.engine === "callgrind", howToTrace: adviceOnTracer() });
  const known = plans.get(target);
  const plan = known ?? (await planFor(target, request));
  const counts = await allEnded(
    plan.runs.map((toggles) => runTool(target, request, toolFor(target, request, toggles))),
  );
  const count = sumOf(counts, plan.divisor, target);
  if (!known) {
    const outside = uncounted(plan.exposed, executionsIn(profileOf(count.recording).blocks));
    await refuseInlined(workload.within, outside, count, built);
  }
  refuseUncounted(plan.entries, counts);
  plans.set(target, plan);
  return count;
}

async function planFor(target: Target, request: RunRequest): Promise<TogglePlan> {
  const whole = { ...request, purpose: "trace", engine: "tracer" } as const;
  const count = await runTool(target, whole, toolFor(target, whole));
  count.conclude({ repeats: true });
  return planToggles(target.workload.within, count, target.built);
}

function sumOf(counts: Count[], divisor: number, target: Target): Count {
  const last = counts.at(-1) as Count;
  if (counts.length === 1) return last;
  const lostLines = new Map(counts.flatMap(({ recording }) => [...(recording.lostLines ?? [])]));
  return {
    ...last,
    // Several runs are no profile to open.
    run: { ...last.run, parts: [] },
    recording: record({ parts: counts.flatMap(({ run }) => run.parts), divisor, lostLines }, target, "callgrind"),
    binaries: new Map(counts.flatMap(({ binaries }) => [...(binaries ?? [])])),
    conclude: (verdict) => {
      for (const { conclude } of counts) conclude(verdict);
    },
  };
}
