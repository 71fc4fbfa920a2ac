// Which line each stretch of code came from, by `readelf --debug-dump=decodedline`.
import { basename } from "node:path";
import { ensure } from "../../model/collections.js";
import { LIBRARY } from "../../model/profile.js";
import { dump, framesAt } from "../dwarf.js";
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

/** A row, whose line is `-` at the end of a sequence; or a heading, for a unit or for a file in it. */
const ENTRY = /^(?:(\S+(?: \S+)*?) +(\d+|-) +(0x[\da-f]+|0)(?= |$).*|(CU: )?(\S.*):(?:\[\+\+\])?$)/gm;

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
    if (basename(path) === basename(source.name)) source.path = path;
  }
  return spans.sort((a, b) => a.start - b.start);
}

async function readSpans(file: string): Promise<Span[]> {
  const spans: Span[] = [];
  let sources = new Map<string, Source>();
  let heading = "";
  let source: Source | undefined;
  /** The span that the last row began, unless it ended a sequence. */
  let open: Span | undefined;
  let isDiscarded = false;
  const read = ({ 1: name = "", 2: line, 3: address, 4: unit, 5: title }: RegExpExecArray): void => {
    if (unit) sources = new Map();
    if (title) {
      [heading, source] = [title, undefined];
      return;
    }
    const at = Number(address);
    // The linker leaves the rows of code that it dropped, starting from 0.
    if (!open) isDiscarded = at === 0;
    else if (at > open.start && !isDiscarded) {
      open.end = at;
      open.source.sample ??= open.start;
      spans.push(open);
    }
    if (source?.name !== name) source = ensure(sources, `${heading}\0${name}`, () => ({ name, path: LIBRARY }));
    open = line === "-" ? undefined : { start: at, end: at, line: Number(line), source };
  };
  const isWhole = await dump(file, "decodedline", (piece) => {
    for (const entry of piece.matchAll(ENTRY)) read(entry);
  });
  return isWhole ? spans : [];
}
