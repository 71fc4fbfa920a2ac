import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  MOST_ASSEMBLY
} from "./chunk-I2ZXZJQD.js";
import {
  SIDES,
  mapSides,
  percentOf
} from "./chunk-FVMYYQIV.js";
import {
  byText,
  ensure,
  groupBy,
  sum,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  MEMORY_METRICS
} from "./chunk-UKDG5CVE.js";

// src/model/profile.ts
var LIBRARY = "";
function placeKey({ file, line }) {
  return `${line} ${file}`;
}
function isHeader(file) {
  return file.startsWith("<");
}
function isProject(file) {
  return file !== LIBRARY && !isHeader(file);
}
function instructionsOf(blocks) {
  let total = 0;
  for (const { instructions } of blocks) for (const count of instructions) total += count;
  return total;
}
function ownInstructionsOf(blocks) {
  return instructionsOf(blocks.filter(({ file }) => file !== LIBRARY));
}
function instructionsIn(costs) {
  return costs.reduce((total, { instructions }) => total + instructions, 0);
}

// src/profile/events.ts
var CYCLES = { l1: 1, lastLevel: 5, memory: 35 };
function simulatedMetrics(events, counts) {
  const total = (...names) => sum(names.map((name) => counts[events.indexOf(name)] ?? 0));
  const metrics = {};
  if (events.includes("Dr")) {
    const memory = total("ILmr", "DLmr", "DLmw");
    const lastLevel = total("I1mr", "D1mr", "D1mw") - memory;
    const l1 = total("Ir", "Dr", "Dw") - lastLevel - memory;
    metrics.estimatedCycles = CYCLES.l1 * l1 + CYCLES.lastLevel * lastLevel + CYCLES.memory * memory;
    metrics.dataReads = total("Dr");
    metrics.dataWrites = total("Dw");
    metrics.l1InstructionMisses = total("I1mr");
    metrics.l1DataMisses = total("D1mr", "D1mw");
    metrics.lastLevelMisses = memory;
  }
  if (events.includes("Bc")) {
    metrics.branches = total("Bc", "Bi");
    metrics.mispredictions = total("Bcm", "Bim");
  }
  return metrics;
}
function profileMetrics({ events, blocks }) {
  const instructions = instructionsOf(blocks);
  const others = events.slice(1).map((_, event) => sum(blocks.map((block) => sum(block.events[event] ?? []))));
  return {
    instructions,
    ownInstructions: ownInstructionsOf(blocks),
    ...simulatedMetrics(events, [instructions, ...others])
  };
}
function memoryMetrics({ tree = [] }) {
  const used = tree.flatMap(({ memory }) => memory ?? []);
  return Object.fromEntries(MEMORY_METRICS.map((name) => [name, sum(used.map((memory) => memory[name]))]));
}

// src/analysis/lines/listing.ts
function listingOf({ blocks, events, disassembly }, sources) {
  const files = groupBy(
    blocks.filter(({ file }) => isProject(file)),
    ({ file }) => file
  );
  return [...files].sort(([a], [b]) => byText(a, b)).flatMap(([file, its]) => {
    const length = sources(file)?.lineCount;
    if (!length) return [];
    const counts = countsOf(
      file,
      length,
      its.filter(({ header }) => header === void 0),
      events
    );
    return disassembly ? { ...counts, assembly: assemblyOf(its, disassembly) } : counts;
  });
}
function assemblyOf(blocks, disassembly) {
  const rows = [...groupBy(blocks, ({ object }) => object)].flatMap(([object, its]) => {
    const byAddress = /* @__PURE__ */ new Map();
    for (const { addresses, lines, instructions, header } of its) {
      for (const [row, address] of addresses.entries()) {
        const { text } = disassembly.get(object)?.get(address) ?? {};
        if (text === void 0) continue;
        const blank = { line: lines[row] ?? 0, count: 0, text: header === void 0 ? text : `${text}  ; ${header}` };
        ensure(byAddress, address, () => blank).count += instructions[row] ?? 0;
      }
    }
    return [...byAddress].sort(([a], [b]) => a - b).map(([, row]) => row);
  });
  return {
    lines: rows.map(({ line }) => line),
    counts: rows.map(({ count }) => count),
    texts: rows.map(({ text }) => text)
  };
}
function withBoundedAssembly(workloads) {
  const growth = ({ metrics }) => Math.abs(percentOf(metrics.instructions) ?? 0);
  const dropped = /* @__PURE__ */ new Set();
  let room = MOST_ASSEMBLY;
  for (const { listing } of workloads.toSorted((a, b) => growth(b) - growth(a))) {
    const files = [...groupBy([...listing.base, ...listing.head], ({ file }) => file).values()].map((sides) => {
      const [first = 0, second = 0] = sides.map(({ instructions }) => sum(instructions));
      return {
        sides,
        move: Math.abs(first - second),
        size: sum(sides.map(({ assembly }) => assembly?.lines.length ?? 0))
      };
    });
    for (const { sides, size } of files.sort((a, b) => b.move - a.move)) {
      if (size <= room) room -= size;
      else for (const counts of sides) dropped.add(counts);
    }
  }
  const bounded = (counts) => dropped.has(counts) ? { ...counts, assembly: void 0 } : counts;
  return dropped.size === 0 ? workloads : workloads.map((workload) => ({ ...workload, listing: mapSides((side) => workload.listing[side].map(bounded)) }));
}
function countsOf(file, length, blocks, events) {
  const columns = events.map((_, event) => {
    const column = new Float64Array(length + 1);
    for (const block of blocks) {
      const counts2 = event === 0 ? block.instructions : block.events[event - 1] ?? [];
      for (const [row, line] of block.lines.entries()) column[line] = (column[line] ?? 0) + (counts2[row] ?? 0);
    }
    return column;
  });
  const lines = [];
  for (let line = 1; line <= length; line++) if (columns[0]?.[line]) lines.push(line);
  const counts = { file, lines, instructions: lines.map((line) => columns[0]?.[line] ?? 0) };
  if (events.length === 1) return counts;
  const metrics = {};
  for (const line of lines) {
    for (const [name, value] of Object.entries(
      simulatedMetrics(
        events,
        columns.map((column) => column[line] ?? 0)
      )
    )) {
      metrics[name] ??= [];
      metrics[name]?.push(value);
    }
  }
  return { ...counts, metrics };
}

// src/analysis/reach.ts
function editedFunctions({ map, edits }) {
  const found = /* @__PURE__ */ new Map();
  const add = ({ file, line }, isDirect) => {
    const source = map.sources.head(file);
    const definition = source?.definitionAt(line);
    if (!source || definition?.kind !== "function") return;
    const its = ensure(found, definition, () => ({ source, lines: [], isDirect }));
    its.lines.push(line);
    its.isDirect ||= isDirect;
  };
  for (const side of SIDES) {
    for (const place of edits[side].functions().flatMap(({ places }) => places)) {
      const { direct = false, causes = [] } = edits[side].at(place) ?? {};
      const onHead = side === "head" ? place : nearestOnHead(map, place);
      if (onHead && (direct || causes.some(({ isFunction }) => !isFunction))) add(onHead, direct);
    }
  }
  return [...found].map(([{ name, first, last }, { source, lines, isDirect }]) => {
    const branches = lines.map((line) => branchAround(source, line, [first, last]));
    return {
      name: name || "(unnamed)",
      file: source.path,
      first,
      last,
      isDirect,
      branches: branches.every((branch) => branch !== null) ? branches : []
    };
  });
}
function nearestOnHead(map, { file, line }) {
  const { first = line, last = line } = map.sources.base(file)?.definitionAt(line) ?? {};
  for (let distance = 0; distance <= last - first; distance++) {
    const neighbours = [line + distance, line - distance].filter((near) => near >= first && near <= last);
    const found = neighbours.map((near) => map.counterpart("base", { file, line: near })).find(Boolean);
    if (found) return found;
  }
  return null;
}
function branchAround(source, line, [first, last]) {
  const open = [];
  for (let at = first; at <= last; at++) {
    const directive = /^\s*#\s*(if|el|endif)/.exec(source.codeAt(at))?.[1];
    if (!directive) continue;
    if (at === line) return null;
    const start = directive === "if" ? void 0 : open.pop();
    if (start !== void 0 && start < line && line < at) return [start, at];
    if (directive !== "endif") open.push(at);
  }
  return null;
}
function reachOf(all) {
  const functions = [...groupBy(all, placeKey).values()];
  const missed = functions.flatMap((same) => same.some(({ hasRun }) => hasRun) ? [] : same.slice(0, 1)).map(({ name, file, line }) => ({ name, file, line })).sort((one, other) => byText(one.file, other.file) || one.line - other.line);
  return { edited: functions.length, ran: functions.length - missed.length, missed };
}
function joinReach(parts) {
  const isMissedByAll = (place) => parts.every(({ missed: missed2 }) => missed2.some((other) => placeKey(other) === placeKey(place)));
  const missed = uniqueBy(
    parts.flatMap((part) => part.missed),
    placeKey
  ).filter(isMissedByAll);
  const edited = Math.max(...parts.map((part) => part.edited));
  return parts.length > 0 ? { edited, ran: edited - missed.length, missed } : void 0;
}

export {
  LIBRARY,
  placeKey,
  isHeader,
  isProject,
  instructionsOf,
  instructionsIn,
  simulatedMetrics,
  profileMetrics,
  memoryMetrics,
  listingOf,
  withBoundedAssembly,
  editedFunctions,
  reachOf,
  joinReach
};
