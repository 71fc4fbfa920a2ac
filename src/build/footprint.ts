// Reads a built binary's size, with what the build knows of it.
import { basename } from "node:path";
import { DEPTHS, type Depth, sizeOf } from "../binary/size/size.js";
import type { BinarySize } from "../model/binary.js";
import { digest, lookAt, readWhole } from "../system/files.js";
import type { Built } from "./build.js";
import { binutilsPrefixes } from "./compilers.js";
import { readOnce } from "./readings.js";
import { fileOf } from "./sizes.js";

const MANY_LINES = 1000;

const readings = new WeakMap<Built, Map<string, { depth: Depth; size: Promise<BinarySize> }>>();

/** Null unless it is a binary. It is read again only to go deeper. */
export async function footprintOf(built: Built, path: string, depth: Depth): Promise<BinarySize | null> {
  const file = fileOf(built, path);
  if (!file) return null;
  const known = readings.get(built) ?? new Map();
  const last = known.get(file);
  if (last && DEPTHS.indexOf(last.depth) >= DEPTHS.indexOf(depth)) return last.size;
  const prefixes = (): string[] => binutilsPrefixes(built.build.cc);
  const map = mapOf(built, file);
  const size = readOnce(built, file, {
    question: [depth, digest(map)],
    // A copy, as each name in it would keep alive all the output that it was cut from.
    read: async (nameFile) => structuredClone(await sizeOf(file, depth, { prefixes, map, nameFile })),
    // Firmware is small, and is read with other binutils.
    isWorthKeeping: ({ target, anatomy }) => !target && anatomy !== null && anatomy.lines.length > MANY_LINES,
  });
  readings.set(built, known.set(file, { depth, size }));
  return size;
}

/** The build may have copied the binary since it linked it. */
function mapOf({ compiles, snapshot }: Built, file: string): string {
  const parked = (path: string): string => snapshot.parked(snapshot.resolve(path));
  const links = compiles.flatMap(({ output, map }) => (output && map ? { output, map } : []));
  const link =
    links.findLast(({ output }) => parked(output) === file) ??
    links.findLast(({ output }) => basename(output) === basename(file));
  return link && lookAt(parked(link.map))?.isFile() ? String(readWhole(parked(link.map))) : "";
}
