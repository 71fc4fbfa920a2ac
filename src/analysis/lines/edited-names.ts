// An edit outside a function has no instructions. It changes what some names mean, and so the lines that use them.
import { opposite, type Side } from "../../model/change.js";
import { ensure, groupBy, memoize } from "../../model/collections.js";
import type { Place } from "../../model/profile.js";
import {
  classesThatSee,
  classOfSpecialMemberAt,
  isInMethodOf,
  membersIn,
  namesForMethods,
  takesRoom,
} from "../../source/classes.js";
import { isOperator, namesIn } from "../../source/lexer.js";
import type { Definition } from "../../source/outline.js";
import { functionWithDefaultAt } from "../../source/prototypes.js";
import { isHeaderPath, type SourceText } from "../../source/text.js";
import { meansRival, type Scoped, visibilityAmong } from "../../source/visibility.js";
import type { LineMap } from "./line-map.js";

/** An edited macro, constant or type, or a function that dissolved into its callers. */
export interface Cause {
  name: string;
  isFunction: boolean;
  /** Set on a member whose first value may have changed, which the machine code of its readers does not show. */
  isValue?: boolean;
  /** Set if a line depends on it only through a member that it moved, or if only its machine code can tell. */
  via?: "member" | "switch";
  side: Side;
  /** The edited lines of its definition. */
  lines: Place[];
}

export interface EditedName extends Scoped {
  name: string;
  /** Set if only the methods of this class and its heirs can see it. */
  memberOf?: string;
  /** Set on a macro: the file that defines it. Other files may have their own of the same name. */
  macroIn?: string;
  causes: Cause[];
  weak: boolean;
  /** Which lines it can be blamed for. A line that was itself edited needs no excuse but a macro that hides its cost. */
  reaches: { edited: boolean; unedited: boolean };
}

export type DefinedName = Omit<EditedName, "causes" | "reaches">;

export function identityOf({ name, scope, memberOf, macroIn }: DefinedName): string {
  return `${name} ${scope} ${memberOf} ${macroIn}`;
}

/** What the edited lines that have no code define, on either side. */
export function editedNames(map: LineMap): EditedName[] {
  const names = new Map<string, EditedName>();
  for (const side of ["head", "base"] as const) {
    for (const place of map.editedLines(side)) {
      const source = map.sources[side](place.file);
      const isOnOneSide = map.counterpart(side, place) === null;
      const definition = source && redefinedAt(source, place.line, isOnOneSide);
      if (!source || !definition || source.isNeverCompiled(place.line)) continue;
      const isFunction = definition.kind === "function";
      const isMacro = definition.kind === "macro";
      // No unchanged line can mean a variable or a type that only one side has.
      const reaches = {
        edited: isMacro && side === "head",
        unedited: isMacro || isOnBothSides(definition, place.file, side, map),
      };
      const setsValue = !isOnOneSide && takesRoom(source, place.line) && /[={]/.test(source.codeAt(place.line));
      for (const entry of namesDefinedAt(source, definition, place.line)) {
        const onHead = { ...entry, scope: entry.scope && map.pathOnHead(side, entry.scope) };
        const { causes } = ensure(names, identityOf(onHead), () => ({ ...onHead, causes: [], reaches }));
        if (causes.at(-1)?.side !== side) {
          const isValue = entry.name.startsWith(".") && setsValue;
          causes.push({ name: entry.name.replace(".", ""), isFunction, isValue, side, lines: [] });
        }
        causes.at(-1)?.lines.push(place);
      }
    }
  }
  return [...names.values()];
}

/** A line that was rewritten, along with its neighbours, has no counterpart. */
function isOnBothSides({ kind, name, first }: Definition, file: string, side: Side, map: LineMap): boolean {
  if (map.counterpart(side, { file, line: first })) return true;
  const others = map.sources[opposite(side)](map.otherPath(side, file))?.definitions ?? [];
  return kind !== "function" && name !== "" && others.some((other) => other.kind === kind && other.name === name);
}

/** The definition whose users an edit to this line can change. */
function redefinedAt(source: SourceText, line: number, isAddedOrDeleted: boolean): Definition | undefined {
  // That changes the method's callers, and not its class.
  if (functionWithDefaultAt(source, line)) return undefined;
  const definition = (isAddedOrDeleted && classOfSpecialMemberAt(source, line)) || source.declarationAt(line);
  const isTracedElsewhere = definition?.kind === "function" && (!definition.isDissolved || isOperator(definition.name));
  return isTracedElsewhere ? undefined : definition;
}

export function namesDefinedAt(source: SourceText, definition: Definition, line: number): DefinedName[] {
  const { kind, name, alias, first, last } = definition;
  if (kind === "macro") return [{ name, scope: scopeOf(source.path), line: first, weak: false, macroIn: source.path }];
  const code = source.codeAt(line);
  const members = kind === "type" ? membersIn(code) : kind === "function" ? [name] : [];
  const isAliasMember = alias !== undefined && isMember(source, definition);
  if (isAliasMember) members.push(alias);
  const names = kind === "enum" ? enumeratorsIn(code) : [name, isAliasMember ? "" : (alias ?? "")];
  // As in `const int width = 80, height = 24;`.
  if (kind === "data" && first === last && !/[({"]/.test(code)) names.push(...membersIn(code));
  const scope = kind === "data" && !/\bstatic\b/.test(source.codeAt(first)) ? null : scopeOf(source.path);
  const forMethods = kind === "type" ? namesForMethods(source, definition, line) : null;
  return [
    ...[...new Set(names)].filter(Boolean).map((word) => ({ name: word, scope, line: first, weak: kind === "type" })),
    ...members.map((word) => ({ name: `.${word}`, scope, weak: true })),
    // A template's default matters only where it is relied on.
    ...(forMethods?.names.map((word) => ({ name: word, scope, weak: forMethods.areParameters, memberOf: name })) ?? []),
  ];
}

function enumeratorsIn(code: string): string[] {
  return code.match(/(?<=(^|[{,])\s*)[A-Za-z_]\w*(?=\s*([=,}]|$))/g) ?? [];
}

export function scopeOf(file: string): EditedName["scope"] {
  return isHeaderPath(file) ? null : file;
}

/** The lines that hold any of the names and can see it. */
export function usesOf(
  names: EditedName[],
  sources: SourceText[],
  isWanted = (_source: SourceText, _line: number): boolean => true,
): { source: SourceText; line: number; used: EditedName[] }[] {
  const canSee = visibilityAmong(sources);
  const seers = memoize((className: string) => classesThatSee(className, sources));
  const visible = names.filter(({ memberOf }) => !memberOf || seers(memberOf).length > 0);
  const byName = groupBy(visible, ({ name }) => name);
  const pattern = patternOf([...byName.keys()]);
  const likely = visible.length > 0 ? sources.filter(({ text }) => text.search(pattern) >= 0) : [];
  return likely.flatMap((source) =>
    source.linesMatching(pattern).flatMap((line) => {
      const used = (isWanted(source, line) ? namesIn(source.codeAt(line)) : [])
        .flatMap((name) => byName.get(name) ?? [])
        .filter((name) => canSee(source, name))
        .filter(({ name, macroIn: file }) => !file || !meansRival({ source, line }, { name, file }, sources))
        .filter(({ memberOf }) => !memberOf || isInMethodOf(source, line, seers(memberOf)));
      return used.length > 0 ? { source, line, used } : [];
    }),
  );
}

/** A new file can define thousands. V8 searches for that many quickly only if each alternative is plain text. */
function patternOf(names: string[]): RegExp {
  const kinds = [...groupBy(names, (name) => name.startsWith("."))];
  const choices = kinds.map(
    ([isMember, its]) => `${isMember ? "[.>]" : "\\b"}(?:${its.join("|").replaceAll(".", "")})`,
  );
  return new RegExp(`(?:${choices.join("|")})\\b`, "g");
}

/** Whether it is the type of a member, as in `struct { struct { int x; } inner; }`. */
function isMember(source: SourceText, { kind, first, last }: Definition): boolean {
  if (kind !== "type" || /\btypedef\b/.test(source.codeAt(first))) return false;
  return source.definitions.some((outer) => outer.kind === "type" && outer.first < first && last < outer.last);
}
