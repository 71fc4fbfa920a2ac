// The source of both sides as it was built: the diff, and where the functions of each changed file begin and end.
import { basename } from "node:path";
import { type Code, describeCode } from "../analysis/figures/workload.js";
import { framesAt } from "../binary/dwarf.js";
import { lineTableOf } from "../binary/line-table.js";
import type { Built } from "../build/build.js";
import { diffSources } from "../build/diff.js";
import type { Context } from "../jobs/context.js";
import { mapSides, type Side, type Sides } from "../model/change.js";
import { ensure, memoize } from "../model/collections.js";
import type { FileDiff } from "../model/measurement.js";
import { isProject } from "../model/profile.js";
import type { Count } from "../model/sample.js";
import { unqualifiedName } from "../profile/names.js";
import { type CompiledLine, withCompiledFunctions } from "../source/extents.js";
import { type Definition, holds } from "../source/outline.js";
import type { Sources } from "../source/text.js";
import { dissolvedAmong, loadedBy } from "./dissolved.js";

/** One side's source. */
export interface SideSource {
  text: Sources;
  /** Those that were compiled, or ran. */
  files: string[];
  /** The lines that have code near these lines, by file. */
  compiledNear: (edits: Map<string, number[]>) => Promise<Map<string, CompiledLine[]>>;
  /** Absent where the binaries are gone. */
  dissolvedAmong?: (functions: Definition[]) => Promise<Definition[]>;
}

/** Lines this far from an edit cannot change which function it is in. */
const NEAR = 200;

export function sourceOf(built: Built, records: Count[]): SideSource {
  const ran = records.flatMap(({ recording }) => [...recording.lines.keys()]);
  const binaries = loadedBy(records, built);
  return {
    text: built.source.text,
    files: [...new Set([...built.source.compiled, ...ran.filter(isProject)])],
    compiledNear: (edits) => compiledLines(built, binaries, edits),
    dissolvedAmong: (functions) => dissolvedAmong(functions, built, records),
  };
}

export async function codeOf({ stage }: Context, sides: { base: SideSource | null; head: SideSource }): Promise<Code> {
  const texts = sharedTexts(sides);
  const files = mapSides((side) => sides[side]?.files ?? []);
  const paths = [...new Set([...files.base, ...files.head])].sort();
  const diffs = sides.base ? await diffSources(texts, paths, stage.newFolder("diff")) : [];
  const asCompiled = (side: Side) => compiledSources(texts[side], sides[side], editsOn(side, diffs));
  const [base, head] = await Promise.all([asCompiled("base"), asCompiled("head")]);
  return describeCode({ base, head }, diffs, files);
}

/** The texts, with what the compiler knows of the functions in the edited ones. */
async function compiledSources(
  texts: Sources,
  side: SideSource | null,
  edits: Map<string, number[]>,
): Promise<Sources> {
  const compiled = await side?.compiledNear(edits);
  const withoutCode = [...edits].flatMap(([path, lines]) => {
    const functions = new Set(lines.flatMap((line) => texts(path)?.functionAt(line) ?? []));
    return [...functions].filter((one) => !compiled?.get(path)?.some(({ line }) => holds(one, line)));
  });
  const dissolved = new Set(await side?.dissolvedAmong?.(withoutCode));
  return memoize((path: string) => {
    const source = texts(path);
    if (!source || !edits.has(path)) return source;
    const definitions = withCompiledFunctions(source, compiled?.get(path) ?? []);
    return source.withDefinitions(definitions.map((one) => (dissolved.has(one) ? { ...one, isDissolved: true } : one)));
  });
}

/** A file that is the same on both sides is one object, and so is parsed once. */
function sharedTexts({ base, head }: { base: SideSource | null; head: SideSource }): Sides<Sources> {
  const onBase: Sources = (path) => {
    const [before, after] = [base?.text(path) ?? null, head.text(path)];
    return before?.text === after?.text ? after : before;
  };
  return { base: memoize(onBase), head: head.text };
}

/** With the line before each edit, so that a deletion has one too. */
function editsOn(side: Side, diffs: FileDiff[]): Map<string, number[]> {
  const edits = diffs.flatMap(({ basePath, headPath, ranges }) => {
    const paths: Sides<string | null> = { base: basePath, head: headPath };
    const lines = ranges.flatMap(({ baseAfter, removed, headAfter, added }) => {
      const [after, count] = side === "base" ? [baseAfter, removed] : [headAfter, added];
      return Array.from({ length: count + 1 }, (_, offset) => after + offset);
    });
    return paths[side] === null ? [] : [[paths[side], lines] as const];
  });
  return new Map(edits);
}

async function compiledLines(
  { source }: Built,
  binaries: string[],
  edits: Map<string, number[]>,
): Promise<Map<string, CompiledLine[]>> {
  const stretchOf = (line: number): number => Math.floor(line / NEAR);
  const near = new Map<string, Set<number>>();
  for (const [file, lines] of edits) {
    const stretches = ensure(near, basename(file), () => new Set());
    for (const line of lines) for (const offset of [-NEAR, 0, NEAR]) stretches.add(stretchOf(line + offset));
  }
  const found = new Map<string, CompiledLine[]>();
  const nameOf = memoize(unqualifiedName);
  for (const binary of edits.size > 0 ? binaries : []) {
    const rows = await lineTableOf(binary, ({ name, line }) => near.get(name)?.has(stretchOf(line)) ?? false);
    const stacks = await framesAt(binary, [...new Set(rows.map(({ address }) => address))]);
    for (const frame of [...stacks.values()].flat()) {
      const file = source.nameFile(frame.file);
      if (edits.has(file)) ensure(found, file, () => []).push({ name: nameOf(frame.function), line: frame.line });
    }
  }
  return found;
}
