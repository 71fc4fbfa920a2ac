// Every warning, worded from its data. docs/troubleshooting.md has a section for each.
import type { ToolFault } from "../model/binary.js";
import type { Side, Sides } from "../model/change.js";
import { grouped } from "../model/digits.js";
import { METRICS, type MetricName } from "../model/metrics.js";
import { type Build, PINS, type Pin, type Workload } from "../model/plan.js";
import type { Place } from "../model/profile.js";
import type { Failure, Warning } from "../model/report.js";
import type { HiddenFailure, Stream } from "../model/run.js";
import {
  adviceOnDebugInformation,
  adviceOnLibrary,
  adviceOnSanitizer,
  flagAdvice,
  SHIM_ADVICE,
  type Stranger,
  type UnreadableBinary,
} from "./advice.js";
import { complaintIn, reasonOf } from "./failures.js";

const MOST_NAMED = 3;

const WORDING = {
  "no-baseline": ({ failure, fromHead, isLastRun }: { failure: Failure; fromHead: string[]; isLastRun?: boolean }) => {
    if (isLastRun) return `${failure.message} Head was measured alone, and is the base of the next \`--since-last\`.`;
    const complaint = failure.command && complaintIn(failure.output);
    const advice =
      fromHead.length > 0
        ? "Check that base has all that the files which it got from head need."
        : "If this change adds the benchmark, give it to both sides with `from-head`.";
    return `${failure.message}${complaint ? ` It said ${span(complaint.trim(), 200)}.` : ""} Head was measured alone. ${advice}`;
  },

  unstable: (data: { spread: number; places: string[]; alone: Side | null; onlyThreads: boolean; pins: Pin[] }) => {
    const { spread, places, alone, onlyThreads, pins } = data;
    const side = alone ? ` Only ${alone} varies${alone === "head" ? ", so this change brought that in" : ""}.` : "";
    const usual =
      pins.length < PINS.length
        ? "Give it a fixed number of iterations, not a time to run for; then hold the rest still with `--pin random,time,pid`."
        : "The pins are on, but do not reach threads, static binaries or direct system calls. Give it a fixed seed and a fixed number of iterations.";
    const advice = onlyThreads
      ? "The count depends on thread scheduling, which Hotline cannot fix. Run this workload on one thread for an exact count."
      : usual;
    const where = places.length > 0 ? `, most at ${spans(places)}` : "";
    return `Repeat runs differ by up to ${grouped(spread)} instructions${where}.${side} The counts are medians, and a budget breaks only beyond the spread. ${advice}`;
  },

  "output-differs": ({ stream, first }: { stream: Stream; first: (Sides<string> & { line: number }) | null }) => {
    const [base, head] = [first?.base, first?.head].map((line) => (line ? span(line, 80) : "nothing"));
    const where = first ? `: in line ${first.line}, ${base} became ${head}` : "";
    return `Base and head wrote different text to ${stream}${where}. If that is not meant, they did different work, and the counts do not compare.`;
  },

  "flags-not-applied": ({ files, level, wanted }: { files: string[]; level: string | null; wanted?: string }) => {
    const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
    const fault = level === null ? "Hotline's flags were not" : `\`${level}\` in place of \`${wanted}\` was`;
    return `${fault} used for ${spans(files)}${more}. ${SHIM_ADVICE}`;
  },

  /** `rest` is the change without the rounds, or the count where there is no base. */
  "counted-per-byte": (
    data: Place & { instruction: string; side: Side; build: Build; rest: number | null; isChange: boolean },
  ) => {
    const { file, line, instruction, side, build, rest, isChange } = data;
    const flags = flagAdvice(build, "-mstringop-strategy=libcall");
    const figure = `${isChange ? `change is ${(rest ?? 0) < 0 ? "−" : "+"}` : "count is "}${grouped(Math.abs(rest ?? 0))}`;
    return [
      `\`${file}:${line}\`${side === "base" ? " of base" : ""} runs \`${instruction}\`, which valgrind counts once for each byte or word, though the processor does it in bulk.`,
      ...(rest === null ? [] : [`Without those rounds the ${figure}.`]),
      flags ? `For a truer count pass ${flags}.` : "Call the C library's routine there for a truer count.",
    ].join(" ");
  },

  "data-layout": ({ delta, routines }: { delta: number; routines: string[] }) =>
    `${grouped(Math.abs(delta))} instructions of the change, in ${spans(routines) || "string routines"}, come only from data that now lies elsewhere in memory. Budgets leave them out; there is nothing to mend.`,

  "config-changed": ({ changes }: { changes: string[] }) =>
    `This change lets more through than base's config did. ${changes.join(" ")}`,

  "system-library": ({ workloads, ...stranger }: Stranger & { workloads: Workload[] }) =>
    adviceOnLibrary(stranger, workloads),

  sanitizer: ({ binaries, build }: { binaries: string[]; build: Build }) =>
    `A sanitizer's checks in ${spans(binaries)} are counted too. ${adviceOnSanitizer(build)}`,

  "hidden-failure": ({ command, how, alone }: HiddenFailure & { alone: Side | null }) =>
    `\`${command}\` ${how}${alone ? ` on ${alone} alone` : ""}, though the workload as a whole passed. Check that it does all its work.`,

  "counters-unavailable": (_: object) =>
    "Hardware counters are not available here. They need `perf`, a machine that exposes them, and `kernel.perf_event_paranoid` at 2 or less.",

  /** Both changes are in percent. */
  "metrics-disagree": ({
    instructions,
    metric,
    other,
  }: {
    instructions: number;
    metric: MetricName;
    other: number;
  }) => {
    const advice =
      metric === "wallSeconds"
        ? "Instructions do not see the kernel's work, memory or waiting."
        : "The cache misses by line show why.";
    return `Instructions ${went(instructions)}, but ${METRICS[metric].label} ${went(other)}. ${advice}`;
  },

  "not-explained": ({ message, side }: Failure) =>
    `The counts stand, but the explaining pass ${side ? "failed" : "is missing"}, so library work is not charged to lines. ${message}`,

  "no-drift-baseline": (data: {
    subject: string;
    isSize: boolean;
    since: string;
    cause?: Failure;
    fromHead: string[];
  }) =>
    [
      `The drift of \`${data.subject}\`${data.isSize ? " in size" : ""} was not checked: it has no figure at \`${data.since}\`.`,
      ...(data.cause ? [reasonOf(data.cause)] : []),
      `Move \`since\` to a later commit${data.fromHead.length > 0 ? "" : ", or give the benchmark to every commit with `from-head`"}.`,
    ].join(" "),

  /** A null `before` was within budget. */
  "cost-grew": ({
    label,
    subject,
    before,
    now,
  }: {
    label: string;
    subject: string;
    before: string | null;
    now: string;
  }) =>
    `The accepted cost has grown since the last run: ${label} of \`${subject}\` went from ${before ?? "within budget"} to ${now}.`,

  "size-unchecked": ({ binary }: { binary: string }) =>
    `\`${binary}\` was compiled for link-time optimisation, so its code has no size yet. Name a linked program under \`size\`, or add \`-ffat-lto-objects\` to \`flags\`.`,

  "budget-unchecked": (data: { metrics: MetricName[] } | { binary: string }) => {
    if ("binary" in data)
      return `The budget on stack frames was not checked for \`${data.binary}\`, which has no machine code with call frame information that binutils can read. Name the linked program in \`size\`.`;
    const metrics = data.metrics.map((metric) => METRICS[metric]);
    const advice = metrics.some(({ engine }) => engine === "tracer")
      ? " Memory takes Hotline's tracer: `hotline doctor` says what that lacks."
      : "";
    return `The budget on ${metrics.map(({ label }) => label).join(" and ")} was not checked, as this machine cannot measure that.${advice}`;
  },

  "no-debug-info": (binary: UnreadableBinary) =>
    `${adviceOnDebugInformation(binary)} Its work is counted, but not by line.`,

  "tool-failed": ({ tool, binary, reason }: ToolFault) =>
    `\`${tool}\` failed on \`${binary}\`: ${span(reason, 200)}. The totals stand, but some causes may be missing, and some checks of the build were not made. Check that binutils is installed, is as new as the compiler, and has enough memory.`,

  "shared-input": ({ path }: { path: string }) =>
    `Both sides read \`${path}\`, which changed while base was built, so a change to it is not measured. If the build writes it, keep it inside the repository, or write it in \`setup\`.`,

  "threads-left-out": ({ instructions, isCase }: { instructions: number; isCase: boolean }) =>
    isCase
      ? `Other threads ran ${grouped(instructions)} instructions while this case did, and those are not counted. If they work for it, as a pool does, start them inside the case, or count the program whole.`
      : `Other threads ran ${grouped(instructions)} instructions while the functions in \`within\` did, and those are not counted. If they work for them, as a pool does, add the function that they run to \`within\`.`,

  "counted-whole": ({ title, isTimed }: { title: string; isTimed: boolean }) =>
    `This runs ${title}, and is counted as one workload, harness included. ${isTimed ? "Its benchmarks run until enough time has passed, so that count says little." : "A large case then hides a change in a small one."} Add \`--cases\`, or \`cases: true\`, to count each case. \`cases: false\` ends this warning.`,

  "no-cases": (_: object) =>
    "`cases` is on, but no workload names a program of a harness that Hotline knows, so each is counted whole. If a script starts the program, name the harness, as in `--cases googletest`.",

  "cases-left-out": ({ names }: { names: string[] }) =>
    `Not counted: ${spans(names)}${names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ""}. Such a case was not built, skips itself, runs none of the project's code, or has no body that Hotline can find. List it under \`skip-cases\` to end this warning.`,

  "case-edited": ({ file, line }: Place) =>
    `This case's own code at \`${file}:${line}\` was edited, so the two sides may not do the same work. To run head's version on both, add \`--from-head ${file}\`.`,

  "case-counted-alone": (_: object) =>
    "The other cases moved its count, so it was counted again by itself. Those figures are shown, and are within its budgets.",

  "case-not-alone": ({ isLastRun }: { isLastRun: boolean }) =>
    `The other cases may be why it is over budget. ${isLastRun ? "Compare without `--since-last`, which counts it by itself." : "It fails by itself, so its count from the suite stands. Let it set up what it needs."}`,

  "little-own-code": ({ own, total }: { own: number; total: number }) =>
    `Only ${grouped(own)} of its ${grouped(total)} instructions are the project's, and the rest is mostly start-up. A change would hardly show. Give it more to do: a filter needs input, through \`stdin\` or an argument.`,
} satisfies Record<Warning["code"], (data: never) => string>;

type DataOf = { [Code in Warning["code"]]: Parameters<(typeof WORDING)[Code]>[0] };

export function warning<Code extends Warning["code"]>(code: Code, data: DataOf[Code]): Warning {
  const wording: { [Each in Warning["code"]]: (data: DataOf[Each]) => string } = WORDING;
  return { code, message: wording[code](data) };
}

/** A program's own text, cut short and with nothing that ends the span or steers a terminal. */
function span(text: string, longest: number): string {
  return `\`${text
    .slice(0, longest)
    .replace(/\p{Cc}/gu, " ")
    .replaceAll("`", "'")}\``;
}

function spans(names: string[]): string {
  return names
    .slice(0, MOST_NAMED)
    .map((name) => `\`${name}\``)
    .join(", ");
}

function went(percent: number): string {
  if (percent === 0) return "did not change";
  return `${percent > 0 ? "rose" : "fell"} by ${Math.abs(percent).toLocaleString("en-US", { maximumSignificantDigits: 3 })}%`;
}
