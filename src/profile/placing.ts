// Valgrind's table of lines knows no inlining, and joins neighbours that have one line number in two files.
// So a profile with addresses is placed anew, by DWARF.
import { ensure, memoize } from "../model/collections.js";
import { type Block, type Call, type Frame, type Inlining, isProject, type Profile } from "../model/profile.js";
import type { MachineCode } from "../model/run.js";
import type { Count } from "../model/sample.js";
import { routineName } from "./names.js";
import { profileOf } from "./recording.js";

type Position = Pick<Block, "file" | "inlining" | "header"> & { line: number };
/** For a symbol, and an address in it. Null where nothing is known. */
type Locator = (symbol: string) => (address: number) => Position | null;
type InliningMaker = (name: string, callers: Frame[]) => Inlining;

/** The cases of a suite run much the same code. */
const locators = new WeakMap<MachineCode, Locator>();

/** Code from a system header goes to the line of the project that uses it, and so do the calls that it makes. */
export function explanationOf({ recording, binaries, hasPhantomCalls }: Count): Profile | null {
  if (!binaries) return null;
  const positionsIn = (object: string, symbol: string) => {
    const code = binaries.get(object);
    return code && locatorOf(code)(symbol);
  };
  const placeCall = (call: Call): Call => {
    const { file, line, inlining } = positionsIn(call.object, call.caller)?.(call.address) ?? call;
    const calleeFile = binaries.get(call.calleeObject)?.frames.get(call.calleeAddress)?.at(-1)?.file;
    return { ...call, file, line, inlining, calleeFile: calleeFile || call.calleeFile };
  };
  const placeBlock = (block: Block): Block[] => {
    const counts = block.events.length > 0 ? { ...block, events: [] } : block;
    const positionOf = block.addresses.length > 0 && positionsIn(block.object, block.function);
    return positionOf ? splitBlock(counts, (row) => positionOf(block.addresses[row] ?? 0)) : [counts];
  };
  const profile = profileOf(recording);
  // There a jump within a function looks like recursion, so no function's number of calls is known.
  const calls = hasPhantomCalls ? profile.calls.filter(({ caller, callee }) => caller !== callee) : profile.calls;
  return {
    ...profile,
    events: profile.events.slice(0, 1),
    blocks: profile.blocks.flatMap(placeBlock),
    calls: calls.map(placeCall),
    lacksCallCounts: hasPhantomCalls,
    disassembly: new Map([...binaries].map(([object, { instructions }]) => [object, instructions])),
  };
}

function locatorOf(code: MachineCode): Locator {
  const known = locators.get(code);
  if (known) return known;
  const inliningOf = inliningMaker();
  const locator = memoize((symbol: string) => {
    const positionOf = memoize((frames?: Frame[]) => positionIn(symbol, frames ?? [], inliningOf));
    return (address: number) => positionOf(code.frames.get(address));
  });
  locators.set(code, locator);
  return locator;
}

/** It gives one object for equal inlinings. */
export function inliningMaker(): InliningMaker {
  const made = new Map<string, Inlining>();
  // The names of templates would make keys of many kilobytes.
  const numbers = new Map<string, number>();
  const numberOf = (text: string): number => ensure(numbers, text, () => numbers.size);
  return (name, callers) => {
    const above = callers.map((caller) => `${numberOf(caller.function)} ${numberOf(caller.file)} ${caller.line}`);
    return ensure(made, [numberOf(name), ...above].join(), () => ({ function: name, callers }));
  };
}

function positionIn(symbol: string, frames: Frame[], inliningOf: InliningMaker): Position | null {
  const depth = frames.findIndex(({ file }) => isProject(file));
  const frame = frames[depth];
  if (!frame) return null;
  const { file, line } = frame;
  const header = depth > 0 ? routineName(frames[depth - 1]?.function ?? "") : undefined;
  if (depth === frames.length - 1) return { file, line, header, inlining: undefined };
  // The rest of the profile knows the outermost function by its symbol.
  const callers = frames
    .map((above, index) => (index === frames.length - 1 ? { ...above, function: symbol } : above))
    .filter((above, index) => index > depth && isProject(above.file));
  return { file, line, header, inlining: inliningOf(frame.function, callers) };
}

/** Moves each row of a block to its position. One that has none stays. */
export function splitBlock(block: Block, positionOf: (row: number) => Position | null): Block[] {
  const parts: Block[] = [];
  let part: Block | undefined;
  for (let row = 0; row < block.lines.length; row++) {
    const position = positionOf(row);
    const place = position ?? block;
    if (!part || !isAt(part, place)) part = parts.findLast((one) => isAt(one, place));
    if (!part) {
      const { file, inlining, header } = place;
      const events = block.events.map((): number[] => []);
      const { function: name, object } = block;
      part = { file, function: name, object, inlining, header, lines: [], instructions: [], addresses: [], events };
      parts.push(part);
    }
    part.lines.push(position?.line ?? block.lines[row] ?? 0);
    part.instructions.push(block.instructions[row] ?? 0);
    if (block.addresses.length > 0) part.addresses.push(block.addresses[row] ?? 0);
    for (let event = 0; event < part.events.length; event++) part.events[event]?.push(block.events[event]?.[row] ?? 0);
  }
  return parts;
}

function isAt(part: Block, { file, inlining, header }: Omit<Position, "line">): boolean {
  return part.file === file && part.inlining === inlining && part.header === header;
}
