import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { HotlineError } from "../model/errors.js";
import { digest } from "../system/files.js";
import { Repository } from "../system/git.js";
import type { OwnedFolder } from "../system/owned-folder.js";
import { type DeclaredSubmodule, declaredSubmodules } from "../system/submodules.js";

export interface Submodule {
  path: string;
  commit: string;
  /** A repository that has the commit. Null if the user never checked it out, and it cannot be fetched. */
  source: Repository | null;
}

interface Places {
  /** The checkout of the superproject's commit. */
  target: string;
  /** The superproject's git directory. */
  common: string;
  /** Where to keep what has to be fetched. */
  home: OwnedFolder;
}

export async function submodulesOf(parent: Repository, commit: string, places: Places): Promise<Submodule[]> {
  if (!existsSync(join(places.target, ".gitmodules"))) return [];
  const submodules: Submodule[] = [];
  for (const declared of await declaredSubmodules(parent, commit)) {
    const source = await sourceOf(parent, declared, places);
    submodules.push({ path: declared.path, commit: declared.commit, source });
  }
  return submodules;
}

async function sourceOf(
  parent: Repository,
  { name, path, commit, url }: DeclaredSubmodule,
  { common, home }: Places,
): Promise<Repository | null> {
  const clones = [
    ...(existsSync(join(parent.root, path, ".git")) ? [join(parent.root, path)] : []),
    ...(existsSync(join(common, "modules", name, "HEAD")) ? [join(common, "modules", name)] : []),
  ].map((root) => new Repository(root));
  for (const clone of clones) if (await clone.find(commit)) return clone;

  const address = (await clones[0]?.tryGit(["config", "remote.origin.url"])) ?? (await absoluteUrl(parent, url));
  const mirror = address ? await fetched(address, commit, home) : null;
  // One that the user never checked out may be private, and of no use to the build.
  if (mirror || clones.length === 0) return mirror;
  const fix = `git -C ${path} fetch origin ${commit}`;
  throw new HotlineError(
    `Commit ${commit} of the submodule \`${path}\` could not be fetched. Fetch it with \`${fix}\`.`,
  );
}

async function absoluteUrl(parent: Repository, url: string | undefined): Promise<string | undefined> {
  if (!url || !/^\.\.?\//.test(url)) return url;
  const origin = (await parent.tryGit(["config", "remote.origin.url"])) ?? parent.root;
  const [, host = "", path = ""] = /^(\w+:\/\/[^/]*|[^/]+:)?(.*)$/.exec(origin) ?? [];
  return host + posix.join(path, url);
}

async function fetched(url: string, commit: string, home: OwnedFolder): Promise<Repository | null> {
  const mirror = new Repository(home.makeFolder(join("submodules", digest(url).slice(0, 12))));
  await mirror.git(["init", "--quiet", "--bare", "--template="]);
  await mirror.git(["config", "--", "remote.origin.url", url]);
  // Not every server hands out a commit by its hash.
  for (const wanted of [commit, "+refs/*:refs/fetched/*"]) {
    if (!(await mirror.find(commit))) await mirror.tryGit(["fetch", "--quiet", "--tags", "origin", wanted]);
  }
  return (await mirror.find(commit)) ? mirror : null;
}
