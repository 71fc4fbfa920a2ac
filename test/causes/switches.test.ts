// An edit to an `#if`, an `#undef` or a prototype changes functions that are made of the same text on both sides.
import { expect, test } from "vitest";
import { Project } from "../support/project.js";
import { compareBench, rowOf } from "../support/rows.js";

const FILES = {
  "config.h": `#define FAST_MIX 1
#define FAST_SUM 1
#define FAST_SCAN
#define WIDE 0
#if defined(__APPLE__)
#define CHECKED
#endif
int twice(int);
`,
  "bench.c": `#include "config.h"
#define APART __attribute__((noipa))
volatile int sink;
APART int slowly(int n) {
  for (int i = 0; i < 20; i++) sink = n;
  return n * 3;
}
#if FAST_MIX && \\
    defined(__GNUC__)
#define MIX(x) ((x) * 3)
#else
#define MIX(x) slowly(x)
#endif
#if WIDE
typedef unsigned __int128 word;
#else
typedef unsigned word;
#endif
static inline __attribute__((always_inline)) void note(void) {
  sink = 0;
}
APART int mix(int x) {
  note();
  return MIX(x);
}
#if FAST_SUM
APART int sum(int n) {
  return n * (n - 1) / 2;
}
#else
APART int sum(int n) {
  for (int i = 0; i < n; i++) sink += i;
  return sink;
}
#endif
APART int scan(int n) {
#ifndef FAST_SCAN
  while (n > 5) sink = n -= 3;
#endif
#ifdef CHECKED
  if (n < 0) sink = 1;
#endif
  return n;
}
APART int cube(int n) {
  word wide = n;
  return wide * wide * wide >> 20;
}
int twice(int n) {
  return n + n;
}
APART void other(void) {
  sink = 7;
}
int main(void) {
  for (int i = 0; i < 1000; i++) sink = mix(i) + sum(i % 20) + scan(i % 30) + cube(i) + twice(sink), other();
}
`,
};
const BUILD = "cc bench.c -o bench";
const definitionsIn = ({ lines }) => lines.flatMap(({ defines, text }) => (defines === null ? [] : text));

test.each([
  ["a condition that picks a macro", "bench.c", "defined(__GNUC__)", "defined(__APPLE__)", "mix"],
  ["a macro that picks a macro", "config.h", "FAST_MIX 1", "FAST_MIX 0", "mix"],
  ["a condition that picks a function", "bench.c", "#if FAST_SUM", "#if !FAST_SUM", "sum"],
  ["a macro that picks a function", "config.h", "FAST_SUM 1", "FAST_SUM 0", "sum"],
  ["a macro that picks a type", "config.h", "WIDE 0", "WIDE 1", "cube"],
  ["a condition that defines what another tests", "config.h", "__APPLE__", "__linux__", "scan"],
  ["an #undef", "config.h", "int twice", "#undef FAST_SCAN\nint twice", "scan"],
  ["an attribute on a prototype", "config.h", "int twice", "__attribute__((noinline)) int twice", "twice"],
])("%s is shown as the cause", async (_, file, before, after, name) => {
  const { workload } = await compareBench(Project.of(FILES).replace(file, before, after), BUILD);
  const [first] = workload.functions;
  expect(first).toMatchObject({ name, edited: true, unexplained: 0 });
  expect(first.delta + first.caused).toBeGreaterThan(0.5 * workload.metrics.instructions.delta);
  expect(definitionsIn(first)).toEqual([expect.stringContaining(after.split("\n")[0])]);
});

test("a switch is named beside an edit to another function", async () => {
  const project = Project.of(FILES)
    .replace("config.h", "FAST_SUM 1", "FAST_SUM 0")
    .replace("bench.c", "sink = 7;", "sink = 7;\n  sink = 8;");
  const { workload } = await compareBench(project, BUILD);
  expect(rowOf(workload, "other").edited).toBe(true);
  expect(rowOf(workload, "sum")).toMatchObject({ edited: true, unexplained: 0 });
  expect(definitionsIn(rowOf(workload, "sum"))).toEqual(["#define FAST_SUM 0"]);
});

test.each([
  ["is called more often", "1000", "2000"],
  ["holds an inlined edit", "sink = 0;", "sink = 0;\n  slowly(1);"],
])("a condition that changed nothing is not blamed for a function that %s", async (_, before, after) => {
  const project = Project.of(FILES)
    .replace("bench.c", "defined(__GNUC__)", "(defined(__GNUC__) || defined(__TINYC__))")
    .replace("bench.c", before, after);
  const { workload, report } = await compareBench(project, BUILD);
  expect(rowOf(workload, "mix")).toMatchObject({ edited: false });
  expect(report.reach).toMatchObject({ edited: 1, ran: 1 });
});
