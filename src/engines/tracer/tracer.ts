import { MeasurementError } from "../../model/errors.js";
import type { Addresses } from "../../model/profile.js";
import type { Count, RunRequest } from "../../model/sample.js";
import { callgrind } from "../callgrind/callgrind.js";
import { refuseInlined } from "../regions/inlined.js";
import { resolveRegions } from "../regions/resolve.js";
import type { Engine, Target } from "../target/target.js";
import { runTool } from "../valgrind/run.js";
import { installTracer } from "./install.js";

/** The functions that a target's `within` stands for, by valgrind's names. */
const regions = new WeakMap<Target, string[]>();

export const tracer: Engine<Count> = async (target, request) => {
  const { tool } = await installTracer();
  if (tool === null) return callgrind(target, request);
  return trace(target, request, tool).catch((error) => {
    // It is built for this machine's own kind of program, and so not for one of 32 bits.
    if (error instanceof MeasurementError && error.failure.output?.includes("failed to start tool"))
      return callgrind(target, request);
    throw error;
  });
};

/** Plain names are found in one run. Any other is looked up among the functions that ran, for a second. */
async function trace(target: Target, request: RunRequest, path: string): Promise<Count> {
  const { context, workload, built } = target;
  const within = (names: string[]): Promise<Count> => {
    const options = [`--own-folder=${context.stage.path}/`, ...names.map((name) => `--region=${name}`)];
    return runTool(target, request, { name: "hotline", path, options, isPartial: names.length > 0 });
  };
  const known = regions.get(target);
  const count = await within(known ?? workload.within);
  if (known || workload.within.length === 0) return count;

  const ran = count.recording.regions?.functions ?? new Map<string, boolean>();
  const survey = { ran: [...ran.keys()], objects: count.run.objects, code: () => outsideOf(count) };
  const wanted = await resolveRegions(workload.within, survey, built);
  const isRight = [...ran].every(([symbol, isRegion]) => isRegion === wanted.includes(symbol));
  regions.set(target, isRight ? workload.within : wanted);
  const final = isRight ? count : await within(wanted);
  await refuseInlined(workload.within, outsideOf(final), final, built);
  if (isRight) return count;
  return {
    ...final,
    conclude: (verdict) => {
      for (const { conclude } of [count, final]) conclude(verdict);
    },
  };
}

function outsideOf({ recording }: Count): Addresses {
  return recording.regions?.outside ?? new Map();
}
