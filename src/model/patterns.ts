// How workloads, cases and files are named.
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

/** With its version, as in `libfoo-1.2.so`, `libfoo.so.1.2` or `libfoo.so.18.0.git`, but not a file that lies beside one. */
const SHARED_LIBRARY_END = /(-[\d.]+)?\.so(\.\d[\w.+-]*)?(?<!\.(debug|dbg|map|symbols))$/;

export function isSharedLibrary(path: string): boolean {
  return SHARED_LIBRARY_END.test(path);
}

/** Any other path stays as it is. */
export function withoutVersion(path: string): string {
  return path.replace(SHARED_LIBRARY_END, ".so");
}
