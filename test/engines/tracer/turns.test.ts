// What the forks of one run could share, and must not.
import { execa } from "execa";
import { expect, test } from "vitest";
import { brokenIn, expectOnlyCopyToFail, LIBRARY, projectOf } from "../../harnesses/shared-state.js";
import { byCase, compiledOnce } from "../../harnesses/support.js";

test("cases that write a file do not share a tree", async () => {
  const library = `#include <cstdio>
static volatile int sink;
void store() {}
void search() { int stored = 100; if (auto file = fopen("index", "w")) fprintf(file, "%d", stored), fclose(file); for (int i = 0; i < 99 * stored; i++) sink = 1; }
void copy() { int stored = 0; if (auto file = fopen("index", "r")) fscanf(file, "%d", &stored), fclose(file); for (int i = 0; i < 2000 + stored; i++) sink = i; }
`;
  const { report } = await projectOf({ library }).replace("library.cc", "= 100;", "= 900;").compare();
  expect([brokenIn(report), byCase(report).copy.metrics.instructions.delta]).toEqual([["suite/search"], 0]);
});

test("each turn reads all of standard input, and a pipe is not shared at all", async () => {
  const library = `#include <cstdio>\nstatic int rounds = getchar() == 'y';\n${LIBRARY.replace("i < 2000", "i < 2000 * rounds")}`;
  const project = projectOf({ library }).write({ input: "y" });
  project.replace("hotline.yml", "cases: true", "cases: true, stdin: input").commit();
  expect(await expectOnlyCopyToFail(project)).toHaveLength(1);
  expect(await expectOnlyCopyToFail(projectOf({ library, run: "echo y | ./suite" }))).toHaveLength(3);
});

test("there are no forks where they would lack a library's thread", async () => {
  const pool = `#include <future>
static std::promise<void> asked;
static auto answer = std::async(std::launch::async, [] { asked.get_future().wait(); });
static struct Ending { ~Ending() { asked.set_value(), answer.wait(); } } ending;`;
  const library = await compiledOnce(pool, "-fPIC");
  await execa("c++", ["-shared", library, "-o", `${library}.so`]);
  const project = projectOf({ options: `-lbenchmark -Wl,--no-as-needed ${library}.so` });
  expect(await expectOnlyCopyToFail(project)).toHaveLength(3);
});

test("a turn knows the number of its own thread, and goes on in a program that a launcher starts", async () => {
  const check =
    "#include <pthread.h>\n#include <time.h>\nstatic bool has_own_clock() { clockid_t id; timespec now; pthread_getcpuclockid(pthread_self(), &id); return !clock_gettime(id, &now); }";
  const library = `${check}\n${LIBRARY}static struct Check { Check() { if (!has_own_clock()) __builtin_trap(); } } check;`;
  expect(await expectOnlyCopyToFail(projectOf({ library }))).toHaveLength(1);

  const project = projectOf({ run: "./launch" });
  project.write({ "launch.c": '#include <unistd.h>\nint main(int, char **argv) { execv("./suite", argv); }\n' });
  project.replace("hotline.yml", "build: ", "build: c++ launch.c -o launch && ");
  project.replace("hotline.yml", "cases: true", "cases: google-benchmark").commit();
  expect(await expectOnlyCopyToFail(project)).toHaveLength(1);
});
