import { type Change, change, mapSides, SIDES, type Side, type Sides } from "../../model/change.js";
import { sum } from "../../model/collections.js";
import type { FileDiff, Measurement } from "../../model/measurement.js";
import { MEMORY_METRICS, type Metrics } from "../../model/metrics.js";
import { type Plan, reportedName, type Workload } from "../../model/plan.js";
import type { FunctionRow, WorkloadReport } from "../../model/report.js";
import { memoryMetrics, profileMetrics } from "../../profile/events.js";
import type { Sources } from "../../source/text.js";
import { type Attributed, attribute } from "../causes/attribute.js";
import { layoutDeltaOf } from "../causes/layout.js";
import { memoryLines } from "../causes/memory.js";
import { outsideRows } from "../causes/outside.js";
import { type FunctionPair, pairByName } from "../causes/pairing.js";
import { pathsOf } from "../causes/paths.js";
import { rankFunctions } from "../causes/ranking.js";
import type { RankingInput, SourceChange } from "../causes/ranking-input.js";
import { editedNames } from "../lines/edited-names.js";
import { Edits } from "../lines/edits.js";
import { LineMap } from "../lines/line-map.js";
import { listingOf } from "../lines/listing.js";
import { componentRows } from "./components.js";
import { instabilityOf, spreadOf } from "./instability.js";
import { callRows, movedLibraries, profileRows } from "./overview.js";
import { noiseOf, sampledMetrics, timingOf } from "./sampled.js";
import { changesOf } from "./simulated.js";
import { callTreeOf, type NameOf, withInclusiveCosts } from "./tree.js";

/** The source of one build on both sides. */
export interface Code {
  sources: Sides<Sources>;
  diffs: FileDiff[];
  /** Worked out once, and only if a workload needs it. */
  change: () => SourceChange;
}

export function describeCode(sources: Sides<Sources>, diffs: FileDiff[], files: Sides<string[]>): Code {
  let known: SourceChange | undefined;
  const derive = (): SourceChange => {
    const map = new LineMap(diffs, sources);
    const names = editedNames(map);
    return { map, edits: mapSides((side) => new Edits(map, side, files[side], names)) };
  };
  return { sources, diffs, change: () => (known ??= derive()) };
}

/** A workload's report before anything is known of it. */
export function blankReport(
  workload: Workload,
  variant: string | null,
  status: WorkloadReport["status"],
): WorkloadReport {
  const { family, params, run, within, case: its } = workload;
  const nothing = change(null, null);
  return {
    name: reportedName(workload.name, variant),
    family,
    params,
    variant,
    command: run,
    within,
    ...(its && { suite: its.suite, case: its.name, harness: its.harness }),
    status,
    metrics: { instructions: nothing, ownInstructions: nothing },
    perUnit: {},
    perSecond: {},
    components: [],
    spread: 0,
    instability: null,
    layoutDelta: 0,
    overhead: null,
    timing: null,
    explained: false,
    functions: [],
    other: nothing,
    libraries: [],
    profile: [],
    calls: [],
    trend: [],
    listing: { base: [], head: [] },
  };
}

export function compareWorkload(
  {
    workload,
    variant,
    plan,
  }: { workload: Workload; variant: string | null; plan: Pick<Plan, "components" | "directory"> },
  sides: { base: Measurement | null; head: Measurement },
  code: Code,
): WorkloadReport {
  const { base, head } = sides;
  const blank = blankReport(workload, variant, base ? "compared" : "new");
  const metrics = { ...blank.metrics, ...changesOf(mapSides((side) => metricsOf(sides[side]))) };
  const explained = head.explanation !== null && base?.explanation !== null;
  const attributed = mapSides((side) => {
    const measured = sides[side];
    return measured && attribute(measured.profile, explained ? measured.explanation : null, code.sources[side]);
  });
  const renames = new Map(code.diffs.map(({ basePath, headPath }) => [basePath, headPath]));
  const headPath = (side: Side, file: string): string => (side === "base" && renames.get(file)) || file;
  const both = attributed.base && attributed.head && { base: attributed.base, head: attributed.head };
  const pairs = pairByName(
    mapSides((side) => attributed[side]?.index.functions ?? []),
    code.change().map,
  );
  // Ranking moves costs between functions, so the plain views are taken first.
  const hottest = profileRows(attributed, headPath);
  const calls = callRows(attributed, headPath);
  const repeats = mapSides((side) => sides[side]?.repeats ?? []);
  const samples = mapSides((side) => sides[side]?.samples ?? {});
  const spread = Math.max(spreadOf(repeats.base), spreadOf(repeats.head));
  const { rows: functions, paths } =
    both && base?.profile !== head.profile
      ? rank(both, pairs, metrics, code, { spread, explained })
      : { rows: [], paths: pathsOf(attributed, pairs) };
  const nameOf: NameOf = (of) => {
    if (typeof of === "string") return { name: of, file: null };
    const side = of.head ? "head" : "base";
    return { name: of[side]?.name ?? "", file: headPath(side, of[side]?.file ?? "") };
  };
  const units = mapSides((side) => sides[side]?.units ?? workload.units);
  const rest = (side: Side): number | null => {
    const total = metrics.instructions[side];
    return total === null ? null : total - sum(functions.map((row) => row[side] ?? 0));
  };
  return {
    ...blank,
    metrics,
    perUnit: perUnit(units, metrics.instructions, (instructions, units) => instructions / units),
    perSecond: metrics.wallSeconds ? perUnit(units, metrics.wallSeconds, (seconds, units) => units / seconds) : {},
    components: componentRows(plan.components, sides, plan.directory),
    spread,
    instability: instabilityOf(
      repeats,
      mapSides((side) => sides[side]?.memory?.all ?? []),
    ),
    layoutDelta: base ? layoutDelta({ base, head }, functions, metrics, code) : 0,
    timing: timingOf(samples),
    ...(Object.keys(head.samples).length > 0 && { noise: noiseOf(samples) }),
    explained,
    functions: head.explanation?.lacksCallCounts ? functions.map((row) => ({ ...row, calls: null })) : functions,
    other: change(rest("base"), rest("head")),
    ...(both && {
      outside: outsideRows(
        paths,
        mapSides((side) => both[side].profile),
      ),
    }),
    libraries: both ? movedLibraries(both) : [],
    profile: withInclusiveCosts(hottest, paths, nameOf),
    calls,
    ...(paths.length > 0 && { tree: callTreeOf(paths, nameOf) }),
    ...(SIDES.some((side) => attributed[side]?.profile.tree?.some(({ isCut }) => isCut)) && { pathsCut: true }),
    ...(base?.memory &&
      head.memory &&
      MEMORY_METRICS.some((name) => metrics[name]?.delta) && {
        memory: memoryLines({ base: base.memory.record, head: head.memory.record }, code.change().map),
      }),
    listing: mapSides((side) => (attributed[side] ? listingOf(attributed[side].profile, code.sources[side]) : [])),
  };
}

function rank(
  sides: Sides<Attributed>,
  pairs: FunctionPair[],
  metrics: Metrics<Change>,
  code: Code,
  options: Pick<RankingInput, "spread" | "explained">,
): ReturnType<typeof rankFunctions> {
  const deltas = Object.fromEntries(Object.entries(metrics).map(([name, { delta }]) => [name, delta ?? 0]));
  return rankFunctions({ ...code.change(), ...options, sides, pairs, events: sides.head.profile.events, deltas });
}

function layoutDelta(
  { base, head }: Sides<Measurement>,
  usual: FunctionRow[],
  metrics: Metrics<Change>,
  code: Code,
): number {
  if (!base.plainExplanation || !head.plainExplanation) return 0;
  const plain = {
    base: attribute(base.profile, base.plainExplanation, code.sources.base),
    head: attribute(head.profile, head.plainExplanation, code.sources.head),
  };
  const pairs = pairByName(
    mapSides((side) => plain[side].index.functions),
    code.change().map,
  );
  return layoutDeltaOf({ usual, plain: rank(plain, pairs, metrics, code, { spread: 0, explained: true }).rows });
}

function metricsOf(measurement: Measurement | null): Metrics<number> {
  if (!measurement) return {};
  const { profile, memory, samples } = measurement;
  return { ...profileMetrics(profile), ...(memory && memoryMetrics(memory.record)), ...sampledMetrics(samples) };
}

function perUnit(
  units: Sides<Workload["units"]>,
  total: Change,
  rate: (total: number, units: number) => number,
): Record<string, Change> {
  const on = (side: Side, unit: string): number | null => {
    const [figure, count] = [total[side], units[side][unit]];
    return count ? figure && rate(figure, count) : null;
  };
  return Object.fromEntries(Object.keys(units.head).map((unit) => [unit, change(on("base", unit), on("head", unit))]));
}
