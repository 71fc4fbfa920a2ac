import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  require_dist
} from "./chunk-AOJLYPSD.js";
import {
  BOUNDS,
  EXPLAIN,
  SETTINGS,
  commandsOf,
  entriesOf,
  exampleOf,
  itemsOf,
  parseCases,
  parseChoice,
  parseChoices,
  parseFlags,
  parseLimit,
  parseParam,
  parsePath,
  parseQuantity,
  parseScript,
  parseText,
  parseUnquotedParam,
  parseValgrindOptions,
  parseVariable,
  parseVariableName
} from "./chunk-O2RAOB43.js";
import {
  closest,
  quoted,
  suggestion
} from "./chunk-G5NJEURJ.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import {
  grouped
} from "./chunk-2RYURBZW.js";
import {
  NEVER,
  array,
  record,
  strictObject,
  string,
  union
} from "./chunk-NANPCVRN.js";
import {
  HARNESSES,
  METRICS,
  METRIC_GROUPS,
  METRIC_NAMES,
  PINS,
  SIZE_METRICS
} from "./chunk-CRB4V5JH.js";
import {
  __toESM
} from "./chunk-MOQ22KMB.js";

// src/config/schema-parts.ts
var SYNONYMS = {
  command: "run",
  cmd: "run",
  benchmarks: "workloads",
  thresholds: "budgets",
  limits: "budgets",
  cflags: "flags",
  compiler: "cc",
  "working-directory": "directory",
  parameters: "params",
  matrix: "params",
  environment: "env",
  time: "wall-time",
  wallSeconds: "wall-time",
  userSeconds: "user-time",
  systemSeconds: "system-time",
  memory: "peak-memory",
  max: "ceiling"
};
function reading(parse) {
  return (typed, context) => {
    try {
      return parse(typed);
    } catch (error) {
      if (!(error instanceof HotlineError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return NEVER;
    }
  };
}
function scalar(parse, hints = {}) {
  return string().meta({ type: ["string", "number", "boolean"], ...hints }).transform(reading(parse));
}
function list(parse, split = itemsOf) {
  return union([scalar((typed) => split(typed).map(parse)), array(scalar(parse))]);
}
function choices(names, implied = []) {
  const parse = (typed) => parseChoices(typed, [...names, ...implied]);
  const item = scalar(parse, { type: "string", enum: [...names, ...implied] });
  return union([scalar(parse, { type: "string", examples: names }), array(item)]).transform((chosen) => names.filter((name) => chosen.flat().includes(name)));
}
function section(shape, elsewhere = {}) {
  const known = Object.keys(shape);
  const explain = (key) => {
    const synonym = SYNONYMS[closest(key, Object.keys(SYNONYMS)) ?? ""] ?? "";
    const likely = closest(key, known) ?? (known.includes(synonym) ? synonym : key);
    return Object.hasOwn(elsewhere, key) ? `${quoted(key)} ${elsewhere[key]}` : `unknown key ${quoted(key)}; ${suggestion(likely, known)}`;
  };
  return strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.map(explain).join("\n") : void 0
  });
}
function named(value, checkName) {
  const name = string().superRefine((typed, context) => void reading(checkName)(typed, context));
  return record(name, value);
}
function collection(schema, description) {
  return schema.nullish().transform((value) => value ?? void 0).optional().describe(description);
}
function limitIn(unit) {
  const amount = (of, description) => scalar((typed) => parseQuantity(typed, of)).optional().describe(description);
  const hints = { pattern: "\\d|none|off", examples: ["1%", exampleOf(unit), `1% and ${exampleOf(unit)}`] };
  return union([
    scalar((typed) => parseLimit(typed, unit), hints),
    array(scalar(String)).transform(reading((terms) => parseLimit(terms.join(" and "), unit))),
    section({
      percent: amount("percent", "Most growth, in percent of base"),
      absolute: amount(unit, "Most growth. With `percent`, only growth past both breaks the budget"),
      ceiling: amount(unit, "Most that head may reach, whatever base has")
    })
  ]).meta({ id: `limit-in-${unit}` });
}
var LIMITS = {
  count: limitIn("count"),
  bytes: limitIn("bytes"),
  seconds: limitIn("seconds"),
  ratio: limitIn("ratio")
};
function limit(unit, { ceiling = true } = {}) {
  if (ceiling) return LIMITS[unit];
  return LIMITS[unit].refine((parts) => parts.ceiling === void 0, "this limit takes no ceiling; write it like `5%`");
}

// src/config/schema.ts
function nameLike(pattern, rule) {
  return (name) => {
    if (!pattern.test(name)) throw new HotlineError(`${quoted(name)} will not do as a name: ${rule}`);
  };
}
var workloadName = nameLike(/^[^@[\]\p{Cc}]+$/u, "`@`, `[` and `]` mark variants and parameters");
var variantName = nameLike(/^[\p{L}\p{N}_.+-]+$/u, "use letters, digits and `_.+-`");
var paramName = nameLike(/^[A-Za-z_][\w-]*$/, "start with a letter, and use letters, digits, `_` and `-`");
var componentName = nameLike(/^(?!other$)/, "it is kept for the work that no component covers");
var script = scalar(parseScript);
var text = scalar(parseText);
var flags = union([scalar(parseFlags), array(text).transform((words) => words.join(" "))]);
var metrics = choices(METRIC_GROUPS, ["instructions"]);
var env = union([
  list(parseVariable, entriesOf),
  named(scalar(String), parseVariableName).transform(
    (map) => Object.entries(map).map(([name, value]) => ({ name, value }))
  )
]);
var cases = scalar(parseCases, { examples: [true, ...HARNESSES] });
var SHAPES = {
  run: union([scalar(commandsOf), array(scalar(commandsOf)).transform((lines) => lines.flat())]),
  flags,
  env,
  "max-instructions": limit("count"),
  "max-size": limit("bytes"),
  "max-flash": limit("bytes"),
  "max-ram": limit("bytes"),
  explain: scalar((typed) => parseChoice(typed, EXPLAIN), { type: "string", enum: EXPLAIN }),
  pin: choices(PINS),
  cases,
  "valgrind-options": union([
    scalar(parseValgrindOptions),
    array(scalar(parseValgrindOptions)).transform((lists) => lists.flat())
  ])
};
var MAY_BE_EMPTY = ["pin", "valgrind-options"];
function keyFor({ name, kind, parse, split, description }) {
  const usual = kind === "list" ? list(parse, split) : scalar(parse, kind === "switch" ? { examples: [true, false] } : {});
  const shape = SHAPES[name] ?? usual;
  const isCollection = kind === "list" || MAY_BE_EMPTY.includes(name);
  return [name, isCollection ? collection(shape, description) : shape.optional().describe(description)];
}
var options = Object.fromEntries(SETTINGS.filter(({ isOnlyFlag }) => !isOnlyFlag).map(keyFor));
var metricBudgets = Object.fromEntries(
  METRIC_NAMES.map((metric) => {
    const { label, unit, group, budget, worse } = METRICS[metric];
    const falls = worse === "down";
    const description = `Limit on ${falls ? "the fall of " : ""}${label}${group ? `. Switches on \`${group}\`` : ""}`;
    return [budget, limit(unit, { ceiling: !falls }).optional().describe(description)];
  })
);
var sizeBudgets = Object.fromEntries(
  Object.values(SIZE_METRICS).map(({ budget, description }) => [
    budget,
    limit("bytes").optional().describe(`Limit on ${description}`)
  ])
);
var AT_THE_TOP = "belongs at the top of the file";
var IN_A_WORKLOAD = "belongs in a workload, under `workloads`";
var UNDER_BUDGETS = "belongs under the `budgets` at the top of the file";
var ONLY_A_FLAG = "is a flag and an action input, not a key of this file";
var paramValues = list(parseParam).refine((given) => given.length > 0, "there are no values; give some, like `[32, 2048]`").refine((given) => new Set(given).size === given.length, "a value is given twice; keep one");
var workload = union([
  script.transform((run) => ({ run })),
  section(
    {
      run: script.describe("Shell command to measure. `{name}` stands for a parameter"),
      setup: script.optional().describe("Shell command that runs first, and is not counted"),
      env: collection(env, "Environment variables, laid over the overall ones"),
      stdin: scalar(parsePath).optional().describe("File that the command reads as its standard input"),
      pin: collection(choices(PINS), "What to hold constant, in place of the overall `pin`"),
      params: collection(named(paramValues, paramName), "Values by name. Every combination is a workload"),
      units: collection(
        named(text, String),
        "How many of each unit a run handles: a number, a parameter, or a product of these"
      ),
      metrics: collection(metrics, "What else to measure, in place of the overall `metrics`"),
      within: collection(list(parseText), "Count only inside these functions and what they call"),
      cases: cases.optional().describe("Make each of its cases a workload, in place of the overall `cases`"),
      "skip-cases": collection(list(parseText, entriesOf), "Cases to leave out. Globs work"),
      budgets: collection(
        section(
          metricBudgets,
          Object.fromEntries([...Object.keys(sizeBudgets), "binaries", "drift"].map((key) => [key, UNDER_BUDGETS]))
        ),
        "Limits by metric, laid over the overall ones"
      )
    },
    {
      "max-instructions": "is written `budgets: {instructions: LIMIT}` in a workload",
      ...Object.fromEntries(
        ["build", "size", "flags", "cc", "valgrind-options", "timeout", "variants"].map((key) => [key, AT_THE_TOP])
      )
    }
  )
]);
var variant = section({
  build: script.optional().describe("In place of the default build's command"),
  cc: text.optional().describe("In place of the default build's compiler"),
  flags: flags.optional().describe("In place of the default build's flags, so repeat `-Os` to keep it"),
  "max-overhead": limit("count", { ceiling: false }).optional().describe("Limit on instructions, against the default build of the same commit"),
  workloads: list(parseText, entriesOf).optional().describe("The workloads that run on it, or `none` if it is built for its size alone. Globs work"),
  size: collection(list(parsePath, itemsOf), "Its binaries, in place of the overall `size`"),
  budgets: collection(section(sizeBudgets), "Limits on its binaries, in place of the overall ones")
});
var drift = section({
  since: text.describe("Tag or commit to count from"),
  instructions: limit("count", { ceiling: false }).optional().describe("Limit on each workload's growth since then"),
  size: limit("bytes", { ceiling: false }).optional().describe("Limit on each binary's growth since then")
}).refine(({ instructions, size }) => instructions || size, "this limits nothing; add `instructions` or `size`");
var budgets = section({
  ...metricBudgets,
  ...sizeBudgets,
  binaries: collection(
    named(limit("bytes"), parsePath),
    "Size limits by path or glob, in place of `size`. The first that matches applies"
  ),
  drift: collection(drift, "Limits on small steps that add up")
});
var configSchema = section(
  {
    ...options,
    metrics: collection(
      metrics,
      "What to measure beside instructions: any of cache, branches, time, counters and memory"
    ),
    workloads: collection(named(workload, workloadName), "Workloads by name. A command alone stands for its `run`"),
    components: collection(
      named(
        list(parseText).refine((given) => given.length > 0, "give a path or a library, like `[src/**]`"),
        componentName
      ),
      "Parts of the program by name, each a list of source globs and libraries"
    ),
    variants: collection(named(variant, variantName), "Other builds of the same tree, by name"),
    budgets: collection(budgets, "Limits that fail the check")
  },
  {
    ...Object.fromEntries(SETTINGS.filter(({ isOnlyFlag }) => isOnlyFlag).map(({ name }) => [name, ONLY_A_FLAG])),
    ...Object.fromEntries(
      ["setup", "stdin", "params", "units", "within", "skip-cases"].map((key) => [key, IN_A_WORKLOAD])
    ),
    ...Object.fromEntries(["instructions", "binaries", "drift"].map((key) => [key, "belongs under `budgets`"]))
  }
).superRefine((config2, context) => {
  for (const name of ["instructions", "size", "flash", "ram"]) {
    if (!config2[`max-${name}`] || !config2.budgets?.[name]) continue;
    const message = `\`max-${name}\` sets this budget too; keep one`;
    context.addIssue({ code: "custom", path: ["budgets", name], message });
  }
});

// src/config/yaml-source.ts
var import_yaml = __toESM(require_dist(), 1);
var QUOTE_IT = "put the value in quotes";
var LAYOUT = /^[ \u00A0-]*(?:[\w.-]+:[ \u00A0]+)?/gm;
var FOREIGN_TEXT = [
  [/\0/, "this is not a text file; save it as UTF-8"],
  [/^<{7} /m, "this is a merge conflict; resolve it"],
  [/^```/m, "this is a Markdown fence; remove the line"]
];
var FIXES = {
  TAB_AS_INDENT: "YAML does not allow tabs here; indent with spaces",
  BAD_INDENT: "this does not line up; check the indentation, and that brackets are closed",
  BLOCK_AS_IMPLICIT_KEY: `YAML reads a second key here; line up the indentation, or, if \`: \` is part of it, ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: "expected `key: value`, with a space after the colon",
  BAD_SCALAR_START: `YAML does not allow a value to start like this; ${QUOTE_IT}`,
  BAD_DQ_ESCAPE: "a backslash starts an escape between double quotes; use single quotes",
  TAG_RESOLVE_FAILED: `YAML reads \`!\` as a tag; ${QUOTE_IT}`,
  RESOURCE_EXHAUSTION: `this is nested more than ${BOUNDS.depth} deep`
};
var YamlSource = class {
  constructor(file) {
    this.file = file;
    if (file.content.length > BOUNDS.fileBytes) {
      const limit2 = `${BOUNDS.fileBytes / 1024} KiB`;
      throw new HotlineError(`${file.path}:1:1: the file is over ${limit2}; use \`params\` for workloads that repeat`);
    }
    this.text = decode(file.content).replace(/\r+\n|\r/g, "\n").replace(LAYOUT, (layout) => layout.replaceAll("\xA0", " "));
  }
  file;
  text;
  #lines = new import_yaml.LineCounter();
  /** The one document's root; null for a file with nothing in it. */
  parse() {
    const documents = (0, import_yaml.parseAllDocuments)(this.text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      uniqueKeys: false
    });
    for (const [pattern, message] of FOREIGN_TEXT) {
      if (pattern.test(this.text)) throw this.error(this.text.search(pattern), message);
    }
    const [fault] = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
    if (fault) throw this.error(fault.pos[0], this.#explain(fault));
    const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
    if (second) throw this.error(second.range[0], "a second YAML document starts here; remove the `---`");
    return first?.contents ?? null;
  }
  describe(offset, message) {
    const { line, col } = this.#lines.linePos(offset);
    return `${this.file.path}:${line}:${col}: ${message}`;
  }
  error(offset, message) {
    return new HotlineError(this.describe(offset, message));
  }
  #explain({ code, message, pos: [start] }) {
    const placeholder = /^\{[\w-]+\}/.exec(this.text.slice(start))?.[0];
    if (placeholder) return `YAML reads ${quoted(placeholder)} as a map here; ${QUOTE_IT}`;
    const general = code === "UNEXPECTED_TOKEN" ? `check the indentation, or ${QUOTE_IT}` : "check quotes and brackets";
    return FIXES[code] ?? `this is not valid YAML (${quoted(message)}); ${general}`;
  }
};
function decode(content) {
  const [first, second] = content;
  if (first === 255 && second === 254 || first && second === 0)
    return new TextDecoder("utf-16le").decode(content);
  if (first === 254 && second === 255 || first === 0 && second)
    return new TextDecoder("utf-16be").decode(content);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(content).replace(/^\uFEFF/, "");
  } catch {
    return new TextDecoder("windows-1252").decode(content);
  }
}

// src/config/yaml-tree.ts
var import_yaml2 = __toESM(require_dist(), 1);
var startOf = (node) => (0, import_yaml2.isNode)(node) ? node.range?.[0] ?? 0 : 0;
var endOf = (node) => (0, import_yaml2.isNode)(node) ? node.range?.[1] ?? 0 : 0;
var YamlTree = class {
  value;
  #source;
  #unquoted;
  #targets = /* @__PURE__ */ new Map();
  #offsets = /* @__PURE__ */ new Map();
  #values = 0;
  #characters = 0;
  /** `unquoted` reads the scalars that stand without quotes. */
  constructor(source, unquoted) {
    this.#source = source;
    this.#unquoted = unquoted;
    const root = source.parse();
    this.#resolveAliases(root);
    this.#offsets.set("[]", { key: startOf(root), value: startOf(root) });
    this.value = this.#convert(root, []);
  }
  /** The place of what `keys` lead to, or else of the nearest thing around it. */
  offsetOf(keys, part = "value") {
    return this.#offsets.get(JSON.stringify(keys))?.[part] ?? this.offsetOf(keys.slice(0, -1));
  }
  #resolveAliases(root) {
    const anchors = /* @__PURE__ */ new Map();
    (0, import_yaml2.visit)((0, import_yaml2.isNode)(root) ? root : null, {
      Node: (_, node, path) => {
        if (path.length > 2 * BOUNDS.depth) this.#fail(node, `this is nested more than ${BOUNDS.depth} deep`);
        if (!(0, import_yaml2.isAlias)(node)) return void (node.anchor && anchors.set(node.anchor, node));
        const name = quoted(`*${node.source}`);
        if (!anchors.has(node.source)) this.#fail(node, `YAML reads ${name} as an alias; put a glob in quotes`);
        if (path.includes(anchors.get(node.source)))
          this.#fail(node, `${name} stands inside its own anchor`);
        this.#targets.set(node, anchors.get(node.source));
        if (this.#targets.size > BOUNDS.aliases) this.#fail(node, `there are over ${grouped(BOUNDS.aliases)} aliases`);
      }
    });
  }
  #convert(node, keys) {
    if (++this.#values > BOUNDS.values || this.#characters > BOUNDS.characters || keys.length > BOUNDS.depth) {
      const limit2 = `${grouped(BOUNDS.values)} values, ${grouped(BOUNDS.characters)} characters or ${BOUNDS.depth} levels`;
      this.#fail(node, `with its aliases expanded, the file has over ${limit2}`);
    }
    if ((0, import_yaml2.isAlias)(node)) return this.#convert(this.#targets.get(node), keys);
    if ((0, import_yaml2.isMap)(node)) return this.#convertMap(node, keys);
    if ((0, import_yaml2.isSeq)(node)) return this.#convertList(node, keys);
    if (!(0, import_yaml2.isScalar)(node) || node.value === null && typeof keys.at(-1) !== "number") return null;
    const text2 = node.source ?? "";
    if (text2.length > BOUNDS.valueLength) {
      this.#fail(node, `this value is over ${grouped(BOUNDS.valueLength)} characters long; move it to a script`);
    }
    this.#characters += text2.length;
    try {
      return node.type === "PLAIN" ? this.#unquoted(text2, keys) : text2;
    } catch (error) {
      if (error instanceof HotlineError) this.#fail(node, error.message);
      throw error;
    }
  }
  #convertMap(map, keys) {
    const own = /* @__PURE__ */ new Map();
    const inherited = [];
    for (const [index, { key, value }] of map.items.entries()) {
      const name = (0, import_yaml2.isScalar)(key) ? key.source : void 0;
      if (!name || name === "__proto__")
        this.#fail(key, "expected a name as the key; put a value with braces in quotes");
      if (map.flow && value === null) this.#failOnLoneKey(map, index, name, keys);
      if (own.has(name)) this.#fail(key, `${quoted(name)} is given twice; keep one`);
      if (name === "<<") {
        const merged = [this.#convert(value, keys)].flat();
        if (!merged.every(isRecord)) this.#fail(value, "`<<` takes the alias of a map");
        inherited.unshift(...merged.reverse());
        continue;
      }
      this.#offsets.set(JSON.stringify([...keys, name]), { key: startOf(key), value: startOf(value ?? key) });
      own.set(name, this.#convert(value, [...keys, name]));
    }
    return Object.assign({}, ...inherited, Object.fromEntries(own));
  }
  /** A key with no colon is what is left when YAML cuts a value short. */
  #failOnLoneKey(map, index, name, keys) {
    const before = map.items[index - 1]?.value;
    const key = map.items[index]?.key;
    if (/^[\w-]+:/.test(name)) this.#fail(key, `put a space after the colon in ${quoted(name)}`);
    if (!(0, import_yaml2.isScalar)(before))
      this.#fail(map, `YAML reads ${quoted(`{${name}}`)} as a map; write ${quoted(`"{${name}}"`)}`);
    const tail = /^[^\s}]*[^\s},]/.exec(this.#source.text.slice(startOf(key)))?.[0] ?? name;
    const isNumber = keys.at(-1) === "params" && /^\d{3}\b/.test(tail);
    return this.#failOnSplit(before, tail, key, isNumber ? "leave commas out of numbers" : void 0);
  }
  #convertList(list2, keys) {
    if (list2.flow) this.#checkCommas(list2);
    return list2.items.map((item, index) => {
      this.#offsets.set(JSON.stringify([...keys, index]), { key: startOf(item), value: startOf(item) });
      return this.#convert(item, [...keys, index]);
    });
  }
  /** `[32,128]` is a list, but `[1,000]`, `[1,5%]` and `[250, 1,500]` hold numbers that were cut in two. */
  #checkCommas({ items }) {
    const textOf = (node) => this.#source.text.slice(startOf(node), endOf(node));
    const isTight = (index) => startOf(items[index]) - endOf(items[index - 1]) === 1;
    const mixed = items.some((_, index) => index > 0 && !isTight(index));
    for (const [index, item] of items.entries()) {
      const [before, tail] = [items[index - 1], textOf(item)];
      if (index === 0 || !isTight(index) || !/^\+?\d{1,3}$/.test(textOf(before))) continue;
      if (/^\d+ ?%$/.test(tail)) this.#failOnSplit(before, tail, item);
      if (!(mixed ? /^\d{3}$/ : /^0\d\d$/).test(tail)) continue;
      const fix = "leave commas out of numbers, and put a space after those between entries";
      this.#fail(before, `YAML splits ${quoted(`${textOf(before)},${tail}`)} at the comma; ${fix}`);
    }
  }
  #failOnSplit(head, tail, tailNode, fix) {
    const whole = this.#source.text.slice(startOf(head), startOf(tailNode)) + tail;
    return this.#fail(
      head,
      `YAML splits ${quoted(whole)} at the comma; ${fix ?? `write ${quoted(`"${whole}"`)}, in quotes`}`
    );
  }
  #fail(node, message) {
    throw this.#source.error(startOf(node), message);
  }
};
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/config/file.ts
var MOST_SHOWN = 10;
function readConfig(file) {
  const source = new YamlSource(file);
  const tree = new YamlTree(
    source,
    (text2, [section2, , key, , index]) => section2 === "workloads" && key === "params" ? parseUnquotedParam(text2, { inList: index !== void 0 }) : text2
  );
  const result = configSchema.safeParse(tree.value ?? {}, { reportInput: true });
  if (result.success) {
    return { config: result.data, locate: ({ keys, message }) => source.error(tree.offsetOf(keys), message) };
  }
  const faults = result.error.issues.flatMap((issue) => faultsOf(issue, []));
  const causes = faults.every(({ missing }) => missing) ? faults : faults.filter(({ missing }) => !missing);
  const lines = causes.map(({ keys, part, message }) => ({ offset: tree.offsetOf(keys, part), message })).sort((a, b) => a.offset - b.offset).map(({ offset, message }) => source.describe(offset, message));
  throw new HotlineError([...new Set(lines)].slice(0, MOST_SHOWN).join("\n"));
}
function faultsOf(issue, around) {
  const keys = [...around, ...issue.path];
  switch (issue.code) {
    case "unrecognized_keys": {
      const messages = issue.message.split("\n");
      return issue.keys.map((key, index) => ({ keys: [...keys, key], part: "key", message: messages[index] ?? "" }));
    }
    case "invalid_key":
      return issue.issues.map(({ message }) => ({ keys, part: "key", message }));
    case "invalid_union": {
      const meant = issue.errors.find((issues) => !issues.every(isWrongShape));
      return meant ? meant.flatMap((inner) => faultsOf(inner, keys)) : [wrongShape(issue, keys)];
    }
    case "invalid_type":
      return [wrongShape(issue, keys)];
    default:
      return [{ keys, part: "value", message: issue.message }];
  }
}
function isWrongShape(issue) {
  if (issue.path.length > 0) return false;
  return issue.code === "invalid_type" || issue.code === "invalid_union" && issue.errors.flat().every(isWrongShape);
}
function shapesOf(issue) {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(shapesOf);
  const expected = issue.code === "invalid_type" ? issue.expected : "";
  if (expected === "string") return ["a single value"];
  return [expected === "array" ? "a list" : "`name: value` pairs"];
}
function wrongShape(issue, keys) {
  const name = keys.findLast((key) => typeof key === "string");
  const place = name === void 0 ? "the file" : quoted(name);
  const subject = typeof keys.at(-1) === "number" ? `an entry of ${place}` : place;
  const { input } = issue;
  if (input === void 0) return { keys, part: "value", message: `${subject} is missing here; add it`, missing: true };
  if (input === null) return { keys, part: "key", message: `${subject} has no value; give one, or remove it` };
  const found = typeof input === "string" ? quoted(input) : Array.isArray(input) ? "a list" : "`name: value` pairs";
  const fix = typeof input === "string" && /^[\w-]+:\S/.test(input) ? "; put a space after the colon" : "";
  const expected = [...new Set(shapesOf(issue))].join(" or ");
  return { keys, part: "value", message: `${subject} takes ${expected}, not ${found}${fix}` };
}
export {
  readConfig
};
