import { mapSides, type Sides } from "../../model/change.js";
import { groupBy, sum } from "../../model/collections.js";
import { instructionsIn } from "../../model/profile.js";
import type { Edits } from "../lines/edits.js";
import type { ProjectCall, ProjectFunction } from "./functions.js";
import type { FunctionPair } from "./pairing.js";

/** How the cost of what a function calls has changed. No row shows these, as they are inclusive costs. */
export interface Effects {
  /** In unedited functions that its edited lines now call more or less often. Nothing else can be blamed for that. */
  ofChangedCalls: number;
  /** The part of that which the number of calls explains, whatever each of them costs now. */
  ofExtraCalls: number;
  /** In unedited functions, under its edited lines. */
  belowEditedLines: number;
  belowAnyLine: number;
}

export function effectsOf(pair: FunctionPair, edits: Sides<Edits>, edited: Set<ProjectFunction | null>): Effects {
  const all = mapSides((side) => pair[side]?.outgoing ?? []);
  const fromEdits = mapSides((side) => all[side].filter((call) => edits[side].at(call) && !edited.has(call.callee)));
  const byCallee = mapSides((side) => groupBy(fromEdits[side], ({ callee }) => callee.name));
  // A function that itself runs more often calls more without any edit.
  const callees = pair.base?.calls === pair.head?.calls ? [...byCallee.base.keys(), ...byCallee.head.keys()] : [];
  const changed = [...new Set(callees)]
    .map((name) => mapSides((side) => byCallee[side].get(name) ?? []))
    .filter(({ base, head }) => countOf(base) !== countOf(head));
  return {
    ofChangedCalls: sum(changed.map(deltaOf)),
    ofExtraCalls: sum(changed.map(costOfExtraCalls)),
    belowEditedLines: deltaOf(fromEdits),
    belowAnyLine: deltaOf(all),
  };
}

function deltaOf({ base, head }: Sides<ProjectCall[]>): number {
  return instructionsIn(head) - instructionsIn(base);
}

function countOf(calls: ProjectCall[]): number {
  return sum(calls.map(({ count }) => count));
}

/** Each is taken to cost what one did on base, but never so that they come to more than the whole change. */
function costOfExtraCalls(calls: Sides<ProjectCall[]>): number {
  const [before, now] = [countOf(calls.base), countOf(calls.head)];
  return Math.min(deltaOf(calls), before > 0 ? ((now - before) * instructionsIn(calls.base)) / before : Infinity);
}
