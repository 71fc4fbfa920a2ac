import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  alignedDiff,
  barColumn,
  byDirection,
  changeColumns,
  code,
  deltaCell,
  firstFew,
  fold,
  functionLink,
  heading,
  join,
  lineLink,
  message,
  paragraph,
  phrase,
  plainText,
  quiet,
  say,
  signedCell,
  status,
  strong,
  table,
  toned,
  totalOf,
  withLinks,
  word
} from "./chunk-UYJAVDCH.js";
import {
  capitalised,
  clip,
  escapeHtml,
  expandTabs,
  lastLines,
  printable
} from "./chunk-AO3YYM4D.js";
import {
  formatAllowance,
  formatBoth,
  formatBytes,
  formatCount,
  formatGrowth,
  formatGrowthLimit,
  formatOf,
  formatRate,
  formatSeconds,
  formatShare,
  labelOf,
  maximum,
  orMissing,
  plural,
  shortCommit,
  signed
} from "./chunk-KOU3D366.js";
import {
  growthOf,
  isCompared,
  isFirmware,
  totalWithLibraries
} from "./chunk-CSXVO7SX.js";
import {
  isHeader,
  isStringRoutine
} from "./chunk-AOSYDMUZ.js";
import {
  SIDES,
  byMagnitude,
  change,
  percentOf
} from "./chunk-FVMYYQIV.js";
import {
  addTo,
  byText,
  groupBy,
  largest,
  sum,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  NO_VALGRIND,
  weightOf
} from "./chunk-S4DYVDKI.js";
import {
  MEMORY_METRICS,
  METRIC_NAMES,
  SIMULATED_METRICS,
  isSampled,
  isSizeMetric,
  isTestList,
  reportedName,
  sizeName
} from "./chunk-CRB4V5JH.js";

// src/render/movement.ts
var UNSTABLE_MEMORY = 0.1;
function instructionsMoved({ metrics, layoutDelta, spread }) {
  const { delta } = metrics.instructions;
  return delta !== null && Math.abs(delta - layoutDelta) > spread;
}
function withinDoubt(workloads) {
  const differing = workloads.filter(({ metrics }) => metrics.instructions.delta);
  if (differing.length === 0) return "unchanged";
  const layoutOnly = differing.every(({ spread }) => spread === 0);
  return layoutOnly ? "moved only with data layout" : "within the spread of repeat runs";
}
function movedMemory({ metrics, instability }) {
  return MEMORY_METRICS.filter((name) => {
    const { base, delta } = metrics[name] ?? {};
    const widths = SIDES.map((side) => {
      const range = instability?.ranges[side][name];
      if (range) return range.max - range.min;
      return instability ? UNSTABLE_MEMORY * (base ?? 0) : 0;
    });
    return Math.abs(delta ?? 0) > Math.max(...widths);
  });
}
function isUnchanged(workload) {
  const { status: status2, metrics, functions, timing } = workload;
  if (movedMemory(workload).length > 0) return false;
  if (status2 !== "compared" || functions.length > 0 || timing?.significant) return false;
  return !metrics.instructions.delta && !metrics.ownInstructions.delta && !simulationMoved(metrics);
}
function simulationMoved(metrics) {
  return SIMULATED_METRICS.some((name) => metrics[name]?.delta);
}
function bytesMoved(size) {
  const { text, data, bss, total, flash, ram, regions = [], sections } = size;
  const figures2 = [text, data, bss, total, flash, ram, ...regions, ...isFirmware(size) ? sections : []];
  return figures2.some((figure) => figure?.base !== figure?.head);
}
function sizeMoved(size) {
  const { frames = [], types = [], deepest } = size;
  return bytesMoved(size) || types.length > 0 || frames.some(({ delta }) => delta) || Boolean(deepest?.delta);
}
function movedNothing(report) {
  const { verdict: verdict2, workloads, sizes, budgets, reach } = report;
  if (reach?.missed.length) return false;
  const isSure = verdict2 === "pass" && comparedAnything(report) && budgets.every(({ doubt }) => doubt === void 0);
  return isSure && workloads.every(isUnchanged) && !sizes.some(sizeMoved);
}
function comparedAnything({ workloads, sizes }) {
  return workloads.some(({ status: status2 }) => status2 === "compared") || sizes.some(({ total }) => total.delta !== null);
}
function changedWorkloads({ workloads, budgets }) {
  const broken = new Set(budgets.filter((check) => check.broken).map((check) => check.subject));
  const over = ({ name }) => Number(broken.has(name));
  const growth = (workload) => instructionsMoved(workload) ? Math.abs(percentOf(workload.metrics.instructions) ?? 0) : 0;
  return workloads.filter((workload) => workload.status === "compared" && !isUnchanged(workload)).sort((a, b) => over(b) - over(a) || growth(b) - growth(a));
}
function growthRange(workloads) {
  const ranked = workloads.map(({ metrics }) => metrics.instructions).sort((a, b) => (percentOf(a) ?? 0) - (percentOf(b) ?? 0));
  return [...new Set([ranked[0], ranked.at(-1)].flatMap((value) => value ? formatGrowth(value) : []))].join(" to ");
}

// src/render/sections/cases.ts
var OPEN_CASES = 5;
var MOST_CAUSES = 3;
var MOST_NAMED = 3;
var isCase = (workload) => workload.case !== void 0;
function withCausesOnce(workloads) {
  const groups = groupBy(workloads.filter(isCase), ({ status: status2, functions }) => `${status2} ${functions[0]?.name}`);
  const told = new Map([...groups.values()].slice(0, MOST_CAUSES).map((same) => [same[0], same.length - 1]));
  return workloads.filter((workload) => !isCase(workload) || told.has(workload)).map((workload) => ({ workload, alike: workload.functions.length > 0 ? told.get(workload) ?? 0 : 0 }));
}
function addedAndDropped({ workloads }) {
  return {
    added: workloads.filter(({ added }) => added),
    dropped: workloads.filter((workload) => isCase(workload) && workload.status === "removed")
  };
}
function caseChanges(report) {
  const { added, dropped } = addedAndDropped(report);
  const sentence2 = (cases2, noun) => {
    const names = firstFew(cases2, MOST_NAMED, ({ name }) => code(name));
    return cases2.length > 0 ? say`${plural(cases2.length, noun)}: ${names}.` : [];
  };
  const both = join([sentence2(added, "new case"), sentence2(dropped, "dropped case")], " ");
  return both.length > 0 ? [paragraph(both)] : [];
}

// src/render/sections/budgets.ts
function budgetName({ kind, limit, metric }) {
  const allowance = formatGrowthLimit(limit, metric);
  if (limit.ceiling !== void 0 && (kind === "ceiling" || allowance === "")) {
    return `ceiling of ${formatAllowance(limit.ceiling, metric)}`;
  }
  return `${allowance}${kind === "drift" ? " drift" : ""} budget`;
}
function budgetFigure({ kind, metric, value, limit }) {
  const [label, format] = [kind === "overhead" ? "overhead" : labelOf(metric), formatOf(metric)];
  if (kind === "ceiling") return `${label} ${orMissing(value.head, format)}`;
  const isInBytes = format === formatBytes && limit.percent === void 0;
  return `${label} ${isInBytes ? signed(value.delta ?? 0, format) : formatGrowth(value, format)}`;
}
function sinceWhen({ since }) {
  return since === null ? "" : say` since ${revision(since)}`;
}
function measured(check) {
  const against = check.kind === "overhead" ? " against the default build" : "";
  return say`${budgetFigure(check)}${against}${sinceWhen(check)}`;
}
var revision = (name) => code(/^[0-9a-f]{40,}$/.test(name) ? name.slice(0, 7) : name);
var excess = (check) => formatOf(check.metric)(check.excess);
var onInstructions = ({ kind, metric }) => kind === "growth" && metric === "instructions";
function budgetColumn({ budgets }) {
  const broken = new Map(
    budgets.filter((check) => check.broken && onInstructions(check)).map((check) => [check.subject, check])
  );
  const cell = ({ name }) => {
    const check = broken.get(name);
    return check ? toned(`${excess(check)} over ${formatGrowthLimit(check.limit, check.metric)}`, "bad") : "";
  };
  return { title: "Budget", numeric: true, cell };
}
function brokenBudgets({ budgets }, room) {
  const broken = budgets.filter((check) => check.broken && !onInstructions(check));
  if (broken.length === 0) return [];
  const items = broken.slice(0, room.rows).map((check) => {
    const over = toned(strong(`${excess(check)} over`), "bad");
    return say`${code(check.subject)}: ${measured(check)}, ${over} the ${budgetName(check)}`;
  });
  if (broken.length > items.length) items.push(quiet(plural(broken.length - items.length, "more broken budget")));
  return [{ kind: "list", items }];
}
function allBudgets({ budgets, workloads }, room) {
  const result = (check) => {
    if (check.broken) return toned(`${excess(check)} over`, "bad");
    return check.doubt === void 0 ? toned("kept", "good") : toned("not checked", "warning");
  };
  return table(
    budgets.toSorted((a, b) => Number(b.broken) - Number(a.broken)),
    [
      { title: "Checked", cell: ({ subject }) => code(subject) },
      { title: "Measured", cell: measured },
      { title: "Against", cell: budgetName },
      { title: "Result", cell: result }
    ],
    { after: workloads.some(isCase) ? Math.min(room.rows, room.cases) : room.rows, noun: "budgets" }
  );
}

// src/render/sections/hunks.ts
var HUNK_GAP = 3;
var LEAST_DIVISOR = 6;
function hunksOf(rows, room) {
  const shown = chosen(rows, room);
  const placed = shown.map((row) => ({ row, at: positionOf(row, rows) }));
  placed.sort((a, b) => byText(a.row.file, b.row.file) || a.at - b.at || (a.row.baseLine ?? 0) - (b.row.baseLine ?? 0));
  const hunks = [];
  placed.forEach(({ row, at }, index) => {
    const last = placed[index - 1];
    const near = last?.row.file === row.file && last.row.defines === row.defines && at - last.at <= HUNK_GAP;
    if (near) hunks.at(-1)?.push(row);
    else hunks.push([row]);
  });
  const weights = new Map(rows.map((row, index) => [row, moveOf(userOf(rows, index))]));
  const weightOf2 = (hunk) => maximum(hunk.map((row) => weights.get(row) ?? 0));
  const has = (hunk, test) => Number(hunk.some(test));
  const isDefinition = ({ defines }) => defines !== null;
  return hunks.sort(
    (a, b) => weightOf2(b) - weightOf2(a) || has(b, isDefinition) - has(a, isDefinition) || has(b, ({ edited }) => edited) - has(a, ({ edited }) => edited)
  );
}
function userOf(rows, index) {
  let at = index;
  while (rows[at]?.defines !== null && at < rows.length - 1) at++;
  return rows[at];
}
function chosen(rows, room) {
  const byMove = (a, b) => moveOf(b) - moveOf(a);
  const traded = tradingPlaces(rows);
  const counted = rows.filter((row) => row.defines === null && !traded.has(row)).sort(byMove);
  const least = maximum(counted.map(moveOf)) / Math.max(room.lines, LEAST_DIVISOR);
  const third = Math.ceil(room.lines / 3);
  const isRewritten = ({ edited: edited2, uses: uses2, text, baseText }) => edited2 && (uses2 === null || text !== baseText);
  const hasRun = (row) => Boolean(row.base || row.head || moveOf(row));
  const all = counted.filter(isRewritten);
  const rewritten = [...all.filter(hasRun), ...all.filter((row) => !hasRun(row)).slice(0, 2 * third)];
  const uses = uniqueBy(
    counted.filter((row) => row.edited && !isRewritten(row)),
    ({ text }) => text?.trim()
  ).filter((row, index) => moveOf(row) >= least || index === 0 && rewritten.length === 0).slice(0, third);
  const others = counted.filter((row) => !row.edited && moveOf(row) >= least);
  const [first, ...edited] = [...rewritten, ...uses];
  const shown = first ? [first, ...[...edited, ...others].sort(byMove).slice(0, room.lines - 1)] : others.slice(0, Math.ceil(room.lines / 2));
  const used = new Set(shown.map((row) => row.uses));
  const definitions = rows.filter(
    (row, index) => row.defines !== null && (used.has(row.defines) || used.has(userOf(rows, index).uses))
  );
  return [...definitions.slice(0, room.lines), ...shown];
}
function tradingPlaces(rows) {
  const plain = rows.filter((row) => !row.edited && moveOf(row) === Math.abs(row.delta ?? 0));
  const alike = [...groupBy(plain, moveOf).values()];
  const traded = alike.filter((pair) => pair.length === 2 && sum(pair.map(({ delta }) => delta)) === 0).flat();
  return new Set(traded.length < rows.length ? traded : []);
}
function moveOf({ delta, beneath: beneath2 = 0, metrics }) {
  const moves = [delta, (delta ?? 0) + beneath2, metrics?.estimatedCycles?.delta, metrics?.mispredictions?.delta];
  return maximum(moves.map((move) => Math.abs(move ?? 0)));
}
function positionOf({ file, line, baseLine }, rows) {
  if (line !== null || baseLine === null) return line ?? 0;
  const kept = rows.flatMap(
    (row) => row.file === file && row.line !== null && row.baseLine !== null ? { line: row.line, offset: row.baseLine - baseLine } : []
  );
  const nearest = (sign) => largest(
    kept.filter(({ offset }) => offset * sign > 0),
    ({ offset }) => -Math.abs(offset)
  );
  const [above, below] = [nearest(-1), nearest(1)];
  if (above) return Math.min(above.line - above.offset, below?.line ?? Infinity) - 0.5;
  return below ? below.line - below.offset + 0.5 : baseLine - 0.5;
}

// src/render/sections/hot-lines.ts
var TEXT_LENGTH = 160;
var NAME_LENGTH = 80;
var MOST_CHARGES = 3;
var LEAST_EVENTS = 10;
var METRICS_A_LINE = 3;
var numberOf = (row) => row.line ?? row.baseLine ?? 0;
var note = (text) => ({ role: "note", count: "", text: printable(text) });
function hotLines(rows, room) {
  const hunks = hunksOf(rows, room);
  const shown = new Set(hunks.flat());
  const rest = rows.filter((row) => !shown.has(row));
  const lines = hunks.flatMap(hunkLines);
  if (rest.length === 0) return lines;
  const moved = sum(rest.map(({ delta }) => delta));
  return [
    ...lines,
    {
      role: "rest",
      count: "",
      text: `${moved === 0 ? "" : `${signed(moved)} in `}${plural(rest.length, "more line")}`
    }
  ];
}
function movedLinesDiff(lines, room) {
  const rows = lines.map((line) => ({ ...line, defines: null, uses: null, library: [] }));
  return rows.length > 0 ? [{ kind: "diff", lines: hotLines(rows, room) }] : [];
}
function hunkLines(hunk) {
  const [first] = hunk;
  if (!first) return [];
  const number = numberOf(hunk.find(({ line }) => line !== null) ?? first);
  const side = hunk.every(({ line }) => line === null) && first.baseLine !== null ? " in base" : "";
  const subject = first.defines === null ? "" : ` definition of ${clip(first.defines, NAME_LENGTH)}`;
  const header = `@@ ${clip(first.file, TEXT_LENGTH)}${number > 0 ? `:${number}` : ""}${side} @@${subject}`;
  const texts = hunk.flatMap(({ text, baseText }) => [text ?? "", baseText ?? ""]).map(tidy);
  const indent = Math.min(...texts.filter((text) => text !== "").map((text) => text.length - text.trimStart().length));
  const show = (text) => clip(tidy(text).slice(indent), TEXT_LENGTH);
  return [
    { role: "header", count: "", text: printable(header) },
    ...hunk.flatMap((row) => [...sourceLines(row, show), ...notes(row)])
  ];
}
var tidy = (text) => printable(expandTabs(clip(text, 4 * TEXT_LENGTH))).trimEnd();
function sourceLines(row, show) {
  const { text, baseText } = row;
  const count = (value) => value ? formatCount(value) : ".";
  if (text === null && baseText === null) return [{ role: "kept", count: formatBoth(row), text: "(no source)" }];
  if (text !== null && baseText !== null && (!row.edited || text.trim() === baseText.trim())) {
    return [{ role: "kept", count: row.base || row.head ? formatBoth(row) : ".", text: show(text) }];
  }
  const lines = [];
  if (baseText !== null) lines.push({ role: "removed", count: count(row.base), text: show(baseText) });
  if (text !== null) lines.push({ role: "added", count: count(row.head), text: show(text) });
  return lines;
}
function notes(row) {
  const { uses, text, baseText } = row;
  const use = uses !== null && text === baseText ? [note(`uses ${clip(uses, NAME_LENGTH)}, which was edited`)] : [];
  return [...use, ...libraryNotes(row), ...metricNotes(row)];
}
function libraryNotes({ library }) {
  const charges = library.filter(({ delta, calls }) => delta || calls?.delta);
  const lines = charges.slice(0, MOST_CHARGES).map((charge) => note(`${signed(charge.delta ?? 0)} ${chargeText(charge)}`));
  const rest = charges.slice(MOST_CHARGES).map(({ delta }) => delta);
  return rest.length === 0 ? lines : [...lines, note(`${signed(sum(rest))} in ${plural(rest.length, "more library routine")}`)];
}
function metricNotes({ metrics }) {
  const moved = SIMULATED_METRICS.flatMap((name) => {
    const delta = metrics?.[name]?.delta ?? 0;
    return Math.abs(delta) < LEAST_EVENTS ? [] : `${labelOf(name)} ${signed(delta)}`;
  });
  const lines = [];
  while (moved.length > 0) lines.push(note(moved.splice(0, METRICS_A_LINE).join(", ")));
  return lines;
}
function chargeText({ name, calls }) {
  const where = `in ${clip(name, NAME_LENGTH)}`;
  if (!calls || calls.delta === null) return where;
  if (calls.delta === 0) return calls.head ? `${where}, still ${plural(calls.head, "call")}` : where;
  return `${where}, ${plural(Math.abs(calls.delta), calls.delta > 0 ? "new call" : "fewer call")}`;
}

// src/render/sections/memory.ts
var NOTABLE = 1;
var OPEN_LINES = 4;
var growthOf2 = ({ metrics }, name) => {
  const value = metrics[name];
  return value?.delta ? Math.abs(percentOf(value) ?? 100) : 0;
};
function notableMemory(workload) {
  const isAll = !workload.metrics.instructions.delta;
  const moved = movedMemory(workload).filter((name) => isAll || growthOf2(workload, name) >= NOTABLE);
  const isImplied = moved.includes("allocations") || moved.includes("peakHeapBytes");
  return moved.filter((name) => name !== "allocatedBytes" || !isImplied);
}
function figureOf({ metrics }, name) {
  const delta = metrics[name]?.delta ?? 0;
  if (name === "allocations") return plural(Math.abs(delta), `${delta > 0 ? "more" : "fewer"} allocation`);
  return `${labelOf(name)} ${signed(delta, formatBytes)}`;
}
function memoryFigures({ workloads }, { except } = {}) {
  return MEMORY_METRICS.flatMap((name) => {
    const moved = name === except ? [] : workloads.filter((workload) => notableMemory(workload).includes(name));
    const most = largest(moved, (workload) => growthOf2(workload, name));
    return most ? figureOf(most, name) : [];
  });
}
function memory(workload, room) {
  const moved = movedMemory(workload);
  const rows = (workload.status === "new" ? MEMORY_METRICS : moved).flatMap((name) => {
    const value = workload.metrics[name];
    return value ? { name, ...value } : [];
  });
  const figures2 = table(rows, [
    { title: "Memory", cell: ({ name }) => capitalised(labelOf(name)) },
    ...changeColumns(
      (row) => row,
      ({ name }) => formatOf(name)
    )
  ]);
  const linesOf = (name, lines) => {
    const diff = movedLinesDiff(workload.memory?.[name] ?? [], { ...room, lines });
    return diff.length > 0 ? [paragraph(strong(capitalised(figureOf(workload, name)))), ...diff] : [];
  };
  if (workload.status === "new") return fold("Memory", figures2, { essential: true });
  const open = notableMemory(workload);
  const lead = [open.find((name) => name !== "peakStackBytes"), open.find((name) => name === "peakStackBytes")];
  const folded = moved.filter((name) => !lead.includes(name));
  const title2 = join(["Memory", moved.map((name) => figureOf(workload, name)).join(", ")], ": ");
  return [
    ...lead.flatMap((name) => name ? linesOf(name, room.tellsAll ? room.lines : OPEN_LINES) : []),
    ...fold(title2, [...figures2, ...folded.flatMap((name) => linesOf(name, room.lines))])
  ];
}

// src/render/sections/remainder.ts
var LARGE_SHARE = 0.1;
var MOST_PARTS = 3;
var ALLOCATOR = /^((m|c|re|posix_mem|mem|aligned_)al(loc|ign)|free|operator (new|delete).*)$/;
var REASONS = {
  "relocations at start-up": "Before `main`, the loader sets each pointer in the program's data and finds each symbol.",
  "start-up": "That is the work of the loader and the C library before `main`.",
  "symbol lookup": "The loader finds each function of a shared library on its first call. The cost changes as symbols come, go or move.",
  exit: "That is the work of the libraries after `main`."
};
function leadingOutside({ outside = [], functions, metrics }) {
  const [first] = outside;
  const least = maximum([LARGE_SHARE * (metrics.instructions.delta ?? 0), ...functions.map(weightOf)].map(Math.abs));
  return first && Math.abs(first.delta ?? 0) > least ? first : void 0;
}
function outsideLabel({ name }) {
  return phrase(Object.hasOwn(REASONS, name) ? name : code(name));
}
function outsideLine(workload) {
  const part2 = leadingOutside(workload);
  if (!part2) return [];
  const { name, delta } = part2;
  const reason = Object.hasOwn(REASONS, name) ? REASONS[name] : void 0;
  const title2 = strong(reason ? capitalised(name) : code(name));
  return [
    paragraph(say`${title2} ${signedCell(delta)}. ${message(reason ?? "No line of the project called for that work.")}`)
  ];
}
function partsOfRest(workload, unnamed) {
  const routines = /* @__PURE__ */ new Map();
  for (const { name, delta } of unnamed.flatMap(({ lines }) => lines.flatMap(({ library }) => library)))
    addTo(routines, ALLOCATOR.test(name) ? "" : name, delta ?? 0);
  const leading = leadingOutside(workload);
  const parts = [
    ...(workload.outside ?? []).filter((part2) => part2 !== leading).map((part2) => ({ label: outsideLabel(part2), delta: part2.delta ?? 0 })),
    ...[...routines].map(([name, delta]) => ({
      label: name === "" ? phrase("the allocator, in other functions") : say`${code(name)}, in other functions`,
      delta
    }))
  ];
  return parts.filter(({ delta }) => isLarge(delta, workload)).sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta)).slice(0, MOST_PARTS);
}
function unexplainedLine(workload) {
  const { functions, name } = workload;
  const total = sum(functions.map(({ unexplained = 0 }) => unexplained));
  const most = largest(functions, ({ unexplained = 0 }) => unexplained * Math.sign(total));
  if (!most || !isLarge(total - workload.layoutDelta, workload) || !isLarge(total, workload)) return [];
  const where = say`${most.unexplained === total ? "" : "mostly "}in ${functionLink(most.name, name, most.file)}`;
  return [paragraph(say`No edit explains ${signedCell(total)}, ${where}: ${whyUnexplained(most, workload)}.`)];
}
function whyUnexplained(row, { pathsCut }) {
  const { edited, sameCode } = row;
  if (pathsCut) return "the run took too many paths for the tracer to keep, so an edit may lead there unseen";
  if (edited && !sameCode) return "it uses an edited type, but the change is in its libraries or in how often it runs";
  if (isRepriced(row, ({ name, usesStringRoutines = false }) => usesStringRoutines || isStringRoutine(name)))
    return "it calls string routines as often as before, but their cost follows the length and the address of the data";
  if (isRepriced(row, ({ name }) => ALLOCATOR.test(name)))
    return "it calls the allocator as often as before, but the cost follows the sizes and what else is on the heap";
  return "no edited function leads there by calls";
}
function isRepriced({ lines, unexplained = 0 }, isWanted) {
  const charges = lines.flatMap(({ library }) => library).filter((one) => isWanted(one) && one.calls?.delta === 0);
  const rest = unexplained - sum(charges.map(({ delta }) => delta));
  return Math.abs(rest) <= LARGE_SHARE * Math.abs(unexplained);
}
function isLarge(delta, { metrics, spread }) {
  return Math.abs(delta) > Math.max(spread, LARGE_SHARE * Math.abs(metrics.instructions.delta ?? 0));
}

// src/render/sections/reach.ts
var MOST_NAMED2 = 5;
var SMALL_MOVEMENT = 0.5;
function ranNoEdit({ reach }) {
  return reach !== void 0 && reach.edited > 0 && reach.ran === 0;
}
function hasNoCause(report) {
  const isSmall = report.workloads.every(
    ({ metrics, functions }) => Math.abs(percentOf(metrics.instructions) ?? 0) < SMALL_MOVEMENT && !functions.some(({ edited }) => edited)
  );
  return report.verdict === "pass" && ranNoEdit(report) && isSmall && !report.workloads.some(leadingOutside);
}
function reachLine({ reach, workloads }) {
  if (!reach?.edited) return [];
  const { edited, ran, missed } = reach;
  const all = ["the edited function", "both edited functions"][edited - 1] ?? `all ${formatCount(edited)} edited functions`;
  if (missed.length === 0) return [paragraph(quiet(`The workloads ran ${all}.`))];
  const isPartial = workloads.some((workload) => workload.within.length > 0 || workload.case !== void 0);
  const names = firstFew(missed, MOST_NAMED2, (one) => named(one, workloads[0]?.name ?? ""));
  const title2 = isPartial ? "Not run, or not in a counted part" : "Not run";
  return [
    paragraph(say`The workloads ran ${formatCount(ran)} of ${plural(edited, "edited function")}. ${title2}: ${names}.`)
  ];
}
function sharedEditsLine({ method: { sharedEdits } }) {
  if (!sharedEdits) return [];
  const files = firstFew(sharedEdits, MOST_NAMED2, (path) => code(path));
  return [paragraph(quiet(say`Not compared, as ${code("from-head")} gives both sides one version: ${files}.`))];
}
function named({ name, file, line }, workload) {
  return say`${code(name)} (${lineLink(`${file}:${line}`, workload, file, line)})`;
}

// src/render/sections/size-figures.ts
var FIGURES = { size: "total", flash: "flash", ram: "ram" };
function sizeFigures({ sizes }, { except } = {}) {
  const compared = sizes.filter(isCompared);
  const moved = compared.filter(bytesMoved);
  const told = sizes.find((size) => sizeName(size) === except?.subject);
  const figures2 = [false, true].flatMap((firmware) => {
    const group = ofOneBuild(moved.filter((size) => isFirmware(size) === firmware));
    const deltaOf = (metric) => sum(group.map((size) => growthOf(size, FIGURES[metric])));
    const metrics = group.length === 0 ? [] : [firmware ? "flash" : "size", "ram"];
    const over = group.length > 1 ? ` over ${formatCount(group.length)} binaries` : "";
    return metrics.filter((metric) => deltaOf(metric) !== 0 || metric !== "ram" && deltaOf("ram") === 0).filter((metric) => metric !== except?.metric || told && isFirmware(told) !== firmware).map((metric) => {
      const label = metric === "ram" && !firmware && sizes.some(isFirmware) ? "host RAM" : labelOf(metric);
      return deltaOf(metric) ? `${label} ${signed(deltaOf(metric), formatBytes)}${over}` : `${label} unchanged`;
    });
  });
  const deepest = largest(compared.filter(isFirmware), (size) => Math.abs(size.deepest?.delta ?? 0))?.deepest;
  return [
    ...compared.length > 0 && moved.length === 0 && except?.metric !== "size" ? ["size unchanged"] : figures2,
    ...deepest?.delta ? [`deepest stack ${signed(deepest.delta, formatBytes)}`] : []
  ];
}
function ofOneBuild(sizes) {
  const builds = groupBy(sizes, ({ variant }) => variant);
  return builds.get(null) ?? largest(builds.values(), (its) => sum(its.map((size) => Math.abs(growthOf(size))))) ?? [];
}
function sizeTotals(sizes) {
  const total = (its, metric) => its.length > 0 ? [`${labelOf(metric)} ${formatBytes(sum(ofOneBuild(its).map((size) => size[FIGURES[metric]]?.head ?? 0)))}`] : [];
  const firmware = sizes.filter(isFirmware);
  return [
    ...total(
      sizes.filter((size) => !isFirmware(size)),
      "size"
    ),
    ...total(firmware, "flash"),
    ...total(firmware, "ram")
  ];
}

// src/render/sections/variants.ts
var CLOSE = 0.5;
function withoutAgreeing(report) {
  const variants = [...groupBy(report.workloads, ({ variant }) => variant)];
  const agreeing = variants.filter(([variant, its]) => variant !== null && agrees(report, variant, its));
  const isTold = ({ variant }) => agreeing.some(([name]) => name === variant);
  const toldSizes = report.sizes.filter((size) => isTold(size) && !hasOwnStory(size, report.sizes));
  const told = new Set(report.workloads.filter(isTold).map(({ name }) => name));
  const isAboutTold = ({ metric, subject }) => isSizeMetric(metric) ? toldSizes.map(sizeName).includes(subject) : told.has(subject);
  const isRepeated = (code2) => report.warnings.some((other) => other.code === code2 && !told.has(other.workload ?? ""));
  const rest = {
    ...report,
    workloads: report.workloads.filter((workload) => !isTold(workload)),
    sizes: report.sizes.filter((size) => !toldSizes.includes(size)),
    budgets: report.budgets.filter((check) => !isAboutTold(check)),
    warnings: report.warnings.filter(({ code: code2, workload }) => !told.has(workload ?? "") || !isRepeated(code2))
  };
  const lines = agreeing.map(([variant, its]) => {
    const range = growthRange(its.filter(instructionsMoved)) || withinDoubt(its);
    return paragraph(quiet(say`The variant ${code(variant ?? "")} agrees: instructions ${range}.`));
  });
  return { rest, lines };
}
function agrees({ base, workloads, sizes, budgets }, variant, its) {
  const usual = new Map(workloads.map((workload) => [reportedName(workload.name, variant), workload]));
  const subjects = /* @__PURE__ */ new Set([
    ...its.map(({ name }) => name),
    ...sizes.filter((size) => size.variant === variant).map(sizeName)
  ]);
  const broken = new Set(
    budgets.filter((check) => check.broken).map(({ subject, metric }) => `${metric} ${reportedName(subject, variant)}`)
  );
  const standsOut = budgets.some(
    (check) => subjects.has(check.subject) && (check.kind === "overhead" || check.doubt !== void 0 || check.broken && !broken.has(`${check.metric} ${check.subject}`))
  );
  return base !== null && !standsOut && its.every((workload) => movedAlike(workload, usual.get(workload.name)));
}
function hasOwnStory(size, all) {
  if (isFirmware(size)) return sizeMoved(size);
  const usual = all.find(({ path, variant }) => path === size.path && variant === null);
  return bytesMoved(size) && !(usual && bytesMoved(usual) && isClose(size.total, usual.total));
}
function movedAlike(one, other) {
  if (one.status !== other?.status || one.status === "failed") return false;
  const [first, second] = [one, other].map((its) => instructionsMoved(its) ? its.metrics.instructions : void 0);
  return isClose(first, second) && whatMoved(one).every((figure) => whatMoved(other).includes(figure));
}
function whatMoved(workload) {
  const figures2 = {
    instructions: instructionsMoved(workload),
    simulation: simulationMoved(workload.metrics),
    time: workload.timing?.significant
  };
  return [...Object.entries(figures2).flatMap(([name, moved]) => moved ? name : []), ...notableMemory(workload)];
}
function isClose(one, other) {
  const [first = 0, second = 0] = [one, other].map((value) => (value && percentOf(value)) ?? 0);
  return Math.abs(first - second) <= Math.max(CLOSE, Math.abs(first) / 2, Math.abs(second) / 2);
}

// src/render/headline.ts
var SHORT_NAME = 48;
var ALIGNMENT = 32;
var UNCHECKED = {
  "no-drift-baseline": ["Budget not checked", "the drift has no baseline"],
  "budget-unchecked": ["Budget not checked", "this machine cannot measure it"],
  "size-unchecked": ["Size not checked", "a binary has no machine code until it is linked"],
  "shared-input": ["Not fully compared", "both sides read a file that base's build changed"]
};
function headline(report) {
  return plainText(verdictLine(report).phrase);
}
function verdictLine(report) {
  const { status: status2, phrase: phrase2 } = verdictOfAll(report);
  const { shard } = report;
  const { added, dropped } = addedAndDropped(report);
  const cases2 = [
    added.length > 0 ? plural(added.length, "new case") : "",
    dropped.length > 0 ? plural(dropped.length, "dropped case") : ""
  ];
  return { status: status2, phrase: clauses(phrase2, ...cases2, shard ? `shard ${shard.index} of ${shard.count}` : "") };
}
function verdictOfAll(report) {
  if (report.verdict === "error") return { status: "error", phrase: couldNotMeasure(report) };
  const broken = report.budgets.filter((check) => check.broken);
  if (report.verdict !== "pass")
    return { status: report.verdict, phrase: overBudget(report, worstCaseFirst(report, broken)) };
  if (report.base === null) return { status: "measured", phrase: measuredAlone(report) };
  if (report.workloads.some(lacksBaseline) || hasOnlyNewWorkloads(report) || !comparedAnything(report))
    return { status: "warning", phrase: notCompared(report) };
  const doubt = notChecked(report);
  if (doubt)
    return { status: "warning", phrase: clauses(doubt, ...figures(report).map(([text, more2]) => say`${text}${more2}`)) };
  if (movedNothing(report)) return { status: "pass", phrase: noChange(report) };
  const [[figure, remark2] = ["", ""], ...others] = figures(report);
  const phrase2 = clauses(
    say`${strong(capitalised(figure))}${remark2}`,
    ...others.map(([text, more2]) => say`${text}${more2}`)
  );
  return { status: grewUnchecked(report) ? "grew" : "pass", phrase: phrase2 };
}
function figures(report) {
  return [
    ...withStatus(report, "compared").length > 0 ? [instructions(report)] : [],
    ...[...otherMetrics(report), ...memoryFigures(report), ...sizeFigures(report)].map((figure) => [
      figure,
      ""
    ]),
    ...newBinaries(report)
  ];
}
function notChecked(report) {
  const { budgets, warnings: warnings2, workloads, reach } = report;
  const [missed, ...alsoMissed] = ranNoEdit(report) ? reach?.missed ?? [] : [];
  if (missed) {
    const which = alsoMissed.length > 1 ? `any of the ${formatCount(alsoMissed.length + 1)} edited functions` : alsoMissed.length > 0 ? "either edited function" : code(missed.name, SHORT_NAME);
    return say`${strong("The edited code did not run")}: no workload reached ${which}`;
  }
  const [first, ...others] = budgets.filter(({ doubt }) => doubt !== void 0);
  if (first) {
    const where = workloads.length > 1 ? say` in ${code(first.subject, SHORT_NAME)}` : "";
    const spread = first.metric === "instructions" ? "the spread" : `the noise in ${labelOf(first.metric)}`;
    const reason2 = say`${spread} of ${formatOf(first.metric)(first.doubt ?? 0)}${where} is too wide for the ${budgetName(first)}`;
    return say`${strong(others.length > 0 ? `${plural(others.length + 1, "budget")} not checked` : "Budget not checked")}: ${reason2}`;
  }
  const reason = warnings2.map((warning) => UNCHECKED[warning.code]).find(Boolean);
  return reason ? say`${strong(reason[0])}: ${reason[1]}` : null;
}
var clauses = (...parts) => join(parts, " \xB7 ");
var withStatus = ({ workloads }, status2) => workloads.filter((workload) => workload.status === status2);
var lacksBaseline = ({ status: status2, added }) => status2 === "new" && !added;
var hasOnlyNewWorkloads = (report) => withStatus(report, "new").length > 0 && withStatus(report, "compared").length === 0;
var nounFor = ({ workloads }) => workloads.length > 0 && workloads.every(isCase) ? "case" : "workload";
function grewUnchecked({ workloads, sizes, budgets }) {
  const moved = workloads.filter(instructionsMoved);
  const bySize = moved.length === 0;
  const checked = new Set(
    budgets.filter(({ metric }) => isSizeMetric(metric) === bySize).map(({ subject }) => subject)
  );
  const figures2 = bySize ? sizes.map((binary) => ({ name: sizeName(binary), ...totalWithLibraries(binary, sizes) })) : moved.map(({ name, metrics }) => ({ name, ...metrics.instructions }));
  const isHeld = (binary) => budgets.some(({ subject }) => subject === sizeName(binary));
  const hasUnheldBinary = sizes.some((binary) => isNew(binary) && !isHeld(binary));
  const isUnheld = (subject, metric) => !budgets.some((check) => check.subject === subject && check.metric === metric);
  const hasMoreMemory = workloads.some((workload) => {
    const grown = movedMemory(workload).filter((name) => (workload.metrics[name]?.delta ?? 0) > 0);
    return bySize && grown.length > 0 && grown.every((name) => isUnheld(workload.name, name));
  });
  const hasMoreRam = sizes.some(
    (binary) => growthOf(binary, "ram") > Math.max(0, growthOf(binary)) + ALIGNMENT && isUnheld(sizeName(binary), "ram")
  );
  return hasUnheldBinary || hasMoreMemory || hasMoreRam || figures2.some(({ name, delta }) => (delta ?? 0) > 0 && !checked.has(name));
}
function couldNotMeasure(report) {
  const { errors } = report;
  const sides = new Set(errors.map(({ side: side2 }) => side2));
  const [side] = sides;
  const failed = new Set(errors.map(({ workload: workload2 }) => workload2));
  const [workload] = failed;
  const title2 = strong(`Could not measure${sides.size === 1 && side ? ` ${side}` : ""}`);
  if (failed.has(null) || !workload) return title2;
  return say`${title2}: ${failed.size === 1 ? code(workload, SHORT_NAME) : plural(failed.size, nounFor(report))} failed`;
}
function worstCaseFirst(report, broken) {
  const cases2 = changedWorkloads(withoutAgreeing(report).rest).filter(isCase);
  const startsWithCase = cases2.some(({ name }) => name === broken[0]?.subject);
  const worst = broken.find(({ subject }) => startsWithCase && subject === cases2[0]?.name);
  return worst ? [worst, ...broken.filter((check) => check !== worst)] : broken;
}
function overBudget(report, [first, ...others]) {
  const title2 = report.verdict === "accepted" ? "Cost accepted" : "Over budget";
  if (!first) return strong(title2);
  const figure = report.verdict === "accepted" ? `${title2}: ${budgetFigure(first)}` : capitalised(budgetFigure(first));
  const subjects = isSizeMetric(first.metric) ? report.sizes : report.workloads;
  const where = subjects.length > 1 ? say` in ${code(first.subject, SHORT_NAME)}` : "";
  const addsInstructions = (first.metric !== "instructions" || first.kind !== "growth") && withStatus(report, "compared").length > 0;
  return clauses(
    say`${strong(figure)}${sinceWhen(first)}${where}, over the ${budgetName(first)}`,
    others.length > 0 ? `${plural(others.length, "more budget")} broken` : "",
    addsInstructions ? `${first.kind === "drift" ? "this change: " : ""}${instructions(report)[0]}` : "",
    ...memoryFigures(report, { except: first.metric }),
    ...sizeFigures(report, { except: first })
  );
}
function totals({ workloads, sizes }) {
  const measured2 = workloads.filter(({ metrics }) => metrics.instructions.head !== null);
  const count = plural(sum(measured2.map(({ metrics }) => metrics.instructions.head)), "instruction");
  const parts = measured2.length === 0 ? [] : [measured2.length === 1 ? count : `${count} in ${plural(measured2.length, nounFor({ workloads }))}`];
  return [...parts, ...sizeTotals(sizes)].join(" \xB7 ") || "nothing to measure";
}
function measuredAlone(report) {
  const { commit, dirty } = report.head;
  return say`${strong("Measured")} ${dirty ? "the working tree" : code(shortCommit(commit))}: ${totals(report)}`;
}
function notCompared(report) {
  const [missing, compared] = [report.workloads.filter(lacksBaseline), withStatus(report, "compared")];
  const title2 = strong("Not compared");
  if (withStatus(report, "new").length === 0 && report.sizes.length === 0)
    return say`${title2}: there was nothing to measure`;
  if (compared.length === 0) return say`${title2}: there is no baseline · head has ${totals(report)}`;
  const [only] = missing;
  const which = only && missing.length === 1 ? code(only.name, SHORT_NAME) : plural(missing.length, "workload");
  return clauses(
    say`${title2}: no baseline for ${which}`,
    `elsewhere ${instructions(report)[0]}`,
    ...sizeFigures(report)
  );
}
function noChange(report) {
  const { workloads, sizes, source, base, head } = report;
  const compared = [workloads.length > 0 && "instructions", sizes.length > 0 && "size"].filter(Boolean);
  return clauses(
    say`${strong(`No change in ${compared.join(" or ")}`)}: ${totals(report)}`,
    base?.commit === head.commit && !head.dirty && !base.dirty ? "base and head are the same commit" : "",
    workloads.some(({ timing }) => timing) ? "wall time within the noise" : "",
    source.lines.delta ? `source ${signed(source.lines.delta)} ${Math.abs(source.lines.delta) === 1 ? "line" : "lines"}` : ""
  );
}
function instructions(report) {
  const changed = changedWorkloads(report);
  const moved = changed.filter(instructionsMoved);
  const [first] = moved;
  if (!first) return [`instructions ${withinDoubt(changed)}`, ""];
  const compared = withStatus(report, "compared").length;
  const all = compared === 2 ? "both" : `all ${formatCount(compared)}`;
  const several = moved.length === compared ? all : `${moved.length} of ${compared}`;
  const where = moved.length === 1 ? code(first.name, SHORT_NAME) : `${several} ${nounFor(report)}s`;
  return [
    `instructions ${growthRange(moved)}`,
    say`${compared > 1 ? say` in ${where}` : ""}${withinBudget(report, moved)}`
  ];
}
function withinBudget({ budgets }, moved) {
  const grown = new Set(moved.filter(({ metrics }) => (metrics.instructions.delta ?? 0) > 0).map(({ name: name2 }) => name2));
  const checks = budgets.filter(
    ({ kind, metric, subject, doubt }) => kind === "growth" && metric === "instructions" && grown.has(subject) && doubt === void 0
  );
  const [name, ...others] = new Set(checks.map(budgetName));
  if (!name || checks.length < grown.size) return "";
  return others.length === 0 ? `, within the ${name}` : ", within budget";
}
function otherMetrics({ workloads }) {
  const timed = workloads.filter(({ timing }) => timing?.significant);
  const simulated = SIMULATED_METRICS.find((name) => workloads.some(({ metrics }) => metrics[name]?.delta));
  const sources = [
    [simulated, workloads],
    ["wallSeconds", timed]
  ];
  return sources.flatMap(([name, among]) => {
    if (!name) return [];
    const values = among.flatMap(({ metrics }) => metrics[name] ?? []).filter(({ delta }) => delta);
    const [most] = values.sort((a, b) => Math.abs(percentOf(b) ?? 0) - Math.abs(percentOf(a) ?? 0));
    return most ? `${labelOf(name)} ${values.length > 1 ? "by up to " : ""}${formatGrowth(most, formatOf(name))}` : [];
  });
}
var isNew = (binary) => binary.total.base === null && !isCompared(binary);
function newBinaries({ sizes }) {
  const [first, ...others] = sizes.filter(isNew);
  if (!first) return [];
  const bytes = formatBytes(sum([first, ...others].map((binary) => growthOf(binary))));
  const more2 = others.length > 0 ? ` and ${formatCount(others.length)} more` : "";
  return [
    [`new ${others.length > 0 ? "binaries" : "binary"}`, say` ${code(sizeName(first), SHORT_NAME)}${more2}, ${bytes}`]
  ];
}

// src/render/markdown/markdown-syntax.ts
var ICONS = {
  pass: "\u2705",
  grew: "\u{1F4C8}",
  fail: "\u274C",
  accepted: "\u2611\uFE0F",
  error: "\u{1F6D1}",
  warning: "\u26A0\uFE0F",
  measured: "\u{1F4CF}"
};
var ACTIVE = /[@#$]|:\S+:|:\/\/|www\.|gh-\d/i;
var SYNTAX = /[\\`*_[\]<>|~&]/g;
function markdownOf(blocks, urlOf) {
  return blocks.map((block) => blockText(block, urlOf)).join("\n\n");
}
function blockText(block, urlOf) {
  const line = (phrase2) => startOfLine(inline(phrase2, urlOf));
  switch (block.kind) {
    case "status":
      return `${ICONS[block.status]} ${inline(block.phrase, urlOf)}`;
    case "heading":
      return `#### ${inline(block.phrase, urlOf)}`;
    case "paragraph":
      return line(withLinks(block.phrase, block.links, urlOf));
    case "list":
      return block.items.map((item) => `- ${line(item)}`).join("\n");
    case "table":
      return tableText(block, urlOf);
    case "diff":
      return fenced(
        "diff",
        alignedDiff(block.lines).map(({ text }) => text)
      );
    case "verbatim":
      return fenced("text", block.lines);
    case "fold":
      return `<details><summary>${html(block.title)}</summary>

${markdownOf(block.blocks, urlOf)}

</details>`;
  }
}
function tableText({ columns, rows }, urlOf) {
  const row = (cells) => `| ${cells.map((cell) => inline(cell, urlOf, true)).join(" | ")} |`;
  const rule = `|${columns.map(({ numeric }) => numeric ? "--:" : ":--").join("|")}|`;
  return [row(columns.map(({ title: title2 }) => title2)), rule, ...rows.map(row)].join("\n");
}
function backticksAround(text, least) {
  return "`".repeat(Math.max(least, 1 + maximum((text.match(/`+/g) ?? []).map((run) => run.length))));
}
function fenced(language, lines) {
  const body = lines.join("\n");
  const fence = backticksAround(body, 3);
  return `${fence}${language}
${body}
${fence}`;
}
function startOfLine(text) {
  return text.trimStart().replace(/^(\d+)([.)])(?= |$)/, "$1\\$2").replace(/^(-|\+(?= |$))/, "\\$1");
}
function inline(phrase2, urlOf, inCell = false) {
  const pieces = phrase2.flatMap(inert).map((span) => {
    const text = span.code ? codeSpan(span.text, inCell) : span.text.replace(SYNTAX, "\\$&");
    const url = span.place && urlOf?.(span.place);
    const linked = url ? `[${text}](${destination(url)})` : text;
    return span.strong && linked !== "" ? `**${linked}**` : linked;
  });
  const merges = (left, right) => ["``", "!["].includes(left.slice(-1) + right.charAt(0));
  return pieces.reduce((text, piece) => text + (merges(text, piece) ? "\u200B" : "") + piece, "");
}
function inert(span) {
  if (span.code || !ACTIVE.test(span.text)) return [span];
  return span.text.split(/( +)/).map((text) => ACTIVE.test(text) ? { text, code: true } : { text });
}
function codeSpan(text, inCell) {
  if (text === "") return "";
  if (inCell && text.includes("\\|"))
    return text.split(/(?<=\\)\|/).map((part2) => codeSpan(part2, true)).join("\\|");
  const fence = backticksAround(text, 1);
  const padding = /^[` ]|[` ]$/.test(text) && /[^ ]/.test(text) ? " " : "";
  return `${fence}${padding}${inCell ? text.replaceAll("|", "\\|") : text}${padding}${fence}`;
}
function destination(url) {
  return url.replace(
    /[^\w\-.~:/?#@!$&+,;=%]/gu,
    (character) => [...new TextEncoder().encode(character)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("")
  );
}
function html(phrase2) {
  return phrase2.flatMap(inert).map(({ text, code: code2 }) => code2 ? `<code>${escapeHtml(text)}</code>` : escapeHtml(text)).join("");
}

// src/render/sections/branch.ts
function branchTotals({ workloads }, room) {
  const rows = workloads.flatMap(({ name, sinceBranch }) => sinceBranch ? { name, ...sinceBranch } : []);
  const [first] = rows;
  if (!first) return [];
  const title2 = say`Since the branch began at ${code(shortCommit(first.commit))}`;
  const moved = rows.filter(({ delta }) => delta).sort((a, b) => Math.abs(b.delta ?? 0) - Math.abs(a.delta ?? 0));
  if (rows.length === 1 || moved.length === 0) return [paragraph(say`${title2}: ${deltaCell(first)}`)];
  const columns = [
    { title: title2, cell: ({ name }) => code(name) },
    ...changeColumns((row) => row)
  ];
  return table(moved, columns, { after: room.rows, noun: "workloads" });
}

// src/render/sections/knock-on.ts
var MOST_PAIRED = 3;
var MOST_LIBRARIES = 3;
var NOTABLE2 = 0.02;
var LEAST_BENEATH = 0.1;
var RELATIONS = { renamed: "renamed from", inlined: "with inlined", split: "split with" };
var CYCLES = {
  title: "Estimated cycles",
  numeric: true,
  cell: ({ metrics }) => signedCell(metrics?.estimatedCycles?.delta)
};
function pairing({ paired }) {
  const shown = paired.slice(0, MOST_PAIRED).map(({ name, relation }) => say`${RELATIONS[relation]} ${code(name)}`);
  return join(
    [...shown, paired.length > MOST_PAIRED ? `and ${formatCount(paired.length - MOST_PAIRED)} more` : ""],
    ", "
  );
}
function beneath({ caused = 0, delta }) {
  return Math.abs(caused) > LEAST_BENEATH * Math.abs(delta ?? 0) ? say` and ${signedCell(caused)} beneath it` : [];
}
function knockOn(workload, rest, room) {
  const { functions, other } = workload;
  const least = NOTABLE2 * sum(functions.map(({ delta }) => Math.abs(delta ?? 0)));
  const moved = (row2) => maximum([row2.delta, weightOf(row2), row2.metrics?.estimatedCycles?.delta].map((move) => Math.abs(move ?? 0)));
  const notable = (rows) => rows.filter((row2, index) => index === 0 || row2.calls?.delta || moved(row2) >= least).slice(0, room.functions + 1);
  const isEdit = ({ edited: edited2, sameCode }) => edited2 && !sameCode;
  const edited = notable(rest.filter(isEdit));
  const unedited = notable(rest.filter((row2) => !isEdit(row2)));
  const named2 = /* @__PURE__ */ new Set([...edited, ...unedited]);
  const unnamed = rest.filter((row2) => !named2.has(row2));
  const parts = partsOfRest(workload, unnamed);
  const told = sum([...parts, leadingOutside(workload)].map((part2) => part2?.delta ?? 0));
  const left = sum([...unnamed, other].map(({ delta }) => delta)) - told;
  const label = unnamed.length > 0 ? `everything else (${plural(unnamed.length, "function")})` : "everything else";
  const remainder = left !== 0 || unnamed.length > 0 ? [{ label: quiet(label), delta: left }] : [];
  const row = (each) => ({
    ...each,
    label: join([functionLink(each.name, workload.name, each.file), pairing(each)], ", ")
  });
  const edit = (each) => say`${row(each).label} ${signedCell(each.delta)}${beneath(each)}`;
  const title2 = functions.some(isEdit) ? "Knock-on" : "Also moved";
  return [
    ...edited.length > 0 ? [paragraph(say`Also edited: ${join(edited.map(edit), " \xB7 ")}`)] : [],
    ...unedited.length + parts.length > 0 ? summary(title2, [...unedited.map(row), ...parts, ...remainder]) : elsewhere(functions.length === 0 || left === 0 ? [] : remainder),
    ...uncharged(workload)
  ];
}
function summary(title2, rows) {
  if (rows.length === 0) return [];
  if (!rows.some(({ calls, metrics }) => calls?.delta || metrics?.estimatedCycles?.delta)) {
    return [
      paragraph(
        say`${title2}: ${join(
          rows.map(({ label, delta }) => say`${label} ${signedCell(delta)}`),
          " \xB7 "
        )}`
      )
    ];
  }
  return table(rows, [
    { title: title2, cell: ({ label }) => label },
    { title: "Change", numeric: true, cell: ({ delta }) => signedCell(delta) },
    CYCLES,
    {
      title: "Calls",
      numeric: true,
      cell: ({ calls }) => calls ? `${orMissing(calls.base)} \u2192 ${orMissing(calls.head)}` : ""
    }
  ]);
}
function elsewhere(remainder) {
  return remainder.map(({ delta }) => paragraph(quiet(`Everything else: ${signed(delta ?? 0)}`)));
}
function uncharged({ functions, other, libraries, explained, layoutDelta }) {
  const named2 = libraries.slice(0, MOST_LIBRARIES).map(({ name, delta }) => say`${code(name)} ${signedCell(delta)}`);
  const isLeft = other.delta && named2.length > 0 && (!explained || functions.length === 0);
  const layout = `${signed(layoutDelta)} is only a shift of data layout, which budgets leave out.`;
  return [
    ...isLeft ? [paragraph(say`In libraries: ${join(named2, " \xB7 ")}`)] : [],
    ...layoutDelta ? [paragraph(quiet(layout))] : []
  ];
}

// src/render/sections/cause.ts
var MOST_LINKS = 4;
var MOST_HOSTS = 2;
var LONGEST_PATH = 5;
var LEAST_SHARE = 0.02;
var FRAME_LINES = 4;
var FEWEST_LINES = 4;
function cause(workload, room) {
  const { shown, rest } = divided(workload, room);
  return [...outsideLine(workload), ...shown, ...knockOn(workload, rest, room), ...unexplainedLine(workload)];
}
function otherLines(workload, room) {
  const { rest, told } = divided(workload, room);
  return rest.slice(0, room.functions).flatMap((row) => functionDetail(withoutTold(row, told), workload, room));
}
function divided(workload, room) {
  const [shown, leading, told] = [[], /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const worthy = worthShowing(workload);
  let left = room.screen ?? Infinity;
  for (const row of worthy) {
    if (leading.size === room.functions || left < FRAME_LINES + FEWEST_LINES) break;
    const edits = row.lines.filter(({ edited }) => edited).map(keyOf);
    if (edits.length > 0 && edits.every((edit) => told.has(edit))) continue;
    const screen = row === worthy[0] && worthy.length > 1 ? Math.ceil(0.6 * left) : left;
    const blocks = functionDetail(withoutTold(row, told), workload, { ...room, screen });
    for (const block of blocks) left -= block.kind === "diff" ? block.lines.length + 2 : 2;
    for (const edit of edits) told.add(edit);
    shown.push(...blocks);
    leading.add(row);
  }
  return { shown, rest: workload.functions.filter((row) => !leading.has(row)), told };
}
function worthShowing(workload) {
  const { functions } = workload;
  const outside = Math.abs(leadingOutside(workload)?.delta ?? 0);
  const costOf = (row) => maximum([weightOf(row), row.delta, row.metrics?.estimatedCycles?.delta].map((cost) => Math.abs(cost ?? 0)));
  const edits = functions.filter(({ edited, sameCode }) => edited && !sameCode);
  if (edits.length === 0) return functions.slice(0, 1).filter((row) => costOf(row) >= outside / 4);
  const most = maximum(edits.map(costOf));
  const worthy = edits.filter((row, index) => index === 0 || costOf(row) >= LEAST_SHARE * most);
  const stray = largest(functions, ({ unexplained = 0 }) => Math.abs(unexplained));
  if (stray && !worthy.includes(stray) && most > 0 && Math.abs(stray.unexplained ?? 0) > Math.max(most, outside))
    worthy.splice(1, 0, stray);
  return worthy;
}
var keyOf = ({ file, line, baseLine }) => `${file}:${line}:${baseLine}`;
function withoutTold(row, told) {
  return { ...row, lines: row.lines.filter((line) => line.defines === null || !told.has(keyOf(line))) };
}
function functionDetail(row, workload, whole) {
  const name = say`${strong(functionLink(row.name, workload.name, row.file))} ${signedCell(row.delta)}${beneath(row)}`;
  const edit = row.sameCode ? "edited, with the same instructions" : row.edited ? "edited here" : "not edited";
  const title2 = join([name, edit, hosts(row), pairing(row)], ", ");
  const calls = row.calls?.delta ? `${formatBoth(row.calls)} calls` : "";
  const share = `${shareOf(row, workload.metrics.instructions)} of the profile`;
  const path = beneath(row).length > 0 ? pathLine(row) : [];
  const room = fitted(row.lines, whole, (whole.screen ?? Infinity) - FRAME_LINES - 2 * path.length);
  const lines = hotLines(row.lines, room);
  return [
    {
      kind: "paragraph",
      phrase: join([title2, calls, share], " \xB7 "),
      links: links(hunksOf(row.lines, room), workload.name)
    },
    ...lines.length > 0 ? [{ kind: "diff", lines }] : [],
    ...path
  ];
}
function fitted(rows, room, most) {
  return room.lines <= 1 || hotLines(rows, room).length <= most ? room : fitted(rows, { ...room, lines: room.lines - 1 }, most);
}
function hosts({ inlinedInto = [] }) {
  const more2 = inlinedInto.length > MOST_HOSTS ? ` and ${formatCount(inlinedInto.length - MOST_HOSTS)} more` : "";
  const named2 = inlinedInto.slice(0, MOST_HOSTS).map((host) => code(host));
  return named2.length > 0 ? say`inlined into ${join(named2, more2 ? ", " : " and ")}${more2}` : [];
}
function pathLine({ name, path = [] }) {
  const steps = [name, ...path].map((step) => code(step));
  if (steps.length > LONGEST_PATH) steps.splice(2, steps.length - LONGEST_PATH + 1, "\u2026");
  return path.length > 0 ? [paragraph(say`${quiet("Largest change beneath it:")} ${join(steps, " \u2192 ")}`)] : [];
}
function shareOf(part2, whole) {
  const share = (side) => part2[side] === null || !whole[side] ? null : part2[side] / whole[side];
  return formatBoth({ base: share("base"), head: share("head") }, formatShare);
}
function links(hunks, workload) {
  const starts = hunks.flatMap((hunk) => hunk.find(({ edited }) => edited) ?? hunk[0] ?? []).slice(0, MOST_LINKS);
  const spans = starts.map(({ file, line, baseFile, baseLine }, index) => {
    const label = `${starts[index - 1]?.file === file ? "" : file}:${line ?? baseLine}`;
    return line === null ? lineLink(label, workload, baseFile ?? file, baseLine, "base") : lineLink(label, workload, file, line);
  });
  return spans.filter(({ place }) => place);
}

// src/render/sections/instability.ts
function varyingLines({ name, instability, spread }, room) {
  if (!instability) return [];
  const ranges = ["base", "head"].flatMap((side) => {
    const range = instability.ranges[side].instructions;
    if (!range) return [];
    return range.min === range.max ? `${side} repeats exactly` : `${side} ran from ${formatCount(range.min)} to ${formatCount(range.max)}`;
  });
  return [
    paragraph(
      `Repeat runs differ by ${plural(spread, "instruction")}, so the figures are medians${ranges.length > 0 ? `: ${ranges.join(", ")}` : ""}.`
    ),
    ...table(
      instability.lines,
      [
        {
          title: "Varying line",
          cell: ({ file, line }) => file === "" ? quiet("in a library") : lineLink(line > 0 ? `${file}:${line}` : file, name, file, line)
        },
        { title: "Function", cell: (row) => code(row.function) },
        { title: "Spread", numeric: true, cell: (row) => formatCount(row.spread) }
      ],
      { after: room.functions + 1, noun: "lines" }
    )
  ];
}

// src/render/sections/profile.ts
var MOST_HOTTEST = 10;
var namedTotal = (rows) => ({ name: "", ...totalOf(rows) });
function movedFunctions({ functions, other, libraries, metrics }, room) {
  const counts2 = changeColumns((row) => row);
  const rest = { name: "", ...other };
  const shown = functions.slice(0, room.rows);
  const folded = functions.length - shown.length;
  const restLabel = folded > 0 ? `everything else (${plural(folded, "function")} that moved)` : "everything else";
  return [
    ...table(functions.length === 0 ? [] : [...shown, namedTotal([...functions.slice(shown.length), rest])], [
      { title: "Function", cell: ({ name }) => name === "" ? quiet(restLabel) : code(name) },
      ...counts2,
      { title: "Share", numeric: true, cell: (row) => shareOf(row, metrics.instructions) }
    ]),
    ...table(libraries, [{ title: "Library routine", cell: ({ name }) => code(name) }, ...counts2], {
      after: Math.ceil(room.rows / 2),
      noun: "routines",
      total: namedTotal
    })
  ];
}
function hottestFunctions({ name: workload, profile, metrics }, room) {
  const where = ({ file, line }) => file === null ? quiet("library") : lineLink(line ? `${file}:${line}` : file, workload, file, line);
  return table(profile.slice(0, Math.min(room.rows, MOST_HOTTEST)), [
    { title: "Hottest function", cell: ({ name, file }) => functionLink(name, workload, file) },
    { title: "Instructions", numeric: true, cell: ({ head }) => orMissing(head) },
    { title: "Share", numeric: true, cell: (row) => shareOf({ ...row, base: null }, metrics.instructions) },
    { title: "Costliest line", cell: where }
  ]);
}

// src/render/sections/studies.ts
var NATIVE_METRICS = METRIC_NAMES.filter((name) => isSampled(name) && name !== "wallSeconds");
var MOST_UNITS = 6;
function figuresOf({ metrics }, names) {
  return names.flatMap((name) => {
    const value = metrics[name];
    return value ? { label: capitalised(labelOf(name)), value, format: formatOf(name) } : [];
  });
}
var figureColumns = changeColumns(
  ({ value }) => value,
  ({ format }) => format
);
function components({ components: rows, metrics }, room) {
  return table(
    rows,
    [
      { title: "Component", cell: ({ name }) => code(name) },
      ...changeColumns((row) => row),
      { title: "Share", numeric: true, cell: (row) => shareOf(row, metrics.instructions) },
      barColumn("Chart", rows, (row) => row)
    ],
    { after: room.rows, noun: "components" }
  );
}
function simulation(workload) {
  return table(figuresOf(workload, SIMULATED_METRICS), [
    { title: "Simulated", cell: ({ label }) => label },
    ...figureColumns
  ]);
}
function overheads({ workloads }, room) {
  const rows = workloads.flatMap(({ name, overhead }) => overhead ? { name, ...overhead } : []);
  return table(
    rows,
    [
      { title: "Variant", cell: ({ name }) => code(name) },
      { title: "Default build", numeric: true, cell: ({ base }) => orMissing(base) },
      { title: "This build", numeric: true, cell: ({ head }) => orMissing(head) },
      { title: "Overhead", numeric: true, cell: (row) => deltaCell(row) }
    ],
    { after: room.rows, noun: "rows" }
  );
}
function nativeRuns(workload) {
  const { timing, perSecond } = workload;
  const rates = Object.entries(perSecond).slice(0, MOST_UNITS);
  const rows = [
    ...timing ? wallFigures(timing) : [],
    ...figuresOf(workload, NATIVE_METRICS),
    ...rates.map(([unit, value]) => ({ label: `Rate (${word(unit)}/s)`, value, format: formatRate }))
  ];
  const difference = (row) => {
    const cell = deltaCell(row.value, row.format);
    return row === rows[0] && timing?.significant ? cell : quiet(cell);
  };
  return [
    ...timing ? [timeVerdict(timing)] : [],
    ...table(rows, [
      { title: "Native run", cell: ({ label }) => label },
      ...figureColumns.slice(0, 2),
      { title: "Change", numeric: true, cell: difference }
    ])
  ];
}
function wallFigures({ base, head }) {
  const labels = [
    ["mean", "Wall time, mean"],
    ["deviation", "Standard deviation"],
    ["min", "Minimum"],
    ["max", "Maximum"]
  ];
  return labels.map(([key, label]) => ({ label, value: change(base?.[key], head[key]), format: formatSeconds }));
}
function timeVerdict({ base, head, noiseSeconds, significant }) {
  if (!base)
    return paragraph(say`${strong(`Wall time ${formatSeconds(head.mean)}`)}, the mean of ${plural(head.runs, "run")}.`);
  const mean = change(base.mean, head.mean);
  const noise = `the noise of \xB1${formatSeconds(noiseSeconds)} (${base.runs === head.runs ? "" : `${formatCount(base.runs)} and `}${plural(head.runs, "run")} a side).`;
  if (!significant) return paragraph(say`${strong("Wall time shows no change")} beyond ${noise}`);
  return paragraph(
    say`${byDirection(strong(`Wall time ${formatGrowth(mean, formatSeconds)}`), mean.delta)}, beyond ${noise}`
  );
}

// src/render/sections/trend.ts
var LEVELS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
var BREAK = "\u250A";
var MOST_POINTS = 20;
function seriesOf({ trend, series, metrics }, most) {
  const { head } = metrics.instructions;
  if (trend.length === 0) return [];
  const now = series === void 0 || head === null ? [] : [{ commit: "head", instructions: head, series }];
  const runs = [];
  for (const point of [...trend, ...now].slice(-most)) {
    const last = runs.at(-1);
    if (last?.[0]?.series === point.series) last.push(point);
    else runs.push([point]);
  }
  return runs;
}
function sparkline(series) {
  const drawn = series.map((points) => {
    const counts2 = points.map(({ instructions: instructions2 }) => instructions2);
    const [low, high] = [Math.min(...counts2), Math.max(...counts2)];
    const level = (count) => Math.round((count - low) / (high - low || 1) * (LEVELS.length - 1));
    return counts2.map((count) => LEVELS[level(count)]).join("");
  });
  return code(drawn.join(BREAK));
}
function trendLine(workload) {
  const series = seriesOf(workload, MOST_POINTS);
  if (series.flat().length < 2) return [];
  const breaks = series.length > 1 ? `(${BREAK} marks a change of toolchain or settings)` : "";
  return [paragraph(join(["Trend:", sparkline(series), growthOver(series.at(-1) ?? []), breaks], " "))];
}
function growthOver(points) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return "";
  const growth = change(first.instructions, last.instructions);
  const span = last.commit === "head" ? `${plural(points.length - 1, "recorded commit")} and this change` : plural(points.length, "recorded commit");
  return say`${growth.delta ? formatGrowth(growth) : "level"} since ${code(shortCommit(first.commit))}, over ${span}`;
}

// src/render/sections/details.ts
function details(report, room) {
  const { workloads } = report;
  const changed = changedWorkloads(report);
  const telling = withCausesOnce([
    ...changed,
    ...workloads.filter((workload) => workload.status === "new" && !workload.added),
    ...workloads.filter(
      (workload) => isUnchanged(workload) && (studies(workload, room).length > 0 || workload.instability)
    )
  ]);
  const blocks = telling.slice(0, room.workloads).flatMap(({ workload, alike }, index) => {
    const [leading] = workload.functions;
    const told = leading && telling.slice(0, index).some((other) => other.workload.functions[0]?.name === leading.name);
    const shared = leading && alike > 0 ? [paragraph(say`${code(leading.name)} also comes first in ${plural(alike, "more case")}.`)] : [];
    const body = [...told && room.terse ? [] : explanation(workload, room), ...shared, ...studies(workload, room)];
    if (workloads.length === 1 || body.length === 0) return body;
    if (index === 0 && !isUnchanged(workload)) return [heading(title(workload)), ...body];
    const outside = leadingOutside(workload);
    const cause2 = outside ? outsideLabel(outside) : leading && code(leading.name);
    const from = cause2 ? say`from ${cause2}` : "";
    return fold(join([title(workload), from], ", "), body, {
      essential: changed.length === 0 || !isUnchanged(workload) || workload.timing !== null
    });
  });
  const left = telling.length - room.workloads;
  return left > 0 ? [...blocks, paragraph(quiet(`The full report has the details of ${plural(left, "more workload")}.`))] : blocks;
}
function title(workload) {
  const { instructions: instructions2 } = workload.metrics;
  const unchanged = isUnchanged(workload) ? "unchanged" : "";
  return join([code(workload.name), instructions2.delta ? formatGrowth(instructions2) : unchanged], " ");
}
function explanation(workload, room) {
  return [
    ...workload.status === "new" ? hottestFunctions(workload, room) : cause(workload, room),
    ...memory(workload, room),
    ...varyingLines(workload, room)
  ];
}
function studies(workload, room) {
  return [
    ...isUnchanged(workload) ? [] : trendLine(workload),
    ...components(workload, room),
    ...simulation(workload),
    ...nativeRuns(workload)
  ];
}

// src/render/sections/problems.ts
var OPEN_ERRORS = 2;
var MOST_NAMED3 = 5;
var OUTPUT_WIDTH = 300;
var COMMAND_WIDTH = 2e3;
function failures({ errors }, room) {
  const distinct = [...groupBy(errors, (error) => JSON.stringify({ ...error, workload: null })).values()];
  const [open, folded] = [distinct.slice(0, OPEN_ERRORS), distinct.slice(OPEN_ERRORS)];
  const draw = (some) => some.flatMap(([first, ...others]) => [
    ...first ? failure(first, room) : [],
    ...others.length > 0 ? [paragraph(quiet(alsoIn(others)))] : []
  ]);
  const rest = [...draw(folded.slice(0, room.workloads)), ...more(folded.length - room.workloads, "error")];
  return [...draw(open), ...fold(plural(folded.length, "more error"), rest, { essential: true })];
}
function failure(error, room) {
  const { command, output, advice } = error;
  const sentences = error.message.split("\n").filter((line) => line.trim() !== "");
  const lines = [
    ...command ? commandLines(command, room).map((line, index) => `${index === 0 ? "$" : " "} ${line}`) : [],
    ...output?.trim() ? lastLines(output, 3 * room.lines, OUTPUT_WIDTH) : []
  ];
  return [
    ...sentences.slice(0, room.rows).map((sentence2) => paragraph(message(sentence2))),
    ...more(sentences.length - room.rows, "line"),
    ...lines.length > 0 ? [{ kind: "verbatim", lines }] : [],
    ...advice ? [paragraph(say`${strong("What to try:")} ${message(advice)}`)] : []
  ];
}
function commandLines(command, room) {
  const lines = command.trimEnd().split(/\r?\n/);
  const shown = lines.slice(0, 3 * room.lines).map((line) => printable(clip(line, COMMAND_WIDTH)));
  return lines.length > shown.length ? [...shown, `\u2026 and ${plural(lines.length - shown.length, "more line")}`] : shown;
}
function warnings(report, room) {
  const groups = [
    ...groupBy(report.warnings, (warning) => warning.workload === void 0 ? warning : warning.code).values()
  ];
  const shown = groups.slice(0, room.rows).flatMap(([first, ...others]) => {
    const lines = uniqueBy(others, ({ message: text }) => text).slice(0, Math.min(room.rows, room.cases)).map((warning) => warningLine(warning, report));
    const title2 = alsoIn(others);
    const folded = room.terse && others.length > 0 ? [paragraph(quiet(title2))] : fold(title2, lines);
    return first ? [warningLine(first, report), ...folded] : [];
  });
  return [...shown, ...more(groups.length - room.rows, "warning")];
}
function alsoIn(others) {
  const names = others.slice(0, MOST_NAMED3).map(({ workload }) => code(workload ?? ""));
  return say`Also in ${join(names, ", ")}${others.length > MOST_NAMED3 ? ` and ${others.length - MOST_NAMED3} more` : ""}`;
}
function warningLine({ code: name, message: text, workload }, { workloads }) {
  const said = message(text);
  const unnamed = workload !== void 0 && workloads.length > 1 && !said.some((span) => span.text === workload);
  return status("warning", say`${strong(code(name))}${unnamed ? say` in ${code(workload)}` : ""}: ${said}`);
}
function more(count, noun) {
  return count > 0 ? [paragraph(quiet(`And ${plural(count, `more ${noun}`)}.`))] : [];
}

// src/render/sections/method.ts
var MOST_SUITES = 5;
var PROXY = "Cachegrind counts every instruction that runs. The count is a proxy for time, and sees no I/O.";
function method(report, room) {
  const { base, head, method: how, workloads } = report;
  if (how.builds.length === 0) return [];
  const counts2 = how.toolchain?.valgrind !== NO_VALGRIND;
  const within = workloads.filter((workload) => workload.within.length > 0).slice(0, room.workloads);
  const items = [
    ...base ? [revision2("Base", base)] : [],
    revision2("Head", head),
    ...how.builds.slice(0, room.workloads).map(build),
    ...tools(how),
    ...within.map(({ name, within: names }) => say`${code(name)} is counted only within ${code(names.join(", "))}`),
    ...cases(workloads),
    ...counts2 ? [say`${plural(how.runs.made, "run")} under valgrind made, ${formatCount(how.runs.reused)} reused`] : []
  ];
  return [
    { kind: "list", items },
    ...how.command ? [{ kind: "verbatim", lines: commandLines(how.command, room) }] : [],
    ...counts2 ? [paragraph(quiet(PROXY))] : []
  ];
}
function cases(workloads) {
  const suites = groupBy(
    workloads.filter(({ harness, variant, status: status2 }) => harness && variant === null && status2 !== "removed"),
    ({ suite = "" }) => suite
  );
  return [...suites].slice(0, MOST_SUITES).map(([suite, its]) => {
    const harness = its[0]?.harness;
    const once = its.filter(({ firstUse: firstUse2 }) => firstUse2).length;
    const counted = isTestList(harness) ? "its whole process" : "one run of its body or timed part";
    const firstUse = once > 0 ? `. ${formatCount(once)} could not be repeated, so work on first use is in their counts` : "";
    return say`${code(suite)} has ${plural(its.length, "case")} of ${code(harness ?? "")}, each counted for ${counted}${firstUse}`;
  });
}
function revision2(side, { commit, subject, dirty, lastRun }) {
  const name = join([code(shortCommit(commit)), subject === "" ? "" : code(subject)], " ");
  return say`${side}: ${lastRun ? "the last run, of " : ""}${dirty ? "the working tree, on top of " : ""}${commit === "" ? "unknown" : name}`;
}
function build({ variant, command, cc, flags }) {
  const title2 = variant === null ? "Built" : say`Variant ${code(variant)} built`;
  return say`${title2} by ${code(command)} with ${code(cc)} and ${flags === "" ? "the build's own flags" : code(flags)}`;
}
function tools({ hotline, toolchain, tracer }) {
  const own = say`Hotline ${code(hotline)}`;
  if (!toolchain) return [own];
  const { compiler, valgrind, libc, cpu } = toolchain;
  if (valgrind === NO_VALGRIND) return [say`${own}, compiler ${code(compiler)}`];
  return [
    say`${own}, compiler ${code(compiler)}, valgrind ${code(valgrind)}, C library ${code(libc)}, processor ${code(cpu)}`,
    ...tracer ? [
      say`Calls, regions and forks are traced by ${tracer === "hotline" ? "Hotline's tracer" : "callgrind, in place of Hotline's tracer"}`
    ] : []
  ];
}

// src/render/sections/sizes.ts
var byteColumns = () => changeColumns(
  (row) => row,
  () => formatBytes
);
function sizeTable({ sizes }, room) {
  const segment = (key, title2 = key) => ({
    title: title2,
    numeric: true,
    cell: (size) => segmentCell(size[key])
  });
  return table(
    sizes.toSorted((a, b) => Number(sizeMoved(b)) - Number(sizeMoved(a))),
    [
      { title: "Binary", cell: (size) => say`${code(sizeName(size))}${remark(size)}` },
      ...changeColumns(
        ({ total }) => total,
        () => formatBytes
      ),
      ...sizes.some(isFirmware) ? [segment("flash", "Flash"), segment("ram", "RAM")] : [segment("text"), segment("data"), segment("bss")]
    ],
    { after: room.rows, noun: "binaries" }
  );
}
function remark({ basePath, loadedBy }) {
  if (basePath) return say` (was ${code(basePath)})`;
  return loadedBy ? say` (counts towards ${code(loadedBy.join(", "))})` : "";
}
function segmentCell({ head, delta } = change(null, null)) {
  if (delta === null) return head === null ? "" : formatCount(head);
  return signedCell(delta);
}
function regionTable({ sizes }, room) {
  const linked = sizes.filter(({ regions }) => regions);
  const rows = linked.flatMap((size) => (size.regions ?? []).map((region) => ({ ...region, size })));
  const left = ({ length, head }) => head === null ? "" : `${formatBytes(length - head)} (${Math.floor(100 - 100 * head / length)}%)`;
  return table(
    rows,
    [
      {
        title: "Region",
        cell: ({ name, size }) => linked.length > 1 ? say`${code(name)} of ${code(sizeName(size))}` : code(name)
      },
      ...byteColumns(),
      { title: "Left", numeric: true, cell: left }
    ],
    { after: room.rows, noun: "regions" }
  );
}
function sourceLine({ source: { lines, bytes } }) {
  const figure = ({ head, delta }, noun) => `${plural(head ?? 0, noun)}${delta ? ` (${signed(delta)})` : ""}`;
  return lines.head === null ? [] : [paragraph(quiet(`Source compiled: ${figure(lines, "line")}, ${figure(bytes, "byte")}.`))];
}

// src/render/sections/size-causes.ts
var OPEN_ROWS = 3;
var MOST_STEPS = 6;
function sizeCauses(report, room) {
  return byBinary(report, room, (size) => {
    const { symbols, frames = [], types = [], deepest } = size;
    const { lines, parts } = withHeadersAsPart(size);
    const diff = movedLinesDiff(lines, room);
    const changes = (rows) => rows.map(({ name, delta }) => say`${code(name)} ${signed(delta ?? 0, formatBytes)}`);
    const others = parts.map(({ name, delta }) => `${name} ${signed(delta ?? 0, formatBytes)}`);
    const items = [
      sentence(diff.length > 0 ? "Beside these lines" : "On no line", others, parts.length),
      sentence(
        "Moved",
        symbols.filter(({ ram }) => ram).map((row) => say`${code(row.name)} ${whither(row)}`)
      ),
      sentence("Stack frames", changes(frames.filter(({ delta }) => delta))),
      sentence("Structs", changes(types)),
      deepest?.delta && isFirmware(size) ? deepestLine(deepest) : []
    ].filter(({ length }) => length > 0);
    return [
      ...diff.length > 0 ? [paragraph(strong("Bytes by line")), ...diff] : [],
      ...items.length > 0 ? [{ kind: "list", items }] : []
    ];
  });
}
function withHeadersAsPart({ lines = [], parts = [] }) {
  const headers = { name: "code from system headers", ...totalOf(lines.filter(({ file }) => isHeader(file))) };
  return {
    lines: lines.filter(({ file }) => !isHeader(file)),
    parts: headers.delta ? [...parts, headers].sort(byMagnitude) : parts
  };
}
function sizeTables(report, room) {
  const parts = (title2, rows, after, remark2 = () => "") => table(rows, [{ title: title2, cell: (row) => say`${code(row.name)}${remark2(row)}` }, ...byteColumns()], {
    after,
    noun: `${title2.toLowerCase()}s`,
    total: (rest) => ({ ...rest[0], ...totalOf(rest) })
  });
  const half = Math.ceil(room.rows / 2);
  return byBinary(report, room, (size) => {
    const { sections, symbols, files = [], frames = [], types = [], deepest } = size;
    const movedFiles = files.filter(({ delta }) => delta).sort(byMagnitude);
    const hasPath = deepest && (isFirmware(size) ? !deepest.delta && room.tellsAll : deepest.delta || room.tellsAll);
    return [
      ...parts("Section", sections, half),
      ...parts("File", movedFiles.length > 1 ? movedFiles : [], half),
      ...parts("Symbol", symbols, room.rows, symbolRemark),
      ...parts(
        "Stack frame",
        frames.length > OPEN_ROWS || frames.some(isNewOrDynamic) ? frames : [],
        half,
        frameRemark
      ),
      ...parts("Struct", types.length > OPEN_ROWS ? types : [], half),
      ...hasPath ? [paragraph(deepestLine(deepest))] : []
    ];
  });
}
function deepestPaths({ sizes }) {
  return sizes.flatMap(
    (size) => size.deepest?.base === null && isFirmware(size) ? paragraph(join([sizes.length > 1 ? code(sizeName(size)) : "", deepestLine(size.deepest)], ": ")) : []
  );
}
function byBinary({ sizes, budgets }, room, blocksOf) {
  const over = (size) => Number(budgets.some(({ broken, metric, subject }) => broken && isSizeMetric(metric) && subject === sizeName(size)));
  return sizes.filter((size) => room.tellsAll || sizeMoved(size) || size.sections.length + size.symbols.length > 0).toSorted((a, b) => over(b) - over(a) || Number(isFirmware(b)) - Number(isFirmware(a))).map((size) => ({ size, blocks: size.total.delta === null ? [] : blocksOf(size) })).filter(({ blocks }) => blocks.length > 0).slice(0, room.workloads).flatMap(({ size, blocks }) => [...sizes.length > 1 ? [heading(code(sizeName(size)))] : [], ...blocks]);
}
function sentence(title2, items, most = OPEN_ROWS) {
  return items.length > 0 ? say`${title2}: ${firstFew(items, most, phrase)}` : [];
}
var whither = ({ ram = 0 }) => `${ram > 0 ? "into" : "out of"} RAM, ${formatBytes(Math.abs(ram))}`;
var isNewOrDynamic = ({ base, dynamic }) => base === null || dynamic === true;
var frameRemark = ({ dynamic }) => dynamic ? " (and more while it runs)" : "";
function symbolRemark(row) {
  const remarks = join(
    [row.baseName ? say`was ${code(row.baseName)}` : "", row.ram ? `moved ${whither(row)}` : ""],
    "; "
  );
  return remarks.length > 0 ? say` (${remarks})` : "";
}
function deepestLine({ path, unbounded, ...bytes }) {
  const names = path.map((name) => code(name));
  const steps = names.length > MOST_STEPS ? [...names.slice(0, MOST_STEPS - 3), "\u2026", ...names.slice(-2)] : names;
  const cause2 = (title2, [first, ...others]) => first === void 0 ? "" : say`${title2} in ${code(first)}${others.length > 0 ? " and others" : ""}`;
  const causes = join(
    [
      cause2("recursion", unbounded.recursion),
      cause2("calls through pointers", unbounded.pointers),
      cause2("a frame that grows", unbounded.dynamic)
    ],
    "; "
  );
  const figure = bytes.delta ? formatBoth(bytes, formatBytes) : formatBytes(bytes.head ?? 0);
  return say`Deepest stack: ${figure}, by ${join(steps, " \u2192 ")}.${causes.length > 0 ? quiet(say` Unbounded, as it leaves out ${causes}.`) : ""}`;
}

// src/render/sections/workloads.ts
var MOST_NAMED_COLUMNS = 6;
var NAME = { title: "Workload", cell: ({ name }) => code(name) };
var CASE = { ...NAME, title: "Case" };
var OWN_CODE = {
  title: "Own code",
  numeric: true,
  cell: (workload) => part(workload, (_total, own) => own)
};
var LIBRARIES = {
  title: "Libraries",
  numeric: true,
  cell: (workload) => part(workload, (total, own) => total - own)
};
function workloadTables(report, room) {
  const figures2 = [...counts(report.base === null), budgetColumn(report)];
  return [...wholeTables(report, figures2, room), ...caseTables(report, figures2, room)];
}
function caseTables(report, figures2, room) {
  const cases2 = report.workloads.filter(isCase);
  const having = (status2) => cases2.filter((workload) => workload.status === status2);
  const telling = [...having("failed"), ...changedWorkloads(report).filter(isCase), ...having("new")];
  const [open, more2, still] = [telling.slice(0, OPEN_CASES), telling.slice(OPEN_CASES), cases2.filter(isUnchanged)];
  const draw = (rows) => table(rows, [CASE, ...figures2, ...extras(rows.slice(0, room.cases + 1))], { after: room.cases, noun: "cases" });
  if (report.workloads.every(isUnchanged)) return draw(still);
  return [
    ...draw(open),
    ...fold(plural(more2.length, "more case"), draw(more2), { essential: true }),
    ...fold(plural(still.length, "unchanged case"), draw(still))
  ];
}
function wholeTables(report, figures2, room) {
  const workloads = report.workloads.filter((workload) => !isCase(workload));
  const sweeps = sweepsOf(workloads).slice(0, room.workloads);
  const swept = new Set(sweeps.flat());
  const single = workloads.filter((workload) => !swept.has(workload));
  const fitted2 = fitter(report, room);
  const draw = (unchanged) => {
    const rows = fitted2(single.filter((workload) => isUnchanged(workload) === unchanged));
    const families = sweeps.filter((sweep) => sweep.every(isUnchanged) === unchanged);
    const columns = [NAME, ...figures2, OWN_CODE, LIBRARIES, ...extras(rows)];
    return [
      ...table(rows, columns, tail(room)),
      ...families.flatMap((family) => sweepTable(fitted2(family), figures2, room))
    ];
  };
  const [moved, still] = [draw(false), draw(true)];
  if (moved.length === 0) return still;
  const count = single.filter(isUnchanged).length + sweeps.filter((sweep) => sweep.every(isUnchanged)).flat().length;
  return [...moved, ...fold(plural(count, "unchanged workload"), still, { essential: true })];
}
function fitter(report, room) {
  const ranks = new Map(changedWorkloads(report).map((workload, index) => [workload, index]));
  const rank = (workload) => ranks.get(workload) ?? (isUnchanged(workload) ? ranks.size : -1);
  return (rows) => rows.length > tail(room).after ? rows.toSorted((a, b) => rank(a) - rank(b)) : rows;
}
function sweepsOf(workloads) {
  const swept = workloads.filter(({ params }) => Object.keys(params).length > 0);
  const families = groupBy(swept, ({ family, variant }) => JSON.stringify([family, variant]));
  return [...families.values()].filter((family) => family.length > 1);
}
var tail = (room) => ({ after: 2 * room.rows, noun: "workloads" });
var namesIn = (records) => [...new Set(records.flatMap(Object.keys))].slice(0, MOST_NAMED_COLUMNS);
var entry = (record, key) => Object.hasOwn(record, key) ? record[key] : void 0;
function sweepTable(family, figures2, room) {
  const [first] = family;
  if (!first) return [];
  const params = namesIn(family.map((workload) => workload.params)).map((name) => ({
    title: code(name),
    cell: (workload) => code(entry(workload.params, name) ?? "")
  }));
  const own = family.some(librariesMoved) ? [OWN_CODE] : [];
  const chart = barColumn("Chart", family, ({ metrics }) => metrics.instructions);
  const title2 = say`${code(first.family)}${first.variant === null ? "" : say` on ${code(first.variant)}`}`;
  return [heading(title2), ...table(family, [...params, ...figures2, ...own, ...extras(family), chart], tail(room))];
}
function extras(rows) {
  const units = namesIn(rows.map(({ perUnit }) => perUnit)).map((unit) => ({
    title: `Per ${word(unit)}`,
    numeric: true,
    cell: ({ perUnit }) => {
      const value = entry(perUnit, unit);
      return value ? formatBoth(value, formatRate) : "";
    }
  }));
  const spread = (workload) => workload.spread > 0 ? toned(formatCount(workload.spread), "warning") : "";
  return [{ title: "Spread", numeric: true, cell: spread }, ...units];
}
function counts(alone) {
  const [base, head] = changeColumns(({ metrics }) => metrics.instructions);
  return alone ? [{ ...head, title: "Instructions" }] : [base, head, { title: "Change", numeric: true, cell: changeCell }];
}
function librariesMoved({ metrics: { instructions: instructions2, ownInstructions }, spread }) {
  return Math.abs((instructions2.delta ?? 0) - (ownInstructions.delta ?? 0)) > spread;
}
function changeCell(workload) {
  const { status: status2, metrics } = workload;
  if (status2 === "new") return workload.added ? "new" : toned("not compared", "warning");
  if (status2 !== "compared") return toned(status2, status2 === "failed" ? "bad" : "warning");
  const real = instructionsMoved(workload);
  const cell = deltaCell(metrics.instructions, formatCount, { strong: real });
  return real ? cell : quiet(cell);
}
function part(workload, pick) {
  const { instructions: instructions2, ownInstructions } = workload.metrics;
  const figure = workload.status === "new" ? "head" : "delta";
  const [total, own] = [instructions2[figure], ownInstructions[figure]];
  if (total === null || own === null || total === 0 && own === 0) return "";
  const value = pick(total, own);
  return figure === "head" ? formatCount(value) : signedCell(value);
}

// src/render/outline.ts
function verdict(report) {
  const line = verdictLine(report);
  return status(line.status, line.phrase);
}
function briefOutline(report, room) {
  return movedNothing(report) ? [verdict(report), ...branchTotals(report, room), ...warnings(report, room), ...sharedEditsLine(report)] : outline(report, room);
}
function outline(whole, room) {
  const { rest: report, lines: agreeing } = room.tellsAll ? { rest: whole, lines: [] } : withoutAgreeing(whole);
  const { workloads, sizes, base } = report;
  const measured2 = workloads.some(({ metrics }) => metrics.instructions.head !== null);
  const sizeMatters = base === null || sizes.some(sizeMoved);
  const sizeLeads = sizeMatters && workloads.every(isUnchanged);
  const size = sizeBlocks(report, room, { leads: sizeLeads, matters: sizeMatters });
  const showsOverheads = !workloads.some(isCase) || report.budgets.some(({ kind, broken }) => kind === "overhead" && broken);
  const causes = details(report, room);
  return [
    verdict(whole),
    ...failures(report, room),
    ...measured2 && !sizeLeads ? workloadTables(report, room) : [],
    ...sizeLeads ? size.open : [],
    ...branchTotals(report, room),
    ...caseChanges(report),
    ...agreeing,
    ...showsOverheads ? overheads(report, room) : [],
    ...brokenBudgets(report, room),
    ...warnings(report, room),
    ...hasNoCause(report) ? [] : causes,
    ...reachLine(report),
    ...sharedEditsLine(report),
    ...sizeLeads ? [] : size.open,
    ...hasNoCause(report) ? fold("What moved, though no edit ran", causes) : [],
    ...fold(
      "Overhead of variants",
      showsOverheads && agreeing.length === 0 ? [] : overheads(whole, { ...room, rows: Math.min(room.rows, room.cases) })
    ),
    ...sizeLeads ? fold(
      plural(workloads.length, workloads.every(isCase) ? "unchanged case" : "unchanged workload"),
      workloadTables(report, room)
    ) : [],
    ...size.folded,
    ...fold("Before and after by function", byFunction(report, room)),
    ...fold("Budgets", report.budgets.length > 1 ? allBudgets(report, room) : []),
    ...fold("How this was measured, and the command that repeats it", method(whole, room))
  ];
}
function sizeBlocks(report, room, { leads, matters }) {
  const totals2 = [...sizeTable(report, room), ...regionTable(report, room), ...deepestPaths(report)];
  const isOpen = leads || report.budgets.some(({ metric, broken }) => broken && isSizeMetric(metric)) || report.sizes.some((size) => isFirmware(size) && sizeMoved(size));
  const causes = sizeCauses(report, isOpen && !room.tellsAll ? { ...room, workloads: 1 } : room);
  const tables = [...sizeTables(report, room), ...sourceLine(report)];
  const title2 = causes.length > 0 || tables.length > 1 ? "Size by section and symbol" : "Size of binaries and source";
  if (!isOpen) return { open: [], folded: fold(title2, [...totals2, ...causes, ...tables], { essential: matters }) };
  if (causes.length === 0) return { open: [...totals2, ...tables], folded: [] };
  return { open: [...totals2, ...causes], folded: fold(title2, tables, { essential: true }) };
}
function byFunction(report, room) {
  return withCausesOnce(changedWorkloads(report)).slice(0, room.workloads).flatMap(({ workload }) => {
    const tables = [...movedFunctions(workload, room), ...otherLines(workload, room)];
    return report.workloads.length > 1 && tables.length > 0 ? [heading(code(workload.name)), ...tables] : tables;
  });
}

// src/render/markdown/markdown.ts
var COMMENT_LIMIT = 65536;
var LONGEST_PATH2 = 500;
var NOT_IN_REPOSITORY = /^\/|(^|[/\\])\.\.([/\\]|$)|[\p{Cc}\p{Cs}]/u;
var ROOMS = [
  { rows: 20, workloads: 10, cases: 8, functions: 3, lines: 12, screen: 26 },
  { rows: 12, workloads: 5, cases: 5, functions: 3, lines: 8, screen: 26 },
  { rows: 6, workloads: 2, cases: 3, functions: 2, lines: 6, screen: 26 },
  { rows: 2, workloads: 1, cases: 1, functions: 1, lines: 2 }
];
function renderMarkdown(report, options = {}) {
  const { limit = COMMENT_LIMIT, blobUrl, artifactUrl } = options;
  const urlOf = blobUrl && blobLinks(report, blobUrl);
  const footer = artifactUrl && !movedNothing(report) ? `
[Full report, with both sides annotated](${destination(artifactUrl)})
` : "";
  const fits = (text) => new TextEncoder().encode(text).length <= limit;
  for (const room of ROOMS) {
    const text = `${markdownOf(briefOutline(report, room), urlOf)}
${footer}`;
    if (fits(text)) return text;
  }
  const line = `${markdownOf([verdict(report)])}
`;
  return [`${line}
${markdownOf([paragraph("The details do not fit here.")])}
${footer}`, line].find(fits) ?? "";
}
function blobLinks(report, blobUrl) {
  return (place) => {
    const { file } = place;
    if (!("line" in place) || file === null || file.length > LONGEST_PATH2 || NOT_IN_REPOSITORY.test(file)) return null;
    const revision3 = report[place.side];
    const committed = revision3 && !revision3.dirty && /^[0-9a-f]{7,64}$/.test(revision3.commit);
    return committed ? blobUrl(revision3.commit, file, place.line) : null;
  };
}

export {
  movedNothing,
  changedWorkloads,
  isCase,
  budgetName,
  budgetFigure,
  withoutAgreeing,
  headline,
  seriesOf,
  trendLine,
  studies,
  sizeTable,
  regionTable,
  sourceLine,
  sizeCauses,
  sizeTables,
  deepestPaths,
  briefOutline,
  outline,
  markdownOf,
  renderMarkdown
};
