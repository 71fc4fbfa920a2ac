import type { Side } from "../../model/change.js";
import { ensure } from "../../model/collections.js";
import type { Place } from "../../model/profile.js";
import { namesIn } from "../../source/lexer.js";
import type { Definition } from "../../source/outline.js";
import { isHeaderPath, type SourceText } from "../../source/text.js";
import type { LineMap } from "./line-map.js";

/** An edited macro, constant or type, or a function that dissolved into its callers. */
export interface Cause {
  name: string;
  isFunction: boolean;
  side: Side;
  /** The edited lines of its definition. */
  lines: Place[];
}

/** Why a line counts as edited. */
export interface Mark {
  /** Whether its own text changed. */
  direct: boolean;
  /** The edited name that it uses, and the edits behind that name. */
  uses: string | null;
  causes: Cause[];
  /** A changed type touches every function that names it, and members have namesakes. So these are blamed last. */
  weak: boolean;
}

interface EditedName {
  name: string;
  /** The only file that can see it; null for any. */
  scope: string | null;
  causes: Cause[];
  weak: boolean;
  /** Which lines it can be blamed for. A line that was itself edited needs no excuse but a macro that hides its cost. */
  reaches: { edited: boolean; unedited: boolean };
}

/** Macros that use macros, and so on, this deep. */
const MOST_ROUNDS = 6;

/** The lines of one side that were edited, or that use something that was. */
export class Edits {
  private readonly marks = new Map<string, Map<number, Mark>>();
  private readonly linesByFunction = new Map<Definition, Place[]>();
  private readonly spread = new Set<Definition>();

  constructor(
    private readonly map: LineMap,
    private readonly side: Side,
    files: string[],
    edited: EditedName[],
  ) {
    for (const place of map.editedLines(side)) this.markAt(place).direct = true;
    const sources = files.flatMap((file) => map.sources[side](file) ?? []);
    let names = edited;
    for (let round = 0; round < MOST_ROUNDS && names.length > 0; round++) {
      const byName = new Map<string, EditedName[]>();
      for (const entry of names) ensure(byName, entry.name, () => []).push(entry);
      const words = [...byName.keys()].map((name) => name.replace(".", ""));
      const pattern = new RegExp(`\\b(?:${words.join("|")})\\b`, "g");
      names = sources.flatMap((source) => this.markUses(source, pattern, byName));
    }
  }

  at({ file, line }: Place): Mark | undefined {
    return this.marks.get(file)?.get(line);
  }

  /** All marked lines of the source function that this line is in. */
  around(place: Place): Place[] | undefined {
    const definition = this.marks.has(place.file) ? this.definitionAt(place) : undefined;
    return definition && this.linesByFunction.get(definition);
  }

  /** The functions that have marked lines, less those that only name a changed type. */
  functions(): { definition: Definition; places: Place[] }[] {
    return [...this.linesByFunction]
      .map(([definition, places]) => ({ definition, places: places.filter((place) => !this.at(place)?.weak) }))
      .filter(({ places }) => places.length > 0);
  }

  /** Returns the names that are defined in terms of these, and so have changed too. */
  private markUses(source: SourceText, pattern: RegExp, byName: Map<string, EditedName[]>): EditedName[] {
    if (source.text.search(pattern) < 0) return [];
    const derived: EditedName[] = [];
    for (const line of source.linesMatching(pattern)) {
      const place = { file: source.path, line };
      const definition = source.definitionAt(line);
      const used = namesIn(source.codeAt(line))
        .filter((name) => definition?.kind !== "function" || name !== definition.name)
        .flatMap((name) => byName.get(name) ?? [])
        .filter(({ scope }) => (scope ?? source.path) === source.path)
        .filter(({ reaches }) => (this.at(place)?.direct ? reaches.edited : reaches.unedited))
        .sort((a, b) => Number(a.weak) - Number(b.weak));
      const [first] = used;
      if (!first || !definition) continue;
      const causes = used.filter(({ weak }) => weak === first.weak).flatMap((entry) => entry.causes);
      if (definition.kind === "function") {
        const mark = this.markAt(place);
        if (mark.uses !== null && (first.weak || !mark.weak)) continue;
        Object.assign(mark, { uses: first.name.replace(".", ""), causes, weak: first.weak && !mark.direct });
      } else if (!this.spread.has(definition) && !(first.weak && definition.kind !== "macro")) {
        this.spread.add(definition);
        for (const entry of namesDefinedAt(source, definition, line)) {
          if (!byName.has(entry.name))
            derived.push({ ...entry, causes, weak: entry.weak || first.weak, reaches: first.reaches });
        }
      }
    }
    return derived;
  }

  private markAt(place: Place): Mark {
    return ensure(
      ensure(this.marks, place.file, () => new Map()),
      place.line,
      () => {
        const definition = this.definitionAt(place);
        if (definition?.kind === "function") ensure(this.linesByFunction, definition, () => []).push(place);
        return { direct: false, uses: null, causes: [], weak: false };
      },
    );
  }

  private definitionAt({ file, line }: Place): Definition | undefined {
    return this.map.sources[this.side](file)?.definitionAt(line);
  }
}

/** What the edited lines that have no code define, on either side. */
export function editedNames(map: LineMap): EditedName[] {
  const names = new Map<string, EditedName>();
  for (const side of ["head", "base"] as const) {
    for (const place of map.editedLines(side)) {
      const source = map.sources[side](place.file);
      const definition = source?.definitionAt(place.line);
      const isFunction = definition?.kind === "function";
      if (!source || !definition || (isFunction && !definition.isDissolved)) continue;
      const isMacro = definition.kind === "macro";
      // No unchanged line can mean a variable or a type that only one side has.
      const onBothSides = map.counterpart(side, { ...place, line: definition.first }) !== null;
      const reaches = { edited: isMacro && side === "head", unedited: isMacro || onBothSides };
      for (const entry of namesDefinedAt(source, definition, place.line)) {
        const scope = entry.scope && side === "base" ? map.otherPath(side, entry.scope) : entry.scope;
        const { causes } = ensure(names, `${entry.name} ${scope}`, () => ({ ...entry, scope, causes: [], reaches }));
        if (causes.at(-1)?.side !== side)
          causes.push({ name: entry.name.replace(".", ""), isFunction, side, lines: [] });
        causes.at(-1)?.lines.push(place);
      }
    }
  }
  return [...names.values()];
}

function namesDefinedAt(
  source: SourceText,
  definition: Definition,
  line: number,
): Omit<EditedName, "causes" | "reaches">[] {
  const { kind, name, alias, first } = definition;
  const code = source.codeAt(line);
  const found = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, word = ""]) => word);
  const members = kind === "type" ? found(/([A-Za-z_]\w*)\s*(?=[;,[]|:\s*\d)/g) : kind === "function" ? [name] : [];
  const names = kind === "enum" ? found(/(?:^|[{,])\s*([A-Za-z_]\w*)\s*(?=[=,}]|$)/g) : [name, alias ?? ""];
  const exported = isHeaderPath(source.path) || (kind === "data" && !/\bstatic\b/.test(source.codeAt(first)));
  const scope = exported ? null : source.path;
  return [
    ...names.filter(Boolean).map((word) => ({ name: word, scope, weak: kind === "type" })),
    ...members.map((word) => ({ name: `.${word}`, scope, weak: true })),
  ];
}
