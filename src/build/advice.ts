// Advice that takes a look at the files.
import { existsSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve } from "node:path";
import { debugSectionsOf } from "../binary/binaries.js";
import {
  adviceOnDebugInformation,
  adviceOnLibrary,
  SHIM_ADVICE,
  type UnreadableBinary,
} from "../diagnostics/advice.js";
import { listed } from "../diagnostics/wording.js";
import type { Context } from "../jobs/context.js";
import { type Attempt, hasCompilerError } from "../jobs/failures.js";
import { largest } from "../model/collections.js";
import type { Workload } from "../model/plan.js";
import { isFromHead } from "../stage/from-head.js";
import { isBinary } from "../system/files.js";
import type { Built } from "./build.js";
import { ownObjects, strangers } from "./objects.js";

const NOT_FOUND = 127;
const NO_HEADER = /fatal error: '?([\w./+-]+)(?:: No such file|' file not found)/g;
/** As make, a shell, autoreconf, the linker, CMake, Meson and pkg-config say it. */
const NOT_INSTALLED = [
  /^(?:g?make(?:\[\d+\])?|\S*env): [‘']?([\w./+-]+)[’']?: No such file/gm,
  /: ([\w./+-]+): (?:command )?not found$/gim,
  /^Can't exec "([\w./+-]+)": No such file/gm,
  /cannot find (-l[\w.+-]+)/g,
  /(?:^ +Could NOT find |configuration file provided by ")([\w.+-]+)/gm,
  /ERROR: (?:Program|Dependency) ['"]([\w./+-]+)['"] not found/g,
  /(?:^|^-- +(?=.*\nCMake Error))(?:No p|P)ackage '([\w.+-]+)'.* found$/gm,
];

export async function adviceOnNoOwnCode(built: Built, workload: Workload, objects: string[]): Promise<string> {
  const [stranger] = strangers(built, objects);
  if (stranger) return adviceOnLibrary(stranger, [workload]);
  const [binary] = ownObjects(built, objects);
  if (!binary) return "Have it run a program or a library that the build makes inside the checkout.";
  const fault = built.source.compiled.length > 0 ? await faultOfDebugInformation(binary) : null;
  if (fault) return adviceOnDebugInformation(fault);
  return `Its binaries have no debug information that valgrind can read. ${built.source.compiled.length > 0 ? "Try a newer valgrind." : SHIM_ADVICE}`;
}

/** Null unless something is known to keep valgrind from reading it. */
export async function faultOfDebugInformation(binary: string): Promise<UnreadableBinary | null> {
  const sections = await debugSectionsOf(binary);
  if (!sections || (sections.present && !sections.zstd)) return null;
  return { name: basename(binary), fault: sections.zstd ? "zstd" : "stripped" };
}

/** For a submodule, a tool, a header or a library that a build lacked. Builds go on after some, so the last is taken. */
export function adviceOnDependency(output: string | null, emptySubmodules: string[]): string | null {
  const patterns = hasCompilerError(output) ? [NO_HEADER] : NOT_INSTALLED;
  const found = patterns.flatMap((pattern) => [...(output ?? "").matchAll(pattern)]);
  const name = largest(found, ({ index }) => index)?.[1];
  const hints = [
    emptySubmodules.length > 0 &&
      (name || !hasCompilerError(output)) &&
      `Git could not fetch ${listed(emptySubmodules)}. If the build needs that, run \`git submodule update --init --recursive\`.`,
    name &&
      `\`${name}\` was not found. If it comes from another package, install that: in CI, in a step before Hotline's.`,
  ];
  return hints.filter(Boolean).join(" ") || null;
}

/** For a path that the command lacked, or for a program that it could not find. */
export function adviceOnMissing(
  { checkout, plan, stage }: Context,
  tree: string,
  { command, output, ending, env }: Attempt,
  tried: string[] = [],
): string | null {
  const words = `${command}\n${output ?? ""}`.split(/[\s'"`‘’:,;=<>()]+/);
  const paths = [...tried, ...words].map((path) => relative(stage.tree, resolve(stage.tree, plan.directory, path)));
  const missing = paths.find(
    (path) =>
      !/^(\.\.|\.git\b|$)/.test(path) &&
      !isAbsolute(path) &&
      !existsSync(join(tree, path)) &&
      existsSync(join(checkout, path)) &&
      !isFromHead(plan, path),
  );
  const noCommand = `A command was not found. Check that the build makes it${
    env.PATH
      ? ", or that it is on the `PATH` that you gave."
      : ". Workloads get a fixed `PATH`: pass on yours with `--env PATH`."
  }`;
  const noLibrary = `A library was not found. ${
    env.LD_LIBRARY_PATH
      ? "It is in none of the folders that you gave the loader."
      : "Name its folder with `--env LD_LIBRARY_PATH=FOLDER`."
  }`;
  const hints = [
    missing &&
      `\`${missing}\` is in your checkout, but not on this side. ${isBinary(join(checkout, missing)) ? "Have the build make it, or bring" : "Bring"} it in with \`--from-head ${missing}\`.`,
    ending.status === NOT_FOUND && (output?.includes("shared libraries") ? noLibrary : noCommand),
  ];
  return hints.filter(Boolean).join(" ") || null;
}
