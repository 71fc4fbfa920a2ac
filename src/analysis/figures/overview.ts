// The costliest functions, their calls, and the library routines that moved.
import { change, mapSides, movedByName, SIDES, type Side, type Sides } from "../../model/change.js";
import { addTo, byText, ensure, largest, memoize, sum } from "../../model/collections.js";
import { instructionsIn, isProject, LIBRARY } from "../../model/profile.js";
import type { CallRow, ProfileRow, WorkloadReport } from "../../model/report.js";
import { routineName } from "../../profile/names.js";
import type { Attributed } from "../causes/attribute.js";
import { isLibraryCall } from "../causes/functions.js";

/** Head's path for a file of either side. */
export type HeadPath = (side: Side, file: string) => string;

const MOST_ROWS = 5000;
const MOST_LIBRARY_ROWS = 30;
const MOST_CALLS = 20_000;

export const keyOf = (name: string, file: string | null): string => `${name}\0${file}`;

export function profileRows(sides: Sides<Attributed | null>, headPath: HeadPath): ProfileRow[] {
  const rows = new Map<string, Pick<ProfileRow, "name" | "file" | "line" | "extent"> & Sides<number>>();
  const rowFor = (name: string, file: string | null) =>
    ensure(rows, keyOf(name, file), () => ({ name, file, line: null, base: 0, head: 0 }));
  for (const side of SIDES) {
    const measured = sides[side];
    if (!measured) continue;
    for (const { name, file, costs, extent } of measured.index.functions) {
      const own = costs.filter((cost) => !isLibraryCall(cost));
      const row = rowFor(name, headPath(side, file));
      row[side] += instructionsIn(own);
      row.extent = { base: null, head: null, ...row.extent, [side]: extent };
      const lines = new Map<number, number>();
      for (const cost of side === "head" ? own : []) if (cost.file === file) addTo(lines, cost.line, cost.instructions);
      row.line = largest(lines, ([, instructions]) => instructions)?.[0] ?? row.line;
      // A routine that is called by another name than that of its symbol can be looked up too.
      for (const { library } of costs) if (library?.calls) rowFor(library.name, null);
    }
    for (const [name, instructions] of libraryCosts(measured)) rowFor(name, null)[side] += instructions;
  }
  return [...rows.values()]
    .sort((a, b) => Math.max(b.base, b.head) - Math.max(a.base, a.head) || byText(a.name, b.name))
    .slice(0, MOST_ROWS)
    .map(({ base, head, ...row }) => ({ ...row, ...change(sides.base && base, head) }));
}

export function movedLibraries(sides: Sides<Attributed>): WorkloadReport["libraries"] {
  return movedByName(mapSides((side) => libraryCosts(sides[side]))).slice(0, MOST_LIBRARY_ROWS);
}

function libraryCosts({ profile, index }: Attributed): Map<string, number> {
  const costs = new Map<string, number>();
  const nameOf = memoize(routineName);
  for (const block of profile.blocks) {
    const foreign = block.file === LIBRARY || (!isProject(block.file) && !index.find(block.function, block.file));
    if (foreign) addTo(costs, nameOf(block.function), sum(block.instructions));
  }
  return costs;
}

/** Every call from a project function, costliest first. */
export function callRows(sides: Sides<Attributed | null>, headPath: HeadPath): CallRow[] {
  type Ends = Omit<CallRow, "calls" | "instructions">;
  const rows = new Map<string, { ends: Ends; calls: Sides<number>; instructions: Sides<number> }>();
  const add = (side: Side, ends: Ends, calls: number, instructions: number): void => {
    const keys = [keyOf(ends.caller, ends.callerFile), keyOf(ends.callee, ends.calleeFile)];
    const row = ensure(rows, keys.join("\0"), () => ({
      ends,
      calls: mapSides(() => 0),
      instructions: mapSides(() => 0),
    }));
    Object.assign(row.ends, ends);
    row.calls[side] += calls;
    row.instructions[side] += instructions;
  };
  for (const side of SIDES) {
    for (const { name, file, costs, outgoing } of sides[side]?.index.functions ?? []) {
      const from = { caller: name, callerFile: headPath(side, file) };
      for (const { callee, count, instructions, isInlined } of outgoing) {
        const ends = { ...from, callee: callee.name, calleeFile: headPath(side, callee.file) };
        add(side, isInlined ? { ...ends, inlined: true } : ends, isInlined ? 0 : count, instructions);
      }
      for (const { library, instructions } of costs) {
        if (library && library.calls !== null)
          add(side, { ...from, callee: library.name, calleeFile: null }, library.calls, instructions);
      }
    }
  }
  const asChange = ({ base, head }: Sides<number>) => change(sides.base && base, head);
  return [...rows.values()]
    .sort(
      (a, b) => Math.max(b.instructions.base, b.instructions.head) - Math.max(a.instructions.base, a.instructions.head),
    )
    .slice(0, MOST_CALLS)
    .map(({ ends, calls, instructions }) => ({
      ...ends,
      calls: asChange(calls),
      instructions: asChange(instructions),
    }));
}
