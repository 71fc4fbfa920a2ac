// A function can have lines in a file other than the one that defines it.
import { expect, test } from "vitest";
import { Project } from "../support/project.js";

const STEP = "sink = i;";
const SLOWER = "sink = i, sink = i + 1;";
const MAIN = "int main(void) { run(); }\n";
const HEAD = "static volatile int sink;\n__attribute__((noipa)) void run(void) {\n  for (int i = 0; i < 1000; i++) {\n";
const TAIL = `  }\n}\n${MAIN}`;
const GENERATE = `(cat head.txt; echo '#line 1 "rules.y"'; cat rules.y; echo '#line 7 "bench.c"'; cat tail.txt) >bench.c`;

test.each([
  {
    part: "an #include in its body",
    edited: "rules.inc",
    files: { "bench.c": `${HEAD}#include "rules.inc"\n${TAIL}`, "rules.inc": `${STEP}\n` },
    build: "cc bench.c -o bench",
  },
  {
    part: "a generator's #line",
    edited: "rules.y",
    files: { ".gitignore": "bench.c\n", "head.txt": HEAD, "rules.y": `${STEP}\n`, "tail.txt": TAIL },
    build: `${GENERATE} && cc bench.c -o bench`,
  },
])("a function with lines from $part has one row, with all of its cost", async ({ edited, files, build }) => {
  const project = Project.of(files).replace(edited, STEP, SLOWER);
  const { report, workload } = await project.compare(`--build=${build}`, "--run=./bench");
  const { delta } = workload.metrics.instructions;
  expect(workload.functions).toMatchObject([{ name: "run", file: "bench.c", edited: true, delta }]);
  expect(workload.functions[0].lines[0]).toMatchObject({ file: edited, line: 1, text: SLOWER, edited: true });
  expect(workload.functions[0].base).toBeGreaterThanOrEqual(4000);
  expect(report.reach.missed).toEqual([]);
});

test("so has one that a macro renames, as a parser with a prefix is", async () => {
  const head = `#define run my_run\n${HEAD}`;
  const project = Project.of({ ".gitignore": "bench.c\n", "head.txt": head, "rules.y": `${STEP}\n`, "tail.txt": TAIL });
  project.replace("rules.y", STEP, SLOWER);
  const { workload } = await project.compare(
    `--build=${GENERATE.replace("7", "8")} && cc bench.c -o bench`,
    "--run=./bench",
  );
  expect(workload.functions).toMatchObject([{ name: "my_run", file: "bench.c", edited: true, inlinedInto: [] }]);
  expect(workload.functions[0].base).toBeGreaterThanOrEqual(4000);
});
