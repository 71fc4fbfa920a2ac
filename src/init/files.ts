import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { lookAt } from "../system/files.js";
import { Repository } from "../system/git.js";

/** The files of a project's folder that git tracks or would track. */
export interface ProjectFiles {
  paths: string[];
  /** Those of them that git does not track yet. */
  untracked?: string[];
  read(path: string): string;
  sizeOf(path: string): number;
}

export interface Folder extends ProjectFiles {
  /** Relative to the repository, and empty for its root. */
  path: string;
}

/** A folder, and then each above it. */
export type Folders = [Folder, ...Folder[]];

export async function foldersUpFrom(start: string, root: string): Promise<Folders> {
  const path = relative(root, start);
  const list = (...options: string[]) => new Repository(start).list(["ls-files", "-z", ...options]);
  const [tracked, untracked] = await Promise.all([list("--cached"), list("--others", "--exclude-standard")]);
  const folder: Folder = {
    path,
    paths: [...untracked, ...tracked].filter((file) => existsSync(join(start, file))),
    untracked,
    read: (file) => readFileSync(join(start, file), "utf8"),
    sizeOf: (file) => lookAt(join(start, file))?.size ?? 0,
  };
  return [folder, ...(path === "" ? [] : await foldersUpFrom(dirname(start), root))];
}

/** Relative to the repository. */
export function filesOf({ path, paths }: Folder): string[] {
  return paths.map((file) => join(path, file));
}
