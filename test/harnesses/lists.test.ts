import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { measure } from "../support/programs.js";
import { Project } from "../support/project.js";
import { byCase } from "./support.js";

const PROGRAM = `#include <stdio.h>
#include <stdlib.h>
static volatile int sink;
static void small(void) { for (int i = 0; i < 60000; i++) sink = i; }
static void large(void) { for (int i = 0; i < 500000; i++) sink = i; }
int main(int argc, char **argv) {
  switch (argv[1][0]) {
    case 's': small(); return 0;
    case 'l': large(); return !getenv("MODE") || !fopen("input", "r");
    case 'w': return !fopen("input", "w");
    case 'p': puts("all good"); return 3;
    default: return atoi(argv[1]);
  }
}
`;
const statuses = (report) => Object.fromEntries(report.workloads.map((one) => [one.case, one.status]));

describe("CTest", () => {
  const project = Project.of({
    "tests.c": PROGRAM,
    "hotline.yml": `build: cmake -S . -B build && cmake --build build
workloads:
  ctest: {run: ctest --test-dir build, cases: true}
budgets: {instructions: 1%}`,
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
project(demo C)
enable_testing()
add_executable(one tests.c)
add_executable(two tests.c)
add_test(NAME small COMMAND one small)
add_test(NAME large COMMAND two large)
add_test(NAME input COMMAND two write)
add_test(NAME fails COMMAND one 1)
add_test(NAME prints COMMAND one print)
add_test(NAME skips COMMAND one 42)
add_test(NAME script COMMAND true)
add_test(NAME off COMMAND one 1)
set_tests_properties(large PROPERTIES ENVIRONMENT MODE=1 FIXTURES_REQUIRED data)
set_tests_properties(input PROPERTIES FIXTURES_SETUP data)
set_tests_properties(fails PROPERTIES WILL_FAIL ON)
set_tests_properties(prints PROPERTIES PASS_REGULAR_EXPRESSION "all g.od")
set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 42)
set_tests_properties(off PROPERTIES DISABLED ON)
`,
  });

  test("each test is a case with its own properties, and shards give the same report", async () => {
    project.replace("tests.c", "60000", "120000").replace("CMakeLists.txt", "NAME prints", "NAME says");
    project.replace("CMakeLists.txt", "(prints ", "(says ");
    const { report, exitCode } = await project.compare("--explain=never");
    const expected = { fails: "compared", large: "compared", prints: "removed", says: "new", small: "compared" };
    expect([exitCode, statuses(report)]).toEqual([1, expected]);
    expect(report.budgets.filter(({ broken }) => broken)).toMatchObject([{ subject: "ctest/small" }]);
    expect(report.warnings).toMatchObject([
      { code: "cases-left-out", message: expect.stringContaining("`script`, `skips`") },
      { code: "case-edited", workload: "ctest/small", message: expect.stringContaining("`--from-head tests.c`") },
    ]);

    const shards = [];
    for (const index of [1, 2]) {
      const out = join(project.cache, `shard-${index}`);
      shards.push({ out, ...(await project.compare("--explain=never", `--shard=${index}/2`, "--out", out)) });
    }
    expect(Object.keys(byCase(shards[1].report))).toEqual(["large"]);
    const merged = JSON.parse(
      (await project.hotline("merge", ...shards.map(({ out }) => out), "--format=json")).stdout,
    );
    for (const key of ["workloads", "budgets", "reach", "verdict"]) expect(merged[key], key).toEqual(report[key]);
  });

  test("a test that passes against its expectation is an error", async () => {
    project.git("checkout", ".");
    project.replace("CMakeLists.txt", "fails COMMAND one 1", "fails COMMAND one 0");
    const { report } = await measure(project, "--only=ctest/fails");
    expect(report.errors).toMatchObject([
      { workload: "ctest/fails", message: expect.stringContaining("expected to fail") },
    ]);
  });
});

test("an edit to the code under test is not one to the test", async () => {
  const project = Project.of({
    "test/unit.c": "void work(void);\nint main(void) { work(); }\n",
    "attestation.c": "void work(void) { for (volatile int i = 0; i < 50000; i++) {} }\n",
    "meson.build": "project('demo', 'c')\ntest('unit', executable('unit', 'test/unit.c', 'attestation.c'))\n",
    "hotline.yml": "build: meson setup build && meson compile -C build\ncases: true\nrun: meson test -C build\n",
  });
  project.replace("attestation.c", "50000", "60000");
  expect((await project.compare("--explain=never")).warnings).toEqual([]);
  project.replace("test/unit.c", "work(); }", "work(); work(); }");
  expect((await project.compare("--explain=never")).warnings).toEqual(["case-edited"]);
});

test("Meson's tests and benchmarks are cases, under its own filters", async () => {
  const project = Project.of({
    "tests.c": PROGRAM,
    "data/input": "",
    "meson.build": `project('demo', 'c')
tests = executable('tests', 'tests.c')
test('small', tests, args: 'small', suite: 'unit')
test('fails', tests, args: '1', should_fail: true, suite: 'unit')
test('slow', tests, args: '1', suite: 'slow')
benchmark('large', tests, args: 'large', env: {'MODE': '1'}, workdir: meson.current_source_dir() / 'data')`,
    "hotline.yml": `build: meson setup build && meson compile -C build
cases: true
workloads:
  test: meson test -C build --suite unit
  bench: {run: meson test -C build --benchmark, metrics: branches}`,
  });
  const { report } = await measure(project, "--explain=never");
  expect(report.errors).toEqual([]);
  expect(report.workloads.map(({ name }) => name)).toEqual(["test/fails", "test/small", "bench/large"]);
  expect(byCase(report).large.metrics.branches.head).toBeGreaterThan(500000);
});
