import type { SourceText } from "./text.js";

const NAME_BEFORE_A_DEFAULT = /^[^#(=]*?(\w+)\s*\([^()]*=/;
const IN_PARAMETERS = /[,(]\s*$/;

/** The function to which this line gives a default argument. Its prototype may begin on an earlier line. */
export function functionWithDefaultAt(source: SourceText, line: number): string | undefined {
  const kind = source.definitionAt(line)?.kind;
  if ((kind && kind !== "type") || !source.codeAt(line).includes("=")) return undefined;
  return NAME_BEFORE_A_DEFAULT.exec(source.statementUpTo(line, IN_PARAMETERS))?.[1];
}
