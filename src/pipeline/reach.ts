// Which edited functions were compiled, and which of those ran.
import { basename, join } from "node:path";
import type { EditedFunction, Range, Reached } from "../analysis/reach.js";
import { inlinedAmong, lineTableOf, type TableRow } from "../binary/dwarf.js";
import type { Built } from "../build/build.js";
import { ownObjects } from "../build/objects.js";
import { ensure } from "../model/collections.js";
import type { Count } from "../model/sample.js";
import { isBinary } from "../system/files.js";

/** Lines, by file. */
type Lines = Map<string, Set<number>>;

function linesThatRan(counts: Count[]): Lines {
  const ran: Lines = new Map();
  for (const [file, lines] of counts.flatMap(({ recording }) => [...recording.lines])) {
    const its = ensure(ran, file, () => new Set());
    for (const line of lines) its.add(line);
  }
  return ran;
}

function hasAnyOf(lines: Set<number> | undefined, [first, last]: Range): boolean {
  for (let line = first; lines && line <= last; line++) if (lines.has(line)) return true;
  return false;
}

/** The line tables are read only as far as the counts leave something open. */
export async function reachedFunctions(edited: EditedFunction[], built: Built, counts: Count[]): Promise<Reached[]> {
  const ran = linesThatRan(counts);
  const isIn = (lines: Set<number> | undefined, { extent, branches }: EditedFunction): boolean =>
    (branches.length > 0 ? branches : [extent]).some((range) => hasAnyOf(lines, range));
  const haveRun = new Set(edited.filter((one) => hasAnyOf(ran.get(one.file), one.extent)));
  const compiled = new Set(edited.filter((one) => isIn(ran.get(one.file), one)));

  const loaded = ownObjects(built, [...new Set(counts.flatMap(({ run }) => run.objects))]);
  const others = built.files.filter((path) => !path.endsWith(".o")).map((path) => join(built.snapshot.tree, path));
  const names = new Set(edited.map(({ file }) => basename(file)));
  for (const binary of new Set([...loaded, ...others])) {
    if (compiled.size === edited.length && !(loaded.includes(binary) && haveRun.size < edited.length)) break;
    const rows = isBinary(binary) ? await lineTableOf(binary) : [];
    const present = linesOf(rows.filter(({ name }) => names.has(name)));
    const { owners, folded } = sharedInstructions(loaded.includes(binary) ? rows : [], ran);
    for (const one of edited) {
      const has = (lines: Lines): boolean => hasAnyOf(lines.get(basename(one.file)), one.extent);
      if (isIn(present.get(basename(one.file)), one)) compiled.add(one);
      // A shared line may have run in another inlined copy, so instructions of its own have the last word.
      if (has(folded) && !has(owners)) haveRun.add(one);
    }
  }
  const unseen = edited.filter((one) => !compiled.has(one) && one.branches.length === 0);
  for (const one of await dissolved(unseen, ran, built, loaded)) for (const set of [compiled, haveRun]) set.add(one);
  return edited
    .filter((one) => compiled.has(one))
    .map((one) => ({ name: one.name, file: one.file, line: one.extent[0], hasRun: haveRun.has(one) }));
}

/** Those that left no line at all, though they were inlined and a line that ran calls them. */
async function dissolved(unseen: EditedFunction[], ran: Lines, { source }: Built, binaries: string[]) {
  if (unseen.length === 0) return [];
  const texts = [...ran].flatMap(([file, lines]) => [...lines].map((line) => source.text(file)?.codeAt(line) ?? ""));
  const called = new Set(texts.flatMap((text) => text.match(/\w+(?=\s*[(<])/g) ?? []));
  const names = unseen.map(({ name }) => name).filter((name) => called.has(name));
  const inlined = names.length > 0 ? await Promise.all(binaries.map((binary) => inlinedAmong(binary, names))) : [];
  return unseen.filter(({ name }) => inlined.flat().includes(name));
}

function linesOf(rows: TableRow[]): Lines {
  const lines: Lines = new Map();
  for (const { name, line } of rows) ensure(lines, name, () => new Set()).add(line);
  return lines;
}

/**
 * A small inlined function may have no instruction of its own. It shares one, and valgrind gives that to the last line.
 * `owners` are those last lines, and `folded` the others where the last one ran.
 */
function sharedInstructions(rows: TableRow[], ran: Lines): { owners: Lines; folded: Lines } {
  const byName = new Map([...ran].map(([file, lines]) => [basename(file).replace(/^<|>$/g, ""), lines]));
  const [owners, folded]: [TableRow[], TableRow[]] = [[], []];
  for (const row of rows.toReversed()) {
    const last = owners.at(-1);
    if (row.address !== last?.address) owners.push(row);
    else if (byName.get(last.name)?.has(last.line)) folded.push(row);
  }
  return { owners: linesOf(owners), folded: linesOf(folded) };
}
