import { dirname, join } from "node:path";
import picomatch from "picomatch";
import { HotlineError } from "../model/errors.js";
import { readingsOf } from "../model/patterns.js";
import type { Plan } from "../model/plan.js";
import { digest, digestFile, lookBelow, readWhole, walk } from "../system/files.js";
import type { Repository } from "../system/git.js";
import type { OwnedFolder } from "../system/owned-folder.js";
import { allPaths, uncommittedChanges } from "./changes.js";
import { replaceWith } from "./checkout.js";
import { matcher } from "./globs.js";

type Patterns = Pick<Plan, "fromHead" | "directory">;

/** The files that both sides get, by their paths in the repository. */
export interface Overlay {
  covers: (path: string) => boolean;
  /** Where to copy each from. */
  files: Map<string, string>;
  untracked: string[];
}

/** `tree` is a checkout of the revision that counts as head. */
export async function findOverlay(repository: Repository, plan: Patterns, tree: string): Promise<Overlay> {
  const tracked = filesIn(tree);
  const untracked = await untrackedCandidates(repository, plan);
  const matchers = plan.fromHead.map((pattern) => {
    const found = coverings(pattern, plan).find((covers) => tracked.some(covers) || untracked.some(covers));
    if (found) return found;
    throw new HotlineError(
      `\`from-head\` names \`${pattern}\`, which is neither in head nor in the checkout. Check the path.`,
    );
  });
  const covers = (path: string): boolean => matchers.some((matches) => matches(path));
  const sources = (paths: string[], root: string) =>
    paths.filter(covers).map((path) => [path, join(root, path)] as const);
  const files = new Map([...sources(untracked, repository.root), ...sources(tracked, tree)]);
  return { covers, files, untracked: untracked.filter(covers) };
}

/** Returns the tracked paths that it wrote or removed. */
export function applyOverlay(home: OwnedFolder, { covers, files, untracked }: Overlay, tree: string): string[] {
  const dropped = filesIn(tree).filter((path) => covers(path) && !files.has(path));
  for (const path of dropped) home.remove(join(tree, path));
  for (const [path, source] of files) replaceWith(home, source, join(tree, path));
  const unknownToGit = new Set(untracked);
  return [...dropped, ...files.keys()].filter((path) => !unknownToGit.has(path) && !isInNestedRepository(tree, path));
}

function isInNestedRepository(tree: string, path: string): boolean {
  const folder = dirname(path);
  return folder !== "." && (lookBelow(tree, join(folder, ".git")) !== null || isInNestedRepository(tree, folder));
}

/** Changes when the files that both sides get do. A null reference is the working tree. */
export async function fromHeadDigest(
  repository: Repository,
  plan: Patterns,
  reference: string | null,
): Promise<string> {
  if (plan.fromHead.length === 0) return "";
  const matchers = plan.fromHead.flatMap((pattern) => coverings(pattern, plan));
  const covers = (path: string): boolean => matchers.some((matches) => matches(path));
  const entries = await repository.list(["ls-tree", "-r", "-z", "--full-tree", reference ?? "HEAD"]);
  const contents = new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.split(/\s/)[2]]));
  const edited = reference === null ? allPaths(await uncommittedChanges(repository), "tracked") : [];
  for (const path of [...edited, ...(await untrackedCandidates(repository, plan))].filter(covers)) {
    const file = join(repository.root, path);
    if (!lookBelow(repository.root, path)?.isFile()) contents.delete(path);
    else if (!edited.includes(path)) contents.set(path, digestFile(file));
    // As git will name it, so that committing the edit does not start a new series.
    else contents.set(path, await repository.git(["hash-object", "--stdin"], { input: readWhole(file) }));
  }
  return digest(JSON.stringify([...contents].filter(([path]) => covers(path)).sort()));
}

export function isFromHead(plan: Patterns, path: string): boolean {
  return plan.fromHead.some((pattern) => coverings(pattern, plan).some((covers) => covers(path)));
}

/** For each reading of a pattern: whether it names a file or a folder above it. */
function coverings(pattern: string, { directory }: Patterns): ((path: string) => boolean)[] {
  return readingsOf(pattern, directory).map((reading) => {
    const matches = matcher(reading);
    const covers = (path: string): boolean => matches(path) || (path !== "." && covers(dirname(path)));
    return covers;
  });
}

async function untrackedCandidates(repository: Repository, { fromHead, directory }: Patterns): Promise<string[]> {
  const readings = fromHead
    .flatMap((pattern) => readingsOf(pattern, directory))
    .filter((path) => !path.startsWith(".."));
  const folders = readings.map((reading) => `:(literal)${picomatch.scan(reading).base || "."}`);
  const paths = await repository.list(["ls-files", "-z", "--others", "--", ...folders]);
  return paths.map((path) => path.replace(/\/$/, ""));
}

function filesIn(tree: string): string[] {
  return [...walk(tree)].filter(([, entry]) => !entry.isDirectory()).map(([path]) => path);
}
