import { mapSides, opposite, SIDES, type Side, type Sides } from "../../model/change.js";
import { addTo, ensure, groupBy, largest, sum } from "../../model/collections.js";
import { instructionsIn, isProject, placeKey } from "../../model/profile.js";
import type { FunctionRow } from "../../model/report.js";
import { unqualifiedName } from "../../profile/names.js";
import type { LineMap } from "../lines/line-map.js";
import { blankFunction, type Cost, fullestName, isLibraryCall, type ProjectFunction } from "./functions.js";

/** One function on both sides; null on a side where it did not run. */
export interface FunctionPair extends Sides<ProjectFunction | null> {
  paired: FunctionRow["paired"];
  /** The functions that were folded into it, wholly or for the most part. */
  absorbed: ProjectFunction[];
}

/** How much of each line of a lone function turned up in each function of the other side. */
type Sightings = Map<number, Map<FunctionPair, number>>;

/** This much of a function's cost must lie on lines that turn up elsewhere. */
const LEAST_SHARED = 1 / 3;

/** Gives both members of a pair the fuller of their names. */
export function pairByName(functions: Sides<Iterable<ProjectFunction>>, map: LineMap): FunctionPair[] {
  const keyOf = (side: Side) => (member: ProjectFunction) =>
    `${unqualifiedName(member.name)}\0${map.pathOnHead(side, member.file)}`;
  const groups = mapSides((side) => groupBy(functions[side], keyOf(side)));
  const sharesLines = (base: ProjectFunction, { extent }: ProjectFunction): boolean =>
    [...base.costs, ...base.outgoing].some((place) => {
      const line = place.file === base.file && map.counterpart("base", place)?.line;
      return line && extent && line >= extent[0] && line <= extent[1];
    });
  const isSame = (base: ProjectFunction, head: ProjectFunction): boolean => base.name === head.name;
  const hasBareName = (...members: ProjectFunction[]): boolean => members.some(({ name }) => !/[:(]/.test(name));
  const criteria: ((base: ProjectFunction, head: ProjectFunction) => boolean)[] = [
    (base, head) => (isSame(base, head) || hasBareName(base, head)) && sharesLines(base, head),
    (base, head) => isSame(base, head) && !isLambda(base),
  ];
  const partners = new Map<ProjectFunction, ProjectFunction>();
  for (const fits of criteria) {
    for (const [key, bases] of groups.base) {
      const heads = groups.head.get(key) ?? [];
      for (const base of bases.filter((one) => !partners.has(one))) {
        const at = heads.findIndex((head) => fits(base, head));
        if (at >= 0) partners.set(base, heads.splice(at, 1)[0] as ProjectFunction);
      }
    }
  }
  for (const [base, head] of partners) base.name = head.name = fullestName([base.name, head.name]);
  return [
    ...[...functions.base].map((base) => ({ base, head: partners.get(base) ?? null })),
    ...[...groups.head.values()].flat().map((head) => ({ base: null, head })),
  ].map((pair) => ({ ...pair, paired: [], absorbed: [] }));
}

export function nameOf({ base, head }: FunctionPair): string {
  return (head ?? base)?.name ?? "";
}

/** False where the machine code is not known. */
export function hasSameInstructions(pair: FunctionPair): boolean {
  const { base, head } = mapSides((side) => [...(pair[side]?.digests ?? [])].sort());
  return head.length > 0 && !head.includes("") && base.join() === head.join();
}

export function isLambda({ name }: ProjectFunction): boolean {
  return name.includes("{lambda");
}

/** Folds a function that only one side has into those that hold its lines on the other: it was renamed, inlined or split off. */
export function pairByLines(pairs: FunctionPair[], map: LineMap): FunctionPair[] {
  for (const side of SIDES) {
    const lone = pairs.filter((pair) => pair[side] && !pair[opposite(side)]);
    for (const [pair, sightings] of findSightings(lone, pairs, side, map)) {
      const member = pair[side] as ProjectFunction;
      const telling = tellingCosts(member, side, map);
      const shared = telling.filter(({ line }) => sightings.has(line));
      if (instructionsIn(shared) < LEAST_SHARED * instructionsIn(telling)) continue;
      dissolve(member, side, sightings, map);
      pair[side] = null;
    }
  }
  joinRewritten(pairs, map);
  return pairs.filter(({ base, head }) => base || head);
}

/** A function that moved to another file and was rewritten there has only its name left. */
function joinRewritten(pairs: FunctionPair[], map: LineMap): void {
  const moved = mapSides((side) => {
    const other = opposite(side);
    const hasLeft = ({ name, file }: ProjectFunction): boolean =>
      !map.sources[other](map.otherPath(side, file))?.definitions.some(
        (definition) => definition.kind === "function" && definition.name === unqualifiedName(name),
      );
    const lone = pairs.filter((pair) => !pair[other] && pair[side] && !isLambda(pair[side]) && hasLeft(pair[side]));
    return groupBy(lone, nameOf);
  });
  for (const [name, [old, another]] of moved.base) {
    const [fresh, rival] = moved.head.get(name) ?? [];
    if (old && fresh && !another && !rival) [fresh.base, old.base] = [old.base, null];
  }
}

function findSightings(
  lone: FunctionPair[],
  pairs: FunctionPair[],
  side: Side,
  map: LineMap,
): Map<FunctionPair, Sightings> {
  const wanted = new Map<string, Map<number, Map<FunctionPair, number>>>();
  for (const pair of lone) {
    for (const cost of tellingCosts(pair[side] as ProjectFunction, side, map)) {
      const there = map.counterpart(side, cost);
      if (there)
        ensure(
          ensure(wanted, there.file, () => new Map()),
          there.line,
          () => new Map(),
        ).set(pair, cost.line);
    }
  }
  const found = new Map<FunctionPair, Sightings>();
  for (const host of wanted.size > 0 ? pairs : []) {
    let alreadyThere: Set<string> | undefined;
    for (const cost of host[opposite(side)]?.costs ?? []) {
      for (const [pair, line] of wanted.get(cost.file)?.get(cost.line) ?? []) {
        alreadyThere ??= new Set(host[side]?.costs.map(placeKey));
        if (alreadyThere.has(placeKey({ file: pair[side]?.file ?? "", line }))) continue;
        addTo(
          ensure(
            ensure(found, pair, () => new Map()),
            line,
            () => new Map(),
          ),
          host,
          cost.instructions,
        );
      }
    }
  }
  return found;
}

/** Costs on the function's own lines that say something: any two functions share braces and `return 0`. */
function tellingCosts(member: ProjectFunction, side: Side, map: LineMap): Cost[] {
  const source = map.sources[side](member.file);
  const name = unqualifiedName(member.name);
  const atHome = member.costs.filter(
    (cost) => cost.file === member.file && isProject(cost.file) && !isLibraryCall(cost),
  );
  const inside = atHome.filter(({ line }) => source?.definitionAt(line)?.name === name);
  return (inside.length > 0 ? inside : atHome).filter(
    ({ line }) => !/^\W*(return\w?|break|else)?\W*$/.test(source?.essenceAt(line) ?? ""),
  );
}

function dissolve(member: ProjectFunction, side: Side, sightings: Sightings, map: LineMap): void {
  const overall = new Map<FunctionPair, number>();
  for (const hosts of sightings.values()) for (const [host, weight] of hosts) addTo(overall, host, weight);
  for (const host of overall.keys()) {
    const other = host[opposite(side)] as ProjectFunction;
    const isSame =
      side === "base" &&
      !host.base &&
      overall.size === 1 &&
      (other.name === member.name || standsIn(other, member, sightings, map));
    const relation = isSame ? "renamed" : side === "head" || (overall.size > 1 && !host.base) ? "split" : "inlined";
    if (member.name !== other.name) host.paired.push({ name: member.name, relation });
    host[side] ??= {
      ...blankFunction(other.name, map.otherPath(opposite(side), other.file)),
      calls: isSame ? member.calls : 0,
      digests: isSame ? member.digests : new Set(),
    };
  }
  largest(overall, ([, weight]) => weight)?.[0].absorbed.push(member);
  for (const cost of member.costs) {
    const weights = (cost.file === member.file && sightings.get(cost.line)) || overall;
    const part = divider([...weights.values()]);
    for (const [index, host] of [...weights.keys()].entries()) {
      const { instructions, events, library } = cost;
      host[side]?.costs.push({
        ...cost,
        instructions: part(instructions, index),
        events: events?.map((count) => part(count, index)),
        library: library && { ...library, calls: library.calls === null ? null : part(library.calls, index) },
      });
    }
  }
}

/** Whether the base function's lines now stand in the definition of this head function, rather than being inlined into it. */
function standsIn(head: ProjectFunction, base: ProjectFunction, sightings: Sightings, map: LineMap): boolean {
  return [...sightings.keys()].some((line) => {
    const there = map.counterpart("base", { file: base.file, line });
    const definition = there && map.sources.head(there.file)?.definitionAt(there.line);
    return !definition || definition.name === unqualifiedName(head.name);
  });
}

/** Splits whole numbers by weights into parts that add up exactly. */
function divider(weights: number[]): (amount: number, index: number) => number {
  const shares = [0];
  const total = sum(weights.map((weight) => weight || 1));
  for (const weight of weights) shares.push((shares.at(-1) ?? 0) + (weight || 1));
  const upTo = (amount: number, index: number): number => Math.round(amount * ((shares[index] ?? 0) / total));
  return (amount, index) => upTo(amount, index + 1) - upTo(amount, index);
}
