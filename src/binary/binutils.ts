// Output of readelf, nm and objdump: https://sourceware.org/binutils/docs/binutils/

export interface ElfSymbol {
  name: string;
  address: number;
  size: number;
  /** An IFUNC. */
  isIndirect: boolean;
}

/** Of `nm --print-size --demangle`. */
export function parseSymbols(output: string): ElfSymbol[] {
  return [...output.matchAll(/^([\da-f]+) ([\da-f]{8,}) (\S) (.+)$/gm)].map(
    ([, address = "", size = "", type, name = ""]) => ({
      name,
      address: Number.parseInt(address, 16),
      size: Number.parseInt(size, 16),
      isIndirect: type === "i",
    }),
  );
}

/** The `-O` that each compiler run ended up with, from any text that holds producers, such as `.debug_str`. */
export function parseOptimisationLevels(output: string): string[] {
  const producers = output.match(/(GNU C\S* \d|clang version \d).*/g) ?? [];
  // Without recorded switches a producer says nothing about its level.
  return producers.filter((text) => / -g/.test(text)).map((text) => optimisationLevel(text.split(" ")) ?? "-O0");
}

/** Of `readelf --debug-dump=info --dwarf-depth=1`. */
export function parseCompileUnits(output: string): { name: string; level: string; producer: string }[] {
  return output.split("DW_TAG_compile_unit").flatMap((unit) => {
    const name = /DW_AT_name\s*: (?:\(.*?\): )?(.*)/.exec(unit)?.[1];
    const [level] = parseOptimisationLevels(unit);
    const producer = /DW_AT_producer.*/.exec(unit)?.[0] ?? "";
    return name && level ? [{ name, level, producer }] : [];
  });
}

export function optimisationLevel(flags: string[]): string | undefined {
  return flags.findLast((flag) => /^-O(\d*|s|z|g|fast)$/.test(flag))?.replace(/^-O$/, "-O1");
}

/** Of `objdump --disassemble`: the string instructions that repeat, by address. */
export function parseRepeatedInstructions(output: string): Map<number, string> {
  const found = output.matchAll(/^\s*([\da-f]+):\s.*\b(rep(?:n?z)? (?:movs|stos|cmps|scas))/gm);
  return new Map([...found].map(([, address = "", name = ""]) => [Number.parseInt(address, 16), name]));
}
