import type { Failure } from "../model/report.js";

const QUOTE_LENGTH = 200;
/** CMake names a package that pkg-config lacks only above its error. */
const FIRST_ERROR =
  /^(CMake Error.*:(?:\n+ .*)+)|^.*(?:\berror:|undefined reference).*|(?<=^-- +)\S.*(?=\nCMake Error.*PkgConfig)/im;
/** Make says only that a step failed, and with which status. The step says why, above it. */
export const STATUS_OF_STEP = /\*\*\* \[.*\] Error (\d+)$/;

export function failure(message: string, advice: string | null = null): Failure {
  return { side: null, workload: null, message, command: null, output: null, advice };
}

/** The first error of a compiler, a linker or CMake. Those after it follow from it, or only point to a log. */
export function complaintIn(output: string | null): string | undefined {
  const [first, ofCmake] = FIRST_ERROR.exec(output ?? "") ?? [];
  // CMake wraps and indents its message, and adds general advice after the first sentence.
  if (ofCmake) return ofCmake.replace(/\s+/g, " ").replace(/\. .*/, ".");
  const telling = output?.split("\n").filter((line) => /error|not found|no such/i.test(line));
  return first ?? telling?.findLast((line) => !STATUS_OF_STEP.test(line)) ?? telling?.at(-1);
}

/** A failure in one line, with the line of its output that says most. It names no side, as any commit can be head. */
export function reasonOf({ workload, output, ...details }: Failure): string {
  const message = details.message
    .replace(/^([^`]*?) (?:of|on) (?:head|base)\b/, "$1")
    .replace(/^The workload/, (start) => (workload === null ? start : `\`${workload}\``));
  const telling = complaintIn(output) ?? output?.trim().split("\n").at(-1);
  return telling ? `${message} Output: \`${telling.trim().slice(0, QUOTE_LENGTH).replaceAll("`", "'")}\`.` : message;
}
