// Questions about built files that binutils answer.
import { attempt, finish, readInPieces } from "../system/process.js";
import { type ElfSymbol, parseRepeatedInstructions, parseSymbols } from "./binutils.js";
import { OFFLINE } from "./dwarf.js";

export async function symbolsOf(file: string): Promise<ElfSymbol[]> {
  return parseSymbols((await finish("nm", ["--print-size", "--demangle", "--defined-only", file])).stdout.toString());
}

export async function repeatedInstructionsIn(file: string, { address, size }: ElfSymbol): Promise<Map<number, string>> {
  const range = [`--start-address=${address}`, `--stop-address=${address + size}`];
  return parseRepeatedInstructions(
    (await attempt("objdump", ["--disassemble", "--no-show-raw-insn", ...range, file], { env: OFFLINE })) ?? "",
  );
}

/** Without the names of C++ symbols and templates, which can take hundreds of megabytes. */
export async function debugStringsOf(file: string): Promise<string> {
  const pieces: string[] = [];
  const command = ["readelf", "--decompress", "--string-dump=.debug_str", file];
  const isWhole = await readInPieces(command, { env: OFFLINE, separator: "\n" }, (piece) =>
    pieces.push(piece.replace(/^ *\[ *\w+\] {2}(_Z|[\w~]+<).*\n/gm, "")),
  );
  return isWhole ? pieces.join("") : "";
}

export async function compileUnitsOf(file: string): Promise<string> {
  return (await attempt("readelf", ["--debug-dump=info", "--dwarf-depth=1", file], { env: OFFLINE })) ?? "";
}

/** The names of the source files that went into it, which the symbol table holds even without debug information. */
export async function linkedFilesOf(file: string): Promise<string[]> {
  const symbols = (await attempt("readelf", ["--symbols", "--wide", file], { env: OFFLINE })) ?? "";
  return [...symbols.matchAll(/ FILE .* ABS (.+)/g)].map(([, name = ""]) => name);
}

export async function debugSectionsOf(file: string): Promise<{ present: boolean; zstd: boolean }> {
  const details = (await attempt("readelf", ["--section-details", "--wide", file], { env: OFFLINE })) ?? "";
  // Binutils before 2.40 know zstd only by its number.
  return {
    present: /\.z?debug_(line|info)\b|\.gnu_debuglink/.test(details),
    zstd: /^\s*(ZSTD|\[<unknown>: 0x2\]),/m.test(details),
  };
}

/** The libraries that it asks the loader for. */
export async function neededBy(file: string): Promise<string[]> {
  const entries = (await attempt("readelf", ["--dynamic", "--wide", file], { env: OFFLINE })) ?? "";
  return [...entries.matchAll(/\(NEEDED\).*\[(.+)\]/g)].map(([, name = ""]) => name);
}
