// What the binaries say of each instruction that ran.
import { disassemble } from "../../binary/disassembly.js";
import { framesAt } from "../../binary/dwarf.js";
import type { Built } from "../../build/build.js";
import { readOnce } from "../../build/readings.js";
import { ensure, memoize } from "../../model/collections.js";
import { type Frame, isProject, LIBRARY, type Profile } from "../../model/profile.js";
import type { MachineCode } from "../../model/run.js";
import type { FileNamer } from "../../profile/parse.js";
import type { Snapshot } from "../../stage/snapshot.js";
import { digest, isBinary, rememberedDigest } from "../../system/files.js";

const MANY_ADDRESSES = 2000;
const NO_FRAMES: Frame[] = [];

/** By the binary's content, as `setup` can make another at the same path. Many runs ask about the same addresses. */
const binaries = new WeakMap<Built, Map<string, Promise<MachineCode>>>();

/**
 * The addresses that ran, in the symbols that the build compiled. That takes in a library's templates, as a function of the
 * project may be inlined into one and leave no line of its own.
 */
export class OwnAddresses {
  private readonly symbols = new Set<string>();
  /** By binary, and then by address. A call from a project's line has no symbol here, as it is wanted in any case. */
  private readonly ran = new Map<string, Map<number, string | null>>();

  add({ blocks, calls }: Profile): void {
    const ranIn = (object: string) => ensure(this.ran, object, () => new Map());
    for (const { file, function: symbol, object, addresses } of blocks.filter(
      ({ addresses }) => addresses.length > 0,
    )) {
      if (file !== LIBRARY) this.symbols.add(symbol);
      const ran = ranIn(object);
      for (const address of addresses) if (!ran.has(address)) ran.set(address, symbol);
    }
    // The calls above a region are on its path, though they are not counted.
    for (const { file, object, address } of calls) if (isProject(file)) ranIn(object).set(address, null);
  }

  async lookUp(snapshot: Snapshot, built: Built): Promise<Map<string, MachineCode>> {
    const found = new Map<string, MachineCode>();
    for (const [object, ran] of this.ran) {
      const own: number[] = [];
      for (const [address, symbol] of ran) if (symbol === null || this.symbols.has(symbol)) own.push(address);
      const file = snapshot.parked(object);
      if (own.length > 0 && isBinary(file)) found.set(object, await lookUp(file, own, built));
    }
    return found;
  }
}

function lookUp(file: string, addresses: number[], built: Built): Promise<MachineCode> {
  const byDigest = ensure(binaries, built, () => new Map<string, Promise<MachineCode>>());
  const content = rememberedDigest(file);
  const before = byDigest.get(content) ?? Promise.resolve<MachineCode>({ frames: new Map(), instructions: new Map() });
  const after = before.then(async (known) => {
    const unknown = addresses.filter((address) => !known.frames.has(address));
    if (unknown.length === 0) return known;
    const { frames, instructions } = await readOnce(built, file, {
      question: digest(unknown.join()),
      read: (nameFile) => readAt(file, unknown, nameFile),
      isWorthKeeping: () => unknown.length > MANY_ADDRESSES,
    });
    if (known.frames.size === 0) return { frames, instructions };
    for (const [address, instruction] of instructions) known.instructions.set(address, instruction);
    for (const [address, its] of frames) known.frames.set(address, its);
    return known;
  });
  byDigest.set(content, after);
  return after;
}

async function readAt(file: string, addresses: number[], nameFile: FileNamer): Promise<MachineCode> {
  const [frames, instructions] = await Promise.all([framesAt(file, addresses), disassemble(file, addresses)]);
  const withName = memoize((frame: Frame): Frame => ({ ...frame, file: nameFile(frame.file) }));
  // Where DWARF has no line, valgrind's stays.
  const named = memoize((its: Frame[]) => (its[0]?.file === "??" ? NO_FRAMES : its.map(withName)));
  for (const [address, its] of frames) frames.set(address, named(its));
  return { frames, instructions };
}
