// https://github.com/catchorg/Catch2/blob/devel/docs/command-line.md
// A test that holds benchmarks stands for them. Each warms up with one iteration, and then takes one sample.
import { type Window, windowsBetween } from "../profile/windows.js";
import { type CaseResult, type Choice, type Framework, RESULTS_FILE, textOf, unlessSet } from "./harness.js";
import { complaintsIn, elementsIn, rootOf, type XmlElement } from "./xml.js";

export const catch2: Framework = {
  name: "catch2",
  title: "Catch2",
  mark: "_ZN5Catch7AutoReg",
  timedMark: "_ZN5Catch9Benchmark6Detail17BenchmarkFunction5modelIZ",
  roles: [
    ["begin", "Catch::XmlReporter::benchmarkPreparing(*"],
    ["end", "Catch::XmlReporter::benchmarkEnded(*"],
    ["end", "Catch::XmlReporter::benchmarkFailed(*"],
    ["sample", "Catch::Benchmark::Detail::BenchmarkFunction::model<*>::call(Catch::Benchmark::Chronometer) const"],
    ["clock", "std::*chrono::*steady_clock::now()"],
    ["skip", "Catch::AssertionHandler::*"],
    ["skip", "Catch::RunContext::*"],
    ["skip", "Catch::Section::*"],
    ["skip", "Catch::TestInvoker*"],
    ["skip", "*~CATCH2_INTERNAL_TE*"],
    ["skip", "*~*C_A_T_C_H_*"],
    ["body", "*CATCH2_INTERNAL_TE*"],
    ["body", "*C_A_T_C_H_*"],
  ],
  code: ["*/catch.hpp", "*/catch_*.?pp", "*Catch::*"],
  results: "descriptor",
  options: (command, choice) => [
    "--reporter=xml",
    `--out=${RESULTS_FILE}`,
    ...unlessSet(command, ["--order=decl", "--rng-seed=1", "--benchmark-samples=1", "--benchmark-no-analysis"]),
    ...filterFor(choice),
  ],
  timingOptions: ["--durations=yes"],
  read: (results, windows) => elementsIn(rootOf(results), /^TestCase$/).flatMap((test) => casesOf(test, windows)),
};

/** A name does not show where its test ends and its benchmark begins, so each start of it is asked for. */
function filterFor({ only, skip }: Choice): string[] {
  const escaped = (name: string): string => name.replace(/[\\,[\]"*~]|^-/g, "\\$&");
  const starts = (name: string): string[] => name.split("/").map((_, end, parts) => parts.slice(0, end + 1).join("/"));
  return only ? [only.flatMap(starts).map(escaped).join(",")] : skip.map((name) => `~${escaped(name)}`);
}

function casesOf(test: XmlElement, all: Window[]): CaseResult[] {
  const name = textOf(test.attributes.name ?? "");
  const { success, skips, durationInSeconds } = elementsIn(test, /^OverallResult$/)[0]?.attributes ?? {};
  const windows = windowsBetween(all, test.start, test.end);
  const benchmarks = elementsIn(test, /^BenchmarkResults$/);
  const outcome = {
    error: success === "true" ? undefined : complaintsIn(test),
    isSkipped: Number(skips) > 0 && benchmarks.length === 0,
    seconds: Number(durationInSeconds ?? 0),
  };
  if (benchmarks.length === 0) return [{ ...outcome, name, windows, isFirstUse: true }];
  return benchmarks.map((benchmark, index) => {
    const its = windowsBetween(windows, benchmarks[index - 1]?.end ?? 0, benchmark.end);
    const failed = elementsIn(benchmark, /^failed$/)[0];
    return {
      ...outcome,
      ...(failed && { error: textOf(failed.attributes.message ?? "") }),
      name: `${name}/${textOf(benchmark.attributes.name ?? "")}`,
      windows: its.filter(({ kind }) => kind === "timed").slice(-1),
      iterations: Number(benchmark.attributes.iterations ?? 1),
      isFirstUse: false,
    };
  });
}
