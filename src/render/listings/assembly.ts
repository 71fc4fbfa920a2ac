// One line's instructions on both sides, with those that are the same across from each other.
import { diffArrays } from "diff";
import type { Sides } from "../../model/change.js";
import { ensure, groupBy } from "../../model/collections.js";
import { type Assembly, MOST_ASSEMBLY } from "../../model/listing.js";
import { formatCount } from "../blocks/numbers.js";

export interface CountedInstruction {
  text: string;
  count: number;
}

/** Null on the side that lacks it. */
export type AssemblyRow = Sides<CountedInstruction | null>;

/** Beyond this a diff is slow, and the two sides have little in common anyway. */
const MOST_EDITS = 2000;

export const NO_ASSEMBLY = `The report has no assembly of this file. It has that only for workloads that were traced, and up to ${formatCount(MOST_ASSEMBLY)} instructions in all.`;

const byLine = new WeakMap<Assembly, Map<number | undefined, number[]>>();

export function instructionsOn(assembly: Assembly | undefined, line: number): CountedInstruction[] {
  if (!assembly || line === 0) return [];
  const { lines, counts, texts } = assembly;
  const rows = ensure(byLine, assembly, () => groupBy(lines.keys(), (row) => lines[row]));
  return (rows.get(line) ?? []).map((row) => ({ text: texts[row] ?? "", count: counts[row] ?? 0 }));
}

export function alignAssembly(sides: Sides<CountedInstruction[]>): AssemblyRow[] {
  const [base, head] = [sides.base.toReversed(), sides.head.toReversed()];
  const textsOf = (instructions: CountedInstruction[]): string[] => instructions.map(({ text }) => text);
  const changes = diffArrays(textsOf(sides.base), textsOf(sides.head), { maxEditLength: MOST_EDITS }) ?? [
    { count: base.length, removed: true, added: false },
    { count: head.length, removed: false, added: true },
  ];
  return changes.flatMap(({ count, added, removed }) =>
    Array.from({ length: count }, () => ({
      base: (!added && base.pop()) || null,
      head: (!removed && head.pop()) || null,
    })),
  );
}
