// An edit to an `#if`, an `#undef` or a prototype can change a function although nothing that it is made of was edited.
// Nothing is preprocessed here, so these are only suspects: their machine code decides.
import { SIDES } from "../../model/change.js";
import { groupBy, memoize } from "../../model/collections.js";
import type { Place } from "../../model/profile.js";
import type { Conditional } from "../../source/conditionals.js";
import { type Definition, holds } from "../../source/outline.js";
import { functionWithDefaultAt } from "../../source/prototypes.js";
import type { SourceText } from "../../source/text.js";
import { type Cause, type EditedName, scopeOf, usesOf } from "./edited-names.js";
import type { LineMap } from "./line-map.js";

/** On head. */
export interface Switched {
  /** Those that may have another definition than on base. */
  names: EditedName[];
  /** Each is the first line of a function, or a condition inside one. */
  lines: { place: Place; uses: string | null; causes: Cause[] }[];
}

const UNDEFINED_NAME = /^\s*#\s*undef\s+(\w+)/g;
/** A directive is matched whole, so that its `defined(X)` is not taken for a function. */
const DECLARED_FUNCTION = /^\s*#.*|\b(\w+)\s*\(/g;

export function switchedBy(map: LineMap, sources: SourceText[], edited: EditedName[]): Switched {
  return new Search(map, sources).from(edited);
}

class Search {
  private readonly found: Switched = { names: [], lines: [] };
  private readonly seen = new Set<Conditional>();
  private readonly definitionsByName = memoize((source: SourceText) => groupBy(source.definitions, nameOf));

  constructor(
    private readonly map: LineMap,
    private readonly sources: SourceText[],
  ) {}

  from(edited: EditedName[]): Switched {
    this.findDefinitions(this.namedByEdits(DECLARED_FUNCTION));
    const undefinedNames = this.namedByEdits(UNDEFINED_NAME);
    this.found.names.push(...undefinedNames, ...this.withEditedDefaults());
    let macros = [...edited.filter(({ weak }) => !weak), ...undefinedNames, ...this.underEditedConditions()];
    while (macros.length > 0) macros = this.underConditionsThatTest(macros);
    return this.found;
  }

  /** By the edited lines that are outside all definitions. */
  private namedByEdits(pattern: RegExp): EditedName[] {
    return SIDES.toReversed().flatMap((side) =>
      this.map.editedLines(side).flatMap((place) => {
        const source = this.map.sources[side](place.file);
        if (!source || source.definitionAt(place.line)) return [];
        const file = this.map.pathOnHead(side, place.file);
        return [...source.codeAt(place.line).matchAll(pattern)].flatMap(([, name]) =>
          name ? switched(name, file, [{ name, isFunction: false, side, lines: [place] }]) : [],
        );
      }),
    );
  }

  /** A default argument is compiled into the callers. */
  private withEditedDefaults(): EditedName[] {
    return this.map.editedLines("head").flatMap((place) => {
      const source = this.map.sources.head(place.file);
      const name = source && functionWithDefaultAt(source, place.line);
      if (!name) return [];
      const cause: Cause = { name, isFunction: false, side: "head", lines: [place] };
      return [name, `.${name}`].map((spelling) => switched(spelling, place.file, [cause]));
    });
  }

  private findDefinitions(functions: EditedName[]): void {
    for (const { source, line, used } of usesOf(functions, this.sources)) {
      const definition = source.functionAt(line);
      const causes = used.flatMap(({ name, causes }) => (name === definition?.name ? causes : []));
      if (definition && causes.length > 0) this.addLine(source, definition.first, null, causes);
    }
  }

  private underEditedConditions(): EditedName[] {
    const conditionalAt = ({ file, line }: Place) => this.map.sources.head(file)?.conditionalAt(line);
    return [...groupBy(this.map.editedLines("head"), conditionalAt)].flatMap(([conditional, lines]) => {
      const source = this.map.sources.head(lines[0]?.file ?? "");
      if (!source || !conditional) return [];
      return this.under(source, conditional, null, (name) => [{ name, isFunction: false, side: "head", lines }]);
    });
  }

  private underConditionsThatTest(macros: EditedName[]): EditedName[] {
    const conditions = usesOf(macros, this.sources, (source, line) => source.conditionalAt(line) !== undefined);
    return conditions.flatMap(({ source, line, used }) => {
      const [{ name }, causes] = [used[0] as EditedName, used.flatMap((one) => one.causes)];
      if (source.functionAt(line)) this.addLine(source, line, name, causes);
      return this.under(source, source.conditionalAt(line) as Conditional, name, () => causes);
    });
  }

  /** Returns the macros in it, which further conditions may test. */
  private under(
    source: SourceText,
    conditional: Conditional,
    tested: string | null,
    causesOf: (name: string) => Cause[],
  ): EditedName[] {
    if (this.seen.has(conditional)) return [];
    this.seen.add(conditional);
    return source.definitions
      .filter((definition) => holds(conditional, definition.first) && nameOf(definition))
      .flatMap((definition) => {
        const name = nameOf(definition);
        const entry = switched(name, source.path, causesOf(name));
        // Code that uses a name on both sides has its only definition on both.
        const hasRival = this.definitionsByName(source).get(name)?.length !== 1;
        if (hasRival && definition.kind === "function") this.addLine(source, definition.first, tested, entry.causes);
        else if (hasRival) this.found.names.push(entry);
        return definition.kind === "macro" ? entry : [];
      });
  }

  private addLine({ path }: SourceText, line: number, uses: string | null, causes: Cause[]): void {
    this.found.lines.push({ place: { file: path, line }, uses, causes });
  }
}

function nameOf({ name, alias = "" }: Definition): string {
  return name || alias;
}

function switched(name: string, file: string, causes: Cause[]): EditedName {
  const reaches = { edited: false, unedited: true };
  return { name, scope: scopeOf(file), causes: causes.map((one) => ({ ...one, via: "switch" })), weak: true, reaches };
}
