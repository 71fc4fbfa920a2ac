// Reading a large binary takes seconds, and base's is the same for every pull request. So the result is stored.

import { ensure } from "../model/collections.js";
import { VERSION } from "../model/version.js";
import type { FileNamer } from "../profile/parse.js";
import { faultsSoFar } from "../system/faults.js";
import { rememberedDigest } from "../system/files.js";
import { requireProgram } from "../system/process.js";
import type { Built } from "./build.js";

export interface Reader<Value> {
  /** All that it depends on, beside the binary, binutils and the names of files. */
  question: unknown;
  read: (nameFile: FileNamer) => Promise<Value>;
  /** False if it was quick. */
  isWorthKeeping: (value: Value) => boolean;
}

interface Reading<Value> {
  names: Map<string, string>;
  value: Value;
}

export async function readOnce<Value>(
  { store, source }: Built,
  binary: string,
  { question, read, isWorthKeeping }: Reader<Value>,
): Promise<Value> {
  if (!store) return read(source.nameFile);
  const key = JSON.stringify([VERSION, ...[requireProgram("objdump"), binary].map(rememberedDigest), question]);
  const stored = store.findReading(key) as Reading<Value> | null;
  if (stored && [...stored.names].every(([path, name]) => source.nameFile(path) === name)) return stored.value;
  const names = new Map<string, string>();
  const value = await read((path) => ensure(names, path, () => source.nameFile(path)));
  if (faultsSoFar().length === 0 && isWorthKeeping(value)) store.addReading(key, { names, value });
  return value;
}
