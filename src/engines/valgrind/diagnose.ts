// Why a run under valgrind failed, where the cause is valgrind's and not the program's.

import { adviceOnSanitizer, flagAdvice, NO_SANITIZERS, SHIM_ADVICE } from "../../diagnostics/advice.js";
import { gnuTwinOf } from "../../jobs/gnu-tools.js";
import type { Build, Plan } from "../../model/plan.js";
import type { Trace } from "./log/trace.js";

export interface Diagnosis {
  /** Ends a sentence that begins with "The workload on head". */
  problem?: string;
  advice: string;
}

export interface Symptoms {
  trace: Pick<Trace, "complaints" | "unknownInstruction" | "objects" | "restarts" | "startsValgrind">;
  signal: string | null;
  output: string | null;
  /** The command that failed. */
  command: string;
}

/** What a compiler emits on purpose, as for `__builtin_trap`. */
const TRAP = /^0xF 0xB\b/;
const SANITIZER = /\b([AT]San|(Address|Leak|Memory|Thread)Sanitizer)\b/;
const USUAL_THREADS = 500;
const MIB = 2 ** 20;
const INSTRUCTION_SETS: Record<string, { lacking: string; flag: string }> = {
  x64: { lacking: "AVX-512 and SHA", flag: "-march=x86-64-v3" },
  arm64: { lacking: "SVE and pointer authentication", flag: "-march=armv8-a" },
};

export function diagnose(
  { trace, signal, output, command }: Symptoms,
  { valgrindOptions = [] }: Pick<Plan, "valgrindOptions">,
  build: Build,
  arch: string = process.arch,
): Diagnosis | null {
  const said = trace.complaints.join("\n");
  const given = (name: string): number | undefined =>
    Number(valgrindOptions.findLast((option) => option.startsWith(`${name}=`))?.split("=")[1]) || undefined;
  const raise = (name: string, value: number): string => {
    const options = [...valgrindOptions.filter((option) => !option.startsWith(`${name}=`)), `${name}=${value}`];
    return `\`--valgrind-options "${options.join(" ")}"\``;
  };

  if (/--max-threads/.test(said)) {
    const limit = given("--max-threads") ?? USUAL_THREADS;
    const problem = `went past valgrind's limit of ${limit} threads`;
    return { problem, advice: `Raise it with ${raise("--max-threads", 4 * limit)}.` };
  }
  if (signal === "SIGSEGV" && /Stack overflow in thread #1:/.test(said)) {
    const size = Number(/stack size used in this run was (\d+)/.exec(said)?.[1] ?? 16 * MIB);
    const advice = `Valgrind fixes the main stack's size when it starts, and allows ${Math.round(size / MIB)} MiB here, whatever \`ulimit -s\` says later. If the program needs more, pass ${raise("--main-stacksize", 8 * size)}.`;
    return { problem: "overflowed its stack", advice };
  }
  if (signal === "SIGILL" && trace.unknownInstruction && !TRAP.test(trace.unknownInstruction)) {
    return { advice: adviceOnInstruction(trace.unknownInstruction, build, arch) };
  }
  if (SANITIZER.test(output ?? "") || [...trace.objects].some((path) => /\/lib[at]san\./.test(path))) {
    return { advice: `${NO_SANITIZERS} ${adviceOnSanitizer(build)}` };
  }
  if (/debuginfo reader|unhandled dwarf/.test(said) && /Giving up|can't recover/.test(said)) {
    const advice = "Compile that file with `-gdwarf-4`, through the `cc` on `PATH`, or use a newer valgrind.";
    return { problem: "has debug information that valgrind cannot read", advice };
  }
  if (/^valgrind: (Unknown|Bad) option/m.test(`${said}\n${output}`)) {
    return {
      problem: "did not start, as valgrind refused an option",
      advice: "Correct `valgrind-options`. They go to each of valgrind's tools that Hotline runs.",
    };
  }
  if (trace.restarts) {
    return {
      problem: "tried to start itself again as `/proc/self/exe`",
      advice: "Under valgrind that path leads to valgrind. Start `argv[0]`, or the path that `readlink` gives for it.",
    };
  }
  if (trace.startsValgrind) {
    return {
      problem: "started valgrind, which cannot run under valgrind",
      advice:
        "Name the program itself, or have the script leave valgrind out. If a variable does that, give it with `--env`.",
    };
  }
  const tool = signal && [command.split(" ")[0] ?? "", ...trace.objects].find(isUutils);
  if (tool) {
    const advice = `It ran \`${tool}\`, which is not GNU's and can crash under valgrind. Call such tools by name, not by path, and start a script as \`bash SCRIPT\`, not through \`#!/usr/bin/env\`. GNU's are in the package \`gnu-coreutils\`.`;
    return { advice };
  }
  if (/impossible|INTERNAL ERROR|Assertion|VG_N_SEGMENTS/.test(said)) {
    return {
      problem: "made valgrind give up",
      advice: "Its own words are above. Try a newer valgrind, or an option that it names, through `valgrind-options`.",
    };
  }
  return null;
}

function adviceOnInstruction(bytes: string, build: Build, arch: string): string {
  const { lacking, flag } = INSTRUCTION_SETS[arch] ?? {};
  const flags = flag && flagAdvice(build, flag);
  const fix = flags
    ? `Replace \`-march=native\` with an older processor, as in ${flags}.`
    : `Look for a \`-m\` option, a \`target\` attribute or assembly that asks for it. ${SHIM_ADVICE}`;
  return `Valgrind does not know the instruction \`${bytes}\`${lacking ? `; it lacks ${lacking}, among others` : ""}. ${fix}`;
}

function isUutils(path: string): boolean {
  return /\/cargo\/bin\/coreutils\/|\/bin\/(uu-)?coreutils$/.test(path) || gnuTwinOf(path) !== null;
}
