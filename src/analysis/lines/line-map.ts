import { mapSides, opposite, SIDES, type Side, type Sides } from "../../model/change.js";
import type { DiffRange, FileDiff } from "../../model/measurement.js";
import type { Place } from "../../model/profile.js";
import type { Sources } from "../../source/text.js";
import { alignDefinitions, alignLines, type VersionPair } from "./align.js";
import { matchMovedBlocks, matchReplacedLines } from "./leftovers.js";
import { Version } from "./version.js";

/** Which line of head is which line of base, and which lines were edited. */
export class LineMap {
  private readonly versions: Sides<Map<string, Version>> = mapSides(() => new Map());
  private readonly renames: Sides<Map<string, string>> = mapSides(() => new Map());

  constructor(
    diffs: FileDiff[],
    readonly sources: Sides<Sources>,
  ) {
    const pairs = diffs.map((diff) => this.add(diff));
    // From the surest evidence to the weakest: each step sees only the lines that are left.
    alignDefinitions(pairs);
    for (const pair of pairs) followGit(pair);
    const free = (): Sides<ReturnType<Version["freeLines"]>> =>
      mapSides((side) => [...this.versions[side].values()].flatMap((version) => version.freeLines()));
    const left = free();
    for (const side of SIDES) for (const { version, number } of left[side]) version.edited[number] = 1;
    matchMovedBlocks(left);
    matchReplacedLines(free());
  }

  /** The same line on the other side; null if it was added or deleted. */
  counterpart(side: Side, place: Place): Place | null {
    const version = this.versions[side].get(place.file);
    if (!version) return place;
    // Code that belongs to no line is on line 0.
    if (place.line === 0) return { file: this.otherPath(side, place.file), line: 0 };
    const partner = version.partnerOf(place.line);
    return partner && { file: partner.version.source.path, line: partner.number };
  }

  otherPath(side: Side, path: string): string {
    return this.renames[side].get(path) ?? path;
  }

  pathOnHead(side: Side, path: string): string {
    return side === "head" ? path : this.otherPath(side, path);
  }

  editedLines(side: Side): Place[] {
    const places: Place[] = [];
    for (const [file, { edited }] of this.versions[side]) {
      for (let line = edited.indexOf(1); line >= 0; line = edited.indexOf(1, line + 1)) places.push({ file, line });
    }
    return places;
  }

  private add({ basePath, headPath, ranges }: FileDiff): VersionPair {
    const paths = { base: basePath, head: headPath };
    const versions = mapSides((side) => {
      const path = paths[side];
      const source = path === null ? null : this.sources[side](path);
      if (!source) return null;
      const version = new Version(source);
      this.versions[side].set(source.path, version);
      this.renames[side].set(source.path, paths[opposite(side)] ?? source.path);
      return version;
    });
    return { ...versions, ranges };
  }
}

function followGit({ base, head, ranges }: VersionPair): void {
  if (!base || !head) return;
  const end: DiffRange = {
    baseAfter: base.source.lineCount,
    headAfter: head.source.lineCount,
    removed: 0,
    added: 0,
  };
  let line = 1;
  for (const { baseAfter, headAfter, removed, added } of [...ranges, end]) {
    for (; line <= baseAfter; line++) {
      const other = line + headAfter - baseAfter;
      // A comment that opens earlier can change what an unchanged line means.
      const same = base.source.codeAt(line) === head.source.codeAt(other);
      if (same && !base.settled[line] && !head.settled[other]) base.link(line, head, other);
    }
    line += removed;
    alignLines(
      base.freeLines(baseAfter + 1, baseAfter + removed).filter(({ number }) => !base.settled[number]),
      head.freeLines(headAfter + 1, headAfter + added).filter(({ number }) => !head.settled[number]),
    );
  }
}
