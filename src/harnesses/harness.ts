// What Hotline has to know about a benchmark or test framework to count its cases.
import type { Expectation, HarnessName } from "../model/plan.js";
import type { Window } from "../profile/windows.js";

/**
 * What a function of a harness does to the count.
 *   skip           it and all that it calls are not counted
 *   survey         it asks about the date or the machine for the harness, and calls none of the project's code
 *   body           it is a test, counted from its entry to its return
 *   start, stop    a benchmark's loop begins when this returns, and ends when this is called
 *   pause, resume  likewise, within a loop
 *   begin, end     between these, the harness's readings of the `clock` open and close windows in turn
 *   sample         it runs the benchmark that `begin` named, as often as its third argument says
 *   nanobench      like `begin`, and its second argument is a `Bench`
 */
export type Role =
  | "skip"
  | "survey"
  | "body"
  | "start"
  | "stop"
  | "pause"
  | "resume"
  | "begin"
  | "end"
  | "clock"
  | "sample"
  | "nanobench";

/** A framework that is linked into a program. One run under the tracer counts all its cases. */
export interface Framework {
  name: HarnessName;
  title: string;
  /** Part of a symbol that its programs have, and of one that they have if they time anything. */
  mark: string;
  timedMark?: string;
  /** Globs of demangled names. For each function, the first that matches decides. */
  roles: [Role, string][];
  /** Globs of its own source files, and of its functions where they have no debug information. */
  code?: string[];
  /** Its source files whose lines must never be counted. Where they are, its timer was inlined. */
  timerFiles?: RegExp;
  /** What it reads about the machine, which no count depends on. */
  looksAt?: RegExp;
  results: "stdout" | "descriptor";
  /** What to add to the user's command. A filter for `only` is one argument, and the last. */
  options: (command: string, choice: Choice) => string[];
  /** What to add for `seconds`, in a run that is not counted. */
  timingOptions?: string[];
  /** `results` has one character for each byte, as windows know their place in it by bytes. */
  read: (results: string, windows: Window[]) => CaseResult[];
}

/** Names of cases. A framework may run more than these. */
export interface Choice {
  /** Null for all. */
  only: string[] | null;
  skip: string[];
}

export interface CaseResult {
  name: string;
  /** Why it failed. */
  error?: string;
  isSkipped?: boolean;
  /** It passed once, and failed when it was repeated. */
  failsRepeat?: boolean;
  /** Together they hold `iterations` of it. */
  windows: Window[];
  iterations?: number;
  /** How many of each an iteration handles. */
  units?: Record<string, number>;
  /** Whether what is counted is its first run in the process. */
  isFirstUse: boolean;
  seconds?: number;
}

/** A build system's list of tests, each of which is a program of its own. */
export interface TestList {
  name: HarnessName;
  title: string;
  /** Matches a command that runs it. */
  command: RegExp;
  /** What to add to that command, so that it lists its tests and runs none. */
  options: string[];
  read: (listing: Listing) => ListedTest[];
}

export interface Listing {
  output: string;
  env: Record<string, string>;
  readFile: (path: string) => string;
}

export interface ListedTest {
  name: string;
  argv: string[];
  directory: string;
  env: Record<string, string>;
  expectation: Expectation;
  /** What must have run before it. */
  fixtures: ListedTest[];
}

export const RESULTS_FILE = "/dev/fd/3";

/** A piece of `results` as the text that it stands for. */
export function textOf(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}

/** Each of `wanted` that the command does not set itself. */
export function unlessSet(command: string, wanted: string[]): string[] {
  return wanted.filter((option) => !command.includes(option.replace(/=.*/, "")));
}
