// From addresses to source: lines, inlined functions, and where each function begins and ends. It is all read from
// DWARF, through binutils: https://sourceware.org/binutils/docs/binutils/addr2line.html
import { memoize, textKeeper } from "../model/collections.js";
import type { Frame } from "../model/profile.js";
import { unqualifiedName } from "../profile/names.js";
import { attempt } from "../system/process.js";

/** A function's first and last line. */
export type Extent = [first: number, last: number];

/** A row of the line table. It names its file without the folder. */
export interface TableRow {
  name: string;
  line: number;
  address: number;
}

export const OFFLINE = { DEBUGINFOD_URLS: undefined };

/** For each address, the function that it is in and those that this was inlined into, innermost first. */
export async function framesAt(binary: string, addresses: number[], prefix = ""): Promise<Map<number, Frame[]>> {
  if (addresses.length === 0) return new Map();
  const input = addresses.map((address) => `${address.toString(16)}\n`).join("");
  const options = ["--addresses", "--functions", "--inlines", "--demangle", "-e", binary];
  return parseFrames((await attempt(`${prefix}addr2line`, options, { input, env: OFFLINE })) ?? "");
}

/** Of the function that a frame is in: from its declared line to its last in the line table. */
export async function extentOf(binary: string, frame: Frame): Promise<Extent | null> {
  const [table, entries] = await Promise.all([lineTableOf(binary), dump(binary, "info")]);
  const addresses = new Set(table.map(({ address }) => address));
  const lines = [...(await framesAt(binary, [...addresses])).values()]
    .flat()
    .filter((other) => other.function === frame.function && other.file === frame.file && other.line > 0)
    .map(({ line }) => line)
    .sort((a, b) => a - b);
  const [lowest, last] = [lines[0], lines.at(-1)];
  if (lowest === undefined || last === undefined) return null;
  // Overloads and statics share a name, so it is the nearest declaration above its code.
  const declared = declaredLines(entries ?? "", unqualifiedName(frame.function)).filter((line) => line <= lowest);
  return [declared.length > 0 ? Math.max(...declared) : lowest, last];
}

export async function lineTableOf(binary: string): Promise<TableRow[]> {
  const rows = ((await dump(binary, "decodedline")) ?? "").matchAll(/^(\S.*?) +(\d+) +(0x[\da-f]+|0)(?= |$)/gm);
  return Array.from(rows, ([, path = "", line, address]) => ({
    name: path.slice(path.lastIndexOf("/") + 1),
    line: Number(line),
    address: Number(address),
  }));
}

/** Neighbouring instructions mostly have the same frames, and then share one array. */
export function parseFrames(output: string): Map<number, Frame[]> {
  const keep = textKeeper();
  const framesIn = memoize((text: string): Frame[] =>
    Array.from(
      text.matchAll(/^(.+)\n(.+):(\d+|\?)(?: \(discriminator \d+\))?$/gm),
      ([, name = "", file = "", line]) => ({
        function: keep(name),
        file: keep(file),
        line: Number(line) || 0,
      }),
    ),
  );
  const [, ...pieces] = output.split(/^(0x[\da-f]+)\n/m);
  const frames = new Map<number, Frame[]>();
  for (let index = 0; index < pieces.length; index += 2)
    frames.set(Number(pieces[index]), framesIn(pieces[index + 1] ?? ""));
  return frames;
}

export function dump(binary: string, part: string, ...options: string[]): Promise<string | null> {
  return attempt("readelf", [`--debug-dump=${part}`, "--wide", ...options, binary], { env: OFFLINE });
}

/** Whether the compiler inlined a function of this name anywhere, even if that left no instruction of its own. */
export async function inlinedAmong(binary: string, names: string[]): Promise<string[]> {
  const entries = (await dump(binary, "info")) ?? "";
  return names.filter((name) => entriesOf(entries, name).some((attributes) => attributes.includes("DW_AT_inline")));
}

function declaredLines(entries: string, name: string): number[] {
  return entriesOf(entries, name).flatMap(
    (attributes) => Number(/DW_AT_decl_line.* (\w+)$/m.exec(attributes)?.[1]) || [],
  );
}

/** A method that is defined outside its class has an entry of its own, which points to the one with the name. */
function entriesOf(entries: string, name: string): string[] {
  const functions = [
    ...entries.matchAll(/^ <\d+><([\da-f]+)>: Abbrev Number: \d+ \(DW_TAG_subprogram\)\n((?: {3,}<.*\n)+)/gm),
  ];
  const isCalled = (attributes = ""): boolean =>
    /DW_AT_name\s*:(?: \(.*?\):?)* ([^<\n]+)/.exec(attributes)?.[1] === name;
  const named = new Set(functions.filter(([, , attributes]) => isCalled(attributes)).map(([, offset]) => offset));
  return functions.flatMap(([, offset, attributes = ""]) =>
    named.has(offset) || named.has(/DW_AT_specification.*<0x(\w+)>/.exec(attributes)?.[1]) ? attributes : [],
  );
}
