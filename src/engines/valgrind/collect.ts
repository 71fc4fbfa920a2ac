// From what valgrind left behind to a run that can be trusted, or to the reason why not.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { adviceOnMissing, adviceOnNoOwnCode } from "../../build/advice.js";
import type { Built } from "../../build/build.js";
import { refuseInstalledBinaries } from "../../build/isolation.js";
import { refusal } from "../../diagnostics/errors.js";
import type { Context } from "../../jobs/context.js";
import { type Attempt, endOf, failed, signalOf, succeeded, tailOf } from "../../jobs/failures.js";
import { isOfCommit } from "../../model/errors.js";
import type { Workload } from "../../model/plan.js";
import type { Failure } from "../../model/report.js";
import type { HiddenFailure, Output, Run } from "../../model/run.js";
import { digestFile, readStart } from "../../system/files.js";
import type { Ending } from "../../system/supervise.js";
import { profilesByProcess } from "../callgrind/dumps.js";
import { type Judgement, judge } from "../target/expectation.js";
import { crashOf } from "./crash.js";
import { diagnose } from "./diagnose.js";
import type { Execution } from "./launch.js";
import type { Trace, TracedProcess } from "./log/trace.js";

const CRASHES = /^SIG(SEGV|ABRT|ILL|BUS|FPE|TRAP|SYS|XFSZ|XCPU)$/;
const OUTPUT_KEPT = 1 << 14;

export async function collectRun(
  context: Context,
  built: Built,
  workload: Workload,
  execution: Execution,
): Promise<Run> {
  const { ending, trace, folder, results } = execution;
  const files = ["stdout", "stderr"].map((name) => join(folder, name));
  const { side } = built;
  const { env, run: command } = workload;
  const { site, stack } = crashOf(fatalCrash(trace)?.stack ?? [], built.source.nameFile);
  const output = tailOf(context, [...files.map(endOf), trace.complaints.join("\n"), stack], env);
  const { shortage } = trace;
  const attempt: Attempt = { what: `The workload on ${side}`, command, output, ending, env, shortage, site };
  const shown = { command, output };
  const explain = (failing: string, signal: string | null) =>
    diagnose({ trace, signal, output, command: failing }, context.plan, built.build) ?? {
      advice: adviceOnMissing(context, built.snapshot.tree, attempt, [...trace.paths]) ?? usualAdvice(built, signal),
    };
  refuseInstalledBinaries(built, [...trace.objects]);
  const judgement = judgementOf(workload, ending, files);
  if (judgement === "skipped") throw refusal("test-skipped", { side });
  let failure: Failure | undefined;
  // A program may carry on past a write that failed, and then does less.
  if (judgement !== "passed" || trace.shortage === "disk") {
    const { advice, problem = judgement === "passed" ? undefined : judgement.problem } = explain(
      command,
      signalOf(ending),
    );
    const error = failed(context, attempt, advice, problem);
    // A framework's results may say which of its cases failed.
    if (!results || !isOfCommit(error)) throw error;
    failure = error.failure;
  }
  const hasCrashed = failure !== undefined && (ending.signal !== null || CRASHES.test(signalOf(ending) ?? ""));

  const [root] = trace.processes.values();
  const profiles = profilesByProcess(join(folder, "profiles"));
  const hiddenFailures: HiddenFailure[] = [];
  const parts: Uint8Array[] = [];
  for (const [pid, traced] of hasCrashed ? [] : trace.processes) {
    const { command: its, signal, status, dumps } = traced;
    const inherited = isStartedByOwn(trace, traced);
    const isCounted = traced.own || inherited;
    const crashed = CRASHES.test(signal ?? "");
    if (signal && crashed && !inherited)
      throw refusal("inner-crash", { side, program: its, signal, site, ...explain(its, signal) }, shown);
    // That is how a feeder learns that it is done. A program that counts was cut short, though, at a place that varies.
    const lostItsReader = (signal ?? signalOf({ status, signal: null })) === "SIGPIPE";
    if (lostItsReader && traced.own && !inherited) throw refusal("lost-reader", { side, program: its }, shown);
    const names = profiles.get(pid) ?? [];
    const contents = isCounted ? names.map((name) => readFileSync(join(folder, "profiles", name))) : [];
    const hasEnded = names.at(-1) === String(pid);
    if (isCounted && (!hasEnded || !contents.at(-1)?.length || names.length <= dumps)) {
      const diagnosis = diagnose({ trace, signal, output, command: its }, context.plan, built.build);
      throw refusal("no-count", { side, program: its, ...diagnosis }, shown);
    }
    const how = signal
      ? `ended by ${signal}`
      : status
        ? `exited with status ${status}`
        : hasEnded
          ? null
          : "was killed";
    if (how && traced !== root && (isCounted || !lostItsReader)) {
      hiddenFailures.push({ command: its, how, expected: inherited, crashed });
    }
    // What a shell did before it became the program is not the program's.
    parts.push(...contents.slice(inherited ? 0 : traced.dumpsBeforeOwn));
  }
  const { objects, spawns, readsClock, mayVary } = trace;
  if (parts.length === 0 && !failure) {
    const advice = await adviceOnNoOwnCode(built, workload, [...objects]);
    throw refusal("no-own-code", { side, advice, isCase: Boolean(workload.case) }, shown);
  }

  // The start is kept to show where two outputs part, unless a variable's value could be in it.
  const outputOf = (file = ""): Output => ({
    digest: digestFile(file),
    start: Object.keys(env).length > 0 ? "" : readStart(file, OUTPUT_KEPT).toString(),
  });
  return {
    parts,
    objects: [...objects],
    spawns,
    readsClock,
    mayVary,
    hiddenFailures,
    outputs: { stdout: outputOf(files[0]), stderr: outputOf(files[1]) },
    ...(results && {
      results: results.map((file) => (existsSync(file) ? readFileSync(file, "latin1") : null)),
      failure,
      hasCrashed,
    }),
  };
}

function judgementOf(workload: Workload, ending: Ending, outputs: string[]): Judgement {
  const expectation = workload.case?.expectation;
  if (!expectation || ending.status === null || ending.timedOut)
    return succeeded(ending) ? "passed" : { problem: undefined };
  return judge(expectation, ending.status, outputs.map((file) => readFileSync(file, "utf8")).join(""));
}

/** A process that own code started may be meant to crash, as in a death test. */
function fatalCrash(trace: Trace): TracedProcess | undefined {
  return [...trace.processes.values()].find((one) => CRASHES.test(one.signal ?? "") && !isStartedByOwn(trace, one));
}

/** Such a process counts, like one that loaded a binary of the project itself. */
function isStartedByOwn(trace: Trace, { startedByOwn, parent }: TracedProcess): boolean {
  const above = parent === null ? undefined : trace.processes.get(parent);
  return startedByOwn || (above !== undefined && isStartedByOwn(trace, above));
}

function usualAdvice({ build }: Built, signal: string | null): string {
  return signal
    ? `Find the fault by running it under \`valgrind\`, built with \`${build.flags || "-g"}\`.`
    : "Run the command in a clean checkout, and if it passes, under `valgrind --tool=none`. A workload gets only the variables that `--env` names, and must exit with 0.";
}
