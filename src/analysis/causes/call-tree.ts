// With the tracer's tree, each instruction of a library has one call from the project above it, and is charged to that.
import { addTo, ensure, largest, memoize, sum } from "../../model/collections.js";
import { type Call, type CallNode, isStringRoutine, type Profile } from "../../model/profile.js";
import { isUnnamed, routineName } from "../../profile/names.js";
import type { FunctionIndex } from "./functions.js";

/** What lies between a call and the routine that it is meant for. */
const isStub = memoize((symbol: string): boolean => isUnnamed(symbol) || symbol.startsWith("_dl_runtime"));

const isStringSymbol = memoize((symbol: string): boolean => isStringRoutine(routineName(symbol)));

/** Ends the name of the stub through which a function of the project's shared library is called. */
export const OWN_STUB = "@plt";

/** Gives the routine that each such call is meant for. */
export function chargeByTree({ calls, blocks }: Profile, tree: CallNode[], index: FunctionIndex): Map<Call, string> {
  const leavesProject = calls.map((call) => index.isFromProject(call) && !index.isToProject(call));
  const entersProject = calls.map((call) => index.isToProject(call));
  const kept = keptShares(blocks, tree, calls, entersProject);
  const charges = new Map<Call, number>();
  const routines = new Map<Call, Map<Call, number>>();
  /** For each node, the call that pays for it; and whether only stubs lie between them. */
  const payers: (Call | undefined)[] = [];
  const onlyStubs: boolean[] = [];
  const stringUsers = new Set<Call>();
  for (const [number, { parent, call: at, count, foreign }] of tree.entries()) {
    const call = calls[at];
    if (!call) continue;
    const payer = leavesProject[at] ? call : payers[parent];
    if (!payer) continue;
    const isFirst = leavesProject[at] || onlyStubs[parent] === true;
    if (isFirst && !call.callee.startsWith("_dl_")) {
      // A routine with no symbol is known by its library, which is not the stub's.
      const weight = isStub(call.callee) ? Number(call !== payer) / 2 : count + 1;
      addTo(
        ensure(routines, payer, () => new Map()),
        call,
        weight,
      );
    }
    if (entersProject[at]) continue;
    // The test of the data layout cannot replace those that the C library calls itself.
    if (!isFirst && call.object !== call.calleeObject && isStringSymbol(call.callee)) stringUsers.add(payer);
    payers[number] = payer;
    onlyStubs[number] = isFirst && isStub(call.callee);
    addTo(charges, payer, foreign * (kept.get(call.callee) ?? 1));
  }
  const names = new Map<Call, string>();
  for (const [call, instructions] of charges) {
    const [meant = call] = largest(routines.get(call) ?? [], ([, weight]) => weight) ?? [];
    const { callee, calleeObject } = meant;
    const routine = isUnnamed(callee) ? calleeObject.slice(calleeObject.lastIndexOf("/") + 1) : routineName(callee);
    const name = index.isToProject(meant) && call.calleeObject === call.object ? routine + OWN_STUB : routine;
    const { file, line, count } = call;
    const library = { name, calls: count, usesStringRoutines: stringUsers.has(call) };
    index.ownerOf(call.caller, call)?.costs.push({ file, line, instructions: Math.round(instructions), library });
    names.set(call, name);
  }
  return names;
}

/** Header code that was inlined into a lambda inside a template is on the lambda's lines already. This is the rest. */
export function keptShares(
  blocks: Profile["blocks"],
  tree: CallNode[],
  calls: Call[],
  entersProject: boolean[],
): Map<string, number> {
  const [placed, all] = [new Map<string, number>(), new Map<string, number>()];
  for (const block of blocks) if (block.header !== undefined) addTo(placed, block.function, sum(block.instructions));
  for (const { call, foreign } of placed.size > 0 ? tree : []) {
    if (!entersProject[call]) addTo(all, calls[call]?.callee ?? "", foreign);
  }
  return new Map([...placed].map(([name, moved]) => [name, Math.max(0, 1 - moved / (all.get(name) ?? Infinity))]));
}
