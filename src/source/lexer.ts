// As much of C and C++ as it takes to tell code from comments. Nothing is preprocessed.

/** A quote after a digit separates thousands. */
export const LITERAL = /R"([^\s()\\]{0,16})\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?<!\b\d[\w.]*')(?:\\.|[^'\\\n])*'/
  .source;

/** With all that is inside, three levels deep. */
export const PARENTHESES = /\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/;

export const DIRECTIVE = /#(?<=^[ \t]*#)(?:.*\\\n)*.*/gm;

const LITERAL_OR_COMMENT = new RegExp(`${LITERAL}|/\\*[\\s\\S]*?\\*/|//(?:.*\\\\\\n)*.*`, "g");
const LITERAL_OR_NUMBER = new RegExp(`${LITERAL}|\\b\\d[\\w.']*`, "g");
const CONDITIONAL = /#(?<=^[ \t]*#)[ \t]*(if|el|endif).*/gm;
/** `#line 7 "file"`, or its short form `# 7 "file"`. */
const LINE_DIRECTIVE = /#(?<=^[ \t]*#)[ \t]*(?:line[ \t]+)?\d+(?:[ \t]+"([^"\n]+)")?.*/gm;
const LITERAL_OR_SPACE = new RegExp(`${LITERAL}|\\s+|\\\\\\s*$`, "g");
const LITERAL_OR_NAME = new RegExp(`${LITERAL}|(?:\\.|->)?\\b[A-Za-z_]\\w*`, "g");
const LITERAL_OR_SIGN = new RegExp(`${LITERAL}|->\\*?|<=>|<<=?|>>=?|\\+\\+|--|&&|\\|\\||[-+*/%^&|!=<>]=?|[~[]`, "g");

/** What stands under `#if 0` is a comment too. So is `#line`, which a generator renumbers after any edit. */
export function blankComments(text: string): string {
  const blank = (comment: string, ending = "\n"): string => ` ${ending.repeat(countLineFeeds(comment))}`;
  // A macro goes on past a comment of several lines.
  const isInMacro = (comment: string, at: number): boolean =>
    comment.includes("\n") && text[text.indexOf("\n", at + comment.length) - 1] === "\\";
  const code = text
    .replace(LITERAL_OR_COMMENT, (token, _, at) =>
      token[0] === "/" ? blank(token, isInMacro(token, at) ? "\\\n" : "\n") : token,
    )
    .replace(LINE_DIRECTIVE, "");
  const pieces: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: directive, 1: kind, index } of code.matchAll(CONDITIONAL)) {
    if (depth === 0 && /#\s*if\s+0\s*$/.test(directive)) {
      pieces.push(code.slice(start, index + directive.length));
      [start, depth] = [index + directive.length, 1];
    } else if (depth === 1 && kind !== "if") {
      pieces.push(blank(code.slice(start, index)));
      [start, depth] = [index, 0];
    } else if (depth > 0) depth += Number(kind === "if") - Number(kind === "endif");
  }
  return pieces.join("") + code.slice(start);
}

/** Its strings, characters and numbers. */
export function literalsIn(code: string): string[] {
  return code.match(LITERAL_OR_NUMBER) ?? [];
}

/** Drops white space outside literals, and a backslash that continues the line. */
export function squeeze(code: string): string {
  return code.replace(LITERAL_OR_SPACE, (token) => (/^[\s\\]/.test(token) ? "" : token));
}

/** The identifiers in a piece of code. A member is written `.name`. */
export function namesIn(code: string): string[] {
  return withoutLiterals(code, LITERAL_OR_NAME).map((token) => token.replace("->", "."));
}

/** The functions that a piece of C++ may call by their signs, such as `operator==`. */
export function operatorsIn(code: string): string[] {
  return withoutLiterals(code, LITERAL_OR_SIGN).map((sign) => `operator${sign === "[" ? "[]" : sign}`);
}

function withoutLiterals(code: string, literalOrToken: RegExp): string[] {
  return (code.match(literalOrToken) ?? []).filter((token) => !/["']$/.test(token));
}

export function isOperator(name: string): boolean {
  return /^operator\W/.test(name);
}

export function includesIn(text: string): string[] {
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*(["<][^">\n]+)/gm)].map(([, name = ""]) => name);
}

export function filesOfLineDirectives(text: string): string[] {
  return [...text.matchAll(LINE_DIRECTIVE)].flatMap(([, name]) => name ?? []);
}

/** Gives the line of each offset. It reads the text once, so the offsets must not fall. */
export function lineCounter(text: string): (offset: number) => number {
  let [line, cursor] = [1, 0];
  return (offset) => {
    line += countLineFeeds(text, cursor, offset);
    cursor = offset;
    return line;
  };
}

export function countLineFeeds(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n", start); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
