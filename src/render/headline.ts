import { percentOf } from "../model/change.js";
import { sum } from "../model/collections.js";
import { type AnyMetric, isSizeMetric, SIMULATED_METRICS } from "../model/metrics.js";
import { sizeName } from "../model/plan.js";
import type { BudgetCheck, Report, SizeReport, Warning, WorkloadReport } from "../model/report.js";
import { growthOf, isCompared, totalWithLibraries } from "../model/size.js";
import { capitalised } from "./blocks/characters.js";
import { code, join, type Phrase, plainText, type Status, say, strong, type Words } from "./blocks/document.js";
import {
  formatBytes,
  formatCount,
  formatGrowth,
  formatOf,
  labelOf,
  plural,
  shortCommit,
  signed,
} from "./blocks/numbers.js";
import {
  changedWorkloads,
  comparedAnything,
  growthRange,
  instructionsMoved,
  movedMemory,
  movedNothing,
  withinDoubt,
} from "./movement.js";
import { budgetFigure, budgetName, sinceWhen } from "./sections/budgets.js";
import { addedAndDropped, isCase } from "./sections/cases.js";
import { memoryFigures } from "./sections/memory.js";
import { ranNoEdit } from "./sections/reach.js";
import { sizeFigures, sizeTotals } from "./sections/size-figures.js";
import { withoutAgreeing } from "./sections/variants.js";

interface VerdictLine {
  status: Status;
  phrase: Phrase;
}

const SHORT_NAME = 48;
/** Bytes by which RAM can move with the padding between sections. */
const ALIGNMENT = 32;
const UNCHECKED: Partial<Record<Warning["code"], [title: string, reason: string]>> = {
  "no-drift-baseline": ["Budget not checked", "the drift has no baseline"],
  "budget-unchecked": ["Budget not checked", "this machine cannot measure it"],
  "size-unchecked": ["Size not checked", "a binary has no machine code until it is linked"],
  "shared-input": ["Not fully compared", "both sides read a file that base's build changed"],
};

/** The verdict and the main figures, as one line of plain text. */
export function headline(report: Report): string {
  return plainText(verdictLine(report).phrase);
}

export function verdictLine(report: Report): VerdictLine {
  const { status, phrase } = verdictOfAll(report);
  const { shard } = report;
  const { added, dropped } = addedAndDropped(report);
  const cases = [
    added.length > 0 ? plural(added.length, "new case") : "",
    dropped.length > 0 ? plural(dropped.length, "dropped case") : "",
  ];
  return { status, phrase: clauses(phrase, ...cases, shard ? `shard ${shard.index} of ${shard.count}` : "") };
}

function verdictOfAll(report: Report): VerdictLine {
  if (report.verdict === "error") return { status: "error", phrase: couldNotMeasure(report) };
  const broken = report.budgets.filter((check) => check.broken);
  if (report.verdict !== "pass")
    return { status: report.verdict, phrase: overBudget(report, worstCaseFirst(report, broken)) };
  if (report.base === null) return { status: "measured", phrase: measuredAlone(report) };
  if (report.workloads.some(lacksBaseline) || hasOnlyNewWorkloads(report) || !comparedAnything(report))
    return { status: "warning", phrase: notCompared(report) };
  const doubt = notChecked(report);
  if (doubt)
    return { status: "warning", phrase: clauses(doubt, ...figures(report).map(([text, more]) => say`${text}${more}`)) };
  if (movedNothing(report)) return { status: "pass", phrase: noChange(report) };
  const [[figure, remark] = ["", ""], ...others] = figures(report);
  const phrase = clauses(
    say`${strong(capitalised(figure))}${remark}`,
    ...others.map(([text, more]) => say`${text}${more}`),
  );
  return { status: grewUnchecked(report) ? "grew" : "pass", phrase };
}

/** All that was compared, each with what follows it. */
function figures(report: Report): [string, Words][] {
  return [
    ...(withStatus(report, "compared").length > 0 ? [instructions(report)] : []),
    ...[...otherMetrics(report), ...memoryFigures(report), ...sizeFigures(report)].map((figure): [string, Words] => [
      figure,
      "",
    ]),
    ...newBinaries(report),
  ];
}

function notChecked(report: Report): Phrase | null {
  const { budgets, warnings, workloads, reach } = report;
  const [missed, ...alsoMissed] = ranNoEdit(report) ? (reach?.missed ?? []) : [];
  if (missed) {
    const which =
      alsoMissed.length > 1
        ? `any of the ${formatCount(alsoMissed.length + 1)} edited functions`
        : alsoMissed.length > 0
          ? "either edited function"
          : code(missed.name, SHORT_NAME);
    return say`${strong("The edited code did not run")}: no workload reached ${which}`;
  }
  const [first, ...others] = budgets.filter(({ doubt }) => doubt !== undefined);
  if (first) {
    const where = workloads.length > 1 ? say` in ${code(first.subject, SHORT_NAME)}` : "";
    const spread = first.metric === "instructions" ? "the spread" : `the noise in ${labelOf(first.metric)}`;
    const reason = say`${spread} of ${formatOf(first.metric)(first.doubt ?? 0)}${where} is too wide for the ${budgetName(first)}`;
    return say`${strong(others.length > 0 ? `${plural(others.length + 1, "budget")} not checked` : "Budget not checked")}: ${reason}`;
  }
  const reason = warnings.map((warning) => UNCHECKED[warning.code]).find(Boolean);
  return reason ? say`${strong(reason[0])}: ${reason[1]}` : null;
}

const clauses = (...parts: Words[]) => join(parts, " · ");
const withStatus = ({ workloads }: Report, status: WorkloadReport["status"]) =>
  workloads.filter((workload) => workload.status === status);

const lacksBaseline = ({ status, added }: WorkloadReport): boolean => status === "new" && !added;
const hasOnlyNewWorkloads = (report: Report): boolean =>
  withStatus(report, "new").length > 0 && withStatus(report, "compared").length === 0;
const nounFor = ({ workloads }: Pick<Report, "workloads">): string =>
  workloads.length > 0 && workloads.every(isCase) ? "case" : "workload";

/** Growth that no budget has looked at passes, but earns no tick. Size decides only where instructions held still. */
function grewUnchecked({ workloads, sizes, budgets }: Report): boolean {
  const moved = workloads.filter(instructionsMoved);
  const bySize = moved.length === 0;
  const checked = new Set(
    budgets.filter(({ metric }) => isSizeMetric(metric) === bySize).map(({ subject }) => subject),
  );
  const figures = bySize
    ? sizes.map((binary) => ({ name: sizeName(binary), ...totalWithLibraries(binary, sizes) }))
    : moved.map(({ name, metrics }) => ({ name, ...metrics.instructions }));
  const isHeld = (binary: SizeReport): boolean => budgets.some(({ subject }) => subject === sizeName(binary));
  const hasUnheldBinary = sizes.some((binary) => isNew(binary) && !isHeld(binary));
  const isUnheld = (subject: string, metric: AnyMetric): boolean =>
    !budgets.some((check) => check.subject === subject && check.metric === metric);
  const hasMoreMemory = workloads.some((workload) => {
    const grown = movedMemory(workload).filter((name) => (workload.metrics[name]?.delta ?? 0) > 0);
    return bySize && grown.length > 0 && grown.every((name) => isUnheld(workload.name, name));
  });
  // Data that moves from flash to RAM leaves the total as it was.
  const hasMoreRam = sizes.some(
    (binary) =>
      growthOf(binary, "ram") > Math.max(0, growthOf(binary)) + ALIGNMENT && isUnheld(sizeName(binary), "ram"),
  );
  return (
    hasUnheldBinary ||
    hasMoreMemory ||
    hasMoreRam ||
    figures.some(({ name, delta }) => (delta ?? 0) > 0 && !checked.has(name))
  );
}

function couldNotMeasure(report: Report): Phrase {
  const { errors } = report;
  const sides = new Set(errors.map(({ side }) => side));
  const [side] = sides;
  const failed = new Set(errors.map(({ workload }) => workload));
  const [workload] = failed;
  const title = strong(`Could not measure${sides.size === 1 && side ? ` ${side}` : ""}`);
  if (failed.has(null) || !workload) return title;
  return say`${title}: ${failed.size === 1 ? code(workload, SHORT_NAME) : plural(failed.size, nounFor(report))} failed`;
}

/** Workloads come in the order that the user gave them, but cases do not. The worst is the first that has a row. */
function worstCaseFirst(report: Report, broken: BudgetCheck[]): BudgetCheck[] {
  const cases = changedWorkloads(withoutAgreeing(report).rest).filter(isCase);
  const startsWithCase = cases.some(({ name }) => name === broken[0]?.subject);
  const worst = broken.find(({ subject }) => startsWithCase && subject === cases[0]?.name);
  return worst ? [worst, ...broken.filter((check) => check !== worst)] : broken;
}

function overBudget(report: Report, [first, ...others]: BudgetCheck[]): Phrase {
  const title = report.verdict === "accepted" ? "Cost accepted" : "Over budget";
  if (!first) return strong(title);
  const figure = report.verdict === "accepted" ? `${title}: ${budgetFigure(first)}` : capitalised(budgetFigure(first));
  const subjects = isSizeMetric(first.metric) ? report.sizes : report.workloads;
  const where = subjects.length > 1 ? say` in ${code(first.subject, SHORT_NAME)}` : "";
  const addsInstructions =
    (first.metric !== "instructions" || first.kind !== "growth") && withStatus(report, "compared").length > 0;
  return clauses(
    say`${strong(figure)}${sinceWhen(first)}${where}, over the ${budgetName(first)}`,
    others.length > 0 ? `${plural(others.length, "more budget")} broken` : "",
    addsInstructions ? `${first.kind === "drift" ? "this change: " : ""}${instructions(report)[0]}` : "",
    ...memoryFigures(report, { except: first.metric }),
    ...sizeFigures(report, { except: first }),
  );
}

function totals({ workloads, sizes }: Report): string {
  const measured = workloads.filter(({ metrics }) => metrics.instructions.head !== null);
  const count = plural(sum(measured.map(({ metrics }) => metrics.instructions.head)), "instruction");
  const parts =
    measured.length === 0
      ? []
      : [measured.length === 1 ? count : `${count} in ${plural(measured.length, nounFor({ workloads }))}`];
  return [...parts, ...sizeTotals(sizes)].join(" · ") || "nothing to measure";
}

function measuredAlone(report: Report): Phrase {
  const { commit, dirty } = report.head;
  return say`${strong("Measured")} ${dirty ? "the working tree" : code(shortCommit(commit))}: ${totals(report)}`;
}

function notCompared(report: Report): Phrase {
  const [missing, compared] = [report.workloads.filter(lacksBaseline), withStatus(report, "compared")];
  const title = strong("Not compared");
  if (withStatus(report, "new").length === 0 && report.sizes.length === 0)
    return say`${title}: there was nothing to measure`;
  if (compared.length === 0) return say`${title}: there is no baseline · head has ${totals(report)}`;
  const [only] = missing;
  const which = only && missing.length === 1 ? code(only.name, SHORT_NAME) : plural(missing.length, "workload");
  return clauses(
    say`${title}: no baseline for ${which}`,
    `elsewhere ${instructions(report)[0]}`,
    ...sizeFigures(report),
  );
}

function noChange(report: Report): Phrase {
  const { workloads, sizes, source, base, head } = report;
  const compared = [workloads.length > 0 && "instructions", sizes.length > 0 && "size"].filter(Boolean);
  return clauses(
    say`${strong(`No change in ${compared.join(" or ")}`)}: ${totals(report)}`,
    base?.commit === head.commit && !head.dirty && !base.dirty ? "base and head are the same commit" : "",
    workloads.some(({ timing }) => timing) ? "wall time within the noise" : "",
    source.lines.delta
      ? `source ${signed(source.lines.delta)} ${Math.abs(source.lines.delta) === 1 ? "line" : "lines"}`
      : "",
  );
}

/** The figure, and what follows it. */
function instructions(report: Report): [string, Words] {
  const changed = changedWorkloads(report);
  const moved = changed.filter(instructionsMoved);
  const [first] = moved;
  if (!first) return [`instructions ${withinDoubt(changed)}`, ""];
  const compared = withStatus(report, "compared").length;
  const all = compared === 2 ? "both" : `all ${formatCount(compared)}`;
  const several = moved.length === compared ? all : `${moved.length} of ${compared}`;
  const where = moved.length === 1 ? code(first.name, SHORT_NAME) : `${several} ${nounFor(report)}s`;
  return [
    `instructions ${growthRange(moved)}`,
    say`${compared > 1 ? say` in ${where}` : ""}${withinBudget(report, moved)}`,
  ];
}

function withinBudget({ budgets }: Report, moved: WorkloadReport[]): string {
  const grown = new Set(moved.filter(({ metrics }) => (metrics.instructions.delta ?? 0) > 0).map(({ name }) => name));
  const checks = budgets.filter(
    ({ kind, metric, subject, doubt }) =>
      kind === "growth" && metric === "instructions" && grown.has(subject) && doubt === undefined,
  );
  const [name, ...others] = new Set(checks.map(budgetName));
  if (!name || checks.length < grown.size) return "";
  return others.length === 0 ? `, within the ${name}` : ", within budget";
}

/** Cycles and time, which can move against instructions: the largest change of each. */
function otherMetrics({ workloads }: Report): string[] {
  const timed = workloads.filter(({ timing }) => timing?.significant);
  const simulated = SIMULATED_METRICS.find((name) => workloads.some(({ metrics }) => metrics[name]?.delta));
  const sources = [
    [simulated, workloads],
    ["wallSeconds", timed],
  ] as const;
  return sources.flatMap(([name, among]) => {
    if (!name) return [];
    const values = among.flatMap(({ metrics }) => metrics[name] ?? []).filter(({ delta }) => delta);
    const [most] = values.sort((a, b) => Math.abs(percentOf(b) ?? 0) - Math.abs(percentOf(a) ?? 0));
    return most ? `${labelOf(name)} ${values.length > 1 ? "by up to " : ""}${formatGrowth(most, formatOf(name))}` : [];
  });
}

const isNew = (binary: SizeReport): boolean => binary.total.base === null && !isCompared(binary);

function newBinaries({ sizes }: Report): [string, Words][] {
  const [first, ...others] = sizes.filter(isNew);
  if (!first) return [];
  const bytes = formatBytes(sum([first, ...others].map((binary) => growthOf(binary))));
  const more = others.length > 0 ? ` and ${formatCount(others.length)} more` : "";
  return [
    [`new ${others.length > 0 ? "binaries" : "binary"}`, say` ${code(sizeName(first), SHORT_NAME)}${more}, ${bytes}`],
  ];
}
