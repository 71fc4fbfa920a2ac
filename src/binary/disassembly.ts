// Output of `objdump --disassemble`: https://sourceware.org/binutils/docs/binutils/objdump.html
import { createHash } from "node:crypto";
import { memoizeText } from "../model/collections.js";
import type { Instruction } from "../model/profile.js";
import { functionName, qualifiedName } from "../profile/names.js";
import { readRecords } from "./tools.js";

/** This much around each address is read too, so that its symbol is seen whole. */
const MARGIN = 1 << 16;
/** Starting objdump again costs more than reading a smaller gap. */
const LARGEST_GAP = 1 << 19;

const SYMBOL = /^[\da-f]+ <(.*)>:$/m;
/** An address with the symbol that it lies in. On x86 that of a relative operand follows in a comment. */
const TARGET = /(\s+(?:#|\/\/) )?\b[\da-f]+ <(.+?)([+-]0x[\da-f]+)?>$/;

/** The instructions at these addresses. Empty if objdump cannot read the binary. */
export async function disassemble(binary: string, addresses: number[]): Promise<Map<number, Instruction>> {
  const instructions = new Map<number, Instruction>();
  const read = readerInto(instructions, new Set(addresses));
  for (const [start, stop] of rangesAround(addresses)) {
    const range = [`--start-address=${start}`, `--stop-address=${stop}`];
    const command = ["objdump", "--disassemble", "--no-show-raw-insn", "--demangle", ...range];
    if (!(await readRecords(command, binary, { separator: "\n\n" }, read))) return new Map();
  }
  return instructions;
}

function rangesAround(addresses: number[]): [start: number, stop: number][] {
  const ranges: [number, number][] = [];
  for (const address of addresses.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && address - last[1] < LARGEST_GAP) last[1] = address + MARGIN;
    else ranges.push([Math.max(0, address - MARGIN), address + MARGIN]);
  }
  return ranges;
}

/** It takes pieces that hold whole symbols. */
function readerInto(instructions: Map<number, Instruction>, wanted: Set<number>): (piece: string) => void {
  const fullName = memoizeText(functionName);
  const shortName = memoizeText((symbol) => qualifiedName(symbol.replace(/@plt$/, "")));
  const tidy = memoizeText((text) => text.replace(/\s+/g, " "));
  const readSymbol = (symbol: string, body: string): void => {
    const rows = rowsIn(body);
    if (!rows.some(({ at }) => wanted.has(at))) return;
    const exact = (target: string, offset: string): string => (target === symbol ? "" : fullName(target)) + offset;
    const short = (target: string, offset: string): string => (target === symbol && offset ? "…" : shortName(target));
    // What follows the last instruction that can run is padding, which depends on where the symbol lies.
    const code = rows.slice(0, rows.findLastIndex(({ text }) => !/\bnop|^xchg +%ax,%ax|^int3|^udf/.test(text)) + 1);
    const isWhole = !/\+0x[\da-f]+$/.test(symbol) && (rows.at(-1)?.at ?? 0) - (rows[0]?.at ?? 0) < MARGIN - 16;
    const hash = createHash("sha256").update(code.map(({ text }) => withoutAddresses(text, exact)).join("\n"));
    const digest = isWhole ? hash.digest("hex").slice(0, 16) : "";
    for (const { at, text } of rows) {
      if (wanted.has(at)) instructions.set(at, { text: tidy(withoutAddresses(text, short)), digest });
    }
  };
  return (piece) => {
    const parts = piece.split(SYMBOL);
    for (let at = 1; at < parts.length; at += 2) readSymbol(parts[at] ?? "", parts[at + 1] ?? "");
  };
}

function rowsIn(body: string): { at: number; text: string }[] {
  const rows = [];
  for (const line of body.split("\n")) {
    const colon = line.indexOf(":\t");
    if (colon > 0) rows.push({ at: Number.parseInt(line, 16), text: line.slice(colon + 2) });
  }
  return rows;
}

function withoutAddresses(text: string, nameOf: (symbol: string, offset: string) => string): string {
  const found = text.endsWith(">") && TARGET.exec(text);
  if (!found) return text.trimEnd();
  const [, comment, symbol = "", offset = ""] = found;
  const [before, name] = [text.slice(0, found.index), nameOf(symbol, offset)];
  return comment ? before.replace(/-?0x[\da-f]+(?=\(%rip\))/, () => name) : before + name;
}
