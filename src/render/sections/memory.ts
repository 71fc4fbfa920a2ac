// The heap and the stack of a workload, and the lines that moved them.
import { percentOf } from "../../model/change.js";
import { largest } from "../../model/collections.js";
import { MEMORY_METRICS, type MemoryMetric } from "../../model/metrics.js";
import type { Report, WorkloadReport } from "../../model/report.js";
import { capitalised } from "../blocks/characters.js";
import { type Block, fold, join, paragraph, type Room, strong } from "../blocks/document.js";
import { formatBytes, formatOf, labelOf, plural, signed } from "../blocks/numbers.js";
import { changeColumns, table } from "../blocks/table.js";
import { movedMemory } from "../movement.js";
import { movedLinesDiff } from "./hot-lines.js";

/** In percent. A smaller change is in the fold alone, unless it is all that moved. */
const NOTABLE = 1;
const OPEN_LINES = 4;

const growthOf = ({ metrics }: WorkloadReport, name: MemoryMetric): number => {
  const value = metrics[name];
  return value?.delta ? Math.abs(percentOf(value) ?? 100) : 0;
};

export function notableMemory(workload: WorkloadReport): MemoryMetric[] {
  const isAll = !workload.metrics.instructions.delta;
  const moved = movedMemory(workload).filter((name) => isAll || growthOf(workload, name) >= NOTABLE);
  // Bytes allocated mostly repeat what the other two say of the heap.
  const isImplied = moved.includes("allocations") || moved.includes("peakHeapBytes");
  return moved.filter((name) => name !== "allocatedBytes" || !isImplied);
}

function figureOf({ metrics }: WorkloadReport, name: MemoryMetric): string {
  const delta = metrics[name]?.delta ?? 0;
  if (name === "allocations") return plural(Math.abs(delta), `${delta > 0 ? "more" : "fewer"} allocation`);
  return `${labelOf(name)} ${signed(delta, formatBytes)}`;
}

/** For the first line: the largest change of each. */
export function memoryFigures({ workloads }: Report, { except }: { except?: string } = {}): string[] {
  return MEMORY_METRICS.flatMap((name) => {
    const moved = name === except ? [] : workloads.filter((workload) => notableMemory(workload).includes(name));
    const most = largest(moved, (workload) => growthOf(workload, name));
    return most ? figureOf(most, name) : [];
  });
}

export function memory(workload: WorkloadReport, room: Room): Block[] {
  const moved = movedMemory(workload);
  const rows = (workload.status === "new" ? MEMORY_METRICS : moved).flatMap((name) => {
    const value = workload.metrics[name];
    return value ? { name, ...value } : [];
  });
  const figures = table(rows, [
    { title: "Memory", cell: ({ name }) => capitalised(labelOf(name)) },
    ...changeColumns<(typeof rows)[number]>(
      (row) => row,
      ({ name }) => formatOf(name),
    ),
  ]);
  const linesOf = (name: MemoryMetric, lines: number): Block[] => {
    const diff = movedLinesDiff(workload.memory?.[name] ?? [], { ...room, lines });
    return diff.length > 0 ? [paragraph(strong(capitalised(figureOf(workload, name)))), ...diff] : [];
  };
  if (workload.status === "new") return fold("Memory", figures, { essential: true });
  const open = notableMemory(workload);
  const lead = [open.find((name) => name !== "peakStackBytes"), open.find((name) => name === "peakStackBytes")];
  const folded = moved.filter((name) => !lead.includes(name));
  const title = join(["Memory", moved.map((name) => figureOf(workload, name)).join(", ")], ": ");
  return [
    ...lead.flatMap((name) => (name ? linesOf(name, room.tellsAll ? room.lines : OPEN_LINES) : [])),
    ...fold(title, [...figures, ...folded.flatMap((name) => linesOf(name, room.lines))]),
  ];
}
