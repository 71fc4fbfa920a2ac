// Whether the workloads ran the functions that a change edits.
import { SIDES } from "../model/change.js";
import { byText, ensure, groupBy, uniqueBy } from "../model/collections.js";
import { type Place, placeKey } from "../model/profile.js";
import type { Reach } from "../model/report.js";
import { type Definition, holds } from "../source/outline.js";
import type { SourceText } from "../source/text.js";
import type { SourceChange } from "./causes/ranking-input.js";
import type { LineMap } from "./lines/line-map.js";

export type Range = [first: number, last: number];

/** On head. */
export interface EditedFunction extends Pick<Definition, "name" | "first" | "last"> {
  file: string;
  /** Whether its own text changed. */
  isDirect: boolean;
  /** The branches of `#if` inside it that hold all its edits. Empty if any edit is outside them. */
  branches: Range[];
}

/** One that was compiled. */
export type Reached = Reach["missed"][number] & { hasRun: boolean };

/** Those whose own lines changed, or a macro or constant that they use. */
export function editedFunctions({ map, edits }: SourceChange): EditedFunction[] {
  const found = new Map<Definition, { source: SourceText; lines: number[]; isDirect: boolean }>();
  const add = ({ file, line }: Place, isDirect: boolean): void => {
    const source = map.sources.head(file);
    const definition = source?.definitionAt(line);
    if (!source || definition?.kind !== "function") return;
    const its = ensure(found, definition, () => ({ source, lines: [], isDirect }));
    its.lines.push(line);
    its.isDirect ||= isDirect;
  };
  for (const side of SIDES) {
    for (const place of edits[side].functions().flatMap(({ places }) => places)) {
      const { direct = false, causes = [] } = edits[side].at(place) ?? {};
      const onHead = side === "head" ? place : nearestOnHead(map, place);
      if (onHead && (direct || causes.some(({ isFunction }) => !isFunction))) add(onHead, direct);
    }
  }
  return [...found].map(([{ name, first, last }, { source, lines, isDirect }]) => {
    const branches = lines.map((line) => branchAround(source, line, [first, last]));
    return {
      name: name || "(unnamed)",
      file: source.path,
      first,
      last,
      isDirect,
      branches: branches.every((branch) => branch !== null) ? branches : [],
    };
  });
}

/** For a deleted line, a neighbour in its function that head still has. */
function nearestOnHead(map: LineMap, { file, line }: Place): Place | null {
  const { first = line, last = line } = map.sources.base(file)?.definitionAt(line) ?? {};
  for (let distance = 0; distance <= last - first; distance++) {
    const neighbours = [line + distance, line - distance].filter((near) => near >= first && near <= last);
    const found = neighbours.map((near) => map.counterpart("base", { file, line: near })).find(Boolean);
    if (found) return found;
  }
  return null;
}

/** The innermost. An edit to a directive itself is in none, as it may change what is compiled. */
function branchAround(source: SourceText, line: number, [first, last]: Range): Range | null {
  const bounds = Array.from({ length: last - first + 1 }, (_, offset) => first + offset).filter((at) => {
    const conditional = source.conditionalAt(at);
    return conditional && conditional.first >= first && holds(conditional, line);
  });
  const [start, end] = [bounds.findLast((at) => at < line), bounds.find((at) => at > line)];
  return start && end && !bounds.includes(line) ? [start, end] : null;
}

/** A function has run if it did on any build. */
export function reachOf(all: Reached[]): Reach {
  const functions = [...groupBy(all, placeKey).values()];
  const missed = functions
    .flatMap((same) => (same.some(({ hasRun }) => hasRun) ? [] : same.slice(0, 1)))
    .map(({ name, file, line }) => ({ name, file, line }))
    .sort((one, other) => byText(one.file, other.file) || one.line - other.line);
  return { edited: functions.length, ran: functions.length - missed.length, missed };
}

/** Of shards, which have the same edits and each some of the workloads. */
export function joinReach(parts: Reach[]): Reach | undefined {
  const isMissedByAll = (place: Place): boolean =>
    parts.every(({ missed }) => missed.some((other) => placeKey(other) === placeKey(place)));
  const missed = uniqueBy(
    parts.flatMap((part) => part.missed),
    placeKey,
  ).filter(isMissedByAll);
  const edited = Math.max(...parts.map((part) => part.edited));
  return parts.length > 0 ? { edited, ran: edited - missed.length, missed } : undefined;
}
