import { diffArrays } from "diff";
import { mapSides, type Side, type Sides } from "../../model/change.js";
import { groupBy } from "../../model/collections.js";
import type { DiffRange } from "../../model/measurement.js";
import type { Definition } from "../../source/outline.js";
import { matchIfRewrapped } from "./rewrapping.js";
import { type CodeLine, link, type Version } from "./version.js";

export interface VersionPair extends Sides<Version | null> {
  ranges: DiffRange[];
}

interface Touched {
  pair: VersionPair;
  version: Version;
  definition: Definition;
  essence: string;
}

/** Beyond this a diff takes seconds, and the search for moved blocks does its work. */
const MOST_EDITS = 2000;

/** Links the lines that are the same on both sides, in order. */
export function alignLines(base: CodeLine[], head: CodeLine[]): void {
  if (base.length === 0 || head.length === 0 || matchIfRewrapped(base, head)) return;
  const essences = (lines: CodeLine[]): string[] => lines.map(({ essence }) => essence);
  let [baseIndex, headIndex] = [0, 0];
  for (const { added, removed, count } of diffArrays(essences(base), essences(head), { maxEditLength: MOST_EDITS }) ??
    []) {
    for (let step = 0; step < count; step++) {
      const baseLine = added ? undefined : base[baseIndex++];
      const headLine = removed ? undefined : head[headIndex++];
      if (baseLine && headLine) link(baseLine, headLine, { edited: false });
    }
  }
}

/**
 * Compares each definition that git's diff touches with its namesake, wherever that now is. Git knows nothing of
 * functions: when one moves, it gladly pairs its braces and returns with those of another.
 */
export function alignDefinitions(pairs: VersionPair[]): void {
  const touched = mapSides((side) => pairs.flatMap((pair) => touchedDefinitions(pair, side)));
  const nameOf = ({ definition }: Touched): string => `${definition.kind} ${definition.name}`;
  const heads = groupBy(touched.head, nameOf);
  const matches = new Map<Touched, Touched>();
  const criteria: ((base: Touched, head: Touched) => boolean)[] = [
    (base, head) => base.pair === head.pair && base.essence === head.essence,
    (base, head) => base.pair === head.pair,
    (base, head) => base.essence === head.essence,
    (base) => heads.get(nameOf(base))?.length === 1,
  ];
  for (const fits of criteria) {
    for (const base of touched.base) {
      const candidates = matches.has(base) ? [] : (heads.get(nameOf(base)) ?? []);
      const index = candidates.findIndex((head) => fits(base, head));
      if (index >= 0) matches.set(base, candidates.splice(index, 1)[0] as Touched);
    }
  }
  const length = ({ definition }: Touched): number => definition.last - definition.first;
  const innerFirst = [...matches].sort(([a], [b]) => length(a) - length(b));
  for (const [base, head] of innerFirst) alignLines(settle(base), settle(head));
}

function settle({ version, definition: { first, last } }: Touched): CodeLine[] {
  const lines = version.freeLines(first, last).filter(({ number }) => !version.settled[number]);
  version.settled.fill(1, first, last + 1);
  return lines;
}

function touchedDefinitions(pair: VersionPair, side: Side): Touched[] {
  const version = pair[side];
  if (!version) return [];
  const changed = new Uint8Array(version.source.lineCount + 2).fill(pair.base && pair.head ? 0 : 1);
  for (const range of pair.ranges) {
    const [after, count] = side === "base" ? [range.baseAfter, range.removed] : [range.headAfter, range.added];
    changed.fill(1, after, after + count + 2);
  }
  // Where a headless function begins and ends depends on which lines got code, and so can differ between the sides.
  return version.source.definitions
    .filter(({ name, isHeadless }) => name !== "" && !isHeadless)
    .filter(({ first, last }) => changed.subarray(first, last + 1).includes(1))
    .map((definition) => {
      const lines = version.freeLines(definition.first, definition.last);
      return { pair, version, definition, essence: lines.map(({ essence }) => essence).join("") };
    });
}
