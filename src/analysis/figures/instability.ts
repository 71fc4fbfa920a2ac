import { mapSides, SIDES, type Sides } from "../../model/change.js";
import { addTo, byText, ensure } from "../../model/collections.js";
import { METRIC_NAMES, type Metrics } from "../../model/metrics.js";
import { instructionsOf, isProject, LIBRARY, type Profile } from "../../model/profile.js";
import type { Instability } from "../../model/report.js";
import { profileMetrics } from "../../profile/events.js";
import { functionName, routineName } from "../../profile/names.js";

const MOST_LINES = 10;

export function spreadOf(repeats: Profile[]): number {
  const totals = repeats.map(({ blocks }) => instructionsOf(blocks));
  return totals.length > 0 ? Math.max(...totals) - Math.min(...totals) : 0;
}

/** Null if every repeat run of each side gave the same count. `traces` are the figures of the runs that watched memory. */
export function instabilityOf(repeats: Sides<Profile[]>, traces: Sides<Metrics<number>[]>): Instability | null {
  if (!SIDES.some((side) => spreadOf(repeats[side]) > 0)) return null;
  const ranges = mapSides((side) => ({
    ...rangesOf(repeats[side].map(profileMetrics)),
    ...(traces[side].length > 1 && rangesOf(traces[side])),
  }));
  return { ranges, lines: varyingLines(spreadOf(repeats.head) > 0 ? repeats.head : repeats.base) };
}

function rangesOf(runs: Metrics<number>[]): Instability["ranges"]["head"] {
  const measured = METRIC_NAMES.filter((name) => runs[0]?.[name] !== undefined);
  const rangeOf = (values: number[]) => ({ min: Math.min(...values), max: Math.max(...values) });
  return Object.fromEntries(measured.map((name) => [name, rangeOf(runs.map((run) => run[name] ?? 0))]));
}

/** The project's lines that vary; where none does, the library routines that do, with no file. */
function varyingLines(runs: Profile[]): Instability["lines"] {
  const counts = new Map<string, Map<number, number>>();
  for (const [run, { blocks }] of runs.entries()) {
    for (const block of blocks) {
      const own = isProject(block.file);
      const name = own ? functionName(block.function) : routineName(block.function);
      for (const [row, line] of block.lines.entries()) {
        const key = [own ? block.file : LIBRARY, own ? line : 0, name].join("\0");
        addTo(
          ensure(counts, key, () => new Map()),
          run,
          block.instructions[row] ?? 0,
        );
      }
    }
  }
  const varying = [...counts].flatMap(([key, byRun]) => {
    const values = runs.map((_, run) => byRun.get(run) ?? 0);
    const spread = Math.max(...values) - Math.min(...values);
    const [file = "", line, name = ""] = key.split("\0");
    return spread > 0 ? [{ file, line: Number(line), function: name, spread }] : [];
  });
  const own = varying.filter(({ file }) => file !== LIBRARY);
  return (own.length > 0 ? own : varying)
    .sort((a, b) => b.spread - a.spread || byText(a.file, b.file) || a.line - b.line)
    .slice(0, MOST_LINES);
}
