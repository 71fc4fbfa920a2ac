// Work that no line of the project calls for: the loader's, and that of a program which only loads the project's library.
import { mapSides, movedByName, type Sides } from "../../model/change.js";
import { addTo, sum } from "../../model/collections.js";
import { type Call, LIBRARY, type Profile } from "../../model/profile.js";
import type { WorkloadReport } from "../../model/report.js";
import { isLookup } from "./lookups.js";
import type { Path } from "./paths.js";

const START_UP = "start-up";
const RELOCATIONS = "relocations at start-up";
const LOOKUP = "symbol lookup";
const EXIT = "exit";
const LOADER = /^(_?dl_|do_lookup|check_match|elf_(machine|dynamic)|_+(libc_(init|setup)|tunable))/;

/** `above` is the name that its caller got. */
export function outsideName(call: Call, above: string): string {
  if (above === EXIT || above === LOOKUP) return above;
  if (isLookup(call)) return LOOKUP;
  const { callee, calleeObject } = call;
  const library = calleeObject.slice(calleeObject.lastIndexOf("/") + 1);
  if (callee === "exit") return EXIT;
  if (above === RELOCATIONS || (above === START_UP && /reloc/.test(callee))) return RELOCATIONS;
  if (above === START_UP || LOADER.test(callee) || /^ld[-.\d].*so/.test(library)) return START_UP;
  return /^\(below main\)$|^__libc_start/.test(callee) ? "libc.so.6" : library;
}

/** Without a tree of calls, the loader is known by the names of its routines. */
export function outsideRows(paths: Path[], profiles: Sides<Profile>): NonNullable<WorkloadReport["outside"]> {
  const tops = [...(paths[0]?.children.values() ?? [])];
  const costs = mapSides((side) => {
    const totals = new Map<string, number>();
    for (const top of tops) if (typeof top.of === "string") addTo(totals, top.of, Math.round(top[side]));
    for (const { file, function: name, instructions } of tops.length > 0 ? [] : profiles[side].blocks)
      if (file === LIBRARY && LOADER.test(name)) addTo(totals, START_UP, sum(instructions));
    return totals;
  });
  return movedByName(costs);
}
