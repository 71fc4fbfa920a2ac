// The calls between an edit and the work that it caused.
import { expect, test } from "vitest";
import { renderMarkdown } from "../../src/render/markdown/markdown.js";
import { Project } from "../support/project.js";
import { compareBench, lineWith, rowOf } from "../support/rows.js";

const APART = "__attribute__((noipa))";

test("a call within a shared library has a stub by that name, which is no step of the path", async () => {
  const project = Project.of({
    "lib.c": `static volatile int sink;
void spin(void) { for (int i = 0; i < 50; i++) sink = i; }
void relay(void) { spin(), sink = 0; }
void run(void) {
  for (int i = 0; i < 100; i++)
    relay();
}
`,
    "bench.c": "void run(void);\nint main(void) { run(); }\n",
  }).replace("lib.c", "100", "900");
  const build = "cc -shared -fPIC lib.c -o liblib.so && cc bench.c -o bench -L. -llib '-Wl,-rpath,$ORIGIN'";
  const run = rowOf((await compareBench(project, build)).workload, "run");
  expect(run.path).toEqual(["relay", "spin"]);
  expect(lineWith(run, "relay()").library).toMatchObject([{ name: "relay@plt", calls: { delta: 800 } }]);
});

test("where the tracer had no room for every path, the report does not claim that no edit leads there", async () => {
  const doubling = Array.from(
    { length: 19 },
    (_, n) => `${APART} void d${n + 1}(void) { d${n}(), d${n}(), sink = 0; }`,
  );
  const source = `static volatile int sink;
${APART} void d0(void) {}
${doubling.join("\n")}
${APART} void spin(int rounds) { while (rounds--) sink = 1; }
${APART} void relay(int rounds) { spin(rounds), sink = 0; }
${APART} void run(void) { relay(1000), sink = 0; }
int main(void) { d19(), run(); }
`;
  const project = Project.of({ "bench.c": source }).replace("bench.c", "1000", "9000");
  const { workload, report } = await compareBench(project, "cc bench.c -o bench");
  expect(workload.pathsCut).toBe(true);
  expect(renderMarkdown(report)).toMatch(/No edit explains .*`spin`: the run took too many paths/);
});
