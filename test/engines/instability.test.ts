import { expect, test } from "vitest";
import { BUILD, measure, program } from "../support/programs.js";

const NOISY = "unsigned noise; getrandom(&noise, sizeof noise, 0); work(100000 + noise % 20000);";

test("a workload that does not repeat gets its spread and its lines, breaks no budget within them, and is never stored", async () => {
  const project = program(NOISY);
  const { workload, exitCode, report } = await project.compare(BUILD, "--run=./bench", "--max-instructions=12%");
  expect(exitCode).toBe(0);
  expect(report.warnings.map(({ code }) => code)).toEqual(["unstable"]);
  expect(report.warnings[0].message).toMatch(/fixed number of iterations.*--pin/);
  expect(workload.spread).toBeGreaterThan(0);
  expect(workload.instability.lines[0]).toMatchObject({
    file: "bench.c",
    line: project.lineOf("bench.c", "volatile long"),
  });
  const { min, max } = workload.instability.ranges.head.instructions;
  expect(workload.metrics.instructions.head).toSatisfy((median: number) => min <= median && median <= max);
  expect((await measure(project, BUILD, "--run=./bench")).report.method.runs.reused).toBe(0);
});

test("a cost beyond the spread fails, even with no explaining pass, and the report says that only head varies", async () => {
  const project = program("work(50000);").replace("bench.c", "work(50000);", NOISY);
  const { exitCode, report } = await project.compare(
    BUILD,
    "--run=./bench",
    "--max-instructions=1%",
    "--explain=never",
  );
  expect([exitCode, report.method.runs.made]).toEqual([1, 10]);
  expect(report.warnings[0].message).toContain("Only head varies");
});

test("a failure is repeated before it counts", async () => {
  const project = program("work(1000);").replace("bench.c", "work(1000)", "work(9000)");
  const { exitCode, report, workload } = await project.compare(
    BUILD,
    "--run=./bench",
    "--max-instructions=1%",
    "--explain=never",
  );
  expect([exitCode, report.method.runs.made, workload.explained]).toEqual([1, 4, false]);
});

test("a seed from the second is found out, though quick runs would share it", async () => {
  const { warnings } = await measure(program("srand(time(0)); work(rand() % 100000);"), BUILD, "--run=./bench");
  expect(warnings).toEqual(["unstable"]);
});

test("pins make randomness, time and the pid exact, and a loop that waits for a deadline ends", async () => {
  const project = program(`unsigned seeds[4] = {time(0), getpid()};
  struct timespec now;
  getrandom(&seeds[2], sizeof *seeds, 0);
  read(open("/dev/urandom", O_RDONLY), &seeds[3], sizeof *seeds);
  for (int i = 0; i < 4; i++) work(seeds[i] % 9973);
  work(getc(fopen("/dev/urandom", "r")) + clock() % 997);
  do clock_gettime(CLOCK_MONOTONIC, &now); while (now.tv_sec < 1);
  if (kill(getpid(), 0)) return 1;`);
  project.cache += "/my café 100%";
  const { workload, warnings } = await project.compare(
    BUILD,
    "--run=./bench",
    "--pin=random,time,pid",
    "--explain=always",
  );
  expect([workload.metrics.instructions.delta, workload.spread, warnings]).toEqual([0, 0, []]);
});

test("pinned time shows an idle machine, however busy it is", async () => {
  const project = program(`double load[4] = {9, 9, 9, 9};
  if (getloadavg(load, 4) != 3 || load[0] + load[1] + load[2] != 0 || load[3] != 9) return 1;
  work(100000);`);
  const { report } = await measure(project, BUILD, "--run=./bench", "--pin=time");
  expect(report.errors).toEqual([]);
});

test("a benchmark that runs for a set time is unstable", async () => {
  const { warnings } = await measure(
    program("for (clock_t end = clock() + CLOCKS_PER_SEC / 20; clock() < end;) work(10);"),
    BUILD,
    "--run=./bench",
  );
  expect(warnings).toEqual(["unstable"]);
});

test("a setup that draws its input at random is found out", async () => {
  const config = "workloads: {w: {setup: head -c 4 /dev/urandom >seed, run: ./bench, stdin: seed}}";
  const project = program("unsigned seed; read(0, &seed, sizeof seed); work(seed % 99991);", { "hotline.yml": config });
  expect((await project.compare(BUILD)).warnings).toEqual(["unstable"]);
});
