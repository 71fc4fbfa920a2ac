// At -Os gcc copies and fills with `rep movs` and `rep stos`. The processor does those in bulk; valgrind counts each round.

import { repeatedInstructionsIn, symbolsOf } from "../binary/binaries.js";
import { framesAt } from "../binary/dwarf.js";
import type { Built } from "../build/build.js";
import { ownObjects } from "../build/objects.js";
import { warning } from "../diagnostics/warnings.js";
import { mapSides, opposite, type Side, type Sides } from "../model/change.js";
import { addTo, largest, sum } from "../model/collections.js";
import { instructionsOf, isProject, LIBRARY, type Place, placeKey, type Rounds } from "../model/profile.js";
import type { Warning, WorkloadReport } from "../model/report.js";
import type { Count } from "../model/sample.js";
import { profileOf } from "../profile/recording.js";
import { type Evidence, recordOf, traceOf } from "./evidence.js";

/** A line is hot with this much of the total, or of the change. */
const SHARE_OF_TOTAL = 0.1;
const SHARE_OF_CHANGE = 0.2;
const LEAST_COST = 1000;

type Builds = { base: Built | null; head: Built };
type Found = Place & { instruction: string; side: Side };

export async function perByteWarnings(evidence: Evidence, report: WorkloadReport, builds: Builds): Promise<Warning[]> {
  const { head, delta } = report.metrics.instructions;
  if (process.arch !== "x64" || delta === 0) return [];
  const traces = evidence.sides.map((side) => traceOf(evidence, side));
  const rounds = traces.every((trace) => trace?.tool === "hotline")
    ? mapSides(
        (side) => traces[evidence.sides.indexOf(side)]?.recording.rounds?.filter(({ file }) => file !== LIBRARY) ?? [],
      )
    : null;
  const totals = mapSides((side) => sum(rounds?.[side].map(({ count }) => count) ?? []));
  const added = totals.head - totals.base;
  const least = Math.max(LEAST_COST, delta === null ? SHARE_OF_TOTAL * (head ?? 0) : SHARE_OF_CHANGE * Math.abs(delta));
  if (rounds && Math.abs(added) < least) return [];
  const found = rounds
    ? mostMoved(rounds, added > 0 ? "head" : "base")
    : await findOnHotLines(evidence, report, builds);
  if (!found) return [];

  const rest = rounds && (delta ?? head ?? 0) - added;
  return [warning("counted-per-byte", { ...found, build: builds.head.build, rest, isChange: delta !== null })];
}

/** Lines shift between the sides, so one that has the same rounds in the same file on both is taken not to have moved. */
function mostMoved(rounds: Sides<Rounds[]>, side: Side): Found | null {
  const isSame = (one: Rounds) =>
    rounds[opposite(side)].some(({ file, count }) => file === one.file && count === one.count);
  const most = largest(rounds[side], (one) => (isSame(one) ? 0 : one.count));
  return most ? { ...most, side } : null;
}

/** Without the tracer, a line that moved and holds such an instruction is all that can be known. */
async function findOnHotLines(evidence: Evidence, report: WorkloadReport, builds: Builds): Promise<Found | null> {
  for (const side of evidence.sides) {
    const record = recordOf(evidence, side);
    const built = builds[side];
    const found = built && (await findRepeated(record, built, hotLines(record, side, report)));
    if (found) return { ...found, side };
  }
  return null;
}

function hotLines(record: Count, side: Side, { functions, metrics }: WorkloadReport): Set<string> {
  const { blocks } = profileOf(record.recording);
  const least = (amount: number): number => Math.max(LEAST_COST, Math.abs(amount));
  if (metrics.instructions.delta === null) {
    const costs = new Map<string, number>();
    for (const { file, lines, instructions } of blocks.filter((block) => isProject(block.file))) {
      for (const [row, line] of lines.entries()) addTo(costs, placeKey({ file, line }), instructions[row] ?? 0);
    }
    const threshold = least(SHARE_OF_TOTAL * instructionsOf(blocks));
    return new Set([...costs].filter(([, cost]) => cost >= threshold).map(([key]) => key));
  }
  const threshold = least(SHARE_OF_CHANGE * metrics.instructions.delta);
  const moved = functions
    .flatMap(({ lines }) => lines)
    .filter(
      ({ delta, library }) =>
        Math.abs((delta ?? 0) - sum(library.map((charge) => (charge.calls ? (charge.delta ?? 0) : 0)))) >= threshold,
    );
  const onHead = side === "head";
  return new Set(
    moved.map((row) =>
      placeKey(
        onHead ? { file: row.file, line: row.line ?? 0 } : { file: row.baseFile ?? "", line: row.baseLine ?? 0 },
      ),
    ),
  );
}

async function findRepeated(
  record: Count,
  built: Built,
  hot: Set<string>,
): Promise<(Place & { instruction: string }) | null> {
  if (hot.size === 0) return null;
  const files = new Set([...hot].map((key) => key.slice(key.indexOf(" ") + 1)));
  const hosts = profileOf(record.recording).blocks.filter(
    ({ file, lines }) => files.has(file) && lines.some((line) => hot.has(placeKey({ file, line }))),
  );
  const names = new Set(hosts.map((block) => block.function));
  for (const binary of ownObjects(built, record.run.objects)) {
    const symbols = (await symbolsOf(binary)).filter(({ name }) => names.has(name));
    const repeated = new Map(
      (await Promise.all(symbols.map((symbol) => repeatedInstructionsIn(binary, symbol)))).flatMap((found) => [
        ...found,
      ]),
    );
    for (const [address, frames] of await framesAt(binary, [...repeated.keys()])) {
      const place = frames
        .map(({ file, line }) => ({ file: built.source.nameFile(file), line }))
        .find(({ file }) => isProject(file));
      if (place && hot.has(placeKey(place))) return { ...place, instruction: repeated.get(address) ?? "" };
    }
  }
  return null;
}
