import type { Side } from "../../model/change.js";
import { ensure } from "../../model/collections.js";
import { type Place, placeKey } from "../../model/profile.js";
import type { Definition } from "../../source/outline.js";
import type { SourceText } from "../../source/text.js";
import { type Cause, type DefinedName, type EditedName, identityOf, namesDefinedAt, usesOf } from "./edited-names.js";
import type { LineMap } from "./line-map.js";
import { movedMembers } from "./moved-members.js";
import { callersOfOperators } from "./operators.js";
import { switchedBy } from "./switches.js";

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
  private readonly spread = new Set<string>();

  constructor(
    private readonly map: LineMap,
    private readonly side: Side,
    files: string[],
    edited: EditedName[],
  ) {
    for (const place of map.editedLines(side)) this.markAt(place).direct = true;
    const sources = files.flatMap((file) => map.sources[side](file) ?? []);
    this.follow(edited, sources, new Set());
    if (side === "base") return;
    // Moved members, and then switches and operators, are the last resort for a function that has no other mark.
    this.follow(movedMembers(map), sources, new Set(this.linesByFunction.keys()));
    const [marked, switched] = [new Set(this.linesByFunction.keys()), switchedBy(map, sources, edited)];
    for (const { place, ...reason } of [...switched.lines, ...callersOfOperators(map, sources)])
      if (!marked.has(this.definitionAt(place) as Definition))
        Object.assign(this.markAt(place), reason, { weak: true });
    this.follow(switched.names, sources, marked);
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
    const isWanted = (source: SourceText, line: number): boolean => {
      const definition = source.definitionAt(line);
      return definition !== undefined && !passedOver.has(definition);
    };
    let names = start;
    for (let round = 0; round < MOST_ROUNDS && names.length > 0; round++) {
      const known = new Set(names.map(identityOf));
      const reaching = names.filter(({ reaches }) => reaches.edited || reaches.unedited);
      names = usesOf(reaching, sources, isWanted)
        .flatMap(({ source, line, used }) => this.markUse(source, line, used))
        .filter((name) => !known.has(identityOf(name)));
    }
  }

  /** Returns the names that the line defines in terms of these, and so have changed too. */
  private markUse(source: SourceText, line: number, names: EditedName[]): EditedName[] {
    const [place, definition] = [{ file: source.path, line }, source.definitionAt(line) as Definition];
    // Nothing uses itself, but a constructor uses the class that it is named after.
    const used = names
      .filter(({ name, weak }) => name !== definition.name || (weak && definition.kind !== "macro"))
      .filter(({ reaches }) => (this.at(place)?.direct ? reaches.edited : reaches.unedited))
      .sort((a, b) => Number(a.weak) - Number(b.weak));
    const [first] = used;
    if (!first) return [];
    const causes = used.filter(({ weak }) => weak === first.weak).flatMap((entry) => entry.causes);
    if (definition.kind === "function") {
      const mark = this.markAt(place);
      const uses = causes[0]?.via === "member" ? causes[0].name : first.name.replace(".", "");
      if (mark.uses === null || (mark.weak && !first.weak))
        Object.assign(mark, { uses, causes, weak: first.weak && !mark.direct });
      return [];
    }
    const derived = this.spreadTo(source, definition, line, first.weak);
    return derived.map((entry) => ({ ...entry, causes, weak: entry.weak || first.weak, reaches: first.reaches }));
  }

  private spreadTo(source: SourceText, definition: Definition, line: number, fromType: boolean): DefinedName[] {
    // An edited type reaches the methods that use a member of that type, but not every type that holds it.
    if (fromType && definition.kind !== "macro")
      return namesDefinedAt(source, definition, line).filter(({ memberOf }) => memberOf);
    const declaration = placeKey({ file: source.path, line: definition.kind === "type" ? line : definition.first });
    if (this.spread.has(declaration)) return [];
    this.spread.add(declaration);
    return namesDefinedAt(source, definition, line);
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
