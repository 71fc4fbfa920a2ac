import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { requireLinux } from "../src/engines/toolchain.js";
import { processesWith } from "./support/processes.js";
import { BUILD, measure, program, source } from "./support/programs.js";
import { besidesLittleCode, Project, scratch } from "./support/project.js";

const MODES = `const char *mode = argv[argc - 1];
  if (!strcmp(mode, "crash")) *(volatile int *)0 = 1;
  if (!strcmp(mode, "exit")) return puts("\\033[31mno such record"), 3;
  if (!strcmp(mode, "hang")) for (signal(SIGTERM, SIG_IGN);;) pause();
  if (!strcmp(mode, "killed")) kill(getpid(), SIGKILL);
  if (!strcmp(mode, "input")) return !fopen("data/input.txt", "r");
  if (!strcmp(mode, "secret")) return puts(getenv("API_KEY")), 1;`;

describe("a head that fails", () => {
  const project = program(MODES, { ".gitignore": "data/\n" }).write({ "data/input.txt": "x" });
  const expected = {
    "./bench crash": /crashed with SIGSEGV/,
    "./bench exit": /exited with status 3.*\nno such record$/s,
    "./bench killed": /killed by SIGKILL/,
    "./bench crash | cat": /`.\/bench crash`, which crashed with SIGSEGV/,
    "./bench exit; ./bench": /exited with status 3/,
    "./bench input": /--from-head data\/input.txt/,
    "./bench secret": /\n\*\*\*$/,
    "no-such-tool ./bench": /status 127.*--env PATH/s,
    "cat bench.c": /ran none of the project's code/,
  };
  const measuring = measure(
    project,
    BUILD,
    "--env=API_KEY=0123456789",
    ...Object.keys(expected).map((run) => `--run=${run}`),
  );

  test.each(Object.entries(expected))(
    "as in %j is an error with the command, its output and advice",
    async (command, pattern) => {
      const { report } = await measuring;
      const { message, advice, output } = report.errors.find((error) => error.command === command);
      expect([message, advice, output].join("\n")).toMatch(pattern);
      expect(advice).toBeTruthy();
      expect(report.workloads.find(({ name }) => name === command).status).toBe("failed");
    },
  );

  test("exits with 2, says so on stderr with no stack trace, and still writes the report", async () => {
    const { exitCode, stderr } = await measuring;
    expect(exitCode).toBe(2);
    expect(stderr).toContain("crashed with SIGSEGV");
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(project.read(".hotline/report.md")).toContain("no such record");
  });
});

test("a head that does not build is an error with the compiler's words", async () => {
  const { exitCode, report, workload } = await program("work(1);")
    .replace("bench.c", "work(1);", "work(1)")
    .compare(BUILD, "--run=./bench");
  expect([exitCode, workload.status, report.errors.length]).toEqual([2, "failed", 1]);
  expect(report.errors[0]).toMatchObject({
    side: "head",
    command: "cc -o bench bench.c",
    output: expect.stringContaining("bench.c:"),
  });
});

test("a failure that a pipeline hides is an error on head alone, and a warning on both sides", async () => {
  const project = program("if (argc > 2) return 1;").replace("bench.c", "argc > 2", "argc > 1");
  const { report } = await project.compare(BUILD, "--run=./bench a | cat", "--run=./bench a b | cat");
  expect(report.errors).toMatchObject([
    { workload: "./bench a | cat", message: expect.stringContaining("On base it did not") },
  ]);
  expect(besidesLittleCode(report.warnings)).toMatchObject([{ workload: "./bench a b | cat", code: "hidden-failure" }]);
});

describe("a base that cannot be measured", () => {
  const addsBenchmark = () => Project.of({ README: "" }).write({ "bench.c": source("work(1000);") });

  test("passes as new, with head's figures and a warning", async () => {
    const { exitCode, workload, warnings, report } = await addsBenchmark().compare(
      BUILD,
      "--run=./bench",
      "--max-instructions=0%",
    );
    expect([exitCode, workload.status, warnings]).toEqual([0, "new", ["no-baseline"]]);
    expect(workload.metrics.instructions).toEqual({ base: null, head: expect.any(Number), delta: null });
    expect(report.sizes[0].total).toEqual({ base: null, head: expect.any(Number), delta: null });
  });

  test("is an error when a baseline is required", async () => {
    const { exitCode, report } = await addsBenchmark().compare(BUILD, "--run=./bench", "--require-baseline");
    expect([exitCode, report.errors[0].side]).toEqual([2, "base"]);
  });

  test("is tried once more", async () => {
    const flag = join(scratch(), "tried");
    const project = program("work(1);", { flaky: "" }).write({ flaky: null });
    const build = `--build=if [ -e flaky ] && mkdir ${flag}; then exit 1; fi; cc -o bench bench.c`;
    expect((await project.compare(build, "--run=./bench")).workload.status).toBe("compared");
    expect(existsSync(flag)).toBe(true);
  });

  test("only because it was killed is an error", async () => {
    const project = program("kill(getpid(), SIGKILL);").replace("bench.c", "SIGKILL", "0");
    const { exitCode, report } = await project.compare(BUILD, "--run=./bench");
    expect([exitCode, report.errors[0].side]).toEqual([2, "base"]);
  });
});

test("a timeout ends the workload and all that it started, though they ignore SIGTERM", async () => {
  const word = scratch();
  const project = program(`signal(SIGTERM, SIG_IGN); if (!fork()) setsid(); for (;;) pause();`);
  const { report } = await measure(project, BUILD, `--run=./bench ${word}`, "--timeout=5s");
  expect(report.errors[0]).toMatchObject({
    message: expect.stringContaining("timed out"),
    advice: expect.stringContaining("--timeout"),
  });
  await vi.waitFor(() => expect(processesWith(word)).toEqual([]), 10_000);
});

test.each(["SIGINT", "SIGKILL"] as const)("%s leaves no process and no lock", async (signal) => {
  const started = join(scratch(), "started");
  const project = program(`if (argc > 1) for (fork(), creat(argv[1], 0600);;) pause();`);
  const running = project.hotline("measure", BUILD, `--run=./bench ${started}`);
  await vi.waitFor(() => expect(existsSync(started)).toBe(true), 120_000);
  running.kill(signal);
  const { exitCode } = await running;
  expect(exitCode).toBe(signal === "SIGINT" ? 130 : undefined);
  await vi.waitFor(() => expect(processesWith(started)).toEqual([]), 10_000);
  const next = await measure(project, BUILD, "--size=bench");
  expect([next.exitCode, next.stderr.includes("Waiting")]).toEqual([0, false]);
});

test.each([
  [["compare", "--run=x", "nowhere"], /`?nowhere`? is not a commit/],
  [["compare", "--run=x", "--cc=no-such-cc"], /no-such-cc`? is not installed/],
  [["compare", "--run=x", "--from-head=typo"], /names `?typo/],
  [["compare", "--run=x", "--config=typo.yml"], /no config file `?typo.yml/],
  [["compare", "--run=x", "--config", ""], /no config file `?""`?\. Check `?--config/],
  [["history", "--run=x", ""], /is not a commit/],
  [["compare", "--run=x", "--directory=typo"], /no folder `?typo/],
  [["compare", BUILD, "--size=typo"], /matches `?typo.*It made `?bench/s],
  [["compare", "--max-instruction=1%"], /Did you mean --max-instructions/],
])("bad usage, as in %j, exits with 2 and names the cause", async (args, pattern) => {
  const { exitCode, stderr } = await program("").hotline(...args);
  expect([exitCode, stderr.replace(/\s+/g, " ")]).toEqual([2, expect.stringMatching(pattern)]);
});

test("other systems are told at once that valgrind needs Linux", () => {
  for (const platform of ["darwin", "win32"]) expect(() => requireLinux(platform)).toThrow(/needs Linux/);
});

test("a child that crashes on head alone is an error, though its parent does not care", async () => {
  const project = program("if (fork()) wait(0); else work(50000);").replace("bench.c", "work(50000)", "abort()");
  const { exitCode, report } = await project.compare(BUILD, "--run=./bench");
  expect([exitCode, report.errors[0].message]).toEqual([2, expect.stringContaining("SIGABRT")]);
});
