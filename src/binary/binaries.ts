// Questions about built files that binutils answer.
import { type ElfSymbol, parseRepeatedInstructions, parseSymbols } from "./binutils.js";
import { readRecords, readText } from "./tools.js";

export async function symbolsOf(file: string, options: string[] = []): Promise<ElfSymbol[]> {
  return parseSymbols(await readText(["nm", "--print-size", "--demangle", "--defined-only", ...options], file));
}

export async function repeatedInstructionsIn(file: string, { address, size }: ElfSymbol): Promise<Map<number, string>> {
  const range = [`--start-address=${address}`, `--stop-address=${address + size}`];
  return parseRepeatedInstructions(await readText(["objdump", "--disassemble", "--no-show-raw-insn", ...range], file));
}

/** Without the names of C++ symbols and templates, which can take hundreds of megabytes. */
export async function debugStringsOf(file: string): Promise<string | null> {
  const pieces: string[] = [];
  const command = ["readelf", "--decompress", "--string-dump=.debug_str"];
  const isWhole = await readRecords(command, file, { separator: "\n" }, (piece) =>
    pieces.push(piece.replace(/^ *\[ *\w+\] {2}(_Z|[\w~]+<).*\n/gm, "")),
  );
  return isWhole ? pieces.join("") : null;
}

export function compileUnitsOf(file: string): Promise<string> {
  return readText(["readelf", "--debug-dump=info", "--dwarf-depth=1"], file);
}

/** The names of the source files that went into it, which the symbol table holds even without debug information. */
export async function linkedFilesOf(file: string): Promise<string[]> {
  const symbols = await readText(["readelf", "--symbols", "--wide"], file);
  return [...symbols.matchAll(/ FILE .* ABS (.+)/g)].map(([, name = ""]) => name);
}

/** The symbols that an object, or a member of an archive, uses and expects in its own binary. */
export async function hiddenImportsOf(file: string): Promise<string[]> {
  const symbols = await readText(["readelf", "--symbols", "--wide"], file);
  const found = symbols.matchAll(/ GLOBAL +(?:HIDDEN|INTERNAL|PROTECTED) .*\bUND ([\w.$]+)$/gm);
  return [...new Set(Array.from(found, ([, name = ""]) => name))];
}

/** Null if readelf cannot tell. */
export async function debugSectionsOf(file: string): Promise<{ present: boolean; zstd: boolean } | null> {
  const details = await readText(["readelf", "--section-details", "--wide"], file);
  if (details === "") return null;
  // Binutils before 2.40 know zstd only by its number.
  return {
    present: /\.z?debug_(line|info)\b|\.gnu_debuglink/.test(details),
    zstd: /^\s*(ZSTD|\[<unknown>: 0x2\]),/m.test(details),
  };
}

/** The libraries that it asks the loader for, and the folders in which it says to look. */
export async function linkageOf(file: string): Promise<{ needed: string[]; rpath: string[] }> {
  const entries = await readText(["readelf", "--dynamic", "--wide"], file);
  const valuesOf = (entry: RegExp): string[] => Array.from(entries.matchAll(entry), ([, value = ""]) => value);
  const rpath = valuesOf(/\(R(?:UN)?PATH\).*?\[(.+)\]/g).flatMap((folders) => folders.split(":"));
  return { needed: valuesOf(/\(NEEDED\).*\[(.+)\]/g), rpath };
}
