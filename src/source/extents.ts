// Macros and `#if` can hide a function from its braces. The compiler knows which lines are whose.
import { groupBy } from "../model/collections.js";
import { LITERAL } from "./lexer.js";
import { type Definition, holds } from "./outline.js";
import type { SourceText } from "./text.js";

/** A line that has code, with the function that DWARF gives it to, as its definition spells that. */
export interface CompiledLine {
  name: string;
  line: number;
}

const PUNCTUATION = new RegExp(`${LITERAL}|[(){};]`, "g");

/** The definitions of `source`, with the functions that it did not find, or cut short. */
export function withCompiledFunctions(source: SourceText, compiled: CompiledLine[]): Definition[] {
  const strays = compiled.filter(({ name, line }) => line > 0 && source.functionAt(line)?.name !== name);
  const found = [...groupBy(strays, ({ name }) => name)].flatMap(([name, its]) => {
    const declared = declarationsOf(source, name).filter((one) => its.some(({ line }) => holds(one, line)));
    // A line of another function is a lambda's, or one that the compiler gave to a neighbour.
    const rest = its.map(({ line }) => line).filter((line) => !source.functionAt(line));
    const lines = rest.filter((line) => !declared.some((one) => holds(one, line))).sort((a, b) => a - b);
    const [first, last] = [lines[0], lines.at(-1)];
    return first && last ? [...declared, { kind: "function", name, first, last } as const] : declared;
  });
  const isMisread = ({ kind, first }: Definition): boolean =>
    (kind === "data" || kind === "type") && found.some((one) => holds(one, first));
  const all = [...source.definitions.filter((definition) => !isMisread(definition)), ...found];
  return all.sort((a, b) => a.first - b.first || b.last - a.last);
}

/** Each place where the name has parameters and a body. */
function declarationsOf(source: SourceText, name: string): Definition[] {
  if (!/^~?\w+$/.test(name)) return [];
  return source.linesMatching(new RegExp(`(?<![\\w.>])${name}\\s*\\(`, "g")).flatMap((first) => {
    const last = endOfBody(source, first, source.codeAt(first).indexOf(name));
    return last ? { kind: "function", name, first, last } : [];
  });
}

/** Null if it is a call or a prototype. */
function endOfBody(source: SourceText, first: number, column: number): number | null {
  let [parentheses, braces] = [0, 0];
  for (let line = first; line <= source.lineCount; line++) {
    const code = source.codeAt(line).slice(line === first ? column : 0);
    for (const token of code.match(PUNCTUATION) ?? []) {
      parentheses += Number(token === "(") - Number(token === ")");
      if (parentheses < 0 || (braces === 0 && parentheses === 0 && ";}".includes(token))) return null;
      if (parentheses > 0) continue;
      braces += Number(token === "{") - Number(token === "}");
      if (token === "}" && braces === 0) return line;
    }
  }
  return null;
}
