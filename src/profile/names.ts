// Names as compilers and the C library leave them, turned into names as the source has them.
import { memoize } from "../model/collections.js";

const CLONE_SUFFIXES =
  /(\.(isra|part|constprop|cold|lto_priv|localalias|llvm|__uniq|specialized)(\.\d+)*)+$| \[clone [^\]]*\]/g;
/** What Catch2 and doctest call a test. The number changes when another is added above it. */
const NUMBERED_TEST = /\b_*(DOCTEST_ANON_(FUNC|TMP|CLASS)|CATCH2_INTERNAL_TE[A-Z_]+|C_A_T_C_H_[A-Z_]+)_\d+/g;
const DEFAULT_ARGUMENTS = /, std::(allocator|char_traits|default_delete|less|equal_to|hash)</;
const OPERATOR =
  /operator\s*(\(\)|\[\]|->\*?|<=>|<<=?|>>=?|\+\+|--|&&|\|\||[-+*/%^&|!=<>]=?|[~,]|new(\[\])?|delete(\[\])?)( (?=<))?/g;
const LONGEST_NAME = 100;

/** The same for a function and for every clone of it, and for lambdas that differ only in their number. */
export const functionName = memoize((symbol: string): string => {
  const name = withoutVersion(symbol.replace(CLONE_SUFFIXES, "")).replace(NUMBERED_TEST, "TEST_CASE");
  if (!/[:<(]/.test(name)) return name;
  const readable = withoutDefaultArguments(name)
    .replace(/\[abi:\w+\]|__cxx11::|__1::|\(anonymous namespace\)::/g, "")
    .replace(/#\d+\}/g, "}")
    .replace(/\$_\d+/g, "{lambda}")
    .replace(/ +>/g, ">")
    .replace(/std::basic_(string|string_view|ostream|istream)<char>/g, "std::$1");
  const signature = readable.slice(nameStart(readable));
  return signature.length > LONGEST_NAME ? hollow(signature, "<", ">", "<…>") : signature;
});

export function withoutVersion(symbol: string): string {
  return symbol.replace(/@@?[A-Z][\w.]*$/, "");
}

/** With its namespaces and classes, but no template arguments or parameters. */
export const qualifiedName = memoize((symbol: string): string => {
  const bare = hollow(hollow(functionName(symbol), "<", ">", ""), "(", ")", "");
  return bare.replace(/ (const|volatile|&&?)(?= |::|$)/g, "").trim() || symbol;
});

/** As the source has it: all instantiations of a template have one name. */
export function sourceName(symbol: string): string {
  const name = functionName(symbol);
  return hollow(maskOperators(name), "(", ")", "").includes("<") ? qualifiedName(symbol) : name;
}

/** As its definition spells it. */
export function unqualifiedName(symbol: string): string {
  return qualifiedName(symbol).split("::").at(-1) ?? symbol;
}

/** Whether a user's name stands for a symbol: with or without its namespaces, template arguments and parameters. */
export function isNamed(symbol: string, name: string): boolean {
  const tight = (text: string): string => text.replace(/ (?!\w)|(?<!\w) /g, "");
  const full = functionName(symbol);
  const instance = hollow(full, "(", ")", "").replace(/ (const|volatile|&&?)(?= |$)/g, "");
  const wanted = `::${tight(name)}`;
  return (
    symbol === name ||
    [full, instance, qualifiedName(symbol)].some((spelling) => `::${tight(spelling)}`.endsWith(wanted))
  );
}

/** Callgrind names code without a symbol by its address. */
export function isUnnamed(symbol: string): boolean {
  return /^(0x[\da-f]+\b|\?\?\?)/.test(symbol);
}

/** Empty but for a lambda, or a function in one. It tells lambdas apart on one side, and means nothing on the other. */
export function lambdaNumbers(symbol: string): string {
  return symbol.match(/#\d+\}|\$_\d+/g)?.join() ?? "";
}

export function isStandardLibrary(symbol: string): boolean {
  return symbol.includes("::") && /^(std|__gnu_cxx)::/.test(qualifiedName(symbol));
}

/** What the caller wrote: `memcpy` for `__memcpy_avx_unaligned_erms`. */
export function routineName(symbol: string): string {
  if (isUnnamed(symbol)) return "(no symbol)";
  const name = qualifiedName(symbol);
  if (!/^_(_|IO_)\w+$/.test(name) || /^__(cxa|gxx|stack|ctype|errno|tls|gnu)_/.test(name)) return name;
  return name
    .replace(/^(__GI_)?_*(libc_|IO_(new_)?|isoc\d\d_|ieee754_)?/, "")
    .replace(/(_chk)?(_(sse|ssse|avx|evex|erms|fma|generic|simd|sve|a64fx|aarch64|mte|asimd)\w*)?$/, "");
}

/** Where the return type of a template function ends. */
function nameStart(signature: string): number {
  const masked = hollow(maskOperators(signature), "<", ">", null).replace(
    /^decltype ?\(.*?\)+ /,
    (text) => `${"_".repeat(text.length - 1)} `,
  );
  const head = masked.slice(0, Math.max(0, masked.indexOf("(")));
  return head.replace(/operator .*/, "").lastIndexOf(" ") + 1;
}

function maskOperators(name: string): string {
  return name.replace(OPERATOR, (operator) => "_".repeat(operator.length));
}

/** Replaces each outermost pair of brackets with all that is in it. A null filler keeps the length. */
function hollow(name: string, open: string, close: string, filler: string | null): string {
  const masked = maskOperators(name);
  let result = "";
  let depth = 0;
  for (let index = 0; index < name.length; index++) {
    if (masked[index] === open && depth++ === 0) result += filler ?? "";
    if (depth === 0) result += name[index];
    else if (filler === null) result += "_";
    if (masked[index] === close && depth > 0) depth--;
  }
  return result;
}

function withoutDefaultArguments(name: string): string {
  const match = DEFAULT_ARGUMENTS.exec(name);
  if (!match) return name;
  let end = match.index + match[0].length;
  for (let depth = 1; depth > 0 && end < name.length; end++)
    depth += Number(name[end] === "<") - Number(name[end] === ">");
  return name.slice(0, match.index) + withoutDefaultArguments(name.slice(end));
}
