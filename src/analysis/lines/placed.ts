// One side's costs on their lines and in their functions. Rows, listings and the page are all made from this.
import { addTo, groupBy, memoize } from "../../model/collections.js";
import { type Block, type Inlining, isProject, type Place, type Profile } from "../../model/profile.js";
import { isStandardLibrary, unqualifiedName } from "../../profile/names.js";
import { inliningMaker, splitBlock } from "../../profile/placing.js";
import { isHeaderPath, type Sources } from "../../source/text.js";

const LONGEST_SIGNATURE = 3;

/** The explanation has DWARF's lines. Without one, valgrind's are mended as far as the source allows. */
export function placedProfile(record: Profile, explanation: Profile | null, sources: Sources): Profile {
  const { blocks, ...rest } = explanation ?? record;
  const owners = new Owners(blocks, sources);
  const filed = explanation ? withEventsOf(record, blocks) : blocks.flatMap((block) => owners.refiled(block));
  return {
    ...rest,
    events: record.events,
    blocks: filed.flatMap((block) => owners.sorted(block)),
    calls: (explanation?.calls ?? []).map((call) => ({ ...call, inlining: owners.inliningAt(call.caller, call) })),
  };
}

/** Only the record has simulated events. Its symbols and line numbers are right, even where its files are not. */
function withEventsOf(record: Profile, blocks: Block[]): Block[] {
  if (record.events.length === 1) return blocks;
  const isOwn = ({ file, header }: Block): boolean => isProject(file) && header === undefined;
  const totalsOf = (all: Block[], column: (block: Block) => number[] | undefined): Map<string, number> => {
    const totals = new Map<string, number>();
    for (const block of all.filter(isOwn))
      for (const [row, line] of block.lines.entries())
        addTo(totals, `${line} ${block.function}`, column(block)?.[row] ?? 0);
    return totals;
  };
  const left = record.events.slice(1).map((_, event) => ({
    events: totalsOf(record.blocks, (block) => block.events[event]),
    instructions: totalsOf(blocks, (block) => block.instructions),
  }));
  const share = (block: Block, { events, instructions }: (typeof left)[number]): number[] =>
    block.lines.map((line, row) => {
      const [key, count] = [`${line} ${block.function}`, block.instructions[row] ?? 0];
      const part = Math.round(((events.get(key) ?? 0) * count) / (instructions.get(key) || 1));
      addTo(events, key, -part);
      addTo(instructions, key, -count);
      return part;
    });
  return blocks.map((block) => (isOwn(block) ? { ...block, events: left.map((one) => share(block, one)) } : block));
}

type Inlined = Place & { inlining?: Inlining };

/** A line belongs to the function that it stands in. Cachegrind gives it to the symbol, and gcc at times to a neighbour. */
class Owners {
  private readonly nameOf = memoize(unqualifiedName);
  private readonly isForeign = memoize(isStandardLibrary);
  /** The files in which a function has a line inside a definition of its name. One that a macro defines has none. */
  private readonly homes = new Map<string, string[]>();
  private readonly make = inliningMaker();

  constructor(
    blocks: Block[],
    private readonly sources: Sources,
  ) {
    const own = blocks.filter(({ file }) => isProject(file));
    for (const [name, its] of groupBy(own, (block) => block.inlining?.function ?? block.function)) {
      const atHome = its.filter(({ file, lines }) => lines.some((line) => this.holds(name, { file, line })));
      this.homes.set(name, [...new Set(atHome.map(({ file }) => file))]);
    }
  }

  /** Valgrind joins neighbouring code with one line number, and so can put a function's start in the file linked before it. */
  refiled(block: Block): Block[] {
    const [home, ...others] = this.homes.get(block.function) ?? [];
    if (!home || others.length > 0 || home === block.file || !isProject(block.file) || isHeaderPath(block.file))
      return [block];
    return splitBlock(block, (row) => {
      const place = { file: home, line: block.lines[row] ?? 0 };
      const first = this.sources(home)?.functionAt(place.line)?.first ?? 0;
      return this.holds(block.function, place) && place.line <= first + LONGEST_SIGNATURE ? place : null;
    });
  }

  sorted(block: Block): Block[] {
    if (!isProject(block.file)) return [block];
    const { file, header } = block;
    const inlinings = block.lines.map((line) =>
      this.inliningAt(block.function, { file, line, inlining: block.inlining }),
    );
    if (inlinings.every((inlining) => inlining === block.inlining)) return [block];
    return splitBlock(block, (row) => ({ file, line: block.lines[row] ?? 0, header, inlining: inlinings[row] }));
  }

  inliningAt(symbol: string, { file, line, inlining }: Inlined): Inlining | undefined {
    const name = inlining?.function ?? symbol;
    const holder = isProject(file) ? this.sources(file)?.functionAt(line)?.name : undefined;
    if (!holder || holder === this.nameOf(name)) return inlining;
    const callers = inlining?.callers ?? [];
    const depth = callers.findIndex((caller) => this.nameOf(caller.function) === holder);
    if (callers[depth]?.function === symbol) return undefined;
    if (depth >= 0) return this.make(callers[depth]?.function ?? holder, callers.slice(depth + 1));
    // A lambda that was inlined has no name of its own.
    if (inlining ? this.nameOf(name) === "operator()" : this.isForeign(symbol)) return this.make(holder, callers);
    const [home] = this.homes.get(name) ?? [];
    return home ? this.make(holder, [{ function: name, file: home, line: 0 }, ...callers]) : inlining;
  }

  private holds(name: string, { file, line }: Place): boolean {
    return this.sources(file)?.residentAt(line)?.name === this.nameOf(name);
  }
}
