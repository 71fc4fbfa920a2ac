import { change, mapSides, SIDES } from "../../model/change.js";
import { byText } from "../../model/collections.js";
import { instructionsIn } from "../../model/profile.js";
import { type FunctionRow, weightOf } from "../../model/report.js";
import { isNotable, simulatedChange } from "../figures/simulated.js";
import { type Charges, chargesOf } from "./charges.js";
import { type Effects, effectsOf } from "./effects.js";
import type { ProjectFunction } from "./functions.js";
import { lineRows } from "./line-rows.js";
import { neighbours } from "./neighbours.js";
import { type FunctionPair, nameOf, pairByLines } from "./pairing.js";
import { type Path, pathsOf } from "./paths.js";
import type { RankingInput } from "./ranking-input.js";
import { redeclaredCallees } from "./signatures.js";
import { hasChangedByItself, type Suspicion, suspicionOf, suspicionsOf } from "./suspects.js";
import { passUpThroughWrappers } from "./wrappers.js";

interface Candidate extends Suspicion {
  pair: FunctionPair;
  row: FunctionRow;
  effects: Effects;
  /** What it cost: by itself, and beneath it. */
  weight: number;
  notable: boolean;
}

/** The rest goes into `other`. */
const MOST_FUNCTIONS = 1000;

/** The functions that moved: edits by what they cost, then those that merely ran more or less. */
export function rankFunctions(input: RankingInput): { rows: FunctionRow[]; paths: Path[] } {
  const { map, spread } = input;
  const wrappers = passUpThroughWrappers(input.pairs, (pair) =>
    ["edit", "switch"].includes(suspicionOf(pair, input).kind),
  );
  const pairs = pairByLines(input.pairs, map);
  const paths = pathsOf(input.sides, pairs);
  const described = suspicionsOf(pairs, paths, input);
  const rows = new Map(described.map(({ pair, kind }) => [pair, rowOf(pair, kind, input)]));
  const edited = described.filter(({ kind }) => kind === "edit").map(({ pair }) => pair);
  const charges = chargesOf(paths, {
    edits: new Set(edited),
    isWrapper: (pair) => SIDES.some((side) => pair[side] && wrappers.has(pair[side])),
    neighbourOf: neighbours(edited, redeclaredCallees(edited, paths, map), (pair) =>
      Math.abs(rows.get(pair)?.delta ?? 0),
    ),
  });
  const editedFunctions = new Set(edited.flatMap(({ base, head }) => [base, head]));
  // With no edit to blame, a type also accounts for the library work of its users, as when it is another container.
  const isDueToType = (pair: FunctionPair): boolean =>
    hasChangedByItself(pair) || (edited.length === 0 && pair.base?.calls === pair.head?.calls);
  const candidates = described.map((one): Candidate => {
    const row = { ...(rows.get(one.pair) as FunctionRow), ...(paths.length > 0 && chargesOn(one.pair, charges)) };
    if (one.kind === "type" && row.unexplained && isDueToType(one.pair)) row.unexplained = 0;
    const effects = effectsOf(one.pair, one, editedFunctions);
    // Callgrind has no tree, so only calls that changed in number can be charged.
    const weight = Math.max(Math.abs(weightOf(row)), paths.length > 0 ? 0 : Math.abs(effects.ofChangedCalls));
    return { ...one, row, effects, weight, notable: isNotable(row.metrics, input.deltas) };
  });

  const hasMoved = ({ row, notable, kind }: Candidate): boolean =>
    notable ||
    (kind === "edit" ? Boolean(row.delta || Math.abs(row.caused ?? 0) > spread) : Math.abs(row.delta ?? 0) > spread);
  const moved = candidates.filter(hasMoved);
  if (moved.length === 0 && !input.deltas.instructions) return { rows: [], paths };
  // An edit can cost nothing where it stands and still be the cause of all the rest.
  const quiet = candidates.filter((one) => one.kind === "edit" && !hasMoved(one));
  const likely = quiet.filter(({ editRan, effects }) => editRan || effects.belowAnyLine !== 0);
  const noSuspect = likely.length === 0 && !moved.some(({ kind }) => kind === "edit");
  const ranked = [...moved, ...(noSuspect ? quiet : likely)].sort(byBlame).slice(0, MOST_FUNCTIONS);
  return { rows: ranked.map((one) => ({ ...one.row, lines: lineRows(one.pair, one, input) })), paths };
}

function rowOf(pair: FunctionPair, kind: Suspicion["kind"], { explained, events, map }: RankingInput): FunctionRow {
  const costs = mapSides((side) => pair[side]?.costs ?? []);
  const { name, file, hosts } = pair.head ?? (pair.base as ProjectFunction);
  const metrics = simulatedChange(events, costs);
  const calls = change(pair.base?.calls ?? 0, pair.head?.calls ?? 0);
  const isInlined = SIDES.some((side) => pair[side]?.inlinedCalls) && !calls.base && !calls.head;
  return {
    name,
    file: pair.head ? file : map.otherPath("base", file),
    edited: kind !== "none",
    ...(kind === "same-code" && { sameCode: true }),
    ...change(instructionsIn(costs.base), instructionsIn(costs.head)),
    inlinedInto: [...new Set([...hosts].sort((a, b) => b[1] - a[1]).map(([host]) => host.name))],
    paired: pair.paired,
    calls: explained && !isInlined ? calls : null,
    ...(metrics && { metrics }),
    lines: [],
  };
}

function chargesOn(pair: FunctionPair, { caused, unexplained }: Charges): Partial<FunctionRow> {
  const { delta = 0, path = [] } = caused.get(pair) ?? {};
  const steps = path.map((step) => (typeof step === "string" ? step : nameOf(step)));
  return { caused: delta, ...(delta !== 0 && { path: steps }), unexplained: unexplained.get(pair) || 0 };
}

/** A changed type touches every function that names it, so only an edit that cost nothing comes after it. */
function tierOf({ kind, weight, notable }: Candidate): number {
  if (kind === "edit") return weight > 0 || notable ? 0 : 2;
  return kind === "type" ? 1 : 3;
}

function byBlame(a: Candidate, b: Candidate): number {
  const larger = (measure: (candidate: Candidate) => number | null | undefined): number =>
    Math.abs(measure(b) ?? 0) - Math.abs(measure(a) ?? 0);
  return (
    tierOf(a) - tierOf(b) ||
    larger(({ weight }) => weight) ||
    larger(({ effects }) => effects.belowEditedLines) ||
    larger(({ effects }) => effects.belowAnyLine) ||
    larger(({ row }) => row.metrics?.estimatedCycles?.delta) ||
    byText(a.row.name, b.row.name) ||
    byText(a.row.file, b.row.file)
  );
}
