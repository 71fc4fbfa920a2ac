// A case never fails its budget because of the cases before it.
import { expect, test } from "vitest";
import { measure } from "../support/programs.js";
import {
  brokenIn,
  CATCH2_BENCHMARKS,
  each,
  expectOnlyCopyToFail,
  LIBRARY,
  leaveMoreBehind,
  projectOf,
} from "./shared-state.js";
import { WITH_NEWEST } from "./support.js";

const CATCH2 = "#include <catch2/benchmark/catch_benchmark.hpp>\n#include <catch2/catch_test_macros.hpp>\n";
const WITH_CATCH2 = `${WITH_NEWEST} -lCatch2Main -lCatch2`;

test.each([
  ["Google Benchmark", "", {}],
  ["its newest release", "", { options: `${WITH_NEWEST} -lbenchmark` }],
  [
    "GoogleTest, whose first test runs again after the others",
    "All.",
    {
      suite: `#include <gtest/gtest.h>\n${each("TEST(All, NAME) { NAME(); }", ["search", "store", "copy"])}`,
      options: "-lgtest_main -lgtest -static",
    },
  ],
  [
    "doctest",
    "",
    {
      suite: `#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\n${each('TEST_CASE("NAME") { NAME(); }')}`,
      options: "",
    },
  ],
  ["Catch2's tests", "", { suite: CATCH2 + each('TEST_CASE("NAME") { NAME(); }'), options: WITH_CATCH2 }],
  ["the benchmarks of one Catch2 test", "all/", { suite: CATCH2 + CATCH2_BENCHMARKS, options: WITH_CATCH2 }],
  [
    "nanobench, where one name is part of another",
    "",
    {
      suite: `#define ANKERL_NANOBENCH_IMPLEMENT\n#include <nanobench.h>\nint main() {\n${each('ankerl::nanobench::Bench().run("NAME", NAME);').replace('"store"', '"arch"')}\n}`,
      options: WITH_NEWEST,
    },
  ],
])("%s: the cases that are over budget take turns in one run, and those counts decide", async (_, prefix, settings) => {
  const runs = await expectOnlyCopyToFail(projectOf(settings), prefix);
  expect(runs).toEqual([`Counting suite/${prefix}search and 1 more on head`]);
});

test("a case that fails by itself keeps its count from the suite, and says so", async () => {
  const library = LIBRARY.replace("void search() {", "void search() { if (!stored) __builtin_trap();");
  const { report } = await leaveMoreBehind(projectOf({ library })).compare();
  expect([report.errors, brokenIn(report).sort()]).toEqual([[], ["suite/copy", "suite/search"]]);
  expect(report.warnings).toMatchObject([{ code: "case-not-alone", workload: "suite/search" }]);
});

test("so does one that is compared with the last run", async () => {
  const project = projectOf();
  await measure(project);
  const { report } = await project.replace("library.cc", "= 100;", "= 900;").compare("--since-last");
  const message = expect.stringContaining("without `--since-last`");
  expect(report.warnings).toEqual([{ code: "case-not-alone", workload: "suite/search", message }]);
});

test("a Catch2 test that checks what its benchmarks did runs whole, but without the other tests", async () => {
  const suite = `${CATCH2}TEST_CASE("store") { store(); }
TEST_CASE("all") {
  bool has_copied = false;
  BENCHMARK("copy") { copy(), has_copied = true; };
  REQUIRE(has_copied);
  BENCHMARK("search") { search(); };
}`;
  const runs = await expectOnlyCopyToFail(projectOf({ suite, options: WITH_CATCH2 }), "all/");
  expect(runs).toContain("Counting suite/all/search on head");
});

test("a ceiling holds for the case by itself, with no base too", async () => {
  const project = projectOf().replace("library.cc", "= 100;", "= 5000;");
  const { report, exitCode } = await measure(project.replace("hotline.yml", "1%", "{ceiling: 15000}"));
  expect([exitCode, report.warnings]).toMatchObject([0, [{ code: "case-counted-alone", workload: "suite/search" }]]);
});

test("so does the drift budget, where an earlier case made it cheaper at the start", async () => {
  const project = projectOf({ library: LIBRARY.replace("= 100;", "= -900;") });
  project.git("tag", "v1");
  project.replace("hotline.yml", "{instructions: 1%}", "{drift: {since: v1, instructions: 5%}}").commit();
  const drift = async (from, to) => {
    const { report } = await project.replace("library.cc", from, to).compare();
    return report.budgets.filter(({ kind }) => kind === "drift").map(({ subject, broken }) => [subject, broken]);
  };
  expect(await drift("i < 1000", "i < 1010")).toEqual([["suite/search", false]]);
  expect(await drift("i < 1010", "i < 1100")).toEqual([["suite/search", true]]);
});
