import { groupBy, uniqueBy } from "../../model/collections.js";
import type { Failure, Report, Warning } from "../../model/report.js";
import { clip, lastLines, printable } from "../blocks/characters.js";
import {
  type Block,
  code,
  fold,
  join,
  message,
  type Phrase,
  paragraph,
  quiet,
  type Room,
  say,
  status,
  strong,
} from "../blocks/document.js";
import { plural } from "../blocks/numbers.js";

const OPEN_ERRORS = 2;
const MOST_NAMED = 5;
const OUTPUT_WIDTH = 300;
const COMMAND_WIDTH = 2000;

export function failures({ errors }: Report, room: Room): Block[] {
  // A variant mostly fails just as the default build does.
  const distinct = [...groupBy(errors, (error) => JSON.stringify({ ...error, workload: null })).values()];
  const [open, folded] = [distinct.slice(0, OPEN_ERRORS), distinct.slice(OPEN_ERRORS)];
  const draw = (some: Failure[][]) =>
    some.flatMap(([first, ...others]) => [
      ...(first ? failure(first, room) : []),
      ...(others.length > 0 ? [paragraph(quiet(alsoIn(others)))] : []),
    ]);
  const rest = [...draw(folded.slice(0, room.workloads)), ...more(folded.length - room.workloads, "error")];
  return [...draw(open), ...fold(plural(folded.length, "more error"), rest, { essential: true })];
}

function failure(error: Failure, room: Room): Block[] {
  const { command, output, advice } = error;
  // A mistake in a file may come as a line for each place.
  const sentences = error.message.split("\n").filter((line) => line.trim() !== "");
  const lines = [
    ...(command ? commandLines(command, room).map((line, index) => `${index === 0 ? "$" : " "} ${line}`) : []),
    ...(output?.trim() ? lastLines(output, 3 * room.lines, OUTPUT_WIDTH) : []),
  ];
  return [
    ...sentences.slice(0, room.rows).map((sentence) => paragraph(message(sentence))),
    ...more(sentences.length - room.rows, "line"),
    ...(lines.length > 0 ? [{ kind: "verbatim", lines } as const] : []),
    ...(advice ? [paragraph(say`${strong("What to try:")} ${message(advice)}`)] : []),
  ];
}

export function commandLines(command: string, room: Room): string[] {
  const lines = command.trimEnd().split(/\r?\n/);
  const shown = lines.slice(0, 3 * room.lines).map((line) => printable(clip(line, COMMAND_WIDTH)));
  return lines.length > shown.length ? [...shown, `… and ${plural(lines.length - shown.length, "more line")}`] : shown;
}

/** A warning that several workloads share is given for the first, and folded for the others. */
export function warnings(report: Report, room: Room): Block[] {
  const groups = [
    ...groupBy(report.warnings, (warning) => (warning.workload === undefined ? warning : warning.code)).values(),
  ];
  const shown = groups.slice(0, room.rows).flatMap(([first, ...others]) => {
    const lines = uniqueBy(others, ({ message: text }) => text)
      .slice(0, Math.min(room.rows, room.cases))
      .map((warning) => warningLine(warning, report));
    const title = alsoIn(others);
    const folded = room.terse && others.length > 0 ? [paragraph(quiet(title))] : fold(title, lines);
    return first ? [warningLine(first, report), ...folded] : [];
  });
  return [...shown, ...more(groups.length - room.rows, "warning")];
}

function alsoIn(others: (Failure | Warning)[]): Phrase {
  const names = others.slice(0, MOST_NAMED).map(({ workload }) => code(workload ?? ""));
  return say`Also in ${join(names, ", ")}${others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : ""}`;
}

function warningLine({ code: name, message: text, workload }: Warning, { workloads }: Report): Block {
  const said = message(text);
  const unnamed = workload !== undefined && workloads.length > 1 && !said.some((span) => span.text === workload);
  return status("warning", say`${strong(code(name))}${unnamed ? say` in ${code(workload)}` : ""}: ${said}`);
}

function more(count: number, noun: string): Block[] {
  return count > 0 ? [paragraph(quiet(`And ${plural(count, `more ${noun}`)}.`))] : [];
}
