import { byMagnitude, change, mapSides, opposite, SIDES, type Side, type Sides } from "../../model/change.js";
import { addTo, byText, ensure, groupBy, sum } from "../../model/collections.js";
import { instructionsIn, isHeader, type Place, placeKey } from "../../model/profile.js";
import type { LibraryCharge, LineRow } from "../../model/report.js";
import { isNotable, simulatedChange } from "../figures/simulated.js";
import type { Cause } from "../lines/edited-names.js";
import type { LineMap } from "../lines/line-map.js";
import { type Cost, usesStringRoutines } from "./functions.js";
import type { FunctionPair } from "./pairing.js";
import type { RankingInput } from "./ranking-input.js";
import type { Suspicion } from "./suspects.js";

/** One line on both sides. */
interface Joined {
  places: Sides<Place | null>;
  costs: Sides<Cost[]>;
}

const MOST_IDLE_LINES = 6;
const MOST_DEFINITION_LINES = 12;

/** The lines of one function that moved or were edited, with the edited definitions that they use before them. */
export function lineRows(pair: FunctionPair, { lines: edited, markAt }: Suspicion, input: RankingInput): LineRow[] {
  const { map, deltas } = input;
  const lines = new Map<string, Joined>();
  for (const side of SIDES) {
    for (const cost of pair[side]?.costs ?? []) join(lines, side, cost, map).costs[side].push(cost);
    for (const place of edited[side]) join(lines, side, place, map);
  }
  const called = mapSides(() => new Map<string, number>());
  for (const side of SIDES)
    for (const call of pair[side]?.outgoing ?? [])
      if (call.callee !== call.caller) addTo(called[side], placeKey(call), call.instructions);
  const described = [...lines.values()].map((line) => {
    const marks = (["head", "base"] as const).flatMap(
      (side) => (line.places[side] && markAt(side, line.places[side])) || [],
    );
    const outgoing = mapSides((side) => (line.places[side] && called[side].get(placeKey(line.places[side]))) ?? 0);
    const beneath = outgoing.head - outgoing.base;
    const row = {
      ...rowOf(line, input),
      edited: marks.length > 0,
      uses: marks.find(({ uses }) => uses)?.uses ?? null,
      ...(marks.length > 0 && beneath !== 0 && { beneath }),
    };
    const weak = marks.every((mark) => mark.weak && mark.causes[0]?.via !== "switch");
    const direct = marks.some((mark) => mark.direct);
    return {
      row,
      weak,
      direct,
      causes: marks.flatMap(({ causes }) => causes),
      outgoing: Math.abs(beneath),
      ran: Boolean(row.base || row.head || outgoing.base || outgoing.head),
    };
  });

  const editRan = described.some(({ row, ran }) => row.edited && ran);
  let idle = 0;
  const shown = described
    .filter(({ row, weak, direct, ran }) => {
      if (row.delta !== 0 || isNotable(row.metrics, deltas)) return true;
      if (!row.edited) return false;
      if (!weak && ran) return true;
      if (editRan && !direct) return false;
      return /\w/.test(`${row.text ?? ""}${row.baseText ?? ""}`) && idle++ < (weak ? 1 : MOST_IDLE_LINES);
    })
    .sort(
      (a, b) =>
        Number(b.row.edited) - Number(a.row.edited) ||
        byMagnitude(a.row, b.row) ||
        b.outgoing - a.outgoing ||
        Math.abs(b.row.metrics?.estimatedCycles?.delta ?? 0) - Math.abs(a.row.metrics?.estimatedCycles?.delta ?? 0) ||
        byText(a.row.file, b.row.file) ||
        (a.row.line ?? a.row.baseLine ?? 0) - (b.row.line ?? b.row.baseLine ?? 0),
    );
  const defined = new Map(lines);
  return shown.flatMap(({ row, causes }) => [...definitionRows(causes, defined, input), row]);
}

function definitionRows(causes: Cause[], seen: Map<string, Joined>, input: RankingInput): LineRow[] {
  const rows: LineRow[] = [];
  for (const { name, side, lines } of causes) {
    for (const place of lines.slice(0, MOST_DEFINITION_LINES)) {
      const before = seen.size;
      const line = join(seen, side, place, input.map);
      if (seen.size > before) rows.push({ ...rowOf(line, input), edited: true, defines: name });
    }
  }
  return rows;
}

function join(lines: Map<string, Joined>, side: Side, { file, line }: Place, map: LineMap): Joined {
  const places = {
    [side]: { file, line },
    [opposite(side)]: map.counterpart(side, { file, line }),
  } as Joined["places"];
  const key = places.head ? placeKey(places.head) : `-${placeKey({ file, line })}`;
  return ensure(lines, key, () => ({ places, costs: { base: [], head: [] } }));
}

function rowOf({ places: { base, head }, costs }: Joined, { map, events }: RankingInput): LineRow {
  const textAt = (side: Side, place: Place | null): string | null =>
    place && !isHeader(place.file) ? (map.sources[side](place.file)?.lineAt(place.line) ?? null) : null;
  const metrics = simulatedChange(events, costs);
  return {
    file: head?.file ?? map.otherPath("base", base?.file ?? ""),
    line: head?.line ?? null,
    ...change(instructionsIn(costs.base), instructionsIn(costs.head)),
    baseFile: base?.file ?? null,
    baseLine: base?.line ?? null,
    text: textAt("head", head),
    baseText: textAt("base", base),
    edited: false,
    defines: null,
    uses: null,
    library: libraryCharges(costs),
    ...(metrics && { metrics }),
  };
}

function libraryCharges(costs: Sides<Cost[]>): LibraryCharge[] {
  if (!SIDES.some((side) => costs[side].some(({ library }) => library))) return [];
  const byName = mapSides((side) =>
    groupBy(
      costs[side].filter(({ library }) => library),
      ({ library }) => library?.name ?? "",
    ),
  );
  return [...new Set([...byName.base.keys(), ...byName.head.keys()])]
    .sort()
    .map((name) => {
      const { base, head } = mapSides((side) => byName[side].get(name) ?? []);
      const callsIn = (charges: Cost[]): number => sum(charges.map(({ library }) => library?.calls ?? 0));
      const called = [...base, ...head].some(({ library }) => library?.calls !== null);
      return {
        name,
        ...change(instructionsIn(base), instructionsIn(head)),
        calls: called ? change(callsIn(base), callsIn(head)) : null,
        ...(usesStringRoutines([...base, ...head]) && { usesStringRoutines: true }),
      };
    })
    .sort(byMagnitude);
}
