import { describe, expect, test } from "vitest";
import {
  BUILD,
  configWithin,
  costOf,
  measure,
  program,
  REGION_TRACERS,
  ROUND,
  roundsOf,
  source,
} from "../../support/programs.js";
import { Project, scratch } from "../../support/project.js";
import { lineWith, messageOf, rowOf } from "../../support/rows.js";

const KEEP = "__attribute__((noipa))";

test("within takes any number of functions that call each other, in one run", async () => {
  const chain = [0, 1, 2, 3, 4, 5].map((n) => `${KEEP} void f${n}(void) { work(1000); ${n ? `f${n - 1}();` : ""} }`);
  const project = Project.of({
    "bench.c": source("work(50000); f5(); f2();", chain.join("\n")),
    "hotline.yml": configWithin({ all: ["f0", "f1", "f2", "f3", "f4", "f5"] }),
  });
  const { workload, report } = await measure(project, BUILD);
  expect([roundsOf(workload), workload.countedBy, report.method.runs.made]).toEqual([9000, "hotline", 1]);
});

test("within takes a template, one instantiation, a mangled name, an alias and a library's routine", async () => {
  const functions = `namespace app { template <class T, class U> ${KEEP} T total(T n) { work(n); return n; } }
extern "C" ${KEEP} void real() { work(4000); getpid(); }
extern "C" void other() __attribute__((alias("real")));
static int compare(const void *, const void *) { work(8000); return 0; }`;
  const body =
    "int pair[2] = {}; app::total<int, char>(1000); app::total<long, char>(2000); real(); qsort(pair, 2, sizeof(int), compare);";
  const cases = {
    both: ["total"],
    one: ["app::total<long,char>"],
    mangled: ["_ZN3app5totalIicEET_S1_"],
    alias: ["other"],
    name: ["real"],
    library: ["qsort"],
  };
  const project = Project.of({ "bench.cc": source(body, functions), "hotline.yml": configWithin(cases) });
  const { report } = await measure(project, "--build=c++ -w -o bench bench.cc");
  expect(report.errors).toEqual([]);
  const rounds = report.workloads.map(({ profile }) =>
    Math.round(profile.find(({ name }) => name === "work(long)").head / ROUND / 1000),
  );
  expect(rounds).toEqual([3, 2, 1, 4, 4, 8]);
});

test.each(REGION_TRACERS)("under %s, within takes a mangled name with a stream in it", async (tracer) => {
  const functions = `#include <iostream>\n${KEEP} void put(std::ostream &) { work(3000); }`;
  const project = Project.of({
    "bench.cc": source("work(50000); put(std::cout);", functions),
    "hotline.yml": configWithin({ put: ["_Z3putRSo"] }),
  });
  project.env = { HOTLINE_TRACER: tracer };
  const { report, workload } = await measure(project, "--build=c++ -o bench bench.cc");
  expect(report.errors).toEqual([]);
  expect([Math.round(costOf(workload, "work(long)") / ROUND / 1000), workload.countedBy]).toEqual([3, tracer]);
});

test("an inlined name is an error that names its hosts and its lines", async () => {
  const functions = `volatile int done;
static inline __attribute__((always_inline)) void
folded(int by)
{
  done += by;
  done *= by;
}
${KEEP} void first(void) { folded(2); }
${KEEP} void second(void) { folded(3); }`;
  const project = Project.of({
    "bench.c": source("first(); second();", functions),
    "hotline.yml": configWithin({ a: ["folded"] }),
  });
  const [{ message, advice }] = (await measure(project, BUILD)).report.errors;
  expect(message).toContain("inlined away into `first`, `second`");
  const first = project.lineOf("bench.c", "folded(int by)");
  expect(advice).toMatch(new RegExp(`\`bench.c:${first}-(${first + 3}|${first + 4})\``));
});

describe("a thread", () => {
  const functions = `pthread_barrier_t gate;
void *job(void *unused) { work(30000); return unused; }
void *pooled(void *unused) { pthread_barrier_wait(&gate); job(0); pthread_barrier_wait(&gate); return unused; }
${KEEP} void starts(void) { pthread_t thread; pthread_create(&thread, 0, job, 0); pthread_join(thread, 0); }
${KEEP} void asks(void) { work(1000); pthread_barrier_wait(&gate); pthread_barrier_wait(&gate); }`;
  const body =
    "pthread_t pool; pthread_barrier_init(&gate, 0, 2); starts(); pthread_create(&pool, 0, pooled, 0); asks(); pthread_join(pool, 0);";
  const project = Project.of({
    "bench.c": source(body, functions),
    "hotline.yml": configWithin({ starts: ["starts"], asks: ["asks"] }),
  });
  const measuring = measure(project, `${BUILD} -pthread`);

  test.each([
    ["counts if it was started inside a region", "starts", 30_000, 0],
    ["gets a warning if it only ran meanwhile", "asks", 1000, 1],
  ])("%s", async (_, name, rounds, warnings) => {
    const { report } = await measuring;
    expect(roundsOf(report.workloads.find((workload) => workload.name === name))).toBe(rounds);
    expect(
      report.warnings.filter(({ code, workload }) => code === "threads-left-out" && workload === name),
    ).toHaveLength(warnings);
  });
});

test("a library's work is charged exactly, though two lines share it and one has a costly callback", async () => {
  const functions = `int numbers[300];
int quick(const void *a, const void *b) { return 0; }
int slow(const void *a, const void *b) { work(200); return 0; }`;
  const body =
    "qsort(numbers, 300, 4, quick);\n  qsort(numbers, 1, 4, quick); /* same */\n  qsort(numbers, 1, 4, slow);";
  const project = Project.of({ "bench.c": source(body, functions) })
    .replace("bench.c", "1, 4, quick", "200, 4, quick")
    .replace("bench.c", "1, 4, slow", "200, 4, slow");
  const row = rowOf((await project.compare(BUILD, "--run=./bench")).workload, "main");
  const [quick, slow] = ["/* same */", "slow);"].map((text) => lineWith(row, text).library[0]);
  expect([quick.name, quick.head > 10_000]).toEqual(["qsort", true]);
  // The two differ only in who binds a symbol first, which the first call has done.
  expect(slow.head).toBe(quick.head);
});

describe.runIf(process.arch === "x64")("counted-per-byte", () => {
  const fill =
    '{ char *to = text; long size = 1000; asm volatile("rep stosb" : "+D"(to), "+c"(size) : "a"(0) : "memory"); }';
  const filling = () => program(`static char text[9000];\n  for (volatile int i = 0; i < 10; i++) ${fill} work(1000);`);

  test("gives the change without the rounds", async () => {
    const result = await filling()
      .replace("bench.c", "size = 1000", "size = 9000")
      .replace("bench.c", "work(1000)", "work(1100)")
      .compare(BUILD, "--run=./bench");
    const rest = result.workload.metrics.instructions.delta - 80_000;
    expect(messageOf(result, "counted-per-byte")).toContain(
      `Without those rounds the change is +${rest.toLocaleString("en-US")}.`,
    );
    expect(rest).toBe(100 * ROUND);
  });

  test("is silent where a line that has such an instruction moved for another reason", async () => {
    const project = filling().replace("bench.c", "work(1000);", "for (volatile int i = 0; i < 9000; i++) {}");
    expect((await project.compare(BUILD, "--run=./bench")).warnings).toEqual([]);
  });
});

describe("callgrind stands in", () => {
  const under = async (project: Project, tracer: string, ...args: string[]) => {
    project.env = { HOTLINE_TRACER: tracer };
    return project.compare(BUILD, ...args);
  };

  test("when asked, with the same figures, and a series of its own only where it counts", async () => {
    const project = program("work(1000); if (argc > 1 && fork()) wait(0); free(malloc(argc));").replace(
      "bench.c",
      "1000",
      "3000",
    );
    const runs = ["--run=./bench", "--run=./bench fork"];
    const [own, other] = [
      (await under(project, "", ...runs)).report,
      (await under(project, "callgrind", ...runs)).report,
    ];
    expect(
      [own, other].map(({ method, workloads, warnings }) => [
        method.tracer,
        ...workloads.map(({ countedBy }) => countedBy),
        warnings,
      ]),
    ).toEqual([
      ["hotline", "cachegrind", "hotline", []],
      ["callgrind", "cachegrind", "callgrind", []],
    ]);
    expect(other.workloads.map(({ series }, index) => series === own.workloads[index].series)).toEqual([true, false]);
    expect(other.workloads.map(({ functions }) => functions.map(({ name, delta }) => [name, delta]))).toEqual(
      own.workloads.map(({ functions }) => functions.map(({ name, delta }) => [name, delta])),
    );
    expect(project.read(".hotline/report.md")).toContain("callgrind, in place of");
    expect((await project.hotline("doctor")).stdout).toMatch(/! tracer.*asks for callgrind/);
  });

  test("when the tracer does not compile", async () => {
    const gcc = '#!/bin/sh\ncase "$*" in *tool.c*) echo "no such header" >&2; exit 1 ;; esac\nexec /usr/bin/gcc "$@"\n';
    const project = program("work(1000);").replace("bench.c", "1000", "3000");
    project.env = { PATH: `${new Project().write({ gcc }).root}:${process.env.PATH}`, HOTLINE_CACHE_DIR: scratch() };
    const { report, workload } = await project.compare(BUILD, "--run=./bench");
    expect([report.method.tracer, workload.explained, report.warnings]).toEqual(["callgrind", true, []]);
  });
});
