import { mapSides, movedByName, SIDES, type Sides } from "../../model/change.js";
import { addTo } from "../../model/collections.js";
import { instructionsIn } from "../../model/profile.js";
import type { ProjectCall, ProjectFunction } from "./functions.js";
import type { FunctionPair } from "./pairing.js";
import type { Suspicion } from "./suspects.js";

/** How the cost of what a function calls has changed. It only orders rows: no row shows an inclusive cost. */
export interface Effects {
  /** In unedited functions that its edited lines now call more or less often. Nothing else can be blamed for that. */
  ofChangedCalls: number;
  /** In unedited functions, under its edited lines. */
  belowEditedLines: number;
  belowAnyLine: number;
}

export function effectsOf(pair: FunctionPair, { markAt }: Suspicion, edited: Set<ProjectFunction | null>): Effects {
  const all = mapSides((side) => pair[side]?.outgoing ?? []);
  const fromEdits = mapSides((side) => all[side].filter((call) => markAt(side, call) && !edited.has(call.callee)));
  const counts = mapSides(() => new Map<string, number>());
  for (const side of SIDES) for (const { callee, count } of fromEdits[side]) addTo(counts[side], callee.name, count);
  // A function that itself runs more often calls more without any edit.
  const changed = new Set(pair.base?.calls === pair.head?.calls ? movedByName(counts).map(({ name }) => name) : []);
  return {
    ofChangedCalls: deltaOf(mapSides((side) => fromEdits[side].filter(({ callee }) => changed.has(callee.name)))),
    belowEditedLines: deltaOf(fromEdits),
    belowAnyLine: deltaOf(all),
  };
}

function deltaOf({ base, head }: Sides<ProjectCall[]>): number {
  return instructionsIn(head) - instructionsIn(base);
}
