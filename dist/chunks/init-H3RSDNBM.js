import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  LEAST_OWN_SHARE,
  RunStore,
  Stage,
  Target,
  adviceOnDependency,
  allEnded,
  awaitsLinking,
  buildSide,
  ctest,
  describeToolchain,
  faultsSoFar,
  flagToAllow,
  hasFigures,
  libraryEnvironment,
  listOf,
  listTests,
  measureBuilds,
  meson,
  notingFaults,
  prepareTrees,
  programsOf,
  recognise,
  recordOf,
  requireLinux,
  resultOf,
  runAside,
  shebangOf,
  shimsOf,
  signalOf,
  succeeded,
  withOptions
} from "./chunk-5J63GRXD.js";
import {
  cachePath,
  checkoutsOf,
  readFlags,
  resolvePlan,
  searchPathOf
} from "./chunk-HBGPM2A7.js";
import {
  warning
} from "./chunk-SXMKGVJR.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import "./chunk-URO7H7OS.js";
import {
  reasonOf
} from "./chunk-EJFZR5NZ.js";
import {
  require_dist
} from "./chunk-AOJLYPSD.js";
import {
  CONFIG_PATHS,
  quote
} from "./chunk-O2RAOB43.js";
import {
  listed,
  quoted
} from "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import {
  OwnedFolder,
  isBinary,
  isExecutable,
  isInside,
  lookAt,
  readWhole,
  unlessItFails
} from "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import {
  formatCount,
  formatShare,
  plural
} from "./chunk-KOU3D366.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import {
  byText,
  ensure,
  groupBy,
  largest,
  sum,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError,
  MeasurementError,
  failureOf,
  isOfCommit
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import {
  PINS,
  isSharedLibrary,
  seenFrom
} from "./chunk-CRB4V5JH.js";
import {
  __toESM
} from "./chunk-MOQ22KMB.js";

// src/commands/init.ts
import { dirname as dirname3, join as join5 } from "node:path";

// src/init/names.ts
import { posix } from "node:path";
var word = (words) => new RegExp(`(^|[/_.-])(${words})([/_.-]|$)`, "i");
var BENCHMARK = /bench|(^|[/_.-])(perf|speed)/i;
var TEST = /test|(^|[/_.-])check/i;
var FOREIGN = word(
  "(third|3rd).?party|vendor|extern(al)?|deps|subprojects|google(test|mock)(?=[-\\d.]*/)|CMakeFiles|meson-private"
);
var AROUND = word(
  "\\w*tests?|bench\\w*|perf|examples?|demos?|samples?|\\w*fuzz\\w*|contrib|catch2?|nanobench|(lib)?gmock"
);
var DOCS = word("docs?|documentation|man(ual)?");
var NEGATED = word("no|disable|skip|without");
var HARNESS_SOURCE = word(
  "(system|external|bundled|vendored|download|fetch)[_-](google[_-]?|g|doc)?(test|benchmark)"
);
function isLibrary(path) {
  return path.endsWith(".a") || isSharedLibrary(path);
}
function nameFor(command, taken) {
  const program = /^(cd \S+ && )?(\S+)/.exec(command)?.[2] ?? "";
  const name = posix.basename(program).match(/[\p{L}\p{N}][\p{L}\p{N}_.-]*/u)?.[0] ?? "main";
  return taken.includes(name) ? `${name}-${taken.length + 1}` : name;
}
var IS_WANTED = { benchmarks: true, tests: true, docs: false };
function optionKind(name) {
  if (/^(benchmark|gtest|gmock|catch|doctest)_/i.test(name) || NEGATED.test(name) || HARNESS_SOURCE.test(name))
    return null;
  if (/(^|[_-])(docs?|documentation|doxygen|man([_-]?pages?)?)$/i.test(name)) return "docs";
  if (/(bench(mark)?(e?s|ing)?|(^|[_-])perf(ormance)?([_-]?tests?)?)$/i.test(name)) return "benchmarks";
  return /test(s|ing)?$/i.test(name) && !/fuzz|exhaustive|slow|long|install|cuda|(la|fas|shor)test/i.test(name) ? "tests" : null;
}
function choicesOf(benchmarks, tests) {
  const plainest = tests.toSorted((one, other) => one.length - other.length).slice(0, 1);
  return [[...benchmarks, ...tests], tests, plainest, []];
}

// src/init/cmake.ts
var OFF = /^(0|off|no|false|n|)$/i;
var OPTION = /^([\w.+-]+):BOOL=(.*)$/gm;
async function cmakeRecipes(files, commands, probe) {
  const { folder, build } = commands;
  const asItIs = await configured(commands.configure, folder, probe);
  const noDocs = switchesFor(asItIs, "docs");
  const configure = [commands.configure, ...noDocs].join(" ");
  const usual = noDocs.length > 0 ? await configured(configure, folder, probe) : asItIs;
  const [benchmarks, tests] = [switchesFor(usual, "benchmarks"), switchesFor(usual, "tests")];
  const withSwitches = (switches) => [configure, ...switches].join(" ");
  const presets = benchmarkPresets(files).map(
    (name) => [`cmake --preset ${quote(name)} -B ${folder}`, ...noDocs].join(" ")
  );
  const ways = [
    ...presets,
    withSwitches(benchmarks),
    ...tests.length > 0 ? [withSwitches([...benchmarks, ...tests])] : []
  ];
  const everything = choicesOf(benchmarks, tests).map((switches) => `${withSwitches(switches)} && ${build}`);
  for (const way of ways) {
    const { benchmarks: targets } = way === configure ? usual : await configured(way, folder, probe);
    if (targets.length === 0) continue;
    const command = `${way} && ${build} --target ${targets.map((name) => quote(name)).join(" ")}`;
    return { benchmarks: [command], everything: [...new Set(everything)] };
  }
  return { benchmarks: [], everything: [...new Set(everything)] };
}
function switchesFor({ options }, kind) {
  const unwanted = options.filter(({ name, isOn }) => optionKind(name) === kind && isOn !== IS_WANTED[kind]);
  return unwanted.map(({ name }) => `-D${name}=${IS_WANTED[kind] ? "ON" : "OFF"}`);
}
async function configured(configure, folder, probe) {
  const api = `${folder}/.cmake/api/v1`;
  const made = await probe(`mkdir -p ${api}/query && touch ${api}/query/codemodel-v2 && ${configure} || true`);
  const textsOf = (isWanted) => made?.paths.filter(isWanted).map(made.read) ?? [];
  const [cache = ""] = textsOf((path) => path === `${folder}/CMakeCache.txt`);
  const targets = textsOf((path) => path.startsWith(`${api}/reply/target-`)).map((text) => JSON.parse(text));
  const benchmarks = targets.filter(
    ({ name, type, paths: { source } }) => type === "EXECUTABLE" && !FOREIGN.test(source) && BENCHMARK.test(`${source}/${name}`)
  );
  return {
    options: Array.from(cache.matchAll(OPTION), ([, name = "", value = ""]) => ({ name, isOn: !OFF.test(value) })),
    benchmarks: benchmarks.map(({ name }) => name).sort()
  };
}
function benchmarkPresets({ paths, read }) {
  const file = paths.includes("CMakePresets.json") ? unlessItFails(() => JSON.parse(read("CMakePresets.json"))) : null;
  const presets = file?.configurePresets ?? [];
  const variablesOf = ({ inherits = [], cacheVariables }, depth = 0) => {
    const parents = presets.filter(({ name }) => depth < presets.length && [inherits].flat().includes(name));
    return Object.assign({}, ...parents.map((parent) => variablesOf(parent, depth + 1)), cacheVariables);
  };
  const isWanted = (preset) => {
    const variables = Object.entries(variablesOf(preset)).map(([name, value]) => [
      name,
      String(value?.value ?? value)
    ]);
    const hasBenchmarks = variables.some(([name, value]) => optionKind(name) === "benchmarks" && !OFF.test(value));
    const isDebug = /debug|sanitiz|[atm]san|coverage|msvc|windows/i.test(
      [preset.name, ...variables.map(([, value]) => value)].join()
    );
    return !preset.hidden && !isDebug && (hasBenchmarks || BENCHMARK.test(preset.name));
  };
  return presets.filter(isWanted).map(({ name }) => name).slice(0, 1);
}

// src/init/make.ts
var PARALLEL = '-j"$(nproc)"';
var MAKE = `make ${PARALLEL}`;
var NOTES = "hotline-probe.txt";
var MOST_GOALS = 12;
var RULE = /^([\w./+-]+) *:(?!=)([^=\n]*)$((?:\n\t.*)*)/gm;
var NO_PROGRAM = /\.(?!(out|exe|bin|elf|test)$)\w+$/;
var INGREDIENT = /\.(o|a|so|c|cc|cpp|cxx|h|hh|hpp|inc)$/;
var NO_COMPILER = /\b(curl|wget|find|install|sort)\s/;
var Makefile = class {
  rules = /* @__PURE__ */ new Map();
  defaultGoal;
  /** `text` is a makefile, or the database that make prints, which is written like one. */
  constructor(text) {
    const plain = text.replace(/\r|\\\r?\n/g, "").replace(/^# Not a target:\n.*\n|^#.*\n/gm, "");
    for (const [, target = "", needs = "", recipe = ""] of plain.matchAll(RULE)) {
      const rule = ensure(this.rules, target, () => ({ needs: [], recipe: "" }));
      rule.needs.push(...needs.replace(/[|#].*/, "").match(/\S+/g) ?? []);
      rule.recipe += recipe;
    }
    const named = /^\.DEFAULT_GOAL *:?= *(\S+)/m.exec(plain)?.[1];
    this.defaultGoal = named ?? [...this.rules.keys()].find((target) => !/^\.[^/]*$/.test(target)) ?? "";
  }
  /** Makes the default goal, and then the programs with such names. */
  commandFor(...kinds) {
    return [MAKE, ...this.extras(kinds).map((goal) => `make ${quote(goal)}`)].join(" && ");
  }
  /** The goals that the default one stands for, and the benchmarks and tests beside them. */
  parts() {
    const isAlias = ({ needs: needs2, recipe: recipe2 }) => needs2.length === 1 && !recipe2;
    const goal = [...this.beneath(this.defaultGoal, isAlias)].at(-1) ?? "";
    const { needs = [], recipe = "" } = this.rules.get(goal) ?? {};
    const members = !recipe || this.isPhony(goal) ? needs.filter((need) => !need.endsWith(".o")) : [];
    return [...members.slice(0, MOST_GOALS), ...this.extras([BENCHMARK, TEST])];
  }
  /** Those that the default goal leaves out. A goal that stands for several takes their place. */
  extras(kinds) {
    const wanted = [...this.rules.keys()].filter(
      (goal) => kinds.some((kind) => kind.test(goal)) && !NO_PROGRAM.test(goal) && this.onlyBuilds(goal)
    );
    const below = wanted.flatMap((goal) => [...this.beneath(goal)].slice(1));
    const covered = /* @__PURE__ */ new Set([...this.beneath(this.defaultGoal), ...below]);
    return wanted.filter((goal) => !covered.has(goal)).sort().slice(0, MOST_GOALS);
  }
  /** A goal such as `check` would run its programs too. */
  onlyBuilds(goal) {
    return [...this.beneath(goal, ({ recipe }) => !recipe)].every((target) => {
      const { needs = [], recipe = "" } = this.rules.get(target) ?? {};
      if (this.isPhony(target)) return !recipe && needs.length > 0 && needs.every((need) => this.rules.has(need));
      return !recipe || INGREDIENT.test(target) || /\s-o\s/.test(recipe) && !NO_COMPILER.test(recipe);
    });
  }
  /** The goal, and what it needs through the rules that are `followed`. */
  beneath(goal, isFollowed = (_rule) => true) {
    const targets = /* @__PURE__ */ new Set([goal]);
    for (const target of targets) {
      const rule = this.rules.get(target);
      for (const need of rule && isFollowed(rule) ? rule.needs : []) targets.add(need);
    }
    return targets;
  }
  isPhony(target) {
    return this.rules.get(".PHONY")?.needs.includes(target) ?? false;
  }
};
async function makeRecipes(asWritten, probe) {
  const notesOf = async (script) => (await probe(`: > ${NOTES}; ${script}; true`))?.read(NOTES) ?? "";
  const database = await notesOf(`make --print-data-base --question --no-builtin-rules .DEFAULT > ${NOTES}`);
  const known = database.match(/^\.DEFAULT_GOAL .*\n|^# Files\n[\s\S]*/gm);
  const makefile = known ? new Makefile(known.join("")) : asWritten;
  const benchmarks = makefile.commandFor(BENCHMARK);
  const everything = [makefile.commandFor(BENCHMARK, TEST), benchmarks, makefile.commandFor(TEST), MAKE];
  const whatBuilds = async () => {
    const tries = makefile.parts().map((goal) => `${MAKE} ${quote(goal)} && echo ${quote(goal)} >> ${NOTES}`);
    const goals = tries.length > 0 ? (await notesOf(tries.join("; "))).match(/.+/g) : null;
    return goals ? [goals.map((goal) => `${MAKE} ${quote(goal)}`).join(" && ")] : [];
  };
  return { benchmarks: benchmarks === MAKE ? [] : [benchmarks], everything: [...new Set(everything)], whatBuilds };
}

// src/init/build-systems.ts
var BUILD_FILE = /^([\w./-]+)\/(CMakeLists\.txt|meson\.build|configure(\.ac|\.in)?|(GNUm|[Mm])akefile)$/;
function recogniseBuildSystems(files) {
  return [cmake, meson2, autoconf, make].flatMap((recognise2) => recognise2(files) ?? []);
}
function folderWithBuildSystem({ paths }) {
  const folders = paths.flatMap((path) => BUILD_FILE.exec(path)?.[1] ?? []);
  const own = folders.filter((folder) => !FOREIGN.test(folder) && !AROUND.test(folder) && !DOCS.test(folder));
  const depthOf = (folder) => folder.split("/").length;
  return own.sort((one, other) => depthOf(one) - depthOf(other) || one.length - other.length)[0];
}
function only(...everything) {
  return async () => ({ benchmarks: [], everything: [...new Set(everything)] });
}
function buildFolder({ paths }) {
  return paths.some((path) => /^build(\/|$)/.test(path)) ? "build-hotline" : "build";
}
function cmake(files) {
  if (!files.paths.includes("CMakeLists.txt")) return null;
  const folder = buildFolder(files);
  const [configure, build] = [
    `cmake -S . -B ${folder} -DCMAKE_BUILD_TYPE=Release`,
    `cmake --build ${folder} ${PARALLEL}`
  ];
  const recipes = (probe) => cmakeRecipes(files, { folder, configure, build }, probe);
  return { name: "CMake", command: `${configure} && ${build}`, packages: [], recipes };
}
function meson2(files) {
  if (!files.paths.includes("meson.build")) return null;
  const folder = buildFolder(files);
  const withOptions2 = (options) => `${["meson setup", folder, "--buildtype=release", ...options].join(" ")} && meson compile -C ${folder}`;
  const declared = ["meson.options", "meson_options.txt"].filter((path) => files.paths.includes(path)).map(files.read);
  const switchesFor2 = (kind) => [...declared.join("\n").matchAll(/^option\s*\(\s*'([\w-]+)'(.*?)\)\s*$/gms)].flatMap(([, name = "", rest = ""]) => {
    const values = IS_WANTED[kind] ? { boolean: "true", feature: "enabled" } : { boolean: "false", feature: "disabled" };
    const [type = "", given] = ["type", "value"].map((key) => new RegExp(`${key}\\s*:\\s*'?(\\w+)`).exec(rest)?.[1]);
    const wanted = values[type];
    return wanted && optionKind(name) === kind && given !== wanted ? `-D${name}=${wanted}` : [];
  });
  const choices = choicesOf(switchesFor2("benchmarks"), switchesFor2("tests"));
  const recipes = only(...choices.map((choice) => withOptions2([...switchesFor2("docs"), ...choice])));
  return { name: "Meson", command: withOptions2([]), packages: ["meson", "ninja-build"], recipes };
}
function autoconf({ paths, untracked = [], read }) {
  const source = ["configure.ac", "configure.in"].find((name) => paths.includes(name));
  if (!source && !paths.includes("configure")) return null;
  const usesAutomake = paths.includes("Makefile.am");
  const keeps = (path) => paths.includes(path) && !untracked.includes(path);
  const isGenerated = !source || keeps("configure") && (!usesAutomake || keeps("Makefile.in"));
  const macros = source ? read(source) : "";
  const options = /LT_INIT|PROG_LIBTOOL/.test(macros) ? " --disable-shared" : "";
  const command = `${isGenerated ? "" : "autoreconf -fi && "}./configure${options} && ${MAKE}`;
  const recipes = only(...usesAutomake ? [`${command} && ${MAKE} check TESTS=`] : [], command);
  const packages = isGenerated ? [] : ["autoconf", "automake", "libtool", .../AM_GNU_GETTEXT/.test(macros) ? ["autopoint"] : []];
  return { name: isGenerated ? "configure" : "autoconf", command, packages, recipes };
}
function make({ paths, read }) {
  const name = ["GNUmakefile", "makefile", "Makefile"].find((one) => paths.includes(one));
  if (!name) return null;
  const makefile = new Makefile(read(name));
  const recipes = (probe) => makeRecipes(makefile, probe);
  return { name: "make", command: makefile.commandFor(BENCHMARK), packages: [], recipes };
}

// src/init/files.ts
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
async function foldersUpFrom(start, root) {
  const path = relative(root, start);
  const list = (...options) => new Repository(start).list(["ls-files", "-z", ...options]);
  const [tracked, untracked] = await Promise.all([list("--cached"), list("--others", "--exclude-standard")]);
  const folder = {
    path,
    paths: [...untracked, ...tracked].filter((file) => existsSync(join(start, file))),
    untracked,
    read: (file) => readFileSync(join(start, file), "utf8"),
    sizeOf: (file) => lookAt(join(start, file))?.size ?? 0
  };
  return [folder, ...path === "" ? [] : await foldersUpFrom(dirname(start), root)];
}
function filesOf({ path, paths }) {
  return paths.map((file) => join(path, file));
}

// src/init/starter.ts
var import_yaml = __toESM(require_dist(), 1);
var ACTION = { repository: "OWNER/hotline", version: "v1" };
var LEVEL = "-Os";
var yaml = (value) => (0, import_yaml.stringify)(value, (_, item) => Array.isArray(item) && item.length === 0 ? void 0 : item, { lineWidth: 0 });
function namedWorkloads(workloads) {
  const named = /* @__PURE__ */ new Map();
  for (const workload of workloads) named.set(nameFor(workload.run, [...named.keys()]), workload);
  return Object.fromEntries(named);
}
function starterConfig(starter) {
  const { build, flags = LEVEL, directory, workloads, size = [], fromHead = [], shipped } = starter;
  const schema = `https://raw.githubusercontent.com/${ACTION.repository}/${ACTION.version}/docs/config.schema.json`;
  const section = (comment, text) => `
# ${comment}
${text}`;
  return [
    `# yaml-language-server: $schema=${schema}
`,
    yaml({ build, ...directory === "." ? {} : { directory }, size: size ?? [] }),
    flags === LEVEL ? "" : section("Without these flags, -Werror stops the build at -Os.", yaml({ flags })),
    section(
      "Each workload should do a fixed amount of typical work, and exit with 0.",
      Object.keys(workloads).length > 0 ? yaml({ workloads }) : "# workloads:\n#   main:\n#     run: ./bench\n"
    ),
    fromHead.length > 0 ? section("Both sides get the same input.", yaml({ "from-head": fromHead })) : "",
    shipped ? section(
      `The default build is at -Os. This one keeps the project's own flags, with ${shipped}.`,
      yaml({ variants: { shipped: { flags: "" } } })
    ) : "",
    section(
      "Growth beyond these fails the check. Where two figures are given, both must be exceeded.",
      yaml({ budgets: { instructions: "1%", ...size && { size: "2% and 1KiB" } } })
    )
  ].join("");
}
function starterWorkflow(defaultBranch2, packages, submodules) {
  const install = `sudo apt-get update && sudo apt-get install --yes ${packages.join(" ")}`;
  const steps = [
    "- uses: actions/checkout@v6",
    "  with:",
    "    persist-credentials: false",
    ...submodules ? ["    submodules: recursive"] : [],
    ...packages.length > 0 ? [`- run: ${install}`] : [],
    `- uses: ${ACTION.repository}@${ACTION.version}`
  ];
  return `name: Hotline

on:
  pull_request:
    # The last two let the label hotline-accept take effect without a push.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  # Runs on the default branch save the caches that pull requests start from.
  push:
    branches: ${(0, import_yaml.stringify)([defaultBranch2], { collectionStyle: "flow", flowCollectionPadding: false })}
permissions:
  contents: read
  pull-requests: write
  statuses: write

jobs:
  measure:
    runs-on: ubuntu-latest
    steps:
${steps.map((line) => `      ${line}`).join("\n")}
`;
}

// src/init/trial.ts
import { join as join4, relative as relative3 } from "node:path";

// src/init/candidates.ts
import { basename, dirname as dirname2, join as join3, relative as relative2 } from "node:path";

// src/init/listed.ts
var MOST_LISTED = 100;
function fairShare(tests, programOf, most = MOST_LISTED) {
  const programs = evenly([...groupBy(tests, programOf).values()], most).sort(
    (one, other) => one.length - other.length
  );
  const taken = [];
  for (const [index, its] of programs.entries())
    taken.push(...evenly(its, Math.floor((most - taken.length) / (programs.length - index))));
  return taken;
}
function evenly(items, most) {
  const stretchOf = (index) => Math.floor(index * most / items.length);
  return items.filter((_, index) => stretchOf(index) > stretchOf(index - 1));
}

// src/init/rehearsal.ts
import { join as join2 } from "node:path";
var PROGRAM_SECONDS = 1;
var SUITE_SECONDS = 2;
var WHOLE_SUITE_SECONDS = 120;
var Rehearsal = class {
  constructor(context, built, mostSeconds = PROGRAM_SECONDS) {
    this.context = context;
    this.built = built;
    this.mostSeconds = mostSeconds;
  }
  context;
  built;
  mostSeconds;
  run(command, { env, stdin, from }) {
    const { stage, plan } = this.context;
    const places = { HOME: join2(stage.path, "home"), TMPDIR: join2(stage.path, "tmp") };
    const timeoutSeconds = from ? WHOLE_SUITE_SECONDS : this.mostSeconds;
    return runAside(this.context, this.built, {
      command,
      env: { ...places, PATH: searchPathOf(stage, { env: {} }), ...env },
      stdin: stdin && join2(stage.tree, plan.directory, stdin),
      timeoutSeconds,
      read: ({ ending, seconds, stdout, results }) => ({
        ending,
        seconds: seconds < timeoutSeconds ? seconds : Infinity,
        text: from ? readWhole(from === "stdout" ? stdout : results).toString("latin1") : "",
        objection: objectionTo(ending, timeoutSeconds)
      })
    });
  }
  /** As many as fit in the time that a suite may take. */
  quickest(cases) {
    let spent = 0;
    const sorted = cases.toSorted((one, other) => one.seconds - other.seconds);
    const fitting = sorted.filter(({ seconds }) => {
      spent += seconds;
      return spent <= Math.max(SUITE_SECONDS, this.mostSeconds);
    });
    return new Set(fitting.map(({ name }) => name));
  }
  get allTooSlow() {
    return tooSlow("Each of its tests", this.mostSeconds);
  }
};
function tooSlow(subject, mostSeconds) {
  const reason = `${subject} ran for over ${plural(mostSeconds, "second")} without valgrind. To count it anyway, give it with \`--run\`.`;
  return { reason, isSlow: mostSeconds < WHOLE_SUITE_SECONDS };
}
function objectionTo(ending, mostSeconds) {
  const [{ status, timedOut }, signal] = [ending, signalOf(ending)];
  if (timedOut) return tooSlow("It", mostSeconds);
  if (signal) return { reason: `It crashed with ${signal}.` };
  return { reason: status === 0 ? "It has no case that is quick." : `It exited with status ${status}.` };
}

// src/init/samples.ts
import { posix as posix2 } from "node:path";
var CODE = /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|in[cl]?|ipp|def|[sy]|l|asm|cmake|mk|am|ac|m4|py|sh|pl|build|wrap|map|pc|sln|\w+proj(\.\w+)?)$|(^|\/)(\.|(GNU)?makefile|CMake|meson|configure|VERSION|COPYING|LICEN[CS]E)/i;
var SAMPLE_FOLDER = /(^|\/)\w*(test|example|sample|data|corpus|fixture|bench|input)\w*\//i;
var [FEWEST_BYTES, MOST_BYTES] = [50, 1 << 20];
var FEWEST_SIBLINGS = 3;
function samplesIn({ paths, sizeOf }, products) {
  const names = products.map((path) => posix2.parse(path).name.toLowerCase());
  const isFormat = (path) => {
    const format = posix2.extname(path).slice(1).toLowerCase().replace(/^yml$/, "yaml");
    return format.length > 1 && names.some((name) => name.includes(format));
  };
  const isSample = (path) => SAMPLE_FOLDER.test(path);
  const usable = paths.filter((path) => !CODE.test(path) && !FOREIGN.test(path) && /^[\w./-]+$/.test(path)).map((path) => ({ path, size: sizeOf(path) })).filter(({ size }) => size >= FEWEST_BYTES && size <= MOST_BYTES).sort((one, other) => other.size - one.size || byText(one.path, other.path)).map(({ path }) => path);
  const ofFormat = uniqueBy(usable.filter(isFormat), (path) => `${posix2.extname(path)} ${isSample(path)}`);
  const likely = [...ofFormat.filter(isSample), ...ofFormat.slice(0, 2), usable.find(isSample), usable[0]];
  const kinds = [...groupBy(ofFormat.length > 0 ? [] : usable.filter(isSample), posix2.extname).values()];
  const common = kinds.filter(({ length }) => length >= FEWEST_SIBLINGS).sort((a, b) => b.length - a.length);
  likely.push(...common.map(([largest2]) => largest2));
  const files = [...new Set(likely.flatMap((path) => path ?? []))].slice(0, 4);
  const [first = ""] = files;
  const glob = posix2.join(posix2.dirname(first), `*${posix2.extname(first)}`);
  const siblings = paths.filter((path) => posix2.join(posix2.dirname(path), `*${posix2.extname(path)}`) === glob);
  const isGroup = isSample(first) && posix2.extname(first) && siblings.length >= FEWEST_SIBLINGS;
  return { files, glob: isGroup && siblings.every((path) => !CODE.test(path)) ? glob : null };
}

// src/init/candidates.ts
var MOST_PROGRAMS = 12;
var NOT_A_WORKLOAD = /fuzz|install|server|daemon/i;
var SLOW_TO_START = /(^|[/ ])(cmake|ctest|python[\d.]*)( -|$)/;
var SCRIPTED = "That test is run by CMake or Python, which valgrind takes seconds to start.";
var INDIRECT = "Each of its tests is run by CMake or Python, or starts no program that the build made.";
var Candidates = class {
  constructor(context, built, folders, home, mostSeconds) {
    this.context = context;
    this.built = built;
    this.home = home;
    this.rehearsal = new Rehearsal(context, built, mostSeconds);
    const sources = new Set(folders.flatMap(filesOf));
    const made = built.files.filter((path) => !sources.has(path)).map((path) => this.inProject(path));
    this.products = made.filter((path) => !FOREIGN.test(path) && !path.endsWith(".o") && isBinary(this.fileOf(path))).filter((path) => !awaitsLinking(this.fileOf(path)));
    this.programs = this.products.filter((path) => !isLibrary(path) && !NOT_A_WORKLOAD.test(path) && isExecutable(this.fileOf(path))).sort((one, other) => (lookAt(this.fileOf(other))?.size ?? 0) - (lookAt(this.fileOf(one))?.size ?? 0)).map((path) => ({ path, ...recognise([this.fileOf(path)]) }));
  }
  context;
  built;
  home;
  /** Libraries and programs, relative to the project's folder. */
  products;
  programs;
  rehearsal;
  listedTests;
  async benchmarks() {
    const list = await this.list(meson, "--benchmark");
    const timed = this.some(({ isTimed }) => isTimed).map(async ({ path }) => {
      const tag = readWhole(this.fileOf(path)).includes("[!benchmark]") ? " '[!benchmark]'" : "";
      const { run, ...rest } = await this.launch(path);
      const workload = { run: this.commandFor(path, list?.tests) ?? run + tag, ...rest, cases: true };
      return { program: path, ways: [{ workload }] };
    });
    const plain = this.some(({ path, frameworks }) => BENCHMARK.test(path) && frameworks.length === 0);
    const isListed = ({ path }) => this.commandFor(path, list?.tests) !== void 0;
    const unlisted = plain.filter((program) => !isListed(program)).map(({ path }) => this.withInput(path));
    return [...await Promise.all(timed), ...await this.rest(list), ...await Promise.all(unlisted)];
  }
  async tests() {
    const list = await this.testList();
    const suites = this.some(({ frameworks }) => frameworks.some((one) => one.timingOptions));
    const isPlainTest = ({ path, frameworks }) => TEST.test(path) && frameworks.length === 0;
    const plain = list?.tests.length ? [] : this.some(isPlainTest);
    return [
      ...await Promise.all(suites.map((program) => this.suite(program, list?.tests))),
      ...await this.rest(list),
      ...await Promise.all(plain.map(({ path }) => this.withInput(path)))
    ];
  }
  async others() {
    const { tests = [] } = await this.testList() ?? {};
    const tried = tests.flatMap(({ argv }) => argv.length === 1 ? argv : []);
    const isOther = ({ path, frameworks }) => frameworks.length === 0 && !BENCHMARK.test(path) && !(TEST.test(path) && tried.includes(join3(this.start, path)));
    return Promise.all(this.some(isOther).map(({ path }) => this.withInput(path)));
  }
  some(isWanted) {
    return this.programs.filter(isWanted).slice(0, MOST_PROGRAMS);
  }
  testList() {
    this.listedTests ??= this.list(ctest).then((list) => list ?? this.list(meson));
    return this.listedTests;
  }
  async list(harness, ...options) {
    const mark = harness === ctest ? "CTestTestfile.cmake" : "meson-info/meson-info.json";
    const [found] = this.built.files.filter((path) => path.endsWith(`/${mark}`)).sort((a, b) => a.length - b.length);
    if (!found) return null;
    const folder = quote(this.inProject(found.slice(0, -mark.length)));
    const run = [harness === ctest ? `ctest --test-dir ${folder}` : `meson test -C ${folder}`, ...options].join(" ");
    return listTests(this.context, this.built, run, harness).then(
      (tests) => tests.length > 0 ? { run, tests } : null,
      (error) => ({ run, tests: [], problem: reasonOf(failureOf(error)) })
    );
  }
  /** As the list runs it, if it does so once. */
  commandFor(path, tests = []) {
    const [test, other] = tests.filter(({ argv }) => argv[0] === join3(this.start, path));
    if (!test || other || test.argv.slice(1).some((word2) => word2.includes(this.context.stage.tree))) return void 0;
    return commandIn(relative2(this.start, test.directory), path, test.argv.slice(1));
  }
  /** With no arguments. */
  async launch(path, folder = "") {
    const start = join3(this.context.plan.directory, folder);
    return { run: commandIn(folder, path), ...await libraryEnvironment(this.built, [this.fileOf(path)], start) };
  }
  /** A list, less the programs whose own cases are counted, and the tests that are slow. */
  async rest(list) {
    if (!list) return [];
    const leftOut = (reason) => [{ title: list.run, reason }];
    if (list.problem) return leftOut(list.problem);
    const suites = this.programs.filter(({ frameworks }) => frameworks.length > 0).map(({ path }) => join3(this.start, path));
    const programOf = ({ argv }) => argv.find((word2) => isInside(this.context.stage.tree, word2));
    const others = list.tests.filter(({ argv: [start = ""] }) => !suites.includes(start));
    const scripts = new Set(others.filter((test) => SLOW_TO_START.test(this.starterOf(test))));
    const scripted = [...scripts].map(({ name }) => ({ title: name, reason: SCRIPTED }));
    const plain = others.filter((test) => programOf(test) && !scripts.has(test));
    if (plain.length === 0) return others.length < list.tests.length ? scripted : leftOut(INDIRECT);
    const timed = await Promise.all(
      fairShare(plain, programOf).map(async ({ name, argv, directory, env }) => {
        const command = withOptions(`cd ${quote(directory)} && exec`, argv);
        const { seconds } = await this.rehearsal.run(command, { env });
        return { name, seconds };
      })
    );
    const quick = this.rehearsal.quickest(timed);
    if (quick.size === 0) return [{ title: list.run, ...this.rehearsal.allTooSlow }];
    const skipped = list.tests.map(({ name }) => name).filter((name) => !quick.has(name));
    const workload = { run: list.run, cases: true, "skip-cases": skipped };
    return [{ program: null, ways: [{ workload, isCut: plain.length > MOST_LISTED }] }, ...scripted];
  }
  /** Its program, or the first line of its script. */
  starterOf({ argv: [first = "", second = ""] }) {
    if (basename(first) === "env") return second;
    const file = this.built.snapshot.parked(first);
    return isExecutable(file) && shebangOf(file).join(" ") || first;
  }
  async suite({ path, frameworks }, tests) {
    const framework = frameworks.find((one) => one.timingOptions);
    const launch = await this.launch(path);
    const run = this.commandFor(path, tests) ?? launch.run;
    const options = [...framework.options(run, { only: null, skip: [] }), ...framework.timingOptions ?? []];
    const { ending, text, objection } = await this.rehearsal.run(withOptions(run, options), {
      env: launch.env,
      from: framework.results
    });
    const results = framework.read(text, []);
    const quick = this.rehearsal.quickest(
      results.flatMap(({ name, error, seconds = 0 }) => error === void 0 ? { name, seconds } : [])
    );
    if (ending.status === null || quick.size === 0) return { title: path, ...objection };
    const skipped = [...new Set(results.map(({ name }) => name))].filter((name) => !quick.has(name));
    const cases = frameworks.length > 1 ? framework.name : true;
    return { program: path, ways: [{ workload: { ...launch, run, cases, "skip-cases": skipped } }] };
  }
  /** By itself, and with each sample on its standard input and as an argument. Or else in its own folder. */
  async withInput(path) {
    const bare = await this.launch(path);
    const samples = samplesIn(this.home, [...this.products, this.context.checkout]);
    const inProject = (sample) => this.inProject(join3(this.home.path, sample));
    const [files, glob] = [samples.files.map(inProject), samples.glob && inProject(samples.glob)];
    const ways = [
      { workload: bare },
      ...files.map((sample) => ({ workload: { ...bare, stdin: sample }, sample })),
      ...[...files, ...glob ? [glob] : []].map((sample) => ({
        workload: { ...bare, run: `${bare.run} ${sample}` },
        sample
      }))
    ];
    const tryWay = ({ workload }) => this.rehearsal.run(workload.run, workload);
    const alone = await tryWay(ways[0]);
    if (alone.ending.status !== 0 && basename(path) !== path)
      ways.push({ workload: await this.launch(path, dirname2(path)) });
    const replies = [alone, ...alone.seconds >= PROGRAM_SECONDS ? [] : await Promise.all(ways.slice(1).map(tryWay))];
    const working = ways.filter((_, index) => replies[index] && succeeded(replies[index].ending));
    if (working.length === 0) return { title: path, ...alone.objection };
    return { program: path, ways: working };
  }
  get start() {
    return join3(this.context.stage.tree, this.context.plan.directory);
  }
  inProject(path) {
    return seenFrom(this.context.plan.directory, path);
  }
  fileOf(path) {
    return this.built.snapshot.parked(join3(this.start, path));
  }
};
function commandIn(folder, program, words = []) {
  const path = folder ? relative2(folder, program) : program;
  const command = [path.startsWith("../") ? path : `./${path}`, ...words].map((word2) => quote(word2)).join(" ");
  return folder ? `cd ${quote(folder)} && ${command}` : command;
}

// src/init/coverage.ts
var Coverage = class {
  constructor(built, folders) {
    this.built = built;
    const { compiled, text } = built.source;
    const countIn = (paths2) => paths2.flatMap((path) => text(path)?.definitions ?? []).filter(isFunction).length;
    const choices = [[FOREIGN, AROUND], [FOREIGN]].flatMap(
      (unwanted) => folders.map((home2) => ({ home: home2, paths: filesIn(home2, compiled, unwanted) }))
    );
    const { home, paths } = choices.find(({ paths: paths2 }) => countIn(paths2) > 0) ?? { home: folders[0], paths: compiled };
    this.home = home;
    this.files = new Set(paths);
    this.total = countIn(paths);
  }
  built;
  /** Where the project begins. That is above its build files if they have a folder to themselves, such as `build/cmake`. */
  home;
  /** The compiled files that are the product, and not its tests or what it borrows. */
  files;
  total;
  reachedBy(workloads) {
    const counted = workloads.flatMap(({ listing }) => listing.head).filter(({ file }) => this.files.has(file));
    const definitions = counted.flatMap(
      ({ file, lines }) => lines.map((line) => this.built.source.text(file)?.definitionAt(line))
    );
    return new Set(definitions.filter(isFunction));
  }
};
function filesIn(folder, paths, unwanted) {
  const wanted = new Set(folder.paths.filter((path) => !unwanted.some((name) => name.test(path))));
  return paths.filter((path) => wanted.has(seenFrom(folder.path, path)));
}
function isFunction(definition) {
  return definition?.kind === "function" && !definition.isHeadless;
}

// src/init/gate.ts
var ENOUGH = { benchmarks: 0.2, tests: 0.5, others: 0 };
var LEAST_GAIN = 0.02;
var MOST_WORKLOADS = 8;
var MOST_SPREAD = 1e-3;
var MOST_ROUNDS = 4;
function isEnough({ kept, reached, coverage }, kind) {
  return kept.length > 0 && reached.size >= ENOUGH[kind] * coverage.total;
}
function emptyGate(built, folders) {
  return { built, coverage: new Coverage(built, folders), products: [], kept: [], reached: /* @__PURE__ */ new Set(), leftOut: [] };
}
async function findGate(workshop, built, folders, kinds, mostSeconds) {
  const gate = emptyGate(built, folders);
  const candidates = new Candidates(workshop.context, built, folders, gate.coverage.home, mostSeconds);
  gate.products = candidates.products;
  const tried = /* @__PURE__ */ new Set();
  const working = [];
  const keyOf = (one) => "reason" in one ? one.title : [one.program, one.ways[0]?.workload.run].join("\0");
  for (const kind of kinds) {
    const fresh = (await candidates[kind]()).filter((one) => !tried.has(keyOf(one)));
    const usable = [];
    for (const one of fresh) {
      tried.add(keyOf(one));
      const best = "reason" in one ? one : await bestWay(one, gate, measurer(workshop, built));
      if ("reason" in best) gate.leftOut.push(best);
      else usable.push({ ...best, kind });
    }
    keepUseful(gate, usable);
    working.push(...usable);
    if (isEnough(gate, kind)) break;
  }
  const reason = `It reaches no more than ${100 * LEAST_GAIN}% of the project's functions.`;
  if (gate.kept.length === 0) gate.leftOut.unshift(...working.map(({ workload }) => ({ title: workload.run, reason })));
  return gate;
}
function titleOf({ program, ways: [way, other] }) {
  return (other ? program : way?.workload.run) ?? "";
}
function measurer(workshop, { build }, timeout) {
  return async (workloads) => {
    const named = Object.fromEntries(workloads.map((workload, index) => [nameOf(workload, index), workload]));
    const { directory } = workshop.context.plan;
    const tried = await workshop.measure(
      { build: build.command, flags: build.flags, directory, workloads: named },
      { timeout, twice: workloads.length === 1 }
    );
    return Object.keys(named).map((name) => ({
      workloads: tried.workloads.filter((report) => (report.suite ?? report.name) === name),
      errors: tried.errors.filter(
        ({ workload }) => [null, name].includes(workload) || workload?.startsWith(`${name}/`)
      )
    }));
  };
}
function nameOf({ run }, index) {
  return `${run.replace(/^cd \S+ && /, "").replace(/[@[\]]/g, "")}${index > 0 ? ` (${index + 1})` : ""}`;
}
async function bestWay(candidate, { coverage }, measure) {
  const { program, ways } = candidate;
  const all = await measure(ways.map(({ workload: workload2 }) => workload2));
  const ownOf = ({ workloads }) => sum(workloads.map(({ metrics }) => metrics.ownInstructions.head));
  const most = Math.max(...all.map(ownOf));
  const index = largest(all.keys(), (at) => {
    const tried2 = all[at];
    return ownOf(tried2) < most / 10 ? -1 : coverage.reachedBy(tried2.workloads).size + Math.floor(10 * ownOf(tried2) / (most * 1.05 || 1)) / 10;
  });
  const way = ways[index];
  const [first] = ways.length === 1 ? all : await measure([way.workload]);
  const { workload, tried } = await mended(way.workload, first, measure);
  const reason = faultOf(tried);
  return reason ? { title: titleOf(candidate), reason } : { ...way, workload, program, reports: tried.workloads };
}
async function mended(start, first, measure, { skips = true } = {}) {
  let [workload, tried] = [start, first];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const namesOf = (reports) => reports.flatMap((report) => report.case ?? []);
    const failing = namesOf(tried.workloads.filter(({ status }) => status === "failed"));
    const unwanted = [...failing, ...workload.pin ? namesOf(tried.workloads.filter(variesMuch)) : []];
    const canSkip = skips && unwanted.length > 0 && unwanted.length < tried.workloads.length;
    const next = canSkip ? { ...workload, "skip-cases": [...workload["skip-cases"] ?? [], ...unwanted] } : { ...workload, pin: [...PINS] };
    const canVary = tried.workloads.some(({ spread, readsClock }) => spread > 0 || readsClock);
    if (!canSkip && (workload.pin || !canVary)) break;
    const [again = tried] = await measure([next]);
    const isWorse = !canSkip && again.errors.length > tried.errors.length;
    [workload, tried] = isWorse ? [{ ...workload, pin: [] }, tried] : [next, again];
  }
  return { workload, tried };
}
function variesMuch({ spread, metrics }) {
  return spread > MOST_SPREAD * (metrics.instructions.head ?? 0);
}
function faultOf({ workloads, errors: [error] }) {
  if (error) return error.message.replace(/^The workload on head/, "It");
  if (workloads.some(variesMuch)) return "Its count varies from run to run, even with `pin`.";
  const [own = 0, total = 0] = ["ownInstructions", "instructions"].map(
    (metric) => sum(workloads.map(({ metrics }) => metrics[metric].head))
  );
  const isWhole = workloads.every((report) => report.case === void 0);
  if (!isWhole || own >= LEAST_OWN_SHARE * total) return null;
  return `Only ${(100 * own / total).toFixed(1)}% of its instructions are the project's, and the rest is start-up or libraries. It may need input: give it a file with \`stdin\`.`;
}
function keepUseful(gate, usable) {
  const { coverage, kept, reached } = gate;
  const left = new Map(usable.map((one) => [one, [...coverage.reachedBy(one.reports)]]));
  const gainOf = (one) => left.get(one)?.filter((definition) => !reached.has(definition)).length ?? 0;
  while (kept.length < MOST_WORKLOADS && left.size > 0) {
    const best = largest(left.keys(), gainOf);
    const isUseful = best.kind === "benchmarks" ? left.get(best)?.length : gainOf(best) > LEAST_GAIN * coverage.total;
    if (isUseful) kept.push(best);
    for (const definition of isUseful ? left.get(best) ?? [] : []) reached.add(definition);
    left.delete(best);
  }
}

// src/init/trial.ts
var KINDS = ["benchmarks", "tests", "others"];
var PATIENT_SECONDS = 5;
var MOST_REASONS = 5;
var USERS_TIMEOUT = "10m";
var SETTING_OF_CONFIG = /`--(flags|env|from-head|timeout|jobs)\b/;
var DEBUG_LEVELS = ["-O0", "-Og"];
function tryProject(workshop, project) {
  return notingFaults(async () => {
    const trial = await trialOf(workshop, project);
    const faults = faultsSoFar().map((fault) => warning("tool-failed", fault).message);
    return { ...trial, limits: [...faults, ...trial.limits] };
  });
}
async function trialOf(workshop, project) {
  const limits = [];
  const { gate, system } = project.runs.length > 0 ? { gate: await usersGate(workshop, project, limits), system: 0 } : await bestGate(workshop, project, limits);
  const { built, kept, products, leftOut, coverage, reached } = gate;
  const draft = { build: built.build.command, flags: built.build.flags, directory: workshop.context.plan.directory };
  limits.push(...reasonsFor(leftOut));
  if (kept.length === 0) {
    const own = products.filter((path) => !AROUND.test(path));
    const size = inAnyVersion(own.length > 0 ? own : products);
    const advice = `Only the size of ${listed(size)} is compared. To count instructions, add a workload to the config.`;
    return { starter: { ...draft, workloads: {}, size }, system, notes: [], limits: [...limits, advice] };
  }
  const workloads = namedWorkloads(kept.map(({ workload }) => workload));
  const fromHead = [...new Set(kept.flatMap(({ sample }) => sample ?? []))];
  const plain = { ...draft, workloads, fromHead, size: sizesOf(gate) };
  const { starter, note } = await withShippedFlags(workshop, plain, built, limits);
  const share = `The gate reaches ${formatCount(reached.size)} of the project's ${plural(coverage.total, "function")} (${formatShare(reached.size / (coverage.total || 1))}).`;
  return {
    starter,
    system,
    notes: [...kept.map(described), ...note, share],
    limits: [...limits, ...kept.flatMap(limitsOf)]
  };
}
async function bestGate(workshop, { folders, systems }, limits) {
  const attempts = [];
  for (const system of systems) {
    if (!attempts.at(-1)?.gate?.kept.length) attempts.push(await tryBuildSystem(workshop, folders, system));
  }
  const best = attempts.find(({ gate }) => gate?.kept.length) ?? attempts.find(({ gate }) => gate?.products.length);
  const isPartOfBest = (attempt) => attempt !== best && Boolean(best?.gate?.built.build.command.includes(attempt.command));
  const failing = attempts.find((attempt) => attempt.failures.length > 0 && !isPartOfBest(attempt))?.failures ?? [];
  if (!best?.gate) {
    const [, failure2] = failing.at(-1) ?? [];
    if (failure2) throw nothingWritten(failure2);
    throw new HotlineError("The build made no program or library. Give another with `--build`.");
  }
  const [command, failure] = failing[0] ?? [];
  if (failure) limits.push(`The gate lacks what only \`${command}\` makes. ${reasonOf(failure)}`);
  return { gate: best.gate, system: attempts.indexOf(best) };
}
async function tryBuildSystem(workshop, folders, system) {
  const { benchmarks, everything, whatBuilds } = await system.recipes(prober(workshop));
  const failures = [];
  const firstThatBuilds = async (commands) => {
    for (const command of commands) {
      const built = await workshop.build(command).catch((error) => {
        if (!isOfCommit(error)) throw nothingWritten(failureOf(error));
        failures.push([command, failureOf(error)]);
      });
      if (built) return built;
    }
    return null;
  };
  const fullest = async () => {
    const whole = await firstThatBuilds(everything);
    const [, failure] = failures.at(-1) ?? [];
    const lacksDependency = !whole && failure && adviceOnDependency(failure.output, []);
    return lacksDependency && whatBuilds ? firstThatBuilds(await whatBuilds()) : whole;
  };
  const narrow = await firstThatBuilds(benchmarks);
  const first = narrow && await findGate(workshop, narrow, folders, ["benchmarks"]);
  const full = first && isEnough(first, "benchmarks") ? null : await fullest();
  const second = full && await findGate(workshop, full, folders, KINDS);
  const gate = second && (!first?.kept.length || second.reached.size > first.reached.size) ? second : first;
  const needsPatience = gate?.kept.length === 0 && gate.leftOut.some(({ isSlow }) => isSlow);
  const final = needsPatience ? await findGate(workshop, gate.built, folders, KINDS, PATIENT_SECONDS) : gate;
  return { command: system.command, gate: final, failures };
}
async function usersGate(workshop, { folders, systems, runs }, limits) {
  const { command } = systems[0];
  const built = await workshop.build(command).catch((error) => Promise.reject(nothingWritten(failureOf(error))));
  const gate = emptyGate(built, folders);
  const measure = measurer(workshop, built, USERS_TIMEOUT);
  for (const run of runs) {
    const planned = (await resolvePlan({ run: [run] }, null)).workloads[0];
    const { recognised } = await Target.of(workshop.context, built, planned);
    const programs = programsOf(workshop.context, built.snapshot, planned);
    const given = {
      run,
      ...await libraryEnvironment(built, programs, workshop.context.plan.directory),
      ...(recognised.frameworks.length > 0 || listOf(planned)) && { cases: true }
    };
    const [first] = await measure([given]);
    if (!first || first.errors[0]) throw nothingWritten(first?.errors[0]);
    const { workload, tried } = await mended(given, first, measure, { skips: false });
    const fault = faultOf(tried);
    if (fault) limits.push(`${quoted(run)} makes a weak gate. ${fault}`);
    gate.kept.push({ workload, program: null, kind: "others", reports: tried.workloads });
  }
  return { ...gate, reached: gate.coverage.reachedBy(gate.kept.flatMap(({ reports }) => reports)) };
}
function prober(workshop) {
  const { directory } = workshop.context.plan;
  return async (command) => {
    const built = await workshop.build(command).catch((error) => isOfCommit(error) ? null : Promise.reject(error));
    return built && {
      paths: built.files.map((path) => seenFrom(directory, path)),
      read: (path) => readWhole(join4(built.snapshot.tree, directory, path)).toString()
    };
  };
}
function sizesOf({ kept, products }) {
  if (!kept.some(({ kind, workload }) => kind === "tests" || workload.cases)) return [];
  const libraries = products.filter((path) => isLibrary(path) && !AROUND.test(path));
  const programs = kept.flatMap(
    ({ kind, program }) => kind === "others" && program && !AROUND.test(program) ? program : []
  );
  const own = inAnyVersion([...libraries, ...programs]);
  return own.length > 0 ? own : null;
}
function inAnyVersion(paths) {
  return [...new Set(paths.map((path) => path.replace(/\.so\..*/, ".so*")))];
}
async function withShippedFlags(workshop, plain, { compiles }, limits) {
  const { stage, plan } = workshop.context;
  const isOwn = (path) => !FOREIGN.test(relative3(join4(stage.tree, plan.directory), path)) && !path.includes("conftest");
  const levels = groupBy(
    // Tests and tools for the build are often not optimised, and may outnumber the product's files.
    compiles.filter(({ sources, level }) => level && !DEBUG_LEVELS.includes(level) && sources.some(isOwn)),
    ({ level }) => level
  );
  const [shipped] = largest(levels, ([, its]) => its.length) ?? [];
  if (shipped && shipped !== "-Os") {
    const starter = { ...plain, shipped };
    const { errors: errors2 } = await workshop.measure(starter, { timeout: USERS_TIMEOUT });
    const ships = `The project ships ${quoted(shipped)}, and Hotline builds at \`-Os\`.`;
    const note = `${ships} The variant \`shipped\` measures the project's own flags too, as a change can cost much at one level and nothing at the other.`;
    if (!errors2[0]) return { starter, note: [note] };
    limits.push(`${ships} A variant with its own flags failed, and was left out. ${errors2[0].message}`);
  }
  const { errors } = await workshop.measure(plain, { timeout: USERS_TIMEOUT });
  if (errors[0]) throw nothingWritten(errors[0]);
  return { starter: plain, note: [] };
}
function described({ workload: { run, stdin, pin }, reports }) {
  const total = plural(sum(reports.map(({ metrics }) => metrics.instructions.head)), "instruction");
  const cases = reports[0]?.harness ? ` in ${plural(reports.length, "case")} of ${quoted(reports[0].harness)}` : "";
  const pinned = pin?.length ? " Its count can vary, so it is pinned." : "";
  return `${quoted(run)}${stdin ? ` on ${quoted(stdin)}` : ""} runs ${total}${cases}.${pinned}`;
}
function reasonsFor(leftOut) {
  const groups = [...groupBy(leftOut, ({ reason }) => reason)];
  const said = groups.slice(0, MOST_REASONS).map(([reason, its]) => {
    const [first = "", ...others] = its.map(({ title }) => title);
    return `Left out ${quoted(first)}. ${reason}${others.length > 0 ? ` The same goes for ${listed(others)}.` : ""}`;
  });
  const unsaid = groups.slice(MOST_REASONS).flatMap(([, its]) => its).length;
  return unsaid > 0 ? [...said, `Left out ${plural(unsaid, "more program")}.`] : said;
}
function limitsOf({ workload: { run, "skip-cases": skipped = [] }, reports, isCut }) {
  const spread = Math.max(...reports.map((report) => report.spread));
  const reason = isCut ? `\`init\` tries only ${MOST_LISTED} tests of a list, spread over its programs, and keeps those that pass quickly and repeat.` : "Each fails, varies, is slow, or is not a program that the gate needs.";
  return [
    skipped.length > 0 && `${quoted(run)} skips ${plural(skipped.length, "case")}, listed in the config. ${reason}`,
    spread > 0 && `${quoted(run)} still varies by up to ${plural(spread, "instruction")}, so a change of nothing may not show 0.`
  ].flatMap((limit) => limit || []);
}
function nothingWritten(failure) {
  const setting = SETTING_OF_CONFIG.exec(failure.advice ?? "")?.[1];
  const then = setting ? ` and then set \`${setting}\` in the config, as \`init\` has no flag for it` : "";
  const advice = `Nothing was written. Give other commands with \`--build\` and \`--run\`, or add \`--no-trial\`${then}.`;
  return new MeasurementError({ ...failure, advice: [failure.advice, advice].filter(Boolean).join(" ") });
}

// src/init/workshop.ts
var RUN_TIMEOUT = "2m";
var MOST_ALLOWANCES = 4;
var Workshop = class _Workshop {
  constructor(context, tree) {
    this.context = context;
    this.tree = tree;
  }
  context;
  tree;
  builds = /* @__PURE__ */ new Map();
  allowances = /* @__PURE__ */ new Set();
  static async use(repository, directory, progress, task) {
    requireLinux();
    const plan = await resolvePlan({ directory, run: ["true"] }, null);
    const checkouts = await checkoutsOf(repository, { cwd: repository.root, settings: {}, base: null });
    const toolchain = await describeToolchain(plan);
    const stage = await Stage.open(repository.root, plan.jobs, progress);
    try {
      const [store, runs] = [new RunStore(cachePath("runs")), { made: 0, reused: 0 }];
      const context = { plan, stage, checkout: repository.root, toolchain, store, progress, runs };
      return await task(new _Workshop(context, (await prepareTrees(stage, repository, checkouts, plan)).head));
    } finally {
      stage.close();
    }
  }
  /** A project need never have seen the warnings that `-Os` raises. Those that stop the build are allowed from then on. */
  async build(command) {
    const { plan, stage } = this.context;
    const build = { ...plan.builds[0], command, flags: [plan.builds[0].flags, ...this.allowances].join(" ") };
    return this.built({ ...plan, builds: [build] }, build).catch(async (error) => {
      const flag = flagToAllow(failureOf(error).output);
      if (!flag || this.allowances.has(flag) || this.allowances.size === MOST_ALLOWANCES) throw error;
      this.allowances.add(flag);
      await stage.home.removeTree(shimsOf(this.context, plan.builds[0]));
      return this.build(command);
    });
  }
  /** Goes through the very text that will be written. `twice` adds the tracer's run, which shows if a count varies. */
  async measure(starter, { timeout = RUN_TIMEOUT, twice = false } = {}) {
    const content = Buffer.from(starterConfig(starter));
    const plan = await resolvePlan({ explain: twice ? "always" : "never", timeout }, { path: "hotline.yml", content });
    const context = { ...this.context, plan };
    const start = (build) => ({ head: this.built(plan, build), base: null });
    const measured = await measureBuilds(context, plan.workloads, start);
    const results = await allEnded(measured.map((build) => resultOf(context, build)));
    const clocked = readersOfClock(measured.flatMap(({ workloads }) => workloads.map(({ evidence }) => evidence)));
    return {
      workloads: results.flatMap(({ workloads }) => workloads).map((report) => ({ ...report, readsClock: clocked.has(report.name) })),
      errors: results.flatMap(({ errors }) => errors)
    };
  }
  built({ builds }, build) {
    const { context, tree } = this;
    return ensure(
      this.builds,
      JSON.stringify([build.command, build.flags]),
      async () => buildSide(
        { ...context, plan: { ...context.plan, builds } },
        { side: "head", build, tree, snapshot: await tree.write() }
      )
    );
  }
};
function readersOfClock(all) {
  const whole = all.filter((evidence) => hasFigures(evidence) && !evidence.workload.case?.sharesProcess);
  return new Set(whole.filter((one) => recordOf(one, "head").run.readsClock).map(({ workload }) => workload.name));
}

// src/commands/init.ts
var WORKFLOW_PATHS = [".github/workflows/hotline.yml", ".github/workflows/hotline.yaml"];
async function init(request) {
  const repository = await Repository.open(request.cwd);
  const existing = (paths) => paths.find((path) => lookAt(join5(repository.root, path)));
  const [config, workflow] = [existing(CONFIG_PATHS), existing(WORKFLOW_PATHS)];
  const kept = request.force ? [] : [config, workflow].flatMap((path) => path ?? []);
  if (kept.length === 2)
    throw new HotlineError(`\`${config}\` and \`${workflow}\` exist. Add \`--force\` to replace them.`);
  const { directory = ".", run = [] } = readFlags(request.settings);
  const start = join5(repository.root, directory);
  if (!isInside(repository.root, start))
    throw new HotlineError(`\`${directory}\` is outside the repository. Check \`--directory\`.`);
  if (!lookAt(start)?.isDirectory()) throw new HotlineError(`There is no folder \`${start}\`. Check \`--directory\`.`);
  const folders = await foldersUpFrom(start, repository.root);
  const [sources] = folders;
  const systems = recogniseBuildSystems(sources);
  let [system] = systems;
  const files = /* @__PURE__ */ new Map();
  const notes = [];
  const limits = [];
  if (!config || request.force) {
    if (!request.trial && run.length === 0) throw new HotlineError("`--no-trial` needs `--run`.");
    const { build = commandOf(system, sources, directory) } = request.settings;
    const given = { command: build, recipes: async () => ({ benchmarks: [], everything: [build] }) };
    const project = {
      folders,
      systems: request.settings.build === void 0 ? systems : [given],
      runs: run
    };
    const draft = { build, directory, workloads: namedWorkloads(run.map((command) => ({ run: command }))) };
    const { progress = () => () => {
    } } = request;
    const tried = request.trial ? await Workshop.use(repository, directory, progress, (workshop) => tryProject(workshop, project)) : { starter: draft, system: 0, notes: [], limits: [] };
    system = systems[tried.system];
    notes.push(...tried.notes);
    limits.push(...tried.limits);
    files.set(config ?? CONFIG_PATHS[0], starterConfig(tried.starter));
  }
  if (!workflow || request.force) {
    const submodules = existing([".gitmodules"]) !== void 0;
    const text = starterWorkflow(await defaultBranch(repository), system?.packages ?? [], submodules);
    files.set(workflow ?? WORKFLOW_PATHS[0], text);
  }
  const checkout = OwnedFolder.at(repository.root);
  for (const path of files.keys()) checkout.makeFolder(dirname3(path));
  for (const [path, text] of files) checkout.write(path, text);
  for (const path of files.keys()) {
    if (await repository.tryGit(["check-ignore", path]))
      limits.push(`Git ignores \`${path}\`. Add it with \`git add --force ${path}\`.`);
  }
  if (system) notes.unshift(`Build system: ${system.name}.`);
  return { written: [...files.keys()], kept, notes, limits };
}
function commandOf(system, files, directory) {
  if (system) return system.command;
  const below = folderWithBuildSystem(files);
  const example = below ? `, as in \`--directory ${quote(join5(directory, below))}\`` : "";
  throw new HotlineError(
    `Found no makefile, \`CMakeLists.txt\`, \`meson.build\` or \`configure.ac\`. Give the build command with \`--build\`, or the project's folder with \`--directory\`${example}.`
  );
}
async function defaultBranch(repository) {
  const remote = await repository.tryGit(["symbolic-ref", "--short", "refs/remotes/origin/HEAD"]);
  if (remote) return remote.replace(/^origin\//, "");
  for (const name of ["main", "master"]) if (await repository.find(`refs/heads/${name}`)) return name;
  return await repository.tryGit(["branch", "--show-current"]) || "main";
}
export {
  init
};
