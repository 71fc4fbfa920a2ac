import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  MOST_ASSEMBLY
} from "./chunk-I2ZXZJQD.js";
import {
  instructionsOf,
  isProject,
  ownInstructionsOf,
  placeKey
} from "./chunk-AOSYDMUZ.js";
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
} from "./chunk-CRB4V5JH.js";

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

// src/source/heads.ts
var INNERMOST_TEMPLATE = /(?:\btemplate\s*)?(?<!<|\boperator\s*)<(?![<=])(?:<[<=]|->|>=|[^<>])*(?<!-)>(?!=)/g;
var HEAD_OF_A_TYPE = /\b(enum|struct|class|union)\b\s*(?:(?:\w+\(\)\s*|\w+\s+(?!final\b|:))*?(\w+)|(?:\w+\(\)\s*)*)\s*(?:final\s*)?(?::[^=()]*)?$/;
var FUNCTION_NAME = /\b(operator\s+[\w:][^()]*?)\s*\(|(operator\s*(?:\(\)|[^\w\s(]+)|~?\w+)\s*\(/g;
var WRAPPED_NAME = /\(\s*(\w+)\s*\)(?=\s*\()/g;
var POINTER_NAME = /\(\s*\*\s*(?:const\s+)?(\w+)/;
var NOT_A_NAME = /^(__attribute__|__declspec|alignas|decltype|noexcept|requires|throw|void|int|char)$/;
var CONSTRUCTED_VARIABLE = /^[^()]*[\w>]\s+(\w+)\s*\(\s*-?[\d"'][^()]*\)\s*$/;
function withoutArguments(head) {
  let depth = 0;
  const emptied = head.replace(WRAPPED_NAME, " $1").replace(/[()]|[^()]+/g, (piece) => {
    if (piece === "(") return depth++ === 0 ? piece : "";
    if (piece === ")") return --depth === 0 ? piece : "";
    return depth > 0 ? "" : piece;
  });
  return withoutTemplates(emptied).trim();
}
function withoutTemplates(code) {
  const outer = code.replace(INNERMOST_TEMPLATE, " ");
  return outer === code ? code : withoutTemplates(outer);
}
function withBareNames(plain) {
  return withoutTemplates(plain).replace(/\w*\s*::\s*/g, "");
}
function typeOpenedBy(plain) {
  const [, keyword, tag = ""] = HEAD_OF_A_TYPE.exec(withBareNames(plain)) ?? [];
  return { keyword, tag };
}
function isAssignment(plain) {
  return plain.includes("=") && !/\boperator\b|=\s*(default|delete)$/.test(plain);
}
function nameOfFunction(plain) {
  const declarator = plain.replace(/\)[^()]*[^:]:[^:].*|\):[^:].*/s, ")");
  const names = [...declarator.matchAll(FUNCTION_NAME)].map(
    ([, conversion, name = ""]) => conversion?.replace(/\s+/g, " ") ?? name.replace(/\s/g, "")
  );
  const possible = names.filter((name) => !NOT_A_NAME.test(name));
  return possible.findLast((name) => /[a-z]/.test(name)) ?? possible.at(-1) ?? "";
}
function nameOfVariable(declaration) {
  const declarator = withoutTemplates(declaration).replace(/[=[].*/s, "");
  return (POINTER_NAME.exec(declarator) ?? /(\w+)\s*$/.exec(declarator))?.[1] ?? "";
}
function nameOfConstructed(declaration) {
  return CONSTRUCTED_VARIABLE.exec(declaration)?.[1];
}
function nameOfExpansion(call) {
  return call.replace(/\s+/g, " ").trim();
}

// src/source/lexer.ts
var LITERAL = /R"([^\s()\\]{0,16})\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?<!\b\d[\w.]*')(?:\\.|[^'\\\n])*'/.source;
var PARENTHESES = /\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/;
var DIRECTIVE = /#(?<=^[ \t]*#)(?:.*\\\n)*.*/gm;
var LITERAL_OR_COMMENT = new RegExp(`${LITERAL}|/\\*[\\s\\S]*?\\*/|//(?:.*\\\\\\n)*.*`, "g");
var LITERAL_OR_NUMBER = new RegExp(`${LITERAL}|\\b\\d[\\w.']*`, "g");
var CONDITIONAL = /#(?<=^[ \t]*#)[ \t]*(if|el|endif).*/gm;
var LINE_DIRECTIVE = /#(?<=^[ \t]*#)[ \t]*(?:line[ \t]+)?\d+(?:[ \t]+"([^"\n]+)")?.*/gm;
var LITERAL_OR_SPACE = new RegExp(`${LITERAL}|\\s+|\\\\\\s*$`, "g");
var LITERAL_OR_NAME = new RegExp(`${LITERAL}|(?:\\.|->)?\\b[A-Za-z_]\\w*`, "g");
var LITERAL_OR_SIGN = new RegExp(`${LITERAL}|->\\*?|<=>|<<=?|>>=?|\\+\\+|--|&&|\\|\\||[-+*/%^&|!=<>]=?|[~[]`, "g");
function blankComments(text) {
  const blank = (comment, ending = "\n") => ` ${ending.repeat(countLineFeeds(comment))}`;
  const isInMacro = (comment, at) => comment.includes("\n") && text[text.indexOf("\n", at + comment.length) - 1] === "\\";
  const code = text.replace(
    LITERAL_OR_COMMENT,
    (token, _, at) => token[0] === "/" ? blank(token, isInMacro(token, at) ? "\\\n" : "\n") : token
  ).replace(LINE_DIRECTIVE, "");
  const pieces = [];
  let [start, depth] = [0, 0];
  for (const { 0: directive, 1: kind, index } of code.matchAll(CONDITIONAL)) {
    if (depth === 0 && /#\s*if\s+0\s*$/.test(directive)) {
      pieces.push(code.slice(start, index + directive.length));
      [start, depth] = [index + directive.length, 1];
    } else if (depth === 1 && kind !== "if") {
      pieces.push(blank(code.slice(start, index)));
      [start, depth] = [index, 0];
    } else if (depth > 0) depth += Number(kind === "if") - Number(kind === "endif");
  }
  return pieces.join("") + code.slice(start);
}
function literalsIn(code) {
  return code.match(LITERAL_OR_NUMBER) ?? [];
}
function squeeze(code) {
  return code.replace(LITERAL_OR_SPACE, (token) => /^[\s\\]/.test(token) ? "" : token);
}
function namesIn(code) {
  return withoutLiterals(code, LITERAL_OR_NAME).map((token) => token.replace("->", "."));
}
function operatorsIn(code) {
  return withoutLiterals(code, LITERAL_OR_SIGN).map((sign) => `operator${sign === "[" ? "[]" : sign}`);
}
function withoutLiterals(code, literalOrToken) {
  return (code.match(literalOrToken) ?? []).filter((token) => !/["']$/.test(token));
}
function isOperator(name) {
  return /^operator\W/.test(name);
}
function includesIn(text) {
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*(["<][^">\n]+)/gm)].map(([, name = ""]) => name);
}
function filesOfLineDirectives(text) {
  return [...text.matchAll(LINE_DIRECTIVE)].flatMap(([, name]) => name ?? []);
}
function lineCounter(text) {
  let [line, cursor] = [1, 0];
  return (offset) => {
    line += countLineFeeds(text, cursor, offset);
    cursor = offset;
    return line;
  };
}
function countLineFeeds(text, start = 0, end = text.length) {
  let count = 0;
  for (let at = text.indexOf("\n", start); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

// src/source/outline.ts
function holds({ first, last }, line) {
  return first <= line && line <= last;
}
var BRACED_VALUE = /\{[^{};"']*\}\s*[)>]|\{\s*\}\s*,/.source;
var EXPANSION = [/^[ \t]*(?!__)\w+[ \t]*/, PARENTHESES, /(?=[ \t]*(?:;|\n[ \t]*(?:$|[A-Z][A-Z\d_]*[ \t]*\()))/].map(({ source }) => source).join("");
var TOKEN = new RegExp(`${DIRECTIVE.source}|${LITERAL}|${BRACED_VALUE}|${EXPANSION}|[{};]`, "gm");
var BODY_TOKEN = new RegExp(`${DIRECTIVE.source}|${LITERAL}|[{}]`, "gm");
var DECLARES_A_TYPE = /^(typedef|using)\b|^(struct|class|union)\s+\w+$/;
var OLD_STYLE_HEAD = /(\w+)\s*\(\s*\w+(\s*,\s*\w+)*\s*\)\s*[A-Za-z_]/;
function outline(code) {
  return new Scanner(code).scan();
}
var Scanner = class {
  constructor(code) {
    this.code = code;
    this.lineAt = lineCounter(code);
  }
  code;
  definitions = [];
  /** Namespaces (null) and types, whose members are looked at. */
  scopes = [];
  /** The function, enum or initialiser whose inside is being passed over, and how deep in it. */
  body = null;
  depth = 0;
  depthsAtIf = [];
  justClosed = null;
  oldStyleHead = null;
  statementStart = 0;
  lineAt;
  scan() {
    for (let offset = 0; ; ) {
      const pattern = this.depth > 0 ? BODY_TOKEN : TOKEN;
      pattern.lastIndex = offset;
      const match = pattern.exec(this.code);
      if (!match) return this.definitions;
      offset = pattern.lastIndex;
      this.read(match[0], match.index);
    }
  }
  read(token, index) {
    if (!"{};".includes(token)) {
      if (token[0] === "#") this.readDirective(token, index);
      else if (/^\s*\w+\s*\(/.test(token)) this.readExpansion(token, index);
      return;
    }
    if (this.depth > 0) {
      this.depth += Number(token === "{") - Number(token === "}");
      if (this.depth === 0) this.close(this.body, index);
    } else if (token === "}") this.close(this.scopes.pop() ?? null, index);
    else {
      const head = this.unreadBefore(index).replace(/^\s*((public|private|protected)\s*:\s*)*/, "");
      const last = this.lineAt(index);
      const extent = { first: last - countLineFeeds(head), last };
      if (token === "{") this.open(head, extent);
      else this.declare(head, extent);
      this.justClosed = null;
    }
    if (this.depth === 0) this.statementStart = index + 1;
  }
  unreadBefore(index) {
    return this.code.slice(this.statementStart, index).replace(DIRECTIVE, (text) => "\n".repeat(countLineFeeds(text)));
  }
  /** It may define functions, whose code is then on its lines. In a class it would be a constructor's prototype. */
  readExpansion(call, index) {
    if (this.scopes.at(-1) || this.unreadBefore(index).trim()) return;
    const first = this.lineAt(index);
    const last = first + countLineFeeds(call);
    this.definitions.push({ kind: "function", name: nameOfExpansion(call), first, last, isHeadless: true });
    this.justClosed = null;
    this.statementStart = index + call.length;
  }
  readDirective(text, index) {
    const [, directive = "", name = ""] = /#\s*(\w*)\s*(\w*)/.exec(text) ?? [];
    if (directive === "define") {
      const first = this.lineAt(index);
      this.definitions.push({ kind: "macro", name, first, last: first + countLineFeeds(text) });
    } else if (directive.startsWith("if")) this.depthsAtIf.push(this.depth);
    else if (directive === "endif") this.depthsAtIf.pop();
    else if (directive.startsWith("el")) {
      const before = this.depth;
      this.depth = this.depthsAtIf.at(-1) ?? before;
      if (before > 0 && this.depth === 0) this.statementStart = index;
    }
  }
  open(head, extent) {
    const plain = withoutArguments(head);
    if (/\bnamespace\b|\bextern\s*"C(\+\+)?"\s*$/.test(plain)) {
      this.scopes.push(null);
      return;
    }
    const { keyword, tag } = typeOpenedBy(plain);
    const add = (kind, name, first = extent.first) => {
      this.definitions.push({ kind, name, first, last: extent.last });
      return this.definitions.at(-1);
    };
    if (keyword && keyword !== "enum") {
      this.scopes.push(add("type", tag));
      return;
    }
    this.depth = 1;
    if (keyword) this.body = add("enum", tag);
    else if (/^(,|$)/.test(plain) && this.justClosed?.kind === "function") this.body = this.justClosed;
    else if (plain === "" && this.oldStyleHead)
      this.body = add("function", this.oldStyleHead.name, this.oldStyleHead.first);
    else if (!this.scopes.at(-1) && /^[A-Z][A-Z\d_]*\s*\(\)$/.test(plain))
      this.body = add("function", nameOfExpansion(head));
    else if (plain.includes("(") && !isAssignment(plain)) this.body = add("function", nameOfFunction(plain));
    else if (this.scopes.at(-1) && !/\bstatic\b/.test(plain)) this.body = null;
    else this.body = add("data", nameOfVariable(head));
    this.oldStyleHead = null;
  }
  declare(statement, extent) {
    if (this.justClosed && this.justClosed.kind !== "function") {
      this.justClosed.last = extent.last;
      this.justClosed.alias = nameOfVariable(statement) || void 0;
      return;
    }
    const plain = withoutArguments(statement);
    if (plain === "") return;
    const oldStyle = OLD_STYLE_HEAD.exec(statement)?.[1];
    if (oldStyle) this.oldStyleHead = { name: oldStyle, first: extent.first };
    const [name, constructed] = [nameOfVariable(statement), nameOfConstructed(statement)];
    if (DECLARES_A_TYPE.test(plain)) this.definitions.push({ kind: "type", name, ...extent });
    else if (this.scopes.at(-1) && !/\bstatic\b.*=/s.test(plain)) return;
    else if (isAssignment(plain) || !plain.includes("(")) this.definitions.push({ kind: "data", name, ...extent });
    else if (constructed) this.definitions.push({ kind: "data", name: constructed, ...extent });
  }
  close(definition, index) {
    if (definition) definition.last = this.lineAt(index);
    this.justClosed = definition;
  }
};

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
  const bounds = Array.from({ length: last - first + 1 }, (_, offset) => first + offset).filter((at) => {
    const conditional = source.conditionalAt(at);
    return conditional && conditional.first >= first && holds(conditional, line);
  });
  const [start, end] = [bounds.findLast((at) => at < line), bounds.find((at) => at > line)];
  return start && end && !bounds.includes(line) ? [start, end] : null;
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
  LITERAL,
  PARENTHESES,
  DIRECTIVE,
  blankComments,
  literalsIn,
  squeeze,
  namesIn,
  operatorsIn,
  isOperator,
  includesIn,
  filesOfLineDirectives,
  lineCounter,
  countLineFeeds,
  POINTER_NAME,
  withBareNames,
  holds,
  outline,
  simulatedMetrics,
  profileMetrics,
  memoryMetrics,
  listingOf,
  withBoundedAssembly,
  editedFunctions,
  reachOf,
  joinReach
};
