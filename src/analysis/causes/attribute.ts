import { addTo, ensure, sum } from "../../model/collections.js";
import { type Block, type Call, LIBRARY, type Profile } from "../../model/profile.js";
import type { Sources } from "../../source/text.js";
import { placedProfile } from "../lines/placed.js";
import { chargeByTree } from "./call-tree.js";
import { type Cost, FunctionIndex, type ProjectCall, type ProjectFunction } from "./functions.js";
import { chargeLibraryCalls } from "./library-calls.js";
import { withLookupsApart } from "./lookups.js";

/** One side's costs, by function. */
export interface Attributed {
  /** Placed on lines and in functions. */
  profile: Profile;
  index: FunctionIndex;
  /** For each call that leaves the project, the routine that it is meant for. Only the tree of calls gives them. */
  routines: Map<Call, string>;
}

/** Gives each project function its own lines, and the library work that they called for. */
export function attribute(record: Profile, explanation: Profile | null, sources: Sources): Attributed {
  const profile = withLookupsApart(placedProfile(record, explanation, sources));
  const index = new FunctionIndex(profile, sources);
  for (const block of profile.blocks) if (block.file !== LIBRARY) addCosts(block, index, profile);
  if (!explanation) return { profile, index, routines: new Map() };

  const routines = profile.tree ? chargeByTree(profile, profile.tree, index) : new Map<Call, string>();
  if (!profile.tree) chargeLibraryCalls(profile, index);
  for (const call of profile.calls) {
    const callee = call.calleeFile === LIBRARY ? undefined : index.find(call.callee, call.calleeFile);
    const caller = index.ownerOf(call.caller, call);
    // A jump into a function's own cold or outlined part looks like a call.
    if (!callee || (call.callee !== call.caller && index.chainOf(call.caller, call).includes(callee))) continue;
    callee.calls += call.count;
    const { file, line, count, instructions } = call;
    caller?.outgoing.push({ caller, callee, file, line, count, instructions });
  }
  addInlinedCalls(profile, index);
  return { profile, index, routines };
}

function addCosts(block: Block, index: FunctionIndex, { disassembly }: Profile): void {
  const { file, inlining } = block;
  let last: Cost | undefined;
  for (const [row, line] of block.lines.entries()) {
    const instructions = block.instructions[row] ?? 0;
    const events = block.events.length > 0 ? block.events.map((column) => column[row] ?? 0) : undefined;
    if (last?.line === line && !events) {
      last.instructions += instructions;
      continue;
    }
    last = { file, line, instructions };
    if (events) last.events = events;
    if (block.header !== undefined) last.library = { name: block.header, calls: null };
    index.ownerOf(block.function, { file, line, inlining })?.costs.push(last);
  }
  const chain = index.chainOf(block.function, { file, line: block.lines[0] ?? 0, inlining });
  const [host, owner] = [inlining?.callers.at(-1)?.function === block.function && chain[0], chain.at(-1)];
  if (host && host !== owner && owner) addTo(owner.hosts, host, sum(block.instructions));
  const digest = disassembly?.get(block.object)?.get(block.addresses[0] ?? -1)?.digest ?? "";
  for (const member of chain) member.digests.add(digest);
}

/** In the source, a function that was inlined is called like any other. */
function addInlinedCalls({ blocks, calls }: Profile, index: FunctionIndex): void {
  const links = new Map<ProjectFunction, Map<string, ProjectCall>>();
  const add = (symbol: string, code: Block | Call, line: number, instructions: number, runs: number): void => {
    let callee = code.inlining && index.ownerOf(symbol, { file: code.file, line, inlining: code.inlining });
    for (const frame of code.inlining?.callers ?? []) {
      const [caller, { file, line }] = [index.at(frame), frame];
      if (callee && caller && caller !== callee) {
        const blank = { caller, callee, file, line, count: runs, instructions: 0, isInlined: true };
        const link = ensure(
          ensure(links, callee, () => new Map()),
          `${line} ${file} ${symbol}`,
          () => blank,
        );
        link.instructions += instructions;
        // No instruction runs less often than the copy begins, but for those of a branch.
        link.count = Math.min(link.count, runs);
      }
      callee = caller;
    }
  };
  for (const block of blocks.filter(({ inlining }) => inlining)) {
    const fewest = block.instructions.reduce((least, count) => Math.min(least, count), Infinity);
    add(block.function, block, block.lines[0] ?? 0, sum(block.instructions), fewest);
  }
  for (const call of calls) add(call.caller, call, call.line, call.instructions, call.count);
  for (const link of [...links.values()].flatMap((its) => [...its.values()])) {
    link.caller.outgoing.push(link);
    link.callee.inlinedCalls += link.count;
  }
}
