import { expect, test } from "vitest";
import { hunksOf } from "../../src/render/sections/hunks.js";

const row = (line, delta, fields = {}) => ({
  ...{ file: "a.c", line, baseLine: line, base: 1000, head: 1000 + delta, delta, text: "step();", baseText: "step();" },
  ...{ edited: false, defines: null, uses: null, library: [], ...fields },
});
const edit = (line, delta) => row(line, delta, { edited: true, text: `step(${line});` });
const shown = (rows, lines) => hunksOf(rows, { lines }).map((hunk) => hunk.map(({ line }) => line));

test("in little room, one edit stays and the others give way to lines that moved more", () => {
  const rows = [edit(10, 9), edit(11, 8), edit(12, 7), row(50, 700), row(51, 600)];
  expect(shown(rows, 3)).toEqual([[50, 51], [10]]);
  expect(shown(rows, 5)).toEqual([
    [50, 51],
    [10, 11, 12],
  ]);
});

test("the uses of an edited macro that read the same are shown once", () => {
  const uses = [20, 40, 60].map((line) => row(line, line, { edited: true, uses: "NEXT" }));
  expect(shown([...uses, edit(90, 500)], 12)).toEqual([[90], [60]]);
});

test("two unedited lines that only trade their cost give way, unless there is nothing else", () => {
  const traded = [row(50, -900), row(70, 900)];
  expect(shown([edit(10, 9), ...traded, row(90, 300)], 3)).toEqual([[90], [10]]);
  expect(shown([edit(10, 9), ...traded, row(90, 900)], 4)).toHaveLength(4);
  expect(shown(traded, 4)).toEqual([[50], [70]]);
});
