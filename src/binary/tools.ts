// Runs binutils on a built file. A tool that fails costs only its detail, so the failure is noted and not thrown.
import { AsyncLocalStorage } from "node:async_hooks";
import { basename } from "node:path";
import type { ToolFault } from "../model/binary.js";
import { readInPieces } from "../system/process.js";

export const OFFLINE = { DEBUGINFOD_URLS: undefined };

const noted = new AsyncLocalStorage<ToolFault[]>();

/** Gives the task a list of faults of its own. */
export function notingFaults<T>(task: () => Promise<T>): Promise<T> {
  return noted.run([], task);
}

/** The first of each tool in the task that is running. */
export function faultsSoFar(): ToolFault[] {
  return noted.getStore() ?? [];
}

/** Passes on whole records as they come: `separator` is what begins one. False if the tool fails. */
export async function readRecords(
  [program = "", ...options]: string[],
  binary: string,
  format: { separator: string; input?: string },
  receive: (piece: string) => void,
): Promise<boolean> {
  const { fault } = await readInPieces([program, ...options, binary], { ...format, env: OFFLINE }, receive);
  if (fault === null) return true;
  const [tool, name, faults] = [basename(program), basename(binary), faultsSoFar()];
  if (!faults.some((one) => one.tool === tool))
    faults.push({ tool, binary: name, reason: fault.replaceAll(binary, () => name) });
  return false;
}

/** As much as the tool printed, even if it then failed. */
export async function readText(command: string[], binary: string): Promise<string> {
  const pieces: string[] = [];
  await readRecords(command, binary, { separator: "\n" }, (piece) => pieces.push(piece));
  return pieces.join("");
}
