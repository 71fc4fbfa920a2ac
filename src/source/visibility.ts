// Which lines can see a name. A `.c` file keeps some to itself, and an `#include` shares them, as in a unity build.
import { basename } from "node:path";
import { ensure, groupBy } from "../model/collections.js";
import { includesIn } from "./lexer.js";
import type { SourceText } from "./text.js";

export interface Scoped {
  /** The file that keeps it to itself; null if any can see it. */
  scope: string | null;
  /** Where that file defines it. The files that it includes below there see it too. */
  line?: number;
}

interface Spot {
  source: SourceText;
  line: number;
}

type Include = Spot & { name: string };

/** Each round of a search for names asks about the same sources. */
const includesByName = new WeakMap<SourceText[], Map<string, Include[]>>();
const includesBySource = new WeakMap<SourceText, Include[]>();

export function visibilityAmong(sources: SourceText[]): (source: SourceText, name: Scoped) => boolean {
  /** In the file itself, and in each that includes it. */
  const placesOf = (file: string, line: number) => [
    { file, line },
    ...includersOf(file, sources).map(({ source, line }) => ({ file: source.path, line })),
  ];
  return ({ path }, { scope, line = Infinity }) => {
    if (scope === null || scope === path) return true;
    const uses = placesOf(path, Infinity);
    return placesOf(scope, line).some((defined) =>
      uses.some((use) => use.file === defined.file && use.line > defined.line),
    );
  };
}

/** Whether a line surely means another file's macro of this name, as a header does that each includer sets up anew. */
export function meansRival(use: Spot, macro: { name: string; file: string }, sources: SourceText[]): boolean {
  const hasRival = (spot: Spot): boolean => spot.source.path !== macro.file && isDefinedJustAbove(spot, macro.name);
  if (hasRival(use)) return true;
  if (use.source.path === macro.file || includesAbove(use).some(({ name }) => name === basename(macro.file)))
    return false;
  const includers = includersOf(use.source.path, sources);
  return includers.length > 0 && includers.every(hasRival);
}

/** No condition can leave the definition out, and no `#include` that might replace it comes between. */
function isDefinedJustAbove(spot: Spot, name: string): boolean {
  const { source, line } = spot;
  const macro = source.definitions.findLast((one) => one.kind === "macro" && one.name === name && one.last < line);
  if (!macro || source.leavesBranch(macro.first, line)) return false;
  return includesAbove(spot).every((include) => include.line < macro.first);
}

function includesAbove({ source, line }: Spot): Include[] {
  return includesOf(source).filter((include) => include.line < line);
}

function includersOf(file: string, sources: SourceText[]): Include[] {
  const includes = ensure(includesByName, sources, () => groupBy(sources.flatMap(includesOf), ({ name }) => name));
  return includes.get(basename(file)) ?? [];
}

function includesOf(source: SourceText): Include[] {
  return ensure(includesBySource, source, () =>
    source
      .linesMatching(/#[ \t]*include\b/g)
      .flatMap((line) =>
        includesIn(source.codeAt(line)).map((name) => ({ name: basename(name.slice(1)), source, line })),
      ),
  );
}
