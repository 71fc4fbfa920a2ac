// Which line each stretch of code came from.
import { basename } from "node:path";
import { ensure, memoize } from "../../model/collections.js";
import { LIBRARY } from "../../model/profile.js";
import { framesAt } from "../dwarf.js";
import { readLineTable } from "../line-table.js";
import type { Headers } from "./headers.js";

export interface Span {
  start: number;
  end: number;
  line: number;
  /** Shared by a unit's spans in one file. */
  source: Source;
}

interface Source {
  name: string;
  path: string;
  /** An address at which to ask for its folder, which the table leaves out. */
  sample?: number;
}

/** By address. Inlined code is at the line where it is defined. */
export async function spansOf({ file, prefix }: Headers): Promise<Span[]> {
  const spans = await readSpans(file);
  const sources = [...new Set(spans.map(({ source }) => source))];
  const frames = await framesAt(
    file,
    sources.map(({ sample = 0 }) => sample),
    prefix,
  );
  for (const source of sources) {
    const path = frames.get(source.sample ?? 0)?.[0]?.file ?? "";
    if (basename(path) === source.name) source.path = path;
  }
  return spans.sort((a, b) => a.start - b.start);
}

async function readSpans(file: string): Promise<Span[]> {
  const spans: Span[] = [];
  const sourcesOf = memoize((_unit: number) => new Map<string, Source>());
  /** The span that the last row began, unless it ended a sequence. */
  let open: Span | undefined;
  let isDiscarded = false;
  const isWhole = await readLineTable(file, (row) => {
    const { address } = row;
    // The linker leaves the rows of code that it dropped, starting from 0.
    if (!open) isDiscarded = address === 0;
    else if (address > open.start && !isDiscarded) {
      open.end = address;
      open.source.sample ??= open.start;
      spans.push(open);
    }
    if (row.line === null) open = undefined;
    else {
      const source = ensure(sourcesOf(row.unit), row.path, () => ({ name: row.name, path: LIBRARY }));
      open = { start: address, end: address, line: row.line, source };
    }
  });
  return isWhole ? spans : [];
}
