import { readFileSync } from "node:fs";
import { join } from "node:path";
import { medianOf } from "../../src/model/collections.js";

const median = (values: number[]): number => medianOf(values, Number) ?? 0;

/**
 * Each command's time as a share of the first one's. `hyperfine` runs it with these options before the commands.
 * They take turns, so that a machine whose speed drifts favours none of them.
 */
export function sharesOfFirst(rounds: number, scratch: string, hyperfine: (options: string[]) => unknown): string[] {
  const results = join(scratch, "results.json");
  const seconds = Array.from({ length: rounds }, (): number[] => {
    hyperfine(["--runs", "1", "--export-json", results]);
    return JSON.parse(readFileSync(results, "utf8")).results.map(({ mean }: { mean: number }) => mean);
  });
  return (seconds[0] ?? []).map((_, index) => {
    const share = median(seconds.map((times) => (times[index] ?? 0) / (times[0] ?? 1)));
    return `${share.toFixed(3)} (${median(seconds.map((times) => times[index] ?? 0)).toFixed(2)} s)`;
  });
}
