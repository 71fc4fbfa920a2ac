import { percentOf } from "../../model/change.js";
import type { Reach, Report } from "../../model/report.js";
import { type Block, code, firstFew, lineLink, paragraph, quiet, say } from "../blocks/document.js";
import { formatCount, plural } from "../blocks/numbers.js";
import { leadingOutside } from "./remainder.js";

const MOST_NAMED = 5;
/** In percent. Code that merely lies elsewhere moves a count by less. */
const SMALL_MOVEMENT = 0.5;

export function ranNoEdit({ reach }: Report): boolean {
  return reach !== undefined && reach.edited > 0 && reach.ran === 0;
}

/** Whether all that moved is small, and cannot be the work of the edits. Edited data does move start-up. */
export function hasNoCause(report: Report): boolean {
  const isSmall = report.workloads.every(
    ({ metrics, functions }) =>
      Math.abs(percentOf(metrics.instructions) ?? 0) < SMALL_MOVEMENT && !functions.some(({ edited }) => edited),
  );
  return report.verdict === "pass" && ranNoEdit(report) && isSmall && !report.workloads.some(leadingOutside);
}

export function reachLine({ reach, workloads }: Report): Block[] {
  if (!reach?.edited) return [];
  const { edited, ran, missed } = reach;
  const all =
    ["the edited function", "both edited functions"][edited - 1] ?? `all ${formatCount(edited)} edited functions`;
  if (missed.length === 0) return [paragraph(quiet(`The workloads ran ${all}.`))];
  const isPartial = workloads.some((workload) => workload.within.length > 0 || workload.case !== undefined);
  const names = firstFew(missed, MOST_NAMED, (one) => named(one, workloads[0]?.name ?? ""));
  const title = isPartial ? "Not run, or not in a counted part" : "Not run";
  return [
    paragraph(say`The workloads ran ${formatCount(ran)} of ${plural(edited, "edited function")}. ${title}: ${names}.`),
  ];
}

export function sharedEditsLine({ method: { sharedEdits } }: Report): Block[] {
  if (!sharedEdits) return [];
  const files = firstFew(sharedEdits, MOST_NAMED, (path) => code(path));
  return [paragraph(quiet(say`Not compared, as ${code("from-head")} gives both sides one version: ${files}.`))];
}

function named({ name, file, line }: Reach["missed"][number], workload: string) {
  return say`${code(name)} (${lineLink(`${file}:${line}`, workload, file, line)})`;
}
