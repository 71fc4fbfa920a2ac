// A caller builds and destroys the arguments and the result, so it pays for an edit to its callee's signature.
import { mapSides } from "../../model/change.js";
import { squeeze } from "../../source/lexer.js";
import type { LineMap } from "../lines/line-map.js";
import { type FunctionPair, hasSameInstructions } from "./pairing.js";

/** For a function whose machine code changed, those of the edits that it calls and that have a new signature. */
export function redeclaredCallees(edits: FunctionPair[], map: LineMap): (caller: FunctionPair) => FunctionPair[] {
  const redeclared = new Map(edits.filter((edit) => hasNewSignature(edit, map)).map((edit) => [edit.head, edit]));
  return (caller) => {
    if (redeclared.size === 0 || hasSameInstructions(caller)) return [];
    return caller.head?.outgoing.flatMap(({ callee }) => redeclared.get(callee) ?? []) ?? [];
  };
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
