// Which functions were edited, and which of those edits can have cost anything.
import { mapSides, SIDES, type Side, type Sides } from "../../model/change.js";
import { instructionsIn, type Place } from "../../model/profile.js";
import { literalsIn } from "../../source/lexer.js";
import type { Edits, Mark } from "../lines/edits.js";
import type { Cost, ProjectFunction } from "./functions.js";
import { type FunctionPair, hasSameInstructions, isLambda } from "./pairing.js";
import type { Path } from "./paths.js";
import type { SourceChange } from "./ranking-input.js";
import { isRetyped, redeclaredCallees } from "./signatures.js";

export interface Suspicion {
  /**
   * `same-code` is an edit that changed no instruction, such as a rename. `type` only names a type that changed. `switch` has
   * other code, and depends on an edited `#if`, `#undef` or prototype, or has the sign of an edited operator.
   */
  kind: "edit" | "type" | "switch" | "same-code" | "none";
  /** Edited lines in the source functions that make up this one. */
  lines: Sides<Place[]>;
  editRan: boolean;
  /** A function that is cleared has no marks. */
  markAt: (side: Side, place: Place) => Mark | undefined;
}

const UNSUSPECTED: Suspicion = { kind: "none", lines: { base: [], head: [] }, editRan: false, markAt: () => undefined };

/** A switch may have changed nothing. So it counts as an edit only if nothing else does, and otherwise at most as a type. */
export function suspicionsOf(
  pairs: FunctionPair[],
  paths: Path[],
  change: SourceChange,
): (Suspicion & { pair: FunctionPair })[] {
  const all = pairs.map((pair) => ({ pair, ...suspicionOf(pair, change) }));
  const others = all.filter(({ kind }) => kind === "edit" || kind === "type");
  const symbolsOf = ({ head }: FunctionPair): string[] => [...(head?.digests ?? [])];
  const explained = new Set(others.flatMap(({ pair }) => symbolsOf(pair)));
  const isExplained = (pair: FunctionPair): boolean => symbolsOf(pair).some((symbol) => explained.has(symbol));
  const ofKind = (wanted: Suspicion["kind"]) => all.flatMap(({ kind, pair }) => (kind === wanted ? pair : []));
  // `const std::string &` and `std::string` can be the same code in the function, and a copy in its callers.
  const unexplained = ofKind("none").filter((pair) => !isExplained(pair));
  const callees = redeclaredCallees([...ofKind("same-code"), ...ofKind("type").filter(isRetyped)], paths, change.map);
  const costsItsCallers = new Set(unexplained.flatMap((pair) => callees.get(pair) ?? []));
  return all.map((one) => {
    if (costsItsCallers.has(one.pair)) return { ...one, kind: "edit" };
    if (one.kind !== "switch") return one;
    if (others.length === 0) return { ...one, kind: "edit" };
    const isLikely = hasChangedByItself(one.pair) && !isExplained(one.pair);
    return { ...one, ...(isLikely ? { kind: "type" } : UNSUSPECTED) };
  });
}

export function suspicionOf(pair: FunctionPair, change: SourceChange): Suspicion {
  const markAt: Suspicion["markAt"] = (side, place) => change.edits[side].at(place);
  const lines = mapSides((side) => editedLinesOf(pair[side], change.edits[side]));
  const marks = SIDES.flatMap((side) => lines[side].flatMap((place) => markAt(side, place) ?? []));
  const editRan = SIDES.some((side) => placesOf(pair[side]).some((place) => markAt(side, place)?.weak === false));
  const suspected = (kind: Suspicion["kind"]): Suspicion => ({ kind, lines, editRan, markAt });
  if (editRan || marks.some(({ weak }) => !weak))
    return suspected(hasSameCode(pair, lines, change) ? "same-code" : "edit");
  const readsEditedValue = marks.some(({ causes }) => causes.some(({ isValue }) => isValue));
  if ((readsEditedValue && hasChangedByItself(pair)) || (marks.length > 0 && isRetyped(pair))) return suspected("type");
  if (marks.length === 0 || hasSameCode(pair, lines, change)) return UNSUSPECTED;
  const routes = new Set(marks.map(({ causes }) => causes[0]?.via));
  if (routes.has(undefined) || (routes.has("member") && hasChangedByItself(pair))) return suspected("type");
  return routes.has("switch") ? suspected("switch") : UNSUSPECTED;
}

/** In its own instructions, which an edited type can account for, and not in libraries or by being called more. */
export function hasChangedByItself({ base, head }: FunctionPair): boolean {
  const changeIn = (isWanted: (cost: Cost) => unknown): number =>
    Math.abs(instructionsIn(head?.costs.filter(isWanted) ?? []) - instructionsIn(base?.costs.filter(isWanted) ?? []));
  return base?.calls === head?.calls && changeIn(({ library }) => !library) > changeIn(({ library }) => library);
}

function placesOf(member: ProjectFunction | null): Place[] {
  return member ? [...member.costs, ...member.outgoing] : [];
}

function editedLinesOf(member: ProjectFunction | null, edits: Edits): Place[] {
  const groups = new Set(placesOf(member).map((place) => edits.around(place)));
  const [first, last] = (member && isLambda(member) && member.extent) || [0, Infinity];
  const isOutside = ({ file, line }: Place): boolean => file === member?.file && (line < first || line > last);
  return [...groups].flatMap((places) => places ?? []).filter((place) => !isOutside(place));
}

/** Data is not in the instructions, so an edit to a literal or to something that the lines use may count all the same. */
function hasSameCode(pair: FunctionPair, lines: Sides<Place[]>, { map, edits }: SourceChange): boolean {
  if (!hasSameInstructions(pair)) return false;
  const usesData = (side: Side) =>
    lines[side].some((place) => edits[side].at(place)?.uses && !edits[side].at(place)?.weak);
  const literals = mapSides((side) =>
    lines[side]
      .filter((place) => edits[side].at(place)?.direct)
      .flatMap(({ file, line }) => literalsIn(map.sources[side](file)?.codeAt(line) ?? ""))
      .join(),
  );
  return !SIDES.some(usesData) && literals.base === literals.head;
}
