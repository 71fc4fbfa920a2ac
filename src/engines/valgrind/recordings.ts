import { adviceOnNoOwnCode } from "../../build/advice.js";
import { refusal } from "../../diagnostics/errors.js";
import { ensure } from "../../model/collections.js";
import { isProject } from "../../model/profile.js";
import type { Recording, Run, Written } from "../../model/run.js";
import type { Count } from "../../model/sample.js";
import { profileOf, recordingOf } from "../../profile/recording.js";
import type { Snapshot } from "../../stage/snapshot.js";
import type { Target } from "../target/target.js";
import type { Tool } from "./launch.js";
import { lostLinesOf, type Origin } from "./lost-lines.js";
import { OwnAddresses } from "./machine-code.js";

/** Two sides with the same binaries get the same stored run. */
const recordings = new WeakMap<Run, Promise<Recording>>();

export async function readRun(
  run: Run,
  target: Target,
  { name, isPartial }: Tool,
  snapshot: Snapshot,
): Promise<Pick<Count, "recording" | "binaries">> {
  const { built, workload } = target;
  const reading = ensure(recordings, run, () =>
    recordWithLostLines({ parts: run.parts, divisor: 1 }, target, name, { run, snapshot }),
  );
  const recording = await reading;
  if (!isPartial && !(run.spawns && name === "cachegrind") && ![...recording.lines.keys()].some(isProject)) {
    const advice = await adviceOnNoOwnCode(built, workload, run.objects);
    const isCase = Boolean(workload.case);
    throw refusal("no-own-code", { side: built.side, advice, isCase }, { command: workload.run });
  }
  if (name === "cachegrind") return { recording, binaries: null };
  const addresses = new OwnAddresses();
  addresses.add(profileOf(recording));
  return { recording, binaries: await addresses.lookUp(snapshot, built) };
}

export async function recordWithLostLines(
  written: Written,
  target: Target,
  tool: Tool["name"],
  origin: Origin,
): Promise<Recording> {
  const recording = record(written, target, tool);
  const lostLines = await lostLinesOf(profileOf(recording), origin, target.built);
  return lostLines.size > 0 ? record({ ...written, lostLines }, target, tool) : recording;
}

export function record(written: Written, { built, label }: Target, tool: Tool["name"]): Recording {
  return recordingOf(written, built.source.nameFile, (part) => `${tool}.out.${part} of ${label}`);
}
