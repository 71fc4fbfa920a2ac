// The functions that moved but whose lines are not shown, and what is left, so that all adds up to the total.
import type { Change } from "../../model/change.js";
import { sum } from "../../model/collections.js";
import type { Metrics } from "../../model/metrics.js";
import { type FunctionRow, type WorkloadReport, weightOf } from "../../model/report.js";
import {
  type Block,
  code,
  functionLink,
  join,
  type Phrase,
  paragraph,
  quiet,
  type Room,
  say,
  type Words,
} from "../blocks/document.js";
import { formatCount, maximum, orMissing, plural, signed } from "../blocks/numbers.js";
import { type Column, signedCell, table } from "../blocks/table.js";
import { leadingOutside, partsOfRest } from "./remainder.js";

interface Row {
  label: Words;
  delta: number | null;
  calls?: Change | null;
  metrics?: Metrics<Change>;
}

const MOST_PAIRED = 3;
const MOST_LIBRARIES = 3;
/** A function with less than this share of all movement is named only if its calls changed, or if it is the first. */
const NOTABLE = 0.02;
const LEAST_BENEATH = 0.1;
const RELATIONS = { renamed: "renamed from", inlined: "with inlined", split: "split with" };

export const CYCLES: Column<Pick<Row, "metrics">> = {
  title: "Estimated cycles",
  numeric: true,
  cell: ({ metrics }) => signedCell(metrics?.estimatedCycles?.delta),
};

export function pairing({ paired }: FunctionRow): Phrase {
  const shown = paired.slice(0, MOST_PAIRED).map(({ name, relation }) => say`${RELATIONS[relation]} ${code(name)}`);
  return join(
    [...shown, paired.length > MOST_PAIRED ? `and ${formatCount(paired.length - MOST_PAIRED)} more` : ""],
    ", ",
  );
}

/** What an edit caused in other functions, unless that is small beside its own change. */
export function beneath({ caused = 0, delta }: FunctionRow): Phrase {
  return Math.abs(caused) > LEAST_BENEATH * Math.abs(delta ?? 0) ? say` and ${signedCell(caused)} beneath it` : [];
}

export function knockOn(workload: WorkloadReport, rest: FunctionRow[], room: Room): Block[] {
  const { functions, other } = workload;
  const least = NOTABLE * sum(functions.map(({ delta }) => Math.abs(delta ?? 0)));
  const moved = (row: FunctionRow) =>
    maximum([row.delta, weightOf(row), row.metrics?.estimatedCycles?.delta].map((move) => Math.abs(move ?? 0)));
  const notable = (rows: FunctionRow[]) =>
    rows.filter((row, index) => index === 0 || row.calls?.delta || moved(row) >= least).slice(0, room.functions + 1);
  const isEdit = ({ edited, sameCode }: FunctionRow): boolean => edited && !sameCode;
  const edited = notable(rest.filter(isEdit));
  const unedited = notable(rest.filter((row) => !isEdit(row)));
  const named = new Set([...edited, ...unedited]);
  const unnamed = rest.filter((row) => !named.has(row));
  const parts = partsOfRest(workload, unnamed);
  const told = sum([...parts, leadingOutside(workload)].map((part) => part?.delta ?? 0));
  const left = sum([...unnamed, other].map(({ delta }) => delta)) - told;
  const label = unnamed.length > 0 ? `everything else (${plural(unnamed.length, "function")})` : "everything else";
  const remainder: Row[] = left !== 0 || unnamed.length > 0 ? [{ label: quiet(label), delta: left }] : [];
  const row = (each: FunctionRow): Row => ({
    ...each,
    label: join([functionLink(each.name, workload.name, each.file), pairing(each)], ", "),
  });
  const edit = (each: FunctionRow): Phrase => say`${row(each).label} ${signedCell(each.delta)}${beneath(each)}`;
  const title = functions.some(isEdit) ? "Knock-on" : "Also moved";
  return [
    ...(edited.length > 0 ? [paragraph(say`Also edited: ${join(edited.map(edit), " · ")}`)] : []),
    ...(unedited.length + parts.length > 0
      ? summary(title, [...unedited.map(row), ...parts, ...remainder])
      : elsewhere(functions.length === 0 || left === 0 ? [] : remainder)),
    ...uncharged(workload),
  ];
}

/** A line, unless there are calls or cycles to compare. */
function summary(title: string, rows: Row[]): Block[] {
  if (rows.length === 0) return [];
  if (!rows.some(({ calls, metrics }) => calls?.delta || metrics?.estimatedCycles?.delta)) {
    return [
      paragraph(
        say`${title}: ${join(
          rows.map(({ label, delta }) => say`${label} ${signedCell(delta)}`),
          " · ",
        )}`,
      ),
    ];
  }
  return table(rows, [
    { title, cell: ({ label }) => label },
    { title: "Change", numeric: true, cell: ({ delta }) => signedCell(delta) },
    CYCLES,
    {
      title: "Calls",
      numeric: true,
      cell: ({ calls }) => (calls ? `${orMissing(calls.base)} → ${orMissing(calls.head)}` : ""),
    },
  ]);
}

function elsewhere(remainder: Row[]): Block[] {
  return remainder.map(({ delta }) => paragraph(quiet(`Everything else: ${signed(delta ?? 0)}`)));
}

/** Library work that no line was charged with. */
function uncharged({ functions, other, libraries, explained, layoutDelta }: WorkloadReport): Block[] {
  const named = libraries.slice(0, MOST_LIBRARIES).map(({ name, delta }) => say`${code(name)} ${signedCell(delta)}`);
  const isLeft = other.delta && named.length > 0 && (!explained || functions.length === 0);
  const layout = `${signed(layoutDelta)} is only a shift of data layout, which budgets leave out.`;
  return [
    ...(isLeft ? [paragraph(say`In libraries: ${join(named, " · ")}`)] : []),
    ...(layoutDelta ? [paragraph(quiet(layout))] : []),
  ];
}
