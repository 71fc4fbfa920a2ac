// From the evidence on one side to what the analysis reads.
import type { Side } from "../model/change.js";
import { medianOf, memoize, sum } from "../model/collections.js";
import type { Measurement, Samples } from "../model/measurement.js";
import { METRIC_NAMES } from "../model/metrics.js";
import type { Plan } from "../model/plan.js";
import type { Count } from "../model/sample.js";
import { explanationOf } from "../profile/placing.js";
import { profileOf } from "../profile/recording.js";
import { countsOf, type Evidence, isUnstable, readingsOf, recordOf, runFor, traceOf, watchersOf } from "./evidence.js";
import { hasMemory, isExplained } from "./next-runs.js";

/** The runs that a side's figures are made from. A run that only confirms another is not among them. */
export interface Basis {
  record: Count;
  trace: Count | undefined;
  layout: Count | undefined;
  /** Of those that watched memory, the median one. */
  watcher: Count | undefined;
  /** Both are empty unless the count varies. */
  repeats: Count[];
  watchers: Count[];
  samples: Samples;
}

export function basisOf(evidence: Evidence, side: Side, plan: Plan): Basis {
  const varies = evidence.sides.some((each) => isUnstable(evidence, each));
  const counts = countsOf(evidence, side);
  const watchers = hasMemory(evidence, { plan })
    ? watchersOf(evidence, side).toSorted((a, b) => a.request.number - b.request.number)
    : [];
  // The first of each engine only warms the machine up.
  const readings = readingsOf(evidence, side).filter(({ request }) => request.number > 0);
  const sampled = METRIC_NAMES.map(
    (metric) => [metric, readings.flatMap(({ metrics }) => metrics[metric] ?? [])] as const,
  );
  return {
    record: recordOf(evidence, side),
    trace: isExplained(evidence, { plan }) ? traceOf(evidence, side) : undefined,
    layout: runFor(evidence, side, "layout"),
    watcher: medianOf(watchers, ({ recording }) => sum(Object.values(recording.memory))),
    repeats: varies && counts.length > 1 ? counts : [],
    watchers: varies ? watchers : [],
    samples: Object.fromEntries(sampled.filter(([, values]) => values.length > 0)),
  };
}

export function measurementOf({ record, trace, layout, watcher, repeats, watchers, samples }: Basis): Measurement {
  const explain = memoize((count?: Count) => (count ? explanationOf(count) : null));
  const watched = explain(watcher);
  return {
    profile: profileOf(record.recording),
    repeats: repeats.map(({ recording }) => profileOf(recording)),
    explanation: explain(trace),
    plainExplanation: explain(layout),
    memory: watched && { record: watched, all: watchers.map(({ recording }) => recording.memory) },
    samples,
    units: record.case?.units,
  };
}
