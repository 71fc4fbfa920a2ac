import type { MetricGroup, MetricName, SizeMetric } from "./metrics.js";
import { globOf } from "./patterns.js";

/** What to measure and what to allow, with every default filled in. */
export interface Plan {
  /** The default build first, then the variants. */
  builds: [Build, ...Build[]];
  /** Where the build and the workloads start, relative to the repository; "." for its root. */
  directory: string;
  fromHead: string[];
  /** Empty means the project's binaries and libraries that ran. */
  size: string[];
  /** With parameters expanded, and after `--only`. Each runs on every build that does not choose. */
  workloads: Workload[];
  components: Component[];
  sizeBudgets: SizeBudget[];
  drift: Drift | null;
  explain: "auto" | "always" | "never";
  requireBaseline: boolean;
  /** For each build and each run. */
  timeoutSeconds: number;
  jobs: number;
  shard: Shard | null;
  cache: boolean;
  /** Appended to every run of valgrind. */
  valgrindOptions?: string[];
}

export interface Build {
  /** Null for the default build. */
  variant: string | null;
  command: string;
  cc: string;
  flags: string;
  /** On instructions, against the default build of the same commit. */
  maxOverhead: Limit | null;
  /** Globs of the workloads that run on it, where that is not all. */
  workloads?: string[];
  /** In place of the plan's. */
  size?: string[];
}

export const PINS = ["random", "time", "pid"] as const;
export type Pin = (typeof PINS)[number];

export interface Workload {
  /** Unique, such as `parse[bytes=32]`. */
  name: string;
  /** The name without its parameters. */
  family: string;
  params: Record<string, string>;
  run: string;
  setup: string | null;
  env: Record<string, string>;
  /** A file, relative to `directory`. */
  stdin: string | null;
  pin: Pin[];
  units: Record<string, number>;
  metrics: MetricGroup[];
  within: string[];
  /** The overall budgets, with the workload's own laid over them. */
  budgets: Partial<Record<MetricName, Limit>>;
  /** Set if each of its cases is to be a workload. False says that it is counted whole on purpose. */
  cases?: CaseChoice | false;
  /** Set on such a case. Cases are known only after the build, so a plan holds none. */
  case?: Case;
}

export const HARNESSES = [
  "google-benchmark",
  "catch2",
  "nanobench",
  "googletest",
  "doctest",
  "ctest",
  "meson",
] as const;
export type HarnessName = (typeof HARNESSES)[number];

/** Whether each of its cases is a program of its own. */
export function isTestList(harness: HarnessName | undefined): boolean {
  return harness === "ctest" || harness === "meson";
}

export interface CaseChoice {
  /** Null to recognise it. */
  harness: HarnessName | null;
  /** Whether it is an error if there is none. */
  isRequired: boolean;
  /** Globs of `WORKLOAD/CASE`. */
  only?: string[];
  /** Globs of cases. */
  skip: string[];
  /** Whether to count each by itself from the start. */
  areAlone?: boolean;
}

export interface Case {
  name: string;
  /** The name of the workload that it is a case of. */
  suite: string;
  harness: HarnessName;
  /** Whether it runs in one process with the others. If not, it has the last two. */
  sharesProcess?: boolean;
  directory?: string;
  expectation?: Expectation;
}

/** How a test in a build system's list shows that it passed. The lists hold regular expressions for its output. */
export interface Expectation {
  fails?: boolean;
  skipStatus?: number;
  passing?: string[];
  failing?: string[];
  skipping?: string[];
}

export interface Component {
  name: string;
  /** Globs of source paths, or names of libraries such as `libc` and `libsqlite3.so*`. */
  patterns: string[];
}

/** Growth breaks a limit when it exceeds all that is given of `percent` and `absolute`; head breaks it above `ceiling`. */
export interface Limit {
  percent?: number;
  absolute?: number;
  ceiling?: number;
}

export interface SizeBudget {
  /** A glob; null for the binaries that no other budget names. */
  path: string | null;
  limit: Limit;
  /** Absent for the total size. */
  metric?: SizeMetric;
  /** Set if it holds for one variant alone, in place of the overall one. */
  variant?: string;
}

export interface Drift {
  since: string;
  instructions: Limit | null;
  size: Limit | null;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** The name that a workload has in reports: `parse`, or `parse@clang` on a variant. */
export function reportedName(workload: string, variant: string | null): string {
  return variant === null ? workload : `${workload}@${variant}`;
}

export function runsOn(
  { workloads }: Pick<Build, "workloads">,
  { name, family }: Pick<Workload, "name" | "family">,
): boolean {
  return workloads?.some((glob) => globOf(glob).test(name) || globOf(glob).test(family)) ?? true;
}

/** The limit on a binary's metric: by its path, else by its variant, else the overall one. */
export function sizeLimitOf(
  { sizeBudgets }: Plan,
  metric: SizeMetric,
  variant: string | null,
  matches: (glob: string) => boolean = () => false,
): Limit | undefined {
  const budgets = sizeBudgets.filter((budget) => (budget.metric ?? "size") === metric);
  const unnamed = (its: string | null) =>
    budgets.find((budget) => budget.path === null && (budget.variant ?? null) === its);
  return (budgets.find(({ path }) => path !== null && matches(path)) ?? unnamed(variant) ?? unnamed(null))?.limit;
}

export function sizeName({ path, variant }: { path: string; variant: string | null }): string {
  return reportedName(path, variant);
}

export function caseOf(suite: Workload, name: string, harness: HarnessName, how: Partial<Case> = {}): Workload {
  const its = { name, suite: suite.name, harness, ...how };
  return { ...suite, name: `${suite.name}/${name}`, params: {}, units: {}, cases: false, case: its };
}

/** What a name in a report stands for. `caseName` is the name of a case, without its variant. */
export function locate(
  { builds, workloads }: Pick<Plan, "builds" | "workloads">,
  reported: string,
): { workload: Workload; variant: string | null; caseName: string | null } | null {
  for (const { variant } of builds.toReversed()) {
    const suffix = reportedName("", variant);
    if (!reported.endsWith(suffix)) continue;
    const name = reported.slice(0, reported.length - suffix.length);
    const whole = workloads.find((workload) => workload.name === name);
    const workload = whole ?? workloads.find((suite) => suite.cases && name.startsWith(`${suite.name}/`));
    if (workload) return { workload, variant, caseName: whole ? null : name };
  }
  return null;
}
