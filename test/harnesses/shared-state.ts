// A suite in which one case leaves behind what another then costs.
import { expect } from "vitest";
import { Project } from "../support/project.js";
import { byCase } from "./support.js";

/** `store` leaves behind what `search` then costs, and `copy` has a cost of its own. */
export const LIBRARY = `static volatile int sink, stored;
void store() { stored = 100; }
void search() { for (int i = 0; i < 1000 + stored; i++) sink = i; sink = 1; }
void copy() { for (int i = 0; i < 2000; i++) sink = i; }
`;
const FUNCTIONS = ["store", "search", "copy"];
export const each = (line, names = FUNCTIONS) => names.map((name) => line.replaceAll("NAME", name)).join("\n");

const GOOGLE_BENCHMARK = `#include <benchmark/benchmark.h>
${each('static void of_NAME(benchmark::State &state) { for (auto _ : state) NAME(); }\nBENCHMARK(of_NAME)->Name("NAME");')}
BENCHMARK_MAIN();`;
export const CATCH2_BENCHMARKS = `TEST_CASE("all") {\n${each('BENCHMARK("NAME") { NAME(); };')}\n}`;

export function projectOf({
  suite = GOOGLE_BENCHMARK,
  library = LIBRARY,
  options = "-lbenchmark",
  run = "./suite",
} = {}) {
  return Project.of({
    "suite.cc": `void store(), search(), copy();\n${suite}\n`,
    "library.cc": library,
    "hotline.yml": `build: c++ suite.cc library.cc -o suite ${options} -pthread
workloads:
  suite: {run: "${run}", cases: true}
budgets: {instructions: 1%}
`,
    ".gitignore": ".hotline",
  });
}

/** All three functions are edited, but only `copy` costs more by itself. */
export function leaveMoreBehind(project: Project) {
  project.replace("library.cc", "= 100;", "= 900;").replace("library.cc", "sink = 1", "sink = 2");
  return project.replace("library.cc", "i < 2000", "i < 2200");
}

export const brokenIn = (report) => report.budgets.filter(({ broken }) => broken).map(({ subject }) => subject);

export async function expectOnlyCopyToFail(project: Project, prefix = "") {
  const { report, stderr } = await leaveMoreBehind(project).compare();
  expect([report.errors, brokenIn(report)]).toEqual([[], [`suite/${prefix}copy`]]);
  expect(byCase(report)[`${prefix}search`].metrics.instructions.delta).toBe(0);
  expect(report.warnings).toContainEqual(
    expect.objectContaining({ code: "case-counted-alone", workload: `suite/${prefix}search` }),
  );
  return stderr.match(/^Counting suite\/.* on head$/gm);
}
