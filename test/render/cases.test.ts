import { describe, expect, test } from "vitest";
import { failure } from "../../src/diagnostics/failures.js";
import { change } from "../../src/model/change.js";
import { renderMarkdown } from "../../src/render/markdown/markdown.js";
import { renderText } from "../../src/render/terminal/text.js";
import { budget, functionRow, report, size, workload } from "../support/reports.js";

const openPart = (comment: string) => comment.replace(/<details>.*?<\/details>\n*/gs, "");
const over = ({ name, metrics }) => ({
  kind: "growth",
  metric: "instructions",
  subject: name,
  limit: { percent: 1 },
  value: metrics.instructions,
  since: null,
  excess: 10,
  broken: true,
});

describe("a comment on many cases", () => {
  const commentOn = (count: number) => {
    const workloads = Array.from({ length: count }, (_, index) =>
      workload(`bench/BM_${index}`, 1000, 1020 + index, {
        suite: "bench",
        case: `BM_${index}`,
        harness: "google-benchmark",
        functions: [functionRow("parse", 100, 120 + index, { edited: true })],
      }),
    );
    return renderMarkdown(report({ verdict: "fail", workloads, budgets: workloads.map(over) }));
  };
  const [few, many] = [commentOn(5), commentOn(500)];

  test("is as short as one on five", () => {
    expect(openPart(many).split("\n")).toHaveLength(openPart(few).split("\n").length);
    expect(many.length).toBeLessThan(2 * few.length);
  });

  test("has the worst first, and tells their cause once", () => {
    expect(many).toMatch(/^❌ \*\*Instructions \+51\.90%\*\* in `bench\/BM_499`/);
    expect(openPart(many).match(/^\| `bench\/BM_\d+/gm)).toEqual(
      [499, 498, 497, 496, 495].map((n) => `| \`bench/BM_${n}`),
    );
    expect(many.match(/edited here/g)).toHaveLength(1);
    expect(many).toContain("`parse` also comes first in 499 more cases.");
  });
});

describe("a variant", () => {
  const commentOn = (head: number) => {
    const overhead = change(1100, head);
    const workloads = [
      workload("parse", 1000, 1100),
      workload("parse@shipped", 500, head, { variant: "shipped", overhead }),
    ];
    return openPart(renderMarkdown(report({ workloads, sizes: [size("bench", 900, 900)] })));
  };

  test("that agrees takes one line", () => {
    expect(commentOn(560).match(/^.*shipped.*$/gm)).toEqual(["The variant `shipped` agrees: instructions +12.00%."]);
  });

  test.each([
    [500, {}, "unchanged"],
    [503, { spread: 9 }, "within the spread of repeat runs"],
    [503, { layoutDelta: 3 }, "moved only with data layout"],
  ])("that agrees at %i with %j is said to be %s", (head, doubt, words) => {
    const workloads = [
      workload("parse", 1000, 1001, { spread: 9 }),
      workload("parse@shipped", 500, head, { variant: "shipped", ...doubt }),
    ];
    expect(renderMarkdown(report({ workloads }))).toContain(`The variant \`shipped\` agrees: instructions ${words}.`);
  });

  test.each([500, 450, 1500])("that goes from 500 to %i has its row", (head) => {
    expect(commentOn(head)).not.toContain("agrees");
    expect(commentOn(head)).toContain("| `parse@shipped` |");
  });

  const shipped = { variant: "shipped" };
  const pair = () => [workload("parse", 1000, 1100), workload("parse@shipped", 500, 550, shipped)];

  test.each([
    [9000, 9016, true],
    [9016, 19_000, true],
    [9016, 9020, false],
    [9016, 9000, false],
  ])("whose binary of 9,000 B becomes %i B by default, and %i B in it, has a row: %s", (usual, its, hasRow) => {
    const sizes = [size("bench", 9000, usual), size("bench", 9000, its, shipped)];
    const comment = renderMarkdown(report({ workloads: pair(), sizes }));
    expect(comment).toContain("`shipped` agrees");
    expect(comment.includes("| `bench@shipped` |")).toBe(hasRow);
  });

  test("keeps the row of a binary that has its workload's name", () => {
    const sizes = [size("parse", 9000, 9000), size("parse", 9000, 19_000, shipped)];
    expect(renderMarkdown(report({ workloads: pair(), sizes }))).toContain("| `parse@shipped` | 9,000 B | 19,000 B |");
  });

  test("keeps the budget of such a binary, and leaves out its workload's", () => {
    const sizes = [size("parse", 9000, 9000), size("parse", 9000, 9080, shipped)];
    const budgets = ["parse", "parse@shipped"].flatMap((name, at) => [
      budget(name, 1000, 1000),
      budget(name, 9000, sizes[at].total.head, { metric: "size" }),
    ]);
    const comment = renderMarkdown(report({ workloads: pair(), sizes, budgets }));
    const table = comment.slice(comment.indexOf("<summary>Budgets"));
    expect(table.match(/^.*parse@shipped.*$/gm)).toEqual([expect.stringContaining("size +0.89%")]);
  });

  test("that agrees is not what the first line and the terminal's last point to", () => {
    const its = { suite: "bench", case: "parse" };
    const workloads = [
      workload("bench/parse", 1000, 1100, its),
      workload("bench/parse@shipped", 500, 560, { ...its, ...shipped }),
    ];
    const failing = report({ verdict: "fail", workloads, budgets: workloads.map(over) });
    const text = renderText(failing, { directory: ".hotline" });
    expect(text).toMatch(/^✗ Instructions \+10.00% in bench\/parse,/);
    expect(text.match(/^.*shipped.*$/gm)).toEqual(["The variant shipped agrees: instructions +12.00%."]);
  });

  test.each(["peakHeapBytes", "estimatedCycles"])("in which alone %s moved has its row", (metric) => {
    const workloads = pair();
    workloads[1].metrics[metric] = change(1000, 5000);
    expect(renderMarkdown(report({ workloads }))).not.toContain("agrees");
    workloads[0].metrics[metric] = change(1000, 5000);
    expect(renderMarkdown(report({ workloads }))).toContain("agrees");
  });

  test("that fails as the default build does is named, and the error is told once", () => {
    const errors = ["parse", "parse@shipped"].map((name) => ({ ...failure("It crashed."), workload: name }));
    const comment = renderMarkdown(report({ verdict: "error", workloads: [], errors }));
    expect(comment.match(/It crashed|Also in .*/g)).toEqual(["It crashed", "Also in `parse@shipped`"]);
  });

  test("does not add its size to the total", () => {
    const sizes = [size("bench", 900, 900), size("bench", 950, 950, shipped)];
    expect(renderMarkdown(report({ sizes }))).toMatch(/^✅ .* · size 900 B$/m);
  });
});

test.each([
  [1_000_040, false],
  [1_200_000, true],
])("where no edit ran and the count goes to %i, showing a cause is %s", (head, isShown) => {
  const workloads = [workload("parse", 1_000_000, head, { functions: [functionRow("lookup", 10, head - 999_990)] })];
  const reach = { edited: 1, ran: 0, missed: [{ name: "decode", file: "a.c", line: 3 }] };
  expect(openPart(renderMarkdown(report({ workloads, reach }))).includes("lookup")).toBe(isShown);
});
