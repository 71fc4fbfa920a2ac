// The C library's string routines cost more or less by where in a page their data lies, which any edit can shift.
import { addTo, sum } from "../../model/collections.js";
import { isStringRoutine } from "../../model/profile.js";
import type { FunctionRow, LibraryCharge } from "../../model/report.js";

/** With plain routines a shift of layout leaves next to nothing of its change. */
const REMNANT = 0.05;

/** The change in string routines, and in routines that use them, under each unedited line that called them about as often as before. */
export function layoutSuspects(functions: FunctionRow[]): Map<string, number> {
  return costsByLine(functions, stringRoutinesIn(functions), changeInPrice);
}

function stringRoutinesIn(functions: FunctionRow[]): (name: string) => boolean {
  const charges = functions.flatMap(({ lines }) => lines.flatMap(({ library }) => library));
  const users = new Set(charges.filter(({ usesStringRoutines }) => usesStringRoutines).map(({ name }) => name));
  return (name) => isStringRoutine(name) || users.has(name);
}

/** Its change less that from calls added or saved, if those are next to nothing of it. A new test adds a few anywhere. */
function changeInPrice({ base, head, delta, calls }: LibraryCharge): number {
  if (calls?.delta === 0) return delta ?? 0;
  if (!base || !head || !delta || !calls?.base || !calls.head) return 0;
  const ofCalls = (calls.head - calls.base) * Math.max(base / calls.base, head / calls.head);
  return Math.abs(ofCalls) <= REMNANT * Math.abs(delta) ? Math.trunc(delta - ofCalls) : 0;
}

function costsByLine(
  functions: FunctionRow[],
  isWanted: (routine: string) => boolean,
  costOf: (charge: LibraryCharge) => number,
): Map<string, number> {
  const costs = new Map<string, number>();
  for (const row of functions) {
    for (const { file, line, library } of row.lines.filter(({ edited }) => !edited)) {
      for (const cost of library.filter(({ name }) => isWanted(name)).map(costOf)) {
        if (cost) addTo(costs, [row.name, file, line].join("\0"), cost);
      }
    }
  }
  return costs;
}

/** The part of the change that vanishes when both sides use routines that go byte by byte. */
export function layoutDeltaOf(rows: Record<"usual" | "plain", FunctionRow[]>): number {
  const remaining = costsByLine(rows.plain, stringRoutinesIn(rows.usual), ({ delta }) => delta ?? 0);
  const vanished = [...layoutSuspects(rows.usual)].filter(
    ([key, delta]) => Math.abs(remaining.get(key) ?? 0) <= REMNANT * Math.abs(delta),
  );
  return sum(vanished.map(([, delta]) => delta));
}
