import type { Code } from "../analysis/figures/workload.js";
import { pairBinaries, pairRenamed } from "../analysis/sizes/binaries.js";
import { sizeReport } from "../analysis/sizes/size-report.js";
import type { Depth } from "../binary/size/size.js";
import type { Built } from "../build/build.js";
import { footprintOf } from "../build/footprint.js";
import { refuseStaleObjects } from "../build/isolation.js";
import {
  awaitsLinking,
  binariesOf,
  fileOf,
  isOnlyOn,
  isSame,
  librariesOf,
  symbolNamesOf,
  vanishedBinaries,
} from "../build/sizes.js";
import { isSet } from "../config/limits.js";
import { warning } from "../diagnostics/warnings.js";
import type { BinarySize } from "../model/binary.js";
import { mapSides, SIDES, type Sides } from "../model/change.js";
import { byText } from "../model/collections.js";
import { isSharedLibrary } from "../model/patterns.js";
import { type Plan, sizeLimitOf, sizeName } from "../model/plan.js";
import type { SizeReport, Warning } from "../model/report.js";
import { rememberedDigest } from "../system/files.js";
import { allEnded } from "../system/gate.js";

type Pair = Sides<string | null>;

/** `objects` has, for each side, what each of its workloads loaded. */
export async function compareSizes(
  plan: Plan,
  builds: { base: Built | null; head: Built; code: Code },
  objects: Sides<string[][]>,
): Promise<SizeReport[]> {
  const { base, head } = builds;
  const runs = mapSides((side) =>
    objects[side].map((run) => run.flatMap((path) => builds[side]?.source.ownPath(path) ?? [])),
  );
  const ran = [...new Set([...runs.base, ...runs.head].flat())];
  const binaries = mapSides((side) => (builds[side] ? binariesOf(builds[side], plan, ran) : []));
  await allEnded(
    [head, ...(base ? [base] : [])].map((built) => {
      const files = [...binaries[built.side], ...runs[built.side].flat()].flatMap((path) => fileOf(built, path) ?? []);
      return refuseStaleObjects(built, [...new Set(files)]);
    }),
  );

  const loaders = base ? await addOneSidedLibraries({ base, head }, binaries, runs) : new Map<string, string[]>();
  const pairs = base ? await withRenames({ base, head }, pairBinaries(binaries)) : pairBinaries(binaries);
  const nameOf = (pair: Pair): string => pair.head ?? pair.base ?? "";
  const sizes: SizeReport[] = [];
  for (const pair of pairs) {
    const side = pair.head === null ? "base" : "head";
    const its = pair.base !== null && pair.head !== null ? [] : (loaders.get(`${side} ${nameOf(pair)}`) ?? []);
    const loadedBy = pairs.filter((other) => other.base && other.head && its.includes(other[side] ?? "")).map(nameOf);
    sizes.push({
      ...sizeReport(
        nameOf(pair),
        head.build.variant,
        await measureSizes(plan, builds, pair),
        () => builds.code.change().map,
      ),
      ...(pair.base && pair.head && pair.base !== pair.head && { basePath: pair.base }),
      ...(loadedBy.length > 0 && { loadedBy }),
    });
  }
  return sizes.sort((a, b) => byText(a.path, b.path));
}

async function measureSizes(
  plan: Plan,
  builds: { base: Built | null; head: Built },
  paths: Pair,
): Promise<Sides<BinarySize | null>> {
  const depth = depthFor(plan, builds, paths);
  const [base = null, head = null] = await Promise.all(
    SIDES.map((side) => (builds[side] && paths[side] !== null ? footprintOf(builds[side], paths[side], depth) : null)),
  );
  return { base, head };
}

/** The cause is looked for where there is a change to explain, or a budget that needs the frames. */
function depthFor(plan: Plan, builds: { base: Built | null; head: Built }, paths: Pair): Depth {
  if (sizeLimitOf(plan, "stackFrame", builds.head.build.variant)) return "anatomy";
  if (!builds.base) return plan.explain === "never" ? "totals" : "anatomy";
  const files = SIDES.flatMap((side) => (builds[side] && paths[side] && fileOf(builds[side], paths[side])) || []);
  return new Set(files.map(rememberedDigest)).size > 1 ? "anatomy" : "totals";
}

/** Adds to `binaries` the libraries that they load and that one side alone has. Gives what loads each, by side and path. */
async function addOneSidedLibraries(
  builds: Sides<Built>,
  binaries: Sides<string[]>,
  runs: Sides<string[][]>,
): Promise<Map<string, string[]>> {
  const loaders = new Map<string, string[]>();
  for (const side of SIDES) {
    const built = builds[side];
    if (!built.files.some((path) => isSharedLibrary(path) && isOnlyOn(side, builds, path))) continue;
    for (const [binary, libraries] of await librariesOf(built, [...binaries[side]], runs[side])) {
      for (const library of libraries.filter((path) => isOnlyOn(side, builds, path))) {
        const listed = binaries[side].find((path) => isSame(built, path, library));
        if (!listed) binaries[side].push(library);
        const key = `${side} ${listed ?? library}`;
        loaders.set(key, [...(loaders.get(key) ?? []), binary]);
      }
    }
  }
  return loaders;
}

async function withRenames(builds: Sides<Built>, pairs: Pair[]): Promise<Pair[]> {
  const added = pairs.flatMap(({ base, head }) => (base === null && head ? head : []));
  if (added.length === 0) return pairs;
  const dropped = pairs.flatMap(({ base, head }) => (head === null && base ? base : []));
  const isListed = (path: string): boolean => pairs.some(({ base }) => base && isSame(builds.base, base, path));
  const candidates = { head: added, base: [...dropped, ...vanishedBinaries(builds).filter((path) => !isListed(path))] };
  const symbols = mapSides(() => new Map<string, Set<string>>());
  for (const side of candidates.base.length > 0 ? SIDES : []) {
    for (const path of candidates[side]) symbols[side].set(path, await symbolNamesOf(builds[side], path));
  }
  const renamed = pairRenamed(symbols);
  const isRenamed = (pair: Pair): boolean => renamed.some(({ base, head }) => base === pair.base || head === pair.head);
  return [...pairs.filter((pair) => !isRenamed(pair)), ...renamed];
}

export function uncheckedSizes(builds: Sides<Built | null>, sizes: SizeReport[]): Warning[] {
  const filesOf = ({ path, basePath = path }: SizeReport): string[] =>
    [builds.base && fileOf(builds.base, basePath), builds.head && fileOf(builds.head, path)].flatMap(
      (file) => file ?? [],
    );
  return sizes
    .filter((size) => filesOf(size).some(awaitsLinking))
    .map((size) => warning("size-unchecked", { binary: sizeName(size) }));
}

export function uncheckedFrames(plan: Plan, sizes: SizeReport[]): Warning[] {
  return sizes
    .filter(({ variant }) => isSet(sizeLimitOf(plan, "stackFrame", variant)))
    .filter(({ total, largestFrame }) => total.head !== null && !largestFrame)
    .map((size) => warning("budget-unchecked", { binary: sizeName(size) }));
}
