// Holds the names in `within` against what the tracer saw run.

import { demanglerOf } from "../../binary/demangle.js";
import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import type { Count } from "../../model/sample.js";
import { qualifiedName } from "../../profile/names.js";
import { regionFinder } from "../regions.js";
import { refuseInlined } from "./inlined-regions.js";

/** `count` is a run with any regions, as that lists every function that ran. */
export async function resolveRegions(names: string[], count: Count, built: Built): Promise<string[]> {
  const ran = [...(count.recording.regions?.functions.keys() ?? [])];
  const [demangle, find] = await Promise.all([demanglerOf(names), regionFinder(ran, count.run.objects, built)]);
  const symbols: string[] = [];
  for (const typed of names) {
    const found = find(demangle(typed));
    if (found.length === 0) {
      await refuseInlined([typed], count, built, { partly: false });
      throw refusal("region-never-ran", { side: built.side, name: typed, ran: [...new Set(ran.map(qualifiedName))] });
    }
    symbols.push(...found);
  }
  return [...new Set(symbols)].sort();
}
