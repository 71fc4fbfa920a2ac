// The binaries and libraries that a run loaded, set against those that the build made.

import { basename, join } from "node:path";
import type { Stranger } from "../diagnostics/advice.js";
import { SIDES, type Sides } from "../model/change.js";
import { isSharedLibrary, withoutVersion } from "../model/patterns.js";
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
