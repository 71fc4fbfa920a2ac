// Which binaries are compared, and with which.

import { basename, join } from "node:path";
import { linkageOf, symbolsOf } from "../binary/binaries.js";
import { refusal } from "../diagnostics/errors.js";
import { opposite, type Side, type Sides } from "../model/change.js";
import { memoize } from "../model/collections.js";
import { isSharedLibrary, withoutVersion } from "../model/patterns.js";
import type { Plan } from "../model/plan.js";
import { findMatches, requiredBinaries } from "../stage/globs.js";
import { holdsAny, isBinary } from "../system/files.js";
import type { Built } from "./build.js";

/** What the linker puts into every binary. */
const START_UP_SYMBOL = /^(_start|_IO_stdin_used|__abi_tag|completed\.\d+|_dl_relocate_static_pie|_init|_fini)$/;
const MOST_CANDIDATES = 50;

/** The binaries of one side that the plan names, or else those that ran on either. */
export function binariesOf(built: Built, plan: Plan, ran: string[]): string[] {
  const budgeted = plan.sizeBudgets.flatMap(({ path }) => path ?? []);
  const [size, required] = [built.build.size ?? plan.size, requiredBinaries(plan, built.build)];
  const named = [...size, ...budgeted].flatMap((pattern) => {
    const files = findMatches(pattern, plan.directory, built.files);
    const matches = files.filter((path) => fileOf(built, path));
    if (matches.length > 0 || built.side === "base" || !required.includes(pattern)) return matches;
    const setting = size.includes(pattern) ? "size" : "budgets.binaries";
    throw refusal("no-binary", { pattern, setting, made: productsOf(built), others: files });
  });
  return distinct(built, [...named, ...(size.length > 0 ? [] : ran.filter((path) => fileOf(built, path)))]);
}

/** Base's programs and libraries at paths that head lacks: one of them may be a binary of head's under its old name. */
export function vanishedBinaries({ base, head }: Sides<Built>): string[] {
  const kept = new Set(head.files);
  const gone = base.files.filter((path) => !kept.has(path));
  return distinct(base, productsOf(base, gone)).slice(0, MOST_CANDIDATES);
}

export async function symbolNamesOf(built: Built, path: string): Promise<Set<string>> {
  const symbols = await symbolsOf(fileOf(built, path) ?? "");
  return new Set(symbols.map(({ name }) => name).filter((name) => !START_UP_SYMBOL.test(name)));
}

/**
 * For each of a side's `binaries`, the project's shared libraries that it loads: by its own list, or in a run.
 * `runs` has the binaries that each workload loaded, with its program first.
 */
export async function librariesOf(built: Built, binaries: string[], runs: string[][]): Promise<Map<string, string[]>> {
  const libraries = built.files.filter((path) => isSharedLibrary(path) && fileOf(built, path));
  const loaded = new Map<string, string[]>();
  const needs = memoize(async (path: string) =>
    (await linkageOf(fileOf(built, path) ?? "")).needed.map((name) => basename(name)),
  );
  for (const binary of libraries.length > 0 ? binaries : []) {
    const together = isSharedLibrary(binary)
      ? []
      : runs.filter((run) => run.some((path) => isSame(built, path, binary)));
    const reached = new Set([
      binary,
      ...libraries.filter((path) => together.flat().some((ran) => isSame(built, ran, path))),
    ]);
    for (const path of reached) {
      const names = await needs(path);
      for (const library of libraries) if (names.includes(basename(library))) reached.add(library);
    }
    const files = new Set([...reached].slice(1).map((path) => fileOf(built, path)));
    loaded.set(
      binary,
      distinct(
        built,
        libraries.filter((path) => files.has(fileOf(built, path))),
      ),
    );
  }
  return loaded;
}

/** Whether the other side has no file of that name, with any version. */
export function isOnlyOn(side: Side, sides: Sides<Built>, library: string): boolean {
  const stem = (path: string): string => withoutVersion(basename(path));
  return !sides[opposite(side)].files.some((path) => stem(path) === stem(library));
}

export function isSame(built: Built, one: string, other: string): boolean {
  return fileOf(built, one) === fileOf(built, other);
}

function productsOf(built: Built, paths = built.files): string[] {
  return paths.filter((path) => !path.endsWith(".o") && !path.includes("CMakeFiles/") && fileOf(built, path));
}

/** Of several names for one file, the shortest is the one without a version. */
function distinct(built: Built, paths: string[]): string[] {
  const longestFirst = paths.toSorted().sort((a, b) => b.length - a.length);
  return [...new Map(longestFirst.map((path) => [fileOf(built, path), path])).values()].sort();
}

/** Whether it is an object or an archive in which gcc has left the machine code to the linker. */
export function awaitsLinking(file: string): boolean {
  return /\.(a|o|obj)$/.test(file) && holdsAny(file, ["__gnu_lto_slim"]);
}

/** Null unless it is a binary, or a link to one. */
export function fileOf({ snapshot }: Built, path: string): string | null {
  const file = snapshot.parked(snapshot.resolve(join(snapshot.stage.tree, path)));
  return isBinary(file) ? file : null;
}
