// Output of `objdump --file-headers --section-headers`. For an archive it has one table for each member.
import { basename } from "node:path";
import { refusal } from "../../diagnostics/errors.js";
import { attempt, capture } from "../../system/process.js";
import { OFFLINE } from "../tools.js";

/** A binary, and the binutils that can read it. */
export interface Headers {
  file: string;
  /** What goes before `objdump` and its kin. */
  prefix: string;
  architecture: string;
  /** False for an object file or an archive. */
  isLinked: boolean;
  sections: SectionHeader[];
}

export interface SectionHeader {
  name: string;
  size: number;
  address: number;
  loadAddress: number;
  flags: string[];
}

const OPTIONS = ["--file-headers", "--section-headers", "--wide"];
const SECTION = /^ *\d+ (\S+) +([\da-f]+) +([\da-f]+) +([\da-f]+) +[\da-f]+ +2\*\*\d+ +(.*)/gm;
const FOREIGN_MEMBER = /objdump: (.+): file format not recognized/g;
const UNKNOWN = "architecture: UNKNOWN!";

/** The machine's own binutils can list any ELF file's sections, so they serve where no others know its processor. */
export async function headersOf(file: string, otherPrefixes: () => string[]): Promise<Headers> {
  const own = await capture("objdump", [...OPTIONS, file], { env: OFFLINE }).catch((error: Error) => {
    const members = Array.from(error.message.matchAll(FOREIGN_MEMBER), ([, name = ""]) => basename(name));
    throw members.length > 0 ? refusal("foreign-members", { archive: basename(file), members }) : error;
  });
  for (const prefix of own.includes(UNKNOWN) ? otherPrefixes() : []) {
    const output = await attempt(`${prefix}objdump`, [...OPTIONS, file], { env: OFFLINE });
    if (output && !output.includes(UNKNOWN)) return parseHeaders(output, file, prefix);
  }
  return parseHeaders(own, file, "");
}

function parseHeaders(output: string, file: string, prefix: string): Headers {
  const hex = (digits = ""): number => Number.parseInt(digits, 16);
  const sections = Array.from(output.matchAll(SECTION), ([, name = "", size, address, loadAddress, flags = ""]) => ({
    name,
    size: hex(size),
    address: hex(address),
    loadAddress: hex(loadAddress),
    flags: flags.split(", "),
  }));
  const architecture = /^architecture: ([^,]+)/m.exec(output)?.[1]?.replace("UNKNOWN!", "unknown") ?? process.arch;
  return { file, prefix, architecture, isLinked: /^[A-Z_, ]*\b(EXEC_P|DYNAMIC)\b/m.test(output), sections };
}
