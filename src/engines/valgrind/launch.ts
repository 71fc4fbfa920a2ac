import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Framework } from "../../harnesses/harness.js";
import type { Context } from "../../jobs/context.js";
import { succeeded } from "../../jobs/failures.js";
import type { MetricGroup } from "../../model/metrics.js";
import type { Plan } from "../../model/plan.js";
import type { Counter } from "../../model/report.js";
import { type Launcher, VALGRIND_LOG } from "../../stage/stage.js";
import { Fifo } from "../../system/fifo.js";
import { isInside } from "../../system/files.js";
import { requireProgram } from "../../system/process.js";
import { killStrays } from "../../system/strays.js";
import { type Ending, supervise } from "../../system/supervise.js";
import { keepDumps } from "../callgrind/dumps.js";
import type { Command } from "../target/command.js";
import { type Trace, TraceReader } from "./log/trace.js";

export interface Tool {
  name: Counter;
  /** For one that is not valgrind's own: from valgrind's folder of tools. */
  path?: string;
  options: string[];
  /** Whether it counts only regions, which need not hold any of the project's code. */
  isPartial?: boolean;
  /** The one whose cases it counts. */
  framework?: Framework;
  /** How many of them take turns. */
  turns?: number;
}

export interface Execution {
  began: number;
  ending: Ending;
  trace: Trace;
  /** Holds `stdout`, `stderr`, and the profiles under `profiles`. */
  folder: string;
  /** The file of a framework's results, or that of each turn. */
  results: string[] | null;
}

const LAST_WORDS_MS = 5000;
/** The host's own caches would give other misses on each machine. */
const CACHES = ["--I1=32768,8,64", "--D1=32768,8,64", "--LL=8388608,16,64"];

export function simulationOptions(metrics: MetricGroup[]): string[] {
  const yesOrNo = (group: MetricGroup): string => (metrics.includes(group) ? "yes" : "no");
  return [
    `--cache-sim=${yesOrNo("cache")}`,
    `--branch-sim=${yesOrNo("branches")}`,
    ...(metrics.includes("cache") ? CACHES : []),
  ];
}

export function optionsOf({ name, path = name, options }: Tool, plan: Plan): string[] {
  return [
    "--command-line-only=yes",
    `--tool=${path}`,
    // With chasing on, the second half of `a && b` is counted even where it never ran.
    "--vex-guest-chase=no",
    "--trace-children=yes",
    "--vgdb=no",
    ...options,
    ...(plan.valgrindOptions ?? []),
  ];
}

export async function runValgrind(
  { stage, plan }: Context,
  launch: Launcher,
  { command, env, tool, stdin }: { command: Command; env: string[]; tool: Tool; stdin: string },
): Promise<Execution> {
  const folder = stage.newFolder("run");
  const profiles = stage.home.makeFolder(join(folder, "profiles"));
  // A pipe, as each program that starts would empty a file, and a descriptor may be closed by the workload.
  const log = join(folder, VALGRIND_LOG);
  const reader = new TraceReader((path) => isInside(stage.path, path));
  const pipe = await Fifo.make(log, (text) => reader.read(text));
  const stopKeeping = await keepDumps(profiles, tool.name === "callgrind");

  const results = tool.framework ? join(folder, tool.framework.results) : null;
  const escaped = (path: string): string => path.replaceAll("%", "%%");
  const logging = [
    "-v",
    "--trace-syscalls=yes",
    "--fullpath-after=",
    `--log-file=${escaped(log)}`,
    `--${tool.name}-out-file=${escaped(profiles)}/%p`,
    ...(results ? [`--results-file=${results}`] : []),
  ];
  const argv = ["env", "-i", ...env, requireProgram("valgrind"), ...optionsOf(tool, plan), ...logging, ...command.argv];
  const began = Date.now();
  const deadline = began + plan.timeoutSeconds * 1000;
  try {
    const ending = await supervise({
      ...launch(argv, command.cwd),
      stdin,
      stdout: join(folder, "stdout"),
      stderr: join(folder, "stderr"),
      results: tool.framework && join(folder, "descriptor"),
      timeoutSeconds: plan.timeoutSeconds,
      awaitStragglers: true,
    });
    // A daemon leaves the process group, but keeps the log open.
    while (pipe.drain()) {
      if (ending.status === 0 && Date.now() > deadline) ending.timedOut = true;
      if (!succeeded(ending)) killStrays({ isOwnFile: (path) => path === log });
      if (Date.now() > deadline + LAST_WORDS_MS) break;
      await sleep(1);
    }
    // An exec that goes wrong leaves its line unfinished.
    reader.read("\n");
    const ofTurns = tool.turns && Array.from({ length: tool.turns }, (_, turn) => `${results}.turn-${turn}`);
    return { began, ending, trace: reader.trace, folder, results: ofTurns || (results ? [results] : null) };
  } finally {
    pipe.close();
    await stopKeeping();
  }
}
