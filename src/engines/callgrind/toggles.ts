// Callgrind can only toggle counting at a function, so one named function that calls another would switch it off.

import { demanglerOf } from "../../binary/demangle.js";
import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import { groupBy } from "../../model/collections.js";
import { isProject, type Profile } from "../../model/profile.js";
import type { Count } from "../../model/sample.js";
import { functionName, isNamed, qualifiedName, unqualifiedName } from "../../profile/names.js";
import { profileOf } from "../../profile/recording.js";
import { regionFinder } from "../regions.js";
import { adviceOnTracer } from "../tracer/install.js";
import { patternsFor, runsFor } from "./patterns.js";

/** The toggles for each run. The sum of the runs has everything inside the functions `divisor` times. */
export interface TogglePlan {
  runs: string[][];
  divisor: number;
  /** The functions that switch counting on. */
  entries: string[];
}

const MOST_NESTED = 4;

/** `count` is the whole run, with its calls. */
export async function planToggles(within: string[], count: Count, built: Built): Promise<TogglePlan> {
  const whole = profileOf(count.recording);
  const names = within.map(await demanglerOf(within));
  const callees = new Map(
    [...groupBy(whole.calls, ({ caller }) => caller)].map(([caller, calls]) => [
      caller,
      calls.map(({ callee }) => callee),
    ]),
  );
  const reach = (roots: Iterable<string>, barriers = new Set<string>()): Set<string> => {
    const reached = new Set(roots);
    for (const symbol of reached)
      if (!barriers.has(symbol)) for (const callee of callees.get(symbol) ?? []) reached.add(callee);
    return reached;
  };
  const symbols = new Set(await symbolsNamed(names, whole, count.run.objects, built));
  refuseInlined(names, whole, reach(symbols), built);

  const called = new Set(whole.calls.map(({ callee }) => callee));
  const outside = reach(
    [...callees.keys()].filter((symbol) => !called.has(symbol)),
    symbols,
  );
  const reachable = [...symbols].filter((symbol) => outside.has(symbol));
  const entries = (reachable.length > 0 ? reachable : [...symbols]).sort();
  const nests = entries.some((symbol) => entries.some((other) => other !== symbol && reach([symbol]).has(other)));
  const { runs, divisor } = nests ? planForNested(entries) : { runs: runsFor(entries), divisor: 1 };
  return { runs: runs.map((toggles) => patternsFor(toggles, [...called])), divisor, entries };
}

/** Callgrind toggles at a call, and a signal handler starts without one. */
export function refuseUncounted(entries: string[], counts: Count[]): void {
  const blocks = counts.flatMap(({ recording }) => profileOf(recording).blocks);
  const counted = new Set(blocks.map((block) => functionName(block.function)));
  const name = entries.map(functionName).find((entry) => !counted.has(entry));
  if (name) throw refusal("region-uncounted", { name, howToTrace: adviceOnTracer() });
}

function planForNested(entries: string[]): Omit<TogglePlan, "entries"> {
  if (entries.length > MOST_NESTED) throw refusal("regions-nest", { most: MOST_NESTED, howToTrace: adviceOnTracer() });
  // Whichever of them are on the stack, an odd number of them is in exactly half of all subsets.
  const subsets = Array.from({ length: 2 ** entries.length - 1 }, (_, index) =>
    entries.filter((_, bit) => (index + 1) & (1 << bit)),
  );
  return { runs: subsets, divisor: 2 ** (entries.length - 1) };
}

async function symbolsNamed(names: string[], { blocks }: Profile, objects: string[], built: Built): Promise<string[]> {
  const find = await regionFinder([...new Set(blocks.map((block) => block.function))], objects, built);
  return names.flatMap((name) => {
    const found = find(name);
    if (found.length > 0) return found;
    const ran = blocks.filter(({ file }) => isProject(file)).map((block) => qualifiedName(block.function));
    throw refusal("region-never-ran", { side: built.side, name, ran: [...new Set(ran)] });
  });
}

/** A function that is inlined at some of its calls would be counted only in part. */
function refuseInlined(names: string[], { blocks }: Profile, inside: Set<string>, { source, side }: Built): void {
  const homes = (name: string): Set<string> =>
    new Set(blocks.filter((block) => isProject(block.file) && isNamed(block.function, name)).map(({ file }) => file));
  for (const name of names) {
    const [files, short] = [homes(name), unqualifiedName(name)];
    const host = blocks.find(
      (block) =>
        files.has(block.file) &&
        !inside.has(block.function) &&
        unqualifiedName(block.function) !== short &&
        block.lines.some((line) => source.text(block.file)?.definitionAt(line)?.name === short),
    );
    if (host) throw refusal("region-inlined", { side, name, hosts: [functionName(host.function)], partly: true });
  }
}
