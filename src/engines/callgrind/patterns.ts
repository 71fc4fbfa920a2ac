// Callgrind selects functions by patterns. It takes the `*` of a pointer for a wildcard, and has no escape.
import { refusal } from "../../diagnostics/errors.js";
import { globOf } from "../../model/patterns.js";
import { adviceOnTracer } from "../tracer/install.js";

/** All in one run if callgrind can keep them apart, or else a run for each. */
export function runsFor(symbols: string[]): string[][] {
  return symbols.some((symbol) => rivalOf(symbol, symbols)) ? symbols.map((symbol) => [symbol]) : [symbols];
}

/** For one run, in which they must select these symbols and no other that is `called`. */
export function patternsFor(symbols: string[], called: string[]): string[] {
  return symbols.map((symbol) => {
    // This at least matches only one character.
    const pattern = symbol.replaceAll("*", "?");
    const glob = globOf(pattern);
    const twin = rivalOf(symbol, symbols) ?? called.find((other) => other !== symbol && glob.test(other));
    if (twin) throw refusal("region-has-twin", { symbol, twin, howToTrace: adviceOnTracer() });
    return pattern;
  });
}

/** Callgrind loses a pattern if one before it is the same up to its wildcard. The symbols are in order. */
function rivalOf(symbol: string, symbols: string[]): string | undefined {
  const star = symbol.indexOf("*");
  const earlier = symbols.slice(0, symbols.indexOf(symbol));
  return star < 0 ? undefined : earlier.find((other) => other.startsWith(symbol.slice(0, star)));
}
