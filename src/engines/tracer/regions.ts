// Holds the names in `within` against what the tracer saw run.

import { demanglerOf } from "../../binary/demangle.js";
import { extentOf, framesAt } from "../../binary/dwarf.js";
import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import type { Count } from "../../model/sample.js";
import { functionName, isNamed, qualifiedName } from "../../profile/names.js";
import { regionFinder } from "../regions.js";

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

/** A function that is inlined at some of its calls would be counted only in part. */
export async function refuseInlined(
  names: string[],
  { recording }: Count,
  built: Built,
  { partly = true } = {},
): Promise<void> {
  const demangle = await demanglerOf(names);
  for (const [object, addresses] of recording.regions?.outside ?? []) {
    const binary = built.snapshot.parked(object);
    const stacks = [...(await framesAt(binary, addresses)).values()];
    for (const typed of names) {
      const name = demangle(typed);
      const holding = stacks.filter((frames) => frames.slice(0, -1).some((frame) => isNamed(frame.function, name)));
      const inlined = holding[0]?.find((frame) => isNamed(frame.function, name));
      if (!inlined) continue;
      const hosts = [...new Set(holding.map((frames) => functionName(frames.at(-1)?.function ?? "")))].sort();
      const extent = await extentOf(binary, inlined);
      const place = `${built.source.nameFile(inlined.file)}:${[...new Set(extent ?? [inlined.line])].join("-")}`;
      throw refusal("region-inlined", { side: built.side, name: typed, hosts, partly, place });
    }
  }
}
