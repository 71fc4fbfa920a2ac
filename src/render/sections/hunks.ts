// Which of a function's lines are shown, and in what order.
import { byText, groupBy, largest, sum, uniqueBy } from "../../model/collections.js";
import type { LineRow } from "../../model/report.js";
import type { Room } from "../blocks/document.js";
import { maximum } from "../blocks/numbers.js";

/** Lines this close share a hunk. */
const HUNK_GAP = 3;
/** Even in little room, a line with a sixth of the largest move may show. */
const LEAST_DIVISOR = 6;

/** The hunk that moved most comes first. An edited definition stands before its first use. */
export function hunksOf(rows: LineRow[], room: Room): LineRow[][] {
  const shown = chosen(rows, room);
  const placed = shown.map((row) => ({ row, at: positionOf(row, rows) }));
  placed.sort((a, b) => byText(a.row.file, b.row.file) || a.at - b.at || (a.row.baseLine ?? 0) - (b.row.baseLine ?? 0));
  const hunks: LineRow[][] = [];
  placed.forEach(({ row, at }, index) => {
    const last = placed[index - 1];
    const near = last?.row.file === row.file && last.row.defines === row.defines && at - last.at <= HUNK_GAP;
    if (near) hunks.at(-1)?.push(row);
    else hunks.push([row]);
  });
  const weights = new Map(rows.map((row, index) => [row, moveOf(userOf(rows, index))]));
  const weightOf = (hunk: LineRow[]): number => maximum(hunk.map((row) => weights.get(row) ?? 0));
  const has = (hunk: LineRow[], test: (row: LineRow) => boolean): number => Number(hunk.some(test));
  const isDefinition = ({ defines }: LineRow): boolean => defines !== null;
  return hunks.sort(
    (a, b) =>
      weightOf(b) - weightOf(a) ||
      has(b, isDefinition) - has(a, isDefinition) ||
      has(b, ({ edited }) => edited) - has(a, ({ edited }) => edited),
  );
}

/** The row itself, or for a definition the line that uses it. */
function userOf(rows: LineRow[], index: number): LineRow {
  let at = index;
  while (rows[at]?.defines !== null && at < rows.length - 1) at++;
  return rows[at] as LineRow;
}

function chosen(rows: LineRow[], room: Room): LineRow[] {
  const byMove = (a: LineRow, b: LineRow): number => moveOf(b) - moveOf(a);
  const traded = tradingPlaces(rows);
  const counted = rows.filter((row) => row.defines === null && !traded.has(row)).sort(byMove);
  // The less room there is, the more a line must have moved to earn a place, unless its own text changed.
  const least = maximum(counted.map(moveOf)) / Math.max(room.lines, LEAST_DIVISOR);
  const third = Math.ceil(room.lines / 3);
  const isRewritten = ({ edited, uses, text, baseText }: LineRow): boolean =>
    edited && (uses === null || text !== baseText);
  const hasRun = (row: LineRow): boolean => Boolean(row.base || row.head || moveOf(row));
  const all = counted.filter(isRewritten);
  const rewritten = [...all.filter(hasRun), ...all.filter((row) => !hasRun(row)).slice(0, 2 * third)];
  // A macro can have a hundred uses that read the same.
  const uses = uniqueBy(
    counted.filter((row) => row.edited && !isRewritten(row)),
    ({ text }) => text?.trim(),
  )
    .filter((row, index) => moveOf(row) >= least || (index === 0 && rewritten.length === 0))
    .slice(0, third);
  const others = counted.filter((row) => !row.edited && moveOf(row) >= least);
  // One edit always shows. The others give way to unedited lines that moved more.
  const [first, ...edited] = [...rewritten, ...uses];
  const shown = first
    ? [first, ...[...edited, ...others].sort(byMove).slice(0, room.lines - 1)]
    : others.slice(0, Math.ceil(room.lines / 2));
  const used = new Set(shown.map((row) => row.uses));
  const definitions = rows.filter(
    (row, index) => row.defines !== null && (used.has(row.defines) || used.has(userOf(rows, index).uses)),
  );
  return [...definitions.slice(0, room.lines), ...shown];
}

/** Two unedited lines, of which one lost just what the other gained, as when the compiler merges them. They explain nothing. */
function tradingPlaces(rows: LineRow[]): Set<LineRow> {
  const plain = rows.filter((row) => !row.edited && moveOf(row) === Math.abs(row.delta ?? 0));
  const alike = [...groupBy(plain, moveOf).values()];
  const traded = alike.filter((pair) => pair.length === 2 && sum(pair.map(({ delta }) => delta)) === 0).flat();
  return new Set(traded.length < rows.length ? traded : []);
}

/** A line can keep its instructions and still cost more: in what it calls, or in misses. */
function moveOf({ delta, beneath = 0, metrics }: LineRow): number {
  const moves = [delta, (delta ?? 0) + beneath, metrics?.estimatedCycles?.delta, metrics?.mispredictions?.delta];
  return maximum(moves.map((move) => Math.abs(move ?? 0)));
}

/** In head's numbering. A deleted line keeps its place between the nearest lines that both sides have. */
function positionOf({ file, line, baseLine }: LineRow, rows: LineRow[]): number {
  if (line !== null || baseLine === null) return line ?? 0;
  const kept = rows.flatMap((row) =>
    row.file === file && row.line !== null && row.baseLine !== null
      ? { line: row.line, offset: row.baseLine - baseLine }
      : [],
  );
  const nearest = (sign: number) =>
    largest(
      kept.filter(({ offset }) => offset * sign > 0),
      ({ offset }) => -Math.abs(offset),
    );
  const [above, below] = [nearest(-1), nearest(1)];
  if (above) return Math.min(above.line - above.offset, below?.line ?? Infinity) - 0.5;
  return below ? below.line - below.offset + 0.5 : baseLine - 0.5;
}
