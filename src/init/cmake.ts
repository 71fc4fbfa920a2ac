// How to get a CMake project's benchmarks and tests built, from its presets and from what CMake itself says of it:
// https://cmake.org/cmake/help/latest/manual/cmake-file-api.7.html
import { quote } from "../config/shell.js";
import { unlessItFails } from "../system/files.js";
import type { Probe, Recipes } from "./build-systems.js";
import type { ProjectFiles } from "./files.js";
import { BENCHMARK, choicesOf, FOREIGN, optionKind } from "./names.js";

interface Commands {
  folder: string;
  configure: string;
  build: string;
}

interface Configured {
  /** Options that are off. */
  options: string[];
  benchmarks: string[];
}

interface Preset {
  name: string;
  hidden?: boolean;
  inherits?: string | string[];
  cacheVariables?: Record<string, unknown>;
}

const OFF = /^(0|off|no|false|n|)$/i;

export async function cmakeRecipes(files: ProjectFiles, commands: Commands, probe: Probe): Promise<Recipes> {
  const { folder, configure, build } = commands;
  const usual = await configured(configure, folder, probe);
  const switchesFor = (kind: ReturnType<typeof optionKind>): string[] =>
    (usual?.options ?? []).filter((name) => optionKind(name) === kind).map((name) => `-D${name}=ON`);
  const [benchmarks, tests] = [switchesFor("benchmarks"), switchesFor("tests")];
  const withSwitches = (switches: string[]): string => [configure, ...switches].join(" ");
  const presets = benchmarkPresets(files).map((name) => `cmake --preset ${quote(name)} -B ${folder}`);

  // Benchmarks are often among the tests.
  const ways = [
    ...presets,
    withSwitches(benchmarks),
    ...(tests.length > 0 ? [withSwitches([...benchmarks, ...tests])] : []),
  ];
  const everything = choicesOf(benchmarks, tests).map((switches) => `${withSwitches(switches)} && ${build}`);
  for (const way of ways) {
    const targets = (way === configure ? usual : await configured(way, folder, probe))?.benchmarks ?? [];
    if (targets.length === 0) continue;
    const command = `${way} && ${build} --target ${targets.map((name) => quote(name)).join(" ")}`;
    return { benchmarks: [command], everything: [...new Set(everything)] };
  }
  return { benchmarks: [], everything: [...new Set(everything)] };
}

async function configured(configure: string, folder: string, probe: Probe): Promise<Configured | null> {
  const api = `${folder}/.cmake/api/v1`;
  const made = await probe(
    `mkdir -p ${api}/query && touch ${api}/query/cache-v2 ${api}/query/codemodel-v2 && ${configure}`,
  );
  if (!made) return null;
  const replies = <Reply>(kind: string): Reply[] =>
    made.paths.filter((path) => path.startsWith(`${api}/reply/${kind}-`)).map((path) => JSON.parse(made.read(path)));
  const entries = replies<{ entries: { name: string; type: string; value: string }[] }>("cache").flatMap(
    (cache) => cache.entries,
  );
  const targets = replies<{ name: string; type: string; paths: { source: string } }>("target");
  const benchmarks = targets.filter(
    ({ name, type, paths: { source } }) =>
      type === "EXECUTABLE" && !FOREIGN.test(source) && BENCHMARK.test(`${source}/${name}`),
  );
  return {
    options: entries.filter(({ type, value }) => type === "BOOL" && OFF.test(value)).map(({ name }) => name),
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
