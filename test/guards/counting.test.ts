import { describe, expect, test } from "vitest";
import { besidesLittleCode, Project } from "../support/project.js";
import { compareBench, messageOf } from "../support/rows.js";

const BUILD = "cc -U_FORTIFY_SOURCE -o bench *.c";

describe.runIf(process.arch === "x64")("a copy that x86 does with `rep movsb`", () => {
  const project = Project.of({
    "bench.c": `#include <string.h>
char from[2000], to[2000];
volatile size_t size = sizeof to;
int main(void)
{
    for (int i = 0; i < 100; i++) {
        memcpy(to, from, size / 2);
    }
    return 0;
}
`,
  }).replace("bench.c", "size / 2", "size");

  test("warns counted-per-byte, with the line and the flag that cures it", async () => {
    const result = await compareBench(project, BUILD);
    expect(result.workload.metrics.instructions.delta).toBeGreaterThan(90 * 1000);
    expect(result.warnings).toEqual(["counted-per-byte"]);
    expect(messageOf(result, "counted-per-byte")).toMatch(/bench\.c:7.*-mstringop-strategy=libcall/s);
  });

  test("is cured by that flag", async () => {
    const { workload, warnings } = await compareBench(project, BUILD, "--flags=-Os -mstringop-strategy=libcall");
    expect(workload.metrics.instructions.delta).toBeGreaterThan(0);
    expect(workload.metrics.instructions.delta).toBeLessThan(30 * 1000);
    expect(besidesLittleCode(warnings)).toEqual([]);
  });
});

describe.runIf(process.arch === "x64")("string routines that cost more under an unedited line", () => {
  const data = (padding: number, name: string, rounds = 20000) => `static _Alignas(4096) struct {
    char padding[${padding}], left[64], more_padding[4096 - 64], right[64];
} names = {.left = "${name}", .right = "${name}"};
const char *volatile left = names.left, *volatile right = names.right;
int rounds = ${rounds};
`;
  const project = Project.of({
    "data.c": data(64, "a name of some length"),
    "bench.c": `#include <string.h>
extern const char *volatile left, *volatile right;
extern int rounds;
int main(void)
{
    int differences = 0;
    for (int i = 0; i < rounds; i++)
        differences += strcmp(left, right) != 0;
    return differences;
}
`,
  });

  test("warn data-layout and break no budget when the strings only moved to a page's edge", async () => {
    project.write({ "data.c": data(4090, "a name of some length") });
    const result = await compareBench(project, BUILD, "--max-instructions=1%");
    const { metrics, layoutDelta } = result.workload;
    expect(metrics.ownInstructions.delta).toBe(0);
    expect(metrics.instructions.delta).toBeGreaterThan(0.05 * metrics.instructions.base);
    expect(layoutDelta / metrics.instructions.delta).toBeCloseTo(1, 1);
    expect([result.exitCode, result.warnings]).toEqual([0, ["data-layout"]]);
    expect(messageOf(result, "data-layout")).toContain("strcmp");
  });

  test("are still layout beside a few more calls, which count", async () => {
    project.write({ "data.c": data(4090, "a name of some length", 20010) });
    const { exitCode, warnings, workload } = await compareBench(project, BUILD, "--max-instructions=1%");
    const { instructions, ownInstructions } = workload.metrics;
    expect([exitCode, warnings]).toEqual([0, ["data-layout"]]);
    const perCall = (instructions.head - ownInstructions.head) / 20010;
    expect(instructions.delta - ownInstructions.delta - workload.layoutDelta).toBeGreaterThan(8 * perCall);
  });

  test("break the budget when the strings moved and were compared far more often", async () => {
    project.write({ "data.c": data(4090, "a name of some length", 24000) });
    const { exitCode, workload } = await compareBench(project, BUILD, "--max-instructions=1%");
    expect([exitCode, workload.layoutDelta]).toEqual([1, 0]);
  });

  describe.each([
    ["another library", "char", "", "strcmp", "testing::internal::String::CStringEquals(left, right)"],
    ["wide characters", "wchar_t", "L", "wcsncmp", "!wcsncmp(left, right, 99)"],
  ])("through %s", (_, type, prefix, routine, isEqual) => {
    const strings = (padding: number, name: string) =>
      `alignas(4096) static struct { char padding[${padding}]; ${type} left[64]; char more[4096 - sizeof left]; ${type} right[64]; }
  names = {{}, ${prefix}"${name}", {}, ${prefix}"${name}"};
const ${type} *volatile left = names.left, *volatile right = names.right;
`;
    const project = Project.of({
      "data.cc": strings(64, "a name of some length"),
      "bench.cc": `#include <gtest/gtest.h>
extern const ${type} *volatile left, *volatile right;
int main() {
  int matches = 0;
  for (int i = 0; i < 20000; i++) matches += ${isEqual};
  return matches != 20000;
}
`,
    });
    const compare = (padding: number, name: string) =>
      compareBench(
        project.write({ "data.cc": strings(padding, name) }),
        "c++ -c bench.cc && c++ bench.o data.cc -lgtest -pthread -o bench",
        "--max-instructions=1%",
      );

    test("are layout too", async () => {
      const result = await compare(4088, "a name of some length");
      expect(result.exitCode).toBe(0);
      expect(messageOf(result, "data-layout")).toContain(routine);
    });

    test("count if the strings grew", async () => {
      const { exitCode, workload } = await compare(64, "a name of some length, and then as much again and some more");
      expect([exitCode, workload.layoutDelta]).toEqual([1, 0]);
    });
  });

  test("break the budget when the strings really grew", async () => {
    project.write({ "data.c": data(64, "a name of some length, and then as much again and some more") });
    const { exitCode, warnings, workload } = await compareBench(project, BUILD, "--max-instructions=1%");
    expect([exitCode, warnings, workload.layoutDelta]).toEqual([1, [], 0]);
  });
});
