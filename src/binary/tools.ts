// Runs binutils on a built file. A tool that fails costs only its detail, so the failure is noted and not thrown.
import { basename } from "node:path";
import { noteFault } from "../system/faults.js";
import { readInPieces } from "../system/process.js";

export const OFFLINE = { DEBUGINFOD_URLS: undefined };
/** What begins a record in each part of readelf's dump. */
const SEPARATORS = { decodedline: "\n", info: "\n <", "frames-interp": "\n\n" };

/** Passes on whole records as they come: `separator` is what begins one. False if the tool fails. */
export async function readRecords(
  [program = "", ...options]: string[],
  binary: string,
  format: { separator: string; input?: string },
  receive: (piece: string) => void,
): Promise<boolean> {
  const { fault } = await readInPieces([program, ...options, binary], { ...format, env: OFFLINE }, receive);
  if (fault === null) return true;
  const name = basename(binary);
  noteFault({ tool: basename(program), binary: name, reason: fault.replaceAll(binary, () => name) });
  return false;
}

/** As much as the tool printed, even if it then failed. */
export async function readText(command: string[], binary: string): Promise<string> {
  const pieces: string[] = [];
  await readRecords(command, binary, { separator: "\n" }, (piece) => pieces.push(piece));
  return pieces.join("");
}

/** Reads one part of the debug information. */
export function dump(
  binary: string,
  part: keyof typeof SEPARATORS,
  receive: (piece: string) => void,
  ...options: string[]
): Promise<boolean> {
  const command = ["readelf", `--debug-dump=${part}`, "--wide", ...options];
  return readRecords(command, binary, { separator: SEPARATORS[part] }, receive);
}
