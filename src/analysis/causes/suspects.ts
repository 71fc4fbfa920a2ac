// Which functions were edited, and which of those edits can have cost anything.
import { mapSides, SIDES, type Side, type Sides } from "../../model/change.js";
import { instructionsIn, type Place } from "../../model/profile.js";
import { literalsIn } from "../../source/lexer.js";
import type { Edits, Mark } from "../lines/edits.js";
import type { Cost, ProjectFunction } from "./functions.js";
import { type FunctionPair, isLambda } from "./pairing.js";
import type { SourceChange } from "./ranking-input.js";

export interface Suspicion {
  /** `same-code` is an edit that changed no instruction, such as a rename. `type` only names a type that changed. */
  kind: "edit" | "type" | "same-code" | "none";
  /** Edited lines in the source functions that make up this one. */
  lines: Sides<Place[]>;
  editRan: boolean;
  /** A function that is cleared has no marks. */
  markAt: (side: Side, place: Place) => Mark | undefined;
}

const UNSUSPECTED: Suspicion = { kind: "none", lines: { base: [], head: [] }, editRan: false, markAt: () => undefined };

export function suspicionOf(pair: FunctionPair, change: SourceChange): Suspicion {
  const markAt: Suspicion["markAt"] = (side, place) => change.edits[side].at(place);
  const lines = mapSides((side) => editedLinesOf(pair[side], change.edits[side]));
  const marks = SIDES.flatMap((side) => lines[side].flatMap((place) => markAt(side, place) ?? []));
  const editRan = SIDES.some((side) => placesOf(pair[side]).some((place) => markAt(side, place)?.weak === false));
  if (editRan || marks.some(({ weak }) => !weak))
    return { kind: hasSameCode(pair, lines, change) ? "same-code" : "edit", lines, editRan, markAt };
  const namesType = marks.some(({ causes }) => !causes[0]?.hasMovedMember);
  const isByType = namesType || (marks.length > 0 && hasChangedByItself(pair));
  return isByType && !hasSameCode(pair, lines, change) ? { kind: "type", lines, editRan, markAt } : UNSUSPECTED;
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
  const digests = mapSides((side) => [...(pair[side]?.digests ?? [])].sort());
  if (digests.head.length === 0 || digests.head.includes("") || digests.base.join() !== digests.head.join())
    return false;
  const usesData = (side: Side) =>
    lines[side].some((place) => edits[side].at(place)?.uses && !edits[side].at(place)?.weak);
  const literals = mapSides((side) =>
    lines[side].flatMap(({ file, line }) => literalsIn(map.sources[side](file)?.codeAt(line) ?? "")).join(),
  );
  return !SIDES.some(usesData) && literals.base === literals.head;
}
