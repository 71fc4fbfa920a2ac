// What holds for the cases of any harness.
import { beforeEach, expect, test } from "vitest";
import { measure } from "../support/programs.js";
import { Project } from "../support/project.js";
import { byCase } from "./support.js";

const SUITE = `#include <benchmark/benchmark.h>
void store(), search(), copy();
static void Store(benchmark::State &state) { for (auto _ : state) store(); }
static void Search(benchmark::State &state) { for (auto _ : state) search(); }
static void Copy(benchmark::State &state) {
  for (auto _ : state) copy();
}
BENCHMARK(Store);
BENCHMARK(Search);
BENCHMARK(Copy);
BENCHMARK_MAIN();
`;
const LIBRARY = `static volatile int sink, stored;
void store() { stored = 100; }
void search() { for (int i = 0; i < 1000 + stored; i++) sink = i; }
void copy() { for (int i = 0; i < 2000; i++) sink = i; }
`;
const CONFIG = `build: c++ -c suite.cc && c++ -c library.cc && c++ suite.o library.o -o suite -lbenchmark -pthread
workloads:
  suite: {run: ./suite, cases: true}
budgets: {instructions: 1%}
`;
const project = Project.of({
  "suite.cc": SUITE,
  "library.cc": LIBRARY,
  "hotline.yml": CONFIG,
  ".gitignore": ".hotline",
});
const start = project.git("rev-parse", "HEAD");
beforeEach(() => void project.git("reset", "--hard", start));

test("a second comparison runs nothing", async () => {
  await project.compare();
  expect((await project.compare()).report.method.runs).toEqual({ made: 0, reused: 2 });
});

test("an added case is new and a dropped one is named, and neither breaks a budget", async () => {
  project.replace("suite.cc", "BENCHMARK(Copy);", "BENCHMARK(Copy)->Arg(1);");
  project.replace("hotline.yml", "instructions: 1%", "instructions: {percent: 1, ceiling: 7900}");
  const { stdout, exitCode } = await project.hotline("compare", "--require-baseline", "--format=markdown");
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^.* · 1 new case · 1 dropped case\n/);
  expect(stdout).toContain("1 new case: `suite/Copy/1`. 1 dropped case: `suite/Copy`.");
});

test("a case whose body was edited says so, unless both sides get head's", async () => {
  project.replace("suite.cc", "state) copy();", "state) copy(), copy();");
  const { report } = await project.compare();
  const message = expect.stringMatching(/suite\.cc:5.*--from-head suite\.cc/);
  expect(report.warnings).toEqual([{ code: "case-edited", workload: "suite/Copy", message }]);
  expect(await project.compare("--from-head=suite.cc")).toMatchObject({ exitCode: 0, warnings: [] });
});

test("bisect, history and exports go by case", async () => {
  project.commit("Nothing");
  const culprit = project.replace("library.cc", "i < 2000", "i < 2200").commit("Copy more");
  project.commit("Nothing");
  const { stdout } = await project.hotline("bisect", start, "HEAD", "--format=json");
  expect(JSON.parse(stdout)).toMatchObject({ commit: culprit, budgets: [{ subject: "suite/Copy" }] });
  expect(Object.keys(JSON.parse(project.read(".hotline/exports/bencher.json")))).toContain("suite/Search");

  const history = async () => project.hotline("history", "--last=1", "--format=json");
  const [{ record }] = JSON.parse((await history()).stdout).commits;
  expect(record.workloads.map(({ name }) => name)).toEqual(["suite/Store", "suite/Search", "suite/Copy"]);
  expect((await history()).stderr).not.toContain("Building");
});

test("`--only` and `skip-cases` take globs", async () => {
  project.replace("hotline.yml", "cases: true", "cases: true, skip-cases: '*arch'");
  expect(Object.keys(byCase((await measure(project, "--only=*/S*")).report))).toEqual(["Store"]);
});

test.each([
  ["", ["--only=suite/Sort"], "No case matches `suite/Sort`"],
  ["", ["--only=*Sort*"], "No case matches `*Sort*`"],
  [", metrics: [time, cache]", [], "`cache`, `time` cannot be measured by case with Google Benchmark"],
])("%j with %j is an error", async (more, args, message) => {
  project.replace("hotline.yml", "cases: true", `cases: true${more}`);
  const { report } = await measure(project, ...args);
  expect(report.errors).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("without the tracer it says how to get it", async () => {
  const other = new Project(project.root);
  other.env.HOTLINE_TRACER = "callgrind";
  other.cache = project.cache;
  expect((await measure(other)).report.errors).toMatchObject([{ advice: expect.stringContaining("HOTLINE_TRACER") }]);
});
