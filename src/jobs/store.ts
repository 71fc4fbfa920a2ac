import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { deflateSync, inflateSync } from "node:zlib";
import { ensure } from "../model/collections.js";
import type { Input, Run } from "../model/run.js";
import { digest, lookAt, unlessItFails } from "../system/files.js";
import { OwnedFolder } from "../system/owned-folder.js";

/** Says what stands at a path now, in a word that changes when it does. */
export type Examine = (input: Input) => string;

interface Entry {
  key: string;
  inputs: [Input, string][];
  run: Omit<Run, "parts">;
  partSizes: number[];
}

/** Entries of another format are never read, and age out like any other. */
const FORMAT = "v2";
/** The folder may hold files of the user's too. Only these names are the store's. */
const KEY_FOLDER = /^v\d+-[\da-f]{32}$/;
const ENTRY_FILE = /^([\da-f]{32}|\.[\da-f-]{36}\.partial)$/;
const MOST_BYTES = 256 * 2 ** 20;
const MOST_ENTRIES_PER_KEY = 64;

/**
 * Runs, found by all that they depend on. Which files those are is known only after a run, so `key` covers the
 * rest, and each entry under it lists its own. An entry is two zlib streams, whose checksums reveal any damage.
 */
export class RunStore {
  private readonly found = new Map<string, Run>();

  constructor(
    private readonly root: string,
    private readonly mostBytes = MOST_BYTES,
  ) {}

  find(key: string, examine: Examine): { run: Run; inputs: [Input, string][]; discard: () => void } | null {
    for (const { path } of this.newestFirst(folderOf(key))) {
      const found = readIfCurrent(join(this.root, path), key, examine);
      if (!found) continue;
      this.change((store) => store.setTime(path, Date.now() / 1000));
      return { ...found, run: ensure(this.found, path, () => found.run), discard: () => this.remove(path) };
    }
    return null;
  }

  add(key: string, inputs: [Input, string][], { parts, ...run }: Run): void {
    const entry: Entry = { key, inputs, run, partSizes: parts.map(({ length }) => length) };
    const header = deflateSync(JSON.stringify(entry), { level: 1 });
    const size = Buffer.alloc(4);
    size.writeUInt32BE(header.length);
    const content = Buffer.concat([size, header, deflateSync(Buffer.concat(parts), { level: 1 })]);
    const name = join(folderOf(key), digest(JSON.stringify(inputs)).slice(0, 32));
    this.change((store) => store.write(name, content));
    for (const { path } of this.newestFirst(folderOf(key)).slice(MOST_ENTRIES_PER_KEY)) this.remove(path);
  }

  /** For what was worked out from a binary, which ages with the runs. */
  addReading(key: string, reading: unknown): void {
    this.change((store) => store.write(readingOf(key), deflateSync(serialize(reading), { level: 1 })));
  }

  findReading(key: string): unknown {
    const reading = unlessItFails(() => deserialize(inflateSync(readFileSync(join(this.root, readingOf(key))))));
    if (reading) this.change((store) => store.setTime(readingOf(key), Date.now() / 1000));
    return reading;
  }

  /** For another program to write to. Its files age with the runs, if their names are 32 hexadecimal digits. */
  folderFor(key: string): string | null {
    return unlessItFails(() => OwnedFolder.at(this.root).makeFolder(folderOf(key)));
  }

  /** Drops what was used longest ago, until the store is within its bound. */
  trim(): void {
    const folders = namesIn(this.root).filter((name) => KEY_FOLDER.test(name));
    let bytes = 0;
    const entries = folders.flatMap((folder) => this.newestFirst(folder));
    for (const { path, size } of entries.sort((a, b) => b.used - a.used)) {
      bytes += size;
      if (bytes > this.mostBytes) this.remove(path);
    }
    if (bytes > this.mostBytes) for (const folder of folders) this.change((store) => store.removeIfEmpty(folder));
  }

  private newestFirst(folder: string): { path: string; size: number; used: number }[] {
    const entries = namesIn(join(this.root, folder)).flatMap((name) => {
      const path = join(folder, name);
      const stats = ENTRY_FILE.test(name) ? lookAt(join(this.root, path)) : null;
      return stats?.isFile() ? [{ path, size: stats.size, used: stats.mtimeMs }] : [];
    });
    return entries.sort((a, b) => b.used - a.used);
  }

  private remove(path: string): void {
    this.change((store) => store.remove(path));
  }

  /** A cache that cannot be written only costs time. */
  private change(act: (store: OwnedFolder) => void): void {
    unlessItFails(() => act(OwnedFolder.at(this.root)));
  }
}

function folderOf(key: string): string {
  return `${FORMAT}-${digest(key).slice(0, 32)}`;
}

function readingOf(key: string): string {
  return join(folderOf(key), digest(key).slice(32));
}

function readIfCurrent(path: string, key: string, examine: Examine): { run: Run; inputs: Entry["inputs"] } | null {
  return unlessItFails(() => {
    const content = readFileSync(path);
    const headerEnd = 4 + content.readUInt32BE();
    const entry: Entry = JSON.parse(inflateSync(content.subarray(4, headerEnd)).toString());
    if (entry.key !== key || !entry.inputs.every(([input, state]) => examine(input) === state)) return null;
    const body = inflateSync(content.subarray(headerEnd));
    let end = 0;
    const parts = entry.partSizes.map((size) => {
      end += size;
      return body.subarray(end - size, end);
    });
    return { run: { ...entry.run, parts }, inputs: entry.inputs };
  });
}

function namesIn(folder: string): string[] {
  return unlessItFails(() => readdirSync(folder)) ?? [];
}
