// A window is a stretch of a harness's run that the tracer counted. Its profile begins with these notes:
//   #window NAME                     the same in the profiles of processes that began inside it
//   #whole|timed WRITTEN INDEX       a test's body, or what a benchmark's timer saw
//   #turn NUMBER                     of the fork that it was in, where cases take turns
//   #body OFFSET OBJECT              the project's function that holds it
//   #iterations ITS BEFORE           where BEFORE is not 0, a window of that many was taken off this one
//   #title, #name, #unit, #batch     of a nanobench benchmark
import { groupBy } from "../model/collections.js";
import type { Body } from "../model/sample.js";

export interface Window {
  kind: "whole" | "timed";
  /** How many bytes of results the harness had written when it began. */
  written: number;
  /** Among the windows of one benchmark, from 0. */
  index: number;
  turn: number;
  body: Body | null;
  notes: Map<string, string>;
  parts: Uint8Array[];
}

const MOST_NOTE_BYTES = 1 << 14;

/** In the order in which they began. */
export function windowsIn(parts: Uint8Array[]): Window[] {
  const noted = parts.map((part) => ({ part, notes: notesOf(part) }));
  const windows = [...groupBy(noted, ({ notes }) => notes.get("window")).values()].flatMap((same): Window[] => {
    const notes = new Map(same.flatMap((one) => [...one.notes]));
    const kind = notes.has("whole") ? "whole" : "timed";
    const [written, index = 0] = notes.get(kind)?.split(" ").map(Number) ?? [];
    const [, address, object] = /^(\d+) (.+)/.exec(notes.get("body") ?? "") ?? [];
    const body = object ? { object, address: Number(address) } : null;
    const turn = Number(notes.get("turn") ?? -1);
    return written === undefined
      ? []
      : [{ kind, written, index, turn, body, notes, parts: same.map(({ part }) => part) }];
  });
  return windows.sort((one, other) => one.written - other.written);
}

/** Those that began while the results had from `from` bytes up to, but not, `to`. */
export function windowsBetween(windows: Window[], from: number, to: number): Window[] {
  return windows.filter(({ written }) => written >= from && written < to);
}

/** Without its notes, which differ from run to run. */
export function costsIn(part: Uint8Array): Uint8Array {
  return part.subarray(endOfNotes(part));
}

function endOfNotes(part: Uint8Array): number {
  const start = Buffer.from(part.subarray(0, MOST_NOTE_BYTES)).toString("latin1");
  return /^(.*\n)*?events: Ir\n(#.*\n)*/.exec(start)?.[0].length ?? 0;
}

function notesOf(part: Uint8Array): Map<string, string> {
  const lines = new TextDecoder().decode(part.subarray(0, endOfNotes(part)));
  return new Map([...lines.matchAll(/^#(\w+) (.*)/gm)].map(([, key = "", value = ""]) => [key, value]));
}
