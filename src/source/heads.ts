// What the words before a brace or a semicolon name.

/** Parameters or arguments with no others inside. A shift, an arrow or a comparison is no bracket. */
const INNERMOST_TEMPLATE = /(?:\btemplate\s*)?(?<!<|\boperator\s*)<(?![<=])(?:<[<=]|->|>=|[^<>])*(?<!-)>(?!=)/g;
/** Attributes and macros may come before the tag. In `struct point origin()`, a function comes after it. */
const HEAD_OF_A_TYPE =
  /\b(enum|struct|class|union)\b\s*(?:(?:\w+\(\)\s*|\w+\s+(?!final\b|:))*?(\w+)|(?:\w+\(\)\s*)*)\s*(?:final\s*)?(?::[^=()]*)?$/;
const FUNCTION_NAME = /\b(operator\s+[\w:][^()]*?)\s*\(|(operator\s*(?:\(\)|[^\w\s(]+)|~?\w+)\s*\(/g;
/** As in `(free)(void *block)`, which keeps a macro out, or `PREFIX(scan)(char *text)`. */
const WRAPPED_NAME = /\(\s*(\w+)\s*\)(?=\s*\()/g;
/** As in `void (*done)(int)`. */
export const POINTER_NAME = /\(\s*\*\s*(?:const\s+)?(\w+)/;
const NOT_A_NAME = /^(__attribute__|__declspec|alignas|decltype|noexcept|requires|throw|void|int|char)$/;
/** As in `const std::string comma(",")`. No prototype has a literal there. */
const CONSTRUCTED_VARIABLE = /^[^()]*[\w>]\s+(\w+)\s*\(\s*-?[\d"'][^()]*\)\s*$/;

/** Empties parentheses, and drops templates' parameters and arguments. */
export function withoutArguments(head: string): string {
  let depth = 0;
  const emptied = head.replace(WRAPPED_NAME, " $1").replace(/[()]|[^()]+/g, (piece) => {
    if (piece === "(") return depth++ === 0 ? piece : "";
    if (piece === ")") return --depth === 0 ? piece : "";
    return depth > 0 ? "" : piece;
  });
  return withoutTemplates(emptied).trim();
}

function withoutTemplates(code: string): string {
  const outer = code.replace(INNERMOST_TEMPLATE, " ");
  return outer === code ? code : withoutTemplates(outer);
}

/** `struct std::hash<Key>` is a type named `hash`. */
export function withBareNames(plain: string): string {
  return withoutTemplates(plain).replace(/\w*\s*::\s*/g, "");
}

export function typeOpenedBy(plain: string): { keyword: string | undefined; tag: string } {
  const [, keyword, tag = ""] = HEAD_OF_A_TYPE.exec(withBareNames(plain)) ?? [];
  return { keyword, tag };
}

export function isAssignment(plain: string): boolean {
  return plain.includes("=") && !/\boperator\b|=\s*(default|delete)$/.test(plain);
}

export function nameOfFunction(plain: string): string {
  const declarator = plain.replace(/\)[^()]*[^:]:[^:].*|\):[^:].*/s, ")");
  const names = [...declarator.matchAll(FUNCTION_NAME)].map(
    ([, conversion, name = ""]) => conversion?.replace(/\s+/g, " ") ?? name.replace(/\s/g, ""),
  );
  const possible = names.filter((name) => !NOT_A_NAME.test(name));
  // A macro may follow the parameters, as in `void lock() ACQUIRES(mutex)`.
  return possible.findLast((name) => /[a-z]/.test(name)) ?? possible.at(-1) ?? "";
}

export function nameOfVariable(declaration: string): string {
  const declarator = withoutTemplates(declaration).replace(/[=[].*/s, "");
  return (POINTER_NAME.exec(declarator) ?? /(\w+)\s*$/.exec(declarator))?.[1] ?? "";
}

export function nameOfConstructed(declaration: string): string | undefined {
  return CONSTRUCTED_VARIABLE.exec(declaration)?.[1];
}

/** What a macro defines goes by the whole call, such as `TEST(Map, grows)`. */
export function nameOfExpansion(call: string): string {
  return call.replace(/\s+/g, " ").trim();
}
