// The sizes of structs, classes and unions, from `readelf --debug-dump=info`.
import { textKeeper } from "../../model/collections.js";
import { dump } from "../tools.js";
import type { Headers } from "./headers.js";

const ENTRY =
  /^ <(\d+)><([\da-f]+)>: Abbrev Number: \d+ \(DW_TAG_(namespace|typedef|(?:structure|class|union)_type)\)\n((?: {3,}<.*\n)*)/gm;
/** With more debug information than this, reading below the outermost namespaces takes seconds. */
const MOST_BYTES_READ_DEEP = 1 << 20;

interface Entry {
  depth: number;
  offset: string;
  tag: string;
  name: string | undefined;
  size: number;
  /** The offset of what a typedef names. */
  type: string;
}

export async function typesOf({ file, sections }: Headers): Promise<Map<string, number>> {
  const outermost = await entriesOf(file, 2);
  if (!outermost.some(({ tag, name = "" }) => tag === "namespace" && !isReserved(name))) return sizesOf(outermost);
  const bytes = sections.find(({ name }) => name === ".debug_info")?.size ?? 0;
  return sizesOf(await entriesOf(file, bytes > MOST_BYTES_READ_DEEP ? 3 : 5));
}

async function entriesOf(file: string, deepest: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  const keep = textKeeper();
  const read = (piece: string): void => {
    for (const { 1: depth, 2: offset = "", 3: tag = "", 4: attributes = "" } of piece.matchAll(ENTRY)) {
      const name = /DW_AT_name\s*:(?: \([\w :,]*\):?)* (.+)/.exec(attributes)?.[1];
      const size = Number(/DW_AT_byte_size.* (\w+)$/m.exec(attributes)?.[1] ?? 0);
      const type = /DW_AT_type.*<0x(\w+)>/.exec(attributes)?.[1] ?? "";
      entries.push({ depth: Number(depth), offset, tag: keep(tag), name: name && keep(name), size, type });
    }
  };
  return (await dump(file, "info", read, `--dwarf-depth=${deepest}`)) ? entries : [];
}

/** Of types that share a name, the largest stands. */
function sizesOf(entries: Entry[]): Map<string, number> {
  const sizes = new Map<string, number>();
  const unnamed = new Map<string, number>();
  const aliases: [name: string, type: string][] = [];
  const keep = (name: string, size = 0): unknown => size > (sizes.get(name) ?? 0) && sizes.set(name, size);
  const scopes: string[] = [];
  for (const { depth, offset, tag, name, size, type } of entries) {
    const outer = depth - 1;
    // What lies in a function has no scope on this list.
    if (scopes.length < outer) continue;
    scopes.length = outer;
    const qualified = [...scopes, name].filter(Boolean).join("::");
    if (tag !== "typedef") scopes.push(name ?? "");
    if (isReserved(qualified) || tag === "namespace") continue;
    if (tag === "typedef") aliases.push([qualified, type]);
    else if (name) keep(qualified, size);
    else unnamed.set(offset, size);
  }
  for (const [name, type] of aliases) keep(name, unnamed.get(type));
  return sizes;
}

function isReserved(name: string): boolean {
  return /^(std(::|$)|__)/.test(name);
}
