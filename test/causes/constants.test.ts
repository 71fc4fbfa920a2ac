// An edit to a macro or a constant costs in the functions that use it, which may be in files that were not edited.
import { expect, test } from "vitest";
import { Project } from "../support/project.js";
import { compareBench } from "../support/rows.js";

const FILES = {
  "limits.h": `#define DEPTH 4
static const int width = 5, height = 6;
static const int margin(7);
`,
  "bench.cc": `#include "limits.h"
#define APART __attribute__((noipa))
static volatile int sink;
enum Status { DONE };
APART enum Status descend() {
  for (int i = 0; i < DEPTH; i++) sink = i;
  return DONE;
}
APART void classify() {
  for (int i = 0; i < height; i++) sink = i;
}
APART void pad(int = {}) {
  for (int i = 0; i < margin; i++) sink = i;
}
int main() { for (int i = 0; i < 1000; i++) descend(), classify(), pad(); }
`,
};

test.each([
  ["a macro, in a function that returns an enum", "DEPTH 4", "DEPTH 40", "descend()", "DEPTH"],
  ["the second constant of a line, in a function that begins like a keyword", "= 6", "= 60", "classify()", "height"],
  ["a constant with parentheses, in a function with braces among its parameters", "(7)", "(70)", "pad(int)", "margin"],
])("%s is the cause", async (_, before, after, name, uses) => {
  const project = Project.of(FILES).replace("limits.h", before, after);
  const { workload, report } = await compareBench(project, "c++ bench.cc -o bench");
  expect(workload.functions[0]).toMatchObject({ name, edited: true, unexplained: 0 });
  expect(workload.functions[0].lines.slice(0, 2)).toMatchObject([{ file: "limits.h", edited: true }, { uses }]);
  expect(report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
});

const GENERATED = {
  "spin.h": `#define SPIN(name) __attribute__((noipa)) void name(void) { for (int i = 0; i < 3; i++) sink = i; }
#define IDLE(name) void name(void) { sink = 4; }
`,
  "bench.c": `#include "spin.h"
volatile int sink;
SPIN(left);
IDLE(idle)
SPIN(right)

int main(void) { for (int i = 0; i < 1000; i++) left(), right(); }
`,
};

test("a macro is the cause in the functions that it defines, with or without a semicolon", async () => {
  const project = Project.of(GENERATED).replace("spin.h", "i < 3", "i < 30");
  const { workload } = await compareBench(project, "cc bench.c -o bench");
  const row = { edited: true, unexplained: 0, lines: [{ file: "spin.h" }, { uses: "SPIN" }] };
  expect(workload.functions).toMatchObject([row, row]);
});

test("what a macro defines has not run because the function below it did", async () => {
  const { report } = await compareBench(Project.of(GENERATED).replace("spin.h", "= 4", "+= 4"), "cc bench.c -o bench");
  expect(report.reach).toEqual({ edited: 1, ran: 0, missed: [{ name: "IDLE(idle)", file: "bench.c", line: 4 }] });
});

const loop = (name, bound, parameter = "unused") =>
  `__attribute__((noipa)) static void ${name}(int ${parameter}) {\n  for (int i = 0; i < ${bound}; i++) sink = i;\n}\n`;
const UNITY = {
  "early.h": `static volatile int sink;\n${loop("early", "depth", "depth")}`,
  "data.c": "static const int width = 2;\n",
  "part.c": loop("sibling", "width"),
  "template.h": loop("instance", "ROUNDS"),
  "apart.c": `static volatile int sink, width = 1;\n${loop("namesake", "width")}void apart(void) { namesake(1); }\n`,
  "bench.c": `#include "early.h"
static const int depth = 3;
#define ROUNDS 4
#include "data.c"
#include "part.c"
#include "template.h"
void apart(void);
__attribute__((noipa)) static void host(void) {
  for (int i = 0; i < width + depth; i++) sink = i;
}
int main(void) { for (int i = 0; i < 1000; i++) early(1), sibling(1), instance(1), host(), apart(); }
`,
};

test.each([
  ["of an included file, in its host and the files after it", "data.c", "= 2", ["host", "sibling"]],
  ["of a host, in a file that it includes below", "bench.c", "ROUNDS 4", ["instance"]],
  ["of a host, but not in a file that it includes above", "bench.c", "= 3", ["host"]],
])("a name is followed: one %s", async (_, file, before, names) => {
  const project = Project.of(UNITY).replace(file, before, `${before}0`);
  const { workload, report } = await compareBench(project, "cc bench.c apart.c -o bench");
  expect(workload.functions.flatMap(({ name, edited }) => (edited ? name : [])).sort()).toEqual(names);
  expect(report.reach.edited).toBe(names.length);
});
