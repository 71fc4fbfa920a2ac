// A formatter moves the breaks between lines, and edits nothing.
import { type CodeLine, link } from "./version.js";

/** Whether the two are the same code. If so, no line is edited, and they are paired in order from each break that both have. */
export function matchIfRewrapped(base: CodeLine[], head: CodeLine[]): boolean {
  if (textOf(base) !== textOf(head)) return false;
  for (const { version, number } of [...base, ...head]) version.markUnchanged(number);
  const [baseLines, headLines] = [byOffset(base), byOffset(head)];
  const headStretches = stretchesOf(headLines, baseLines);
  for (const [at, stretch] of stretchesOf(baseLines, headLines).entries()) {
    for (const [index, line] of stretch.entries()) {
      const partner = headStretches[at]?.[index];
      if (partner) link(line, partner, { edited: false });
    }
  }
  return true;
}

function textOf(lines: CodeLine[]): string {
  return lines.map(({ essence }) => essence).join("");
}

function byOffset(lines: CodeLine[]): Map<number, CodeLine> {
  const found = new Map<number, CodeLine>();
  let offset = 0;
  for (const line of lines) {
    found.set(offset, line);
    offset += line.essence.length;
  }
  return found;
}

/** A stretch begins wherever the other side begins a line too. */
function stretchesOf(lines: Map<number, CodeLine>, others: Map<number, CodeLine>): CodeLine[][] {
  const stretches: CodeLine[][] = [];
  for (const [offset, line] of lines) {
    if (others.has(offset)) stretches.push([]);
    stretches.at(-1)?.push(line);
  }
  return stretches;
}
