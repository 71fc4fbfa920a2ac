// How much of the project a set of workloads reaches.

import type { Built } from "../build/build.js";
import { seenFrom } from "../model/patterns.js";
import type { WorkloadReport } from "../model/report.js";
import type { Definition } from "../source/outline.js";
import type { Folder, Folders } from "./files.js";
import { AROUND, FOREIGN } from "./names.js";

export class Coverage {
  /** Where the project begins. That is above its build files if they have a folder to themselves, such as `build/cmake`. */
  readonly home: Folder;
  /** The compiled files that are the product, and not its tests or what it borrows. */
  readonly files: Set<string>;
  readonly total: number;

  constructor(
    private readonly built: Built,
    folders: Folders,
  ) {
    const { compiled, text } = built.source;
    const countIn = (paths: string[]): number =>
      paths.flatMap((path) => text(path)?.definitions ?? []).filter(isFunction).length;
    const choices = [[FOREIGN, AROUND], [FOREIGN]].flatMap((unwanted) =>
      folders.map((home) => ({ home, paths: filesIn(home, compiled, unwanted) })),
    );
    // All of a project's code may be generated, or in a submodule.
    const { home, paths } = choices.find(({ paths }) => countIn(paths) > 0) ?? { home: folders[0], paths: compiled };
    this.home = home;
    this.files = new Set(paths);
    this.total = countIn(paths);
  }

  reachedBy(workloads: WorkloadReport[]): Set<Definition> {
    const counted = workloads.flatMap(({ listing }) => listing.head).filter(({ file }) => this.files.has(file));
    const definitions = counted.flatMap(({ file, lines }) =>
      lines.map((line) => this.built.source.text(file)?.definitionAt(line)),
    );
    return new Set(definitions.filter(isFunction));
  }
}

function filesIn(folder: Folder, paths: string[], unwanted: RegExp[]): string[] {
  const wanted = new Set(folder.paths.filter((path) => !unwanted.some((name) => name.test(path))));
  return paths.filter((path) => wanted.has(seenFrom(folder.path, path)));
}

function isFunction(definition: Definition | undefined): definition is Definition {
  return definition?.kind === "function" && !definition.isHeadless;
}
