// An edit outside a function has no instructions. It changes what some names mean, and so the lines that use them.
import type { Side } from "../../model/change.js";
import { ensure } from "../../model/collections.js";
import type { Place } from "../../model/profile.js";
import { type Definition, holds } from "../../source/outline.js";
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

export interface EditedName {
  name: string;
  /** For a member that was only moved, its type. */
  owner?: string;
  /** The only file that can see it; null for any. */
  scope: string | null;
  causes: Cause[];
  weak: boolean;
  /** Which lines it can be blamed for. A line that was itself edited needs no excuse but a macro that hides its cost. */
  reaches: { edited: boolean; unedited: boolean };
}

type Name = Omit<EditedName, "causes" | "reaches">;

const MEMBER = /([A-Za-z_]\w*)\s*(?=[;,[]|:\s*\d)/g;
const ENUMERATOR = /(?:^|[{,])\s*([A-Za-z_]\w*)\s*(?=[=,}]|$)/g;
/** What a type can declare without taking room for it. A parenthesis is a method's, unless it holds a pointer. */
const TAKES_NO_ROOM = /^\s*(static|typedef|using|friend|template|public|private|protected)\b|^[^(=[]*\((?!\s*\*)/;

/** What the edited lines that have no code define, on either side. */
export function editedNames(map: LineMap): EditedName[] {
  const names = new Map<string, EditedName>();
  for (const side of ["head", "base"] as const) {
    // No unchanged line can mean a variable or a type that only one side has.
    const isOnBothSides = (file: string, { first }: Definition) =>
      map.counterpart(side, { file, line: first }) !== null;
    const causesOf = (entry: Name, reaches: EditedName["reaches"]): Cause[] => {
      const scope = entry.scope && side === "base" ? map.otherPath(side, entry.scope) : entry.scope;
      return ensure(names, `${entry.name} ${scope}`, () => ({ ...entry, scope, causes: [], reaches })).causes;
    };
    const reshaped = new Map<Definition, { source: SourceText; lines: Place[] }>();
    for (const place of map.editedLines(side)) {
      const source = map.sources[side](place.file);
      const definition = source?.definitionAt(place.line);
      const isFunction = definition?.kind === "function";
      if (!source || !definition || (isFunction && !definition.isDissolved)) continue;
      const isMacro = definition.kind === "macro";
      const reaches = {
        edited: isMacro && side === "head",
        unedited: isMacro || isOnBothSides(place.file, definition),
      };
      for (const entry of namesDefinedAt(source, definition, place.line)) {
        const causes = causesOf(entry, reaches);
        if (causes.at(-1)?.side !== side)
          causes.push({ name: entry.name.replace(".", ""), isFunction, side, lines: [] });
        causes.at(-1)?.lines.push(place);
      }
      if (takesRoom(source, place.line))
        ensure(reshaped, namedTypeAround(source, definition), () => ({ source, lines: [] })).lines.push(place);
    }
    // A member that comes, goes or changes its size moves those below it, whose users need never name the type.
    for (const [type, { source, lines }] of reshaped) {
      const cause = { name: type.name || type.alias || "", isFunction: false, side, lines };
      const moved = isOnBothSides(source.path, type) ? membersBelow(source, type, lines[0]?.line ?? type.last) : [];
      for (const entry of moved)
        causesOf({ ...entry, owner: cause.name }, { edited: false, unedited: true }).push(cause);
    }
  }
  return [...names.values()];
}

export function namesDefinedAt(source: SourceText, definition: Definition, line: number): Name[] {
  const { kind, name, alias, first } = definition;
  const code = source.codeAt(line);
  const found = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, word = ""]) => word);
  const members = kind === "type" ? found(MEMBER) : kind === "function" ? [name] : [];
  const names = kind === "enum" ? found(ENUMERATOR) : [name, alias ?? ""];
  const exported = isHeaderPath(source.path) || (kind === "data" && !/\bstatic\b/.test(source.codeAt(first)));
  const scope = exported ? null : source.path;
  return [
    ...names.filter(Boolean).map((word) => ({ name: word, scope, weak: kind === "type" })),
    ...members.map((word) => ({ name: `.${word}`, scope, weak: true })),
  ];
}

/** A struct or union without a name is a part of the one that holds it. */
function namedTypeAround(source: SourceText, type: Definition): Definition {
  if (type.name) return type;
  const around = source.definitions.filter((one) => one.kind === "type" && holds(one, type.first));
  return around.findLast(({ name }) => name) ?? around[0] ?? type;
}

function takesRoom(source: SourceText, line: number): boolean {
  return source.definitionAt(line)?.kind === "type" && !TAKES_NO_ROOM.test(source.codeAt(line));
}

function membersBelow(source: SourceText, type: Definition, line: number): Name[] {
  return Array.from({ length: type.last - line - 1 }, (_, index) => line + 1 + index)
    .filter((below) => takesRoom(source, below))
    .flatMap((below) => namesDefinedAt(source, type, below))
    .filter(({ name }) => name.startsWith("."));
}
