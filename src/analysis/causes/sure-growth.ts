// How much of a case's growth comes from the edits, and not from what earlier cases left behind.
import { sum } from "../../model/collections.js";
import type { FunctionRow } from "../../model/report.js";
import type { Effects } from "./effects.js";
import type { FunctionPair } from "./pairing.js";

/** Gives the larger of two reckonings, as they overlap. `isBesideEdit` says whether a function shares a symbol with one. */
export function sureGrowthOf(
  ranked: { pair: FunctionPair; row: FunctionRow; effects: Effects }[],
  isBesideEdit: (pair: FunctionPair) => boolean,
): number {
  const withCalls = ranked.map(({ row, effects }) => (isEdit(row) ? ownGrowthOf(row) + effects.ofExtraCalls : 0));
  // Work that left another function may only have moved into these.
  const withNeighbours = ranked.map(({ pair, row }) =>
    isEdit(row) || isBesideEdit(pair) ? ownGrowthOf(row) : Math.min(0, row.delta ?? 0),
  );
  return Math.max(sum(withCalls), sum(withNeighbours));
}

function isEdit({ edited, sameCode }: FunctionRow): boolean {
  return edited && !sameCode;
}

/** Less the library work whose calls are as many as before, as that may only have met another heap. */
function ownGrowthOf({ delta, lines }: FunctionRow): number {
  const unsure = lines.flatMap(({ library }) => library).filter(({ calls }) => calls && !calls.delta);
  return (delta ?? 0) - sum(unsure.map((charge) => charge.delta));
}
