// Builds whose counts are believable and wrong.

import { basename } from "node:path";
import { compileUnitsOf, debugStringsOf, linkedFilesOf } from "../binary/binaries.js";
import { optimisationLevel, parseCompileUnits, parseOptimisationLevels } from "../binary/binutils.js";
import { refusal } from "../diagnostics/errors.js";
import { warning } from "../diagnostics/warnings.js";
import { groupBy, uniqueBy } from "../model/collections.js";
import type { Plan } from "../model/plan.js";
import type { Warning } from "../model/report.js";
import { isHeaderPath } from "../source/text.js";
import { findMatches } from "../stage/globs.js";
import { holdsAny, isBinary } from "../system/files.js";
import { faultOfDebugInformation } from "./advice.js";
import type { Built } from "./build.js";
import { ownObjects, strangers } from "./objects.js";
import { splitFlags } from "./shims.js";
import { fileOf } from "./sizes.js";

/** Before the run, as a sanitizer's shadow memory can take valgrind and the machine down with it. */
export function refuseSanitized({ side, build }: Built, programs: string[]): void {
  const sanitized = programs
    .filter(isBinary)
    .find((program) => holdsAny(program, ["asan_init\0", "tsan_init\0", "msan_init\0"]));
  if (sanitized) throw refusal("sanitizer", { side, binary: basename(sanitized), build });
}

/** `objects` are the binaries and libraries that the side's workloads loaded. */
export async function buildWarnings(built: Built, plan: Plan, objects: string[]): Promise<Warning[]> {
  const { workloads, size, directory } = plan;
  const sized = (built.build.size ?? size).flatMap((glob) => findMatches(glob, directory, built.files));
  const own = ownObjects(built, objects);
  const binaries = own.filter((file) => holdsAny(file, ["ubsan_handle_"])).map((file) => basename(file));
  return [
    ...(await flagWarnings(built, [...new Set([...own, ...sized.flatMap((path) => fileOf(built, path) ?? [])])])),
    ...(await debugWarnings(built, own)),
    ...strangers(built, objects).map((stranger) => warning("system-library", { ...stranger, workloads })),
    ...(binaries.length > 0 ? [warning("sanitizer", { binaries, build: built.build })] : []),
  ];
}

/** Of the binaries that the build linked. One that came with the sources is a library like any other. */
async function debugWarnings({ compiles }: Built, binaries: string[]): Promise<Warning[]> {
  const linked = new Set(compiles.map(({ output }) => basename(output ?? "a.out")));
  const faults = await Promise.all(binaries.filter((file) => linked.has(basename(file))).map(faultOfDebugInformation));
  return faults.flatMap((fault) => (fault ? warning("no-debug-info", fault) : []));
}

async function flagWarnings(built: Built, binaries: string[]): Promise<Warning[]> {
  const wanted = optimisationLevel(splitFlags(built.build.flags));
  const strays = await Promise.all(binaries.map((binary) => strayUnits(built, binary, wanted)));
  return [...groupBy(strays.flat(), ({ level }) => level)].map(([level, units]) =>
    warning("flags-not-applied", { files: [...new Set(units.map(({ name }) => name))], level, wanted }),
  );
}

/** The project's files in a binary that were compiled at another level, or with no debug information to tell (null). */
async function strayUnits(
  { files, source }: Built,
  binary: string,
  wanted: string | undefined,
): Promise<{ name: string; level: string | null }[]> {
  const [strings, linked] = await Promise.all([debugStringsOf(binary), linkedFilesOf(binary)]);
  if (strings === null) return [];
  const [own, shimmed] = [files, source.compiled].map((paths) => new Set(paths.map((path) => basename(path))));
  const blind = linked.filter((name) => !isHeaderPath(name) && !shimmed?.has(name) && !strings.includes(name));
  // Reading the strings is quick, and nearly always enough.
  const isUniform = !wanted || parseOptimisationLevels(strings).every((level) => level === wanted);
  const units = isUniform
    ? []
    : parseCompileUnits(await compileUnitsOf(binary)).filter(({ level }) => level !== wanted);
  const named = [
    ...units.map(({ name, level }) => ({ name: basename(name), level })),
    ...blind.map((name) => ({ name, level: null })),
  ];
  return uniqueBy(named, ({ name }) => name).filter(({ name }) => own?.has(name));
}
