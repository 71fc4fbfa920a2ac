// Builds that reach outside the stage, where one side can get the other's code.

import { basename, dirname, join, relative } from "node:path";
import { parse } from "shell-quote";
import { compileUnitsOf, debugStringsOf, linkedFilesOf } from "../binary/binaries.js";
import { parseCompileUnits } from "../binary/binutils.js";
import { refusal } from "../diagnostics/errors.js";
import type { Context } from "../jobs/context.js";
import { callerEnvironment } from "../jobs/environment.js";
import type { Build } from "../model/plan.js";
import { includesIn } from "../source/lexer.js";
import { isHeaderPath } from "../source/text.js";
import type { Tree } from "../stage/trees.js";
import { holdsAny, isBinary, isInside, lookAt } from "../system/files.js";
import type { BuildLog, Built } from "./build.js";

const SYSTEM_PLACE = /^\/(usr(?!\/local$)|bin|sbin|lib\w*|opt|dev|etc)(\/|$)/;
const HEADER = /\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|def)$/;
/** The stand-in adds this to every compile, and the compiler records it. */
const STAND_IN_MARK = "-gdwarf-4 -gno-split-dwarf";

/** The checkout is one version of the files. Reading it is harmless only where that is also this side's. */
export async function refuseCheckoutReads(
  { checkout, stage }: Context,
  built: Built,
  tree: Tree,
  env: Record<string, string>,
): Promise<void> {
  const { snapshot, compiles, source, side, build } = built;
  const inCheckout = (paths: string[]): string[] =>
    [...new Set(paths)]
      .filter((path) => path.startsWith("/"))
      .map((path) => snapshot.resolve(path))
      .filter((path) => isInside(checkout, path) && !isInside(stage.home.root, path));
  const words = wordsOf(build.command, env);
  const links = built.links.map((path) => join(stage.tree, path));
  const headerFolders = inCheckout(compiles.flatMap(({ folders }) => folders));
  const named = inCheckout([...words, ...links, ...compiles.flatMap(({ sources }) => sources)]);
  const assigned = inCheckout(words.map((word) => word.slice(word.indexOf("=") + 1)));
  if (headerFolders.length + named.length + assigned.length === 0) return;

  const included = new Set(
    source.compiled.flatMap((path) => includesIn(source.text(path)?.text ?? "")).map((name) => basename(name.slice(1))),
  );
  const isHeader = (path: string): boolean => HEADER.test(path) || included.has(basename(path));
  const holds = (folders: string[], path: string): boolean => folders.some((folder) => isInside(folder, path));
  const read = (await tree.unlikeCheckout())
    .map((path) => join(checkout, path))
    .find(
      (path) =>
        [...named, ...assigned, ...headerFolders].some((reached) => isInside(path, reached)) ||
        (isHeader(path) && holds(headerFolders, path)) ||
        ((isHeader(path) || !isHeaderPath(path)) && holds(named, path)),
    );
  if (read) throw refusal("reads-checkout", { side, path: relative(checkout, read), checkout, command: build.command });
}

/** Make takes an object outside the stage for up to date, whichever side it was compiled from. */
export async function refuseStaleObjects({ compiles, files, side, build }: Built, binaries: string[]): Promise<void> {
  const compiled = new Set(compiles.flatMap(({ sources }) => sources).map((path) => basename(path)));
  const uncompiled = new Set(
    files.map((path) => basename(path)).filter((name) => !isHeaderPath(name) && !compiled.has(name)),
  );
  // Sources that are named in a response file are not in the log.
  if (uncompiled.size === 0 || compiles.some(({ hasHiddenSources }) => hasHiddenSources)) return;
  for (const binary of binaries) {
    const [strings, linked] = await Promise.all([debugStringsOf(binary), linkedFilesOf(binary)]);
    // Reading the names is quick, and nearly always enough.
    if (strings !== null && ![...linked, ...strings.split(/\n|\/|\] {2}/)].some((name) => uncompiled.has(name)))
      continue;
    const stale = parseCompileUnits(await compileUnitsOf(binary))
      .filter(({ producer }) => producer.includes(STAND_IN_MARK))
      .map(({ name }) => basename(name))
      .filter((name) => uncompiled.has(name));
    if (stale.length > 0)
      throw refusal("stale-objects", { side, binary: basename(binary), files: stale, command: build.command });
  }
}

/** Both sides would load the same file, from whichever was built last. */
export function refuseInstalledBinaries({ snapshot: { stage }, side }: Built, objects: string[]): void {
  const installed = objects.find(
    (path) => !isInside(stage.home.root, path) && isBinary(path) && holdsAny(path, [stage.tree]),
  );
  if (installed) throw refusal("installed-binary", { side, path: installed });
}

/** Whether the command names a place that two builds at once could both write to, or needs more than a private mount allows. */
export function namesOutsidePath({ checkout }: Context, { command }: Build): boolean {
  const paths = wordsOf(command, callerEnvironment()).flatMap(
    (word) => word.match(/(?<=^|^-\w|[=:, ])[/~][^:, ]*/g) ?? [],
  );
  return /\bsudo\b/.test(command) || paths.some((path) => !SYSTEM_PLACE.test(path) && !isInside(checkout, path));
}

/** Whether a compiler wrote outside the stage where the other side may look, or read there what had just been written. */
export function mayShareFiles({ stage }: Context, builds: BuildLog[]): boolean {
  const isOutside = (path: string): boolean => !isInside(stage.home.root, path) && !path.startsWith("/dev/");
  const readsFreshFiles = ({ compiles, began }: BuildLog): boolean => {
    const read = new Set(compiles.flatMap(({ sources, folders }) => [...sources, ...folders]).filter(isOutside));
    return [...read].some((path) => (lookAt(path)?.ctimeMs ?? 0) >= began);
  };
  const written = builds.map(({ compiles }) => [
    ...new Set(compiles.flatMap(({ output }) => (output && isOutside(output) ? dirname(output) : []))),
  ]);
  return !areTemporary(written) || builds.some(readsFreshFiles);
}

/** Like those of Meson's probes: each build had as many, no two had the same one, and all are gone. */
function areTemporary(foldersByBuild: string[][]): boolean {
  const all = foldersByBuild.flat();
  const counts = new Set(foldersByBuild.map(({ length }) => length));
  return counts.size <= 1 && new Set(all).size === all.length && !all.some((folder) => lookAt(folder));
}

function wordsOf(command: string, env: Record<string, string>): string[] {
  try {
    return parse(command.replace(/^\s*#.*/gm, ""), env).flatMap((word) => {
      if (typeof word === "string") return word;
      return "pattern" in word ? word.pattern.replace(/\/[^/]*[*?].*/s, "") : [];
    });
  } catch {
    return [];
  }
}
