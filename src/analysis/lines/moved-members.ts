// A member that comes, goes or changes its size moves those below it, whose users need never name the type.
import { SIDES } from "../../model/change.js";
import { groupBy } from "../../model/collections.js";
import type { Place } from "../../model/profile.js";
import { takesRoom } from "../../source/classes.js";
import type { Definition } from "../../source/outline.js";
import type { SourceText } from "../../source/text.js";
import { type Cause, type DefinedName, type EditedName, namesDefinedAt } from "./edited-names.js";
import type { LineMap } from "./line-map.js";

/** Their scopes are head's files. */
export function movedMembers(map: LineMap): EditedName[] {
  return SIDES.toReversed().flatMap((side) => {
    const byType = groupBy(map.editedLines(side), ({ file, line }) => {
      const source = map.sources[side](file);
      return source && takesRoom(source, line) ? namedTypeAt(source, line) : undefined;
    });
    return [...byType].flatMap(([type, lines]) => {
      const { file, line } = lines[0] as Place;
      const source = map.sources[side](file);
      if (!source || !type || !map.counterpart(side, { file, line: type.first })) return [];
      const name = type.name || type.alias || "(unnamed)";
      const cause: Cause = { name, isFunction: false, via: "member", side, lines };
      return membersBelow(source, type, line).map((member) => ({
        ...member,
        scope: member.scope && map.pathOnHead(side, member.scope),
        causes: [cause],
        weak: true,
        reaches: { edited: false, unedited: true },
      }));
    });
  });
}

/** A struct or union without a name is a part of the one that holds it. */
function namedTypeAt(source: SourceText, line: number): Definition | undefined {
  const around = source.typesAround(line);
  return around.findLast(({ name }) => name) ?? around[0];
}

function membersBelow(source: SourceText, type: Definition, line: number): DefinedName[] {
  return Array.from({ length: type.last - line - 1 }, (_, index) => line + 1 + index)
    .filter((below) => takesRoom(source, below))
    .flatMap((below) => namesDefinedAt(source, type, below))
    .filter(({ name, memberOf }) => name.startsWith(".") || memberOf);
}
