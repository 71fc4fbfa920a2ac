// The parts of a change that are in no edit: start-up, the allocator, and whatever no edit explains.
import { addTo, largest, sum } from "../../model/collections.js";
import { isStringRoutine } from "../../model/profile.js";
import { type FunctionRow, type LibraryCharge, type WorkloadReport, weightOf } from "../../model/report.js";
import { capitalised } from "../blocks/characters.js";
import {
  type Block,
  code,
  functionLink,
  message,
  type Phrase,
  paragraph,
  phrase,
  say,
  strong,
} from "../blocks/document.js";
import { maximum } from "../blocks/numbers.js";
import { signedCell } from "../blocks/table.js";

type Outside = NonNullable<WorkloadReport["outside"]>[number];

/** Of the change. */
const LARGE_SHARE = 0.1;
const MOST_PARTS = 3;
const ALLOCATOR = /^((m|c|re|posix_mem|mem|aligned_)al(loc|ign)|free|operator (new|delete).*)$/;
const REASONS: Record<string, string> = {
  "relocations at start-up": "Before `main`, the loader sets each pointer in the program's data and finds each symbol.",
  "start-up": "That is the work of the loader and the C library before `main`.",
  "symbol lookup":
    "The loader finds each function of a shared library on its first call. The cost changes as symbols come, go or move.",
  exit: "That is the work of the libraries after `main`.",
};

/** The largest part outside the project's functions, if it is larger than any of them. */
export function leadingOutside({ outside = [], functions, metrics }: WorkloadReport): Outside | undefined {
  const [first] = outside;
  const least = maximum([LARGE_SHARE * (metrics.instructions.delta ?? 0), ...functions.map(weightOf)].map(Math.abs));
  return first && Math.abs(first.delta ?? 0) > least ? first : undefined;
}

export function outsideLabel({ name }: Outside): Phrase {
  return phrase(Object.hasOwn(REASONS, name) ? name : code(name));
}

export function outsideLine(workload: WorkloadReport): Block[] {
  const part = leadingOutside(workload);
  if (!part) return [];
  const { name, delta } = part;
  const reason = Object.hasOwn(REASONS, name) ? REASONS[name] : undefined;
  const title = strong(reason ? capitalised(name) : code(name));
  return [
    paragraph(say`${title} ${signedCell(delta)}. ${message(reason ?? "No line of the project called for that work.")}`),
  ];
}

/** What is large in the functions that are not named, and outside all functions. */
export function partsOfRest(workload: WorkloadReport, unnamed: FunctionRow[]): { label: Phrase; delta: number }[] {
  const routines = new Map<string, number>();
  for (const { name, delta } of unnamed.flatMap(({ lines }) => lines.flatMap(({ library }) => library)))
    addTo(routines, ALLOCATOR.test(name) ? "" : name, delta ?? 0);
  const leading = leadingOutside(workload);
  const parts = [
    ...(workload.outside ?? [])
      .filter((part) => part !== leading)
      .map((part) => ({ label: outsideLabel(part), delta: part.delta ?? 0 })),
    ...[...routines].map(([name, delta]) => ({
      label: name === "" ? phrase("the allocator, in other functions") : say`${code(name)}, in other functions`,
      delta,
    })),
  ];
  return parts
    .filter(({ delta }) => isLarge(delta, workload))
    .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
    .slice(0, MOST_PARTS);
}

export function unexplainedLine(workload: WorkloadReport): Block[] {
  const { functions, name } = workload;
  const total = sum(functions.map(({ unexplained = 0 }) => unexplained));
  const most = largest(functions, ({ unexplained = 0 }) => unexplained * Math.sign(total));
  if (!most || !isLarge(total - workload.layoutDelta, workload) || !isLarge(total, workload)) return [];
  const where = say`${most.unexplained === total ? "" : "mostly "}in ${functionLink(most.name, name, most.file)}`;
  return [paragraph(say`No edit explains ${signedCell(total)}, ${where}: ${whyUnexplained(most, workload)}.`)];
}

function whyUnexplained(row: FunctionRow, { pathsCut }: WorkloadReport): string {
  const { edited, sameCode } = row;
  if (pathsCut) return "the run took too many paths for the tracer to keep, so an edit may lead there unseen";
  if (edited && !sameCode) return "it uses an edited type, but the change is in its libraries or in how often it runs";
  if (isRepriced(row, ({ name, usesStringRoutines = false }) => usesStringRoutines || isStringRoutine(name)))
    return "it calls string routines as often as before, but their cost follows the length and the address of the data";
  if (isRepriced(row, ({ name }) => ALLOCATOR.test(name)))
    return "it calls the allocator as often as before, but the cost follows the sizes and what else is on the heap";
  return "no edited function leads there by calls";
}

/** Whether its change is that of some routines, with no change in how often it calls them. */
function isRepriced({ lines, unexplained = 0 }: FunctionRow, isWanted: (charge: LibraryCharge) => boolean): boolean {
  const charges = lines.flatMap(({ library }) => library).filter((one) => isWanted(one) && one.calls?.delta === 0);
  const rest = unexplained - sum(charges.map(({ delta }) => delta));
  return Math.abs(rest) <= LARGE_SHARE * Math.abs(unexplained);
}

function isLarge(delta: number, { metrics, spread }: WorkloadReport): boolean {
  return Math.abs(delta) > Math.max(spread, LARGE_SHARE * Math.abs(metrics.instructions.delta ?? 0));
}
