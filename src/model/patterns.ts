// How the config names workloads, cases and files.
import { posix } from "node:path";

/** Both start at the repository's root. */
export function seenFrom(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

/** A path or glob of the plan, as seen from `directory` and from the repository's root. */
export function readingsOf(pattern: string, directory: string): string[] {
  return [...new Set([posix.join(directory, pattern), posix.normalize(pattern)])];
}

/** For names of workloads and cases. Only `*` and `?` are special, as those are full of brackets and slashes. */
export function globOf(pattern: string): RegExp {
  const literal = pattern.replace(/[\\^$.+()[\]{}|]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "s");
}
