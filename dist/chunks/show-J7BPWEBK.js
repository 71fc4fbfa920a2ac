import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  chooseWorkload
} from "./chunk-WWEPZHGI.js";
import {
  readReport
} from "./chunk-IXFRPZK6.js";
import "./chunk-TGXOT7UR.js";
import {
  terminalText
} from "./chunk-7PYWV3F7.js";
import {
  closest
} from "./chunk-G5NJEURJ.js";
import {
  NO_ASSEMBLY,
  Sheet,
  listedFiles,
  nameOf,
  pathOf
} from "./chunk-O5ZDQZZH.js";
import "./chunk-7TEWU7YJ.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-22VX2AX4.js";
import "./chunk-MMOLIC4V.js";
import {
  code,
  deltaCell,
  functionLink,
  heading,
  join,
  paragraph,
  quiet,
  say,
  signedCell,
  strong,
  table,
  toned
} from "./chunk-UYJAVDCH.js";
import {
  clip,
  expandTabs,
  quoted
} from "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import {
  formatBoth,
  formatCount,
  orMissing,
  plural
} from "./chunk-KOU3D366.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import {
  SIDES,
  mapSides
} from "./chunk-FVMYYQIV.js";
import {
  largest
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";

// src/render/sections/functions.ts
var ROOM = { rows: 5e3, workloads: 1, cases: 0, functions: 1, lines: 80 };
var TAIL = { after: ROOM.rows, noun: "functions" };
function callTables(workload, { name, file }) {
  const callers = workload.calls.filter((call) => call.callee === name && call.calleeFile === file);
  const callees = workload.calls.filter((call) => call.caller === name && call.callerFile === file);
  const noCalls = say`Calls are counted for workloads that moved, or with ${code("--explain always")}.`;
  return [
    ...calls("Caller", callers, ({ caller, callerFile }) => functionLink(caller, workload.name, callerFile)),
    ...calls("Callee", callees, ({ callee, calleeFile }) => functionLink(callee, workload.name, calleeFile)),
    ...workload.explained ? [] : [paragraph(quiet(noCalls))]
  ];
}
function calls(title, rows, cell) {
  return table(
    rows.toSorted((a, b) => (b.instructions.head ?? 0) - (a.instructions.head ?? 0)),
    [
      { title, cell },
      { title: "Calls", numeric: true, cell: callCount },
      { title: "Inclusive", numeric: true, cell: (row) => orMissing(row.instructions.head) },
      { title: "Change", numeric: true, cell: (row) => signedCell(row.instructions.delta) }
    ],
    TAIL
  );
}
function callCount({ calls: count, inlined }) {
  const called = count.base || count.head ? formatBoth(count, formatCount) : "";
  return inlined ? join([called, quiet("inlined")], ", ") : formatBoth(count, formatCount);
}

// src/render/show/source-table.ts
var LONGEST_TEXT = 200;
var GAP = { label: "", counts: { base: null, head: null }, delta: 0, text: quiet("\u2026") };
function sourceTable(rows, options) {
  const { sides, asm, withFiles } = options;
  const isCompared = sides.length > 1;
  const lines = rows.flatMap((one, index) => [
    ...withFiles || one.row - 1 === (rows[index - 1]?.row ?? one.row - 1) ? [] : [GAP],
    ...sourceLines(one, options),
    ...asm ? (one.sheet.assembly(one.row) ?? []).map((instruction) => instructionLine(instruction, isCompared)) : []
  ]);
  const counts = sides.map(
    (side) => ({
      title: isCompared ? { base: "Base", head: "Head" }[side] : "Instructions",
      numeric: true,
      cell: ({ counts: { [side]: count } }) => count === null ? "" : count ? formatCount(count) : quiet(".")
    })
  );
  const columns = [
    { title: "Line", numeric: !withFiles, cell: ({ label }) => label },
    ...counts,
    { title: "Change", numeric: true, cell: ({ delta }) => isCompared && delta ? signedCell(delta) : "" },
    { title: "  Source", cell: ({ text }) => text }
  ];
  const lacksAssembly = asm && rows.some(({ sheet, row }) => sheet.assembly(row) === null);
  const advice = `${NO_ASSEMBLY} Run it again with --explain always, or with --only for one workload.`;
  return [...table(lines, columns), ...lacksAssembly ? [paragraph(advice)] : []];
}
function sourceLines({ sheet, row, isMarked }, { sides, withFiles }) {
  const [base, head] = [sides.length > 1 ? sheet.number("base", row) : 0, sheet.number("head", row)];
  const textOf = (side) => clip(expandTabs(withFiles ? sheet.text(side, row).trim() : sheet.text(side, row)), LONGEST_TEXT);
  const place = withFiles ? `${nameOf(sheet.file.source)}:${head}` : String(head);
  const label = isMarked ? strong(`> ${place}`) : place;
  const [before, after, delta] = [base ? sheet.count("base", row) : null, sheet.count("head", row), sheet.delta(row)];
  const isSame = sides.length === 1 || base && head && sheet.text("base", row) === sheet.text("head", row);
  if (isSame || withFiles)
    return [{ label, counts: { base: before, head: after }, delta, text: `${isSame ? " " : "+"} ${textOf("head")}` }];
  const removed = { label: quiet(String(base)), counts: { base: before, head: null }, delta: head ? 0 : delta };
  const added = { label, counts: { base: null, head: after }, delta };
  return [
    ...base ? [{ ...removed, text: toned(`- ${textOf("base")}`, "bad") }] : [],
    ...head ? [{ ...added, text: toned(`+ ${textOf("head")}`, "good") }] : []
  ];
}
function instructionLine({ base, head }, isCompared) {
  const sign = !isCompared || base && head ? " " : base ? "-" : "+";
  const text = `${sign}       \u2502 ${clip((head ?? base)?.text ?? "", LONGEST_TEXT)}`;
  return {
    label: "",
    counts: { base: base?.count ?? null, head: head?.count ?? null },
    delta: (head?.count ?? 0) - (base?.count ?? 0),
    text: toned(text, { " ": "quiet", "-": "bad", "+": "good" }[sign])
  };
}

// src/render/listings/places.ts
function findSheets(sheets, typed) {
  const path = typed.replace(/^(\.\.?\/)+/, "");
  const fits = (test) => sheets.filter(({ file }) => test(nameOf(file.source)));
  const ways = [
    (name) => name === path,
    (name) => name.endsWith(`/${path}`),
    (name) => path.startsWith("/") && path.endsWith(`/${name}`)
  ];
  return ways.map(fits).find(({ length }) => length > 0) ?? [];
}
function lengthOf({ alignment: { lines }, file }) {
  return lines[file.source.headPath === null ? "base" : "head"].length;
}

// src/render/show/target.ts
var MOST_NAMED = 5;
function findTarget(wanted, { profile, name: workload }, sheets) {
  const exact = profile.filter(({ name }) => name === wanted);
  const named = exact.length > 0 ? exact : profile.filter(({ name }) => `::${bare(name)}`.endsWith(`::${bare(wanted)}`));
  if (named.length > 0) return { functions: named };
  const [, path = wanted, digits] = /^(.+?):(\d+)(?::\d+)?:?$/.exec(wanted) ?? [];
  const [sheet, ...others] = findSheets(sheets, path);
  const paths = (some) => some.map(({ file }) => nameOf(file.source));
  if (!sheet) {
    const known = [
      ...profile.map(({ name }) => bare(name)),
      ...paths(sheets).flatMap((one) => [one, one.replace(/.*\//, "")])
    ];
    const like = closest(path, known);
    const advice = like ? `Did you mean ${quoted(like)}?` : "`hotline show` alone lists the hottest lines.";
    throw new HotlineError(`No function or file ${quoted(path)} ran in ${quoted(workload)}. ${advice}`);
  }
  if (others.length > 0) {
    const choices = paths([sheet, ...others]).slice(0, MOST_NAMED).map(quoted);
    throw new HotlineError(`${quoted(path)} fits several files. Give one of ${choices.join(", ")}.`);
  }
  const line = digits === void 0 ? null : Number(digits);
  if (line !== null && (line < 1 || line > lengthOf(sheet)))
    throw new HotlineError(`${quoted(path)} has ${plural(lengthOf(sheet), "line")}, so there is no line ${digits}.`);
  return { sheet, line };
}
function bare(name) {
  return name.replace(/(?<!operator)\((?:[^()]|\([^()]*\))*\)( const)?$/, "");
}

// src/render/show/show.ts
var MOST_HOTTEST = 20;
var CONTEXT = { line: 10, file: 2 };
var MOST_AROUND = 40;
function showBlocks(report, workload, wanted, asm) {
  const sheets = listedFiles(workload.listing, report.sources).map((file2) => new Sheet(file2, "instructions"));
  const sides = workload.status === "compared" ? [...SIDES] : ["head"];
  const table2 = (rows2, withFiles = false) => sourceTable(rows2, { sides, asm, withFiles });
  const { instructions } = workload.metrics;
  const title = heading(say`${code(workload.name)} ${formatBoth(instructions)} instructions`);
  if (wanted === void 0) return [title, ...table2(hottestLines(sheets), true)];
  const target = findTarget(wanted, workload, sheets);
  if ("functions" in target) {
    return [
      title,
      ...target.functions.flatMap((row) => {
        const sheet2 = sheets.find(({ file: file2 }) => nameOf(file2.source) === row.file);
        return [summary(row, workload), ...table2(sheet2 ? rowsOf(sheet2, row) : []), ...callTables(workload, row)];
      })
    ];
  }
  const { sheet, line } = target;
  const file = paragraph(strong(code(nameOf(sheet.file.source), Infinity)));
  if (line === null) return [title, file, ...table2(linesThatRan(sheet))];
  const side = pathOf(sheet.file.source, "head") === null ? "base" : "head";
  const at = sheet.rowOf(side, line);
  const holder = functionAround(workload, sheet, side, line);
  const rows = holder ? rowsOf(sheet, holder) : rowsBetween(sheet, at - CONTEXT.line, at + CONTEXT.line);
  const near = rows.filter(({ row }) => Math.abs(row - at) <= MOST_AROUND).map((one) => ({ ...one, isMarked: one.row === at }));
  return [
    title,
    holder ? summary(holder, workload) : file,
    ...table2(near),
    ...holder ? callTables(workload, holder) : []
  ];
}
function summary(row, { functions }) {
  const { name, file, extent, inclusive } = row;
  const [first] = extent?.head ?? extent?.base ?? [];
  const hosts = functions.find((moved) => moved.name === name && moved.file === file)?.inlinedInto ?? [];
  const figure = (value, words) => value ? join([`${formatBoth(value)} ${words}`, value.delta ? deltaCell(value) : ""], ", ") : "";
  const place = quiet(file === null ? "in a library" : `${file}${first ? `:${first}` : ""}`);
  const inlined = hosts.length > 0 ? say`inlined into ${join(
    hosts.map((host) => code(host)),
    ", "
  )}` : "";
  const parts = [
    say`${strong(code(name, Infinity))} ${place}`,
    inlined,
    figure(row, "of its own"),
    figure(inclusive, "inclusive")
  ];
  return paragraph(join(parts, " \xB7 "));
}
function hottestLines(sheets) {
  return sheets.flatMap((sheet) => sheet.linesThatRan()).sort((a, b) => b.weight - a.weight).slice(0, MOST_HOTTEST);
}
function functionAround({ profile }, sheet, side, line) {
  const holders = profile.filter(({ file, extent }) => {
    const [first = Infinity, last = 0] = extent?.[side] ?? [];
    return file === nameOf(sheet.file.source) && first <= line && line <= last;
  });
  return largest(holders, ({ extent }) => extent?.[side]?.[0] ?? 0);
}
function rowsOf(sheet, { extent, line }) {
  if (!extent) {
    const at = sheet.rowOf("head", line ?? 0);
    return at < 0 ? [] : rowsBetween(sheet, at - CONTEXT.line, at + CONTEXT.line);
  }
  const ranges = mapSides((side) => extent[side]?.map((end) => sheet.rowOf(side, end)) ?? []);
  const rows = SIDES.flatMap((side) => {
    const [first = 0, last = -1] = ranges[side];
    return rowsBetween(sheet, first, last).map(({ row }) => row);
  });
  return [...new Set(rows)].sort((a, b) => a - b).map((row) => ({ sheet, row }));
}
function linesThatRan(sheet) {
  const all = rowsBetween(sheet, 0, Infinity);
  const matters = (row) => sheet.isEdited(row) || SIDES.some((side) => sheet.count(side, row) > 0);
  return all.filter(
    ({ row }) => rowsBetween(sheet, row - CONTEXT.file, row + CONTEXT.file).some((near) => matters(near.row))
  );
}
function rowsBetween(sheet, first, last) {
  const [start, end] = [Math.max(first, 0), Math.min(last, sheet.alignment.length - 1)];
  return Array.from({ length: end - start + 1 }, (_, step) => ({ sheet, row: start + step }));
}

// src/commands/show.ts
async function show(path, target, options = {}) {
  const { workload, asm = false, color = false, columns } = options;
  const report = await readReport(path);
  const blocks = showBlocks(report, chooseWorkload(report, workload), target, asm);
  return terminalText(blocks, { color, columns: columns || Infinity });
}
export {
  show
};
