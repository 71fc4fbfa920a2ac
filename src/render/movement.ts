// What counts as a change, for every view alike.
import { percentOf, SIDES } from "../model/change.js";
import { MEMORY_METRICS, type MemoryMetric, SIMULATED_METRICS } from "../model/metrics.js";
import type { Report, SizeReport, WorkloadReport } from "../model/report.js";
import { isFirmware } from "../model/size.js";
import { formatGrowth } from "./blocks/numbers.js";

/** The share by which memory is taken to vary, in a workload that does not repeat and was traced once. */
const UNSTABLE_MEMORY = 0.1;

/** Whether instructions moved by more than repeat runs and data layout account for. */
export function instructionsMoved({ metrics, layoutDelta, spread }: WorkloadReport): boolean {
  const { delta } = metrics.instructions;
  return delta !== null && Math.abs(delta - layoutDelta) > spread;
}

/** What to say of the instructions of workloads in which they did not move. */
export function withinDoubt(workloads: WorkloadReport[]): string {
  const differing = workloads.filter(({ metrics }) => metrics.instructions.delta);
  if (differing.length === 0) return "unchanged";
  const layoutOnly = differing.every(({ spread }) => spread === 0);
  return layoutOnly ? "moved only with data layout" : "within the spread of repeat runs";
}

/** Those that moved by more than chance accounts for. */
export function movedMemory({ metrics, instability }: WorkloadReport): MemoryMetric[] {
  return MEMORY_METRICS.filter((name) => {
    const { base, delta } = metrics[name] ?? {};
    const widths = SIDES.map((side) => {
      const range = instability?.ranges[side][name];
      if (range) return range.max - range.min;
      return instability ? UNSTABLE_MEMORY * (base ?? 0) : 0;
    });
    return Math.abs(delta ?? 0) > Math.max(...widths);
  });
}

export function isUnchanged(workload: WorkloadReport): boolean {
  const { status, metrics, functions, timing } = workload;
  if (movedMemory(workload).length > 0) return false;
  if (status !== "compared" || functions.length > 0 || timing?.significant) return false;
  return !metrics.instructions.delta && !metrics.ownInstructions.delta && !simulationMoved(metrics);
}

export function simulationMoved(metrics: WorkloadReport["metrics"]): boolean {
  return SIMULATED_METRICS.some((name) => metrics[name]?.delta);
}

export function bytesMoved(size: SizeReport): boolean {
  const { text, data, bss, total, flash, ram, regions = [], sections } = size;
  const figures = [text, data, bss, total, flash, ram, ...regions, ...(isFirmware(size) ? sections : [])];
  return figures.some((figure) => figure?.base !== figure?.head);
}

/** Its bytes, or its frames or structs. */
export function sizeMoved(size: SizeReport): boolean {
  const { frames = [], types = [], deepest } = size;
  return bytesMoved(size) || types.length > 0 || frames.some(({ delta }) => delta) || Boolean(deepest?.delta);
}

/** True for a passing comparison in which every count and size is the same on both sides, and no edit went unseen. */
export function movedNothing(report: Report): boolean {
  const { verdict, workloads, sizes, budgets, reach } = report;
  if (reach?.missed.length) return false;
  const isSure = verdict === "pass" && comparedAnything(report) && budgets.every(({ doubt }) => doubt === undefined);
  return isSure && workloads.every(isUnchanged) && !sizes.some(sizeMoved);
}

export function comparedAnything({ workloads, sizes }: Report): boolean {
  return workloads.some(({ status }) => status === "compared") || sizes.some(({ total }) => total.delta !== null);
}

/** The compared workloads that changed: those over budget first, then by relative change. */
export function changedWorkloads({ workloads, budgets }: Report): WorkloadReport[] {
  const broken = new Set(budgets.filter((check) => check.broken).map((check) => check.subject));
  const over = ({ name }: WorkloadReport) => Number(broken.has(name));
  const growth = (workload: WorkloadReport) =>
    instructionsMoved(workload) ? Math.abs(percentOf(workload.metrics.instructions) ?? 0) : 0;
  return workloads
    .filter((workload) => workload.status === "compared" && !isUnchanged(workload))
    .sort((a, b) => over(b) - over(a) || growth(b) - growth(a));
}

/** "+1.2% to +4.5%"; empty for no workloads. */
export function growthRange(workloads: WorkloadReport[]): string {
  const ranked = workloads
    .map(({ metrics }) => metrics.instructions)
    .sort((a, b) => (percentOf(a) ?? 0) - (percentOf(b) ?? 0));
  return [...new Set([ranked[0], ranked.at(-1)].flatMap((value) => (value ? formatGrowth(value) : [])))].join(" to ");
}
