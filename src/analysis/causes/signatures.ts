// A caller builds and destroys the arguments and the result, so it pays for an edit to its callee's signature.
import { mapSides } from "../../model/change.js";
import { ensure } from "../../model/collections.js";
import { unqualifiedName } from "../../profile/names.js";
import { squeeze } from "../../source/lexer.js";
import type { LineMap } from "../lines/line-map.js";
import { type FunctionPair, hasSameInstructions, nameOf } from "./pairing.js";
import type { Path } from "./paths.js";

/** For each function, those of the edits that have a new signature and that it may pay for. */
export function redeclaredCallees(
  edits: FunctionPair[],
  paths: Path[],
  map: LineMap,
): Map<FunctionPair, FunctionPair[]> {
  const redeclared = new Set(edits.filter((edit) => isRetyped(edit) || hasNewSignature(edit, map)));
  const callees = new Map<FunctionPair, FunctionPair[]>();
  for (const { of: callee, parent } of paths) {
    if (typeof callee === "string" || !redeclared.has(callee)) continue;
    const caller = nearestFunction(parent);
    // A template such as `std::sort` makes its calls in symbols of its own.
    const isThroughLibrary = caller !== parent?.of;
    if (caller && (isThroughLibrary || !hasSameInstructions(caller))) ensure(callees, caller, () => []).push(callee);
  }
  return callees;
}

function nearestFunction(path: Path | null): FunctionPair | undefined {
  return typeof path?.of === "string" ? nearestFunction(path.parent) : path?.of;
}

/** Whether its symbol has other parameters, which an edit to an alias can give it. */
export function isRetyped(pair: FunctionPair): boolean {
  const own = unqualifiedName(nameOf(pair));
  return pair.paired.some(({ name, relation }) => relation === "renamed" && unqualifiedName(name) === own);
}

/** A new overload has one too. */
function hasNewSignature(pair: FunctionPair, map: LineMap): boolean {
  const { base, head } = mapSides((side) => {
    const member = pair[side];
    const source = member && map.sources[side](member.file);
    const definition = member?.extent && source?.functionAt(member.extent[0]);
    return source && definition ? squeeze(source.headOf(definition)) : null;
  });
  return head !== null && base !== head;
}
