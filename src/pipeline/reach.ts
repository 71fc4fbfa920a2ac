// Which edited functions were compiled, and which of those ran.
import { basename, join, normalize } from "node:path";
import type { EditedFunction, Range, Reached } from "../analysis/reach.js";
import { lineTableOf, type TableRow } from "../binary/line-table.js";
import type { Built } from "../build/build.js";
import { ensure, groupBy, memoize } from "../model/collections.js";
import type { Count } from "../model/sample.js";
import { isOperator } from "../source/lexer.js";
import { notingFaults } from "../system/faults.js";
import { isBinary } from "../system/files.js";
import { dissolvedAmong, type Lines, linesThatRan, loadedBy } from "./dissolved.js";

/** The files that a path in a line table may mean. */
type Meaning = (path: string) => string[];

function hasAnyOf(lines: Set<number> | undefined, [first, last]: Range): boolean {
  for (let line = first; lines && line <= last; line++) if (lines.has(line)) return true;
  return false;
}

/** The line tables are read only as far as the counts leave something open. */
export async function reachedFunctions(edited: EditedFunction[], built: Built, counts: Count[]): Promise<Reached[]> {
  if (edited.length === 0) return [];
  const ran = linesThatRan(counts);
  const isIn = (lines: Set<number> | undefined, { first, last, branches }: EditedFunction): boolean =>
    branches.length > 0 ? branches.some((range) => hasAnyOf(lines, range)) : hasAnyOf(lines, [first, last]);
  const haveRun = new Set(edited.filter((one) => hasAnyOf(ran.get(one.file), [one.first, one.last])));
  const compiled = new Set(edited.filter((one) => isIn(ran.get(one.file), one)));

  const loaded = loadedBy(counts, built);
  const others = built.files.filter((path) => !path.endsWith(".o")).map((path) => join(built.snapshot.tree, path));
  const names = new Set(edited.map(({ file }) => basename(file)));
  const filesAt = meaningAmong([...built.source.compiled, ...ran.keys(), ...edited.map(({ file }) => file)]);
  for (const binary of new Set([...loaded, ...others])) {
    if (compiled.size === edited.length && !(loaded.includes(binary) && haveRun.size < edited.length)) break;
    if (!isBinary(binary)) continue;
    // One that no workload loaded may be test data, which readelf need not understand.
    const rows = await (loaded.includes(binary) ? lineTableOf(binary) : notingFaults(() => lineTableOf(binary)));
    const present = linesOf(
      rows.filter(({ name }) => names.has(name)),
      filesAt,
    );
    const { owners, folded } = sharedInstructions(loaded.includes(binary) ? rows : [], ran, filesAt);
    for (const one of edited) {
      const has = (lines: Lines): boolean => hasAnyOf(lines.get(one.file), [one.first, one.last]);
      if (isIn(present.get(one.file), one)) compiled.add(one);
      // A shared line may have run in another inlined copy, so instructions of its own have the last word.
      if (has(folded) && !has(owners)) haveRun.add(one);
    }
  }
  // An operator's sign on a line that ran is no proof, as any type may have it.
  const unseen = edited.filter((one) => !compiled.has(one) && one.branches.length === 0 && !isOperator(one.name));
  for (const one of await dissolvedAmong(unseen, built, counts)) for (const set of [compiled, haveRun]) set.add(one);
  return edited
    .filter((one) => compiled.has(one))
    .map((one) => ({ name: one.name, file: one.file, line: one.first, hasRun: haveRun.has(one) }));
}

/** Of the files that have its name, those that share most folders with it, counted from the end. */
function meaningAmong(files: string[]): Meaning {
  const partsOf = (path: string): string[] => normalize(path.replace(/^<|>$/g, "")).split("/").reverse();
  const byName = groupBy(new Set(files), (file) => partsOf(file)[0]);
  return memoize((path) => {
    const parts = partsOf(path);
    const shared = (file: string): number => [...partsOf(file), null].findIndex((part, at) => part !== parts[at]);
    const namesakes = byName.get(parts[0]) ?? [];
    const most = Math.max(...namesakes.map(shared));
    return namesakes.filter((file) => shared(file) === most);
  });
}

function linesOf(rows: TableRow[], filesAt: Meaning): Lines {
  const lines: Lines = new Map();
  for (const { path, line } of rows) for (const file of filesAt(path)) ensure(lines, file, () => new Set()).add(line);
  return lines;
}

/**
 * A small inlined function may have no instruction of its own. It shares one, and valgrind gives that to the last line.
 * `owners` are those last lines, and `folded` the others where the last one ran.
 */
function sharedInstructions(rows: TableRow[], ran: Lines, filesAt: Meaning): { owners: Lines; folded: Lines } {
  const [owners, folded]: [TableRow[], TableRow[]] = [[], []];
  for (const row of rows.toReversed()) {
    const last = owners.at(-1);
    if (row.address !== last?.address) owners.push(row);
    else if (filesAt(last.path).some((file) => ran.get(file)?.has(last.line))) folded.push(row);
  }
  return { owners: linesOf(owners, filesAt), folded: linesOf(folded, filesAt) };
}
