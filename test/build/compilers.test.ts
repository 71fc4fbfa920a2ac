import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { COUNTER, LENIENT_COUNTER, MAIN, proveBuild } from "../support/counter.js";
import { Project, scratch } from "../support/project.js";

const SOURCES = { "counter.c": COUNTER, "main.c": MAIN };

test("clang, whose own DWARF 5 older valgrinds cannot read, with -Werror", async () => {
  const project = Project.of({ ...SOURCES, "main.c": `#ifndef __clang__\n#error not clang\n#endif\n${MAIN}` });
  const build = "cc -Wall -Werror -gdwarf-5 -c *.c && cc -Werror -o bench *.o";
  const { report } = await proveBuild(project, "counter.c", build, "--cc=clang");
  expect(report.method.toolchain.compiler).toMatch(/^clang \d+/);
});

test("a static binary, in which libc still counts as a library", async () => {
  const { workload } = await proveBuild(Project.of(SOURCES), "counter.c", "cc -static -o bench *.c");
  const { instructions, ownInstructions } = workload.metrics;
  expect(instructions.delta).toBe(ownInstructions.delta);
  expect(instructions.head - ownInstructions.head).toBeGreaterThan(1000);
});

test("link-time optimisation", async () => {
  await proveBuild(Project.of(SOURCES), "counter.c", "cc -O2 -flto -c *.c && cc -O2 -flto -o bench *.o");
});

test("a plugin that is unloaded before the program ends", async () => {
  const project = Project.of({
    "counter.c": COUNTER,
    "main.c": `#include <dlfcn.h>
int main(void)
{
    void *plugin = dlopen("./counter.so", RTLD_NOW);
    ((void (*)(void))dlsym(plugin, "count"))();
    return dlclose(plugin);
}
`,
  });
  const build = "cc -shared -fPIC -o counter.so counter.c && cc -o bench main.c -ldl";
  const { report } = await proveBuild(project, "counter.c", build);
  expect(report.sizes.map(({ path }) => path).sort()).toEqual(["bench", "counter.so"]);
});

test("-Werror with a warning that only -Os raises, beside preprocessing, dependency lists and assembly", async () => {
  const project = Project.of({
    ...SOURCES,
    "blend.c": `extern volatile int first;
static inline int blend(int x) { first = x; first = x * 3; first = x * 5; first = x * 7; return first + x; }
int blend_all(int x) { return blend(x) + blend(x + 1) * blend(x + 2); }
`,
    "plain.s": '.file 1 "plain.c"\n.text\n.loc 1 1 0\nplain: ret\n.section .note.GNU-stack,"",@progbits\n',
    "macros.S": '#define NAME macros\n.text\nNAME: ret\n.section .note.GNU-stack,"",@progbits\n',
    Makefile: `CFLAGS = -O2 -Wall -Winline -Werror
bench:
	test "$$(echo hello | $(CC) -E -x c - | grep -c '//"')" = 0
	test "$$($(CC) -MM main.c)" = "main.o: main.c"
	$(CC) $(CFLAGS) -c plain.s
	$(CC) $(CFLAGS) -c macros.S
	$(CC) $(CFLAGS) -o $@ *.c plain.o macros.o
`,
  });
  const compileForSize = () => execFileSync("gcc", ["-Os", "-Winline", "-Werror", "-S", "-o-", "blend.c"], options);
  const options = { cwd: project.root, stdio: "pipe" };
  expect(compileForSize).toThrow(/-Werror=inline/);
  await proveBuild(project, "counter.c", "make");
});

test("any other failure under Hotline's flags points to --flags", async () => {
  const project = Project.of({
    "counter.c": `#ifdef __OPTIMIZE_SIZE__\n#warning slow\n#endif\n${LENIENT_COUNTER}`,
    "main.c": MAIN,
  });
  const { exitCode, report } = await project.compare("--build=cc -O2 -Werror -o bench *.c", "--run=./bench");
  expect(exitCode).toBe(2);
  expect(report.errors.find(({ side }) => side === "head")).toMatchObject({
    output: expect.stringContaining("-Werror=cpp"),
    advice: expect.stringContaining("--flags"),
  });
});

test("a variant that adds no flags fails on a warning, and the advice makes it build", async () => {
  const config = (flags) =>
    `build: cc -O2 -Werror -o bench *.c\nrun: ./bench\nvariants:\n  shipped: { flags: ${flags} }\n`;
  const sources = {
    "counter.c": `#ifndef __OPTIMIZE_SIZE__\n#warning large\n#endif\n${LENIENT_COUNTER}`,
    "main.c": MAIN,
  };
  const { report } = await Project.of({ ...sources, "hotline.yml": config('""') }).compare();
  expect(report.errors.find(({ side }) => side === "head").advice).toBe(
    "The build's own flags make this warning an error. Fix it, or allow it: `flags: -Wno-error=cpp` in the variant `shipped`.",
  );
  const advised = await Project.of({ ...sources, "hotline.yml": config("-Wno-error=cpp") }).compare();
  expect([advised.exitCode, advised.report.errors]).toEqual([0, []]);
});

test.each([
  ["{ flags: -Dmain=3 }", "the added `-Dmain=3`: see `flags` in the variant `odd`."],
  ["{ build: no-such-tool }", "or correct `build` in the variant `odd`."],
])("the failed build of the variant %s points to its own setting", async (variant, ending) => {
  const config = `build: cc -o bench *.c\nrun: ./bench\nvariants:\n  odd: ${variant}\n`;
  const { report } = await Project.of({ ...SOURCES, "hotline.yml": config }).compare();
  expect(report.errors.find(({ side }) => side === "head").advice).toContain(ending);
});

test("a project's own ccache, warm with objects built at -O2, serves none of them", async () => {
  const project = Project.of({
    ".gitignore": "*.o\n",
    "counter.c": LENIENT_COUNTER,
    "main.c": MAIN,
    "level.c": "#ifdef __OPTIMIZE_SIZE__\nint built_for_size;\n#endif\nint level;\n",
    Makefile: `CC = ccache gcc
CFLAGS = -O2
bench: main.o counter.o level.o
	$(CC) -Wl,--require-defined=built_for_size -o $@ $^
`,
  });
  project.env = { CCACHE_DIR: scratch("ccache"), CCACHE_COMPILERCHECK: "none" };
  execFileSync("make", ["main.o", "counter.o", "level.o"], {
    cwd: project.root,
    env: { ...process.env, ...project.env },
  });
  await proveBuild(project, "counter.c", "make");
});
