// Reading files. All that changes one is in owned-folder.ts.
import { createHash } from "node:crypto";
import {
  closeSync,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { ensure } from "../model/collections.js";
import { bytesOf, pathOf } from "./path-bytes.js";

export type Entry = Pick<Dirent, "isFile" | "isDirectory" | "isSymbolicLink">;

/** Null if nothing is there. A link at the end of the path is not followed. */
export function lookAt(path: string): Stats | null {
  return unlessItFails(() => lstatSync(bytesOf(path), { throwIfNoEntry: false })) ?? null;
}

/** Like `lookAt`, but what lies beyond a link below `root` is not there either. */
export function lookBelow(root: string, path: string): Stats | null {
  return path === "." || lookBelow(root, dirname(path))?.isDirectory() ? lookAt(join(root, path)) : null;
}

export function targetOf(link: string): string {
  return pathOf(readlinkSync(bytesOf(link), "buffer"));
}

export function entriesIn(folder: string): [string, Entry][] {
  const entries = readdirSync(bytesOf(folder), { withFileTypes: true, encoding: "buffer" });
  return entries.map((entry) => [pathOf(entry.name), entry]);
}

/** Everything below `root`, by relative path; git's own folders only if asked for. Links are not followed. */
export function* walk(root: string, { git = false, below = "" } = {}): Generator<[string, Entry]> {
  for (const [name, entry] of entriesIn(join(root, below))) {
    if (name === ".git" && !git) continue;
    const path = below ? `${below}/${name}` : name;
    yield [path, entry];
    if (entry.isDirectory()) yield* walk(root, { git, below: path });
  }
}

export function isInside(directory: string, path: string): boolean {
  return path === directory || path.startsWith(`${directory}/`);
}

export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

export function digestFile(path: string): string {
  return reading(path, (descriptor) => {
    const hash = createHash("sha256");
    const chunk = Buffer.allocUnsafe(1 << 18);
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, size));
    }
    return hash.digest("hex");
  });
}

const digests = new Map<string, string>();
const searches = new Map<string, string[]>();

/** For binaries, which are large and often asked about. */
export function rememberedDigest(path: string): string {
  return ensure(digests, versionOf(path), () => digestFile(path));
}

/** Those of the texts that a binary holds. Every run asks this of the same few files. */
export function textsIn(path: string, texts: string[]): string[] {
  return ensure(searches, [versionOf(path), ...texts].join(), () => {
    const content = readWhole(path);
    return texts.filter((text) => content.includes(text));
  });
}

export function holdsAny(path: string, texts: string[]): boolean {
  return textsIn(path, texts).length > 0;
}

/** A file that changes gets a new ctime. */
function versionOf(path: string): string {
  const { ino, size, ctimeMs } = statSync(bytesOf(path));
  return [path, ino, size, ctimeMs].join();
}

export function readWhole(path: string): Buffer {
  return readFileSync(bytesOf(path));
}

export function readStart(path: string, bytes: number): Buffer {
  return reading(path, (descriptor) => readAt(descriptor, 0, bytes));
}

export function readEnd(path: string, bytes: number): Buffer {
  return reading(path, (descriptor) => readAt(descriptor, Math.max(0, fstatSync(descriptor).size - bytes), bytes));
}

/** Whether it is an ELF file or an archive. */
export function isBinary(path: string): boolean {
  if (!lookAt(path)?.isFile()) return false;
  const magic = readStart(path, 8).toString("latin1");
  return ["\x7fELF", "!<arch>\n", "!<thin>\n"].some((start) => magic.startsWith(start));
}

function readAt(descriptor: number, position: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, bytes, position));
}

function reading<T>(path: string, use: (descriptor: number) => T): T {
  const descriptor = openSync(bytesOf(path), "r");
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** For what may vanish or be refused at any moment, such as a cache entry or a process. */
export function unlessItFails<T>(act: () => T): T | null {
  try {
    return act();
  } catch {
    return null;
  }
}
