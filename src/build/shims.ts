import { realpathSync } from "node:fs";
import { join } from "node:path";
import { parse } from "shell-quote";
import { quote } from "../config/shell.js";
import { HotlineError } from "../model/errors.js";
import type { Build } from "../model/plan.js";
import type { OwnedFolder } from "../system/owned-folder.js";
import { findProgram } from "../system/process.js";
import { ccacheFor, ccacheSettings, FOREIGN_CCACHE_SETTINGS, stampOf } from "./compile-cache.js";
import compileCache from "./compile-cache.sh";
import compilerShim from "./compiler-shim.sh";
import { compilersByName, isBareMetal, prefixOf } from "./compilers.js";
import headerSearch from "./header-search.awk";
import linkMap from "./link-map.sh";
import linkerShim from "./linker-shim.sh";
import objcopyShim from "./objcopy-shim.sh";
import preprocessed from "./preprocessed.sh";
import stripShim from "./strip-shim.sh";

export interface ShimOptions {
  folder: string;
  /** The path of the sources on the stage. */
  tree: string;
  log: string;
  cache: boolean;
  /** Where the digests of preprocessed texts are kept from one comparison to the next. */
  notes?: string | null;
}

/** A project's own compile cache would stand in front of the shim, and serve objects made with other flags. */
const LAUNCHER_SHIM = 'case $1 in -*|"") exec "$original" "$@" ;; esac\nexec "$@"\n';

/** Fills a folder that goes first on `PATH`: the one way to reach the compiler that nearly every build system allows. */
export function writeShims(home: OwnedFolder, build: Build, { folder, tree, log, cache, notes }: ShimOptions): void {
  const write = (name: string, variables: Record<string, string>, ...body: string[]): string =>
    home.write(join(folder, name), ["#!/bin/sh", assignments(variables), ...body].join("\n"), 0o755);

  const locks = home.makeFolder(`${folder}.locks`);
  const configureCcache = `configure_ccache() { unset ${FOREIGN_CCACHE_SETTINGS.join(" ")}; export ${assignments(ccacheSettings())}; }`;
  const prefixes = new Set<string>();
  for (const [name, { original, chosen }] of compilersByName(build.cc)) {
    const flags = flagsFor(chosen.program, build.flags);
    const functions = [
      `with_flags() { "$@" ${flags.map((flag) => quote(flag)).join(" ")}; }`,
      configureCcache,
      // They are part of the compiler's name, so the build's own arguments come after them.
      `[ -n "$HOTLINE_COMPILING" ] || set -- ${chosen.args.map((word) => quote(word)).join(" ")} "$@"`,
    ];
    const ccache = cache ? ccacheFor(chosen.program, log) : "";
    const wants_map = isBareMetal(chosen.program) ? "1" : "";
    const variables = { original, compiler: chosen.program, ccache, log, tree, locks, wants_map };
    const noting = { notes: notes ?? locks, compiler_stamp: stampOf(chosen.program), header_search: headerSearch };
    write(name, { ...variables, ...noting }, ...functions, preprocessed, compileCache, linkMap, compilerShim);
    prefixes.add(prefixOf(name));
  }
  const standIns = [
    ...[...prefixes, "llvm-"].flatMap((prefix) => [
      [`${prefix}strip`, stripShim],
      [`${prefix}objcopy`, objcopyShim],
    ]),
    ...[...prefixes]
      .filter((prefix) => isBareMetal(`${prefix}gcc`))
      .map((prefix) => [`${prefix}ld`, linkMap, linkerShim]),
    ["ccache", LAUNCHER_SHIM],
    ["sccache", LAUNCHER_SHIM],
  ];
  for (const [name = "", ...body] of standIns) {
    const original = findProgram(name);
    if (original) write(name, { original, log }, ...body);
  }
}

export function splitFlags(flags: string): string[] {
  return parse(flags, (name) => `$${name}`).map((word) => {
    if (typeof word === "string") return word;
    if ("pattern" in word) return word.pattern;
    throw new HotlineError(`\`--flags\` holds shell syntax: \`${flags}\`. Put quotes around the flag that has it.`);
  });
}

/** `-Os` raises these two warnings in sound code. A blanket `-Wno-error` would change what configure finds. */
function flagsFor(compiler: string, flags: string): string[] {
  const own = splitFlags(flags);
  const isClang = realpathSync(compiler).includes("clang");
  const lenient = isClang ? ["-Wno-error=inline"] : ["-Wno-error=inline", "-Wno-error=maybe-uninitialized"];
  return [...(isClang ? ["-Qunused-arguments"] : []), ...(own.length > 0 ? lenient : []), ...own];
}

function assignments(variables: Record<string, string>): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${quote(value)}`)
    .join(" ");
}
