import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../../../src/model/collections.js";
import { instructionsOf } from "../../../src/model/profile.js";
import { ROUND, source } from "../../support/programs.js";
import { ROOT } from "../../support/project.js";
import { byCall, byLine, compiled, pathsTo } from "./support.js";

const KEEP = "__attribute__((noipa))";
const BUILD = "gcc -Os -g -gdwarf-4 -fno-optimize-sibling-calls -pthread main.c -o main -ldl";
const roundsIn = ({ blocks }) =>
  Math.round(instructionsOf(blocks.filter((block) => block.function === "work")) / ROUND / 1000);

/** Both tools' profiles, once it is clear that they agree on every line and that the tree holds every instruction. */
async function traced({ run }) {
  const [trace, count] = [await run("hotline"), await run("cachegrind")];
  expect(byLine(trace)).toEqual(byLine(count));
  const total = instructionsOf(count.blocks);
  // What runs before the first function has no node.
  expect(total - sum(trace.tree.map(({ own, foreign }) => own + foreign))).toBeLessThan(50);
  expect(Math.max(...byCall(trace, "instructions").values())).toBeLessThanOrEqual(total);
  return trace;
}

describe("on generated programs", () => {
  const FUNCTIONS = 8;
  const callee = fc.integer({ min: 1, max: FUNCTIONS });
  const statement = fc.oneof(
    fc.nat(30).map((rounds) => () => `for (int i = 0; i < ${rounds}; i++) sink += i & n && sink & 4;`),
    callee.map((step) => (from) => `sink += f${Math.min(from + step, FUNCTIONS)}(n + 1);`),
    callee.map((step) => (from) => `if (n & 1) return f${Math.min(from + step, FUNCTIONS)}(n >> 1);`),
    callee.map(
      (step) => (from) =>
        `{ int (*volatile call)(int) = f${Math.min(from + step, FUNCTIONS)}; sink ^= call(sink & 7); }`,
    ),
    fc.constant(
      () =>
        "switch (n % 6) { case 0: sink++; case 1: sink *= 3; break; case 2: sink -= n; case 3: sink ^= 9; break; case 4: sink >>= 1; }",
    ),
    fc
      .nat(99)
      .map(
        (size) => () =>
          `{ char text[100]; volatile int size = ${size}; memset(text, 'x', size); text[size] = 0; sink += strlen(text); }`,
      ),
    fc.constant(() => "{ void *volatile block = malloc(n + 1); free(block); }"),
  );
  const program = fc.record({
    bodies: fc.array(fc.array(statement, { minLength: 2, maxLength: 5 }), {
      minLength: FUNCTIONS,
      maxLength: FUNCTIONS,
    }),
    flags: fc.constantFrom("-Os", "-O0", "-O2 -fno-reorder-blocks-and-partition", "-Os -static", "-O1 -fno-plt"),
  });

  test.each(fc.sample(program, { seed: 10, numRuns: 6 }))(
    "it counts as cachegrind, and calls as callgrind, at $flags",
    async ({ bodies, flags }) => {
      const definitions = bodies.map(
        (body, index) => `${KEEP} int f${index}(int n) {\n${body.map((line) => line(index)).join("\n")}\nreturn n;\n}`,
      );
      const functions = [
        "volatile unsigned sink;",
        `${KEEP} int f${FUNCTIONS}(int n) { return n * 3; }`,
        ...definitions.toReversed(),
      ];
      const built = await compiled(
        { "main.c": source("for (int i = 0; i < 20; i++) f0(i), f1(i);", functions.join("\n")) },
        `gcc ${flags} -g -gdwarf-4 main.c -o main`,
      );
      const trace = await traced(built);
      expect(byCall(trace, "count").size).toBeGreaterThan(1);
      // On arm64 callgrind takes every jump for a call.
      if (process.arch === "arm64") return;
      const callgrind = await built.run("callgrind");
      for (const figure of ["count", "instructions"] as const)
        expect(byCall(trace, figure)).toEqual(byCall(callgrind, figure));
    },
  );
});

test("on the record store it counts as cachegrind, and callgrind_annotate reads its profile", async () => {
  const folder = join(ROOT, "fixtures/record-store");
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.[ch]$/.test(path));
  const files = Object.fromEntries(
    paths.map((path) => [path.split("/").at(-1), readFileSync(join(folder, path), "utf8").replaceAll('"src/', '"')]),
  );
  const trace = await traced(await compiled(files, "gcc -Os -g -gdwarf-4 *.c -o main"));
  const { stdout, stderr } = await execa("callgrind_annotate", ["--auto=no", "--tree=both", trace.paths[0]]);
  expect([stderr, stdout]).toEqual([
    "",
    expect.stringContaining(`${instructionsOf(trace.blocks).toLocaleString("en-US")} (100.0%)  PROGRAM TOTALS`),
  ]);
  expect(stdout).toMatch(/record\.c:parse_number/);
});

describe("frames end rightly, and so do regions, after", () => {
  const IN_C = {
    longjmp: `#include <setjmp.h>
jmp_buf back;
${KEEP} void deep(int n) { if (n) deep(n - 1); else longjmp(back, 1); }
${KEEP} void region(void) { work(1000); deep(5); }
${KEEP} void run(void) { if (!setjmp(back)) region(); work(20000); }`,
    "a handler that returns": `void handle(int signal) { }
${KEEP} void region(void) { signal(SIGUSR1, handle); raise(SIGUSR1); work(1000); }
${KEEP} void run(void) { region(); work(20000); }`,
    "a fault whose handler jumps off a stack of its own": `#include <setjmp.h>
sigjmp_buf back;
char other[65536];
void handle(int signal) { siglongjmp(back, 1); }
${KEEP} void region(void) { work(1000); *(volatile int *)other = 1; *(volatile int *)8 = 1; }
${KEEP} void run(void) {
  sigaltstack(&(stack_t){.ss_sp = other, .ss_size = sizeof other}, 0);
  sigaction(SIGSEGV, &(struct sigaction){.sa_handler = handle, .sa_flags = SA_ONSTACK}, 0);
  if (!sigsetjmp(back, 1)) region();
  work(20000);
}`,
    "a coroutine that yields inside one": `#include <ucontext.h>
ucontext_t caller, coroutine;
${KEEP} void region(void) { work(500); swapcontext(&coroutine, &caller); work(500); }
void start(void) { region(); }
${KEEP} void run(void) {
  getcontext(&coroutine);
  coroutine.uc_stack = (stack_t){.ss_sp = malloc(65536), .ss_size = 65536};
  coroutine.uc_link = &caller;
  makecontext(&coroutine, start, 0);
  swapcontext(&caller, &coroutine);
  work(20000);
  swapcontext(&caller, &coroutine);
}`,
    "a million tail calls": `#pragma GCC optimize ("optimize-sibling-calls")
int odd(long n);
${KEEP} int even(long n) { return n ? odd(n - 1) : 1; }
${KEEP} int odd(long n) { return n ? even(n - 1) : 0; }
${KEEP} void region(void) { even(1000000); work(1000); }
${KEEP} void run(void) { region(); work(20000); }`,
  };
  const check = async (built, suffix = "") => {
    const trace = await traced(built);
    expect(pathsTo(`work${suffix && "(long)"}`, trace)[`main run${suffix} work${suffix && "(long)"}`]).toBe(1);
    expect(trace.tree.length).toBeLessThan(5000);
    return built.run("hotline", ["--region=region"]);
  };

  test.each(Object.entries(IN_C))("%s", async (_, functions) => {
    expect(roundsIn(await check(await compiled({ "main.c": source("run();", functions) }, BUILD)))).toBe(1);
  });

  test("an exception", async () => {
    const functions = `struct Guard { ~Guard() { getpid(); } };
${KEEP} void deep(int n) { Guard guard; if (n) deep(n - 1); else throw n; }
${KEEP} void region() { work(1000); deep(5); }
${KEEP} void run() { try { region(); } catch (int) {} work(20000); }`;
    const built = await compiled(
      { "main.cc": source("run();", functions) },
      BUILD.replace("gcc", "g++ -w").replace("main.c", "main.cc"),
    );
    const { blocks } = await check(built, "()");
    expect(Math.round(instructionsOf(blocks.filter((block) => block.function === "work(long)")) / ROUND / 1000)).toBe(
      1,
    );
  });
});

test("deep recursion folds into one path, and a tree that would explode stays within its bound", async () => {
  const STEPS = 20;
  const doubling = Array.from({ length: STEPS }, (_, n) => `${KEEP} void d${n + 1}(void) { d${n}();\n d${n}(); }`).join(
    "\n",
  );
  const functions = `${KEEP} void down(int n) { if (n) down(n - 1); }\n${KEEP} void d0(void) { }\n${doubling}`;
  const trace = await traced(await compiled({ "main.c": source(`down(100000); d${STEPS}();`, functions) }, BUILD));
  expect(pathsTo("down", trace)).toEqual({ "main down": 1, "main down down": 1, "main down down down": 99_999 });
  expect(sum(trace.calls.filter(({ callee }) => callee === "d0").map(({ count }) => count))).toBe(2 ** STEPS);
  expect(trace.tree.length).toBeLessThan(510_000);
  expect(trace.tree.filter(({ isCut }) => isCut).map(({ parent }) => parent)).toContain(-1);
});

test("libraries that take turns at one address keep their own counts", async () => {
  const plugin = (name: string, rounds: number) =>
    `void ${name}(void) { for (volatile int i = 0; i < ${rounds}; i++) {} }\n`;
  const body = `for (int i = 0; i < 6; i++) {
    void *library = dlopen(i % 2 ? "./a.so" : "./b.so", RTLD_NOW);
    ((void (*)(void))dlsym(library, i % 2 ? "first" : "second"))();
    dlclose(library);
  }`;
  const files = {
    "main.c": source(body, "#include <dlfcn.h>"),
    "a.c": plugin("first", 1000),
    "b.c": plugin("second", 9000),
  };
  const trace = await traced(
    await compiled(files, `for name in a b; do gcc -Os -g -gdwarf-4 -shared $name.c -o $name.so; done; ${BUILD}`),
  );
  expect([pathsTo("first", trace), pathsTo("second", trace)]).toEqual([{ "main first": 3 }, { "main second": 3 }]);
});

test("work before a fork or any exec counts once, and what a region starts counts with it", async () => {
  const functions = `extern char **environ;
char *again[] = {"./main", "child", 0};
${KEEP} void region(void) { work(1000); if (!fork()) work(2000), execv("./absent", again), execv("./main", again); wait(0); }`;
  const body = `if (argc > 1) return work(4000), 0;
  work(8000);
  region();
  if (!vfork()) execv("./main", again);
  wait(0);
  fexecve(open("./main", O_RDONLY), again, environ);`;
  const { run } = await compiled({ "main.c": source(body, functions) }, BUILD);
  expect([roundsIn(await run("hotline")), roundsIn(await run("hotline", ["--region=region"]))]).toEqual([23, 7]);
});

test.runIf(process.arch === "x64")("the rounds of a rep instruction are known apart", async () => {
  const fill = (size: number) =>
    `{ char *to = text; long size = ${size}; asm volatile("rep stosb" : "+D"(to), "+c"(size) : "a"(1) : "memory"); }`;
  const search =
    '{ char *at = text; long left = -1; asm volatile("repne scasb" : "+D"(at), "+c"(left) : "a"(0) : "memory"); }';
  const body = `static char text[999];\n for (volatile int i = 0; i < 3; i++) ${fill(700)}\n ${fill(0)}\n ${search}`;
  const { rounds } = await traced(await compiled({ "main.c": source(body) }, BUILD));
  expect(rounds.filter(({ file }) => file)).toMatchObject([
    { instruction: "rep stos", count: 2100 },
    { instruction: "rep scas", count: 700 },
  ]);
});
