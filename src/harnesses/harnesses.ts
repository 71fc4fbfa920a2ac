import type { HarnessName, Workload } from "../model/plan.js";
import { isBinary, textsIn } from "../system/files.js";
import { catch2 } from "./catch2.js";
import { ctest } from "./ctest.js";
import { doctest } from "./doctest.js";
import { googleBenchmark } from "./google-benchmark.js";
import { googleTest } from "./googletest.js";
import type { Framework, TestList } from "./harness.js";
import { meson } from "./meson.js";
import { nanobench } from "./nanobench.js";

/** A program may hold several. They are tried in this order, and the first that has cases is taken. */
export const FRAMEWORKS = [googleBenchmark, nanobench, catch2, doctest, googleTest];
const LISTS = [ctest, meson];

export interface Recognised {
  frameworks: Framework[];
  /** Whether it holds benchmarks that run for as long as the clock says. */
  isTimed: boolean;
}

/** By the symbols of these files. */
export function recognise(programs: string[]): Recognised {
  const marks = FRAMEWORKS.flatMap(({ mark, timedMark }) => [mark, timedMark ?? []].flat());
  const found = programs.filter(isBinary).flatMap((program) => textsIn(program, marks));
  const has = (mark: string | undefined): boolean => mark !== undefined && found.includes(mark);
  const frameworks = FRAMEWORKS.filter(({ mark }) => has(mark));
  return { frameworks, isTimed: frameworks.some(({ timedMark }) => has(timedMark)) };
}

/** The list of tests that a workload's command runs, if it does. */
export function listOf({ run, cases }: Pick<Workload, "run" | "cases">): TestList | undefined {
  const named = cases ? cases.harness : null;
  return LISTS.find(({ name, command }) => (named ? name === named : command.test(run)));
}

export function titleOf(name: HarnessName): string {
  return [...FRAMEWORKS, ...LISTS].find((harness) => harness.name === name)?.title ?? name;
}
