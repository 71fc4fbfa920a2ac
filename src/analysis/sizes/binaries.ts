import { basename } from "node:path";
import type { Sides } from "../../model/change.js";
import { withoutVersion } from "../../model/patterns.js";

const LEAST_LIKENESS = 0.5;

/** Pairs the two sides' binaries by path, and what is left over by path without a version: `libfoo.so.1.2`. */
export function pairBinaries({ base, head }: Sides<string[]>): Sides<string | null>[] {
  const gone = new Set(base.filter((path) => !head.includes(path)));
  const pairs = head.map((path) => {
    const partner = base.includes(path) ? path : [...gone].find((old) => withoutVersion(old) === withoutVersion(path));
    gone.delete(partner ?? "");
    return { base: partner ?? null, head: path };
  });
  return [...pairs, ...[...gone].map((path) => ({ base: path, head: null }))];
}

/** Pairs binaries that are left over, given each one's symbols: of one kind, and with most of them in common. */
export function pairRenamed({ base, head }: Sides<Map<string, Set<string>>>): Sides<string>[] {
  const kindOf = (path: string): string => /\.(so|a|o)$/.exec(withoutVersion(path))?.[1] ?? "program";
  const candidates = [...head].flatMap(([path, symbols]) =>
    [...base]
      .filter(([old]) => kindOf(old) === kindOf(path))
      .map(([old, before]) => {
        const shared = [...symbols].filter((name) => before.has(name)).length;
        // As a share of the smaller, so that a binary which grew a lot is still known.
        const likeness = shared / Math.max(1, Math.min(symbols.size, before.size));
        return { base: old, head: path, shared, likeness: likeness + Number(basename(old) === basename(path)) };
      }),
  );
  const pairs: Sides<string>[] = [];
  for (const { base, head, likeness } of candidates.sort((a, b) => b.likeness - a.likeness || b.shared - a.shared)) {
    if (likeness > LEAST_LIKENESS && !pairs.some((pair) => pair.base === base || pair.head === head))
      pairs.push({ base, head });
  }
  return pairs;
}
