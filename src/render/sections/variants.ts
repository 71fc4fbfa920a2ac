// A variant that tells the same story as the default build is not told again.
import { type Change, percentOf } from "../../model/change.js";
import { groupBy } from "../../model/collections.js";
import { isSizeMetric } from "../../model/metrics.js";
import { reportedName, sizeName } from "../../model/plan.js";
import type { BudgetCheck, Report, SizeReport, WorkloadReport } from "../../model/report.js";
import { isFirmware } from "../../model/size.js";
import { type Block, code, paragraph, quiet, say } from "../blocks/document.js";
import { bytesMoved, growthRange, instructionsMoved, simulationMoved, sizeMoved, withinDoubt } from "../movement.js";
import { notableMemory } from "./memory.js";

/** In percent: changes that lie this close agree, as do those of which neither is twice the other. */
const CLOSE = 0.5;

/** The report without them, and a line for each. */
export function withoutAgreeing(report: Report): { rest: Report; lines: Block[] } {
  const variants = [...groupBy(report.workloads, ({ variant }) => variant)];
  const agreeing = variants.filter(([variant, its]) => variant !== null && agrees(report, variant, its));
  const isTold = ({ variant }: { variant: string | null }): boolean => agreeing.some(([name]) => name === variant);
  const toldSizes = report.sizes.filter((size) => isTold(size) && !hasOwnStory(size, report.sizes));
  const told = new Set(report.workloads.filter(isTold).map(({ name }) => name));
  // A binary may have its workload's name.
  const isAboutTold = ({ metric, subject }: BudgetCheck): boolean =>
    isSizeMetric(metric) ? toldSizes.map(sizeName).includes(subject) : told.has(subject);
  const isRepeated = (code: string): boolean =>
    report.warnings.some((other) => other.code === code && !told.has(other.workload ?? ""));
  const rest = {
    ...report,
    workloads: report.workloads.filter((workload) => !isTold(workload)),
    sizes: report.sizes.filter((size) => !toldSizes.includes(size)),
    budgets: report.budgets.filter((check) => !isAboutTold(check)),
    warnings: report.warnings.filter(({ code, workload }) => !told.has(workload ?? "") || !isRepeated(code)),
  };
  const lines = agreeing.map(([variant, its]) => {
    const range = growthRange(its.filter(instructionsMoved)) || withinDoubt(its);
    return paragraph(quiet(say`The variant ${code(variant ?? "")} agrees: instructions ${range}.`));
  });
  return { rest, lines };
}

function agrees({ base, workloads, sizes, budgets }: Report, variant: string, its: WorkloadReport[]): boolean {
  const usual = new Map(workloads.map((workload) => [reportedName(workload.name, variant), workload]));
  const subjects = new Set([
    ...its.map(({ name }) => name),
    ...sizes.filter((size) => size.variant === variant).map(sizeName),
  ]);
  const broken = new Set(
    budgets.filter((check) => check.broken).map(({ subject, metric }) => `${metric} ${reportedName(subject, variant)}`),
  );
  const standsOut = budgets.some(
    (check) =>
      subjects.has(check.subject) &&
      (check.kind === "overhead" ||
        check.doubt !== undefined ||
        (check.broken && !broken.has(`${check.metric} ${check.subject}`))),
  );
  return base !== null && !standsOut && its.every((workload) => movedAlike(workload, usual.get(workload.name)));
}

function hasOwnStory(size: SizeReport, all: SizeReport[]): boolean {
  if (isFirmware(size)) return sizeMoved(size);
  const usual = all.find(({ path, variant }) => path === size.path && variant === null);
  return bytesMoved(size) && !(usual && bytesMoved(usual) && isClose(size.total, usual.total));
}

function movedAlike(one: WorkloadReport, other: WorkloadReport | undefined): boolean {
  if (one.status !== other?.status || one.status === "failed") return false;
  const [first, second] = [one, other].map((its) => (instructionsMoved(its) ? its.metrics.instructions : undefined));
  return isClose(first, second) && whatMoved(one).every((figure) => whatMoved(other).includes(figure));
}

/** All that the first line can tell of a workload. */
function whatMoved(workload: WorkloadReport): string[] {
  const figures = {
    instructions: instructionsMoved(workload),
    simulation: simulationMoved(workload.metrics),
    time: workload.timing?.significant,
  };
  return [...Object.entries(figures).flatMap(([name, moved]) => (moved ? name : [])), ...notableMemory(workload)];
}

function isClose(one: Change | undefined, other: Change | undefined): boolean {
  const [first = 0, second = 0] = [one, other].map((value) => (value && percentOf(value)) ?? 0);
  return Math.abs(first - second) <= Math.max(CLOSE, Math.abs(first) / 2, Math.abs(second) / 2);
}
