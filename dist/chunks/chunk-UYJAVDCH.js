import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  clip,
  printable
} from "./chunk-AO3YYM4D.js";
import {
  MISSING,
  formatCount,
  formatPercent,
  maximum,
  orMissing,
  signed
} from "./chunk-KOU3D366.js";
import {
  change,
  percentOf
} from "./chunk-FVMYYQIV.js";
import {
  sum
} from "./chunk-Q2GDFJVG.js";

// src/render/blocks/document.ts
var NAME_LENGTH = 120;
var MESSAGE_LENGTH = 2e3;
function phrase(words) {
  if (typeof words === "string") return words === "" ? [] : [{ text: printable(words) }];
  return Array.isArray(words) ? words : [words];
}
function say(texts, ...values) {
  return texts.flatMap((text, index) => [...phrase(text), ...phrase(values[index] ?? "")]);
}
function join(parts, separator) {
  const present = parts.map(phrase).filter((part) => part.length > 0);
  return present.flatMap((part, index) => index === 0 ? part : [{ text: separator }, ...part]);
}
function firstFew(items, most, show) {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : "";
  return say`${join(items.slice(0, most).map(show), ", ")}${more}`;
}
var code = (text, length = NAME_LENGTH) => ({ text: printable(clip(text, length)), code: true });
var strong = (words) => phrase(words).map((span) => ({ ...span, strong: true }));
var toned = (words, tone) => phrase(words).map((span) => ({ ...span, tone }));
var quiet = (words) => toned(words, "quiet");
var plainText = (words) => words.map(({ text }) => text).join("");
function lineLink(label, workload, file, line, side = "head") {
  return line && !file.startsWith("<") ? { ...code(label), place: { workload, file, side, line } } : code(label);
}
function functionLink(name, workload, file) {
  return { ...code(name), place: { workload, file, function: name } };
}
var word = (text) => clip(text, 40);
function message(text) {
  const parts = clip(text, MESSAGE_LENGTH).split(/`([^`]*)`/);
  return parts.flatMap((part, index) => index % 2 === 1 ? code(part || '""', MESSAGE_LENGTH) : phrase(part));
}
function withLinks(words, links = [], urlOf) {
  const leading = links.filter(({ place }) => place && urlOf?.(place));
  return join([words, join(leading, " ")], " \xB7 ");
}
var paragraph = (words) => ({ kind: "paragraph", phrase: phrase(words) });
var heading = (words) => ({ kind: "heading", phrase: phrase(words) });
var status = (value, words) => ({
  kind: "status",
  status: value,
  phrase: phrase(words)
});
function fold(title, blocks, { essential = false } = {}) {
  return blocks.length === 0 ? [] : [{ kind: "fold", title: phrase(title), blocks, essential }];
}

// src/render/blocks/table.ts
var BAR_WIDTH = 20;
function table(rows, columns, tail) {
  if (rows.length === 0) return [];
  const shown = tail && rows.length > tail.after + 1 ? rows.slice(0, tail.after) : rows;
  const cells = shown.map((row) => columns.map(({ cell }) => phrase(cell(row))));
  const used = columns.map((_, index) => index === 0 || cells.some((row) => row[index]?.length));
  if (tail && shown !== rows) cells.push(tailRow(rows.slice(shown.length), columns, tail));
  const keep = (values) => values.filter((_, index) => used[index]);
  const titles = columns.map(({ title, numeric = false }) => ({ title: phrase(title), numeric }));
  return [{ kind: "table", columns: keep(titles), rows: cells.map(keep) }];
}
function tailRow(rest, columns, { noun = "rows", total }) {
  const row = total?.(rest);
  return columns.map(({ cell, numeric }, index) => {
    if (index === 0) return quiet(`${formatCount(rest.length)} more ${noun}`);
    return row && numeric ? phrase(cell(row)) : [];
  });
}
function totalOf(values) {
  const side = (name) => values.every((value) => value[name] === null) ? null : sum(values.map((value) => value[name]));
  return change(side("base"), side("head"));
}
function byDirection(words, delta) {
  return delta ? toned(words, delta > 0 ? "bad" : "good") : quiet(words);
}
function signedCell(delta) {
  return delta == null ? [] : byDirection(signed(delta), delta);
}
function deltaCell(value, format = formatCount, { strong: strong2 = false } = {}) {
  const { delta } = value;
  if (delta === null) return [];
  if (delta === 0) return quiet("0");
  const percent = percentOf(value);
  const share = percent === null ? "" : ` (${signed(percent, formatPercent)})`;
  return byDirection(say`${{ text: signed(delta, format), strong: strong2 }}${share}`, delta);
}
function changeColumns(changeOf, formatOf = () => formatCount) {
  const base = (row) => orMissing(changeOf(row).base, formatOf(row)).replace(MISSING, "");
  return [
    { title: "Base", numeric: true, cell: base },
    { title: "Head", numeric: true, cell: (row) => orMissing(changeOf(row).head, formatOf(row)) },
    { title: "Change", numeric: true, cell: (row) => deltaCell(changeOf(row), formatOf(row)) }
  ];
}
function barColumn(title, rows, changeOf) {
  const longest = maximum(rows.flatMap((row) => [changeOf(row).base, changeOf(row).head]));
  return { title, cell: (row) => bar(changeOf(row), longest) };
}
function bar({ base, head }, longest) {
  if (head === null || longest <= 0) return "";
  const fraction = (value) => Math.min(Math.max(value / longest, 0), 1);
  const lengths = { base: fraction(base ?? head), head: fraction(head) };
  const [before, after] = [Math.round(lengths.base * BAR_WIDTH), Math.round(lengths.head * BAR_WIDTH)];
  const shared = "\u2588".repeat(Math.min(before, after)) || "\u258F";
  const text = shared + (after > before ? "+" : "\u2212").repeat(Math.abs(after - before));
  return { text, code: true, bar: lengths };
}

// src/render/blocks/diff-lines.ts
var MARKS = { removed: "-", added: "+", kept: " ", note: " ", rest: " " };
var LEADS = { note: "\u21B3 ", rest: "\u2026 " };
var wording = ({ role, text }) => (LEADS[role] ?? "") + text;
function alignedDiff(lines) {
  const width = maximum(lines.map(({ count }) => count.length));
  return lines.map((line) => {
    const { role, count, text } = line;
    if (role === "header") return { role, text };
    return { role, text: `${MARKS[role]} ${count.padStart(width)}   ${wording(line)}`.trimEnd() };
  });
}

export {
  phrase,
  say,
  join,
  firstFew,
  code,
  strong,
  toned,
  quiet,
  plainText,
  lineLink,
  functionLink,
  word,
  message,
  withLinks,
  paragraph,
  heading,
  status,
  fold,
  table,
  totalOf,
  byDirection,
  signedCell,
  deltaCell,
  changeColumns,
  barColumn,
  wording,
  alignedDiff
};
