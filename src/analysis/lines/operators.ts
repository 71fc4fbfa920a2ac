// An operator that dissolved into its callers leaves no word of where. Any type may have its sign, so the functions with that
// sign are only suspects: their machine code decides, and no one line is said to use it.
import { SIDES } from "../../model/change.js";
import { groupBy } from "../../model/collections.js";
import { isOperator, operatorsIn } from "../../source/lexer.js";
import type { SourceText } from "../../source/text.js";
import { visibilityAmong } from "../../source/visibility.js";
import { type Cause, scopeOf } from "./edited-names.js";
import type { LineMap } from "./line-map.js";
import type { Switched } from "./switches.js";

/** On head. */
export function callersOfOperators(map: LineMap, sources: SourceText[]): Switched["lines"] {
  const [edited, canSee] = [editedOperators(map), visibilityAmong(sources)];
  return sources.flatMap((source) => {
    const seen = edited.filter((operator) => canSee(source, operator));
    const functions = seen.length > 0 ? source.definitions.filter(({ kind }) => kind === "function") : [];
    return functions.flatMap(({ first, last }) => {
      const called = operatorsIn(source.codeOf({ first, last }).join("\n"));
      const causes = seen.flatMap(({ cause }) => (called.includes(cause.name) ? cause : []));
      return causes.length > 0 ? { place: { file: source.path, line: first }, uses: null, causes } : [];
    });
  });
}

function editedOperators(map: LineMap): { scope: string | null; cause: Cause }[] {
  return SIDES.toReversed().flatMap((side) =>
    [...groupBy(map.editedLines(side), ({ file, line }) => map.sources[side](file)?.functionAt(line))].flatMap(
      ([definition, lines]) => {
        if (!definition?.isDissolved || !isOperator(definition.name)) return [];
        const cause: Cause = { name: definition.name, isFunction: true, via: "switch", side, lines };
        return { scope: scopeOf(map.pathOnHead(side, lines[0]?.file ?? "")), cause };
      },
    ),
  );
}
