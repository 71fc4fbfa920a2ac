// From what valgrind wrote to a recording, and from that back to a profile whenever one is needed.
import { LRUCache } from "lru-cache";
import { ensure, sum } from "../model/collections.js";
import type { Block, Profile } from "../model/profile.js";
import type { Recording, Written } from "../model/run.js";
import { combineProfiles, divideProfile } from "./combine.js";
import { memoryMetrics, profileMetrics } from "./events.js";
import { type FileNamer, parseProfile } from "./parse.js";

/** Of the text that the profiles at hand were parsed from. */
const MOST_BYTES = 16 * 2 ** 20;
/** However large they are, so that those of one workload are parsed once. */
const FEWEST_AT_HAND = 8;

const atHand = new LRUCache<Recording, Profile>({
  maxSize: MOST_BYTES,
  sizeCalculation: (_, { parts }) => Math.min(1 + sum(parts.map(({ length }) => length)), MOST_BYTES / FEWEST_AT_HAND),
});

/** Throws for a part that is damaged, under the name that `titleOf` gives it. */
export function recordingOf(written: Written, nameFile: FileNamer, titleOf = plainTitle): Recording {
  const files = new Map<string, string>();
  const profile = parse(written, (path) => ensure(files, path, () => nameFile(path)), titleOf);
  const recording = {
    ...written,
    files,
    totals: profileMetrics(profile),
    memory: memoryMetrics(profile),
    lines: linesOf(profile.blocks),
    rounds: profile.rounds,
    regions: profile.regions,
  };
  atHand.set(recording, profile);
  return recording;
}

export function profileOf(recording: Recording): Profile {
  const profile = atHand.get(recording) ?? parse(recording, (path) => recording.files.get(path) ?? "", plainTitle);
  atHand.set(recording, profile);
  return profile;
}

function parse({ parts, divisor, lostLines }: Written, nameFile: FileNamer, titleOf: typeof plainTitle): Profile {
  const profile = combineProfiles(
    parts.map((part, index) => parseProfile(part, titleOf(index + 1), nameFile, lostLines)),
  );
  return divisor > 1 ? divideProfile(profile, divisor) : profile;
}

function plainTitle(part: number): string {
  return `Profile ${part}`;
}

function linesOf(blocks: Block[]): Recording["lines"] {
  const ran = new Map<string, Set<number>>();
  for (const { file, lines } of blocks) {
    const its = ensure(ran, file, () => new Set());
    for (const line of lines) its.add(line);
  }
  return new Map([...ran].map(([file, lines]) => [file, Uint32Array.from(lines)]));
}
