import { groupBy, sum } from "../model/collections.js";
import { type Block, isHeader, isProject, LIBRARY, type Profile } from "../model/profile.js";
import { combineComments } from "./tracer-comments.js";

/** One profile from those of a run's processes. */
export function combineProfiles(parts: Profile[]): Profile {
  const blocks = parts.flatMap((part) => part.blocks);
  const functionsIn = (matches: (file: string) => boolean): Set<string> =>
    new Set(blocks.filter(({ file }) => matches(file)).map((block) => block.function));
  const own = functionsIn(isProject);
  const foreign = functionsIn((file) => file === LIBRARY);
  // A library that comes with debug information has header code in it too.
  const isLibrarys = (block: Block): boolean =>
    isHeader(block.file) && foreign.has(block.function) && !own.has(block.function);
  return {
    events: parts[0]?.events ?? ["Ir"],
    blocks: blocks.map((block) => (isLibrarys(block) ? { ...block, file: LIBRARY } : block)),
    calls: parts.flatMap((part) => part.calls),
    ...combineComments(parts),
  };
}

/** For a profile in which everything was counted `divisor` times over. */
export function divideProfile({ events, blocks, calls, tree, rounds }: Profile, divisor: number): Profile {
  const keyOf = (block: Block): string => JSON.stringify([block.object, block.file, block.function]);
  const divided = [...groupBy(blocks, keyOf).values()];
  const sites = groupBy(calls, (call) => [call.caller, call.file, call.line, call.address, call.callee].join("\0"));
  const share = (counts: number[]): number => Math.round(sum(counts) / divisor);
  // The tree refers to the calls by their number, so with one they stay apart.
  const sameCalls = tree ? calls.map((call) => [call]) : [...sites.values()];
  return {
    events,
    tree: tree?.map(({ own, foreign, memory, ...node }) => ({
      ...node,
      own: own / divisor,
      foreign: foreign / divisor,
      memory: memory && {
        ...memory,
        allocations: share([memory.allocations]),
        allocatedBytes: share([memory.allocatedBytes]),
      },
    })),
    rounds: rounds?.map((one) => ({ ...one, count: share([one.count]) })),
    blocks: divided.map((twins) => {
      const rows = twins.flatMap((block) => block.lines.map((_, index) => ({ block, index })));
      const merged = [...groupBy(rows, ({ block, index }) => block.addresses[index] ?? block.lines[index]).values()];
      const firsts = (column: (block: Block) => number[]): number[] =>
        merged.flatMap(([row]) => (row ? (column(row.block)[row.index] ?? []) : []));
      const shares = (column: (block: Block) => number[] | undefined): number[] =>
        merged.map((same) => share(same.map(({ block, index }) => column(block)?.[index] ?? 0)));
      return {
        ...(twins[0] as Block),
        lines: firsts((block) => block.lines),
        addresses: firsts((block) => block.addresses),
        instructions: shares((block) => block.instructions),
        events: events.slice(1).map((_, event) => shares((block) => block.events[event])),
      };
    }),
    calls: sameCalls.flatMap((same) =>
      same.slice(0, 1).map((call) => ({
        ...call,
        count: share(same.map(({ count }) => count)),
        instructions: share(same.map(({ instructions }) => instructions)),
      })),
    ),
  };
}
