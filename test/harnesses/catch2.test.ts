import { describe, expect, test } from "vitest";
import { memoize } from "../../src/model/collections.js";
import { measure } from "../support/programs.js";
import { CATCH2_BENCHMARKS, expectOnlyCopyToFail, projectOf } from "./shared-state.js";
import {
  byCase,
  compiledOnce,
  expectCounts,
  expectFailureIn,
  expectRegressionIn,
  suiteProject,
  WITH_NEWEST,
} from "./support.js";

const FILE = "catch2";
const ENCODES = "encodes <é>, twice";
const TIMES = { [ENCODES]: 2, "decodes - int": 1, reads: 1, "speed/lazy": 1, "speed/advanced": 1 };
/** A test's macros build their arguments in its body. */
const MACROS = 1500;

test("release 3 gives tests and benchmarks, selects them, and reports a failure", async () => {
  const project = suiteProject(FILE, `${WITH_NEWEST} -lCatch2Main -lCatch2`);
  const report = await expectRegressionIn(project, FILE, ["decodes - int", "reads", "speed/advanced"]);
  expectCounts(report, TIMES, MACROS);
  expect([ENCODES, "speed/lazy"].map((name) => byCase(report)[name].firstUse)).toEqual([true, undefined]);

  const only = [ENCODES, "speed/lazy", "reads"].flatMap((name) => ["--only", `suite/${name}`]);
  const failed = await expectFailureIn(project, "suite/reads", ...only);
  expect(Object.keys(byCase(failed))).toEqual([ENCODES, "reads", "speed/lazy"]);

  const pinned = await measure(project, "--run=./suite speed --benchmark-samples=2", "--pin=time", "--timeout=60s");
  expect([pinned.exitCode, pinned.warnings]).toEqual([0, expect.arrayContaining(["counted-whole"])]);
});

describe("release 2", () => {
  const header = "#define CATCH_CONFIG_ENABLE_BENCHMARKING\n#include <catch2/catch.hpp>\n";
  const main = memoize((flags: string) => compiledOnce(`#define CATCH_CONFIG_MAIN\n${header}`, flags));

  test("counts the same at -O2, where its timer is inlined", async () => {
    const project = suiteProject(FILE, ` ${await main("-O0")}`);
    expectCounts((await measure(project, "--flags=-O2 -fno-unroll-loops")).report, TIMES, MACROS);
  });

  test("runs a benchmark that is over budget without the others of its test", async () => {
    await expectOnlyCopyToFail(projectOf({ suite: header + CATCH2_BENCHMARKS, options: await main("-O0") }), "all/");
  });
});
