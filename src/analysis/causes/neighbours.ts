// An edit can change the instructions of a function that it does not call.
import { SIDES } from "../../model/change.js";
import { ensure, largest } from "../../model/collections.js";
import type { ProjectFunction } from "./functions.js";
import type { FunctionPair } from "./pairing.js";

/** Finds, of the edits that share a symbol with a function, the one that moved most; or else a callee with a new signature. */
export function neighbours(
  edits: FunctionPair[],
  redeclared: Map<FunctionPair, FunctionPair[]>,
  moveOf: (pair: FunctionPair) => number,
) {
  const guests = new Map<ProjectFunction, FunctionPair[]>();
  for (const edit of edits) for (const symbol of symbolsOf(edit)) ensure(guests, symbol, () => []).push(edit);
  return (pair: FunctionPair): FunctionPair | undefined => {
    const beside = symbolsOf(pair).flatMap((symbol) => guests.get(symbol) ?? []);
    return largest(beside.length > 0 ? beside : (redeclared.get(pair) ?? []), moveOf);
  };
}

function symbolsOf(pair: FunctionPair): ProjectFunction[] {
  return SIDES.flatMap((side) => (pair[side] ? [pair[side], ...pair[side].hosts.keys()] : []));
}
