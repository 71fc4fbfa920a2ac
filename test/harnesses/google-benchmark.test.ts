import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { measure } from "../support/programs.js";
import { scratch } from "../support/project.js";
import { byCase, expectCounts, expectFailureIn, expectRegressionIn, suiteProject, WITH_NEWEST } from "./support.js";

const FILE = "google-benchmark";
const PLAIN = ["", "/iterations:7", "/min_time:2.000/real_time", "/repeats:3", "/threads:2"].map(
  (end) => `Plain${end}`,
);
const CASES = [...PLAIN, "Paused", "Lazy", "Batch", "Manual/manual_time", "Store/Read"];
const ONCE_EACH = Object.fromEntries(CASES.map((name) => [name, 1]));

describe("the system's release", () => {
  const project = suiteProject(FILE, "-lbenchmark");

  test("a case is one iteration of the timed part, in every form, and repeats exactly", async () => {
    const report = await expectRegressionIn(project, FILE, ["Paused", "Store/Read"]);
    expectCounts(report, ONCE_EACH);
    const { perUnit, metrics } = byCase(report).Plain;
    expect(perUnit.byte.head).toBe(metrics.instructions.head / 250);
    expect(report.method.runs.made).toBeLessThanOrEqual(6);
  });

  test("the harness's own clock and survey cause no repeat, but the project's clock does", async () => {
    const runsOf = async () => {
      const { report } = await project.compare("--no-cache", "--run=./suite --benchmark_filter=Paused", "--cases");
      expect(report.errors).toEqual([]);
      return report.method.runs.made;
    };
    expect(await runsOf()).toBe(2);
    project.replace(`${FILE}.cc`, "state.PauseTiming();", "state.PauseTiming(); std::chrono::system_clock::now();");
    project.write({ [`${FILE}.cc`]: `#include <chrono>\n${project.read(`${FILE}.cc`)}` });
    expect(await runsOf()).toBe(3);
    project.git("checkout", ".");
  });

  test("a case that skips with an error is an error, and the others stand", async () => {
    const report = await expectFailureIn(project, "suite/Store/Read");
    expect(report.workloads.filter(({ status }) => status === "compared")).toHaveLength(CASES.length - 1);
  });

  test("a filter that matches nothing is an error", async () => {
    const { report } = await measure(project, "--cases", "--run", "./suite --benchmark_filter=Absent");
    expect(report.errors).toMatchObject([{ message: expect.stringContaining("ran no case") }]);
  });

  test("without `cases` it warns at once, and a pinned clock ends the calibration", async () => {
    const run = "./suite --benchmark_filter=Paused";
    const { exitCode, stderr, warnings } = await measure(
      project,
      "--run",
      run,
      "--pin=random,time,pid",
      "--timeout=60s",
    );
    expect([exitCode, warnings]).toEqual([0, ["counted-whole"]]);
    expect(stderr).toMatch(/This runs Google Benchmark.*--cases.*\n(Counting|Explaining)/);
  });
});

test.each([
  ["the newest release at -O2", `${WITH_NEWEST} -lbenchmark`, ["--flags=-O2 -fno-unroll-loops"]],
  ["clang with LTO", "-lbenchmark", ["--cc=clang", "--flags=-Os -flto"]],
])("%s counts the same", async (_, options, args) => {
  const { report } = await measure(suiteProject(FILE, options), ...args);
  expectCounts(report, ONCE_EACH);
});

test("the newest release does not start itself again to fix its addresses", async () => {
  const project = suiteProject(FILE, `${WITH_NEWEST} -lbenchmark`);
  const start =
    '__attribute__((constructor)) static void start() { FILE *log = fopen(LOG, "a"); fputs("started\\n", log), fclose(log); }';
  const log = join(scratch(), "starts");
  project.write({ "work.cc": `#include <cstdio>\n#define LOG "${log}"\n${start}\n${project.read("work.cc")}` });
  const { report } = await measure(project, "--run=./suite --benchmark_filter=Paused", "--cases");
  expect(report.errors).toEqual([]);
  expect(readFileSync(log, "utf8")).toBe("started\n".repeat(report.method.runs.made));
});
