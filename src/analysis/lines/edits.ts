import type { Side } from "../../model/change.js";
import { ensure, groupBy } from "../../model/collections.js";
import type { Place } from "../../model/profile.js";
import { namesIn } from "../../source/lexer.js";
import type { Definition } from "../../source/outline.js";
import type { SourceText } from "../../source/text.js";
import { type Cause, type EditedName, namesDefinedAt } from "./edited-names.js";
import type { LineMap } from "./line-map.js";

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
    moved: EditedName[],
  ) {
    for (const place of map.editedLines(side)) this.markAt(place).direct = true;
    const sources = files.flatMap((file) => map.sources[side](file) ?? []);
    this.follow(edited, sources, new Set());
    // A moved member is the last resort, for a function that has no other mark.
    this.follow(moved, sources, new Set(this.linesByFunction.keys()));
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

  private follow(start: EditedName[], sources: SourceText[], passedOver: Set<Definition>): void {
    let names = start;
    for (let round = 0; round < MOST_ROUNDS && names.length > 0; round++) {
      const byName = groupBy(names, ({ name }) => name);
      const words = [...byName.keys()].map((name) => (name.startsWith(".") ? `[.>]${name.slice(1)}` : `\\b${name}`));
      const pattern = new RegExp(`(?:${words.join("|")})\\b`, "g");
      names = sources.flatMap((source) => this.markUses(source, pattern, byName, passedOver));
    }
  }

  /** Returns the names that are defined in terms of these, and so have changed too. */
  private markUses(
    source: SourceText,
    pattern: RegExp,
    byName: Map<string, EditedName[]>,
    passedOver: Set<Definition>,
  ): EditedName[] {
    if (source.text.search(pattern) < 0) return [];
    const derived: EditedName[] = [];
    for (const line of source.linesMatching(pattern)) {
      const place = { file: source.path, line };
      const definition = source.definitionAt(line);
      if (!definition || passedOver.has(definition)) continue;
      const used = namesIn(source.codeAt(line))
        .filter((name) => definition.kind !== "function" || name !== definition.name)
        .flatMap((name) => byName.get(name) ?? [])
        .filter(({ scope }) => (scope ?? source.path) === source.path)
        .filter(({ reaches }) => (this.at(place)?.direct ? reaches.edited : reaches.unedited))
        .sort((a, b) => Number(a.weak) - Number(b.weak));
      const [first] = used;
      if (!first) continue;
      const causes = used.filter(({ weak }) => weak === first.weak).flatMap((entry) => entry.causes);
      if (definition.kind === "function") {
        const mark = this.markAt(place);
        if (mark.uses !== null && (first.weak || !mark.weak)) continue;
        const uses = causes[0]?.hasMovedMember ? causes[0].name : first.name.replace(".", "");
        Object.assign(mark, { uses, causes, weak: first.weak && !mark.direct });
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
