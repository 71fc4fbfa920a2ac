// What hotline.yml can add to a workload: components, simulated metrics, variants and wall time.
import { type Change, change } from "../../model/change.js";
import { isSampled, METRIC_NAMES, type MetricName, SIMULATED_METRICS } from "../../model/metrics.js";
import type { Report, TimeSummary, Timing, WorkloadReport } from "../../model/report.js";
import { capitalised } from "../blocks/characters.js";
import { type Block, code, paragraph, quiet, type Room, say, strong, word } from "../blocks/document.js";
import {
  type Format,
  formatCount,
  formatGrowth,
  formatOf,
  formatRate,
  formatSeconds,
  labelOf,
  orMissing,
  plural,
} from "../blocks/numbers.js";
import { barColumn, byDirection, changeColumns, deltaCell, table } from "../blocks/table.js";
import { shareOf } from "./cause.js";

interface Figure {
  label: string;
  value: Change;
  format: Format;
}

/** Wall time has a row of its own, with its interval. */
const NATIVE_METRICS = METRIC_NAMES.filter((name) => isSampled(name) && name !== "wallSeconds");
const MOST_UNITS = 6;

function figuresOf({ metrics }: WorkloadReport, names: MetricName[]): Figure[] {
  return names.flatMap((name) => {
    const value = metrics[name];
    return value ? { label: capitalised(labelOf(name)), value, format: formatOf(name) } : [];
  });
}

const figureColumns = changeColumns<Figure>(
  ({ value }) => value,
  ({ format }) => format,
);

export function components({ components: rows, metrics }: WorkloadReport, room: Room): Block[] {
  type Row = (typeof rows)[number];
  return table(
    rows,
    [
      { title: "Component", cell: ({ name }) => code(name) },
      ...changeColumns<Row>((row) => row),
      { title: "Share", numeric: true, cell: (row) => shareOf(row, metrics.instructions) },
      barColumn("Chart", rows, (row) => row),
    ],
    { after: room.rows, noun: "components" },
  );
}

export function simulation(workload: WorkloadReport): Block[] {
  return table(figuresOf(workload, SIMULATED_METRICS), [
    { title: "Simulated", cell: ({ label }) => label },
    ...figureColumns,
  ]);
}

/** Each variant against the default build of the same commit. */
export function overheads({ workloads }: Report, room: Room): Block[] {
  const rows = workloads.flatMap(({ name, overhead }) => (overhead ? { name, ...overhead } : []));
  return table(
    rows,
    [
      { title: "Variant", cell: ({ name }) => code(name) },
      { title: "Default build", numeric: true, cell: ({ base }) => orMissing(base) },
      { title: "This build", numeric: true, cell: ({ head }) => orMissing(head) },
      { title: "Overhead", numeric: true, cell: (row) => deltaCell(row) },
    ],
    { after: room.rows, noun: "rows" },
  );
}

/** Native runs. Only the mean is tested against the noise, so only the mean is coloured. */
export function nativeRuns(workload: WorkloadReport): Block[] {
  const { timing, perSecond } = workload;
  const rates = Object.entries(perSecond).slice(0, MOST_UNITS);
  const rows = [
    ...(timing ? wallFigures(timing) : []),
    ...figuresOf(workload, NATIVE_METRICS),
    ...rates.map(([unit, value]) => ({ label: `Rate (${word(unit)}/s)`, value, format: formatRate })),
  ];
  const difference = (row: Figure) => {
    const cell = deltaCell(row.value, row.format);
    return row === rows[0] && timing?.significant ? cell : quiet(cell);
  };
  return [
    ...(timing ? [timeVerdict(timing)] : []),
    ...table(rows, [
      { title: "Native run", cell: ({ label }) => label },
      ...figureColumns.slice(0, 2),
      { title: "Change", numeric: true, cell: difference },
    ]),
  ];
}

function wallFigures({ base, head }: Timing): Figure[] {
  const labels: [keyof TimeSummary, string][] = [
    ["mean", "Wall time, mean"],
    ["deviation", "Standard deviation"],
    ["min", "Minimum"],
    ["max", "Maximum"],
  ];
  return labels.map(([key, label]) => ({ label, value: change(base?.[key], head[key]), format: formatSeconds }));
}

function timeVerdict({ base, head, noiseSeconds, significant }: Timing): Block {
  if (!base)
    return paragraph(say`${strong(`Wall time ${formatSeconds(head.mean)}`)}, the mean of ${plural(head.runs, "run")}.`);
  const mean = change(base.mean, head.mean);
  const noise = `the noise of ±${formatSeconds(noiseSeconds)} (${base.runs === head.runs ? "" : `${formatCount(base.runs)} and `}${plural(head.runs, "run")} a side).`;
  if (!significant) return paragraph(say`${strong("Wall time shows no change")} beyond ${noise}`);
  return paragraph(
    say`${byDirection(strong(`Wall time ${formatGrowth(mean, formatSeconds)}`), mean.delta)}, beyond ${noise}`,
  );
}
