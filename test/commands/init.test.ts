import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { recogniseBuildSystems } from "../../src/init/build-systems.js";
import { Act } from "../github/support/act.js";
import { GitHub } from "../github/support/github.js";
import { Hosted, PROGRAM, slowDown } from "../github/support/hosted.js";
import { Network } from "../github/support/network.js";
import { pullRequestEvent } from "../github/support/payloads.js";
import { Project, ROOT } from "../support/project.js";

const WORKFLOW = ".github/workflows/hotline.yml";
const SOURCES = {
  "sum.c": "long sum(int n) { volatile long total = 0; for (int i = 0; i < n; i++) total += i; return total; }\n",
  "bench.c": "long sum(int n);\nint main(void) { return sum(50000) == 0; }\n",
  "tool.c": "int main(int argc, char **argv) { return argc < 2; }\n",
};
const MAKE = { Makefile: "all: tool\ntool: tool.o\nbench: bench.o sum.o\n" };
const BUILDS = {
  make: MAKE,
  CMake: {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.13)
project(sum C)
add_library(sum sum.c)
add_executable(tool tool.c)
add_executable(bench bench.c)
target_link_libraries(bench sum)`,
    "build/notes.txt": "The project has a folder of this name.",
  },
  Meson: {
    "meson.build": `project('sum', 'c')
executable('tool', 'tool.c')
executable('bench', 'bench.c', link_with: shared_library('sum', 'sum.c'))`,
  },
  autoconf: {
    "configure.ac": "AC_INIT([sum], [1])\nAC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n",
    "Makefile.in": "all: tool bench\ntool: tool.o\nbench: bench.o sum.o\n",
  },
};

test.each(Object.entries(BUILDS))(
  "the config for %s catches a regression, and the workflow is valid",
  async (name, files) => {
    const project = Project.of({ ...SOURCES, ...files });
    const { exitCode, stdout, stderr } = await project.hotline("init");
    expect(exitCode, stderr).toBe(0);
    expect(stdout).toContain(`Build system: ${name}.`);
    expect(project.git("status", "--porcelain", "-uall").split("\n")).toEqual([`?? ${WORKFLOW}`, "?? hotline.yml"]);
    execFileSync(join(ROOT, ".tools/bin/actionlint"), [WORKFLOW], { cwd: project.root });

    project.replace("sum.c", "i < n", "i < 2 * n");
    const { report } = await project.compare("--explain", "never");
    expect(report.errors).toEqual([]);
    const subjects = ["CMake", "Meson"].includes(name) ? ["bench", "bench@shipped"] : ["bench"];
    expect(report.budgets.filter(({ broken }) => broken)).toMatchObject(
      subjects.map((subject) => ({ subject, metric: "instructions" })),
    );
  },
);

test("a project whose program needs arguments gets a config that compares sizes", async () => {
  const project = Project.of({ "my app/tool.c": SOURCES["tool.c"], "my app/Makefile": "tool: tool.o\n" });
  const { stdout } = await project.hotline("init", "--directory", "my app");
  expect(stdout).toMatch(/Left out tool.*status 1.*\n.*Only the size of tool/);
  expect((await project.compare()).report).toMatchObject({ verdict: "pass", sizes: [{ path: "my app/tool" }] });
});

test("the workflow is the example's, on the repository's own branch", async () => {
  const project = Project.of(MAKE);
  project.git("branch", "-m", "trunk");
  await project.hotline("init", "--no-trial", "--run", "./bench 'a: b'", "--run", "./bench #2");
  const example = parse(readFileSync(join(ROOT, "examples/pull-request.yml"), "utf8"));
  example.on.push.branches = ["trunk"];
  delete example.jobs.measure.steps.at(-1).with;
  expect(parse(project.read(WORKFLOW))).toEqual(example);
  expect(parse(project.read("hotline.yml")).workloads).toEqual({
    bench: { run: "./bench 'a: b'" },
    "bench-2": { run: "./bench #2" },
  });
});

test("files that exist are kept unless it is forced", async () => {
  const project = Project.of({ ...MAKE, ".github/hotline.yaml": "run: mine\n" });
  const init = (...args) => project.hotline("init", "--no-trial", "--run", "./bench", ...args);
  expect((await init()).stdout).toMatch(/Kept \.github\/hotline\.yaml.*\n.*Wrote \.github\/workflows/);
  expect(await init()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--force") });
  expect(project.read(".github/hotline.yaml")).toBe("run: mine\n");
  await init("--force");
  expect(project.read(".github/hotline.yaml")).toContain("run: ./bench");
});

test.each([
  [{ README: "" }, [], "Give the build command with `--build`"],
  [MAKE, [], "No rule to make target"],
  [MAKE, ["--no-trial"], "needs `--run`"],
  [MAKE, ["--directory", "nowhere"], "Check `--directory`"],
  [MAKE, ["--directory", "..", "--no-trial", "--run", "./a", "--build", "make"], "outside the repository"],
])("%j with %j is an error, and nothing is written", async (files, args, message) => {
  const project = Project.of(files);
  expect(await project.hotline("init", ...args)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
  expect(project.git("status", "--porcelain")).toBe("");
});

describe("the build command", () => {
  test.each([
    [{ Makefile: "all: bench\nbench: bench.c" }, 'make -j"$(nproc)"'],
    [{ Makefile: "all: a\n.PHONY: all bench\nbench: a\n\t./a" }, 'make -j"$(nproc)"'],
    [{ Makefile: "bench := x\r\nall: a\r\ntests/bench: a\r\n" }, 'make -j"$(nproc)" && make tests/bench'],
    [{ Makefile: "all: a\n.PHONY: all \\\n  bench\nbench: run-a\nrun-%:\n\t./$*" }, 'make -j"$(nproc)"'],
    [{ Makefile: "all: a\nbench: timed\ntimed: a\n\t./a" }, 'make -j"$(nproc)"'],
    [{ Makefile: "all: a\nbench: CFLAGS += -O2\nbench: a\n\t./a" }, 'make -j"$(nproc)"'],
    [{ Makefile: "all: a\nbench.out: a.o\n\tcc -o $@ $^" }, 'make -j"$(nproc)" && make bench.out'],
    [{ Makefile: "all: a\nbench.out: a\n\t./a > $@" }, 'make -j"$(nproc)"'],
    [{ Makefile: "all: a\n.PHONY: benches\nbenches: bench_a\nbench_a: a.o" }, 'make -j"$(nproc)" && make benches'],
    [{ configure: "", "configure.ac": "LT_INIT" }, './configure --disable-shared && make -j"$(nproc)"'],
    [{ configure: "", "configure.ac": "", "Makefile.am": "" }, 'autoreconf -fi && ./configure && make -j"$(nproc)"'],
    [{ Makefile: "all: a\nbench-data:\n\tcurl -o $@ $(URL)" }, 'make -j"$(nproc)"'],
    [{ Makefile: "all: a\nbench: result.txt\nresult.txt: a\n\t./a > $@" }, 'make -j"$(nproc)"'],
    [{ configure: "", Makefile: "" }, './configure && make -j"$(nproc)"'],
    [{ "configure.ac": "LT_INIT" }, 'autoreconf -fi && ./configure --disable-shared && make -j"$(nproc)"'],
  ])("for %j", (files, command) => {
    expect(recogniseBuildSystems({ paths: Object.keys(files), read: (path) => files[path] })[0].command).toBe(command);
  });
});

test("a configure script that is not committed is made anew", async () => {
  const project = Project.of({ "configure.ac": "" }).write({ configure: "" });
  await project.hotline("init", "--no-trial", "--run", "./bench");
  expect(parse(project.read("hotline.yml")).build).toMatch(/^autoreconf/);
});

test("the workflow comments on a pull request, under act", async () => {
  const [hub, network] = [await GitHub.start(), await Network.create()];
  onTestFinished(() => network.close());
  await network.serve(hub.server(), Number(new URL(hub.url).port));
  const project = Project.of(PROGRAM);
  await project.hotline("init");
  project.commit();
  const hosted = new Hosted(hub, project);
  hosted.commitOn("topic", slowDown);
  const event = pullRequestEvent(hosted.pullRequest());
  const result = await new Act(network, hub).run(join(project.root, WORKFLOW), event, "ghs_workflow");
  expect(result, result.log).toMatchObject({ failed: true, outputs: { verdict: "fail" } });
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining("over the 1% budget") }]);
});

test("a written file that git would ignore is pointed out", async () => {
  const project = Project.of({ ...SOURCES, ...MAKE, ".gitignore": ".*\n" });
  const { stdout } = await project.hotline("init", "--no-trial", "--run", "./bench");
  expect(stdout.match(/git add --force \S+yml/g)).toEqual([`git add --force ${WORKFLOW}`]);
});
