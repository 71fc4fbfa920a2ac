// Each file that uses a template has its own line table for the one copy that is linked. Valgrind joins neighbouring
// functions that share a line number, and then keeps one of the overlapping entries by chance. A function can so be
// left without a line, and would pass for library code on one side only.
import { symbolsOf } from "../../binary/binaries.js";
import { framesAt } from "../../binary/dwarf.js";
import type { Built } from "../../build/build.js";
import { ensure } from "../../model/collections.js";
import { LIBRARY, type Place, type Profile } from "../../model/profile.js";
import type { Run } from "../../model/run.js";
import type { Snapshot } from "../../stage/snapshot.js";
import { isBinary, rememberedDigest } from "../../system/files.js";

/** A name with parameters. C has no functions that several files share. */
const CXX_FUNCTION = /.\(/;

/** A run, and the tree that still holds its binaries. */
export interface Origin {
  run: Run;
  snapshot: Snapshot;
}

/** Where one binary's functions begin, as far as it has been asked. */
interface Starts {
  addresses: Promise<Map<string, number>>;
  places: Map<number, Place | undefined>;
}

const binaries = new WeakMap<Built, Map<string, Starts>>();

/** For each function of the project's binaries that ran without a line, the one on which DWARF has it begin. */
export async function lostLinesOf(
  { blocks }: Profile,
  { run, snapshot }: Origin,
  built: Built,
): Promise<Map<string, Place>> {
  const names = blocks.flatMap(({ file, lines, function: name }) =>
    file === LIBRARY && lines[0] === 0 && CXX_FUNCTION.test(name) ? name : [],
  );
  const found = new Map<string, Place>();
  if (names.length === 0) return found;
  const own = run.objects.filter((path) => built.source.ownPath(path) !== null).map((path) => snapshot.parked(path));
  for (const binary of own.filter(isBinary)) {
    for (const [name, { file, line }] of await startsOf(names, binary, built)) {
      if (built.source.nameFile(file) !== LIBRARY) found.set(name, { file: built.source.nameFile(file), line });
    }
  }
  return found;
}

async function startsOf(names: string[], binary: string, built: Built): Promise<[string, Place][]> {
  const byDigest = ensure(binaries, built, () => new Map<string, Starts>());
  const starts = ensure(byDigest, rememberedDigest(binary), () => ({
    addresses: symbolsOf(binary).then((symbols) => new Map(symbols.map(({ name, address }) => [name, address]))),
    places: new Map(),
  }));
  const addresses = await starts.addresses;
  const unknown = names.flatMap((name) => addresses.get(name) ?? []).filter((address) => !starts.places.has(address));
  for (const [address, [innermost]] of await framesAt(binary, unknown)) starts.places.set(address, innermost);
  return names.flatMap((name): [string, Place][] => {
    const place = starts.places.get(addresses.get(name) ?? -1);
    return place?.line ? [[name, place]] : [];
  });
}
