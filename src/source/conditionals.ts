import { countLineFeeds, DIRECTIVE, lineCounter } from "./lexer.js";

/** An `#if` or `#ifdef`, down to its `#endif`. */
export interface Conditional {
  first: number;
  last: number;
  /** Its `#if`, `#elif` and `#else`. */
  branches: { line: number; directive: string }[];
}

/** Those of code without comments, by each line of their directives, in order: `#if`, `#elif`, `#else` and `#endif`. */
export function conditionalsIn(code: string): Map<number, Conditional> {
  const byLine = new Map<number, Conditional>();
  const open: Conditional[] = [];
  const lineAt = lineCounter(code);
  for (const { 0: text, index } of code.matchAll(DIRECTIVE)) {
    const line = lineAt(index);
    const kind = /^#\s*(if|el|endif)/.exec(text)?.[1];
    if (kind === "if") open.push({ first: line, last: line, branches: [] });
    const conditional = kind && (kind === "endif" ? open.pop() : open.at(-1));
    if (!conditional) continue;
    conditional.last = line;
    if (kind !== "endif") conditional.branches.push({ line, directive: text });
    for (let more = 0; more <= countLineFeeds(text); more++) byLine.set(line + more, conditional);
  }
  return byLine;
}

/** Names that no compiler for Linux or for bare metal defines, and `#if 0`. */
const ELSEWHERE =
  /^(0|_?WIN(32|64)|_MSC_VER|__(MINGW(32|64)|CYGWIN|BORLANDC|WATCOMC|APPLE|(Free|Net|Open)BSD|EMSCRIPTEN)__)$/;

/** The lines of its branches that are for another system. */
export function branchesForElsewhere({ last, branches }: Conditional): Pick<Conditional, "first" | "last">[] {
  const conditions = branches.map(({ directive }) => conditionOf(directive));
  const isAlways = (condition: string): boolean => condition.startsWith("!") && ELSEWHERE.test(condition.slice(1));
  return branches.flatMap(({ line }, at) =>
    isNever(conditions[at] ?? "") || conditions.slice(0, at).some(isAlways)
      ? { first: line, last: branches[at + 1]?.line ?? last }
      : [],
  );
}

/** Without `defined`, spaces, and the parentheses that negate nothing. */
function conditionOf(directive: string): string {
  return directive
    .replace(/^#\s*(el)?ifndef/, "!")
    .replace(/^#\s*\w+|\bdefined\s*\(?|[\s\\]/g, "")
    .replace(/(?<!!)\(|\)/g, "");
}

function isNever(condition: string): boolean {
  const choices = condition.split("||").map((choice) => choice.split("&&"));
  return !condition.includes("!(") && choices.every((terms) => terms.some((term) => ELSEWHERE.test(term)));
}
