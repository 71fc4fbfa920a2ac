import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  GIT_LOCATION_VARIABLES,
  Repository,
  nullSeparated
} from "./chunk-I4H5FBYA.js";
import {
  BOUNDS,
  CONFIG_PATHS,
  SETTINGS,
  entriesOf,
  formatLimit,
  isBare,
  isSet,
  itemsOf,
  orNull,
  parsePath,
  parseQuantity,
  quote,
  scan
} from "./chunk-O2RAOB43.js";
import {
  listed,
  quoted,
  suggestion
} from "./chunk-G5NJEURJ.js";
import {
  OwnedFolder,
  digest,
  digestFile,
  findProgram,
  isBinary,
  isExecutable,
  isInside,
  lookAt,
  lookBelow,
  targetOf
} from "./chunk-AGC7S6NN.js";
import {
  groupBy,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import {
  grouped
} from "./chunk-2RYURBZW.js";
import {
  METRICS,
  METRIC_GROUPS,
  METRIC_NAMES,
  PINS,
  SIZE_METRICS,
  SIZE_METRIC_NAMES,
  globOf,
  runsOn,
  sizeLimitOf
} from "./chunk-CRB4V5JH.js";

// src/system/cache.ts
import { homedir } from "node:os";
import { join, resolve } from "node:path";
var CACHE_PARTS = ["stages", "runs", "ccache"];
function cacheDirectory() {
  const { HOTLINE_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(HOTLINE_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "hotline"));
}
function cachePath(part, name = "") {
  return join(cacheDirectory(), part, name);
}
function openHome(repositoryRoot) {
  const cache = cacheDirectory();
  try {
    const isNew = !lookAt(cache);
    const home = OwnedFolder.at(cachePath("stages", digest(repositoryRoot).slice(0, 12)));
    (isNew ? OwnedFolder.at(cache) : home).write(".gitignore", "*\n");
    return home;
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    throw new HotlineError(`Cannot write to \`${cache}\`: ${reason}. Set \`HOTLINE_CACHE_DIR\` to another folder.`);
  }
}

// src/config/flags.ts
function readFlags(settings) {
  const read = SETTINGS.map((setting) => [setting.name, readFlag(setting, settings[setting.key])]);
  return Object.fromEntries(read.filter(([, value]) => value !== void 0));
}
function readFlag({ name, parse, split = entriesOf }, typed) {
  try {
    if (!Array.isArray(typed)) return typeof typed === "string" ? parse(typed) : typed;
    const entries = typed.flatMap((text) => split(text)).map((entry) => parse(entry));
    return entries.length > 0 ? entries : void 0;
  } catch (error) {
    throw error instanceof HotlineError ? new HotlineError(`\`--${name}\`: ${error.message}`) : error;
  }
}

// src/config/plan.ts
import { availableParallelism } from "node:os";
import { posix } from "node:path";

// src/config/mistake.ts
var Mistake = class extends HotlineError {
  constructor(keys, message) {
    super(message);
    this.keys = keys;
  }
  keys;
};

// src/config/builds.ts
function buildsOf(config, workloads) {
  const { build = "make", cc = "gcc", flags = "-Os", variants = {} } = config;
  const others = Object.entries(variants).map(
    ([variant, own]) => ({
      variant,
      command: own.build ?? build,
      cc: own.cc ?? cc,
      flags: own.flags ?? flags,
      maxOverhead: orNull(own["max-overhead"]),
      ...own.workloads && { workloads: own.workloads.filter((glob) => glob !== "none") },
      ...own.size?.length && { size: [...new Set(own.size)] }
    })
  );
  for (const variant of others) checkChoice(variant, workloads, config);
  return [{ variant: null, command: build, cc, flags, maxOverhead: null }, ...others];
}
function checkChoice(build, workloads, { size, workloads: named, run }) {
  const mistake = (key, message) => new Mistake(["variants", build.variant ?? "", key], message);
  const families = [
    .../* @__PURE__ */ new Set([...workloads.map(({ family }) => family), ...Object.keys(named ?? {}), ...run ?? []])
  ];
  const known = [...workloads, ...families.map((family) => ({ name: family, family }))];
  const stray = build.workloads?.find((glob) => !known.some((workload) => runsOn({ workloads: [glob] }, workload)));
  if (stray) {
    const fix = families.length > 0 ? suggestion(stray, families) : "write `none`";
    throw mistake("workloads", `no workload matches ${quoted(stray)}; ${fix}`);
  }
  if (build.workloads?.length !== 0) return;
  if (!build.size && !size?.length)
    throw mistake("workloads", "nothing is left to measure; name its binaries in `size`");
  if (build.maxOverhead) throw mistake("max-overhead", "no workload runs on this variant; remove one of the two keys");
}
function sizeBudgetsOf({ budgets = {}, variants = {}, ...options }) {
  const overall = {
    ...budgets,
    size: options["max-size"] ?? budgets.size,
    flash: options["max-flash"] ?? budgets.flash,
    ram: options["max-ram"] ?? budgets.ram
  };
  return [
    ...Object.entries(budgets.binaries ?? {}).map(([path, limit]) => ({ path: parsePath(path), limit })),
    ...byMetric(overall).filter(({ limit }) => isSet(limit)),
    ...Object.entries(variants).flatMap(
      ([variant, own]) => byMetric(own.budgets ?? {}).map((budget) => ({ ...budget, variant }))
    )
  ];
}
function byMetric(given) {
  return SIZE_METRIC_NAMES.flatMap((metric) => {
    const limit = given[SIZE_METRICS[metric].budget];
    return limit ? { path: null, limit, ...metric !== "size" && { metric } } : [];
  });
}

// src/config/only.ts
function selectWorkloads(workloads, only) {
  if (!only) return workloads;
  const chosen = groupBy(
    only.flatMap((entry) => select(workloads, entry)),
    ({ workload }) => workload
  );
  return workloads.flatMap((workload) => {
    const patterns = chosen.get(workload)?.map(({ pattern }) => pattern);
    if (!patterns) return [];
    if (!workload.cases || patterns.includes(void 0)) return workload;
    return { ...workload, cases: { ...workload.cases, only: [...new Set(patterns)] } };
  });
}
function select(workloads, entry) {
  const exact = workloads.filter(({ name, family }) => name === entry || family === entry);
  if (exact.length > 0) return exact.map((workload) => ({ workload }));
  const asOne = workloads.flatMap(
    (workload) => workload.cases && entry.startsWith(`${workload.name}/`) ? { workload, pattern: entry } : []
  );
  const asList = itemsOf(entry, /,/).flatMap((pattern) => {
    const found = workloads.flatMap((workload) => match(workload, pattern) ?? []);
    if (found.length > 0 || asOne.length > 0) return found;
    const names = [...new Set(workloads.map(({ name, family }) => pattern.includes("[") ? name : family))];
    const fix = names.length > 0 ? suggestion(pattern, names) : "there are none";
    throw new HotlineError(`\`--only\`: no workload matches ${quoted(pattern)}; ${fix}`);
  });
  return [...asOne, ...asList];
}
function match(workload, pattern) {
  const { name, family, cases } = workload;
  if ([name, family].some((text) => globOf(pattern).test(text))) return { workload };
  const [start = "", ...rest] = pattern.split("*");
  const mayMatchCase = start.startsWith(`${name}/`) || rest.length > 0 && `${name}/`.startsWith(start);
  return cases && mayMatchCase ? { workload, pattern } : null;
}

// src/config/params.ts
var PLACEHOLDER = /(?<!\$)\{([A-Za-z_][\w-]*)\}/g;
function combinations(params) {
  return Object.entries(params).reduce(
    (partial, [name, values]) => partial.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value }))),
    [{}]
  );
}
function nameWith(family, params) {
  const pairs = Object.entries(params).map(([name, value]) => `${name}=${value}`);
  return pairs.length > 0 ? `${family}[${pairs.join(",")}]` : family;
}
function placeholdersIn(text) {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []);
}
function fillText(text, params) {
  return text.replace(PLACEHOLDER, (found, name) => Object.hasOwn(params, name) ? `${params[name]}` : found);
}
function fillCommand(command, params) {
  const { quoting } = scan(command);
  return command.replace(PLACEHOLDER, (found, name, at) => {
    const place = quoting[at] ?? "plain";
    const value = Object.hasOwn(params, name) ? params[name] : void 0;
    if (value === void 0 && place === "plain") throw unknownParameter(name, Object.keys(params));
    if (value === void 0 || place === "escaped" || place === "comment") return found;
    if (place !== "opaque") return quote(value, place);
    if (isBare(value)) return value;
    throw new HotlineError(
      `${quoted(value)} cannot be quoted inside backquotes or a here-document; pass ${quoted(found)} through \`env\``
    );
  });
}
function unknownParameter(name, names) {
  const fix = names.length > 0 ? suggestion(name, names) : "add it under `params`, or put it in quotes to pass the braces on";
  return new HotlineError(`there is no parameter ${quoted(name)}; ${fix}`);
}

// src/config/workloads.ts
function workloadsOf(config, flags, caller) {
  const named = Object.entries((flags.run ? null : config.workloads) ?? {});
  const commands = [...new Set(flags.run ?? config.run)];
  checkCount(commands, named, Object.keys(config.variants ?? {}).length + 1);
  const drafts = [
    ...commands.map((run) => ({ name: run, family: run, params: {}, units: {}, own: { run } })),
    ...named.flatMap(([family, own]) => expand(family, own))
  ];
  const names = /* @__PURE__ */ new Set();
  return drafts.map((draft) => {
    if (names.has(draft.name)) {
      throw new Mistake(["workloads", draft.family], `two workloads are named ${quoted(draft.name)}; rename one`);
    }
    names.add(draft.name);
    return complete(draft, config, flags, caller);
  });
}
function checkCount(commands, named, builds) {
  const message = `there are over ${grouped(BOUNDS.workloads)} combinations of workload, parameters and variant; give fewer`;
  let total = commands.length * builds;
  if (total > BOUNDS.workloads) throw new Mistake(["run"], message);
  for (const [family, { params = {} }] of named) {
    total += Object.values(params).reduce((product, values) => product * values.length, builds);
    if (total > BOUNDS.workloads) throw new Mistake(["workloads", family, "params"], message);
  }
}
function expand(family, own) {
  const at = (keys, read) => located(["workloads", family, ...keys], read);
  const drafts = combinations(own.params ?? {}).map((params) => {
    const fill = (text) => fillText(text, params);
    const units = Object.entries(own.units ?? {}).map(([unit, count]) => [
      unit,
      at(["units", unit], () => countUnits(count, params))
    ]);
    const filled = {
      ...own,
      run: at(["run"], () => fillCommand(own.run, params)),
      setup: at(["setup"], () => own.setup && fillCommand(own.setup, params)),
      stdin: own.stdin && fill(own.stdin),
      env: own.env?.map(({ name, value }) => ({ name, value: value && fill(value) })),
      within: own.within?.map(fill)
    };
    return { name: nameWith(family, params), family, params, units: Object.fromEntries(units), own: filled };
  });
  checkParamsAreUsed(family, own);
  return drafts;
}
function countUnits(typed, params) {
  const unknown = placeholdersIn(typed).find((name) => !Object.hasOwn(params, name));
  if (unknown) throw unknownParameter(unknown, Object.keys(params));
  const factors = fillText(typed, params).split(/[*×]/);
  const count = factors.reduce((product, factor) => product * parseQuantity(factor.trim(), "count"), 1);
  if (count === 0) throw new HotlineError("the number of units is 0; give how many the workload handles");
  return count;
}
function checkParamsAreUsed(family, { params = {}, ...own }) {
  const texts = [own.run, own.setup, own.stdin, ...own.within ?? [], ...(own.env ?? []).map(({ value }) => value)];
  const used = new Set(texts.flatMap((text) => placeholdersIn(text ?? "")));
  const [unused] = Object.entries(params).find(([name, values]) => values.length > 1 && !used.has(name)) ?? [];
  if (unused === void 0) return;
  const message = `every value of ${quoted(unused)} would run the same command; write ${quoted(`{${unused}}`)} in \`run\``;
  throw new Mistake(["workloads", family, "params", unused], message);
}
function complete({ own, ...draft }, config, flags, caller) {
  const budgets = budgetsOf({
    ...config.budgets,
    instructions: flags["max-instructions"] ?? config["max-instructions"] ?? config.budgets?.instructions,
    ...own.budgets
  });
  const budgeted = METRIC_NAMES.filter((metric) => budgets[metric]).map((metric) => METRICS[metric].group);
  const groups = /* @__PURE__ */ new Set([...own.metrics ?? config.metrics ?? [], ...budgeted]);
  const pins = flags.pin ?? own.pin ?? config.pin ?? [];
  const variables = [
    ...(config.env ?? []).map((variable) => ({ ...variable, keys: ["env"] })),
    ...(own.env ?? []).map((variable) => ({ ...variable, keys: ["workloads", draft.family, "env"] })),
    ...(flags.env ?? []).map((variable) => ({ ...variable, keys: null }))
  ];
  const winners = [...new Map(variables.map((variable) => [variable.name, variable])).values()];
  return {
    ...draft,
    run: own.run,
    setup: own.setup ?? null,
    env: Object.fromEntries(winners.map((variable) => [variable.name, valueFor(variable, variable.keys, caller)])),
    stdin: own.stdin ?? null,
    pin: PINS.filter((pin) => pins.includes(pin)),
    metrics: METRIC_GROUPS.filter((group) => groups.has(group)),
    within: [...new Set(own.within)],
    budgets,
    ...casesOf(draft.family, own, flags.cases ?? config.cases)
  };
}
function casesOf(family, own, overall) {
  const { cases = overall, "skip-cases": skip = [] } = own;
  if (own["skip-cases"]?.length && !cases) {
    throw new Mistake(["workloads", family, "skip-cases"], "there are no cases to skip; add `cases: true`");
  }
  if (!cases) return cases === false ? { cases } : {};
  const harness = cases === true ? null : cases;
  return { cases: { harness, isRequired: own.cases !== void 0 || harness !== null, skip } };
}
function budgetsOf(given) {
  const limits = METRIC_NAMES.map((metric) => [metric, given[METRICS[metric].budget]]);
  return Object.fromEntries(limits.filter(([, limit]) => isSet(limit)));
}
function valueFor({ name, value }, keys, caller) {
  const found = value ?? (Object.hasOwn(caller, name) ? caller[name] : void 0);
  if (found !== void 0) return found;
  const message = `${quoted(name)} is not set here, or is withheld as a token; give its value as ${quoted(`${name}=VALUE`)}`;
  throw keys ? new Mistake(keys, message) : new HotlineError(`\`--env\`: ${message}`);
}
function located(keys, read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof HotlineError ? new Mistake(keys, error.message) : error;
  }
}

// src/config/plan.ts
var NothingToMeasure = class extends HotlineError {
};
async function resolvePlan(settings, file, env = process.env) {
  const flags = readFlags(settings);
  if (!file) return planOf({}, flags, env);
  const { readConfig } = await import("./file-OVAEBZZX.js");
  const { config, locate } = readConfig(file);
  try {
    return planOf(config, flags, env);
  } catch (error) {
    throw error instanceof Mistake ? locate(error) : error;
  }
}
function planOf(config, flags, env) {
  const merged = { ...config, ...flags };
  const workloads = workloadsOf(config, flags, env);
  const plan = {
    builds: buildsOf(merged, workloads),
    directory: merged.directory ?? ".",
    fromHead: [...new Set(merged["from-head"])],
    size: [...new Set(merged.size)],
    workloads: selectWorkloads(workloads, flags.only),
    components: Object.entries(config.components ?? {}).map(([name, patterns]) => ({ name, patterns })),
    sizeBudgets: sizeBudgetsOf(merged),
    drift: driftOf(config),
    explain: merged.explain ?? "auto",
    requireBaseline: merged["require-baseline"] ?? false,
    timeoutSeconds: merged.timeout ?? 30 * 60,
    jobs: merged.jobs ?? availableParallelism(),
    shard: flags.shard ?? null,
    cache: merged.cache ?? true,
    valgrindOptions: merged["valgrind-options"] ?? []
  };
  checkPathsStayInside(plan, flags);
  if (plan.workloads.length > 0 || plan.size.length > 0) return plan;
  throw new NothingToMeasure(
    "Nothing to measure. Give a command with `--run`, or `workloads` in `hotline.yml`, which `hotline init` can write."
  );
}
function driftOf({ budgets: { drift } = {} }) {
  return drift ? { since: drift.since, instructions: orNull(drift.instructions), size: orNull(drift.size) } : null;
}
function checkPathsStayInside({ builds, directory, fromHead, size, workloads }, flags) {
  const paths = [
    { keys: ["directory"], path: directory, from: "." },
    ...fromHead.map((path, index) => ({ keys: ["from-head", index], path, from: directory })),
    ...size.map((path, index) => ({ keys: ["size", index], path, from: directory })),
    ...builds.flatMap(
      ({ variant, size: own = [] }) => own.map((path, index) => ({ keys: ["variants", variant ?? "", "size", index], path, from: directory }))
    ),
    ...workloads.map(({ family, stdin }) => ({
      keys: ["workloads", family, "stdin"],
      path: stdin ?? ".",
      from: directory
    }))
  ];
  const outside = paths.find(({ path, from }) => /^\.\.(\/|$)/.test(posix.join(from, path)));
  if (!outside) return;
  const message = `${quoted(outside.path)} is outside the repository; give a path inside it`;
  const name = String(outside.keys[0]);
  throw name in flags ? new HotlineError(`\`--${name}\`: ${message}`) : new Mistake(outside.keys, message);
}

// src/pipeline/request.ts
import { readFileSync, statSync } from "node:fs";
import { join as join5, relative, resolve as resolve2 } from "node:path";

// src/config/loosening.ts
function compareConfigs(base, head) {
  const kept = new Map(head.workloads.map((workload) => [workload.name, workload]));
  const pairs = base.workloads.flatMap((before) => {
    const after = kept.get(before.name);
    return after ? [[before, after]] : [];
  });
  return {
    loosened: [
      ...ofWorkloads(pairs),
      ...ofSizes(base, head),
      ...ofVariants(base, head),
      ...ofDrift(base, head),
      ...base.requireBaseline && !head.requireBaseline ? ["`require-baseline` was switched off."] : []
    ],
    removed: base.workloads.filter(({ name }) => !kept.has(name))
  };
}
function ofWorkloads(pairs) {
  const families = /* @__PURE__ */ new Map();
  for (const [before, after] of pairs) {
    const budgets = METRIC_NAMES.flatMap((metric) => {
      const { label, unit } = METRICS[metric];
      return eased(`The budget on ${label}`, before.budgets[metric], after.budgets[metric], unit);
    });
    for (const clause of [...budgets, ...narrowed(before.within, after.within), ...ofCases(before, after)]) {
      families.set(clause, (families.get(clause) ?? /* @__PURE__ */ new Set()).add(before.family));
    }
  }
  const all = new Set(pairs.map(([{ family }]) => family)).size;
  return [...families].map(
    ([clause, names]) => names.size === all && all > 1 ? `${clause} for every workload.` : `${clause} for ${listed([...names])}.`
  );
}
function narrowed(before, after) {
  const countsLess = after.length > 0 && (before.length === 0 || before.some((name) => !after.includes(name)));
  return countsLess ? [`Only ${listed(after)} is now counted`] : [];
}
function ofCases({ cases: before }, { cases: after }) {
  if (!before) return [];
  if (!after) return ["Cases are no longer counted one by one"];
  const skipped = after.skip.filter((name) => !before.skip.includes(name));
  return skipped.length > 0 ? [`${listed(skipped)} is now skipped`] : [];
}
function ofSizes(base, head) {
  const all = uniqueBy(
    [...base.sizeBudgets, ...head.sizeBudgets],
    ({ path, metric, variant }) => JSON.stringify([path, metric, variant])
  );
  const budgets = all.flatMap(({ path, metric = "size", variant = null }) => {
    const [before, after] = [base, head].map((plan) => sizeLimitOf(plan, metric, variant, (glob) => glob === path));
    const { label } = SIZE_METRICS[metric];
    const owner = path ?? variant;
    const subject = owner === null ? `The budget on ${label}` : `The budget on the ${label} of ${quoted(owner)}`;
    return eased(subject, before, after, "bytes");
  });
  const dropped = base.size.filter((path) => !head.size.includes(path));
  return sentences([...budgets, ...dropped.map((path) => `${quoted(path)} was dropped from \`size\``)]);
}
function ofVariants(base, head) {
  const clauses = base.builds.flatMap((before) => {
    if (before.variant === null) return [];
    const variant = quoted(before.variant);
    const after = head.builds.find((build) => build.variant === before.variant);
    if (!after) return [`The variant ${variant} was dropped`];
    const idle = head.workloads.filter((workload) => runsOn(before, workload) && !runsOn(after, workload));
    const hasOwnSize = Boolean(before.size ?? after.size);
    const unsized = (before.size ?? base.size).filter(
      (path) => hasOwnSize && !(after.size ?? head.size).includes(path)
    );
    return [
      ...eased(`The budget on the overhead of ${variant}`, before.maxOverhead, after.maxOverhead, "count"),
      ...idle.length > 0 ? [`${variant} no longer runs ${listed([...new Set(idle.map(({ family }) => family))])}`] : [],
      ...unsized.map((path) => `${quoted(path)} was dropped from the \`size\` of ${variant}`)
    ];
  });
  return sentences(clauses);
}
function ofDrift({ drift: before }, { drift: after }) {
  if (!before) return [];
  const moved = after && after.since !== before.since;
  return sentences([
    ...eased("The drift budget on instructions", before.instructions, after?.instructions, "count"),
    ...eased("The drift budget on size", before.size, after?.size, "bytes"),
    ...moved ? [`Drift now counts from ${quoted(after.since)} instead of ${quoted(before.since)}`] : []
  ]);
}
function eased(subject, before, after, unit) {
  if (!before || !allowsMore(before, after ?? {})) return [];
  return [`${subject} went from ${formatLimit(before, unit)} to ${formatLimit(after ?? {}, unit)}`];
}
function allowsMore(before, after) {
  const limitsGrowth = ({ percent, absolute }) => percent !== void 0 || absolute !== void 0;
  const raised = (part) => (after[part] ?? 0) > (before[part] ?? 0);
  const growth = limitsGrowth(before) && (!limitsGrowth(after) || raised("percent") || raised("absolute"));
  return growth || (after.ceiling ?? Infinity) > (before.ceiling ?? Infinity);
}
function sentences(clauses) {
  return clauses.map((clause) => `${clause}.`);
}

// src/jobs/environment.ts
import { basename as basename2, dirname as dirname2, join as join3 } from "node:path";

// src/jobs/gnu-tools.ts
import { basename, delimiter, dirname, join as join2 } from "node:path";
var COREUTILS = `[ arch b2sum base32 base64 basename basenc cat chgrp chmod chown cksum comm cp csplit cut date dd df dir
  dirname du echo env expand expr factor false fmt fold groups head hostid id install join link ln logname ls md5sum mkdir
  mkfifo mknod mktemp mv nice nl nohup nproc numfmt od paste pathchk pr printenv printf ptx pwd readlink realpath rm rmdir
  seq sha1sum sha224sum sha256sum sha384sum sha512sum shred shuf sleep sort split stat stdbuf stty sum sync tac tail tee
  test timeout touch tr true truncate tsort tty uname unexpand uniq unlink vdir wc who whoami yes`.split(/\s+/);
function gnuTwinOf(program) {
  const twin = join2(dirname(program), `gnu${basename(program)}`);
  return program.startsWith("/") && COREUTILS.includes(basename(program)) && isExecutable(twin) ? twin : null;
}
function withGnuTools({ home, work }, searchPath) {
  const absolute = searchPath.split(delimiter).filter((folder) => folder.startsWith("/"));
  if (!absolute.some((folder) => lookAt(join2(folder, "gnucat")) || lookAt(join2(folder, "gnuenv")))) return searchPath;
  const links = join2(work, `gnu-${digest(searchPath).slice(0, 8)}`);
  for (const name of lookAt(links) ? [] : COREUTILS) {
    const twin = gnuTwinOf(findProgram(name, absolute.join(delimiter)) ?? "");
    if (twin) home.link(join2(links, name), twin);
  }
  return [links, searchPath].join(delimiter);
}

// src/jobs/environment.ts
var SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
var TOKEN = /(^|_)(TOKEN|SECRET|PASSWORD|PAT)S?($|_)/i;
var PRIVILEGED = /^(INPUT_|ACTIONS_|GIT_CONFIG_(COUNT|KEY|VALUE|PARAMETERS)|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/;
var SHORTEST_SECRET = 8;
var NO_REP_STRINGS = ["movsb", "stosb"].map((name) => `glibc.cpu.x86_rep_${name}_threshold=${2 ** 30}`).join(":");
function callerEnvironment() {
  const variables = Object.entries(process.env).map(([name, value = ""]) => [name, value]);
  const tokens = variables.filter(([name, value]) => TOKEN.test(name) && value.length >= 2 * SHORTEST_SECRET);
  const isSafe = ([name, value]) => !TOKEN.test(name) && !PRIVILEGED.test(name) && !GIT_LOCATION_VARIABLES.includes(name) && !tokens.some(([, token]) => !token.startsWith("/") && value.includes(token));
  return Object.fromEntries(variables.filter(isSafe));
}
function searchPathOf(stage, { env }) {
  return withGnuTools(stage, env.PATH ?? SYSTEM_PATH);
}
function workloadEnvironment(stage, { env }, preloads, { native = false } = {}) {
  const { DEBUGINFOD_URLS: _, GLIBC_TUNABLES, LD_PRELOAD, LD_LIBRARY_PATH, ...own } = env;
  const list = (...entries) => entries.filter(Boolean).join(":");
  const spaced = preloads.filter((path) => /\s/.test(path));
  const preload = list(...preloads.map((path) => spaced.includes(path) ? basename2(path) : path), LD_PRELOAD);
  const libraries = list(LD_LIBRARY_PATH, spaced[0] && dirname2(spaced[0]));
  const variables = {
    HOME: join3(stage.path, "home"),
    TMPDIR: join3(stage.path, "tmp"),
    LC_ALL: "C",
    TZ: "UTC0",
    GLIBC_TUNABLES: list(!native && NO_REP_STRINGS, GLIBC_TUNABLES),
    // Idle threads would spin for as long as valgrind happens to let them.
    ...!native && { OMP_WAIT_POLICY: "passive" },
    ...preload && { LD_PRELOAD: preload },
    ...libraries && { LD_LIBRARY_PATH: libraries },
    ...own,
    PATH: searchPathOf(stage, { env })
  };
  return Object.entries(variables).map(([name, value]) => `${name}=${value}`).sort();
}
function hideSecrets(output, env) {
  const secrets = Object.entries(env).filter(
    ([name, value]) => (TOKEN.test(name) || /KEY$/i.test(name)) && value.length >= SHORTEST_SECRET
  );
  return secrets.reduce((text, [, secret]) => text.replaceAll(secret, "***"), output);
}

// src/stage/changes.ts
import { existsSync } from "node:fs";
import { dirname as dirname3, join as join4 } from "node:path";
var LOOK_AT_EVERYTHING = [
  "core.fsmonitor=false",
  "core.ignoreStat=false",
  "core.trustctime=true",
  "core.checkStat=default",
  "core.splitIndex=false",
  "core.sparseCheckout=false",
  "diff.autoRefreshIndex=true"
].flatMap((setting) => ["-c", setting]);
var STATUS = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=dirty"];
var SUBMODULE_MODE = "160000";
async function uncommittedChanges(repository) {
  const { root } = repository;
  const [status, index] = await Promise.all([
    repository.list([...LOOK_AT_EVERYTHING, ...STATUS]),
    repository.list(["ls-files", "-z", "-v", "--stage"])
  ]);
  const listed2 = (untracked2) => status.filter((entry) => entry.startsWith("??") === untracked2).map((entry) => entry.slice(3).replace(/\/$/, ""));
  const tracked = [.../* @__PURE__ */ new Set([...listed2(false), ...await hiddenEdits(repository, index)])];
  const untracked = withoutBuildProducts(root, listed2(true));
  const changed = /* @__PURE__ */ new Set([...tracked, ...untracked]);
  const submodules = index.filter((entry) => entry.startsWith(SUBMODULE_MODE, 2)).map(pathIn);
  const nested = [];
  for (const path of /* @__PURE__ */ new Set([...submodules, ...changed])) {
    if (!lookBelow(root, join4(path, ".git"))) continue;
    const inner = new Repository(join4(root, path));
    const [commit, changes] = await Promise.all([inner.find("HEAD"), uncommittedChanges(inner)]);
    if (changed.has(path) || hasAny(changes)) nested.push({ ...changes, path, commit });
  }
  const isPlain = (path) => !nested.some((inner) => inner.path === path);
  return { tracked: tracked.filter(isPlain), untracked: untracked.filter(isPlain), nested };
}
function hasAny({ tracked, untracked, nested }) {
  return tracked.length + untracked.length + nested.length > 0;
}
function allPaths(changes, kind) {
  const inner = changes?.nested.flatMap((nested) => allPaths(nested, kind).map((path) => join4(nested.path, path)));
  return [...changes?.[kind] ?? [], ...inner ?? []];
}
function digestChanges(root, { tracked, untracked, nested }) {
  const files = [...tracked, ...untracked].sort().map((path) => [path, contentOf(root, path)]);
  const inner = nested.map((changes) => [
    changes.path,
    changes.commit,
    digestChanges(join4(root, changes.path), changes)
  ]);
  return digest(JSON.stringify([files, inner]));
}
function contentOf(root, path) {
  const stats = lookBelow(root, path);
  if (stats?.isSymbolicLink()) return targetOf(join4(root, path));
  return stats?.isFile() && [stats.mode & 64, digestFile(join4(root, path))];
}
function pathIn(entry) {
  return entry.slice(entry.indexOf("	") + 1);
}
async function hiddenEdits(repository, index) {
  const isHidden = (entry) => /^s/i.test(entry) ? lookBelow(repository.root, pathIn(entry)) !== null : /^[a-z]/.test(entry);
  const hidden = index.filter(isHidden).map((entry) => entry.slice(2));
  if (hidden.length === 0) return [];
  return OwnedFolder.scratch(async ({ root }) => {
    const env = { GIT_INDEX_FILE: join4(root, "index") };
    const input = nullSeparated(hidden);
    await repository.git([...LOOK_AT_EVERYTHING, "update-index", "-z", "--index-info"], { env, input });
    return repository.list([...LOOK_AT_EVERYTHING, "diff", "-z", "--name-only", "--ignore-submodules=dirty"], { env });
  });
}
function withoutBuildProducts(root, paths) {
  const configured = paths.flatMap(
    (path) => /^(.+\/)(CMakeCache\.txt|meson-private\/coredata\.dat)$/.exec(path)?.[1] ?? []
  );
  const buildFolders = configured.filter((folder) => !existsSync(join4(root, folder, "CMakeLists.txt")));
  const caches = CACHE_PARTS.map((part) => cachePath(part)).filter((folder) => isInside(root, dirname3(folder)));
  return paths.filter(
    (path) => !buildFolders.some((folder) => path.startsWith(folder)) && !/(^|\/)(CMakeCache\.txt$|CMakeFiles\/)/.test(path) && !caches.some((folder) => isInside(folder, join4(root, path))) && !isBinary(join4(root, path))
  );
}

// src/pipeline/request.ts
function referenceOf({ reference, head }) {
  return reference === void 0 ? head ?? null : reference;
}
async function checkoutsOf(repository, request) {
  const checkoutOf = async (revision) => {
    const [commit, changes] = await Promise.all([
      repository.resolve(revision ?? "HEAD"),
      revision == null ? uncommittedChanges(repository) : null
    ]);
    return { commit, changes: changes && hasAny(changes) ? changes : null };
  };
  const head = await checkoutOf(request.head);
  const reference = request.reference === void 0 ? head : await checkoutOf(request.reference);
  const base = request.base === null || request.lastRun ? null : await checkoutOf(request.base ?? await repository.forkPoint(head.commit));
  return { base, head, reference };
}
async function revisionOf(repository, { commit, changes }) {
  return { commit, subject: await repository.subject(commit), dirty: changes !== null };
}
async function planOf2(repository, settings, reference) {
  const file = settings.config === void 0 ? await configAt(repository, reference) : configOnDisk(settings.config);
  return resolvePlan(settings, file, callerEnvironment()).catch(async (error) => {
    const onDisk = !file && error instanceof NothingToMeasure && await configAt(repository, null);
    if (!onDisk) throw error;
    const flag = `--config ${quote(relative(".", join5(repository.root, onDisk.path)))}`;
    throw new HotlineError(
      `Nothing to measure, as the config is read from head, and ${quoted(reference ?? "")} has none. To use the working tree's, add \`${flag}\`.`
    );
  });
}
async function configChanges(repository, request, baseCommit) {
  const { only: _, config, ...settings } = request.settings;
  const unchanged = { loosened: [], removed: [] };
  const paths = config === void 0 ? CONFIG_PATHS : [relative(repository.root, resolve2(request.cwd, config))];
  const before = await configAt(repository, baseCommit, paths);
  if (!before) return unchanged;
  const after = config === void 0 ? await configAt(repository, request.head ?? null) : configOnDisk(resolve2(request.cwd, config));
  if (after && Buffer.compare(before.content, after.content) === 0) return unchanged;
  try {
    const [base, head] = await Promise.all(
      [before, after].map((file) => resolvePlan(settings, file, callerEnvironment()))
    );
    return base && head ? compareConfigs(base, head) : unchanged;
  } catch (error) {
    if (error instanceof HotlineError) return unchanged;
    throw error;
  }
}
async function configAt(repository, revision, paths = CONFIG_PATHS) {
  if (revision === null) {
    const path2 = paths.find((candidate) => lookAt(join5(repository.root, candidate)));
    return path2 ? { path: path2, content: configOnDisk(join5(repository.root, path2)).content } : null;
  }
  const present = (await repository.tryGit(["ls-tree", "-z", "--name-only", revision, "--", ...paths]))?.split("\0");
  const path = paths.find((candidate) => present?.includes(candidate));
  const content = path && await repository.readFile(revision, path);
  return path && content ? { path, content } : null;
}
function configOnDisk(path) {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new HotlineError(`There is no config file \`${path}\`. Check \`--config\`.`);
  return { path, content: readFileSync(path) };
}

// src/system/submodules.ts
async function declaredSubmodules(repository, commit) {
  const listing = await repository.tryGit(["config", "--blob", `${commit}:.gitmodules`, "--null", "--list"]);
  const config = new Map(listing?.split("\0").map((entry) => entry.split(/\n(.*)/s, 2)));
  const submodules = [];
  for (const [key, path] of config) {
    const name = key.match(/^submodule\.(.+)\.path$/s)?.[1];
    if (!name || config.get(`submodule.${name}.update`) === "none") continue;
    const entry = await repository.tryGit(["--literal-pathspecs", "ls-tree", "--full-tree", commit, "--", path]);
    const pinned = entry?.match(/^160000 commit (\w+)\t/)?.[1];
    if (pinned) submodules.push({ name, path, url: config.get(`submodule.${name}.url`), commit: pinned });
  }
  return submodules;
}

export {
  cacheDirectory,
  cachePath,
  openHome,
  uncommittedChanges,
  allPaths,
  digestChanges,
  declaredSubmodules,
  gnuTwinOf,
  callerEnvironment,
  searchPathOf,
  workloadEnvironment,
  hideSecrets,
  readFlags,
  resolvePlan,
  referenceOf,
  checkoutsOf,
  revisionOf,
  planOf2 as planOf,
  configChanges
};
