import type { SourceText } from "./text.js";

const NAME_BEFORE_A_DEFAULT = /^[^#(=]*?(\w+)\s*\([^()]*=/;
/** The rows of a table end in commas too, and there can be thousands. */
const MOST_LINES = 20;

/** The function to which this line gives a default argument. Its prototype may begin on an earlier line. */
export function functionWithDefaultAt(source: SourceText, line: number): string | undefined {
  const kind = source.definitionAt(line)?.kind;
  if ((kind && kind !== "type") || !source.codeAt(line).includes("=")) return undefined;
  let first = line;
  while (/[,(]\s*$/.test(source.codeAt(first - 1)) && line - first < MOST_LINES) first--;
  return NAME_BEFORE_A_DEFAULT.exec(source.codeOf({ first, last: line }).join(" "))?.[1];
}
