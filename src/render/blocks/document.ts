// What a view says, apart from how it is drawn. The terminal, the comment and the page all draw these blocks.
import type { Side } from "../../model/change.js";
import { clip, printable } from "./characters.js";
import { formatCount } from "./numbers.js";

export type Tone = "good" | "bad" | "warning" | "quiet";

/** Where a span leads: to a line of source, or to a function. */
export type Place = { workload: string; file: string | null } & ({ side: Side; line: number } | { function: string });

/** Each view has its own addresses, and gives null for a place that it cannot link to. */
export type UrlOf = (place: Place) => string | null;

export interface Span {
  text: string;
  code?: boolean;
  strong?: boolean;
  tone?: Tone;
  place?: Place;
  /** A bar's length on each side, from 0 to 1. `text` draws the same in characters. */
  bar?: { base: number; head: number };
}

export type Phrase = Span[];
export type Words = string | Span | Phrase;

export interface Table {
  kind: "table";
  columns: { title: Phrase; numeric: boolean }[];
  rows: Phrase[][];
}

/** A line of a hot-line diff. A `header` starts a hunk, a `note` explains the line above, and `rest` counts those left out. */
export interface DiffLine {
  role: "header" | "removed" | "added" | "kept" | "note" | "rest";
  count: string;
  text: string;
}

export type Status = "pass" | "grew" | "fail" | "accepted" | "error" | "warning" | "measured";

export type Block =
  | Table
  | { kind: "status"; status: Status; phrase: Phrase }
  | { kind: "heading"; phrase: Phrase }
  /** `links` follow the phrase in a view that can link to source. */
  | { kind: "paragraph"; phrase: Phrase; links?: Span[] }
  | { kind: "list"; items: Phrase[] }
  | { kind: "diff"; lines: DiffLine[] }
  | { kind: "verbatim"; lines: string[] }
  /** A terminal cannot fold: it shows the blocks of an `essential` fold, and leaves out any other. */
  | { kind: "fold"; title: Phrase; blocks: Block[]; essential: boolean };

/** How much a view shows before the rest becomes one counted row. */
export interface Room {
  rows: number;
  /** Workloads whose details are given. */
  workloads: number;
  /** Rows of cases, in each fold. */
  cases: number;
  functions: number;
  lines: number;
  /** Lines of text for the functions that are shown with their diffs, all together. */
  screen?: number;
  /** For a view that cannot fold: a cause that several workloads share is told once. */
  terse?: boolean;
  /** For a view with no limit: a variant is shown even where it agrees with the default build. */
  tellsAll?: boolean;
}

const NAME_LENGTH = 120;
const MESSAGE_LENGTH = 2000;

export function phrase(words: Words): Phrase {
  if (typeof words === "string") return words === "" ? [] : [{ text: printable(words) }];
  return Array.isArray(words) ? words : [words];
}

/** A template whose values keep their style: say`in ${code(name)}`. */
export function say(texts: TemplateStringsArray, ...values: Words[]): Phrase {
  return texts.flatMap((text, index) => [...phrase(text), ...phrase(values[index] ?? "")]);
}

/** Joins the parts that are not empty. */
export function join(parts: Words[], separator: string): Phrase {
  const present = parts.map(phrase).filter((part) => part.length > 0);
  return present.flatMap((part, index) => (index === 0 ? part : [{ text: separator }, ...part]));
}

/** As in "a, b and 7 more". */
export function firstFew<Item>(items: Item[], most: number, show: (item: Item) => Words): Phrase {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : "";
  return say`${join(items.slice(0, most).map(show), ", ")}${more}`;
}

export const code = (text: string, length = NAME_LENGTH): Span => ({ text: printable(clip(text, length)), code: true });
export const strong = (words: Words): Phrase => phrase(words).map((span) => ({ ...span, strong: true }));
export const toned = (words: Words, tone: Tone): Phrase => phrase(words).map((span) => ({ ...span, tone }));
export const quiet = (words: Words): Phrase => toned(words, "quiet");
export const plainText = (words: Phrase): string => words.map(({ text }) => text).join("");

export function lineLink(
  label: string,
  workload: string,
  file: string,
  line: number | null,
  side: Side = "head",
): Span {
  return line && !file.startsWith("<") ? { ...code(label), place: { workload, file, side, line } } : code(label);
}

export function functionLink(name: string, workload: string, file: string | null): Span {
  return { ...code(name), place: { workload, file, function: name } };
}

/** A name that reads as a word of the sentence, such as a unit's. */
export const word = (text: string): string => clip(text, 40);

/** A warning's or a failure's text, whose backticks mark code. */
export function message(text: string): Phrase {
  const parts = clip(text, MESSAGE_LENGTH).split(/`([^`]*)`/);
  return parts.flatMap((part, index) => (index % 2 === 1 ? code(part || '""', MESSAGE_LENGTH) : phrase(part)));
}

/** A paragraph's phrase, and after it those of its links that lead somewhere. */
export function withLinks(words: Phrase, links: Span[] = [], urlOf?: UrlOf): Phrase {
  const leading = links.filter(({ place }) => place && urlOf?.(place));
  return join([words, join(leading, " ")], " · ");
}

export const paragraph = (words: Words): Block => ({ kind: "paragraph", phrase: phrase(words) });
export const heading = (words: Words): Block => ({ kind: "heading", phrase: phrase(words) });
export const status = (value: Status, words: Words): Block => ({
  kind: "status",
  status: value,
  phrase: phrase(words),
});

/** No fold where there is nothing to hold. */
export function fold(title: Words, blocks: Block[], { essential = false } = {}): Block[] {
  return blocks.length === 0 ? [] : [{ kind: "fold", title: phrase(title), blocks, essential }];
}
