import { realpathSync, statSync } from "node:fs";
import { cachePath } from "../system/cache.js";
import { isBinary } from "../system/files.js";
import { findProgram } from "../system/process.js";

/** What a project's own build may have set for its own ccache. */
export const FOREIGN_CCACHE_SETTINGS = [
  ...["DISABLE", "BASEDIR", "CC", "COMPILER", "COMPILERCHECK", "HARDLINK", "IGNOREHEADERS", "IGNOREOPTIONS"],
  ...["NOCPP2", "NODEPEND", "NODIRECT", "NOHASHDIR", "PREFIX", "REMOTE_STORAGE", "SECONDARY_STORAGE"],
].map((name) => `CCACHE_${name}`);

/** Empty if there is none, or if the compiler is a script, which may add options unseen. */
export function ccacheFor(compiler: string, scratch: string): string {
  // Ccache takes a colon for the end of a path.
  return (isBinary(realpathSync(compiler)) && !scratch.includes(":") && findProgram("ccache")) || "";
}

/** Changes when the compiler is installed anew. */
export function stampOf(compiler: string): string {
  const { size, mtimeMs } = statSync(compiler);
  return [realpathSync(compiler), size, mtimeMs].join();
}

export function ccacheSettings(): Record<string, string> {
  return {
    CCACHE_DIR: cachePath("ccache", "hotline"),
    CCACHE_CONFIGPATH: "/dev/null",
    CCACHE_MAXSIZE: "1G",
    // The stand-in knows the preprocessed text already.
    CCACHE_DEPEND: "1",
    // Every file was written a moment ago, which ccache would take for an edit in progress.
    CCACHE_SLOPPINESS: "include_file_mtime,include_file_ctime",
    CCACHE_NOINODECACHE: "1",
  };
}
