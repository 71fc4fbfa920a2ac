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
    return [...declared, ...headless(source, name, lines)];
  });
  // The implicit constructors of a class have their code on its first line.
  const isMisread = ({ kind, first }: Definition): boolean =>
    found.some((one) => holds(one, first) && (kind === "data" || (kind === "type" && !one.isHeadless)));
  const all = [...source.definitions.filter((definition) => !isMisread(definition)), ...found];
  return all.sort((a, b) => a.first - b.first || b.last - a.last);
}

/** In a class, each line stands alone: the constructors share their name, and members lie between them. */
function headless(source: SourceText, name: string, lines: number[]): Definition[] {
  const parts = groupBy(lines, (line) => (source.definitionAt(line)?.kind === "type" ? line : 0));
  return [...parts.values()].map((part) => {
    const [first = 0, last = 0] = [part[0], part.at(-1)];
    return { kind: "function", name, first, last, isHeadless: true };
  });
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
