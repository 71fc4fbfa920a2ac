// However many cases there are, a few stand open: the worst, and one for each cause.
import { groupBy } from "../../model/collections.js";
import type { Report, WorkloadReport } from "../../model/report.js";
import { type Block, code, firstFew, join, type Phrase, paragraph, say } from "../blocks/document.js";
import { plural } from "../blocks/numbers.js";

export const OPEN_CASES = 5;
const MOST_CAUSES = 3;
const MOST_NAMED = 3;

export const isCase = (workload: WorkloadReport): boolean => workload.case !== undefined;

/** Of the cases that have the same function first, only the first. `alike` counts the others. */
export function withCausesOnce(workloads: WorkloadReport[]): { workload: WorkloadReport; alike: number }[] {
  const groups = groupBy(workloads.filter(isCase), ({ status, functions }) => `${status} ${functions[0]?.name}`);
  const told = new Map([...groups.values()].slice(0, MOST_CAUSES).map((same) => [same[0], same.length - 1]));
  return workloads
    .filter((workload) => !isCase(workload) || told.has(workload))
    .map((workload) => ({ workload, alike: workload.functions.length > 0 ? (told.get(workload) ?? 0) : 0 }));
}

export function addedAndDropped({ workloads }: Report): { added: WorkloadReport[]; dropped: WorkloadReport[] } {
  return {
    added: workloads.filter(({ added }) => added),
    dropped: workloads.filter((workload) => isCase(workload) && workload.status === "removed"),
  };
}

export function caseChanges(report: Report): Block[] {
  const { added, dropped } = addedAndDropped(report);
  const sentence = (cases: WorkloadReport[], noun: string): Phrase => {
    const names = firstFew(cases, MOST_NAMED, ({ name }) => code(name));
    return cases.length > 0 ? say`${plural(cases.length, noun)}: ${names}.` : [];
  };
  const both = join([sentence(added, "new case"), sentence(dropped, "dropped case")], " ");
  return both.length > 0 ? [paragraph(both)] : [];
}
