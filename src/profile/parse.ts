// Cachegrind's format is a subset of callgrind's: https://valgrind.org/docs/manual/cl-format.html
// Neither tells a line that a macro expanded to from the line that used the macro.
import { HotlineError } from "../model/errors.js";
import { type Block, type Call, LIBRARY, type Place, type Profile } from "../model/profile.js";
import { readComment, type Words } from "./tracer-comments.js";

/** Turns a path from debug information into a profile's name for that file. */
export type FileNamer = (path: string) => string;

type Kind = "file" | "function" | "object";

const [LINE_FEED, SPACE, HASH, STAR, PLUS, MINUS, DOT, ZERO, NINE] = [10, 32, 35, 42, 43, 45, 46, 48, 57];
const [LETTER_A, LETTER_X] = [97, 120];

/** `lostLines` has, by function, the line for its instructions that have none. */
export function parseProfile(
  content: Uint8Array,
  source: string,
  nameFile: FileNamer,
  lostLines = new Map<string, Place>(),
): Profile {
  return new Parser(
    Buffer.from(content.buffer, content.byteOffset, content.length),
    source,
    nameFile,
    lostLines,
  ).parse();
}

class Parser {
  private readonly profile: Profile = { events: [], blocks: [], calls: [] };
  private readonly aliases: Record<Kind, Map<string, string>> = {
    file: new Map(),
    function: new Map(),
    object: new Map(),
  };
  private readonly words: Words = { text: () => this.readWord(), number: () => this.readNumber() };
  private offset = 0;
  private lineEnd = 0;
  private lineNumber = 0;

  private totals: number[] = [];
  private checked = false;
  private hasAddresses = false;
  private object = "";
  private file = LIBRARY;
  private function: string | null = null;
  private address = 0;
  private line = 0;
  private block: Block | null = null;
  private nextCall: Partial<Call> = {};

  constructor(
    private readonly bytes: Buffer,
    private readonly source: string,
    private readonly nameFile: FileNamer,
    private readonly lostLines: Map<string, Place>,
  ) {}

  parse(): Profile {
    while (this.offset < this.bytes.length) {
      this.lineNumber++;
      this.lineEnd = this.bytes.indexOf(LINE_FEED, this.offset);
      if (this.lineEnd < 0) this.fail("the profile is cut short in this line");
      const first = this.bytes[this.offset] ?? 0;
      if (isDigit(first) || first === PLUS || first === MINUS || first === STAR) this.readCosts();
      else if (first === HASH) this.readComment();
      else this.readText(this.bytes.toString("utf8", this.offset, this.lineEnd));
      this.offset = this.lineEnd + 1;
    }
    if (!this.checked) this.fail("the profile is cut short: its total is missing");
    return this.profile;
  }

  private readComment(): void {
    const { file, line, object } = this;
    readComment(this.profile, this.words, { file, line, object, function: this.function ?? "" });
  }

  private readText(text: string): void {
    const [, key, value = ""] = /^(\w+)[=:] ?(.*)$/s.exec(text) ?? [];
    if (key === "fl" || key === "fi" || key === "fe") this.file = this.expand("file", value);
    else if (key === "fn") this.function = this.expand("function", value);
    else if (key === "ob") this.object = this.expand("object", value);
    else if (key === "cfi" || key === "cfl") this.nextCall.calleeFile = this.expand("file", value);
    else if (key === "cfn") this.nextCall.callee = this.expand("function", value);
    else if (key === "cob") this.nextCall.calleeObject = this.expand("object", value);
    else if (key === "calls") this.readTarget(value);
    else if (key === "positions") this.hasAddresses = value.includes("instr");
    else if (key === "events") this.readEvents(value.trim().split(/\s+/));
    // Callgrind opens with a summary that is only an estimate, and closes with totals.
    else if (key === "totals" || (key === "summary" && this.function !== null)) this.check(value);
    else if (key === "cmd") this.skipCommand();
    else if (key === undefined && text.trim()) this.fail("this is no line of a profile");
    if (key?.startsWith("f") || key === "ob") this.block = null;
  }

  /** A command of several lines is written as it is. */
  private skipCommand(): void {
    const ends = ["\nevents: ", "\npart: "].map((next) => this.bytes.indexOf(next, this.lineEnd));
    const end = Math.min(...ends.filter((at) => at >= 0));
    for (; this.lineEnd < end && end !== Infinity; this.lineNumber++) {
      this.lineEnd = this.bytes.indexOf(LINE_FEED, this.lineEnd + 1);
    }
  }

  private readTarget(value: string): void {
    const [count = "", address = ""] = value.split(" ");
    const start = /^[-+*]/.test(address) ? this.address : 0;
    const distance = Number(address.replace(/^[-+*]/, ""));
    this.nextCall.count = Number.parseInt(count, 10);
    this.nextCall.calleeAddress = this.hasAddresses ? start + (address[0] === "-" ? -distance : distance) : 0;
  }

  private readEvents(events: string[]): void {
    if (events[0] !== "Ir") this.fail("the first event is not Ir");
    this.profile.events = events;
    this.totals = events.map(() => 0);
  }

  private readCosts(): void {
    if (this.function === null || this.totals.length === 0) this.fail("costs come before their events and function");
    if (this.hasAddresses) this.address = this.readPosition(this.address);
    this.line = this.readPosition(this.line);
    this.checked = false;
    if (this.nextCall.count !== undefined) {
      this.readCall(this.function);
      return;
    }
    const block = this.block ?? this.openBlock(this.function);
    block.lines.push(this.line || this.placeIn(this.function).line);
    if (this.hasAddresses && block.file !== LIBRARY) block.addresses.push(this.address);
    for (let event = 0; event < this.totals.length; event++) {
      const count = this.readNumber();
      (block.events[event - 1] ?? block.instructions).push(count);
      this.totals[event] = (this.totals[event] ?? 0) + count;
    }
  }

  private readCall(caller: string): void {
    const { object, address } = this;
    const { file, line } = this.placeIn(caller);
    const { callee, calleeObject = object, calleeFile = this.file, calleeAddress = 0, count = 0 } = this.nextCall;
    if (callee === undefined) this.fail("a call names no function");
    const instructions = this.readNumber();
    this.profile.calls.push({
      caller,
      object,
      file,
      line,
      address,
      inlining: undefined,
      callee,
      calleeAddress,
      calleeObject,
      calleeFile: calleeFile === LIBRARY ? (this.lostLines.get(callee)?.file ?? LIBRARY) : calleeFile,
      count,
      instructions,
    });
    this.nextCall = {};
  }

  private openBlock(name: string): Block {
    const { object } = this;
    const { file } = this.placeIn(name);
    const events = this.totals.slice(1).map((): number[] => []);
    this.block = { file, function: name, object, lines: [], instructions: [], events, addresses: [] };
    this.profile.blocks.push(this.block);
    return this.block;
  }

  private placeIn(name: string): Place {
    const { file, line } = this;
    return (file === LIBRARY && line === 0 && this.lostLines.get(name)) || { file, line };
  }

  private readPosition(previous: number): number {
    const sign = this.bytes[this.offset];
    if (sign !== STAR && sign !== PLUS && sign !== MINUS) return this.readNumber();
    this.offset += sign === STAR ? 2 : 1;
    return sign === STAR ? previous : previous + (sign === PLUS ? 1 : -1) * this.readNumber();
  }

  private readWord(): string {
    const start = this.offset;
    while (this.offset < this.lineEnd && this.bytes[this.offset] !== SPACE) this.offset++;
    return this.bytes.toString("latin1", start, Math.min(this.offset++, this.lineEnd));
  }

  /** Columns of zeros may be missing at the end of a line. */
  private readNumber(): number {
    const { bytes, lineEnd } = this;
    let at = this.offset;
    while (bytes[at] === SPACE) at++;
    const base = bytes[at] === ZERO && bytes[at + 1] === LETTER_X ? 16 : 10;
    let value = 0;
    for (at += base === 16 ? 2 : 0; at < lineEnd && bytes[at] !== SPACE; at++) {
      const byte = bytes[at] ?? 0;
      if (isDigit(byte)) value = value * base + (byte - ZERO);
      else if (byte >= LETTER_A && byte - LETTER_A + 10 < base) value = value * base + (byte - LETTER_A + 10);
      else if (byte !== DOT) this.fail("a count is not a number");
    }
    this.offset = at + 1;
    return value;
  }

  private check(declared: string): void {
    const expected = declared.trim().split(/\s+/).map(Number);
    for (const [event, total] of this.totals.entries()) {
      const stated = expected[event] ?? 0;
      if (total !== stated) this.fail(`the lines add up to ${total} ${this.profile.events[event]}, not to ${stated}`);
    }
    this.checked = this.totals.length > 0;
  }

  /** `(7) name` gives a name a number, and `(7)` uses it. */
  private expand(kind: Kind, value: string): string {
    const known = this.aliases[kind].get(value);
    if (known !== undefined) return known;
    const [, alias, written] = /^(\(\d+\))(?: (.*))?$/s.exec(value) ?? [];
    if (alias && written === undefined) this.fail(`${kind} ${alias} was never named`);
    const name = this.nameOf(kind, written ?? value);
    if (alias) this.aliases[kind].set(alias, name);
    return name;
  }

  /** Callgrind marks a recursive call as `name'2`. */
  private nameOf(kind: Kind, written: string): string {
    if (kind === "file") return this.nameFile(written);
    return kind === "function" ? written.replace(/'\d+$/, "") : written;
  }

  private fail(problem: string): never {
    const advice = "Check that the disk is not full and that nothing killed valgrind.";
    throw new HotlineError(`${this.source}:${Math.max(1, this.lineNumber)}: ${problem}. ${advice}`);
  }
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= NINE;
}
