// Advice that a warning and an error share. A setting that is on already is never advised.
import type { Build, Workload } from "../model/plan.js";

export const SHIM_ADVICE =
  "The build has to find its compiler on `PATH`, as `cc` or `gcc`: not by an absolute path, nor from a build folder that is already configured.";

export const NO_SANITIZERS = "Valgrind cannot run a build with `-fsanitize=address`, `thread` or `memory`.";

/** A library that the build made, but that was loaded from somewhere else. */
export interface Stranger {
  loaded: string;
  made: string;
}

export interface UnreadableBinary {
  name: string;
  fault: "zstd" | "stripped";
}

/** Where the user sets something for this build: an option, or a key of its variant. */
export function settingOf({ variant }: Build, name: string, value?: string): string {
  if (variant === null) return `\`--${name}${value ? ` "${value}"` : ""}\``;
  return `\`${name}${value ? `: ${value}` : ""}\` in the variant \`${variant}\``;
}

/** The option that adds a flag to a build's, as a span of a message; null if it has the flag already. */
export function flagAdvice(build: Build, flag: string): string | null {
  if (build.flags.split(/\s+/).includes(flag)) return null;
  return settingOf(build, "flags", `${build.flags} ${flag}`.trim());
}

export function adviceOnSanitizer(build: Build): string {
  const flags = flagAdvice(build, "-fno-sanitize=all");
  return flags
    ? `Build without it, or pass ${flags}.`
    : `Build without it: Hotline's flags did not reach it. ${SHIM_ADVICE}`;
}

export function adviceOnLibrary({ loaded, made }: Stranger, workloads: Workload[]): string {
  const folder = made.slice(0, Math.max(0, made.lastIndexOf("/"))) || ".";
  const fix = workloads.some(({ env }) => env.LD_LIBRARY_PATH?.split(":").includes(folder))
    ? "Check the program's rpath, which can go before `LD_LIBRARY_PATH`, and the version in the library's name."
    : `Link with an rpath, or pass \`--env LD_LIBRARY_PATH=${folder}\`.`;
  return `The workload loaded \`${loaded}\`, not the \`${made}\` that was built, so changes to it are not measured. ${fix}`;
}

export function adviceOnDebugInformation({ name, fault }: UnreadableBinary): string {
  return fault === "zstd"
    ? `The debug information of \`${name}\` is compressed with zstd, which valgrind cannot read. Have the build leave out \`--compress-debug-sections\`, or use \`zlib\`.`
    : `\`${name}\` was stripped of its debug information by a route that Hotline cannot stand in for, such as a tool called by its absolute path, \`ld -s\` or a linker script. Leave that step out of this build.`;
}
