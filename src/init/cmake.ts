// How to get a CMake project's benchmarks and tests built, from its presets and from what CMake itself says of it:
// https://cmake.org/cmake/help/latest/manual/cmake-file-api.7.html
import { quote } from "../config/shell.js";
import { unlessItFails } from "../system/files.js";
import type { Probe, Recipes } from "./build-systems.js";
import type { ProjectFiles } from "./files.js";
import { BENCHMARK, choicesOf, FOREIGN, IS_WANTED, type OptionKind, optionKind } from "./names.js";

interface Commands {
  folder: string;
  configure: string;
  build: string;
}

interface Configured {
  options: { name: string; isOn: boolean }[];
  benchmarks: string[];
}

interface Target {
  name: string;
  type: string;
  paths: { source: string };
}

interface Preset {
  name: string;
  hidden?: boolean;
  inherits?: string | string[];
  cacheVariables?: Record<string, unknown>;
}

const OFF = /^(0|off|no|false|n|)$/i;
const OPTION = /^([\w.+-]+):BOOL=(.*)$/gm;

export async function cmakeRecipes(files: ProjectFiles, commands: Commands, probe: Probe): Promise<Recipes> {
  const { folder, build } = commands;
  const asItIs = await configured(commands.configure, folder, probe);
  const noDocs = switchesFor(asItIs, "docs");
  const configure = [commands.configure, ...noDocs].join(" ");
  const usual = noDocs.length > 0 ? await configured(configure, folder, probe) : asItIs;
  const [benchmarks, tests] = [switchesFor(usual, "benchmarks"), switchesFor(usual, "tests")];
  const withSwitches = (switches: string[]): string => [configure, ...switches].join(" ");
  const presets = benchmarkPresets(files).map((name) =>
    [`cmake --preset ${quote(name)} -B ${folder}`, ...noDocs].join(" "),
  );

  // Benchmarks are often among the tests.
  const ways = [
    ...presets,
    withSwitches(benchmarks),
    ...(tests.length > 0 ? [withSwitches([...benchmarks, ...tests])] : []),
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

function switchesFor({ options }: Configured, kind: OptionKind): string[] {
  const unwanted = options.filter(({ name, isOn }) => optionKind(name) === kind && isOn !== IS_WANTED[kind]);
  return unwanted.map(({ name }) => `-D${name}=${IS_WANTED[kind] ? "ON" : "OFF"}`);
}

/** If CMake fails, it names no targets, but its cache has the options that it had come to. */
async function configured(configure: string, folder: string, probe: Probe): Promise<Configured> {
  const api = `${folder}/.cmake/api/v1`;
  const made = await probe(`mkdir -p ${api}/query && touch ${api}/query/codemodel-v2 && ${configure} || true`);
  const textsOf = (isWanted: (path: string) => boolean): string[] => made?.paths.filter(isWanted).map(made.read) ?? [];
  const [cache = ""] = textsOf((path) => path === `${folder}/CMakeCache.txt`);
  const targets = textsOf((path) => path.startsWith(`${api}/reply/target-`)).map((text): Target => JSON.parse(text));
  const benchmarks = targets.filter(
    ({ name, type, paths: { source } }) =>
      type === "EXECUTABLE" && !FOREIGN.test(source) && BENCHMARK.test(`${source}/${name}`),
  );
  return {
    options: Array.from(cache.matchAll(OPTION), ([, name = "", value = ""]) => ({ name, isOn: !OFF.test(value) })),
    benchmarks: benchmarks.map(({ name }) => name).sort(),
  };
}

/** Those that switch benchmarks on, and are no debugging builds. */
function benchmarkPresets({ paths, read }: ProjectFiles): string[] {
  const file = paths.includes("CMakePresets.json") ? unlessItFails(() => JSON.parse(read("CMakePresets.json"))) : null;
  const presets: Preset[] = file?.configurePresets ?? [];
  const variablesOf = ({ inherits = [], cacheVariables }: Preset, depth = 0): Record<string, unknown> => {
    const parents = presets.filter(({ name }) => depth < presets.length && [inherits].flat().includes(name));
    return Object.assign({}, ...parents.map((parent) => variablesOf(parent, depth + 1)), cacheVariables);
  };
  const isWanted = (preset: Preset): boolean => {
    const variables = Object.entries(variablesOf(preset)).map(([name, value]): [string, string] => [
      name,
      String((value as { value?: unknown })?.value ?? value),
    ]);
    const hasBenchmarks = variables.some(([name, value]) => optionKind(name) === "benchmarks" && !OFF.test(value));
    const isDebug = /debug|sanitiz|[atm]san|coverage|msvc|windows/i.test(
      [preset.name, ...variables.map(([, value]) => value)].join(),
    );
    return !preset.hidden && !isDebug && (hasBenchmarks || BENCHMARK.test(preset.name));
  };
  return presets
    .filter(isWanted)
    .map(({ name }) => name)
    .slice(0, 1);
}
