// A thin wrapper such as `xmalloc` is never the cause: its library work belongs to the lines that call it.
import { SIDES } from "../../model/change.js";
import { groupBy, largest, sum } from "../../model/collections.js";
import { instructionsIn } from "../../model/profile.js";
import { qualifiedName } from "../../profile/names.js";
import { type Cost, isLibraryCall, type ProjectCall, type ProjectFunction, usesStringRoutines } from "./functions.js";
import type { FunctionPair } from "./pairing.js";

/** Instructions of its own for each call. */
const THICKEST = 30;
const DEEPEST = 4;

/** Decides for both sides at once, so that no cost moves between rows merely by being charged in two ways. Gives the wrappers. */
export function passUpThroughWrappers(
  pairs: FunctionPair[],
  isEdited: (pair: FunctionPair) => boolean,
): Set<ProjectFunction> {
  const membersOf = (pair: FunctionPair): ProjectFunction[] => SIDES.flatMap((side) => pair[side] ?? []);
  const incoming = groupBy(
    pairs.flatMap(membersOf).flatMap(({ outgoing }) => outgoing),
    ({ callee }) => callee,
  );
  const passed = new Set<ProjectFunction>();
  for (let depth = 0; depth < DEEPEST; depth++) {
    for (const pair of pairs) {
      const wrappers = membersOf(pair);
      if (!wrappers.every((wrapper) => !passed.has(wrapper) && isThin(wrapper, passed))) continue;
      // A new wrapper is all edits, yet the line that calls it is what a reviewer wants to see.
      if (wrappers.length === 2 && isEdited(pair)) continue;
      const overhead = Math.max(...wrappers.map((wrapper) => overheadPerCall(wrapper, incoming.get(wrapper) ?? [])));
      const routines = new Set(wrappers.flatMap(libraryCosts).map(({ library }) => library?.name));
      for (const wrapper of wrappers) {
        const name = (routines.size === 1 && [...routines][0]) || qualifiedName(wrapper.name);
        passUp(wrapper, incoming.get(wrapper) ?? [], overhead, name);
        passed.add(wrapper);
      }
    }
  }
  return passed;
}

const callsOf = ({ calls, inlinedCalls }: ProjectFunction): number => calls + inlinedCalls;

function isThin(candidate: ProjectFunction, wrappers: Set<ProjectFunction>): boolean {
  if (callsOf(candidate) === 0 || !candidate.outgoing.every(({ callee }) => wrappers.has(callee))) return false;
  const library = libraryCosts(candidate);
  const own = instructionsIn(candidate.costs) - instructionsIn(library);
  const libraryCalls = sum(library.map((cost) => cost.library?.calls ?? 0));
  return libraryCalls > 0 && libraryCalls <= callsOf(candidate) && own <= THICKEST * callsOf(candidate);
}

function overheadPerCall(wrapper: ProjectFunction, incoming: ProjectCall[]): number {
  const calls = sum(incoming.map(({ count }) => count));
  return calls && Math.max(0, Math.ceil((instructionsIn(incoming) - instructionsIn(libraryCosts(wrapper))) / calls));
}

function passUp(wrapper: ProjectFunction, incoming: ProjectCall[], overhead: number, name: string): void {
  const charges = libraryCosts(wrapper);
  let left = instructionsIn(charges);
  let callsLeft = sum(charges.map(({ library }) => library?.calls ?? 0));
  const routine = { name, usesStringRoutines: usesStringRoutines(charges) };
  const callsEach = callsLeft / callsOf(wrapper);
  for (const { caller, file, line, count, instructions } of incoming) {
    const passed = Math.min(left, Math.max(0, instructions - count * overhead));
    const calls = Math.min(callsLeft, Math.round(count * callsEach));
    caller.costs.push({ file, line, instructions: passed, library: { ...routine, calls } });
    left -= passed;
    callsLeft -= calls;
  }
  const site = largest(charges, ({ instructions }) => instructions);
  wrapper.costs = wrapper.costs.filter((cost) => !charges.includes(cost));
  if (site && left > 0) wrapper.costs.push({ ...site, instructions: left, library: { ...routine, calls: callsLeft } });
}

function libraryCosts({ costs }: ProjectFunction): Cost[] {
  return costs.filter(isLibraryCall);
}
