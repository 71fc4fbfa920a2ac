// Valgrind loses the lines of templates that stand on one line, if another file uses only the first of them.
import { expect, test } from "vitest";
import { measure } from "../support/programs.js";
import { Project } from "../support/project.js";

const STEPS = `#include <cstdlib>
extern volatile int sink;
template <int N> __attribute__((noipa)) void step() { sink += N; sink += std::atoi("2"); sink += 3 * N; }
`;
const LOOP = "for (int i = 0; i < 1000; i++) { step<1>(); step<2>(); step<3>(); }";
const PROGRAM = `#include "steps.h"\nvolatile int sink;\nint main() {\n  ${LOOP}\n}\n`;
const SUITE = `#include <gtest/gtest.h>\n#include "steps.h"\nvolatile int sink;\nTEST(All, Steps) {\n  ${LOOP}\n}\n`;

/** Which of valgrind's entries it keeps depends on the rest of the table. */
const OTHERS = ["", "int unused() {\n  return sink;\n}\n"].map(
  (rest) => `#include "steps.h"\nvoid other() { step<1>(); }\n${rest}`,
);

test.each([
  ["cachegrind", PROGRAM, { explain: "never", workloads: { all: "./bench" } }, {}],
  ["cachegrind and the tracer", PROGRAM, { workloads: { all: "./bench" } }, {}],
  [
    "callgrind, in a region",
    PROGRAM,
    { workloads: { main: { run: "./bench", within: "main" } } },
    { HOTLINE_TRACER: "callgrind" },
  ],
  ["the tracer, in a case", SUITE, { workloads: { all: { run: "./bench", cases: "gtest" } } }, {}],
])("a template that two files use is own code under %s", async (_, main, settings, env) => {
  const build = `c++ -o bench main.cpp other.cpp ${main === SUITE ? "-lgtest_main -lgtest" : ""}`;
  const files = { "hotline.yml": JSON.stringify({ build, ...settings }), "steps.h": STEPS, "main.cpp": main };
  const seenWith = async (other: string) => {
    const project = Project.of({ ...files, "other.cpp": other });
    project.env = env;
    const { workload, warnings } = await measure(project);
    const steps = workload.profile.filter(({ name }) => name.includes("step"));
    return { own: workload.metrics.ownInstructions.head, files: steps.map(({ file }) => file), warnings };
  };
  const alone = await seenWith("");
  expect(new Set(alone.files)).toEqual(new Set(["steps.h"]));
  for (const other of OTHERS) expect(await seenWith(other)).toEqual(alone);
});
