// From the names in `within` to the functions that they stand for, as valgrind calls them.
import { symbolsOf } from "../../binary/binaries.js";
import type { ElfSymbol } from "../../binary/binutils.js";
import { demanglerOf } from "../../binary/demangle.js";
import type { Built } from "../../build/build.js";
import { foreignObjects, ownObjects } from "../../build/objects.js";
import { refusal } from "../../diagnostics/errors.js";
import type { Addresses } from "../../model/profile.js";
import { isNamed, qualifiedName, routineName, withoutVersion } from "../../profile/names.js";
import { refuseInlined } from "./inlined.js";

export interface Survey {
  /** Every function that ran. */
  ran: string[];
  /** The binaries and libraries that were loaded. */
  objects: string[];
  /** Where to look for a function that has no symbol of its own. Only an error needs it. */
  code: () => Addresses;
}

export async function resolveRegions(names: string[], { ran, objects, code }: Survey, built: Built): Promise<string[]> {
  const [demangle, find] = await Promise.all([demanglerOf(names), regionFinder(ran, objects, built)]);
  const symbols: string[] = [];
  for (const typed of names) {
    const found = find(demangle(typed));
    if (found.length === 0) {
      await refuseInlined([typed], code(), null, built);
      throw refusal("region-never-ran", { side: built.side, name: typed, ran: [...new Set(ran.map(qualifiedName))] });
    }
    symbols.push(...found);
  }
  return [...new Set(symbols)].sort();
}

/** Looks a demangled name up among the functions that ran. It may find none. */
async function regionFinder(ran: string[], objects: string[], built: Built): Promise<(name: string) => string[]> {
  const [own, foreign] = await Promise.all([
    Promise.all(ownObjects(built, objects).map((binary) => symbolsOf(binary))),
    Promise.all(foreignObjects(built, objects).map((binary) => symbolsOf(binary, ["--dynamic"]))),
  ]);
  // An IFUNC's symbol is only its resolver, which runs once to choose the code that does the work.
  const resolvers = new Set(aliasesIn([...own, ...foreign], (symbol) => symbol.isIndirect));

  return (name) => {
    const isChosen = isIndirect(name, own.flat(), foreign.flat());
    const working = isChosen ? ran.filter((symbol) => !resolvers.has(withoutVersion(symbol))) : ran;
    const named = working.filter((symbol) => isNamed(symbol, name));
    if (named.length > 0) return named;
    // Code for one kind of processor, as the C library and `target_clones` name it.
    const versions = working.filter(
      (symbol) => routineName(symbol) === name || (isChosen && symbol.startsWith(`${name}.`)),
    );
    if (versions.length > 0) return versions;
    if (isChosen) throw refusal("region-indirect", { side: built.side, name });
    return aliasesIn(own, (symbol) => isNamed(symbol.name, name)).filter((alias) => ran.includes(alias));
  };
}

/** The project's own symbol of that name replaces a library's. */
function isIndirect(name: string, own: ElfSymbol[], foreign: ElfSymbol[]): boolean {
  const symbols = own.some((symbol) => symbol.name === name) ? own : [...own, ...foreign];
  return symbols.some((symbol) => symbol.isIndirect && isNamed(symbol.name, name));
}

/** Every name of the symbols that are wanted. Of several names for one address, valgrind knows only one. */
function aliasesIn(tables: ElfSymbol[][], isWanted: (symbol: ElfSymbol) => boolean): string[] {
  return tables.flatMap((symbols) => {
    const addresses = new Set(symbols.filter(isWanted).map(({ address }) => address));
    return symbols.filter(({ address }) => addresses.has(address)).map(({ name }) => withoutVersion(name));
  });
}
