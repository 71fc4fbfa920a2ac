import { describe, expect, test } from "vitest";
import { configWithin, measure, REGION_TRACERS, ROUND, roundsOf, source } from "../support/programs.js";
import { Project } from "../support/project.js";

const BYTES = 1_000_000;
/** No routine takes more at a step, and a resolver does far fewer instructions than this leaves. */
const WIDEST_STEP = 256;
const FUNCTIONS = `#include <math.h>
char text[${BYTES}], copy[${BYTES}];
volatile double angle = 1;
static void chosen(void) { work(2000); }
static void *choose(void) { return (void *)chosen; }
void indirect(void) __attribute__((ifunc("choose")));
__attribute__((noipa)) void real(void) { work(4000); getpid(); }
void other(void) __attribute__((alias("real")));`;
const BODY = `memset(text, 1, sizeof text - 1);
  memcpy(copy, text, strlen(text));
  for (int i = 0; i < 1000; i++) angle = sin(angle) + 1;
  indirect();
  real();`;

describe.each(REGION_TRACERS)("under %s, within", (tracer) => {
  async function measureWithin(names: string[], text: string, compile = "cc -fno-builtin") {
    const config = configWithin(Object.fromEntries(names.map((name) => [name, [name]])));
    const project = Project.of({ "bench.c": text, "hotline.yml": config });
    project.env = { HOTLINE_TRACER: tracer };
    return (await measure(project, `--build=${compile} -o bench bench.c -lm`)).report;
  }

  test.each(["", "-static"])("counts the routine that the C library chose, not its resolver %s", async (link) => {
    const names = ["memset", "memcpy", "strlen", "sin"];
    const { errors, workloads } = await measureWithin(names, source(BODY, FUNCTIONS), `cc -fno-builtin ${link}`);
    expect(errors).toEqual([]);
    for (const { name, metrics } of workloads)
      expect(metrics.instructions.head, name).toBeGreaterThan(BYTES / WIDEST_STEP);
  });

  test("refuses an indirect function whose choice has another name, and takes an alias", async () => {
    const { errors, workloads } = await measureWithin(["indirect", "other"], source(BODY, FUNCTIONS));
    expect(errors).toMatchObject([{ workload: "indirect", message: expect.stringContaining("IFUNC") }]);
    expect(roundsOf(workloads.find(({ name }) => name === "other"))).toBe(4000);
  });

  test.runIf(process.arch === "x64").each(["cc", "c++"])("counts only the chosen clone, with %s", async (compiler) => {
    const cloned = '__attribute__((target_clones("avx2", "default"))) void cloned(void) { work(3000); }';
    const { errors, workloads } = await measureWithin(["cloned"], source("cloned();", cloned), compiler);
    expect(errors).toEqual([]);
    expect(workloads[0].metrics.instructions.head - 3000 * ROUND).toBeLessThan(20);
    expect(workloads[0].metrics.instructions.head).toBeGreaterThan(3000 * ROUND);
  });

  test("is not misled by a namesake that never runs", async () => {
    const namesake = `char text[${BYTES}];\nnamespace app { void memset() { work(1); } }`;
    const text = source("memset(text, 1, sizeof text);", namesake);
    const { workloads } = await measureWithin(["memset"], text, "c++ -fno-builtin");
    expect(workloads[0].metrics.instructions.head).toBeGreaterThan(BYTES / WIDEST_STEP);
  });

  test("counts the project's own function in place of the C library's", async () => {
    const own = "__attribute__((noipa)) size_t strlen(const char *text) { work(5000); return 0; }";
    const { errors, workloads } = await measureWithin(["strlen"], source("return strlen(*argv);", own));
    expect([errors, roundsOf(workloads[0])]).toEqual([[], 5000]);
  });
});
