// An edit to a struct changes the code of functions that reach its members through another, and never name it.
import { expect, test } from "vitest";
import { Project } from "../support/project.js";

const bench = (members) => `struct slot {
${members}
};
struct table { struct slot slots[100]; } table;
struct other { int hits; } other;
__attribute__((noipa)) void hit(struct table *table, int at) {
  table->slots[at].hits++;
}
__attribute__((noipa)) void namesake(int rounds) {
  while (rounds--) ((volatile struct other *)&other)->hits++;
}
int main(void) {
  for (int i = 0; i < 10000; i++) hit(&table, i % 100), namesake(1);
}
`;
const OPTIONS = ["--build=cc bench.c -o bench", "--run=./bench"];

test.each([
  ["a new member", "  int key;\n  int hits;", "  int key;", "  int key;\n  int age;"],
  ["a member that is gone", "  int age;\n  int key;\n  int hits;", "  int age;\n", ""],
  ["a wider member", "  int key[1];\n  int hits;", "[1]", "[2]"],
  [
    "a member of an unnamed union",
    "  union {\n    int key;\n  };\n  int hits;",
    "int key;",
    "int key;\n    int pair[2];",
  ],
])("%s is the cause in a function that uses a member below it", async (_, members, before, after) => {
  const project = Project.of({ "bench.c": bench(members) }).replace("bench.c", before, after);
  const { report } = await project.compare(...OPTIONS);
  const { functions, metrics } = report.workloads[0];
  expect(metrics.instructions.delta).not.toBe(0);
  expect(functions).toMatchObject([{ name: "hit", edited: true, delta: metrics.instructions.delta, unexplained: 0 }]);
  expect(functions[0].lines[0]).toMatchObject({ defines: "slot" });
  expect(functions[0].lines).toContainEqual(
    expect.objectContaining({ uses: "slot", text: "  table->slots[at].hits++;" }),
  );
});

test.each([
  ["a method", "  int size() const;"],
  ["a static member", "  static int made;"],
])("%s moves no member, so a caller that changed with an inlined edit is not blamed", async (_, declaration) => {
  const source = `struct slot {
  int key;
  int hits;
};
slot one;
static volatile int sink;
__attribute__((always_inline)) static inline void note() {
  sink = 1;
}
__attribute__((noipa)) void hit() {
  note();
  one.hits++;
}
int main() { for (int i = 0; i < 10000; i++) hit(); }
`;
  const project = Project.of({ "bench.cc": source })
    .replace("bench.cc", "  int key;", `${declaration}\n  int key;`)
    .replace("bench.cc", "sink = 1;", "sink = 1;\n  sink = 2;")
    .replace("bench.cc", "10000", "20000");
  const { report } = await project.compare("--build=c++ bench.cc -o bench", "--run=./bench");
  expect(report.workloads[0].functions.find(({ name }) => name === "hit()")).toMatchObject({ edited: false });
});

test.each([
  ["is called more often", "10000", "20000"],
  ["gives a library more work", '"a"', `"${"a".repeat(2000)}"`],
])("a function that uses a moved member is not blamed if it %s", async (_, before, after) => {
  const source = bench("  int key;\n  int hits;")
    .replace("struct other", "const char *volatile text;\nstruct other")
    .replace("hits++;", "hits += __builtin_strlen(text) + __builtin_strlen(text);")
    .replace("  for (int i", '  text = "a";\n  for (int i');
  const project = Project.of({ "bench.c": source })
    .replace("bench.c", "  int key;", "  int key;\n  int age;")
    .replace("bench.c", before, after);
  const { report } = await project.compare(...OPTIONS);
  const row = report.workloads[0].functions.find(({ name }) => name === "hit");
  expect([row.edited, row.lines.filter(({ edited }) => edited)]).toEqual([false, []]);
});

test("a function that was edited itself shows its own edit, and not a member that moved", async () => {
  const project = Project.of({ "bench.c": bench("  int key;\n  int hits;") })
    .replace("bench.c", "  int key;", "  int key;\n  int age;")
    .replace("bench.c", "int at) {", "int at) {\n  other.hits--;");
  const { report } = await project.compare(...OPTIONS);
  const edits = report.workloads[0].functions[0].lines.filter(({ edited }) => edited);
  expect(edits).toMatchObject([{ text: "  other.hits--;" }]);
});

test("the name of a member whose struct was edited is not taken for that of a variable", async () => {
  const source = bench("  struct {\n    int key[1];\n  } at;\n  int hits;");
  const project = Project.of({ "bench.c": source }).replace("bench.c", "[1]", "[2]");
  const { report } = await project.compare(...OPTIONS);
  const used = report.workloads[0].functions[0].lines.flatMap(({ uses }) => uses ?? []);
  expect(used).toEqual(["slot"]);
});
