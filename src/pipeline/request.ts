// From what the user asked for to the commits and the plan.

import { readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { compareConfigs } from "../config/loosening.js";
import { NothingToMeasure, resolvePlan } from "../config/plan.js";
import { CONFIG_PATHS } from "../config/settings.js";
import { quote } from "../config/shell.js";
import { quoted } from "../diagnostics/wording.js";
import { callerEnvironment } from "../jobs/environment.js";
import { HotlineError } from "../model/errors.js";
import type { Plan } from "../model/plan.js";
import type { Revision } from "../model/report.js";
import type { CompareRequest } from "../model/request.js";
import type { ConfigFile, Settings } from "../model/settings.js";
import { hasAny, uncommittedChanges } from "../stage/changes.js";
import type { Checkout, Checkouts } from "../stage/trees.js";
import { lookAt } from "../system/files.js";
import type { Repository } from "../system/git.js";

/** Null for the working tree. */
export function referenceOf({ reference, head }: CompareRequest): string | null {
  return reference === undefined ? (head ?? null) : reference;
}

export async function checkoutsOf(repository: Repository, request: CompareRequest): Promise<Checkouts> {
  const checkoutOf = async (revision: string | null | undefined): Promise<Checkout> => {
    const [commit, changes] = await Promise.all([
      repository.resolve(revision ?? "HEAD"),
      revision == null ? uncommittedChanges(repository) : null,
    ]);
    return { commit, changes: changes && hasAny(changes) ? changes : null };
  };
  const head = await checkoutOf(request.head);
  const reference = request.reference === undefined ? head : await checkoutOf(request.reference);
  const base =
    request.base === null || request.lastRun
      ? null
      : await checkoutOf(request.base ?? (await repository.forkPoint(head.commit)));
  return { base, head, reference };
}

export async function revisionOf(repository: Repository, { commit, changes }: Checkout): Promise<Revision> {
  return { commit, subject: await repository.subject(commit), dirty: changes !== null };
}

/** A null reference is the working tree. */
export async function planOf(repository: Repository, settings: Settings, reference: string | null): Promise<Plan> {
  const file = settings.config === undefined ? await configAt(repository, reference) : configOnDisk(settings.config);
  // A pull request's config could otherwise ask for a token by its name.
  return resolvePlan(settings, file, callerEnvironment()).catch(async (error) => {
    const onDisk = !file && error instanceof NothingToMeasure && (await configAt(repository, null));
    if (!onDisk) throw error;
    const flag = `--config ${quote(relative(".", join(repository.root, onDisk.path)))}`;
    throw new HotlineError(
      `Nothing to measure, as the config is read from head, and ${quoted(reference ?? "")} has none. To use the working tree's, add \`${flag}\`.`,
    );
  });
}

/** How head's config lets through more than base's did. */
export async function configChanges(
  repository: Repository,
  request: CompareRequest,
  baseCommit: string,
): Promise<ReturnType<typeof compareConfigs>> {
  const { only: _, config, ...settings } = request.settings;
  const unchanged = { loosened: [], removed: [] };
  const paths = config === undefined ? CONFIG_PATHS : [relative(repository.root, resolve(request.cwd, config))];
  const before = await configAt(repository, baseCommit, paths);
  if (!before) return unchanged;
  const after =
    config === undefined
      ? await configAt(repository, request.head ?? null)
      : configOnDisk(resolve(request.cwd, config));
  if (after && Buffer.compare(before.content, after.content) === 0) return unchanged;
  try {
    const [base, head] = await Promise.all(
      [before, after].map((file) => resolvePlan(settings, file, callerEnvironment())),
    );
    return base && head ? compareConfigs(base, head) : unchanged;
  } catch (error) {
    // Base's config may be the very thing that the change mends.
    if (error instanceof HotlineError) return unchanged;
    throw error;
  }
}

async function configAt(
  repository: Repository,
  revision: string | null,
  paths: readonly string[] = CONFIG_PATHS,
): Promise<ConfigFile | null> {
  if (revision === null) {
    const path = paths.find((candidate) => lookAt(join(repository.root, candidate)));
    return path ? { path, content: configOnDisk(join(repository.root, path)).content } : null;
  }
  const present = (await repository.tryGit(["ls-tree", "-z", "--name-only", revision, "--", ...paths]))?.split("\0");
  const path = paths.find((candidate) => present?.includes(candidate));
  const content = path && (await repository.readFile(revision, path));
  return path && content ? { path, content } : null;
}

function configOnDisk(path: string): ConfigFile {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new HotlineError(`There is no config file \`${path}\`. Check \`--config\`.`);
  return { path, content: readFileSync(path) };
}
