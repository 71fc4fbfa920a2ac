// Valgrind's table of lines knows no inlining, and joins neighbours that have one line number in two files.
// So a profile with addresses is placed anew, by DWARF.
import { ensure, memoize } from "../model/collections.js";
import { type Block, type Call, type Frame, type Inlining, isProject, type Profile } from "../model/profile.js";
import { compactBlock } from "./compact.js";
import { routineName } from "./names.js";

/** Innermost first, with files named as in a profile. Empty where nothing is known. Equal ones should be one array. */
export type FramesAt = (object: string, address: number) => Frame[];

type Position = Pick<Block, "file" | "inlining" | "header"> & { line: number };

/**
 * Code from a system header goes to the line of the project that uses it, and so do the calls that it makes.
 * The cases of a suite run much the same code, so one placer serves them all.
 */
export function placerBy(framesAt: FramesAt): (profile: Profile) => Profile {
  const inlinings = new Map<string, Inlining>();
  const positionIn = (symbol: string, frames: Frame[]): Position | null => {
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
    const inlining = { function: frame.function, callers };
    return { file, line, header, inlining: ensure(inlinings, JSON.stringify(inlining), () => inlining) };
  };
  const positionsIn = memoize((symbol: string) => memoize((frames: Frame[]) => positionIn(symbol, frames)));
  const placeCall = (call: Call): Call => {
    const { file, line, inlining } = positionsIn(call.caller)(framesAt(call.object, call.address)) ?? call;
    const calleeFile = framesAt(call.calleeObject, call.calleeAddress).at(-1)?.file || call.calleeFile;
    // Spelt out, as in `splitBlock`: an object that gains a key after a spread takes several times the memory.
    const { caller, object, address, callee, calleeAddress, calleeObject, count, instructions } = call;
    return {
      caller,
      object,
      file,
      line,
      address,
      inlining,
      callee,
      calleeAddress,
      calleeObject,
      calleeFile,
      count,
      instructions,
    };
  };
  const placeBlock = (block: Block): Block[] => {
    const [counts, positionOf] = [{ ...block, events: [] }, positionsIn(block.function)];
    if (block.addresses.length === 0) return [counts];
    return splitBlock(counts, (row) => positionOf(framesAt(block.object, block.addresses[row] ?? 0)));
  };
  return (profile) => ({
    ...profile,
    events: profile.events.slice(0, 1),
    blocks: profile.blocks.flatMap(placeBlock),
    calls: profile.calls.map(placeCall),
  });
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
  return parts.map(compactBlock);
}

function isAt(part: Block, { file, inlining, header }: Omit<Position, "line">): boolean {
  return part.file === file && part.inlining === inlining && part.header === header;
}
