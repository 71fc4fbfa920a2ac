// What Hotline's tracer writes in the comments of a profile. Each belongs to the function or the line before it.
//   #node PARENT CALL COUNT OWN FOREIGN   a node of the tree; nodes and `calls=` lines count from 1, and 0 is none
//   #cut                                  that node stands for paths that the tree had no room for
//   #memory COUNT BYTES HEAP STACK        what that node allocated, and its part of each peak
//   #rounds COUNT NAME                    a `rep` instruction went round this often
// And with regions:
//   #ran [region]                         the function ran, counted or not
//   #outside OFFSET                       this instruction of the project ran outside every region
//   #left-out COUNT                       instructions of other threads while a region was open
import { ensure, largest, sum } from "../model/collections.js";
import type { CallNode, Place, Profile, Regions } from "../model/profile.js";

/** Each call takes the next word of a line. */
export interface Words {
  text: () => string;
  number: () => number;
}

export function readComment(profile: Profile, words: Words, at: Place & { function: string; object: string }): void {
  const { text, number } = words;
  const kind = text();
  if (kind === "#node") {
    profile.tree ??= [];
    profile.tree.push({ parent: number() - 1, call: number() - 1, count: number(), own: number(), foreign: number() });
  } else if (kind === "#cut") {
    const node = profile.tree?.at(-1);
    if (node) node.isCut = true;
  } else if (kind === "#memory") {
    const node = profile.tree?.at(-1);
    if (node)
      node.memory = {
        allocations: number(),
        allocatedBytes: number(),
        peakHeapBytes: number(),
        peakStackBytes: number(),
      };
  } else if (kind === "#rounds") {
    profile.rounds ??= [];
    profile.rounds.push({ file: at.file, line: at.line, count: number(), instruction: `rep ${text()}` });
  } else if (kind === "#ran") regionsOf(profile).functions.set(at.function, text() === "region");
  else if (kind === "#outside") ensure(regionsOf(profile).outside, at.object, () => []).push(number());
  else if (kind === "#left-out") regionsOf(profile).leftOut += number();
}

/** The comments of a run's processes, for the profile that has all their calls in a row. */
export function combineComments(parts: Profile[]): Pick<Profile, "tree" | "rounds" | "regions"> {
  if (parts.length === 1) return { tree: parts[0]?.tree, rounds: parts[0]?.rounds, regions: parts[0]?.regions };
  const all: Profile = { events: [], blocks: [], calls: [] };
  let calls = 0;
  // Processes have a heap and a stack each, so a peak is that of the one where it is highest.
  const [heap, stack] = (["peakHeapBytes", "peakStackBytes"] as const).map((peak) =>
    largest(parts, ({ tree = [] }) => sum(tree.map(({ memory }) => memory?.[peak] ?? 0))),
  );
  for (const part of parts) {
    const { tree, rounds, regions } = part;
    const lowerPeaks = { ...(part !== heap && { peakHeapBytes: 0 }), ...(part !== stack && { peakStackBytes: 0 }) };
    const nodes = all.tree?.length ?? 0;
    const moved = (index: number, by: number): number => (index < 0 ? index : index + by);
    const shifted = tree?.map(
      (node): CallNode => ({
        ...node,
        ...(node.memory && { memory: { ...node.memory, ...lowerPeaks } }),
        parent: moved(node.parent, nodes),
        call: moved(node.call, calls),
      }),
    );
    if (shifted) all.tree = (all.tree ?? []).concat(shifted);
    if (rounds) all.rounds = (all.rounds ?? []).concat(rounds);
    calls += part.calls.length;
    if (!regions) continue;
    const merged = regionsOf(all);
    merged.leftOut += regions.leftOut;
    for (const [name, isRegion] of regions.functions) merged.functions.set(name, isRegion);
    for (const [object, addresses] of regions.outside)
      merged.outside.set(object, addresses.concat(merged.outside.get(object) ?? []));
  }
  return { tree: all.tree, rounds: all.rounds, regions: all.regions };
}

function regionsOf(profile: Profile): Regions {
  profile.regions ??= { functions: new Map(), outside: new Map(), leftOut: 0 };
  return profile.regions;
}
