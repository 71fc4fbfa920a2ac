// Which files can see a name that a `.c` file keeps to itself. An `#include` shares it, as in a unity build.
import { basename } from "node:path";
import { ensure, groupBy } from "../model/collections.js";
import type { Place } from "../model/profile.js";
import { includesIn } from "./lexer.js";
import type { SourceText } from "./text.js";

export interface Scoped {
  /** The file that keeps it to itself; null if any can see it. */
  scope: string | null;
  /** Where that file defines it. The files that it includes below there see it too. */
  line?: number;
}

/** Each round of a search for names asks about the same sources. */
const includesByName = new WeakMap<SourceText[], Map<string, Place[]>>();

export function visibilityAmong(sources: SourceText[]): (source: SourceText, name: Scoped) => boolean {
  /** In the file itself, and in each that includes it. */
  const placesOf = (file: string, line: number): Place[] => {
    const includes = ensure(includesByName, sources, () => groupBy(sources.flatMap(includesOf), ({ name }) => name));
    return [{ file, line }, ...(includes.get(basename(file)) ?? [])];
  };
  return ({ path }, { scope, line = Infinity }) => {
    if (scope === null || scope === path) return true;
    const uses = placesOf(path, Infinity);
    return placesOf(scope, line).some((defined) =>
      uses.some((use) => use.file === defined.file && use.line > defined.line),
    );
  };
}

function includesOf(source: SourceText): (Place & { name: string })[] {
  return source
    .linesMatching(/#[ \t]*include\b/g)
    .flatMap((line) =>
      includesIn(source.codeAt(line)).map((name) => ({ name: basename(name.slice(1)), file: source.path, line })),
    );
}
