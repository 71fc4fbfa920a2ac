// The source of both sides as it was built: the diff, and where the functions of each changed file begin and end.
import { basename } from "node:path";
import { type Code, describeCode } from "../analysis/figures/workload.js";
import { framesAt, lineTableOf } from "../binary/dwarf.js";
import type { Built } from "../build/build.js";
import { diffSources } from "../build/diff.js";
import { ownObjects } from "../build/objects.js";
import type { Context } from "../jobs/context.js";
import { mapSides, SIDES, type Side, type Sides } from "../model/change.js";
import { ensure, memoize } from "../model/collections.js";
import type { FileDiff } from "../model/measurement.js";
import { isProject } from "../model/profile.js";
import type { Count } from "../model/sample.js";
import { unqualifiedName } from "../profile/names.js";
import { type CompiledLine, withCompiledFunctions } from "../source/extents.js";
import type { Sources } from "../source/text.js";

/** One side's source. */
export interface SideSource {
  text: Sources;
  /** Those that were compiled, or ran. */
  files: string[];
  /** The lines that have code near these lines, by file. */
  compiledNear: (edits: Map<string, number[]>) => Promise<Map<string, CompiledLine[]>>;
}

/** Lines this far from an edit cannot change which function it is in. */
const NEAR = 200;

export function sourceOf(built: Built, records: Count[]): SideSource {
  const ran = records.flatMap(({ recording }) => [...recording.lines.keys()]);
  const binaries = ownObjects(built, [...new Set(records.flatMap(({ run }) => run.objects))]);
  return {
    text: built.source.text,
    files: [...new Set([...built.source.compiled, ...ran.filter(isProject)])],
    compiledNear: (edits) => compiledLines(built, binaries, edits),
  };
}

export async function codeOf({ stage }: Context, sides: { base: SideSource | null; head: SideSource }): Promise<Code> {
  const texts = sharedTexts(sides);
  const files = mapSides((side) => sides[side]?.files ?? []);
  const paths = [...new Set([...files.base, ...files.head])].sort();
  const diffs = sides.base ? await diffSources(texts, paths, stage.newFolder("diff")) : [];
  const compiled = await Promise.all(SIDES.map((side) => sides[side]?.compiledNear(editsOn(side, diffs))));
  const sources = mapSides((side) =>
    memoize((path: string) => {
      const [source, lines] = [texts[side](path), compiled[SIDES.indexOf(side)]?.get(path)];
      return source && lines ? source.withDefinitions(withCompiledFunctions(source, lines)) : source;
    }),
  );
  return describeCode(sources, diffs, files);
}

/** A file that is the same on both sides is one object, and so is parsed once. */
function sharedTexts({ base, head }: { base: SideSource | null; head: SideSource }): Sides<Sources> {
  const onBase: Sources = (path) => {
    const [before, after] = [base?.text(path) ?? null, head.text(path)];
    return before?.text === after?.text ? after : before;
  };
  return { base: memoize(onBase), head: head.text };
}

function editsOn(side: Side, diffs: FileDiff[]): Map<string, number[]> {
  const edits = diffs.flatMap(({ basePath, headPath, ranges }) => {
    const paths: Sides<string | null> = { base: basePath, head: headPath };
    const lines = ranges.flatMap(({ baseAfter, removed, headAfter, added }) => {
      const [after, count] = side === "base" ? [baseAfter, removed] : [headAfter, added];
      return Array.from({ length: Math.ceil(count / NEAR) + 1 }, (_, step) => after + step * NEAR);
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
  const stretches = (file: string, line: number): string => `${Math.floor(line / NEAR)} ${basename(file)}`;
  const near = new Set(
    [...edits].flatMap(([file, lines]) =>
      lines.flatMap((line) => [-NEAR, 0, NEAR].map((offset) => stretches(file, line + offset))),
    ),
  );
  const found = new Map<string, CompiledLine[]>();
  const nameOf = memoize(unqualifiedName);
  for (const binary of edits.size > 0 ? binaries : []) {
    const rows = (await lineTableOf(binary)).filter(({ name, line }) => near.has(stretches(name, line)));
    const stacks = await framesAt(binary, [...new Set(rows.map(({ address }) => address))]);
    for (const frame of [...stacks.values()].flat()) {
      const file = source.nameFile(frame.file);
      if (edits.has(file)) ensure(found, file, () => []).push({ name: nameOf(frame.function), line: frame.line });
    }
  }
  return found;
}
