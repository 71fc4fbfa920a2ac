// From addresses to source: lines, inlined functions, and where each function begins and ends. It is all read from
// DWARF, through binutils: https://sourceware.org/binutils/docs/binutils/addr2line.html
import { memoize, memoizeText, textKeeper } from "../model/collections.js";
import type { Frame } from "../model/profile.js";
import { unqualifiedName } from "../profile/names.js";
import { demanglerOf } from "./demangle.js";
import { lineTableOf } from "./line-table.js";
import { dump, readRecords } from "./tools.js";

/** A function's first and last line. */
export type Extent = [first: number, last: number];

const FRAME = /^(.+)\n(.+):(\d+|\?)(?: \(discriminator \d+\))?$/gm;
const FUNCTION_ENTRY = /^ <\d+><([\da-f]+)>: Abbrev Number: \d+ \(DW_TAG_subprogram\)\n((?: {3,}<.*\n)+)/gm;
/** Without template arguments. */
const NAME = /DW_AT_name\s*:(?: \(.*?\):?)* (operator\W+?(?= ?<\w|$)|[^<\n]+)/m;

/**
 * For each address, the function that it is in and those that this was inlined into, innermost first. Neighbouring
 * instructions mostly have the same frames, and then share one array. Equal frames are one object, as a template's long
 * name is stored once for each object that has it.
 *
 * Addr2line gives an inlined static C++ function the name of the symbol that holds it: when first asked about that copy, and
 * always if the copy begins the symbol.
 */
export async function framesAt(binary: string, addresses: number[], prefix = ""): Promise<Map<number, Frame[]>> {
  const frames = new Map<number, Frame[]>();
  if (addresses.length === 0) return frames;
  const keep = textKeeper();
  const frameOf = memoizeText((name) =>
    memoize((file: string) => memoize((line: number): Frame => ({ function: name, file, line }))),
  );
  const framesIn = memoizeText((text) =>
    Array.from(text.matchAll(FRAME), ({ 1: name = "", 2: file = "", 3: line }) =>
      frameOf(name)(keep(file))(Number(line) || 0),
    ),
  );
  const input = addresses.map((address) => `${address.toString(16)}\n`).join("");
  const command = [`${prefix}addr2line`, "--addresses", "--functions", "--inlines", "-e"];
  const isWhole = await readRecords(command, binary, { input, separator: "\n0x" }, (piece) => {
    const parts = piece.split(/^(0x[\da-f]+)\n/m);
    for (let at = 1; at < parts.length; at += 2) frames.set(Number(parts[at]), framesIn(parts[at + 1] ?? ""));
  });
  if (!isWhole) return new Map();
  // Addr2line would demangle for every address, and print several times as much.
  const distinct = [...new Set([...new Set(frames.values())].flat())];
  const demangle = await demanglerOf(distinct.map((frame) => frame.function));
  for (const frame of distinct) frame.function = demangle(frame.function);
  return frames;
}

/** Of the function that a frame is in: from its declared line to its last in the line table. */
export async function extentOf(binary: string, frame: Frame): Promise<Extent | null> {
  const name = unqualifiedName(frame.function);
  const [table, entries] = await Promise.all([lineTableOf(binary), entriesOf(binary, [name])]);
  const addresses = new Set(table.map(({ address }) => address));
  // Overloads and statics share a name, so its lines end where the next of them is declared.
  const declared = entries.flatMap(({ line }) => line || []);
  const first = Math.max(0, ...declared.filter((line) => line <= frame.line));
  const next = Math.min(...declared.filter((line) => line > frame.line));
  const lines = [...(await framesAt(binary, [...addresses])).values()]
    .flat()
    .filter((other) => other.function === frame.function && other.file === frame.file)
    .map(({ line }) => line)
    .filter((line) => line > 0 && line >= first && line < next)
    .sort((a, b) => a - b);
  const [lowest, last] = [lines[0], lines.at(-1)];
  return lowest && last ? [first || lowest, last] : null;
}

/** The functions of these names that the compiler inlined anywhere, even if that left no instruction of their own. */
export async function inlinedAmong(binary: string, names: string[]): Promise<FunctionEntry[]> {
  return (await entriesOf(binary, names)).filter(({ isInlined }) => isInlined);
}

interface FunctionEntry {
  name: string | undefined;
  /** Where it is declared, or 0. */
  line: number;
  isInlined: boolean;
}

/** A method that is defined outside its class has an entry of its own, which points to the one with the name. */
async function entriesOf(binary: string, names: string[]): Promise<FunctionEntry[]> {
  const named = new Map<number, FunctionEntry>();
  const pointing: (FunctionEntry & { target: number })[] = [];
  await dump(binary, "info", (piece) => {
    for (const { 1: offset, 2: attributes = "" } of piece.matchAll(FUNCTION_ENTRY)) {
      const written = NAME.exec(attributes)?.[1];
      const entry = {
        name: names.find((name) => name === written),
        line: Number(/DW_AT_decl_line.* (\w+)$/m.exec(attributes)?.[1]) || 0,
        isInlined: attributes.includes("DW_AT_inline"),
      };
      const target = Number(/DW_AT_specification.*<(0x\w+)>/.exec(attributes)?.[1]);
      if (entry.name) named.set(Number(`0x${offset}`), entry);
      else if (target) pointing.push({ ...entry, target });
    }
  });
  const defined = pointing.map(({ target, ...entry }) => {
    const { name, line = 0 } = named.get(target) ?? {};
    return { ...entry, name, line: entry.line || line };
  });
  return [...named.values(), ...defined.filter(({ name }) => name)];
}
