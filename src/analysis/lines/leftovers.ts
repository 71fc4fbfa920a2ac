// What becomes of the lines that no diff could keep in place: they moved, were replaced, or came and went.
import type { Sides } from "../../model/change.js";
import { groupBy, largest, sum } from "../../model/collections.js";
import { matchIfRewrapped } from "./rewrapping.js";
import { type CodeLine, type Line, link } from "./version.js";

/** Git's own measure of a block that moved: this many letters and digits. */
const SMALLEST_MOVE = 20;
const MOST_CANDIDATES = 20;
const LEAST_SIMILARITY = 0.4;
const LOOK_AHEAD = 30;

export function matchMovedBlocks({ base, head }: Sides<CodeLine[]>): void {
  const places = groupBy(head.keys(), (index) => head[index]?.essence);
  const blockAt = (from: number, to: number): [CodeLine, CodeLine][] => {
    const block: [CodeLine, CodeLine][] = [];
    for (let step = 0; ; step++) {
      const [source, target] = [base[from + step], head[to + step]];
      if (!source || !target || source.essence !== target.essence || !target.version.isFree(target.number))
        return block;
      if (step > 0 && !(follows(source, base[from + step - 1]) && follows(target, head[to + step - 1]))) return block;
      block.push([source, target]);
    }
  };
  for (let index = 0; index < base.length; index++) {
    const candidates = places.get(base[index]?.essence)?.slice(0, MOST_CANDIDATES) ?? [];
    const block =
      largest(
        candidates.map((to) => blockAt(index, to)),
        ({ length }) => length,
      ) ?? [];
    if (sum(block.map(([{ essence }]) => essence.replace(/\W/g, "").length)) < SMALLEST_MOVE) continue;
    // Within or between functions that both sides have, order matters: think of a line hoisted out of a loop.
    for (const [source, target] of block) link(source, target, { edited: isSettled(source) && isSettled(target) });
    index += block.length - 1;
  }
}

export function matchReplacedLines({ base, head }: Sides<CodeLine[]>): void {
  const runs = runsOf(head);
  const byFirst = new Map(runs.map((run) => [keyOf(run[0]), run]));
  const byLast = new Map(runs.map((run) => [keyOf(run.at(-1)), run]));
  for (const removed of runsOf(base)) {
    const [first, last] = [removed[0], removed.at(-1)];
    if (!first || !last) continue;
    const candidates = [byFirst.get(keyOf(across(first, -1))), byLast.get(keyOf(across(last, 1)))];
    // A function's first line belongs with what follows it.
    if (first.version.source.definitionAt(first.number)?.first === first.number) candidates.reverse();
    const added = candidates.find((run) => run?.every(({ version, number }) => version.isFree(number)));
    if (added) replace(removed, added);
  }
}

function replace(removed: CodeLine[], added: CodeLine[]): void {
  if (matchIfRewrapped(removed, added)) return;
  const inOrder = removed.length === added.length && removed.length <= 3;
  let next = 0;
  for (const [index, line] of removed.entries()) {
    const ahead = added.slice(next, next + (inOrder ? 1 : LOOK_AHEAD));
    const best = largest(ahead, (other) => similarity(line, other));
    if (!best) return;
    const score = similarity(line, best);
    const betterRival = removed.slice(index + 1, index + 4).some((rival) => similarity(rival, best) > score);
    if (!inOrder && (score < LEAST_SIMILARITY || betterRival)) continue;
    link(line, best, { edited: true });
    next += ahead.indexOf(best) + 1;
  }
}

/** The share of words that two lines have in common. */
function similarity(a: Line, b: Line): number {
  const [ours, theirs] = [a, b].map(({ version, number }) => new Set(version.source.codeAt(number).match(/\w+/g)));
  if (!ours?.size || !theirs?.size) return 0;
  return (2 * [...ours].filter((word) => theirs.has(word)).length) / (ours.size + theirs.size);
}

/** Steps to the neighbouring line, over to the other side, and back: where this line would be. */
function across({ version, number }: Line, step: 1 | -1): Line | undefined {
  const partner = version.partnerOf(version.nextCodeLine(number, step) ?? 0);
  const opposite = partner?.version.nextCodeLine(partner.number, step === 1 ? -1 : 1);
  return partner && opposite ? { version: partner.version, number: opposite } : undefined;
}

function runsOf(lines: CodeLine[]): CodeLine[][] {
  const runs: CodeLine[][] = [];
  for (const [index, line] of lines.entries()) {
    if (follows(line, lines[index - 1])) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs;
}

function follows(line: Line, previous: Line | undefined): boolean {
  return previous?.version === line.version && line.version.nextCodeLine(line.number, -1) === previous.number;
}

function isSettled({ version, number }: Line): boolean {
  return version.settled[number] === 1;
}

function keyOf(line: Line | undefined): string {
  return line ? `${line.number} ${line.version.source.path}` : "";
}
