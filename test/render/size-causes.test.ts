import { expect, test } from "vitest";
import { change } from "../../src/model/change.js";
import { renderMarkdown } from "../../src/render/markdown/markdown.js";
import { budget, report, size } from "../support/reports.js";

function line(file: string, text: string | null, base: number, head: number) {
  return { file, line: 7, baseFile: file, baseLine: 7, text, baseText: text, edited: false, ...change(base, head) };
}

test("the bytes of system headers are one figure beside the project's lines", () => {
  const lines = [line("<vector>", null, 0, 40), line("main.cc", "push(1);", 4, 14), line("<deque>", null, 9, 2)];
  const parts = [{ name: "unwind tables", ...change(0, 8) }];
  const comment = renderMarkdown(report({ workloads: [], sizes: [{ ...size("bench", 900, 951), lines, parts }] }));
  expect(comment.match(/^@@.*/gm)).toEqual(["@@ main.cc:7 @@"]);
  expect(comment).toMatch(/Beside these lines: code from system headers \+33\sB, unwind tables \+8\sB/);
});

test("the lines in the open are those of the binary that is over budget", () => {
  const sizes = ["tool", "core"].map((name) => ({
    ...size(name, 900, 910),
    lines: [line(`${name}.c`, "f();", 4, 14)],
  }));
  const budgets = [budget("core", 900, 910, { metric: "size" })];
  const comment = renderMarkdown(report({ verdict: "fail", workloads: [], sizes, budgets }));
  expect(comment.match(/^@@.*/gm)).toEqual(["@@ core.c:7 @@"]);
});
