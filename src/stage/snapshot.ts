import { dirname, join } from "node:path";
import { digest, isInside, lookAt, targetOf, walk } from "../system/files.js";
import type { Stage } from "./stage.js";
import { EPOCH } from "./times.js";

const MOST_LINKS = 40;

/** What lies there depends on who looks, and when. */
export function isKernelPath(path: string): boolean {
  return /^\/(proc|sys|dev(?!\/shm(\/|$)))\//.test(path);
}

interface Copy {
  folder: string;
  fingerprint: string;
}

/** What the stage can hold, parked beside it. Runs get copies, so that each starts from the same files. */
export class Snapshot {
  readonly tree: string;
  /** Whether git reports another commit here than the one that its files are from. */
  hasBorrowedCommit = false;
  emptySubmodules: string[] = [];
  private readonly spare: Copy[] = [];

  constructor(
    readonly stage: Stage,
    readonly folder: string,
  ) {
    this.tree = join(folder, "tree");
  }

  static empty(stage: Stage): Snapshot {
    const folder = stage.newFolder("snapshot");
    for (const name of ["tree", "home", "tmp"]) stage.home.makeFolder(join(folder, name));
    return new Snapshot(stage, folder);
  }

  async clone(): Promise<Snapshot> {
    const folder = this.stage.newFolder("snapshot");
    await this.stage.home.clone(this.folder, folder);
    return new Snapshot(this.stage, folder);
  }

  async remove(): Promise<void> {
    const folders = [this, ...this.spare.splice(0)].map(({ folder }) => folder);
    await Promise.all(folders.map((folder) => this.stage.home.removeTree(folder)));
  }

  /** Lends a copy, which serves again if the task leaves it as it was. */
  async lend<T>(task: (folder: string) => Promise<T>, onWritten = (): void => {}): Promise<T> {
    const copy = this.spare.pop() ?? (await this.newCopy());
    try {
      return await task(copy.folder);
    } finally {
      if (fingerprint(copy.folder) === copy.fingerprint) this.spare.push(copy);
      else {
        onWritten();
        await this.stage.home.removeTree(copy.folder);
      }
    }
  }

  /** Gives every file the same time, so that it does not matter when or in what order it was made. */
  resetTimes(): void {
    this.stage.home.setTimes(this.folder, () => EPOCH);
  }

  /** Where a path of the running program is now. Links are not followed. */
  parked(path: string): string {
    return isInside(this.stage.path, path) ? this.folder + path.slice(this.stage.path.length) : path;
  }

  /** Follows the links in an absolute path as if this snapshot were on the stage. What does not exist is taken as written. */
  resolve(path: string): string {
    const ahead = path.split("/").reverse();
    let resolved = "/";
    let links = 0;
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
      resolved = join(resolved, name);
      if (isKernelPath(resolved)) return [resolved, ...ahead.reverse().filter(Boolean)].join("/");
      if (!lookAt(this.parked(resolved))?.isSymbolicLink() || ++links > MOST_LINKS) continue;
      const target = targetOf(this.parked(resolved));
      resolved = target.startsWith("/") ? "/" : dirname(resolved);
      ahead.push(...target.split("/").reverse());
    }
    return resolved;
  }

  private async newCopy(): Promise<Copy> {
    const { folder } = await this.clone();
    return { folder, fingerprint: fingerprint(folder) };
  }
}

function fingerprint(folder: string): string {
  const entries: string[] = [];
  try {
    for (const [path, entry] of walk(folder, { git: true })) {
      const { mode, size, mtimeMs, ctimeMs } = lookAt(join(folder, path)) ?? {};
      // Valgrind makes and removes files in tmp, and moving a folder onto the stage changes its ctime.
      entries.push(path === "tmp" ? path : [path, mode, size, mtimeMs, entry.isDirectory() || ctimeMs].join());
    }
  } catch {
    return "unreadable";
  }
  return digest(entries.join("\n"));
}
