// What the usual names of files and targets say about them.

import { posix } from "node:path";
import { isSharedLibrary } from "../model/patterns.js";

const word = (words: string): RegExp => new RegExp(`(^|[/_.-])(${words})([/_.-]|$)`, "i");

export const BENCHMARK = /bench|(^|[/_.-])(perf|speed)/i;
export const TEST = /test|(^|[/_.-])check/i;
export const FOREIGN = word(
  "(third|3rd).?party|vendor|extern(al)?|deps|subprojects|google(test|mock)(?=[-\\d.]*/)|CMakeFiles|meson-private",
);
/** Source that is not the product. */
export const AROUND = word(
  "\\w*tests?|bench\\w*|perf|examples?|demos?|samples?|\\w*fuzz\\w*|contrib|catch2?|nanobench|(lib)?gmock",
);
export const DOCS = word("docs?|documentation|man(ual)?");
const NEGATED = word("no|disable|skip|without");
const HARNESS_SOURCE = word(
  "(system|external|bundled|vendored|download|fetch)[_-](google[_-]?|g|doc)?(test|benchmark)",
);

export function isLibrary(path: string): boolean {
  return path.endsWith(".a") || isSharedLibrary(path);
}

/** Each under the name of its program. */
export function nameFor(command: string, taken: string[]): string {
  const program = /^(cd \S+ && )?(\S+)/.exec(command)?.[2] ?? "";
  const name = posix.basename(program).match(/[\p{L}\p{N}][\p{L}\p{N}_.-]*/u)?.[0] ?? "main";
  return taken.includes(name) ? `${name}-${taken.length + 1}` : name;
}

/** Docs take time, and need tools that a runner may lack. */
export const IS_WANTED = { benchmarks: true, tests: true, docs: false };
export type OptionKind = keyof typeof IS_WANTED;

/** What a build option of this name adds. A harness's own options do not count, nor those that say where to get it. */
export function optionKind(name: string): OptionKind | null {
  if (/^(benchmark|gtest|gmock|catch|doctest)_/i.test(name) || NEGATED.test(name) || HARNESS_SOURCE.test(name))
    return null;
  if (/(^|[_-])(docs?|documentation|doxygen|man([_-]?pages?)?)$/i.test(name)) return "docs";
  if (/(bench(mark)?(e?s|ing)?|(^|[_-])perf(ormance)?([_-]?tests?)?)$/i.test(name)) return "benchmarks";
  return /test(s|ing)?$/i.test(name) && !/fuzz|exhaustive|slow|long|install|cuda|(la|fas|shor)test/i.test(name)
    ? "tests"
    : null;
}

/** Sets of options to try, the fullest first. One that is misjudged may break the build, so the plainest is also tried alone. */
export function choicesOf(benchmarks: string[], tests: string[]): string[][] {
  const plainest = tests.toSorted((one, other) => one.length - other.length).slice(0, 1);
  return [[...benchmarks, ...tests], tests, plainest, []];
}
