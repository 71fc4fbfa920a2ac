// Callgrind can only toggle counting at a function, so one named function that calls another would switch it off.

import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import { groupBy } from "../../model/collections.js";
import type { Count } from "../../model/sample.js";
import { functionName } from "../../profile/names.js";
import { profileOf } from "../../profile/recording.js";
import { resolveRegions } from "../regions/resolve.js";
import { adviceOnTracer } from "../tracer/install.js";
import { type Executions, executionsIn, uncounted } from "./executions.js";
import { patternsFor, runsFor } from "./patterns.js";

/** The toggles for each run. The sum of the runs has everything inside the functions `divisor` times. */
export interface TogglePlan {
  runs: string[][];
  divisor: number;
  /** The functions that switch counting on. */
  entries: string[];
  /** Of the whole run, in the functions that calls lead to without passing through a named one. */
  exposed: Executions;
}

const MOST_NESTED = 4;

/** `count` is the whole run, with its calls. */
export async function planToggles(within: string[], count: Count, built: Built): Promise<TogglePlan> {
  const whole = profileOf(count.recording);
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
  const ran = [...new Set(whole.blocks.map((block) => block.function))];
  const survey = { ran, objects: count.run.objects, code: () => uncounted(executionsIn(whole.blocks)) };
  const symbols = new Set(await resolveRegions(within, survey, built));

  const called = new Set(whole.calls.map(({ callee }) => callee));
  const outside = reach(
    ran.filter((symbol) => !called.has(symbol)),
    symbols,
  );
  const reachable = [...symbols].filter((symbol) => outside.has(symbol));
  const entries = (reachable.length > 0 ? reachable : [...symbols]).sort();
  const nests = entries.some((symbol) => entries.some((other) => other !== symbol && reach([symbol]).has(other)));
  const { runs, divisor } = nests ? planForNested(entries) : { runs: runsFor(entries), divisor: 1 };
  const exposed = executionsIn(whole.blocks.filter((one) => outside.has(one.function) && !symbols.has(one.function)));
  return { runs: runs.map((toggles) => patternsFor(toggles, [...called])), divisor, entries, exposed };
}

/** Callgrind toggles at a call, and a signal handler starts without one. */
export function refuseUncounted(entries: string[], counts: Count[]): void {
  const blocks = counts.flatMap(({ recording }) => profileOf(recording).blocks);
  const counted = new Set(blocks.map((block) => functionName(block.function)));
  const name = entries.map(functionName).find((entry) => !counted.has(entry));
  if (name) throw refusal("region-uncounted", { name, howToTrace: adviceOnTracer() });
}

function planForNested(entries: string[]): Pick<TogglePlan, "runs" | "divisor"> {
  if (entries.length > MOST_NESTED) throw refusal("regions-nest", { most: MOST_NESTED, howToTrace: adviceOnTracer() });
  // Whichever of them are on the stack, an odd number of them is in exactly half of all subsets.
  const subsets = Array.from({ length: 2 ** entries.length - 1 }, (_, index) =>
    entries.filter((_, bit) => (index + 1) & (1 << bit)),
  );
  return { runs: subsets, divisor: 2 ** (entries.length - 1) };
}
