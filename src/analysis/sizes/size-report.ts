import type { Anatomy, BinarySize } from "../../model/binary.js";
import { type Change, change, mapSides, movedByName, type Sides } from "../../model/change.js";
import { addTo, byText, sum, uniqueBy } from "../../model/collections.js";
import type { SizeReport } from "../../model/report.js";
import type { LineMap } from "../lines/line-map.js";
import { movedLines } from "../lines/moved-lines.js";
import { deepestPath, frameRows } from "./stack.js";
import { type Renames, renamedSymbols, symbolRows } from "./symbols.js";

const MOST_ROWS = 500;
/** A file's symbol that did not move is listed from this share of the binary on. */
const LEAST_SHARE = 0.001;

/** `mapOf` is asked only where both sides have lines. */
export function sizeReport(
  path: string,
  variant: string | null,
  sides: Sides<BinarySize | null>,
  mapOf: () => LineMap,
): SizeReport {
  const { base, head } = sides;
  const figure = (of: (size: BinarySize) => number): Change => change(base && of(base), head && of(head));
  const target = (head ?? base)?.target;
  const regions = regionRows(sides);
  const both = base?.anatomy && head?.anatomy && { base: base.anatomy, head: head.anatomy };
  const renames = base && head ? renamedSymbols({ base, head }, both && mapOf()) : new Map();
  const alone = !base && head?.anatomy && { base: null, head: head.anatomy };
  const known = both || alone;
  return {
    path,
    variant,
    text: figure(({ text }) => text),
    data: figure(({ data }) => data),
    bss: figure(({ bss }) => bss),
    total: figure(({ text, data, bss }) => text + data + bss),
    flash: figure(({ flash }) => flash),
    ram: figure(({ ram }) => ram),
    ...(target && { target }),
    ...(regions.length > 0 && { regions }),
    sections: base && head ? movedByName({ base: sectionSizes(base), head: sectionSizes(head) }) : [],
    symbols: base && head ? symbolRows({ base, head }, renames).slice(0, MOST_ROWS) : [],
    ...(both && causes(both, mapOf())),
    ...(known && {
      files: fileRows(known, renames, (file) => mapOf().otherPath("base", file)),
      ...frameRows(known, renames),
      ...deepestPath(known),
    }),
  };
}

function sectionSizes({ sections }: BinarySize): Map<string, number> {
  const sizes = new Map<string, number>();
  // An object has a section for each template and inline function, named after its mangled symbol.
  for (const { name, size } of sections) addTo(sizes, name.replace(/\._Z.*/, ""), size);
  return sizes;
}

function regionRows({ base, head }: Sides<BinarySize | null>): NonNullable<SizeReport["regions"]> {
  const useOf = (size: BinarySize | null, name: string): number | null =>
    size && (size.regions.find((region) => region.name === name)?.used ?? 0);
  return uniqueBy([...(head?.regions ?? []), ...(base?.regions ?? [])], ({ name }) => name)
    .map(({ name, length }) => ({ name, length, ...change(useOf(base, name), useOf(head, name)) }))
    .filter((region) => region.base || region.head);
}

function causes(sides: Sides<Anatomy>, map: LineMap): Pick<SizeReport, "lines" | "parts" | "types"> {
  const lines = movedLines(
    mapSides((side) => sides[side].lines),
    map,
  );
  const rest = lines.splice(MOST_ROWS);
  const parts = mapSides((side) => new Map(sides[side].parts).set("other lines", sum(rest.map((line) => line[side]))));
  const types = movedByName(mapSides((side) => sides[side].types)).filter(({ base, head }) => base && head);
  return { lines, parts: movedByName(parts), types: types.slice(0, MOST_ROWS) };
}

/** Largest first. */
function fileRows(
  { base, head }: { base: Anatomy | null; head: Anatomy },
  renames: Renames,
  pathOnHead: (file: string) => string,
): NonNullable<SizeReport["files"]> {
  const before = new Map<string, Map<string, number>>();
  for (const [file, symbols] of base?.files ?? []) {
    before.set(pathOnHead(file), new Map([...symbols].map(([name, bytes]) => [renames.get(name) ?? name, bytes])));
  }
  const least = LEAST_SHARE * sum(head.lines.map(({ amount }) => amount));
  const bySize = (a: Change & { name: string }, b: typeof a): number =>
    (b.head ?? 0) - (a.head ?? 0) || byText(a.name, b.name);
  const files = [...new Set([...head.files.keys(), ...before.keys()])].map((name) => {
    const [was = new Map(), now = new Map()] = [before.get(name), head.files.get(name)];
    const symbols = [...new Set([...now.keys(), ...was.keys()])]
      .map((symbol) => ({ name: symbol, ...change(base && (was.get(symbol) ?? 0), now.get(symbol) ?? 0) }))
      .filter((symbol) => symbol.delta || (symbol.head ?? 0) >= least);
    return {
      name,
      ...change(base && sum(was.values()), sum(now.values())),
      symbols: symbols.sort(bySize).slice(0, MOST_ROWS),
    };
  });
  return files.sort(bySize);
}
