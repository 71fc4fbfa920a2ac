// A small function can dissolve into its callers: it is inlined, and the compiler gives none of the code to its lines.
import { inlinedAmong } from "../binary/dwarf.js";
import type { Built } from "../build/build.js";
import { ownObjects } from "../build/objects.js";
import { ensure } from "../model/collections.js";
import type { Count } from "../model/sample.js";
import { operatorsIn } from "../source/lexer.js";
import { holds } from "../source/outline.js";

/** Lines, by file. */
export type Lines = Map<string, Set<number>>;

export function linesThatRan(counts: Count[]): Lines {
  const ran: Lines = new Map();
  const ranIn = (file: string): Set<number> => ensure(ran, file, () => new Set());
  for (const [file, lines] of counts.flatMap(({ recording }) => [...recording.lines])) {
    const its = ranIn(file);
    for (const line of lines) its.add(line);
  }
  // A line whose calls were all inlined has no instruction of its own. A trace knows where each was inlined.
  const binaries = new Set(counts.flatMap(({ binaries }) => [...(binaries?.values() ?? [])]));
  const stacks = [...new Set([...binaries].flatMap(({ frames }) => [...new Set(frames.values())]))];
  // It also knows the calls above a region, which are not counted.
  const counted = stacks.filter(([innermost]) => innermost && ran.get(innermost.file)?.has(innermost.line));
  for (const { file, line } of counted.flat()) ranIn(file).add(line);
  return ran;
}

export function loadedBy(counts: Count[], built: Built): string[] {
  return ownObjects(built, [...new Set(counts.flatMap(({ run }) => run.objects))]);
}

/** Of functions that have no code of their own, those that were inlined, and that a line which ran seems to call. */
export async function dissolvedAmong<Named extends { name: string; first: number; last: number }>(
  functions: Named[],
  built: Built,
  counts: Count[],
): Promise<Named[]> {
  if (functions.length === 0) return [];
  const texts = [...linesThatRan(counts)].flatMap(([file, lines]) =>
    [...lines].map((line) => built.source.text(file)?.codeAt(line) ?? ""),
  );
  const called = new Set(texts.flatMap((text) => [...(text.match(/\w+(?=\s*[(<])/g) ?? []), ...operatorsIn(text)]));
  const names = functions.map(({ name }) => name).filter((name) => called.has(name));
  const binaries = names.length > 0 ? loadedBy(counts, built) : [];
  const inlined = (await Promise.all(binaries.map((binary) => inlinedAmong(binary, names)))).flat();
  // An overload, or the same function for another platform, has the same name.
  return functions.filter((one) =>
    inlined.some(({ name, line }) => name === one.name && holds(one, line) && !hasTwin(one.name, line, built)),
  );
}

/** Whether two files define a function of this name on this line, so that the line does not tell them apart. */
function hasTwin(name: string, line: number, { source }: Built): boolean {
  const naming = source.compiled.map(source.text).filter((text) => text?.text.includes(name));
  return naming.filter((text) => text?.functionAt(line)?.name === name).length > 1;
}
