import { expect, test } from "vitest";
import { chargesOf } from "../../src/analysis/causes/charges.js";
import { renderMarkdown } from "../../src/render/markdown/markdown.js";
import { Project } from "../support/project.js";
import { compareBench, lineWith, namesOf, rowOf } from "../support/rows.js";

const BENCH = `#define APART __attribute__((noipa))
volatile int sink;
int extra_steps;

APART static void spin(int steps)
{
    for (int i = 0; i < steps; i++)
        sink = i;
}

APART static void relay(int steps)
{
    spin(steps);
    sink = 0;
}

APART static void load(int size)
{
    relay(size);
    sink = 1;
}

APART static void save(int size)
{
    spin(size);
    sink = 2;
}

APART static void log_line(int width)
{
    int padded = width + 3;
    spin(padded + extra_steps);
    sink = 3;
}

APART static void configure(void)
{
    extra_steps = 1;
}

int main(void)
{
    configure();
    for (int i = 0; i < 100; i++) {
        load(10);
        save(10);
        log_line(10);
    }
}
`;

const project = Project.of({ "bench.c": BENCH });
function compareEdits(...edits: [string, string][]) {
  const edited = edits.reduce((text, [before, after]) => text.replaceAll(before, after), BENCH);
  return compareBench(project.write({ "bench.c": edited }), "cc -o bench bench.c");
}

test("two edits share the change in a function that both reach, each with its own part and path", async () => {
  const { workload, report } = await compareEdits(
    ["relay(size)", "relay(size + 300)"],
    ["spin(size)", "spin(size + 100)"],
  );
  expect(namesOf(workload)).toEqual(["load", "save", "spin"]);
  const [load, save, spin] = workload.functions;
  expect(load).toMatchObject({ caused: 3 * save.caused, path: ["relay", "spin"] });
  expect(save.path).toEqual(["spin"]);
  expect(spin).toMatchObject({ edited: false, delta: load.caused + save.caused, unexplained: 0 });
  expect(lineWith(load, "size + 300").beneath).toBe(load.caused);
  expect(renderMarkdown(report)).toContain("`load` → `relay` → `spin`");
});

test("of two edits on one path, the nearer is charged", async () => {
  const { workload } = await compareEdits(["sink = 1;", "sink = 1, sink = 4;"], ["spin(steps)", "spin(steps + 50)"]);
  expect(namesOf(workload)).toEqual(["relay", "load", "spin"]);
  expect(rowOf(workload, "load").caused).toBe(0);
  expect(rowOf(workload, "relay").caused).toBe(rowOf(workload, "spin").delta);
});

test("a renamed variable takes nothing from the edit above it", async () => {
  const { workload } = await compareEdits(["padded", "columns"], ["log_line(10)", "log_line(90)"]);
  expect(namesOf(workload)).toEqual(["main", "spin"]);
  expect(workload.functions[0]).toMatchObject({ caused: rowOf(workload, "spin").delta, path: ["log_line", "spin"] });
});

test("a change with no edit above it is said to be unexplained, and the edit that ran is still shown", async () => {
  const { workload, report } = await compareEdits(["extra_steps = 1", "extra_steps = 70"]);
  expect(namesOf(workload)).toEqual(["configure", "spin"]);
  expect(rowOf(workload, "configure").caused).toBe(0);
  expect(rowOf(workload, "spin").unexplained).toBe(workload.metrics.instructions.delta);
  expect(renderMarkdown(report)).toMatch(/No edit explains \+[\d,]+, in `spin`/);
});

test.each([
  ["string routines", "sink = strlen(text + 2000 - size);"],
  ["the allocator", "void *volatile block = malloc(size); free(block);"],
])("an unexplained change in the price of %s is called that", async (routines, statement) => {
  const project = Project.of({
    "bench.c": `#include <stdlib.h>
#include <string.h>
volatile long sink, size;
char text[2001] = {[0 ... 1999] = 'x'};
__attribute__((noipa)) void configure(void) { size = 20; }
int main(void) {
  configure();
  for (int round = 0; round < 5000; round++) { ${statement} }
}
`,
  });
  const { report } = await compareBench(project.replace("bench.c", "size = 20", "size = 2000"), "cc bench.c -o bench");
  expect(renderMarkdown(report)).toContain(`in \`main\`: it calls ${routines} as often as before`);
});

test("the lookup of a shared library's function is not charged to the line that calls it first", async () => {
  const name = (length) => `work_${"x".repeat(length)}`;
  const project = Project.of({
    "main.c": `void WORK(void);
static void __attribute__((noipa)) relay(void) { WORK(); }
int main(void) { relay(); }
`,
    "lib.c": "void WORK(void) { for (volatile int i = 0; i < 9000; i++) {} }\n",
    name: name(1),
    "hotline.yml": `build: cc -DWORK=$(cat name) -shared -fPIC lib.c -o lib.so && cc -DWORK=$(cat name) -Wl,-z,lazy main.c ./lib.so -o main
workloads: {main: {run: ./main}, again: {run: ./main 2}}`,
  });
  const { workload, report } = await project.write({ name: name(900) }).compare();
  expect(workload.outside[0].name).toBe("symbol lookup");
  expect(workload.outside[0].delta).toBeGreaterThan(900);
  expect(namesOf(workload).filter((row) => !row.startsWith("work_"))).toEqual([]);
  expect(renderMarkdown(report)).toMatch(/\*\*Symbol lookup\*\* \+.*, from symbol lookup/s);
});

test("the loader's work is named where it is the change, though no edited function ran", async () => {
  const pointers = `const char *const names[2000] = {[0 ... 1999] = "name"};
const char *name_of(int code) { return names[code]; }
volatile int sink;`;
  const { workload, report } = await compareEdits(["volatile int sink;", pointers]);
  expect(workload.outside[0].name).toBe("relocations at start-up");
  expect(workload.outside[0].delta).toBeGreaterThan(Math.max(2000, 0.9 * workload.metrics.instructions.delta));
  expect(report.reach).toMatchObject({ edited: 1, ran: 0 });
  expect(renderMarkdown(report).split("<details")[0]).toContain("**Relocations at start-up** +");
});

test.each([
  { isNeighbour: true, caused: -100, unexplained: 0 },
  { isNeighbour: false, caused: -1000, unexplained: 900 },
])("work that moves from an edit to another caller is no saving if they share a symbol: %j", (expected) => {
  const [edit, other, callee] = ["edit", "other", "callee"].map((name) => ({ base: { name }, head: { name } }));
  const [underEdit, underOther] = [edit, other].map((of) => ({ of, parent: null, base: 0, head: 0 }));
  const paths = [
    underEdit,
    underOther,
    { of: callee, parent: underEdit, base: 1000, head: 0 },
    { of: callee, parent: underOther, base: 500, head: 1400 },
  ];
  const neighbourOf = (pair) => (expected.isNeighbour && pair === other ? edit : undefined);
  const { caused, unexplained } = chargesOf(paths, { edits: new Set([edit]), isWrapper: () => false, neighbourOf });
  expect([caused.get(edit).delta, unexplained.get(callee)]).toEqual([expected.caused, expected.unexplained]);
});
