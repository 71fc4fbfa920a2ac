import type { Side, Sides } from "../../model/change.js";
import { byText, ensure } from "../../model/collections.js";
import type { FileCounts, SourceFile } from "../../model/listing.js";
import { printableLines } from "../blocks/characters.js";

/** A file's two sides in rows, as a side-by-side diff shows them. */
export interface Alignment {
  length: number;
  lines: Sides<string[]>;
  /** For each row, the side's line number, or 0 where it has none. */
  numbers: Sides<Uint32Array>;
  /** 1 for the rows of a hunk. */
  edited: Uint8Array;
}

const alignments = new WeakMap<SourceFile, Alignment>();

/** Made once for a file, however many workloads list it. */
export function alignmentOf(source: SourceFile): Alignment {
  return ensure(alignments, source, () => align(source));
}

/** Takes linear time, as the hunks already say what differs. */
function align({ text, hunks, basePath, headPath }: SourceFile): Alignment {
  const head = printableLines(text).split("\n");
  if (head.at(-1) === "") head.pop();
  const most = hunks.reduce((rows, { removed }) => rows + removed.length, head.length);
  const numbers = { base: new Uint32Array(most), head: new Uint32Array(most) };
  const edited = new Uint8Array(most);
  const base: string[] = [];
  let [length, taken] = [0, 0];
  const addRow = (baseLine: string | undefined, inHead: boolean, isEdit: boolean) => {
    if (baseLine !== undefined && basePath !== null) numbers.base[length] = base.push(baseLine);
    if (inHead) taken++;
    if (inHead && headPath !== null) numbers.head[length] = taken;
    edited[length++] = Number(isEdit);
  };
  const keepUntil = (end: number) => {
    while (taken < Math.min(end, head.length)) addRow(head[taken], true, basePath === null || headPath === null);
  };
  for (const { after, added, removed } of hunks) {
    keepUntil(after);
    const gone = removed.map((line) => printableLines(line).replaceAll("\n", " "));
    const present = Math.min(added, head.length - taken);
    for (let row = 0; row < Math.max(present, removed.length); row++) addRow(gone[row], row < present, true);
  }
  keepUntil(head.length);
  return { length, lines: { base, head }, numbers, edited };
}

export interface ListedFile {
  source: SourceFile;
  counts: Sides<FileCounts | undefined>;
}

export const pathOf = (source: SourceFile, side: Side): string | null =>
  side === "base" ? source.basePath : source.headPath;
export const nameOf = (source: SourceFile): string => source.headPath ?? source.basePath ?? "";

/** The files in which anything ran on either side, by name. */
export function listedFiles(listing: Sides<FileCounts[]>, sources: SourceFile[]): ListedFile[] {
  const byPath = (side: Side) =>
    new Map<string | null, FileCounts>(listing[side].map((counts) => [counts.file, counts]));
  const [base, head] = [byPath("base"), byPath("head")];
  const take = (counts: typeof base, path: string | null) => {
    const found = counts.get(path);
    counts.delete(path);
    return found;
  };
  return sources
    .map((source) => ({ source, counts: { base: take(base, source.basePath), head: take(head, source.headPath) } }))
    .filter(({ counts }) => counts.base || counts.head)
    .sort((a, b) => byText(nameOf(a.source), nameOf(b.source)));
}

/** Indexed by line number. What is charged to no line of the file is left out, so index 0 holds 0. */
export function countsByLine(lineCount: number, lines: number[] = [], values: number[] = []): Float64Array {
  const counts = new Float64Array(lineCount + 1);
  lines.forEach((line, index) => {
    if (line > 0) counts[line] = values[index] ?? 0;
  });
  return counts;
}
