// What a run read, for the store: a stored run holds as long as all of it is the same.
import { basename, dirname, isAbsolute, join } from "node:path";
import type { Examine } from "../../jobs/store.js";
import type { Input } from "../../model/run.js";
import { isKernelPath, type Snapshot } from "../../stage/snapshot.js";
import { digest, entriesIn, isInside, lookAt, rememberedDigest, targetOf } from "../../system/files.js";
import type { Trace } from "./log/trace.js";

export interface Footprint {
  inputs: Input[];
  /** Whether `inputs` are surely all that it read. */
  complete: boolean;
  /** What it changed outside the stage. */
  written: string[];
  /** Whether it may have changed anything on the stage. */
  writesToStage: boolean;
  /** Whether it changed or shared anything outside the stage, where another run could meet it. */
  reachesOutside: boolean;
  readsSystemState: boolean;
}

/** They hold nothing, or what the run has from elsewhere. */
const HARMLESS = /^\/(dev\/(null|zero|full|tty|std(in|out|err)|fd\/\d+)|proc\/self\/(exe|fd\/\d+))$/;
/** They differ from run to run, but not by anything that could be changed in between. */
const OWN_STATE = /^\/(dev\/u?random|proc\/self\/maps)$/;
/** They describe the machine, and read like any file. */
const MACHINE_FACTS = /^\/(proc\/(filesystems|sys\/[\w/]+)|sys\/(devices\/system\/cpu|fs\/selinux|kernel\/mm)[\w/]*)$/;
/** Of the kernel's files, these leave nothing to chance. */
const PROCESSORS = /^\/sys\/devices\/system\/cpu\//;
const MOST_DIRECTORIES = 32;

/** `known` are paths that were used before the trace began. `ignored` matches those that no count depends on. */
export function footprintOf(
  trace: Trace,
  snapshot: Snapshot,
  cwd: string,
  known: string[],
  ignored?: RegExp,
): Footprint {
  // The trace does not say where each process stood, so a relative path counts from everywhere that any did.
  const directories = new Set([cwd]);
  const readings = (path: string): string[] =>
    isAbsolute(path) ? [path] : [...directories].map((from) => `${from}/${path}`);
  const resolved = (paths: Iterable<string>): string[] =>
    [...paths].flatMap(readings).map((path) => snapshot.resolve(path));
  for (const path of trace.directories) {
    if (directories.size <= MOST_DIRECTORIES) for (const directory of resolved([path])) directories.add(directory);
  }
  const written = resolved(trace.written).filter(
    (path) => !isInside(snapshot.stage.path, path) && !HARMLESS.test(path),
  );
  const reachesOutside = trace.communicates || written.length > 0;
  const movesFolder = resolved(trace.moved).some((path) => lookAt(snapshot.parked(path))?.isDirectory());

  const used = [...new Set([...known, ...trace.objects, ...trace.paths])].flatMap((path) =>
    readings(path).map((reading) => ({ path: reading, opened: trace.opened.has(path), at: snapshot.resolve(reading) })),
  );
  const kept = used.filter(({ at }) => !HARMLESS.test(at) && !OWN_STATE.test(at) && !ignored?.test(at));
  const examinable = kept.filter(({ at }) => isExaminable(snapshot, at));
  const isTraced = !trace.opaque && !movesFolder && directories.size <= MOST_DIRECTORIES;
  return {
    inputs: examinable.map(({ path, opened }) => ({ path, opened })),
    complete: isTraced && !reachesOutside && examinable.length === kept.length,
    written,
    writesToStage: trace.opaque || resolved(trace.written).some((path) => isInside(snapshot.stage.path, path)),
    reachesOutside,
    readsSystemState: used.some(
      ({ at }) => isKernelPath(at) && ![HARMLESS, PROCESSORS, ignored].some((it) => it?.test(at)),
    ),
  };
}

/** What a pipe or a device gives cannot be looked at beforehand. */
function isExaminable(snapshot: Snapshot, path: string): boolean {
  if (isKernelPath(path)) return MACHINE_FACTS.test(path);
  const stats = lookAt(snapshot.parked(path));
  return !stats || stats.isFile() || stats.isDirectory();
}

export function examiner(snapshot: Snapshot): Examine {
  return ({ path, opened }) => {
    const link = snapshot.parked(join(snapshot.resolve(dirname(path)), basename(path)));
    const resolved = snapshot.resolve(path);
    const file = snapshot.parked(resolved);
    const stats = lookAt(file);
    const state = [resolved, lookAt(link)?.isSymbolicLink() && targetOf(link), stats?.mode];
    try {
      if (stats?.isFile()) state.push(rememberedDigest(file));
      if (stats?.isDirectory() && opened) {
        const names = entriesIn(file).map(([name, entry]) => [name, entry.isDirectory(), entry.isFile()].join());
        state.push(names.sort().join("/"));
      }
    } catch {
      state.push("unreadable");
    }
    return digest(JSON.stringify(state)).slice(0, 32);
  };
}
