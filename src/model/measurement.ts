import type { Metrics } from "./metrics.js";
import type { Profile } from "./profile.js";

/** One workload on one side. */
export interface Measurement {
  /** The record: of several runs, the median one. */
  profile: Profile;
  /** Every run under the counting tool, if the count varies. */
  repeats: Profile[];
  explanation: Profile | null;
  /** An explanation with string routines whose cost does not depend on addresses. */
  plainExplanation: Profile | null;
  /** The runs that watched the heap and the stack. Null where that is not to be reported. */
  memory: MemoryRuns | null;
  samples: Samples;
  /** In place of the workload's, where its harness gives them. */
  units?: Record<string, number>;
}

export interface MemoryRuns {
  /** The explanation of the median run. */
  record: Profile;
  /** The figures of each, if the count varies. */
  all: Metrics<number>[];
}

/** What each native run gave. */
export type Samples = Metrics<number[]>;

/** A file's two versions, and where git found them to differ. A side that lacks it has a null path. */
export interface FileDiff {
  basePath: string | null;
  headPath: string | null;
  ranges: DiffRange[];
}

/** After `baseAfter` lines of base and `headAfter` of head, `removed` lines give way to `added`. */
export interface DiffRange {
  baseAfter: number;
  removed: number;
  headAfter: number;
  added: number;
}
