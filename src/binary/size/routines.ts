// Each function's frame and callees, from its machine code: x86, ARM, arm64, RISC-V and AVR.
import type { Routine } from "../../model/binary.js";
import { sum } from "../../model/collections.js";
import { LIBRARY } from "../../model/profile.js";
import type { FileNamer } from "../../profile/parse.js";
import { dump, readRecords } from "../tools.js";
import { parseUnwinding, type Unwinding } from "./frames.js";
import type { Headers } from "./headers.js";
import type { SizedSymbol } from "./symbols.js";

type Code = { address: number; text: string; usesPointer: boolean }[];

interface Disassembly {
  /** By address. */
  rows: Code;
  /** The address of each symbol. */
  labels: Map<string, number>;
}

/** Only the instructions that can call, jump or move the stack pointer. */
const ROW =
  /^ *([\da-f]+):\t(?:notrack |bnd )?((?:r?call|e?icall|r?j|b|[ct]bn?z|(?:sub|add|mov)\S*\s+(?:sp,|[$%]\w+,%[re]sp)).*)/gm;
const LABEL = /^([\da-f]+) <(.+)>:$/gm;
const CALL = /^(r?call[lq]?|blx?(eq|ne|cs|cc|mi|pl|hi|ls|ge|lt|gt|le)?|jal|jalr)\s/;
const BRANCH = /^(r?j\w*|b(?!ic|fi|fc|fx|t|s)[\w.]*|[ct]bn?z)\s/;
const TARGET = /\b(?:0x)?([\da-f]+) <([^+-]+?)(@plt)?>$/;
const POINTER_CALL = /^(call[lq]?\s+\*[^@]*|blx\w*\s+(r\d+|ip|sl|fp|lr)|blr\s.*|jalr\s[^<]*|e?icall\s*)$/;
const POINTER_JUMP = /^(jmp[lq]?\s+\*[^@,]*|bx\w*\s+(r\d+|ip|sl|fp)|br\s.*|jr\s[^<]*)$/;
/** A `switch` adds its table's address last. Thumb for ARMv4T returns through any register that it has popped. */
const BEFORE_OTHER_JUMP = /^(add|pop\s+\{r\d\}|lw\s)/;
const FIXED_GROWTH = /^(?:sub[lq]?\s+\$(\w+),%[re]sp|sub[w.]*\s+sp, (?:sp, )?#(\w+)(, lsl #12)?|addi?\s+sp,sp,-(\d+))/;
const DYNAMIC_GROWTH = /^(sub[lq]?\s+%\w+,%[re]sp|sub[w.]*\s+sp, ?sp, ?[a-z]|mov\s+sp, r[0-6]$)/;

/** `functions` are by address. */
export async function routinesOf(headers: Headers, functions: SizedSymbol[], nameFile: FileNamer): Promise<Routine[]> {
  const tables: string[] = [];
  const [disassembly, hasTables] = await Promise.all([
    disassemblyOf(headers),
    dump(headers.file, "frames-interp", (piece) => tables.push(piece)),
  ]);
  if (!disassembly) return [];
  const unwinding = parseUnwinding(hasTables ? tables.join("") : "");
  const { rows, labels } = disassembly;
  const indexOf = calleeFinder(functions, labels);
  // Thumb for ARMv4T has no call through a register, so it calls a jump through one.
  const thunks = new Set(rows.filter(({ text }) => /^bx\s+r\d/.test(text)).map(({ address }) => address));
  const callsThunk = (text: string): boolean =>
    thunks.size > 0 && thunks.has(Number.parseInt(/^bl\s+(\w+) <.*\+/.exec(text)?.[1] ?? "", 16));
  let next = 0;
  return functions.map(({ name, address, size, definition }) => {
    while ((rows[next]?.address ?? Infinity) < address) next++;
    const first = next;
    while ((rows[next]?.address ?? Infinity) < address + size) next++;
    const code = rows.slice(first, next);
    const direct = code.filter(({ text }) => text.endsWith(">") && !text.includes("+0x"));
    const targets = (kind: (text: string) => boolean): number[] => [
      ...new Set(direct.flatMap(({ text }) => (kind(text) ? (indexOf(text) ?? []) : []))),
    ];
    const source = nameFile(definition?.file ?? LIBRARY);
    return {
      name,
      file: source === LIBRARY ? null : source,
      ...frameOf(unwinding.get(address), code),
      callsPointer: code.some(({ text, usesPointer }) => usesPointer || callsThunk(text)),
      calls: targets((text) => CALL.test(text)),
      jumps: targets((text) => !CALL.test(text) && BRANCH.test(text)).filter(
        (to) => functions[to]?.address !== address,
      ),
    };
  });
}

async function disassemblyOf({ file, prefix }: Headers): Promise<Disassembly | null> {
  const rows: Code = [];
  const labels = new Map<string, number>();
  const command = [`${prefix}objdump`, "--disassemble", "--no-show-raw-insn"];
  const isWhole = await readRecords(command, file, { separator: "\n\n" }, (piece) => {
    for (const { 1: at = "", 2: name = "" } of piece.matchAll(LABEL)) labels.set(name, Number.parseInt(at, 16));
    for (const { 1: at = "", 2: text = "", index } of piece.matchAll(ROW))
      rows.push({ address: Number.parseInt(at, 16), text, usesPointer: goesThroughPointer(text, piece, index) });
  });
  return isWhole ? { rows: rows.sort((a, b) => a.address - b.address), labels } : null;
}

/** A shared library calls its own functions through stubs that have their names. */
function calleeFinder(functions: SizedSymbol[], labels: Disassembly["labels"]): (text: string) => number | undefined {
  const indices = new Map(functions.map(({ address }, index) => [address, index]));
  return (text) => {
    const [, address = "", name = "", isStub] = TARGET.exec(text) ?? [];
    return indices.get(isStub ? (labels.get(name) ?? -1) : Number.parseInt(address, 16));
  };
}

/** `index` is where the instruction's row begins in the disassembly. */
function goesThroughPointer(text: string, disassembly: string, index: number): boolean {
  const before = (): string => disassembly.slice(disassembly.lastIndexOf(":\t", index) + 2, index);
  return POINTER_CALL.test(text) || (POINTER_JUMP.test(text) && !BEFORE_OTHER_JUMP.test(before()));
}

function frameOf(unwinding: Unwinding | undefined, code: Code): Pick<Routine, "frame" | "isDynamic"> {
  const { bytes = null, pointerFrom = null } = unwinding ?? {};
  if (bytes === null || pointerFrom === null) return { frame: bytes, isDynamic: false };
  const rest = code.filter(({ address }) => address >= pointerFrom).map(({ text }) => text);
  const end = rest.findIndex((text) => CALL.test(text) || BRANCH.test(text));
  const growths = rest.slice(0, end < 0 ? undefined : end).map((text) => {
    const [, x86, arm, isShifted, riscv] = FIXED_GROWTH.exec(text) ?? [];
    return Number(x86 ?? arm ?? riscv ?? 0) * (isShifted ? 4096 : 1);
  });
  return { frame: bytes + sum(growths), isDynamic: rest.some((text) => DYNAMIC_GROWTH.test(text)) };
}
