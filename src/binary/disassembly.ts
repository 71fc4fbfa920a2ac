// Output of `objdump --disassemble`: https://sourceware.org/binutils/docs/binutils/objdump.html
import { createHash } from "node:crypto";
import { memoize, textKeeper } from "../model/collections.js";
import type { Instruction } from "../model/profile.js";
import { functionName, qualifiedName } from "../profile/names.js";
import { attempt } from "../system/process.js";
import { OFFLINE } from "./dwarf.js";

/** This much around each address is read too, so that its symbol is seen whole. */
const MARGIN = 1 << 16;
/** Starting objdump again costs more than reading a smaller gap. */
const LARGEST_GAP = 1 << 19;

const SYMBOL = /^[\da-f]+ <(.*)>:$/m;
/** An address with the symbol that it lies in. On x86 that of a relative operand follows in a comment. */
const TARGET = /(\s+(?:#|\/\/) )?\b[\da-f]+ <(.+?)([+-]0x[\da-f]+)?>$/;

/** The instructions at these addresses. Empty if objdump cannot read the binary. */
export async function disassemble(binary: string, addresses: number[]): Promise<Map<number, Instruction>> {
  const wanted = new Set(addresses);
  const outputs: string[] = [];
  for (const [start, stop] of rangesAround(addresses)) {
    const range = [`--start-address=${start}`, `--stop-address=${stop}`];
    const options = ["--disassemble", "--no-show-raw-insn", "--demangle", ...range, binary];
    outputs.push((await attempt("objdump", options, { env: OFFLINE })) ?? "");
  }
  return parseDisassembly(outputs.join("\n"), wanted);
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

export function parseDisassembly(output: string, wanted: Set<number>): Map<number, Instruction> {
  const instructions = new Map<number, Instruction>();
  const shortName = memoize((symbol: string) => qualifiedName(symbol.replace(/@plt$/, "")));
  const keep = textKeeper();
  const tidy = memoize((text: string) => keep(text.replace(/\s+/g, " ")));
  const pieces = output.split(SYMBOL);
  for (let index = 1; index < pieces.length; index += 2) {
    const [symbol = "", body = ""] = pieces.slice(index, index + 2);
    const rows = rowsIn(body);
    if (!rows.some(({ at }) => wanted.has(at))) continue;
    const exact = (target: string, offset: string): string => (target === symbol ? "" : functionName(target)) + offset;
    const short = (target: string, offset: string): string => (target === symbol && offset ? "…" : shortName(target));
    // What follows the last instruction that can run is padding, which depends on where the symbol lies.
    const code = rows.slice(0, rows.findLastIndex(({ text }) => !/\bnop|^xchg +%ax,%ax|^int3|^udf/.test(text)) + 1);
    const isWhole = !/\+0x[\da-f]+$/.test(symbol) && (rows.at(-1)?.at ?? 0) - (rows[0]?.at ?? 0) < MARGIN - 16;
    const hash = createHash("sha256").update(code.map(({ text }) => withoutAddresses(text, exact)).join("\n"));
    const digest = isWhole ? hash.digest("hex").slice(0, 16) : "";
    for (const { at, text } of rows) {
      if (wanted.has(at)) instructions.set(at, { text: tidy(withoutAddresses(text, short)), digest });
    }
  }
  return instructions;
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
