// The cache folder may be one of the user's, with a `runs` or a `ccache` of its own. Hotline keeps to names that only it gives.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { HotlineError } from "../model/errors.js";
import { digest, lookAt } from "./files.js";
import { OwnedFolder } from "./owned-folder.js";

export const CACHE_PARTS = ["stages", "runs", "ccache"] as const;

export function cacheDirectory(): string {
  const { HOTLINE_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(HOTLINE_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "hotline"));
}

export function cachePath(part: (typeof CACHE_PARTS)[number], name = ""): string {
  return join(cacheDirectory(), part, name);
}

/** Where Hotline builds and runs for one repository. */
export function openHome(repositoryRoot: string): OwnedFolder {
  const cache = cacheDirectory();
  try {
    const isNew = !lookAt(cache);
    const home = OwnedFolder.at(cachePath("stages", digest(repositoryRoot).slice(0, 12)));
    // Some CI systems can only cache a folder inside the checkout.
    (isNew ? OwnedFolder.at(cache) : home).write(".gitignore", "*\n");
    return home;
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    throw new HotlineError(`Cannot write to \`${cache}\`: ${reason}. Set \`HOTLINE_CACHE_DIR\` to another folder.`);
  }
}
