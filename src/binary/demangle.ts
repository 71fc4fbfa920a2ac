import { capture } from "../system/process.js";

/**
 * Spells any of these symbols as valgrind does, with `std::ostream` for the template behind it. A name that is not
 * mangled stays as it is.
 */
export async function demanglerOf(symbols: string[]): Promise<(symbol: string) => string> {
  const mangled = [...new Set(symbols)].filter((symbol) => /^_[ZR]/.test(symbol));
  if (mangled.length === 0) return (symbol) => symbol;
  const plain = (await capture("c++filt", ["--no-verbose"], { input: `${mangled.join("\n")}\n` })).split("\n");
  const names = new Map(mangled.map((symbol, index) => [symbol, plain[index]]));
  return (symbol) => names.get(symbol) ?? symbol;
}
