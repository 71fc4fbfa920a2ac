// The binaries and libraries that a run loaded, set against those that the build made.

import { basename, dirname, join } from "node:path";
import { linkageOf } from "../binary/binaries.js";
import type { Stranger } from "../diagnostics/advice.js";
import { SIDES, type Sides } from "../model/change.js";
import { isSharedLibrary, seenFrom, withoutVersion } from "../model/patterns.js";
import type { Workload } from "../model/plan.js";
import { isBinary, isInside, rememberedDigest } from "../system/files.js";
import type { Built } from "./build.js";

export function strangers({ files, snapshot }: Built, objects: string[]): Stranger[] {
  const stem = (path: string): string | undefined =>
    isSharedLibrary(path) ? withoutVersion(basename(path)) : undefined;
  const made = new Map(files.map((path) => [stem(path), path]));
  return objects.flatMap((loaded) => {
    const twin = stem(loaded) && !isInside(snapshot.stage.path, loaded) && made.get(stem(loaded));
    return twin ? [{ loaded, made: twin }] : [];
  });
}

/**
 * What lets these programs, as files on disk, load the built libraries when they start in `folder`.
 * A makefile often gives them no rpath, and counts on `make install`.
 */
export async function libraryEnvironment(
  { files, snapshot }: Built,
  programs: string[],
  folder: string,
): Promise<{ env?: { LD_LIBRARY_PATH: string } }> {
  const made = new Map(files.filter(isSharedLibrary).map((path) => [basename(path), path]));
  const leadsIntoTree = (path: string): boolean => !path.startsWith("/") || isInside(snapshot.stage.tree, path);
  const folders = new Set<string>();
  const binaries = new Set(made.size > 0 ? programs : []);
  for (const binary of binaries) {
    const linkage = isBinary(binary) && (await linkageOf(binary));
    if (!linkage || linkage.rpath.some(leadsIntoTree)) continue;
    for (const library of linkage.needed.flatMap((name) => made.get(name) ?? [])) {
      folders.add(seenFrom(folder, dirname(library)) || ".");
      binaries.add(join(snapshot.tree, library));
    }
  }
  return folders.size > 0 ? { env: { LD_LIBRARY_PATH: [...folders].join(":") } } : {};
}

/** As files on disk. What a workload made for itself is gone by now. */
export function ownObjects({ snapshot }: Built, objects: string[]): string[] {
  return objects
    .filter((path) => isInside(snapshot.stage.path, path))
    .map((path) => snapshot.parked(path))
    .filter(isBinary);
}

export function foreignObjects({ snapshot }: Built, objects: string[]): string[] {
  return objects.filter((path) => !isInside(snapshot.stage.path, path) && isBinary(path));
}

function digestOf({ snapshot }: Built, path: string): string {
  const file = join(snapshot.tree, path);
  return isBinary(file) ? rememberedDigest(file) : "";
}

/** Whether a workload is likely to run other code on head than on base: in a program that it names, or in a library. */
export function haveOtherCode(sides: Sides<Built>, { run }: Workload): boolean {
  const words = new Set(run.split(/[\s;|&<>()'"/]+/));
  const paths = sides.head.files.filter((path) => words.has(basename(path)) || isSharedLibrary(path));
  return differIn(sides, paths);
}

export function differIn(sides: Sides<Built>, paths: string[]): boolean {
  return paths.some((path) => new Set(SIDES.map((side) => digestOf(sides[side], path))).size > 1);
}
