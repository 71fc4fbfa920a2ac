import { expect, test } from "vitest";
import { change } from "../../src/model/change.js";
import { headline, verdictLine } from "../../src/render/headline.js";
import { budget, regression, report, size, workload } from "../support/reports.js";
import { alone, crash } from "./samples.js";

const one = (base, head, fields = {}) => ({ workloads: [workload("a", base, head, fields)] });
const metrics = (more) => ({ instructions: change(1000, 900), ownInstructions: change(1000, 900), ...more });
const times = { runs: 10, mean: 1, deviation: 0, min: 1, max: 1 };
const timed = (significant) => ({
  metrics: metrics({
    instructions: change(1000, 1000),
    ownInstructions: change(1000, 1000),
    wallSeconds: change(1, 0.8),
  }),
  timing: { base: times, head: times, noiseSeconds: 0.1, significant },
});
const sizeBudget = budget("bench", 9000, 14_000, { metric: "size", limit: { percent: 2, absolute: 4096 } });

test.each([
  ["fail", "Instructions +4.57%, over the 1% budget · size +21 B", regression()],
  [
    "fail",
    "Overhead +50.00%, over the 1% budget · instructions unchanged · size unchanged",
    { verdict: "fail", budgets: [budget("a", 100, 150, { kind: "overhead" })] },
  ],
  [
    "fail",
    "Instructions +25.00% since v1.0, over the 1% drift budget · this change: instructions +0.50% · size unchanged",
    { ...one(995, 1000), verdict: "fail", budgets: [budget("a", 800, 1000, { kind: "drift", since: "v1.0" })] },
  ],
  [
    "pass",
    "Instructions −10.00% · size unchanged · shard 2 of 3",
    { ...one(100, 90), shard: { index: 2, count: 3, plan: "", workloads: [] } },
  ],
  ["error", "Could not measure head: parse failed", crash()],
  [
    "error",
    "Could not measure head: 2 workloads failed",
    { ...crash(), workloads: [], errors: ["a", "b"].map((workload) => ({ ...crash().errors[0], workload })) },
  ],
  ["measured", "Measured 2222222: 133,121,104 instructions · size 9,021 B", alone()],
  ["pass", "No change in instructions or size: 1,000,000 instructions · size 9,000 B", {}],
  ["pass", "Instructions −0.050% · size unchanged", one(1_000_000, 999_500)],
  ["grew", "Instructions +0.00000010% · size unchanged", one(1e9, 1e9 + 1)],
  [
    "pass",
    "Instructions +0.50%, within the 1% budget · size unchanged",
    { ...one(1000, 1005), budgets: [budget("a", 1000, 1005)] },
  ],
  [
    "grew",
    "Instructions +50.00% · size unchanged",
    { ...one(1000, 1500), budgets: [budget("bench", 9000, 9000, { metric: "size" })] },
  ],
  ["grew", "Instructions unchanged · size +4,096 B", { sizes: [size("bench", 9000, 13_096)] }],
  ["pass", "Instructions within the spread of repeat runs · size unchanged", one(1000, 1005, { spread: 9 })],
  ["pass", "Instructions moved only with data layout · size unchanged", one(1000, 1900, { layoutDelta: 900 })],
  ["pass", "Instructions −10.00% in b · size unchanged", { workloads: [workload("a", 5, 5), workload("b", 100, 90)] }],
  [
    "grew",
    "Instructions −10.00% to +2.00% in 2 of 3 workloads · size unchanged",
    { workloads: [workload("a", 5, 5), workload("b", 100, 102), workload("c", 100, 90)] },
  ],
  [
    "pass",
    "Instructions −10.00% · estimated cycles +30.00% · size unchanged",
    one(1000, 900, { metrics: metrics({ estimatedCycles: change(2000, 2600) }) }),
  ],
  ["pass", "Instructions unchanged · wall time −20.00% · size unchanged", one(1000, 1000, timed(true))],
  [
    "pass",
    "No change in instructions or size: 1,000 instructions · size 9,000 B · wall time within the noise",
    one(1000, 1000, timed(false)),
  ],
  ["warning", "Not compared: there is no baseline · head has 900 instructions · size 9,000 B", one(null, 900)],
  [
    "fail",
    "Size +55.56%, over the 2% and 4 KiB budget · instructions unchanged",
    { verdict: "fail", budgets: [sizeBudget] },
  ],
])("%s: %s", (status, text, fields) => {
  expect(headline(report(fields))).toBe(text);
  expect(verdictLine(report(fields)).status).toBe(status);
});
