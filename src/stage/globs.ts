import picomatch from "picomatch";
import { readingsOf } from "../model/patterns.js";
import type { Build, Plan } from "../model/plan.js";

/** Matches the path itself, whatever characters it holds, and what it matches as a glob. */
export function matcher(pattern: string): (path: string) => boolean {
  const matches = picomatch(pattern, { dot: true });
  return (path) => path === pattern || matches(path);
}

/** The matches of the first reading that has any. */
export function findMatches(pattern: string, directory: string, paths: string[]): string[] {
  const found = readingsOf(pattern, directory).map((reading) => paths.filter(matcher(reading)));
  return found.find(({ length }) => length > 0) ?? [];
}

/** The globs of binaries that a build has to make. A budget on a binary of one variant asks nothing of the others. */
export function requiredBinaries({ size, sizeBudgets, builds }: Plan, build: Build): string[] {
  const overlaps = (one: string, other: string) => picomatch.isMatch(one, other) || picomatch.isMatch(other, one);
  const elsewhere = builds.flatMap((other) => other.size ?? []);
  const budgeted = sizeBudgets.flatMap(({ path }) => path ?? []);
  return build.size ?? [...size, ...budgeted.filter((glob) => !elsewhere.some((own) => overlaps(own, glob)))];
}
