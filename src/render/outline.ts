// The order of a report: verdict, numbers, cause, and then what folds away.
import { isSizeMetric } from "../model/metrics.js";
import type { Report } from "../model/report.js";
import { isFirmware } from "../model/size.js";
import { type Block, code, fold, heading, type Room, status } from "./blocks/document.js";
import { plural } from "./blocks/numbers.js";
import { verdictLine } from "./headline.js";
import { changedWorkloads, isUnchanged, movedNothing, sizeMoved } from "./movement.js";
import { branchTotals } from "./sections/branch.js";
import { allBudgets, brokenBudgets } from "./sections/budgets.js";
import { caseChanges, isCase, withCausesOnce } from "./sections/cases.js";
import { otherLines } from "./sections/cause.js";
import { details } from "./sections/details.js";
import { method } from "./sections/method.js";
import { failures, warnings } from "./sections/problems.js";
import { movedFunctions } from "./sections/profile.js";
import { hasNoCause, reachLine, sharedEditsLine } from "./sections/reach.js";
import { deepestPaths, sizeCauses, sizeTables } from "./sections/size-causes.js";
import { regionTable, sizeTable, sourceLine } from "./sections/sizes.js";
import { overheads } from "./sections/studies.js";
import { withoutAgreeing } from "./sections/variants.js";
import { workloadTables } from "./sections/workloads.js";

export function verdict(report: Report): Block {
  const line = verdictLine(report);
  return status(line.status, line.phrase);
}

/** One line, but for warnings and what was not compared, where the change moved nothing. */
export function briefOutline(report: Report, room: Room): Block[] {
  return movedNothing(report)
    ? [verdict(report), ...branchTotals(report, room), ...warnings(report, room), ...sharedEditsLine(report)]
    : outline(report, room);
}

export function outline(whole: Report, room: Room): Block[] {
  const { rest: report, lines: agreeing } = room.tellsAll ? { rest: whole, lines: [] } : withoutAgreeing(whole);
  const { workloads, sizes, base } = report;
  const measured = workloads.some(({ metrics }) => metrics.instructions.head !== null);
  const sizeMatters = base === null || sizes.some(sizeMoved);
  const sizeLeads = sizeMatters && workloads.every(isUnchanged);
  const size = sizeBlocks(report, room, { leads: sizeLeads, matters: sizeMatters });
  const showsOverheads =
    !workloads.some(isCase) || report.budgets.some(({ kind, broken }) => kind === "overhead" && broken);
  const causes = details(report, room);
  return [
    verdict(whole),
    ...failures(report, room),
    ...(measured && !sizeLeads ? workloadTables(report, room) : []),
    ...(sizeLeads ? size.open : []),
    ...branchTotals(report, room),
    ...caseChanges(report),
    ...agreeing,
    ...(showsOverheads ? overheads(report, room) : []),
    ...brokenBudgets(report, room),
    ...warnings(report, room),
    ...(hasNoCause(report) ? [] : causes),
    ...reachLine(report),
    ...sharedEditsLine(report),
    ...(sizeLeads ? [] : size.open),
    ...(hasNoCause(report) ? fold("What moved, though no edit ran", causes) : []),
    ...fold(
      "Overhead of variants",
      showsOverheads && agreeing.length === 0
        ? []
        : overheads(whole, { ...room, rows: Math.min(room.rows, room.cases) }),
    ),
    ...(sizeLeads
      ? fold(
          plural(workloads.length, workloads.every(isCase) ? "unchanged case" : "unchanged workload"),
          workloadTables(report, room),
        )
      : []),
    ...size.folded,
    ...fold("Before and after by function", byFunction(report, room)),
    ...fold("Budgets", report.budgets.length > 1 ? allBudgets(report, room) : []),
    ...fold("How this was measured, and the command that repeats it", method(whole, room)),
  ];
}

/** Size is in the open where it is all that moved, where it breaks a budget, and for firmware. */
function sizeBlocks(
  report: Report,
  room: Room,
  { leads, matters }: { leads: boolean; matters: boolean },
): { open: Block[]; folded: Block[] } {
  const totals = [...sizeTable(report, room), ...regionTable(report, room), ...deepestPaths(report)];
  const isOpen =
    leads ||
    report.budgets.some(({ metric, broken }) => broken && isSizeMetric(metric)) ||
    report.sizes.some((size) => isFirmware(size) && sizeMoved(size));
  const causes = sizeCauses(report, isOpen && !room.tellsAll ? { ...room, workloads: 1 } : room);
  const tables = [...sizeTables(report, room), ...sourceLine(report)];
  const title = causes.length > 0 || tables.length > 1 ? "Size by section and symbol" : "Size of binaries and source";
  if (!isOpen) return { open: [], folded: fold(title, [...totals, ...causes, ...tables], { essential: matters }) };
  if (causes.length === 0) return { open: [...totals, ...tables], folded: [] };
  return { open: [...totals, ...causes], folded: fold(title, tables, { essential: true }) };
}

function byFunction(report: Report, room: Room): Block[] {
  return withCausesOnce(changedWorkloads(report))
    .slice(0, room.workloads)
    .flatMap(({ workload }) => {
      const tables = [...movedFunctions(workload, room), ...otherLines(workload, room)];
      return report.workloads.length > 1 && tables.length > 0 ? [heading(code(workload.name)), ...tables] : tables;
    });
}
