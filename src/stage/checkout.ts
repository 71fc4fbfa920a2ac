import { dirname, join, resolve } from "node:path";
import { refusal } from "../diagnostics/errors.js";
import { lookBelow } from "../system/files.js";
import { Repository } from "../system/git.js";
import type { OwnedFolder } from "../system/owned-folder.js";
import { findProgram } from "../system/process.js";
import type { Changes } from "./changes.js";
import { borrowHistory, commitChanges } from "./history.js";
import { submodulesOf } from "./submodules.js";

/** Settings of the user's that would leave files out, or write into the user's repository. */
const PLAIN_CHECKOUT = [
  "core.sparseCheckout",
  "index.sparse",
  "core.splitIndex",
  "core.fsmonitor",
  "submodule.recurse",
];

/**
 * Writes a commit, with its submodules, into `target` as a repository of its own. The user's repository does the
 * writing, as it has the filters and the credentials, but with another index, so it is left as it was.
 * Gives the folders of the submodules that had to stay empty.
 */
export async function checkOut(
  home: OwnedFolder,
  source: Repository,
  commit: string,
  target: string,
): Promise<string[]> {
  const [own = "", common = ""] = (await source.git(["rev-parse", "--git-dir", "--git-common-dir"]))
    .split("\n")
    .map((path) => resolve(source.root, path));
  const gitDirectory = home.makeFolder(join(target, ".git"));
  const settings = [...PLAIN_CHECKOUT.map((name) => `${name}=false`), `core.hooksPath=${gitDirectory}/hooks`];
  if (findProgram("git-lfs")) settings.push("filter.lfs.process=git-lfs filter-process", "filter.lfs.required=true");
  const location = [`--git-dir=${own}`, `--work-tree=${target}`, ...settings.flatMap((setting) => ["-c", setting])];
  const [tags, { status, stderr }] = await Promise.all([
    source.git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]),
    source.finish([...location, "read-tree", "--reset", "-u", commit], {
      cwd: target,
      env: { GIT_INDEX_FILE: join(gitDirectory, "index") },
    }),
  ]);
  if (status !== 0) throw refusal("no-checkout", { commit, root: source.root }, { output: stderr.trim() || null });
  borrowHistory(home, gitDirectory, { common, commit, tags });
  const empty: string[] = [];
  for (const submodule of await submodulesOf(source, commit, { target, common, home })) {
    const folder = join(target, submodule.path);
    empty.push(...(submodule.source ? await checkOut(home, submodule.source, submodule.commit, folder) : [folder]));
  }
  return empty;
}

/** Lays a working tree's changes over a checkout of its last commit. */
export async function applyChanges(home: OwnedFolder, root: string, changes: Changes, target: string): Promise<void> {
  const paths = [...changes.tracked, ...changes.untracked];
  for (const path of paths) {
    home.remove(join(target, path));
    for (let folder = dirname(path); !lookBelow(root, folder)?.isDirectory(); folder = dirname(folder)) {
      home.removeIfEmpty(join(target, folder));
    }
  }
  for (const path of paths) {
    if (lookBelow(root, path)?.isDirectory() === false) replaceWith(home, join(root, path), join(target, path));
  }
  for (const { path, commit, ...inner } of changes.nested) {
    const [from, to] = [join(root, path), join(target, path)];
    home.clearWayTo(to);
    if (commit) await checkOut(home, new Repository(from), commit, to);
    await applyChanges(home, from, inner, to);
    if (commit) await commitChanges(home, to, { paths: inner.tracked, as: commit });
  }
}

export function replaceWith(home: OwnedFolder, source: string, path: string): void {
  home.clearWayTo(path);
  home.copyIn(source, path);
}
