import { cmakeRecipes } from "./cmake.js";
import type { ProjectFiles } from "./files.js";
import { MAKE, Makefile, makeRecipes, PARALLEL } from "./make.js";
import { AROUND, BENCHMARK, choicesOf, DOCS, FOREIGN, IS_WANTED, type OptionKind, optionKind } from "./names.js";

/** Runs a build command in a copy of the project, and gives what it made. Null if it fails. */
export type Probe = (command: string) => Promise<Pick<ProjectFiles, "paths" | "read"> | null>;

/** Build commands to try, the best first. */
export interface Recipes {
  /** They make the benchmarks, and may leave the rest out. */
  benchmarks: string[];
  everything: string[];
  /** For when all those lack a dependency: the parts that do without it. */
  whatBuilds?: () => Promise<string[]>;
}

export interface BuildSystem {
  name: string;
  /** With no option switched on. */
  command: string;
  /** Debian packages that hosted runners may lack. */
  packages: string[];
  recipes: (probe: Probe) => Promise<Recipes>;
}

const BUILD_FILE = /^([\w./-]+)\/(CMakeLists\.txt|meson\.build|configure(\.ac|\.in)?|(GNUm|[Mm])akefile)$/;

/** The generators come first, as a makefile beside one is mostly its output or a wrapper. */
export function recogniseBuildSystems(files: ProjectFiles): BuildSystem[] {
  return [cmake, meson, autoconf, make].flatMap((recognise) => recognise(files) ?? []);
}

/** The subfolder that is likeliest to be the project's own: the nearest, and then the plainest, as in `make` beside `make.bsd`. */
export function folderWithBuildSystem({ paths }: ProjectFiles): string | undefined {
  const folders = paths.flatMap((path) => BUILD_FILE.exec(path)?.[1] ?? []);
  const own = folders.filter((folder) => !FOREIGN.test(folder) && !AROUND.test(folder) && !DOCS.test(folder));
  const depthOf = (folder: string): number => folder.split("/").length;
  return own.sort((one, other) => depthOf(one) - depthOf(other) || one.length - other.length)[0];
}

function only(...everything: string[]): BuildSystem["recipes"] {
  return async () => ({ benchmarks: [], everything: [...new Set(everything)] });
}

/** A folder that the project has would reach the stage with whatever is configured in it. */
function buildFolder({ paths }: ProjectFiles): string {
  return paths.some((path) => /^build(\/|$)/.test(path)) ? "build-hotline" : "build";
}

function cmake(files: ProjectFiles): BuildSystem | null {
  if (!files.paths.includes("CMakeLists.txt")) return null;
  const folder = buildFolder(files);
  const [configure, build] = [
    `cmake -S . -B ${folder} -DCMAKE_BUILD_TYPE=Release`,
    `cmake --build ${folder} ${PARALLEL}`,
  ];
  const recipes = (probe: Probe) => cmakeRecipes(files, { folder, configure, build }, probe);
  return { name: "CMake", command: `${configure} && ${build}`, packages: [], recipes };
}

function meson(files: ProjectFiles): BuildSystem | null {
  if (!files.paths.includes("meson.build")) return null;
  const folder = buildFolder(files);
  const withOptions = (options: string[]): string =>
    `${["meson setup", folder, "--buildtype=release", ...options].join(" ")} && meson compile -C ${folder}`;
  const declared = ["meson.options", "meson_options.txt"].filter((path) => files.paths.includes(path)).map(files.read);
  const switchesFor = (kind: OptionKind): string[] =>
    [...declared.join("\n").matchAll(/^option\s*\(\s*'([\w-]+)'(.*?)\)\s*$/gms)].flatMap(([, name = "", rest = ""]) => {
      const values = IS_WANTED[kind]
        ? { boolean: "true", feature: "enabled" }
        : { boolean: "false", feature: "disabled" };
      const [type = "", given] = ["type", "value"].map((key) => new RegExp(`${key}\\s*:\\s*'?(\\w+)`).exec(rest)?.[1]);
      const wanted = values[type as keyof typeof values];
      return wanted && optionKind(name) === kind && given !== wanted ? `-D${name}=${wanted}` : [];
    });
  const choices = choicesOf(switchesFor("benchmarks"), switchesFor("tests"));
  const recipes = only(...choices.map((choice) => withOptions([...switchesFor("docs"), ...choice])));
  return { name: "Meson", command: withOptions([]), packages: ["meson", "ninja-build"], recipes };
}

function autoconf({ paths, untracked = [], read }: ProjectFiles): BuildSystem | null {
  const source = ["configure.ac", "configure.in"].find((name) => paths.includes(name));
  if (!source && !paths.includes("configure")) return null;
  const usesAutomake = paths.includes("Makefile.am");
  // A project that keeps the script may well be one that autoreconf would break.
  const keeps = (path: string): boolean => paths.includes(path) && !untracked.includes(path);
  const isGenerated = !source || (keeps("configure") && (!usesAutomake || keeps("Makefile.in")));
  const macros = source ? read(source) : "";
  // With shared libraries, libtool puts a wrapper script in each program's place.
  const options = /LT_INIT|PROG_LIBTOOL/.test(macros) ? " --disable-shared" : "";
  const command = `${isGenerated ? "" : "autoreconf -fi && "}./configure${options} && ${MAKE}`;
  // With no tests to run, automake's `check` only builds their programs.
  const recipes = only(...(usesAutomake ? [`${command} && ${MAKE} check TESTS=`] : []), command);
  const packages = isGenerated
    ? []
    : ["autoconf", "automake", "libtool", ...(/AM_GNU_GETTEXT/.test(macros) ? ["autopoint"] : [])];
  return { name: isGenerated ? "configure" : "autoconf", command, packages, recipes };
}

function make({ paths, read }: ProjectFiles): BuildSystem | null {
  const name = ["GNUmakefile", "makefile", "Makefile"].find((one) => paths.includes(one));
  if (!name) return null;
  const makefile = new Makefile(read(name));
  const recipes = (probe: Probe) => makeRecipes(makefile, probe);
  return { name: "make", command: makefile.commandFor(BENCHMARK), packages: [], recipes };
}
