import { Project } from "./project.js";

export const BUILD = "--build=cc -o bench bench.c";

/** Each round of `work` costs the same, so a count says how many rounds were counted. */
const PRELUDE = `#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
__attribute__((noipa)) void work(long rounds) {
  for (volatile long i = 0; i < rounds; i++) {}
}
`;

export const source = (body: string, functions = "") =>
  `${PRELUDE}${functions}\nint main(int argc, char **argv) {\n  ${body}\n  return 0;\n}\n`;

/** A project of one file, `bench.c`, with `body` as its `main`. */
export const program = (body: string, files: Record<string, string> = {}) =>
  Project.of({ "bench.c": source(body), ...files });

/** A config that runs `./bench` once for each name, inside those functions. */
export const configWithin = (cases: Record<string, string[]>) =>
  JSON.stringify({
    workloads: Object.fromEntries(Object.entries(cases).map(([name, within]) => [name, { run: "./bench", within }])),
  });

export const costOf = (workload, name: string, side = "head") =>
  workload.profile.find((row) => row.name === name)?.[side] ?? 0;

/** How many times `work` went round, to the nearest thousand, given what one round costs. */
export const ROUND = process.arch === "x64" ? 7 : 8;
export const roundsOf = (workload, side = "head") => Math.round(costOf(workload, "work", side) / ROUND / 1000) * 1000;

/** On arm64 callgrind cannot count a region. */
export const REGION_TRACERS = ["hotline", ...(process.arch === "x64" ? ["callgrind"] : [])];

export async function measure(project: Project, ...args: string[]) {
  const { stdout, stderr, exitCode } = await project.hotline("measure", "--format=json", ...args);
  const report = JSON.parse(stdout);
  return { exitCode, stderr, report, workload: report.workloads[0], warnings: report.warnings.map(({ code }) => code) };
}
