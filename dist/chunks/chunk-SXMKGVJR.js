import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  complaintIn,
  reasonOf
} from "./chunk-EJFZR5NZ.js";
import {
  grouped
} from "./chunk-2RYURBZW.js";
import {
  METRICS,
  PINS
} from "./chunk-CRB4V5JH.js";

// src/diagnostics/advice.ts
var SHIM_ADVICE = "The build has to find its compiler on `PATH`, as `cc` or `gcc`: not by an absolute path, nor from a build folder that is already configured.";
var NO_SANITIZERS = "Valgrind cannot run a build with `-fsanitize=address`, `thread` or `memory`.";
function settingOf({ variant }, name, value) {
  if (variant === null) return `\`--${name}${value ? ` "${value}"` : ""}\``;
  return `\`${name}${value ? `: ${value}` : ""}\` in the variant \`${variant}\``;
}
function flagAdvice(build, flag) {
  if (build.flags.split(/\s+/).includes(flag)) return null;
  return settingOf(build, "flags", `${build.flags} ${flag}`.trim());
}
function adviceOnSanitizer(build) {
  const flags = flagAdvice(build, "-fno-sanitize=all");
  return flags ? `Build without it, or pass ${flags}.` : `Build without it: Hotline's flags did not reach it. ${SHIM_ADVICE}`;
}
function adviceOnLibrary({ loaded, made }, workloads) {
  const folder = made.slice(0, Math.max(0, made.lastIndexOf("/"))) || ".";
  const fix = workloads.some(({ env }) => env.LD_LIBRARY_PATH?.split(":").includes(folder)) ? "Check the program's rpath, which can go before `LD_LIBRARY_PATH`, and the version in the library's name." : `Link with an rpath, or pass \`--env LD_LIBRARY_PATH=${folder}\`.`;
  return `The workload loaded \`${loaded}\`, not the \`${made}\` that was built, so changes to it are not measured. ${fix}`;
}
function adviceOnDebugInformation({ name, fault }) {
  return fault === "zstd" ? `The debug information of \`${name}\` is compressed with zstd, which valgrind cannot read. Have the build leave out \`--compress-debug-sections\`, or use \`zlib\`.` : `\`${name}\` was stripped of its debug information by a route that Hotline cannot stand in for, such as a tool called by its absolute path, \`ld -s\` or a linker script. Leave that step out of this build.`;
}

// src/diagnostics/warnings.ts
var MOST_NAMED = 3;
var WORDING = {
  "no-baseline": ({ failure, fromHead, isLastRun }) => {
    if (isLastRun) return `${failure.message} Head was measured alone, and is the base of the next \`--since-last\`.`;
    const complaint = failure.command && complaintIn(failure.output);
    const advice = fromHead.length > 0 ? "Check that base has all that the files which it got from head need." : "If this change adds the benchmark, give it to both sides with `from-head`.";
    return `${failure.message}${complaint ? ` It said ${span(complaint.trim(), 200)}.` : ""} Head was measured alone. ${advice}`;
  },
  unstable: (data) => {
    const { spread, places, alone, onlyThreads, pins } = data;
    const side = alone ? ` Only ${alone} varies${alone === "head" ? ", so this change brought that in" : ""}.` : "";
    const usual = pins.length < PINS.length ? "Give it a fixed number of iterations, not a time to run for; then hold the rest still with `--pin random,time,pid`." : "The pins are on, but do not reach threads, static binaries or direct system calls. Give it a fixed seed and a fixed number of iterations.";
    const advice = onlyThreads ? "The count depends on thread scheduling, which Hotline cannot fix. Run this workload on one thread for an exact count." : usual;
    const where = places.length > 0 ? `, most at ${spans(places)}` : "";
    return `Repeat runs differ by up to ${grouped(spread)} instructions${where}.${side} The counts are medians, and a budget breaks only beyond the spread. ${advice}`;
  },
  "output-differs": ({ stream, first }) => {
    const [base, head] = [first?.base, first?.head].map((line) => line ? span(line, 80) : "nothing");
    const where = first ? `: in line ${first.line}, ${base} became ${head}` : "";
    return `Base and head wrote different text to ${stream}${where}. If that is not meant, they did different work, and the counts do not compare.`;
  },
  "flags-not-applied": ({ files, level, wanted }) => {
    const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
    const fault = level === null ? "Hotline's flags were not" : `\`${level}\` in place of \`${wanted}\` was`;
    return `${fault} used for ${spans(files)}${more}. ${SHIM_ADVICE}`;
  },
  /** `rest` is the change without the rounds, or the count where there is no base. */
  "counted-per-byte": (data) => {
    const { file, line, instruction, side, build, rest, isChange } = data;
    const flags = flagAdvice(build, "-mstringop-strategy=libcall");
    const figure = `${isChange ? `change is ${(rest ?? 0) < 0 ? "\u2212" : "+"}` : "count is "}${grouped(Math.abs(rest ?? 0))}`;
    return [
      `\`${file}:${line}\`${side === "base" ? " of base" : ""} runs \`${instruction}\`, which valgrind counts once for each byte or word, though the processor does it in bulk.`,
      ...rest === null ? [] : [`Without those rounds the ${figure}.`],
      flags ? `For a truer count pass ${flags}.` : "Call the C library's routine there for a truer count."
    ].join(" ");
  },
  "data-layout": ({ delta, routines }) => `${grouped(Math.abs(delta))} instructions of the change, in ${spans(routines) || "string routines"}, come only from data that now lies elsewhere in memory. Budgets leave them out; there is nothing to mend.`,
  "config-changed": ({ changes }) => `This change lets more through than base's config did. ${changes.join(" ")}`,
  "system-library": ({ workloads, ...stranger }) => adviceOnLibrary(stranger, workloads),
  sanitizer: ({ binaries, build }) => `A sanitizer's checks in ${spans(binaries)} are counted too. ${adviceOnSanitizer(build)}`,
  "hidden-failure": ({ command, how, alone }) => `\`${command}\` ${how}${alone ? ` on ${alone} alone` : ""}, though the workload as a whole passed. Check that it does all its work.`,
  "counters-unavailable": (_) => "Hardware counters are not available here. They need `perf`, a machine that exposes them, and `kernel.perf_event_paranoid` at 2 or less.",
  /** Both changes are in percent. */
  "metrics-disagree": ({
    instructions,
    metric,
    other
  }) => {
    const advice = metric === "wallSeconds" ? "Instructions do not see the kernel's work, memory or waiting." : "The cache misses by line show why.";
    return `Instructions ${went(instructions)}, but ${METRICS[metric].label} ${went(other)}. ${advice}`;
  },
  "not-explained": ({ message, side }) => `The counts stand, but the explaining pass ${side ? "failed" : "is missing"}, so library work is not charged to lines. ${message}`,
  "no-drift-baseline": (data) => [
    `The drift of \`${data.subject}\`${data.isSize ? " in size" : ""} was not checked: it has no figure at \`${data.since}\`.`,
    ...data.cause ? [reasonOf(data.cause)] : [],
    `Move \`since\` to a later commit${data.fromHead.length > 0 ? "" : ", or give the benchmark to every commit with `from-head`"}.`
  ].join(" "),
  /** A null `before` was within budget. */
  "cost-grew": ({
    label,
    subject,
    before,
    now
  }) => `The accepted cost has grown since the last run: ${label} of \`${subject}\` went from ${before ?? "within budget"} to ${now}.`,
  "size-unchecked": ({ binary }) => `\`${binary}\` was compiled for link-time optimisation, so its code has no size yet. Name a linked program under \`size\`, or add \`-ffat-lto-objects\` to \`flags\`.`,
  "budget-unchecked": (data) => {
    if ("binary" in data)
      return `The budget on stack frames was not checked for \`${data.binary}\`, which has no machine code with call frame information that binutils can read. Name the linked program in \`size\`.`;
    const metrics = data.metrics.map((metric) => METRICS[metric]);
    const advice = metrics.some(({ engine }) => engine === "tracer") ? " Memory takes Hotline's tracer: `hotline doctor` says what that lacks." : "";
    return `The budget on ${metrics.map(({ label }) => label).join(" and ")} was not checked, as this machine cannot measure that.${advice}`;
  },
  "no-debug-info": (binary) => `${adviceOnDebugInformation(binary)} Its work is counted, but not by line.`,
  "tool-failed": ({ tool, binary, reason }) => `\`${tool}\` failed on \`${binary}\`: ${span(reason, 200)}. The totals stand, but some causes may be missing, and some checks of the build were not made. Check that binutils is installed, is as new as the compiler, and has enough memory.`,
  "shared-input": ({ path }) => `Both sides read \`${path}\`, which changed while base was built, so a change to it is not measured. If the build writes it, keep it inside the repository, or write it in \`setup\`.`,
  "threads-left-out": ({ instructions, isCase }) => isCase ? `Other threads ran ${grouped(instructions)} instructions while this case did, and those are not counted. If they work for it, as a pool does, start them inside the case, or count the program whole.` : `Other threads ran ${grouped(instructions)} instructions while the functions in \`within\` did, and those are not counted. If they work for them, as a pool does, add the function that they run to \`within\`.`,
  "counted-whole": ({ title, isTimed }) => `This runs ${title}, and is counted as one workload, harness included. ${isTimed ? "Its benchmarks run until enough time has passed, so that count says little." : "A large case then hides a change in a small one."} Add \`--cases\`, or \`cases: true\`, to count each case. \`cases: false\` ends this warning.`,
  "no-cases": (_) => "`cases` is on, but no workload names a program of a harness that Hotline knows, so each is counted whole. If a script starts the program, name the harness, as in `--cases googletest`.",
  "cases-left-out": ({ names }) => `Not counted: ${spans(names)}${names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ""}. Such a case was not built, skips itself, runs none of the project's code, or has no body that Hotline can find. List it under \`skip-cases\` to end this warning.`,
  "case-edited": ({ file, line }) => `This case's own code at \`${file}:${line}\` was edited, so the two sides may not do the same work. To run head's version on both, add \`--from-head ${file}\`.`,
  "case-counted-alone": (_) => "The other cases moved its count, so it was counted again by itself. Those figures are shown, and are within its budgets.",
  "case-not-alone": ({ isLastRun }) => `The other cases may be why it is over budget. ${isLastRun ? "Compare without `--since-last`, which counts it by itself." : "It fails by itself, so its count from the suite stands. Let it set up what it needs."}`,
  "little-own-code": ({ own, total }) => `Only ${grouped(own)} of its ${grouped(total)} instructions are the project's, and the rest is mostly start-up. A change would hardly show. Give it more to do: a filter needs input, through \`stdin\` or an argument.`
};
function warning(code, data) {
  const wording = WORDING;
  return { code, message: wording[code](data) };
}
function span(text, longest) {
  return `\`${text.slice(0, longest).replace(new RegExp("\\p{Cc}", "gu"), " ").replaceAll("`", "'")}\``;
}
function spans(names) {
  return names.slice(0, MOST_NAMED).map((name) => `\`${name}\``).join(", ");
}
function went(percent) {
  if (percent === 0) return "did not change";
  return `${percent > 0 ? "rose" : "fell"} by ${Math.abs(percent).toLocaleString("en-US", { maximumSignificantDigits: 3 })}%`;
}

export {
  SHIM_ADVICE,
  NO_SANITIZERS,
  settingOf,
  flagAdvice,
  adviceOnSanitizer,
  adviceOnLibrary,
  adviceOnDebugInformation,
  warning
};
