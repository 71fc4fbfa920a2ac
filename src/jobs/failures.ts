// Why a command gave no count.
import { statfsSync } from "node:fs";
import { constants } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { type Blame, MeasurementError } from "../model/errors.js";
import { readEnd } from "../system/files.js";
import type { Ending } from "../system/supervise.js";
import type { Context } from "./context.js";
import { hideSecrets } from "./environment.js";
import { endedLikeOutage, type Shortage, shortageIn, tellsOfOutage } from "./shortage.js";

export interface Attempt {
  /** The subject of a sentence: "The build". */
  what: string;
  isBuild?: boolean;
  command: string;
  output: string | null;
  ending: Ending;
  /** The variables that the user gave it. */
  env: Record<string, string>;
  /** If it is known from more than the end of the output. */
  shortage?: Shortage | null;
  /** Follows "crashed with SIGSEGV". */
  site?: string;
}

export const TAIL_BYTES = 1 << 16;
const LONGEST_LINE = 300;
const COMPILER_ERROR = /^\S.*:\d+: (fatal )?error: /;
const ERROR_LINES = 8;
const TAIL_LINES = 25;
const FULL_DISK_BYTES = 1 << 20;

export function succeeded({ status, timedOut }: Ending): boolean {
  return status === 0 && !timedOut;
}

export function hasCompilerError(output: string | null): boolean {
  return output?.split("\n").some((line) => COMPILER_ERROR.test(line)) ?? false;
}

/** The flag that allows the first warning which `-Werror` made fatal, if there was one. */
export function flagToAllow(output: string | null): string | undefined {
  const warning = /\[-Werror[=,](?:-W)?([\w+-]+)/.exec(output ?? "")?.[1];
  return warning && `-Wno-error=${warning}`;
}

/** For a command that may download, such as a build. */
export function outageIn(output: string, command: string, { status }: Pick<Ending, "status">): Shortage | null {
  if (hasCompilerError(output)) return null;
  return tellsOfOutage(output) || endedLikeOutage(command, status, output) ? "network" : null;
}

export function endOf(file: string): string {
  return readEnd(file, TAIL_BYTES).toString();
}

/** The end of what a command wrote, from the first compiler error if there is one, with paths as the repository has them. */
export function tailOf({ stage }: Context, texts: string[], env: Record<string, string>): string | null {
  const tails = texts.map((text) => stripVTControlCharacters(text).trimEnd());
  const all = hideSecrets(tails.filter(Boolean).join("\n"), env).split(/\r?\n/);
  // In a parallel build, other jobs go on talking after the one that failed.
  const error = all.findIndex((line) => COMPILER_ERROR.test(line));
  const rest = all.slice(Math.max(0, error - 1));
  const kept =
    error >= 0 && rest.length > TAIL_LINES
      ? [...rest.slice(0, ERROR_LINES), "…", ...rest.slice(ERROR_LINES + 1 - TAIL_LINES)]
      : rest.slice(-TAIL_LINES);
  const lines = kept.map((line) =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE / 2)}…${line.slice(-LONGEST_LINE / 2)}` : line,
  );
  return lines.join("\n").replaceAll(`${stage.tree}/`, "").replaceAll(stage.tree, ".") || null;
}

/** A shell reports its child's signal as 128 and the signal's number. */
export function signalOf({ status, signal }: Pick<Ending, "status" | "signal">): string | null {
  return signal ?? Object.entries(constants.signals).find(([, number]) => status === 128 + number)?.[0] ?? null;
}

/** `advice` and `problem` hold unless the machine is to blame. Then the failure says nothing about the commit. */
export function failed(context: Context, attempt: Attempt, advice: string, problem?: string): MeasurementError {
  const { what, command, output, ending, site = "" } = attempt;
  const signal = signalOf(ending);
  const ofMachine = (fault: string, advice: string, blame: Blame = "machine"): MeasurementError =>
    new MeasurementError({ command, output, message: `${what} ${fault}.`, advice }, blame);
  if (ending.timedOut) {
    const longer =
      "Raise `--timeout`, or give it less to do; valgrind makes a program 10 to 50 times as slow. What it starts in the background must end too.";
    return ofMachine(
      `timed out after ${context.plan.timeoutSeconds} s`,
      attempt.isBuild ? "Raise `--timeout`." : longer,
      "timeout",
    );
  }
  const advices = adviceOnShortages(context, attempt);
  if (signal === "SIGKILL" || signal === "SIGTERM") return ofMachine(`was killed by ${signal}`, advices.kill);
  const shortage = attempt.shortage ?? shortageIn(output ?? "") ?? (isDiskFull(context) ? "disk" : null);
  if (shortage && !problem) return ofMachine(SHORTAGES[shortage], advices[shortage]);
  const fault = problem ?? (signal ? `crashed with ${signal}${site}` : `exited with status ${ending.status}`);
  return new MeasurementError({ command, output, message: `${what} ${fault}.`, advice });
}

const SHORTAGES: Record<Shortage, string> = {
  disk: "ran out of disk space",
  memory: "ran out of memory",
  kill: "failed because one of its processes was killed",
  limit: "ran into a limit on processes or open files",
  network: "could not download something",
};

function adviceOnShortages({ plan }: Context, { isBuild }: Attempt): Record<Shortage, string> {
  const fewer = isBuild ? "; fewer compiles at once need less" : plan.jobs > 1 ? "; a lower `--jobs` needs less" : "";
  return {
    disk: "Free some space, or set `HOTLINE_CACHE_DIR` to a folder on a larger disk. Both sides are on it at once.",
    memory: `Use a machine with more memory${fewer}.`,
    kill: `Check whether the machine ran out of memory${fewer}.`,
    network: "Try again, and check that the machine can reach the servers that the command downloads from.",
    limit: `Check \`ulimit -a\`${fewer}.`,
  };
}

function isDiskFull({ stage }: Context): boolean {
  const { bavail, bsize, blocks } = statfsSync(stage.work);
  return blocks > 0 && bavail * bsize < FULL_DISK_BYTES;
}
