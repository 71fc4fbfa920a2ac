import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { BUILD, measure, program, roundsOf } from "../support/programs.js";
import { Project, scratch } from "../support/project.js";

function cachedCompiles({ cache }: Project) {
  const stats = execFileSync("ccache", ["--print-stats"], {
    env: { ...process.env, CCACHE_DIR: join(cache, "ccache/hotline") },
    encoding: "utf8",
  });
  const count = (name: string) => Number(new RegExp(`^${name}\\t(\\d+)`, "m").exec(stats)[1]);
  return { hits: count("direct_cache_hit") + count("preprocessed_cache_hit"), misses: count("cache_miss") };
}

test("over random edits, a result from the caches is the plain one", async () => {
  const number = (name: string) => `number("${name}")`;
  const project = program(
    `#include <first.h>
  #if __has_include("optional.h")
  #include "optional.h"
  #else
  #define OPTIONAL 0
  #endif
  extern int assembled, embedded;
  work(FIRST + OPTIONAL + assembled + embedded + ${number("data/plain")} + ${number("link")});
  chdir("data"), chdir("data");
  work(${number("deep")});`,
    {
      "late/first.h": "#define FIRST 1\n",
      "number.h":
        '#include <stdio.h>\nstatic long number(const char *path) { long n = 0; FILE *f = fopen(path, "r"); if (f) fscanf(f, "%ld", &n); return n; }\n',
      "assembled.S":
        '.data\n.globl assembled\nassembled:\n.include "assembled.txt"\n.section .note.GNU-stack,"",%progbits\n',
      "embedded.c": '__asm__(".data\\n.globl embedded\\nembedded:\\n.include \\"embedded.txt\\"\\n.text");\n',
      "assembled.txt": ".long 1\n",
      "embedded.txt": ".long 1\n",
      "data/plain": "1",
      "data/data/deep": "1",
      linked: "1",
      "generate.sh": "",
    },
  );
  const EDITS = [
    (n) => ({ "late/first.h": `#define FIRST ${n}\n` }),
    (n) => ({ "generate.sh": `mkdir early; echo '#define FIRST ${n}' >early/first.h` }),
    (n) => ({ "optional.h": `#define OPTIONAL ${n}\n` }),
    (n) => ({ "assembled.txt": `.long ${n}\n` }),
    (n) => ({ "embedded.txt": `.long ${n}\n` }),
    (n) => ({ "data/plain": `${n}` }),
    (n) => ({ "data/data/deep": `${n}` }),
    (n) => ({ linked: `${n}` }),
    (n) => ({ README: `${n}` }),
  ];
  const build =
    "--build=sh generate.sh; ln -s linked link; cc -c embedded.c; cc -c assembled.S; cc -Iearly -Ilate -include number.h -c bench.c; cc -o bench *.o";
  const figures = async (...args: string[]) => {
    const { report, workload } = await measure(project, build, "--run=./bench", "--explain=never", ...args);
    expect(report.errors).toEqual([]);
    return { figures: [workload.metrics, workload.listing, report.sizes], reused: report.method.runs.reused };
  };
  const [order] = fc.sample(fc.shuffledSubarray(EDITS, { minLength: EDITS.length }), { seed: 9, numRuns: 1 });
  const steps = fc.sample(fc.tuple(fc.integer({ min: 2, max: 9999 }), fc.boolean()), {
    seed: 9,
    numRuns: EDITS.length,
  });
  let { reused } = await figures();
  for (const [index, [count, isKept]] of steps.entries()) {
    project.write(order[index](count));
    const cached = await figures();
    expect(cached.figures, String(order[index])).toEqual((await figures("--no-cache")).figures);
    reused += cached.reused;
    if (isKept) project.commit();
    else project.git("stash", "-uq");
  }
  expect([reused, cachedCompiles(project).hits].map(Math.sign)).toEqual([1, 1]);
});

describe("ccache", () => {
  test.each([
    ["g++", "g++ -std=c++20 -fmodules-ts -x c++ -c tuning.cppm && g++ -std=c++20 -fmodules-ts -c main.cc"],
    [
      "clang++",
      "clang++ -std=c++20 --precompile tuning.cppm -o tuning.pcm && clang++ -c tuning.pcm && clang++ -std=c++20 -fprebuilt-module-path=. -c main.cc",
    ],
  ])("does not hide an edit to a module of %s", async (compiler, compile) => {
    const project = Project.of({
      "tuning.cppm": "export module tuning;\nexport inline int rounds() { return 1000; }\n",
      "main.cc": "import tuning;\nint main() {\n  for (volatile int i = 0; i < rounds();) i = i + 1;\n}\n",
    }).replace("tuning.cppm", "1000", "101000");
    const { workload } = await project.compare(
      `--build=${compile} && ${compiler} -o bench *.o`,
      "--run=./bench",
      "--explain=never",
    );
    expect(workload.metrics.instructions.delta).toBeGreaterThan(300_000);
  });

  test.each(["-MD", "-MMD"])("does not hide an edit that keeps a system header's checksum, with %s", async (option) => {
    const [before, after] = ["#define N 1000 // enbvodcb\n", "#define N 9000 // iszyboxr\n"];
    expect(execFileSync("cksum", { input: after })).toEqual(execFileSync("cksum", { input: before }));
    const project = program("#include <n.h>\nwork(N);", { "system/n.h": before }).replace("system/n.h", before, after);
    const { workload } = await project.compare(
      `--build=cc ${option} -isystem system -c bench.c && cc -o bench bench.o`,
      "--run=./bench",
      "--explain=never",
    );
    expect(workload.metrics.instructions.delta).toBeGreaterThan(8000);
  });

  test("gets plain compiles, with or without a list of dependencies, and no others", async () => {
    const project = program("", { options: "-DA", "wrapped/gcc": '#!/bin/sh\nexec /usr/bin/gcc "$@"\n' });
    const plain = ["-Wall -std=c11 -fPIC -I . -DA=1", "-MMD -MP -MF own.d -MT target"];
    const others = [
      "-march=native",
      "-mtune=native",
      "@options",
      "-fprofile-use",
      "-Wa,-I.",
      "-B/usr/bin",
      "-fstack-usage",
    ];
    const build = `--build=${[...plain, ...others].map((flags) => `cc ${flags} -c bench.c`).join(" && ")} && grep -q ^target: own.d && test ! -e bench.d`;
    for (const args of [[], [], [`--cc=${project.root}/wrapped/gcc`], ["--flags=-Os -march=native"]]) {
      expect((await measure(project, build, "--size=bench.o", ...args)).report.errors).toEqual([]);
    }
    expect(cachedCompiles(project)).toEqual({ hits: 2, misses: 2 });
  });

  test("gets no compile that writes outside the stage", async () => {
    const [project, outside] = [program(""), scratch()];
    const compiles = [
      `cc -c bench.c -o ${outside}/bench.o`,
      `cc -c bench.c -MD -MF ${outside}/bench.d`,
      `ln -s ${outside} link && cc -c bench.c -o link/bench.o`,
      "mkdir objects && cc -c bench.c -o objects/bench.o",
    ];
    const { report } = await measure(project, `--build=${compiles.join(" && ")}`, "--size=objects/bench.o");
    expect(report.errors).toEqual([]);
    expect(cachedCompiles(project)).toEqual({ hits: 0, misses: 1 });
  });
});

describe("the store", () => {
  const READS = "work(1000 * (getc(fopen(argv[1], \"r\")) - '0'));";
  const count = async (project: Project, run: string) => {
    const { workload, report } = await measure(project, BUILD, `--run=${run}`, "--explain=never");
    return [roundsOf(workload), report.method.runs.reused];
  };

  test("knows a file in /dev/shm by its content", async () => {
    const [project, folder] = [program(READS), mkdtempSync("/dev/shm/hotline-test-")];
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const withInput = (text: string) => {
      writeFileSync(join(folder, "input"), text);
      return count(project, `./bench ${folder}/input`);
    };
    expect([await withInput("1"), await withInput("3"), await withInput("1")]).toEqual([
      [1000, 0],
      [3000, 0],
      [1000, 1],
    ]);
  });

  test("keeps no run that reads through /proc", async () => {
    const project = program(READS, { input: "1" });
    await count(project, "./bench /proc/self/cwd/input");
    expect(await count(project.write({ input: "3" }), "./bench /proc/self/cwd/input")).toEqual([3000, 0]);
  });

  test("keeps runs apart by their valgrind-options, as the history does", async () => {
    const project = program("work(1000);");
    const [usual, other] = [
      await measure(project, BUILD, "--run=./bench"),
      await measure(project, BUILD, "--run=./bench", "--valgrind-options=--max-threads=600"),
    ];
    expect(other.report.method.runs.reused).toBe(0);
    expect(other.workload.series).not.toBe(usual.workload.series);
  });
});

test("when a file of the machine changes between two runs, both sides run again", async () => {
  const folder = scratch();
  const [setting, tally] = [join(folder, "setting"), join(folder, "tally")];
  writeFileSync(setting, "1");
  // Stands for a package manager: before the third run of valgrind, it changes a file that the program reads.
  const valgrind = `#!/bin/sh
case "$*" in *out-file*) echo >>${tally}; [ "$(wc -l <${tally})" != 3 ] || echo 5 >${setting} ;; esac
exec ${execFileSync("which", ["valgrind"], { encoding: "utf8" }).trim()} "$@"\n`;
  const project = program(`work(1000 * (getc(fopen("${setting}", "r")) - '0'));`).replace(
    "bench.c",
    "return 0",
    "work(1000); return 0",
  );
  project.env = { PATH: `${new Project().write({ valgrind }).root}:${process.env.PATH}` };
  const { workload, warnings } = await project.compare(BUILD, "--run=./bench", "--jobs=1");
  expect([roundsOf(workload, "base"), roundsOf(workload), warnings]).toEqual([5000, 6000, []]);
});
