// Each change in unedited code is charged to the nearest edit above it on its path.
import { addTo, ensure, largest, sum } from "../../model/collections.js";
import type { FunctionPair } from "./pairing.js";
import type { Path } from "./paths.js";

export interface Charges {
  /** For each edit, the change beneath it, and the path down to the largest part of that. */
  caused: Map<FunctionPair, { delta: number; path: Path["of"][] }>;
  /** For each unedited function, the part of its change that has no edit above it. */
  unexplained: Map<FunctionPair, number>;
}

interface Above {
  /** The nearest edit that ran on both sides, and the nearest of any kind. */
  anchor: FunctionPair | null;
  nearest: Path | null;
  /** The function whose row holds the library work beneath. */
  caller: FunctionPair | null;
}

interface Part {
  edit: FunctionPair | null;
  delta: number;
  /** Where most of it is, and the edit's own node above that. */
  paths: { path: Path; from: Path | null }[];
}

export interface Suspects {
  edits: Set<FunctionPair>;
  /** Those that pass their library work up to their callers. */
  isWrapper: (pair: FunctionPair) => boolean;
  /** An edit that can change this function's instructions without calling it. */
  neighbourOf: (pair: FunctionPair) => FunctionPair | undefined;
}

const deltaOf = ({ base, head }: Path): number => head - base;

export function chargesOf(paths: Path[], suspects: Suspects): Charges {
  const parts: Part[] = [];
  const unexplained = new Map<FunctionPair, number>();
  for (const [holder, byAnchor] of partsByHolder(paths, suspects)) {
    const held = [...byAnchor].flatMap(([anchor, its]) => withoutMoves(anchor, [...its.values()]));
    netMergedCalls(held, suspects);
    for (const part of held) {
      part.edit ??= suspects.neighbourOf(holder) ?? null;
      if (part.edit) parts.push(part);
      else addTo(unexplained, holder, Math.round(part.delta));
    }
  }
  const caused: Charges["caused"] = new Map();
  for (const edit of suspects.edits) {
    const its = parts.filter((part) => part.edit === edit);
    const delta = Math.round(sum(its.map((part) => part.delta))) || 0;
    const most = largest(its, (part) => part.delta * Math.sign(delta));
    const end = largest(most?.paths ?? [], ({ path }) => deltaOf(path) * Math.sign(delta));
    caused.set(edit, { delta, path: delta && end ? stepsBetween(end.from, end.path) : [] });
  }
  return { caused, unexplained };
}

type ByEdit<Value> = Map<FunctionPair | null, Value>;

function partsByHolder(paths: Path[], { edits, isWrapper }: Suspects): Map<FunctionPair, ByEdit<ByEdit<Part>>> {
  const parts = new Map<FunctionPair, ByEdit<ByEdit<Part>>>();
  const above = new Map<Path | null, Above>();
  for (const path of paths) {
    let { anchor = null, nearest = null, caller = null } = above.get(path.parent) ?? {};
    const pair = typeof path.of === "string" ? null : path.of;
    if (pair && edits.has(pair)) [anchor, nearest] = [pair.base && pair.head ? pair : anchor, path];
    if (pair && !isWrapper(pair)) caller = pair;
    const holder = pair ?? caller;
    above.set(path, { anchor, nearest, caller });
    if (!holder || edits.has(holder) || deltaOf(path) === 0) continue;
    const edit = (nearest?.of as FunctionPair | undefined) ?? null;
    const byEdit = ensure(
      ensure(parts, holder, () => new Map()),
      anchor,
      () => new Map(),
    );
    const part = ensure(byEdit, edit, () => ({ edit, delta: 0, paths: [] }));
    part.delta += deltaOf(path);
    part.paths.push({ path, from: nearest });
  }
  return parts;
}

/** Work that only moved under a new function, or out from under one that is gone, is no change. */
function withoutMoves(anchor: FunctionPair | null, parts: Part[]): Part[] {
  let left = sum(parts.map(({ delta }) => delta));
  const oneSided = parts.filter(({ edit, delta }) => edit !== anchor && delta * left > 0);
  const kept = oneSided
    .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
    .map((part) => {
      const delta = Math.sign(left) * Math.min(Math.abs(part.delta), Math.abs(left));
      left -= delta;
      return { ...part, delta };
    });
  return [...kept, { edit: anchor, delta: left, paths: parts.find(({ edit }) => edit === anchor)?.paths ?? [] }];
}

/** The compiler can merge an edit's call with a neighbour's in the same symbol. The callee's work then only moves. */
function netMergedCalls(parts: Part[], { neighbourOf }: Suspects): void {
  const loose = parts.find(({ edit }) => edit === null);
  if (!loose) return;
  const isBeside = (path: Path | null, edit: FunctionPair | null): boolean =>
    path !== null && ((typeof path.of !== "string" && neighbourOf(path.of) === edit) || isBeside(path.parent, edit));
  for (const part of parts) {
    if (part.delta * loose.delta >= 0 || !loose.paths.some(({ path }) => isBeside(path, part.edit))) continue;
    const moved = Math.sign(part.delta) * Math.min(Math.abs(part.delta), Math.abs(loose.delta));
    part.delta -= moved;
    loose.delta += moved;
  }
}

/** Without `from` itself. With none, the path begins at the last of the project's functions. */
function stepsBetween(from: Path | null, end: Path): Path["of"][] {
  const steps = [end.of];
  for (let path = end.parent; path && path !== from; path = path.parent) {
    if (!from && typeof steps[0] !== "string") break;
    steps.unshift(path.of);
  }
  return steps;
}
