// All that is read from a binary for its size.
import { basename, join } from "node:path";
import type { Anatomy, BinarySize, Image } from "../../model/binary.js";
import { LIBRARY, type Place } from "../../model/profile.js";
import type { FileNamer } from "../../profile/parse.js";
import { isBinary } from "../../system/files.js";
import { OwnedFolder } from "../../system/owned-folder.js";
import { attempt } from "../../system/process.js";
import { hiddenImportsOf } from "../binaries.js";
import { bytesOf } from "./bytes.js";
import { type Headers, headersOf } from "./headers.js";
import { imageOf } from "./image.js";
import { routinesOf } from "./routines.js";
import { spansOf } from "./spans.js";
import { type SizedSymbol, sizedSymbolsOf, sizesByName } from "./symbols.js";
import { typesOf } from "./types.js";

/** Each includes those before it, and takes longer. */
export const DEPTHS = ["totals", "symbols", "anatomy"] as const;
export type Depth = (typeof DEPTHS)[number];

/** What the build knows of a binary. */
export interface Origin {
  /** Those of the cross toolchains that may have made it. */
  prefixes: () => string[];
  /** The text of the linker's map, or empty. */
  map: string;
  nameFile: FileNamer;
}

const WITH_LINES = "--line-numbers";
const SCRIPT = "stand-ins.ld";
const LINK_ANYTHING = [
  ...["--unresolved-symbols=ignore-all", "--allow-multiple-definition", "--noinhibit-exec", "--no-relax"],
  ...["--entry=0", "--whole-archive"],
];

export async function sizeOf(file: string, depth: Depth, { prefixes, map, nameFile }: Origin): Promise<BinarySize> {
  const headers = await headersOf(file, prefixes);
  const image = await imageOf(headers, map);
  const listing = depth === "totals" ? [] : sizedSymbolsOf(headers, ...(depth === "anatomy" ? [WITH_LINES] : []));
  const readCopy = async (copy: Headers) =>
    anatomyOf(copy, sizedSymbolsOf(copy, WITH_LINES), { image, linked: await imageOf(copy, "") }, nameFile);
  const read = () =>
    headers.isLinked ? anatomyOf(headers, listing, { image, linked: image }, nameFile) : whenLinked(headers, readCopy);
  const [symbols, anatomy] = await Promise.all([listing, depth === "anatomy" ? read() : null]);
  return { ...image, symbols: sizesByName(symbols, image.sections), anatomy };
}

/** In an object, every section starts at 0 and no call has its target yet. Linking a copy settles both. */
async function whenLinked<T>(headers: Headers, read: (linked: Headers) => Promise<T>): Promise<T | null> {
  const { file, prefix, architecture } = headers;
  return OwnedFolder.scratch(async (scratch) => {
    const output = join(scratch.root, basename(file));
    // No option lets a hidden symbol stay undefined, such as C++'s `__dso_handle`.
    const standIns = (await hiddenImportsOf(file)).map((name) => `PROVIDE("${name}" = 0);\n`);
    scratch.write(SCRIPT, standIns.join(""));
    const inputs = standIns.length > 0 ? [file, join(scratch.root, SCRIPT)] : [file];
    // The rows of code at 0 would be taken for those of code that was dropped.
    const place = architecture.startsWith("avr") ? ["-Ttext=0x100"] : [];
    const emulations = (await attempt(`${prefix}ld`, ["-V"]))?.match(/(?<=^ {3})\w+$/gm) ?? [];
    for (const choice of [[], ...emulations.map((name) => ["-m", name])]) {
      const said = await attempt(`${prefix}ld`, [...choice, ...place, ...LINK_ANYTHING, ...inputs, "-o", output]);
      // Some emulations write for Windows.
      const linked = said !== null && isBinary(output) && (await headersOf(output, () => [prefix]));
      if (linked && family(linked.architecture) === family(architecture)) return read(linked);
    }
    return null;
  });
}

const family = (architecture: string): string => architecture.replace(/^(arm|avr).*/, "$1");

/** `headers` and `all` are of a linked file, and `image` is of the one that was built. */
async function anatomyOf(
  headers: Headers,
  all: SizedSymbol[] | Promise<SizedSymbol[]>,
  { image, linked }: { image: Image; linked: Image },
  nameFile: FileNamer,
): Promise<Anatomy> {
  const listing = Promise.resolve(all).then(withoutOverlaps);
  const functions = listing.then((symbols) => symbols.filter(({ isFunction }) => isFunction));
  const [symbols, spans, routines, types] = await Promise.all([
    listing,
    spansOf(headers),
    functions.then((found) => routinesOf(headers, found, nameFile)),
    typesOf(headers),
  ]);
  const definitions = symbols.flatMap(({ name, definition }): [string, Place][] => {
    const file = nameFile(definition?.file ?? LIBRARY);
    return definition && file !== LIBRARY ? [[name, { file, line: definition.line }]] : [];
  });
  return {
    ...bytesOf(image, { symbols, spans, linked }, nameFile),
    definitions: new Map(definitions),
    routines,
    types,
  };
}

/** Aliases, and labels inside other symbols, would count bytes twice. Thread-local ones have offsets for addresses. */
function withoutOverlaps(symbols: SizedSymbol[]): SizedSymbol[] {
  const ends = new Map<string, number>();
  return symbols.filter(({ address, size, section }) => {
    if (address < (ends.get(section) ?? 0) || section.startsWith("*")) return false;
    ends.set(section, address + size);
    return true;
  });
}
