// https://github.com/google/benchmark/blob/main/docs/user_guide.md
// The tracer sets the clock that it reads, so each benchmark warms up with one iteration, and then runs one and two.
import { groupBy } from "../model/collections.js";
import { type Window, windowsBetween } from "../profile/windows.js";
import { type CaseResult, type Choice, type Framework, RESULTS_FILE, textOf } from "./harness.js";

interface Entry {
  run_name: string;
  run_type: "iteration" | "aggregate";
  iterations: number;
  threads: number;
  real_time: number;
  cpu_time: number;
  time_unit: keyof typeof SECONDS;
  bytes_per_second?: number;
  items_per_second?: number;
  error_occurred?: boolean;
  error_message?: string;
  skipped?: boolean;
}

const SECONDS = { ns: 1e-9, us: 1e-6, ms: 1e-3, s: 1 };

export const googleBenchmark: Framework = {
  name: "google-benchmark",
  title: "Google Benchmark",
  mark: "_ZN9benchmark5State16StartKeepRunningEv",
  timedMark: "_ZN9benchmark5State16StartKeepRunningEv",
  roles: [
    ["start", "benchmark::State::StartKeepRunning()*"],
    ["stop", "benchmark::State::FinishKeepRunning()*"],
    ["pause", "benchmark::State::PauseTiming()*"],
    ["resume", "benchmark::State::ResumeTiming()*"],
    ["skip", "benchmark::State::SetIterationTime(*"],
    ["survey", "benchmark::CPUInfo::*"],
    ["survey", "benchmark::*Reporter::ReportContext(*"],
    ["survey", "benchmark::MaybeReenterWithoutASLR(*"],
  ],
  code: ["*/benchmark/*.h"],
  timerFiles: /(^|\/)thread_timer\.h$/,
  looksAt: /^\/proc\/(cpuinfo|loadavg)$/,
  results: "descriptor",
  options: (command, choice) => [
    "--benchmark_min_time=0.000004",
    "--benchmark_min_warmup_time=0.000000001",
    "--benchmark_repetitions=1",
    "--benchmark_enable_random_interleaving=false",
    `--benchmark_out=${RESULTS_FILE}`,
    "--benchmark_out_format=json",
    ...filterFor(command, choice),
  ],
  read(results, windows) {
    const entries = [...results.matchAll(/^ {4}\{\n {6}"name": .*?^ {4}\}/gms)].map(({ 0: text, index }) => ({
      ...(JSON.parse(textOf(text).replace(/(?<=": )-?(NaN|Infinity)(?=,?$)/gm, "null")) as Entry),
      at: index,
    }));
    const withWindows = entries.map((entry, index) => ({
      entry,
      its: windowsBetween(windows, (entries[index - 1]?.at ?? -1) + 1, entry.at + 1),
    }));
    // Further repetitions and the statistics over them follow a benchmark's first entry at once.
    const firsts = [...groupBy(withWindows, ({ entry }) => entry.run_name).values()].flatMap((same) =>
      same.filter(({ entry, its }, index) => its.length > 0 || (index === 0 && entry.run_type === "iteration")),
    );
    return firsts.map(({ entry, its }) => resultOf(entry, its));
  },
};

function filterFor(command: string, { only, skip }: Choice): string[] {
  const anyOf = (names: string[]): string =>
    `^(${names.map((name) => name.replace(/[\\^$.*+?()[{|]/g, "\\$&")).join("|")})$`;
  if (only) return [`--benchmark_filter=${anyOf(only)}`];
  return skip.length > 0 && !command.includes("--benchmark_filter") ? [`--benchmark_filter=-${anyOf(skip)}`] : [];
}

function resultOf(entry: Entry, windows: Window[]): CaseResult {
  const iterationsOf = (window: Window | undefined): number[] =>
    window?.notes.get("iterations")?.split(" ").map(Number) ?? [];
  const chosen = windows.find((window) => iterationsOf(window)[1]) ?? windows[1] ?? windows[0];
  const [iterations = 0, takenOff = 0] = iterationsOf(chosen);
  // A window with another number of iterations is not what the harness timed.
  const isSound = iterations > takenOff && (entry.run_type === "aggregate" || iterations === entry.iterations);
  return {
    name: entry.run_name,
    error: entry.error_occurred ? (entry.error_message ?? "") : undefined,
    isSkipped: entry.skipped,
    windows: chosen && isSound ? [chosen] : [],
    iterations: iterations - takenOff,
    units: unitsOf(entry),
    isFirstUse: windows.length === 1,
  };
}

/** It gives them only as rates. Releases differ in what a rate means with several threads. */
function unitsOf({ run_name: name, threads, time_unit: unit, ...entry }: Entry): Record<string, number> {
  const seconds = (/\/(real|manual)_time/.test(name) ? entry.real_time : entry.cpu_time) * SECONDS[unit];
  const rates = Object.entries({ byte: entry.bytes_per_second, item: entry.items_per_second });
  const counts = rates.map(([what, rate = 0]): [string, number] => [what, Number((rate * seconds).toPrecision(10))]);
  return Object.fromEntries(counts.filter(([, count]) => count > 0 && threads === 1));
}
