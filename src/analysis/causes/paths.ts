// The tracer's trees of both sides as one tree of the source's functions, inlined ones among them.
// The tracer counts by path only down to a symbol. Within one, each path gets the same mix of its inlined functions.
import { SIDES, type Side, type Sides } from "../../model/change.js";
import { addTo, ensure, groupBy, memoize, sum } from "../../model/collections.js";
import { type Block, type Call, instructionsOf, LIBRARY } from "../../model/profile.js";
import type { Attributed } from "./attribute.js";
import { keptShares, OWN_STUB } from "./call-tree.js";
import type { ProjectFunction } from "./functions.js";
import { outsideName } from "./outside.js";
import type { FunctionPair } from "./pairing.js";

/** A function, reached by one path. All that a call into a library runs is one node, with the routine's name. */
export interface Path extends Sides<number> {
  /** A string for what is not the project's. `base` and `head` are the instructions in it alone. */
  of: FunctionPair | string;
  parent: Path | null;
  children: Map<FunctionPair | string, Path>;
}

/** Parents come before their children, and the root is first. Empty without the tracer's tree. */
export function pathsOf(sides: Sides<Attributed | null>, pairs: FunctionPair[]): Path[] {
  if (SIDES.some((side) => sides[side] && !sides[side].profile.tree)) return [];
  const tree = new Tree(pairs);
  for (const side of SIDES) if (sides[side]) tree.add(side, sides[side]);
  return tree.paths;
}

/** For each path, with all that lies beneath it. */
export function inclusiveCosts(
  paths: Path[],
  costOf = ({ base, head }: Path): Sides<number> => ({ base, head }),
): Map<Path, Sides<number>> {
  const costs = new Map(paths.map((path) => [path, costOf(path)]));
  for (const path of paths.toReversed()) {
    const [own, above] = [costs.get(path), path.parent && costs.get(path.parent)];
    if (own && above) for (const side of SIDES) above[side] += own[side];
  }
  return costs;
}

class Tree {
  private readonly root: Path = { of: "", parent: null, children: new Map(), base: 0, head: 0 };
  readonly paths = [this.root];
  private readonly pairOf = new Map<ProjectFunction | null, FunctionPair>();

  constructor(pairs: FunctionPair[]) {
    for (const pair of pairs)
      for (const member of [pair.base, pair.head, ...pair.absorbed]) this.pairOf.set(member, pair);
  }

  add(side: Side, attributed: Attributed): void {
    const { profile, index, routines } = attributed;
    const { calls, blocks, tree = [] } = profile;
    const calleeOf = (call: Call) =>
      call.calleeFile === LIBRARY ? undefined : index.find(call.callee, call.calleeFile);
    const entersProject = calls.map((call) => index.isToProject(call));
    const kept = keptShares(blocks, tree, calls, entersProject);
    const chainOf = memoize((call: Call) => index.chainOf(call.caller, call));
    const symbols = new Symbols(attributed);
    const reached: Path[] = [];
    let counted = 0;
    for (const { parent, call: number, own, foreign } of tree) {
      const [call, above] = [calls[number], reached[parent] ?? this.root];
      const callee = call && calleeOf(call);
      const site = call ? this.descend(above, chainOf(call)) : above;
      const routine = call && (routines.get(call) ?? this.outside(site, call));
      const path = callee ? this.descend(site, [callee]) : routine ? this.enterLibrary(site, routine) : site;
      reached.push(path);
      if (!call) continue;
      const inLibrary = callee ? 0 : foreign * (kept.get(call.callee) ?? 1);
      path[side] += inLibrary;
      counted += inLibrary;
      symbols.ran(call.callee, callee, path, own + foreign - inLibrary);
    }
    for (const { path = this.root, chain, instructions } of symbols.shares()) {
      this.descend(path, chain)[side] += instructions;
      counted += instructions;
    }
    this.root[side] += instructionsOf(blocks) - counted;
  }

  /** A function that calls itself, or a part of itself, is still the same node. A stub is no level either. */
  private descend(from: Path, chain: ProjectFunction[]): Path {
    const isStub = typeof from.of === "string" && from.of.endsWith(OWN_STUB);
    let path = (isStub && chain.length > 0 && from.parent) || from;
    for (const [depth, member] of chain.entries()) {
      const pair = this.pairOf.get(member);
      if (!pair || pair === path.of) continue;
      // What merely calls `main`, or starts a thread, is not worth a level.
      const isLauncher =
        depth === 0 && path.parent === this.root && /\.so\b|^$/.test(typeof path.of === "string" ? path.of : "-");
      path = this.child(isLauncher ? this.root : path, pair);
    }
    return path;
  }

  private enterLibrary(site: Path, name: string): Path {
    return this.child(site.parent === this.root && typeof site.of === "string" ? this.root : site, name);
  }

  /** The name for a library's call that no line of the project led to. */
  private outside(site: Path, call: Call): string | undefined {
    if (site !== this.root && (site.parent !== this.root || typeof site.of !== "string")) return undefined;
    return outsideName(call, String(site.of));
  }

  private child(parent: Path, of: Path["of"]): Path {
    return ensure(parent.children, of, () => {
      const path = { of, parent, children: new Map(), base: 0, head: 0 };
      this.paths.push(path);
      return path;
    });
  }
}

interface SymbolCosts {
  /** Its instructions, by the function that they come from. */
  parts: { chain: ProjectFunction[]; instructions: number }[];
  paths: Map<Path | undefined, number>;
}

/** Shares each symbol's instructions out among the paths that reached it. */
class Symbols {
  /** Static functions share names, so each is known by its function too. */
  private readonly all = new Map<string, Map<ProjectFunction | undefined, SymbolCosts>>();

  constructor({ profile, index }: Attributed) {
    const chainOf = ({ function: symbol, file, lines, inlining }: Block) =>
      index.chainOf(symbol, { file, line: lines[0] ?? 0, inlining });
    const keyOf = memoize(({ name, extent }: ProjectFunction) => `${name} ${extent}`);
    const owned = profile.blocks.map((block) => ({ block, chain: chainOf(block) })).filter(({ chain }) => chain[0]);
    for (const [name, its] of groupBy(owned, ({ block }) => block.function)) {
      const byHost = groupBy(its, ({ chain }) => index.find(name, chain[0]?.file ?? ""));
      const symbols = [...byHost].map(([host, parts]): [typeof host, SymbolCosts] => {
        const same = groupBy(parts, ({ chain }) => chain.map(keyOf).join());
        const merged = [...same.values()].map((twins) => ({
          chain: twins[0]?.chain ?? [],
          instructions: instructionsOf(twins.map(({ block }) => block)),
        }));
        return [host, { parts: merged, paths: new Map() }];
      });
      this.all.set(name, new Map(symbols));
    }
  }

  ran(name: string, host: ProjectFunction | undefined, path: Path, instructions: number): void {
    const symbol = this.all.get(name)?.get(host);
    if (symbol && instructions > 0) addTo(symbol.paths, path, instructions);
  }

  /** No call leads to a signal's handler, a thread or a benchmark's loop. Their instructions have no path. */
  *shares(): Generator<{ path: Path | undefined; chain: ProjectFunction[]; instructions: number }> {
    for (const { parts, paths } of [...this.all.values()].flatMap((symbols) => [...symbols.values()])) {
      const [total, reached] = [sum(parts.map(({ instructions }) => instructions)), sum(paths.values())];
      if (total > reached) paths.set(undefined, total - reached);
      for (const [path, amount] of paths) {
        for (const { chain, instructions } of parts)
          yield { path, chain, instructions: (instructions * amount) / Math.max(total, reached) };
      }
    }
  }
}
