// Why a build or a run is refused, worded from its data. A command that failed by itself is in jobs/failures.ts.
import type { Side } from "../model/change.js";
import { type Blame, MeasurementError } from "../model/errors.js";
import { type Build, HARNESSES } from "../model/plan.js";
import type { Failure } from "../model/report.js";
import type { HiddenFailure } from "../model/run.js";
import { adviceOnSanitizer, NO_SANITIZERS } from "./advice.js";
import { closest, listed, quoted } from "./wording.js";

type Worded = Partial<Failure> & { message: string; advice: string; blame?: Blame };
type Sided<T> = T & { side: Side };

const MOST_PRODUCTS = 8;
const KEEP_OUT_OF_LINE = "it `__attribute__((noinline))`, or name a function that calls it.";

const WORDING = {
  "no-checkout": ({ commit, root }: { commit: string; root: string }) => ({
    blame: "machine",
    message: `Git could not check out \`${commit.slice(0, 12)}\` from \`${root}\`.`,
    advice:
      "If the clone is partial or uses Git LFS, check that it can still fetch from its remote. If it lacks objects otherwise, clone again.",
  }),

  "no-directory": ({ side, directory }: Sided<{ directory: string }>) => ({
    message: `There is no folder \`${directory}\` in ${side}.`,
    advice: "Check `--directory`.",
  }),

  "no-binary": (data: { pattern: string; setting: string; made: string[]; others: string[] }) => {
    const { pattern, setting, made, others } = data;
    const fix =
      others.length > 0
        ? `Sizes are read from ELF files and archives of them, which leaves out ${listed(others)}. Name the linked program or library in`
        : "Correct the path in";
    return {
      side: "head",
      message: `The build of head made no executable, library or object file that matches \`${pattern}\`.`,
      advice: `${fix} \`${setting}\`.${made.length > 0 ? ` It made ${listed(made.slice(0, MOST_PRODUCTS))}.` : ""}`,
    };
  },

  "foreign-members": ({ archive, members }: { archive: string; members: string[] }) => ({
    message: `The size of \`${archive}\` is unknown, as binutils find no machine code in ${listed(members)}.`,
    advice:
      "Name a linked program or shared library in `size`. If clang compiled the archive with `-flto`, you can add `-fno-lto` to `flags` instead.",
  }),

  "no-stdin": ({ path, hasSetup, isFromHead }: { path: string; hasSetup: boolean; isFromHead: boolean }) => ({
    message: `The file \`${path}\` for \`stdin\` is missing.`,
    advice: `Correct the path${hasSetup ? "" : ", or make the file in `setup`"}${isFromHead ? "" : `, or bring it in with \`--from-head ${path}\``}.`,
  }),

  sanitizer: ({ side, binary, build }: Sided<{ binary: string; build: Build }>) => ({
    message: `On ${side}, \`${binary}\` was built with a sanitizer.`,
    advice: `${NO_SANITIZERS} ${adviceOnSanitizer(build)}`,
  }),

  // The next three blame the settings: a base that is refused is not missing, as head's figures may be as wrong.
  "reads-checkout": ({
    side,
    path,
    checkout,
    command,
  }: Sided<{ path: string; checkout: string; command: string }>) => ({
    side,
    command,
    blame: "settings",
    message: `The build of ${side} reaches \`${path}\` in your checkout, which is not ${side}'s version of it.`,
    advice: `Each side is built in a copy of the repository. Use relative paths in place of \`${checkout}\`, or let the build command expand \`$PWD\` itself.`,
  }),

  "stale-objects": ({ side, binary, files, command }: Sided<{ binary: string; files: string[]; command: string }>) => ({
    side,
    command,
    blame: "settings",
    message: `On ${side}, \`${binary}\` holds code of ${listed(files)} that an earlier build left outside the repository.`,
    advice: "Build into a folder inside the repository, or have the build command empty that folder first.",
  }),

  "installed-binary": ({ side, path }: Sided<{ path: string }>) => ({
    side,
    blame: "settings",
    message: `The workload on ${side} loaded \`${path}\`, which a build put outside the repository, where each side overwrites the other's.`,
    advice: "Build and install into a folder inside the repository, and run it from there.",
  }),

  "no-own-code": ({ side, advice, isCase }: Sided<{ advice: string; isCase: boolean }>) => ({
    blame: isCase ? "nobody" : "commit",
    message: `The workload on ${side} ran none of the project's code.`,
    advice,
  }),

  "inner-crash": (
    data: Sided<{ program: string; signal: string; site: string; problem?: string; advice: string }>,
  ) => ({
    message: `The workload on ${data.side} ran \`${data.program}\`, which ${data.problem ?? `crashed with ${data.signal}${data.site}`}.`,
    advice: data.advice,
  }),

  "lost-reader": ({ side, program }: Sided<{ program: string }>) => ({
    message: `The workload on ${side} ran \`${program}\`, which crashed with SIGPIPE.`,
    advice: "Let the reader of its output read all of it.",
  }),

  "no-count": ({ side, program, problem, advice }: Sided<{ program: string; problem?: string; advice?: string }>) => ({
    blame: "machine",
    message: `The workload on ${side} ran \`${program}\`, which ${problem ?? "left no count"}.`,
    advice:
      advice ??
      "Let each process end by itself, or by SIGTERM: SIGKILL loses its count. So does a change of user or of root folder, as by `setuid` or `chroot`.",
  }),

  "new-hidden-failure": ({ command, how }: HiddenFailure) => ({
    side: "head",
    message: `The workload on head ran \`${command}\`, which ${how}. On base it did not.`,
    advice: "What started it hid this failure. Run that command by itself to see why.",
  }),

  "region-never-ran": ({ side, name, ran }: Sided<{ name: string; ran: string[] }>) => {
    const likely = closest(name, ran);
    return {
      message: `\`within\` names \`${name}\`, which never ran on ${side}, or was inlined away.`,
      advice: `${likely ? `Did you mean \`${likely}\`?` : "Check the name."} If it was inlined: mark ${KEEP_OUT_OF_LINE}`,
    };
  },

  "region-inlined": (data: Sided<{ name: string; hosts: string[]; partly: boolean; place: string }>) => ({
    message: `\`within\` names \`${data.name}\`, which on ${data.side} was ${data.partly ? "partly inlined" : "inlined away"} into ${listed(data.hosts)}.`,
    advice: `It is defined at \`${data.place}\`. Mark ${KEEP_OUT_OF_LINE}`,
  }),

  "region-indirect": ({ side, name }: Sided<{ name: string }>) => ({
    message: `\`within\` names \`${name}\`, an IFUNC: the loader chooses other code for it. No code of that name ran on ${side}.`,
    advice:
      "Name the code that is chosen, as `hotline measure` lists it without `within`, or a function that calls it.",
  }),

  "regions-nest": ({ most, howToTrace }: { most: number; howToTrace: string }) => ({
    message: `\`within\` names more than ${most} functions, and some of them call each other.`,
    advice: `That is callgrind's limit: name fewer, or give each a workload of its own. The tracer has none, but simulates no caches. ${howToTrace}`,
  }),

  "region-has-twin": ({ symbol, twin, howToTrace }: { symbol: string; twin: string; howToTrace: string }) => ({
    message: `\`within\` names \`${symbol}\`, which callgrind cannot tell from \`${twin}\`.`,
    advice: `Name a function that calls it. The tracer can tell them apart, but simulates no caches. ${howToTrace}`,
  }),

  "region-uncounted": ({ name, howToTrace }: { name: string; howToTrace: string }) => ({
    message: `Callgrind counted nothing in \`${name}\`, which \`within\` names. It cannot start counting at a signal handler.`,
    advice: `Name a function that it calls. The tracer has no such limit, but simulates no caches. ${howToTrace}`,
  }),

  "regions-need-tracer": ({ simulates, howToTrace }: { simulates: boolean; howToTrace: string }) => ({
    blame: "machine",
    message: "On arm64 callgrind miscounts `within`, so it needs the tracer.",
    advice: simulates ? "Leave out `cache` and `branches` for this workload." : howToTrace,
  }),

  "no-harness": (_: object) => ({
    blame: "settings",
    message: "`cases` is on, but the command names no program of a harness that Hotline knows.",
    advice: `If a script starts the program and passes its arguments on, name the harness: one of ${listed(HARNESSES)}. Otherwise leave \`cases\` out.`,
  }),

  "not-by-case": ({ title, refused }: { title: string; refused: string[] }) => ({
    blame: "settings",
    message: `${listed(refused)} cannot be measured by case with ${title}, whose cases share one process.`,
    advice:
      "Leave that out for this workload, with any budget that switches it on. Or add a workload without `cases` for it.",
  }),

  "cases-need-tracer": ({ title, howToTrace }: { title: string; howToTrace: string }) => ({
    blame: "machine",
    message: `Counting the cases of ${title} needs the tracer.`,
    advice: howToTrace,
  }),

  "no-cases": ({ harness, only, others }: { harness: string; only?: string[]; others: string[] }) => ({
    blame: "settings",
    message: only ? `No case matches ${listed(only)}.` : `The command ran no case of ${quoted(harness)}.`,
    advice:
      others.length > 0
        ? `Check \`${only ? "--only" : "skip-cases"}\`. The cases are ${listed(others)}.`
        : "Check its filter and any `--only`. Hotline adds the harness's own options at the end of the command, so the program must come last in it, and pass them on to the harness.",
  }),

  "no-counted-cases": (_: object) => ({
    message: "Each of its tests skips itself, or runs none of the project's code.",
    advice: "Check that the build makes the programs that they test.",
  }),

  "case-failed": ({ side, name, said }: Sided<{ name: string; said: string | null }>) => ({
    message: `The case ${quoted(name)} failed on ${side}${said && !said.includes("\n") ? `: ${quoted(said)}` : ""}.`,
    advice:
      "Mend it, or leave it out with `skip-cases`. A case that fails does less work, which would pass for a gain.",
  }),

  "case-vanished": ({ side, name }: Sided<{ name: string }>) => ({
    message: `The case ${quoted(name)} ran on ${side} once, but not the next time.`,
    advice: "Give it a name that is the same in every run, or leave it out with `skip-cases`.",
  }),

  "suite-failed": ({ failure, name, isRepeat }: { failure: Failure; name?: string; isRepeat?: boolean }) => ({
    ...failure,
    message: `${failure.message}${name === undefined ? "" : ` It was in the case ${quoted(name)}.`}`,
    advice: isRepeat
      ? "The test passed the first time. Add `--gtest_repeat=1` to the command."
      : (failure.advice ?? ""),
  }),

  "harness-inlined": ({ side, title }: Sided<{ title: string }>) => ({
    blame: "settings",
    message: `On ${side}, the functions that show where a case of ${title} begins and ends were inlined or stripped.`,
    advice: "Build the harness itself without link-time optimisation, or add `-fno-lto` to `flags`.",
  }),

  "test-skipped": ({ side }: Sided<object>) => ({
    blame: "nobody",
    message: `It skipped itself on ${side}.`,
    advice: "",
  }),
} satisfies Record<string, (data: never) => Worded>;

type Code = keyof typeof WORDING;
type DataOf = { [Each in Code]: Parameters<(typeof WORDING)[Each]>[0] };

/** `run` is the command that showed the fault, and what it wrote. */
export function refusal<Which extends Code>(
  code: Which,
  data: DataOf[Which],
  run: Partial<Pick<Failure, "command" | "output">> = {},
): MeasurementError {
  const wording: { [Each in Code]: (data: DataOf[Each]) => Worded } = WORDING;
  const { blame, ...details } = wording[code](data);
  return new MeasurementError({ ...details, ...run }, blame);
}
