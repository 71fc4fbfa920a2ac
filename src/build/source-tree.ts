import { basename, dirname, join, relative, resolve } from "node:path";
import { memoize, sum } from "../model/collections.js";
import { LIBRARY } from "../model/profile.js";
import type { FileNamer } from "../profile/parse.js";
import { includesIn } from "../source/lexer.js";
import { isHeaderPath, type Sources, SourceText } from "../source/text.js";
import type { Snapshot } from "../stage/snapshot.js";
import { type Entry, isInside, lookAt, readWhole } from "../system/files.js";
import type { Compile } from "./compile-log.js";
import { originFinder } from "./origins.js";

/** What build systems compile to learn about the compiler. */
const PROBE = /(^|\/)(CMakeFiles\/([\d.]+|CMakeTmp|CMakeScratch)|meson-private)\/|(^|\/)conftest\./;
const SYSTEM_PREFIX = /^.*?\/include\/(c\+\+\/[^/]+\/)?(\w+-linux-\w+\/(c\+\+\/[^/]+\/)?)?/;

/** The source of one side as it was built, generated files included. */
export class SourceTree {
  /** The files that were compiled, and the project's headers that they include. */
  readonly compiled: string[];
  private readonly names: Set<string>;
  private findOrigin?: ReturnType<typeof originFinder>;

  readonly bytes = memoize((path: string): Buffer | null => {
    const file = join(this.snapshot.tree, path);
    return lookAt(file)?.isFile() ? readWhole(file) : null;
  });

  readonly text: Sources = memoize((path: string) => {
    const bytes = this.bytes(path);
    return bytes && SourceText.decode(path, bytes);
  });

  /** The C library's own paths are relative, or lead to where it was built. */
  readonly nameFile: FileNamer = memoize((path: string) => {
    if (!path.startsWith("/")) return LIBRARY;
    const own = this.existing(path) ?? this.originOf(path) ?? this.ownPath(path);
    if (own !== null) return own;
    const header = resolve(path);
    return isHeaderPath(header) && lookAt(header)
      ? `<${header.replace(SYSTEM_PREFIX, "").replace(/^\//, "")}>`
      : LIBRARY;
  });

  constructor(
    private readonly snapshot: Snapshot,
    private readonly entries: Map<string, Entry>,
    compiles: Compile[],
  ) {
    this.names = new Set([...entries.keys()].map((path) => basename(path)));
    const found = new Set<string>();
    for (const { sources, folders } of compiles) {
      const own = sources.flatMap((path) => this.existing(path) ?? []).filter((path) => !PROBE.test(path));
      this.addWithHeaders(own, folders, found);
    }
    this.compiled = [...found].sort();
  }

  size(): { lines: number; bytes: number } {
    return {
      lines: sum(this.compiled.map((path) => this.text(path)?.lineCount ?? 0)),
      bytes: sum(this.compiled.map((path) => this.bytes(path)?.length ?? 0)),
    };
  }

  /** Relative to the repository, with links followed; null for a path outside the stage. */
  ownPath(path: string): string | null {
    const { stage } = this.snapshot;
    const plain = path.slice(stage.tree.length + 1);
    if (isInside(stage.tree, path) && this.entries.get(plain)?.isFile()) return plain;
    const resolved = this.snapshot.resolve(path);
    return isInside(stage.path, resolved) ? relative(stage.tree, resolved) : null;
  }

  private originOf(path: string): string | null {
    if (!this.names.has(basename(path))) return null;
    this.findOrigin ??= originFinder(
      this.compiled.flatMap((file) => this.text(file) ?? []),
      [...this.entries.keys()],
      this.snapshot.stage.path,
    );
    const origin = this.findOrigin(path);
    return origin && this.ownPath(join(this.snapshot.stage.tree, origin));
  }

  private readonly existing = memoize((path: string): string | null => {
    // Most are system headers, looked for in vain in each of the project's folders.
    const own = isInside(this.snapshot.stage.path, path) && this.names.has(basename(path)) ? this.ownPath(path) : null;
    return own !== null && this.bytes(own) ? own : null;
  });

  /** Asking the compiler would disturb the build's own dependency files, so the `#include` lines are followed. */
  private addWithHeaders(paths: string[], folders: string[], found: Set<string>): void {
    for (const path of paths) {
      if (found.has(path)) continue;
      found.add(path);
      const beside = dirname(join(this.snapshot.stage.tree, path));
      const headers = includesIn(this.text(path)?.text ?? "").flatMap((include) => {
        const candidates = (include[0] === '"' ? [beside, ...folders] : folders).map((folder) =>
          resolve(folder, include.slice(1)),
        );
        return candidates.map(this.existing).find(Boolean) ?? [];
      });
      this.addWithHeaders(headers, folders, found);
    }
  }
}
