// Output of `nm --format=sysv`.
import type { Section, SymbolSize } from "../../model/binary.js";
import { ensure, uniqueBy } from "../../model/collections.js";
import type { Place } from "../../model/profile.js";
import { functionName } from "../../profile/names.js";
import { readText } from "../tools.js";
import type { Headers } from "./headers.js";

export interface SizedSymbol {
  /** As the source has it. */
  name: string;
  address: number;
  size: number;
  section: string;
  isFunction: boolean;
  isLocal: boolean;
  /** With the path that the compiler recorded. */
  definition: Place | null;
}

const ROW = /^(.+?) *\|([\da-f]{8,})\| *(\S*) *\| *(\S*)\|([\da-f]{8,})\|[^|]*\|(\S+)(?:\t(.+):(\d+))?/gm;

/** Those that have a size, by address. Of several names for one thing, the public ones come first. */
export async function sizedSymbolsOf({ file, prefix }: Headers, ...options: string[]): Promise<SizedSymbol[]> {
  const command = [`${prefix}nm`, "--format=sysv", "--demangle", "--defined-only", ...options];
  const rows = (await readText(command, file)).matchAll(ROW);
  return Array.from(rows, ([, name = "", address = "", kind = "", type, size = "", section = "", path, line]) => ({
    // A static variable inside a function is `name.N`, and N changes when another is added.
    name: functionName(name).replace(/\.\d+$/, ""),
    address: Number.parseInt(address, 16),
    size: Number.parseInt(size, 16),
    section,
    isFunction: type === "FUNC",
    isLocal: /[bdrt]/.test(kind),
    definition: path ? { file: path, line: Number(line) } : null,
  })).sort((a, b) => a.address - b.address || Number(a.isLocal) - Number(b.isLocal));
}

export function sizesByName(symbols: SizedSymbol[], sections: Section[]): Map<string, SymbolSize> {
  const inRam = new Set(["*COM*", ...sections.filter(({ isInRam }) => isInRam).map(({ name }) => name)]);
  const sizes = new Map<string, SymbolSize>();
  // A C++ constructor has two symbols of one name at one address.
  for (const { name, size, section } of uniqueBy(symbols, ({ address, size, name }) => `${address} ${size} ${name}`)) {
    const total = ensure(sizes, name, () => ({ bytes: 0, ram: 0 }));
    total.bytes += size;
    if (inRam.has(section)) total.ram += size;
  }
  return sizes;
}
