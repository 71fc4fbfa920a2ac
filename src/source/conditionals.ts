import { countLineFeeds, DIRECTIVE, lineCounter } from "./lexer.js";

/** An `#if` or `#ifdef`, down to its `#endif`. */
export interface Conditional {
  first: number;
  last: number;
}

/** Those of code without comments, by each line of their directives, in order: `#if`, `#elif`, `#else` and `#endif`. */
export function conditionalsIn(code: string): Map<number, Conditional> {
  const byLine = new Map<number, Conditional>();
  const open: Conditional[] = [];
  const lineAt = lineCounter(code);
  for (const { 0: text, index } of code.matchAll(DIRECTIVE)) {
    const line = lineAt(index);
    const kind = /^#\s*(if|el|endif)/.exec(text)?.[1];
    if (kind === "if") open.push({ first: line, last: line });
    const conditional = kind && (kind === "endif" ? open.pop() : open.at(-1));
    if (!conditional) continue;
    conditional.last = line;
    for (let more = 0; more <= countLineFeeds(text); more++) byLine.set(line + more, conditional);
  }
  return byLine;
}
