import { execSync } from "node:child_process";
import { execa } from "execa";
import { expect, test } from "vitest";
import { BUILD, measure, program, roundsOf, source } from "./support/programs.js";
import { besidesLittleCode, CLI, Project } from "./support/project.js";

const MAKEFILE = "bench: bench.o $(patsubst %.c,%.o,$(wildcard extra.c))\n";

test("head is the working tree, less the user's own build, and the checkout stays as it was", async () => {
  const project = program("work(1000);", { Makefile: MAKEFILE, gone: "", ".gitignore": "ignored\n" });
  execSync("make CFLAGS=-O2", { cwd: project.root, stdio: "pipe" });
  project.write({ "extra.c": "long rounds = 5000;\n", gone: null, ignored: "" });
  project.replace(
    "bench.c",
    "work(1000);",
    'extern long rounds; work(rounds + 1000 * !access("gone", 0) + 2000 * !access("ignored", 0));',
  );
  project.git("add", "bench.c");
  const state = () =>
    execSync("find . -path ./.hotline -prune -o -type f -printf '%p %s %T@\\n' | sort", {
      cwd: project.root,
      encoding: "utf8",
    });
  const before = state();
  const { workload, report } = await project.compare("--run=./bench");
  expect([roundsOf(workload, "base"), roundsOf(workload), report.head.dirty]).toEqual([1000, 5000, true]);
  expect(report.source.lines.delta).toBe(1);
  expect(state()).toBe(before);
  expect(project.git("status", "--porcelain")).not.toContain(".hotline");
});

test("base is where the branch left the default one, not that branch's tip", async () => {
  const project = program("work(1000);");
  const start = project.git("rev-parse", "HEAD");
  project.replace("bench.c", "1000", "9000").commit();
  project.git("checkout", "-q", "-b", "topic", start);
  const head = project.commit("Nothing");
  const { report } = await project.compare(BUILD, "--size=bench");
  expect([report.base.commit, report.head.commit, report.head.dirty]).toEqual([start, head, false]);
});

test("from-head gives both sides head's benchmark and the checkout's ignored input, and takes away what head dropped", async () => {
  const project = Project.of({ "bench/old.c": "#error dropped\n", ".gitignore": "*.txt\n" });
  project
    .write({ "bench/old.c": null, "bench/new.c": source('work(1000 * getc(fopen("data/é x.txt", "r")));') })
    .commit();
  project.write({ "data/é x.txt": "\x07" });
  const { workload } = await project.compare(
    "HEAD~1",
    "HEAD",
    "--build=cc -o run bench/*.c",
    "--run=./run",
    "--from-head=bench/",
    "--from-head=data/*.txt",
  );
  expect([roundsOf(workload, "base"), workload.metrics.instructions.delta]).toEqual([7000, 0]);
});

test("an edit that from-head gives to both sides is said not to be compared", async () => {
  const project = program("work(1000);", { "notes.txt": "a", "input.txt": "a" });
  project.replace("bench.c", "1000", "9000").write({ "notes.txt": "b" });
  const { stdout } = await project.hotline(
    "compare",
    BUILD,
    "--run=./bench",
    "--from-head=bench.c",
    "--from-head=input.txt",
  );
  expect(stdout).toMatch(/No change.*Not compared, as from-head gives both sides one version: bench\.c\.$/s);
  expect(JSON.parse(project.read(".hotline/report.json")).method.sharedEdits).toEqual(["bench.c"]);
});

test("the build gets the caller's variables less tokens, and a workload only those that are passed on", async () => {
  const project = program('work(1000 * (atoi(getenv("PASSED")) + atoi(getenv("SET")))); if (getenv("KEPT")) return 1;');
  const token = "ghs_0123456789abcdefghij";
  project.env = {
    GITHUB_TOKEN: token,
    REMOTE: `https://x:${token}@example.com`,
    INPUT_X: "1",
    KEPT: "1",
    PASSED: "2",
    GIT_DIR: "/nowhere",
  };
  const build = '--build=test "$KEPT$GITHUB_TOKEN$REMOTE$INPUT_X" = 1 && git rev-parse HEAD && cc -o bench bench.c';
  const { workload, report } = await measure(project, build, "--run=./bench", "--env=PASSED", "--env=SET=3");
  expect([report.errors, roundsOf(workload)]).toEqual([[], 5000]);
});

test("two runs in one repository take turns", async () => {
  const project = program("work(1000);");
  const results = await Promise.all(
    ["a", "b"].map((out) => measure(project, BUILD, "--run=./bench", "--no-cache", `--out=${project.cache}/${out}`)),
  );
  expect(results.map(({ workload }) => roundsOf(workload))).toEqual([1000, 1000]);
});

test("sizes of an archive, a shared library and an object file are those of size, with what moved", async () => {
  const project = Project.of({ "a.c": "int table[10] = {1};\n", "b.c": "int get(void) { return 1; }\n", version: "1" });
  project.write({ "a.c": "int table[110] = {1};\nchar scratch[64];\n", version: "2" });
  const build = "--build=cc -fPIC -c a.c b.c && ar rc liba.a a.o b.o && cc -shared -o liba.so.$(cat version) a.o b.o";
  const { report, exitCode } = await project.compare(build, "--size=lib*", "--size=a.o", "--max-size=1KiB");
  expect(report.sizes.map(({ path }) => path)).toEqual(["a.o", "liba.a", "liba.so.2"]);
  for (const { data, symbols, sections } of report.sizes) {
    expect(data.delta).toBe(400);
    expect(symbols.slice(0, 2)).toMatchObject([
      { name: "table", delta: 400 },
      { name: "scratch", base: 0, head: 64 },
    ]);
    expect(sections[0]).toMatchObject({ name: ".data", delta: 400 });
  }
  expect(exitCode).toBe(0);
});

test("a file that went around the shim and has no debug information is named", async () => {
  const project = program("extern int hot(void); hot();", { "hot.c": "int hot(void) { return 1; }\n" });
  const { report } = await measure(
    project,
    "--build=/usr/bin/gcc -O2 -c hot.c && cc -o bench bench.c hot.o",
    "--run=./bench",
  );
  expect(besidesLittleCode(report.warnings)).toMatchObject([
    { code: "flags-not-applied", message: expect.stringMatching(/not used for `hot.c`\./) },
  ]);
});

test("a user other than root keeps the user id and gets the same count, with runs side by side or in turns", async () => {
  const project = program("work(1000 * (getuid() > 0) + 2000 * (geteuid() == getuid()));");
  const asUser = process.getuid() === 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : [];
  if (asUser.length > 0) execSync(`chown -R 65534:65534 ${project.root} ${project.cache}`);
  const count = async (jobs: string) => {
    const [file, ...args] = [
      ...asUser,
      process.execPath,
      CLI,
      "measure",
      BUILD,
      "--run=./bench",
      "--format=json",
      "--no-cache",
      jobs,
    ];
    const { stdout } = await execa(file, args, {
      cwd: project.root,
      env: { HOME: project.cache, HOTLINE_CACHE_DIR: project.cache },
    });
    return JSON.parse(stdout).workloads[0];
  };
  const [inTurns, sideBySide] = [await count("--jobs=1"), await count("--jobs=2")];
  expect([roundsOf(sideBySide), sideBySide.metrics]).toEqual([3000, inTurns.metrics]);
});

test("a CMake folder that the user has configured, and a cache inside the checkout, are no part of head", async () => {
  const project = program("work(1000);", { "CMakeLists.txt": "project(p C)\nadd_executable(bench bench.c)\n" });
  execSync("cmake -B build", { cwd: project.root, stdio: "pipe" });
  project.write({ "cache/runs/restored": "" }).cache = `${project.root}/cache`;
  const { report, workload } = await measure(project, "--build=cmake -B build && make -C build", "--run=build/bench");
  expect([report.head.dirty, report.warnings, roundsOf(workload)]).toEqual([false, [], 1000]);
});

test("commits from before the config was written say how to use it", async () => {
  const project = program("work(1000);").write({ "hotline.yml": "build: cc -o bench bench.c\nrun: ./bench\n" });
  const { exitCode, report } = await project.compare("HEAD", "HEAD");
  expect([exitCode, report.errors[0].message]).toEqual([2, expect.stringContaining("add `--config hotline.yml`")]);
  expect((await project.compare("HEAD", "HEAD", "--config", "hotline.yml")).exitCode).toBe(0);
});
