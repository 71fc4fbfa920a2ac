import { describe, expect, test } from "vitest";
import { noEvidence, withFailure, withSample } from "../../src/pipeline/evidence.js";
import { nextRuns } from "../../src/pipeline/next-runs.js";

const WORKLOAD = { name: "a", within: [], metrics: [] };
const OUTPUT = { digest: "same" };

/** Answers every request from `outcome`, and gives the requests of each round. */
function rounds(outcome, { workload = {}, plan = {}, sides = ["head", "base"], start = {}, ...question } = {}) {
  let evidence = { ...noEvidence({ ...WORKLOAD, ...workload }, sides), ...start };
  const made = [];
  for (let turn = 0; turn < 100; turn++) {
    const requests = nextRuns(evidence, {
      plan: { explain: "auto", components: [], ...plan },
      arch: "x64",
      ...question,
    });
    if (requests.length === 0) return made;
    made.push(requests.map(({ purpose, side, engine }) => `${purpose} ${side} ${engine}`));
    for (const request of requests) {
      const { total = 1000, run, fails, machine = "", seconds, tool = request.engine } = outcome(request, turn);
      const from = request.notBefore || 1;
      const count = {
        tool,
        run: { parts: [""], objects: [], outputs: { stdout: OUTPUT, stderr: OUTPUT }, ...run },
        recording: { totals: { instructions: total, ownInstructions: total } },
        surroundings: new Map([["/etc/ld.so.cache", machine]]),
        period: { from, to: from },
      };
      const result = seconds ? { metrics: { wallSeconds: seconds } } : count;
      evidence = fails
        ? withFailure(evidence, request, { side: request.side }, "commit")
        : withSample(evidence, { ...result, request });
    }
  }
  throw new Error("It never ends.");
}

const both = (purpose: string, engine = "cachegrind", times = 1) =>
  ["head", "base"].flatMap((side) => Array(times).fill(`${purpose} ${side} ${engine}`));
const [COUNT, TRACE, REPEAT] = [both("count"), both("trace", "tracer"), both("repeat")];
const same = () => ({});
const moved = ({ side }) => ({ total: side === "head" ? 2000 : 1000 });
const overBudget = { assess: () => ({ isOverBudget: true }) };

test.each([
  ["equal counts need nothing more", same, {}, [COUNT]],
  ["a count that moved is traced", moved, {}, [COUNT, TRACE]],
  [
    "binaries that differ start both passes together",
    moved,
    { start: { binariesDiffer: true } },
    [[...COUNT, ...TRACE]],
  ],
  ["explain: never traces nothing", moved, { plan: { explain: "never" }, start: { binariesDiffer: true } }, [COUNT]],
  ["a failure of the budget rests on two runs", moved, { plan: { explain: "never" }, ...overBudget }, [COUNT, REPEAT]],
  ["the trace is one of those two", moved, overBudget, [COUNT, TRACE]],
  [
    "and on three where chance has a part",
    (request) => ({ ...moved(request), run: { mayVary: true } }),
    overBudget,
    [COUNT, TRACE, REPEAT],
  ],
  [
    "a trace in the same second does not vouch for a program that reads the clock",
    (request) => ({ ...moved(request), run: { readsClock: true } }),
    { start: { binariesDiffer: true } },
    [[...COUNT, ...TRACE], REPEAT],
  ],
  [
    "a trace that is one instruction off makes five runs a side",
    (request) => ({ total: moved(request).total + Number(request.purpose === "trace") }),
    {},
    [COUNT, TRACE, both("repeat", "cachegrind", 4)],
  ],
  [
    "callgrind may be three off",
    (request) =>
      request.purpose === "trace" ? { total: moved(request).total - 3, tool: "callgrind" } : moved(request),
    {},
    [COUNT, TRACE],
  ],
  [
    "a fork on one side has the tracer count both",
    ({ side }) => ({ run: { spawns: side === "head" } }),
    {},
    [COUNT, both("count", "tracer")],
  ],
  [
    "simulated caches in a region are callgrind's",
    same,
    { workload: { within: ["f"], metrics: ["cache"] } },
    [both("count", "callgrind")],
  ],
  [
    "a suspicion of layout is tested",
    moved,
    { plan: { explain: "never" }, assess: () => ({ suspectsLayout: true }) },
    [COUNT, [...TRACE, ...both("layout", "tracer")]],
  ],
  [
    "a machine that changed starts it over",
    (request, turn) => ({ machine: turn === 0 && request.side === "head" ? "old" : "new" }),
    {},
    [COUNT, COUNT],
  ],
  [
    "a base that fails is tried twice, and then head is traced alone",
    ({ side }) => ({ fails: side === "base" }),
    {},
    [COUNT, ["count base cachegrind"], ["trace head tracer"]],
  ],
  ["a head that fails ends it", ({ side }) => ({ fails: side === "head" }), {}, [COUNT]],
  [
    "a trace that fails is not tried again",
    (request) => ({ ...moved(request), fails: request.purpose === "trace" }),
    {},
    [COUNT, TRACE, REPEAT],
  ],
])("%s", (_, outcome, question, expected) => {
  expect(rounds(outcome, question)).toEqual(expected);
});

describe("timing", () => {
  const timed = (seconds: number) =>
    rounds(({ purpose }) => (purpose === "time" ? { seconds } : {}), { native: ["hyperfine"] }).slice(1);

  test("takes one run at a time, and the sides swap who goes first", () => {
    expect(
      timed(1)
        .slice(0, 6)
        .map((requests) => requests.map((name) => name.split(" ")[1])),
    ).toEqual([["base"], ["head"], ["head"], ["base"], ["base"], ["head"]]);
  });

  test("makes ten rounds after one to warm up, or up to thirty of a quick workload", () => {
    expect([timed(1), timed(0.025), timed(0.001)].map(({ length }) => length / 2 - 1)).toEqual([10, 20, 30]);
  });
});

describe("a case that is over budget", () => {
  const [SUITE, AGAIN] = [both("count", "tracer"), both("repeat", "tracer")];
  const settings = { workload: { case: { sharesProcess: true } }, ...overBudget };
  const cheaperAlone = (request) => moved(request).total - (request.isAlone ? 10 : 0);

  test.each([
    ["is counted once by itself, after the suite has repeated", (request) => moved(request), [SUITE, AGAIN, SUITE]],
    ["also if that gives another count", (request) => ({ total: cheaperAlone(request) }), [SUITE, AGAIN, SUITE]],
    [
      "but twice where chance has a part",
      (request) => ({ total: cheaperAlone(request), run: { mayVary: true } }),
      [SUITE, AGAIN, SUITE, AGAIN],
    ],
    [
      "and five times if it varies",
      (request) => ({ total: cheaperAlone(request) + request.number + Number(request.purpose === "repeat") }),
      [SUITE, AGAIN, both("repeat", "tracer", 3), SUITE, AGAIN, both("repeat", "tracer", 3)],
    ],
  ])("%s", (_, outcome, expected) => {
    expect(rounds(outcome, settings)).toEqual(expected);
  });
});
