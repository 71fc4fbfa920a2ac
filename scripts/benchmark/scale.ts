// Compares made-up profiles of growing size, each in a process of its own: npx tsx scripts/benchmark/scale.ts
// The time covers reading both profiles and all sources, the diff and the comparison.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compareWorkload, describeCode } from "../../src/analysis/figures/workload.js";
import { diffSources } from "../../src/build/diff.js";
import { resolvePlan } from "../../src/config/plan.js";
import { mapSides, SIDES, type Side } from "../../src/model/change.js";
import { memoize, sum } from "../../src/model/collections.js";
import { parseProfile } from "../../src/profile/parse.js";
import { SourceText } from "../../src/source/text.js";

const LINES_PER_FUNCTION = 50;
const FUNCTIONS_PER_FILE = 100;

const filesFor = (lines: number): string[] =>
  Array.from({ length: lines / LINES_PER_FUNCTION / FUNCTIONS_PER_FILE }, (_, index) => `f${index}.c`);

/** On head every count has moved, and every file has an edited function and a comment that shifts all its lines. */
function generate(folder: string, side: Side, lines: number): void {
  mkdirSync(join(folder, side));
  const counts: number[] = [];
  const profile = filesFor(lines).flatMap((file, fileIndex) => {
    const text = side === "head" ? ["/* A new comment. */"] : [];
    const rows = Array.from({ length: FUNCTIONS_PER_FILE }, (_, index) => {
      const name = `function_${fileIndex}_${index}`;
      const body = Array.from(
        { length: LINES_PER_FUNCTION - 2 },
        (_, step) => `  x += table[${step}] * ${side === "head" && index === 7 && step === 7 ? 9 : index};`,
      );
      const costs = [`void ${name}(void) {`, ...body, "}"].map((line) => {
        counts.push(text.length * (side === "head" ? 3 : 2) + 1);
        return `${text.push(line)} ${counts.at(-1)}`;
      });
      return [`fn=${name}`, ...costs].join("\n");
    });
    writeFileSync(join(folder, side, file), `${text.join("\n")}\n`);
    return [`fl=${file}`, ...rows];
  });
  writeFileSync(join(folder, `${side}.out`), ["events: Ir", ...profile, `summary: ${sum(counts)}\n`].join("\n"));
}

async function compareIn(folder: string, lines: number): Promise<void> {
  const plan = await resolvePlan({ run: ["./bench"] }, null);
  const start = performance.now();
  const files = filesFor(lines);
  const sources = mapSides((side) =>
    memoize((path: string) => SourceText.decode(path, readFileSync(join(folder, side, path)))),
  );
  const sides = mapSides((side) => {
    const profile = parseProfile(readFileSync(join(folder, `${side}.out`)), side, (path) => path);
    return { profile, repeats: [], explanation: null, plainExplanation: null, samples: {} };
  });
  const code = describeCode(sources, await diffSources(sources, files, mkdtempSync(join(folder, "diff-"))), {
    base: files,
    head: files,
  });
  const reports = plan.workloads.map((workload) => compareWorkload({ workload, variant: null, plan }, sides, code));
  const edited = reports[0]?.functions.filter((row) => row.edited).length;
  if (edited !== files.length) throw new Error(`${edited} edited functions were found, of ${files.length}.`);
  console.log((performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1024);
}

const [folder, size] = process.argv.slice(2);
if (folder) await compareIn(folder, Number(size));
else {
  const results = [200_000, 2_000_000].map((lines) => {
    const scratch = mkdtempSync(join(tmpdir(), "hotline-scale-"));
    for (const side of SIDES) generate(scratch, side, lines);
    const output = execFileSync(process.execPath, [...process.execArgv, process.argv[1] ?? "", scratch, String(lines)]);
    rmSync(scratch, { recursive: true });
    const [seconds = 0, mebibytes = 0] = output.toString().split(" ").map(Number);
    return { lines, seconds: Number(seconds.toFixed(2)), MiB: Math.round(mebibytes) };
  });
  console.table(results);
  console.log(
    `Ten times the input took ${((results[1]?.seconds ?? 0) / (results[0]?.seconds ?? 1)).toFixed(1)} times as long.`,
  );
}
